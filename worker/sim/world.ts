import { BOONS } from "../../core/content/boons/all.ts";
import type { AilmentId } from "../../core/content/combat/ailments.ts";
import type { Moveset } from "../../core/content/combat/movesets.ts";
import type { Relic } from "../../core/content/combat/relics.ts";
import { relicAt } from "../../core/content/combat/relics.ts";
import type { FlowField } from "../../core/content/dungeon/flow-field.ts";
import type { Difficulty } from "../../core/content/dungeon/pacts.ts";
import type { HeroRule } from "../../core/content/heroes.ts";
import type { TriggerEvent } from "../../core/content/perks/perk.ts";
import type { Point } from "../../core/math/angle.ts";
import type { EventType, GameEvent } from "../../core/protocol/event.ts";
import type { RoomView } from "../../core/protocol/picture.ts";
import type { Build, RunSpec } from "../../core/protocol/run.ts";
import type { RoomRecord, RunState } from "../../core/protocol/run-state.ts";
import { SUBPIXELS, TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import { movesOf, ruleOf } from "../../core/rules/build.ts";
import { type Stats, statsOf } from "../../core/rules/stats.ts";
import type { HeldTrigger } from "../../core/rules/triggers.ts";
import { triggersOf } from "../../core/rules/triggers.ts";
import type { Physics } from "../kernel/physics.ts";
import type { FloorPlan } from "./dungeon/planned-room.ts";
import type { TileBox } from "./room/change-shapes.ts";
import type { Body, Enemy, RoomState, Striker } from "./state.ts";

/** The circumstances of the event that fires a trigger. */
export interface TriggerContext {
  readonly at: Point;
  readonly enemy?: Enemy;
  /** The damage concerned, in hundredths. */
  readonly damage: number;
  readonly crit?: boolean;
  /** The move, and the weapon or relic, that struck. */
  readonly by?: Striker;
  readonly striker?: string;
  /** How many effects led up to it. */
  readonly depth: number;
}

/** What a build gives. */
export interface Powers {
  readonly stats: Stats;
  readonly rule: HeroRule;
  readonly moves: Moveset;
  /** By slot, as each fires at its level. */
  readonly relics: readonly Relic[];
  readonly triggers: ReadonlyMap<TriggerEvent, readonly HeldTrigger[]>;
  /** The ailments of the attack's infusion, which relics may bring too. */
  readonly infusedAilments: readonly AilmentId[];
}

/** The room's tiles as its changes have left them. */
export interface Ground {
  readonly tiles: readonly string[];
  readonly walkingField: FlowField;
  readonly flyingField: FlowField;
  /** What is left of the room's own plain floor. */
  readonly open: readonly Point[];
}

/** The current room: the state, and what is derived from it. The rules are functions of this. */
export interface World {
  readonly spec: RunSpec;
  readonly runState: RunState;
  readonly roomState: RoomState;

  readonly plan: FloorPlan;
  readonly room: RoomView;
  readonly record: RoomRecord;
  /** The enemy kinds of each wave of this room's fight. */
  readonly waves: readonly (readonly string[])[];
  /** Only the undercroft has any. */
  readonly chambers: readonly TileBox[];
  readonly difficulty: Difficulty;
  readonly physics: Physics;
  /** The room's own plain floor that can be walked to, as the middles of tiles. */
  readonly ownGround: readonly Point[];
  ground: Ground;
  readonly traps: readonly (Point & { readonly angle: number })[];
  powers: Powers;
  /** What the kernel's grid holds: the hero, then the enemies. */
  bodies: readonly [Body, ...Enemy[]];
  /** Triggers that have fired and whose effects have not yet run. Empty between ticks. */
  readonly effects: (HeldTrigger & TriggerContext)[];
  readonly events: GameEvent[];
  /** The damage dealt in this room, in hundredths, by source. It is for reports, and no rule reads it. */
  readonly damageBySource: Map<string, number>;
}

export function powersOf(build: Build): Powers {
  const all = triggersOf(build);
  const triggers = new Map(
    all.map(({ trigger: { on } }) => [on, all.filter(({ trigger }) => trigger.on === on)]),
  );
  const infusedAilments = all.flatMap(({ source, trigger }) =>
    trigger.do === "afflict" && BOONS.find(source)?.infuses === "attack" ? [trigger.ailment] : [],
  );
  return {
    stats: statsOf(build),
    rule: ruleOf(build),
    moves: movesOf(build),
    relics: build.relics.map(relicAt),
    triggers,
    infusedAilments,
  };
}

/** Pixels to subpixels. */
export function sub(px: number): number {
  return Math.round(px * SUBPIXELS);
}

/** Subpixels to whole pixels. */
export function px(subpixels: number): number {
  return Math.floor(subpixels / SUBPIXELS);
}

export function inSubpixels({ x, y }: Point): Point {
  return { x: sub(x), y: sub(y) };
}

export function inPixels({ x, y }: Point): Point {
  return { x: px(x), y: px(y) };
}

/** Subpixels a tick. */
export function perTick(pxPerSecond: number): number {
  return sub(pxPerSecond / TICKS_PER_SECOND);
}

export function percentOf(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}

export function emit(
  world: World,
  type: EventType,
  at: Point,
  { kind = "", angle = 0, amount = 0 } = {},
): void {
  world.events.push({ type, kind, x: px(at.x), y: px(at.y), angle, amount });
}
