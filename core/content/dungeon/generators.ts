import type { RoomKind } from "../../protocol/picture.ts";

/** The numbers that shape a floor. Ranges include both ends. */
interface Bounds {
  /** The first generator version that uses this row. */
  readonly since: number;
  /** Each floor has one of these. */
  readonly choiceRooms: readonly RoomKind[];
  readonly mostColsFromStart: number;
  readonly mostRowsFromStart: number;
  /** The thickness of a room's outer wall. The inner ring holds the doors, and the rest their passages. */
  readonly wallTiles: number;
}

/** A path to the boss with side rooms off it, all of which can be visited. */
export interface TreeGenerator extends Bounds {
  readonly combatRooms: readonly [least: number, most: number];
  /** How many of those lie on the way to the boss. */
  readonly pathToBoss: readonly [least: number, most: number];
  /** The least depth of the room that the merchant and the choice room lie beside. */
  readonly lateDepth: number;
}

/** One way down, which forks and joins again. */
export interface RouteGenerator extends Bounds {
  /**
   * Each floor takes one. Its stages are apart by commas, and the two branches of a fork by a bar. `boon` is a
   * fight for a boon, `prize` a fight for something else, `choice` one of `choiceRooms`, and `event` a
   * dilemma. A fork is followed by a single room.
   */
  readonly routes: readonly string[];
  /** The percent of forks at which one of the fights has an added danger. */
  readonly dangerChance: number;
  /** The percent of floors with a secret room. The floor with the undercroft always has one. */
  readonly secretChance: number;
  /** The undercroft lies under one of the floors up to this. */
  readonly lastUndercroftFloor: number;
}

export type GeneratorConfig = TreeGenerator | RouteGenerator;

/** Oldest first. Links name their generator, so never edit a released row: add one. */
export const GENERATORS: readonly [GeneratorConfig, ...GeneratorConfig[]] = [
  {
    since: 1,
    combatRooms: [6, 8],
    pathToBoss: [4, 5],
    choiceRooms: ["shrine", "fountain", "trial"],
    lateDepth: 3,
    mostColsFromStart: 4,
    mostRowsFromStart: 2,
    wallTiles: 2,
  },
  {
    since: 2,
    routes: [
      "prize, boon | boon, prize, boon treasure | prize choice, boon, prize | prize, merchant, boon | boon, event",
      "prize, boon | boon, prize, boon | prize, boon, event, prize treasure | prize choice, merchant, boon | boon",
      "prize, boon | boon, prize, prize | boon, treasure, boon | boon, prize, event, boon merchant | boon choice",
      "prize, boon | boon, boon, prize | prize, treasure, boon | prize, event, prize, boon merchant | boon choice",
    ],
    dangerChance: 50,
    secretChance: 60,
    lastUndercroftFloor: 3,
    choiceRooms: ["shrine", "fountain", "trial"],
    mostColsFromStart: 9,
    mostRowsFromStart: 4,
    wallTiles: 2,
  },
];

export function generatorOf(version: number): GeneratorConfig {
  return GENERATORS.findLast(({ since }) => since <= version) ?? GENERATORS[0];
}
