// The state of the current room. With `RunState`, this is all that the simulation remembers. Numbers are
// integers: lengths are subpixels, and times are values of `RoomState.time`.
// Keys and string values are hashed, so renaming one needs a new rules version.
import type { AilmentId } from "../../core/content/combat/ailments.ts";
import type { AttackName, BlowName } from "../../core/content/combat/movesets.ts";
import type { Stream } from "../../core/math/random.ts";
import type { PropView, RoomChangeView, TelegraphView } from "../../core/protocol/picture.ts";
import type { Prompt } from "../../core/protocol/prompt.ts";
import type { Outcome } from "../../core/protocol/run.ts";

export interface Body {
  x: number;
  y: number;
  readonly radius: number;
  /** What is left of a knockback. */
  pushX: number;
  pushY: number;
  /** Where it looks and attacks. */
  aim: number;
  walking: boolean;
  /** When it was last struck. It flinches and flashes briefly from then. */
  struckAt: number;
}

export interface Hero extends Body {
  /** The direction in which it last walked. */
  heading: number;
  /** The attack in progress, in hundredths of a tick at normal speed; null if none. */
  swing: { readonly blow: AttackName; progress: number; since: number; released: boolean } | null;
  /** Attacks made so far of the current combo, which is forgotten at `comboUntil`. */
  combo: number;
  comboUntil: number;
  /** The special in progress. A leap moves by `stride` along the aim each tick. */
  special: { readonly since: number; released: boolean; parried: boolean; readonly stride: number } | null;
  /** Hundredths of a tick until the special is ready. */
  specialWait: number;
  /** Whether the last special has yet to strike anything, and so to fire its triggers. */
  specialOwed: boolean;
  /** The enemy that the daggers have marked. */
  mark: { readonly id: number; readonly until: number } | null;
  /** How it has been walking of late, in subpixels a tick. Enemies aim ahead by it. */
  driftX: number;
  driftY: number;
  /** Attacks begun in this room. */
  swings: number;
  dash: { readonly angle: number; readonly since: number; readonly hasty: boolean } | null;
  dashEndedAt: number;
  /** An attack that begins by then is a dash attack. */
  dashAttackUntil: number;
  /** A dash that begins before this is hasty. */
  hastyUntil: number;
  refundedAt: number;
  dashesMade: number;
  /** Dash charges left. */
  dashes: number;
  /** Ticks towards the next dash charge. */
  recharge: number;
  /** Ticks for which an early press still counts. */
  attackBuffer: number;
  dashBuffer: number;
  specialBuffer: number;
  attackHeld: boolean;
  untouchableUntil: number;
  /** The invulnerability that it has in store, in hundredths of a tick. */
  breath: number;
  surgeUntil: number;
  shield: number;
  /** The value of `swings` whose attack is critical; 0 for none, or -1 for the next attack that lands. */
  primed: number;
  /** Ticks spent wading in poison. */
  soak: number;
  /** The last firm ground, to come back to after a fall. */
  safeX: number;
  safeY: number;
  /** Hundredths of a tick towards each relic's next volley. */
  relicCharges: number[];
  /** Ticks spent on lava or burning oil. */
  scorch: number;
  /** When the last special began. */
  specialAt: number;
  /** Whether the Knight has made his last stand in this room. */
  hasStood: boolean;
}

/** Fights for the hero. It is a spirit, so walls do not stop it. */
export interface Ally {
  readonly id: number;
  readonly kind: "servant" | "reflection";
  readonly since: number;
  /** When it ends by itself. A blow or a shot brings this forward to now. */
  until: number;
  x: number;
  y: number;
  aim: number;
  walking: boolean;
  attackedAt: number;
}

export interface Prop {
  readonly id: number;
  readonly kind: string;
  x: number;
  y: number;
  angle: number;
  state: PropView["state"];
  since: number;
}

export type EnemyMode = "spawn" | "roam" | "windup" | "strike" | "recover" | "roar" | "staggered";

export interface Enemy extends Body {
  readonly id: number;
  readonly kind: string;
  readonly elite: string;
  /** Summoned enemies drop nothing and count as no kill, or a summoner could be farmed. */
  readonly summoned: boolean;
  readonly maxHealth: number;
  health: number;
  mode: EnemyMode;
  since: number;
  until: number;
  /** An index into its kind's moves: the one in progress, or else the last. */
  move: number;
  /** Hundredths of a tick left before it may attack. */
  rest: number;
  phase: number;
  /** When a boss may next change the room, and how many of its turns to do so have passed. */
  changesAt: number;
  changesMade: number;
  /** Where its move will take it. */
  goalX: number;
  goalY: number;
  /** When it last took damage of any kind. */
  harmedAt: number;
  /** The hero's `swings` and `dashesMade` when each last touched it, so that each touches it only once. */
  lastSwing: number;
  lastDash: number;
  /** It is staggered when this reaches its poise. It takes none before `steadyAt`. */
  strain: number;
  steadyAt: number;
  ailments: Readonly<
    Record<AilmentId, { readonly since: number; readonly until: number; readonly doses: number }>
  >;
}

/** What strikes: one of the aimed weapon's moves, a relic itself, or anything that follows from those. */
export type Striker = BlowName | "relic" | "effect";

export interface Shot {
  readonly id: number;
  readonly kind: string;
  /** The enemy kind, weapon, relic or boon that fired it. */
  readonly source: string;
  /** The enemy that fired it, or 0. */
  readonly owner: number;
  readonly since: number;
  readonly damage: number;
  readonly by: Striker;
  readonly impact: number;
  readonly knockbackPx: number;
  readonly depth: number;
  x: number;
  y: number;
  angle: number;
  rangeLeft: number;
  /** The enemies that it has passed through. */
  struck: number[];
}

/** The warning of an attack, which happens at `until`. */
export interface Telegraph {
  readonly id: number;
  readonly shape: TelegraphView["kind"];
  readonly source: string;
  /** The enemy whose death cancels it, or 0. */
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly reach: number;
  /** Angle steps for a cone, else subpixels. */
  readonly width: number;
  readonly since: number;
  readonly until: number;
  /** What happens at `until`: nothing, as the owner acts itself; damage to its whole area; or a shot along it. */
  readonly brings: "nothing" | "blow" | "shot";
  readonly shot: string;
  /** The damage that it does to enemies. */
  readonly friendlyFire: number;
  /** How long its ground goes on hurting after the blow. */
  readonly lingersTicks: number;
}

export interface Orb {
  readonly id: number;
  /** A torn heart is not there until `since`, when it lands. */
  readonly kind: "xp" | "heart" | "torn-heart";
  readonly amount: number;
  readonly since: number;
  x: number;
  y: number;
  /** Zero until it starts flying to the hero. */
  speed: number;
}

export interface Fixture {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** False from its use until the hero has stepped away. */
  armed: boolean;
}

export interface RoomState {
  time: number;
  hitStop: number;
  nextId: number;
  /** Doors are open only while it is calm. */
  stage: "fight" | "clearing" | "calm";
  /** When the next wave may come, or the clearing ends. */
  stageAt: number;
  /** When the fight began, and the hearts that the run had lost by then. */
  fightSince: number;
  damageBefore: number;
  /** In the undercroft, a bit for each chamber whose wave has been sent. */
  wavesSent: number;
  /** When the latest few enemies died. */
  killTimes: number[];
  /** When a trial's time runs out; 0 if no trial has begun, or it was won too late. */
  trialEnds: number;
  kills: number;
  /** The hundredths of a heart that each boon has healed here, or of a shield that it has given. */
  healed: Record<string, number>;
  /** Separate random streams, so that a roll for a critical hit changes no enemy's choice. */
  readonly heroLuck: Stream;
  readonly enemyLuck: Stream;
  readonly hero: Hero;
  allies: Ally[];
  props: Prop[];
  /** In pixels, as the picture has them. */
  changes: RoomChangeView[];
  enemies: Enemy[];
  shots: Shot[];
  telegraphs: Telegraph[];
  orbs: Orb[];
  fixture: Fixture | null;
  /** The room's reward, offered once all level-ups have been answered. */
  owed: Prompt["kind"] | null;
  /** What an event's fight is for. */
  prize: Prompt["kind"] | null;
  prompt: Prompt | null;
  /** The room that the hero goes to by the map, a crack or a hatch on the next tick. */
  travelTo: number | null;
  outcome: Outcome | null;
}

/** A time so far back that every timer started then has run out. */
export const LONG_AGO = -1000;
