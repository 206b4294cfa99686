import type { Formation, Verb } from "../perks/perk.ts";
import { Table } from "../table.ts";
import type { AilmentId } from "./ailments.ts";

export const RELIC_SLOTS = 3;

export interface RelicPower {
  /** In hundredths. */
  readonly damage: number;
  readonly cooldownTicks: number;
  /** Beams or shots at a time. */
  readonly count: number;
}

export type RelicTarget = "aim" | "nearest" | "farthest" | "toughest";

export type RelicFiring =
  /** Along the hero's aim, up to the first wall. */
  | { readonly fires: "beam"; readonly lengthPx: number; readonly halfWidthPx: number }
  /** A ring round the hero. */
  | { readonly fires: "pulse"; readonly radiusPx: number }
  /** Falls from above on enemies picked at random. */
  | { readonly fires: "bolt" }
  | { readonly fires: "shot"; readonly shot: string; readonly at: RelicTarget }
  /** Glyphs. A train has `count` lines, a wall has that many glyphs, and a drop falls on that many enemies. */
  | {
      readonly fires: "glyphs";
      readonly shot: string;
      readonly shape: Extract<Formation, "train" | "wall" | "drop">;
      readonly at: RelicTarget;
    };

/** What a relic learns at one level: a change to how it fires, or what follows its hits. */
export interface RelicGift {
  readonly description: string;
  readonly changes?: {
    readonly lengthPx?: number;
    readonly radiusPx?: number;
    readonly shot?: string;
    readonly afflicts?: AilmentId;
  };
  readonly onHit?: Verb & { readonly chance?: number };
}

/** The levels at which a relic gains each of its gifts. */
export const GIFT_LEVELS = [3, 6, 9] as const;

/** A weapon of slots 2 to 4, which fires by itself while an enemy is near. */
export type Relic = RelicFiring & {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Angle steps between neighbours of one volley. */
  readonly fan: number;
  readonly afflicts?: AilmentId;
  /** It charges only while the hero walks. */
  readonly walked?: true;
  /** An evolved relic is offered once this relic is at its top level and this charm is held. */
  readonly evolvesFrom?: { readonly relic: string; readonly charm: string };
  /** It is offered only once a feat has unlocked it. */
  readonly locked?: true;
  /** From level 1. An evolved relic has one, whatever level it is held at. */
  readonly levels: readonly RelicPower[];
  /** One for each of `GIFT_LEVELS`. An evolved relic keeps what follows the hits of the one that it comes from. */
  readonly gifts?: readonly RelicGift[];
};

function levels(...rows: (readonly [damage: number, cooldownTicks: number, count: number])[]): RelicPower[] {
  return rows.map(([damage, cooldownTicks, count]) => ({ damage, cooldownTicks, count }));
}

// biome-ignore format: three levels a line
export const RELICS = new Table<Relic>("relic", [
  {
    id: "grave-light", name: "Grave Light", description: "A beam cuts through all that stands where you aim.",
    fires: "beam", lengthPx: 60, halfWidthPx: 2, fan: 14,
    levels: levels(
      [210, 150, 1], [300, 150, 1], [320, 125, 1],
      [400, 125, 1], [500, 125, 1], [500, 105, 1],
      [620, 105, 1], [740, 105, 1], [790, 105, 3],
    ),
    gifts: [
      { description: "The beam grows long, and brings dread.", changes: { lengthPx: 100, afflicts: "dread" } },
      { description: "Its light leaps on to another enemy.", onHit: { do: "chain", targets: 1, share: 60, rangePx: 40 } },
      { description: "It splits, and what it strikes may flare.", onHit: { do: "explode", share: 50, radiusPx: 14, chance: 35 } },
    ],
  },
  {
    id: "bone-shards", name: "Bone Shards", description: "A fan of splinters flies where you aim.",
    fires: "shot", shot: "shard", at: "aim", fan: 11,
    levels: levels(
      [90, 130, 3], [120, 130, 3], [120, 130, 4],
      [160, 130, 4], [170, 110, 4], [170, 110, 5],
      [210, 110, 5], [220, 95, 5], [230, 95, 7],
    ),
    gifts: [
      { description: "The splinters fly further, and pierce.", changes: { shot: "long-shard" } },
      { description: "A splinter may raise a hunting skull.", onHit: { do: "shoot", shot: "skull", share: 150, chance: 15 } },
      { description: "A splinter may burst.", onHit: { do: "explode", share: 100, radiusPx: 12, chance: 20 } },
    ],
  },
  {
    id: "wisp-lantern", name: "Wisp Lantern", description: "Lets out wisps that hunt the nearest enemy.",
    fires: "shot", shot: "wisp", at: "nearest", fan: 48,
    levels: levels(
      [170, 140, 1], [240, 140, 1], [250, 115, 1],
      [320, 115, 1], [330, 180, 2], [330, 155, 2],
      [400, 155, 2], [430, 135, 2], [450, 160, 3],
    ),
    gifts: [
      { description: "The wisps burst as they bite.", onHit: { do: "explode", share: 30, radiusPx: 12 } },
      { description: "A bite may leave ice on the ground.", onHit: { do: "shoot", shot: "rime", share: 12, chance: 25 } },
      { description: "Each bite arcs to another enemy.", onHit: { do: "chain", targets: 1, share: 50, rangePx: 40 } },
    ],
  },
  {
    id: "coffin-nail", name: "Coffin Nail", description: "Drives a heavy bolt through the toughest enemy near.",
    fires: "shot", shot: "stake", at: "toughest", fan: 8,
    levels: levels(
      [430, 270, 1], [610, 270, 1], [620, 230, 1],
      [810, 230, 1], [990, 230, 1], [1000, 200, 1],
      [1230, 200, 1], [1480, 200, 1], [1770, 180, 1],
    ),
    gifts: [
      { description: "The bolt pins what it pierces.", onHit: { do: "stun", impact: 8 } },
      { description: "It scatters splinters from each wound.", onHit: { do: "shoot", shot: "shard", count: 5, share: 8 } },
      { description: "Spurs of bone break out where it strikes.", onHit: { do: "shoot", shot: "spurs", share: 6 } },
    ],
  },
  {
    id: "censer", name: "Censer", description: "Breathes a ring of poisonous smoke round you.",
    fires: "pulse", radiusPx: 22, fan: 0, afflicts: "poison",
    levels: levels(
      [80, 200, 1], [150, 200, 1], [160, 165, 1],
      [240, 165, 1], [330, 165, 1], [330, 135, 1],
      [440, 135, 1], [560, 135, 1], [630, 110, 1],
    ),
    gifts: [
      { description: "The ring grows wide.", changes: { radiusPx: 34 } },
      { description: "The smoke may hang in the air.", onHit: { do: "shoot", shot: "fumes", share: 12, chance: 30 } },
      { description: "The smoke smothers shots round those it chokes.", onHit: { do: "deflect", radiusPx: 16 } },
    ],
  },
  {
    id: "storm-bell", name: "Storm Bell", description: "Tolls lightning down on enemies at random.",
    fires: "bolt", fan: 0,
    levels: levels(
      [260, 190, 1], [360, 190, 1], [380, 160, 1],
      [490, 160, 1], [500, 200, 2], [500, 175, 2],
      [630, 175, 2], [670, 150, 2], [750, 150, 3],
    ),
    gifts: [
      { description: "Its lightning arcs to another enemy.", onHit: { do: "chain", targets: 1, share: 50, rangePx: 40 } },
      { description: "The ground may crackle where it falls.", onHit: { do: "shoot", shot: "static", share: 10, chance: 40 } },
      { description: "Its toll stuns.", onHit: { do: "stun", impact: 5 } },
    ],
  },
  {
    id: "dawn-lance", name: "Dawn Lance", description: "Five beams of daylight that set the dead burning.",
    evolvesFrom: { relic: "grave-light", charm: "whetstone" },
    fires: "beam", lengthPx: 110, halfWidthPx: 3, fan: 12, afflicts: "burn", levels: levels([860, 95, 5]),
  },
  {
    id: "ossuary-storm", name: "Ossuary Storm", description: "Splinters of bone fly out on every side.",
    evolvesFrom: { relic: "bone-shards", charm: "loaded-die" },
    fires: "shot", shot: "long-shard", at: "aim", fan: 13, levels: levels([380, 60, 19]),
  },
  {
    id: "wild-hunt", name: "Wild Hunt", description: "A pack of wisps whose bite chills.",
    evolvesFrom: { relic: "wisp-lantern", charm: "raven-feather" },
    fires: "shot", shot: "wisp", at: "nearest", fan: 42, afflicts: "chill", levels: levels([450, 140, 5]),
  },
  {
    id: "last-nail", name: "Last Nail", description: "Three rusted bolts that poison all they pierce.",
    evolvesFrom: { relic: "coffin-nail", charm: "hourglass" },
    fires: "shot", shot: "stake", at: "toughest", fan: 9, afflicts: "poison", levels: levels([1560, 160, 3]),
  },
  {
    id: "pyre-censer", name: "Pyre Censer", description: "A wide ring of flame that burns.",
    evolvesFrom: { relic: "censer", charm: "witch-candle" },
    fires: "pulse", radiusPx: 42, fan: 0, afflicts: "burn", levels: levels([860, 80, 1]),
  },
  {
    id: "doom-knell", name: "Doom Knell", description: "Tolls for up to 8 enemies near you at once.",
    evolvesFrom: { relic: "storm-bell", charm: "silver-mirror" },
    fires: "bolt", fan: 0, levels: levels([1210, 130, 8]),
  },
  {
    id: "grimoire", name: "Grimoire", description: "Spells a curse across the room. Every letter strikes.", locked: true,
    fires: "glyphs", shape: "train", shot: "begone", at: "aim", fan: 0,
    levels: levels(
      [48, 170, 1], [68, 170, 1], [72, 160, 1],
      [95, 160, 1], [118, 160, 1], [120, 150, 1],
      [148, 150, 1], [176, 150, 1], [180, 190, 2],
    ),
    gifts: [
      { description: "It learns a longer curse.", changes: { shot: "anathema" } },
      { description: "It learns a longer one still, which erases shots.", changes: { shot: "requiescat" } },
      { description: "A letter may leap on to another enemy.", onHit: { do: "chain", targets: 1, share: 150, rangePx: 40, chance: 25 } },
    ],
  },
  {
    id: "full-stop", name: "Full Stop", description: "Falls where the toughest enemy stands, on all who are there.", locked: true,
    fires: "glyphs", shape: "drop", shot: "stop", at: "toughest", fan: 0,
    levels: levels(
      [330, 220, 1], [460, 220, 1], [480, 190, 1],
      [620, 190, 1], [760, 190, 1], [760, 240, 2],
      [880, 240, 2], [920, 210, 2], [940, 220, 3],
    ),
    gifts: [
      { description: "What it lands on stops dead.", onHit: { do: "stun", impact: 7 } },
      { description: "It blots out the shots round those it strikes.", onHit: { do: "deflect", radiusPx: 18 } },
      { description: "It ends any enemy but a boss that is nearly dead.", onHit: { do: "execute", belowPercent: 20 } },
    ],
  },
  {
    id: "question-hook", name: "Question Hook", description: "Flies at the farthest enemy, and drags back all that it meets.", locked: true,
    fires: "shot", shot: "hook", at: "farthest", fan: 6,
    levels: levels(
      [120, 180, 1], [170, 180, 1], [180, 155, 1],
      [230, 155, 1], [290, 155, 1], [300, 135, 1],
      [360, 135, 1], [430, 135, 1], [440, 160, 2],
    ),
    gifts: [
      { description: "The question fills them with dread.", changes: { afflicts: "dread" } },
      { description: "Each catch hurries your special.", onHit: { do: "quicken", what: "special", percent: 4 } },
      { description: "What ails its catch spreads to those near.", onHit: { do: "spread", radiusPx: 24 } },
    ],
  },
  {
    id: "gargoyle", name: "Gargoyle", description: "Squats where you stood, and spits at enemies for a while.", locked: true,
    fires: "shot", shot: "gargoyle", at: "aim", fan: 0,
    levels: levels(
      [75, 300, 1], [115, 300, 1], [135, 270, 1],
      [185, 270, 1], [240, 270, 1], [260, 240, 1],
      [330, 240, 1], [410, 240, 1], [470, 210, 1],
    ),
    gifts: [
      { description: "Shelter behind it: it swallows shots.", changes: { shot: "warding-gargoyle" } },
      { description: "Its spit may leave ice on the ground.", onHit: { do: "shoot", shot: "rime", share: 20, chance: 15 } },
      { description: "Its spit may raise a servant.", onHit: { do: "raise", chance: 6 } },
    ],
  },
  {
    id: "pilgrims-staff", name: "Pilgrim's Staff", description: "Charges only as you walk, and sends a wave that shoves.", locked: true,
    fires: "glyphs", shape: "wall", shot: "wave", at: "nearest", fan: 0, walked: true,
    levels: levels(
      [90, 130, 5], [130, 130, 5], [145, 115, 5],
      [200, 115, 5], [240, 115, 7], [255, 100, 7],
      [320, 100, 7], [390, 100, 7], [450, 90, 9],
    ),
    gifts: [
      { description: "The wave washes shots away.", changes: { shot: "breaker" } },
      { description: "The wave chills.", changes: { afflicts: "chill" } },
      { description: "Its hits may make you surge with speed.", onHit: { do: "surge", chance: 8 } },
    ],
  },
  {
    id: "doomsday-book", name: "Doomsday Book", description: "Spells three last warnings at once, and brings dread.",
    evolvesFrom: { relic: "grimoire", charm: "hourglass" },
    fires: "glyphs", shape: "train", shot: "memento", at: "aim", fan: 0, afflicts: "dread", levels: levels([220, 150, 3]),
  },
  {
    id: "the-end", name: "The End", description: "Falls on up to 5 enemies, and leaves them burning.",
    evolvesFrom: { relic: "full-stop", charm: "whetstone" },
    fires: "glyphs", shape: "drop", shot: "the-end", at: "toughest", fan: 0, afflicts: "burn", levels: levels([950, 210, 5]),
  },
  {
    id: "inquisition", name: "Inquisition", description: "Five questions that drag in the whole room, in dread.",
    evolvesFrom: { relic: "question-hook", charm: "loaded-die" },
    fires: "shot", shot: "hook", at: "farthest", fan: 22, afflicts: "dread", levels: levels([620, 125, 5]),
  },
  {
    id: "cathedral", name: "Cathedral", description: "Its gargoyles swallow shots, and spit fire that bursts.",
    evolvesFrom: { relic: "gargoyle", charm: "silver-mirror" },
    fires: "shot", shot: "fire-gargoyle", at: "aim", fan: 0, afflicts: "burn", levels: levels([560, 160, 1]),
  },
  {
    id: "spring-tide", name: "Spring Tide", description: "As you walk, a chilling wave as wide as a hall sweeps shots away.",
    evolvesFrom: { relic: "pilgrims-staff", charm: "raven-feather" },
    fires: "glyphs", shape: "wall", shot: "breaker", at: "nearest", fan: 0, walked: true, afflicts: "chill", levels: levels([700, 80, 15]),
  },
]);

export function powerAt({ levels: ladder, name }: Relic, level: number): RelicPower {
  const power = ladder[Math.min(level, ladder.length) - 1];
  if (!power) throw new Error(`${name} has no level ${level}.`);
  return power;
}

/** The gifts that a relic has at a level. */
export function giftsAt({ gifts, evolvesFrom }: Relic, level: number): readonly RelicGift[] {
  if (evolvesFrom) return (RELICS.get(evolvesFrom.relic).gifts ?? []).map(({ changes: _, ...kept }) => kept);
  return (gifts ?? []).slice(0, GIFT_LEVELS.filter((from) => level >= from).length);
}

/** A relic as it fires at a level. */
export function relicAt({ id, level }: { readonly id: string; readonly level: number }): Relic {
  const relic = RELICS.get(id);
  return Object.assign({}, relic, ...giftsAt(relic, level).map(({ changes }) => changes));
}
