// A checkpoint as a suspended run stores it.
import * as v from "valibot";
import type { RunState } from "../protocol/run-state.ts";
import {
  BUILD,
  CARD,
  COUNT,
  DEEDS,
  ID,
  listOf,
  MOST_FLOORS,
  MOST_ROOMS_A_FLOOR,
  TOTAL,
  whole,
} from "./schemas.ts";

/**
 * The fields of the first release are required. Make any later one `v.optional` with no default:
 * the simulation gives a missing field the value that it has in a new run.
 */
export const RUN_STATE = v.looseObject({
  tick: TOTAL,
  floor: whole(1, MOST_FLOORS),
  room: whole(0, MOST_ROOMS_A_FLOOR),
  entrance: v.nullable(v.picklist([0, 1, 2, 3])),
  rooms: listOf(
    v.looseObject({
      visited: v.boolean(),
      cleared: v.boolean(),
      taken: v.boolean(),
      stock: v.nullable(listOf(CARD, 16)),
      reward: v.optional(v.nullable(ID)),
    }),
    MOST_ROOMS_A_FLOOR,
  ),
  build: BUILD,
  hearts: whole(1, 999),
  mend: whole(0, 99),
  level: whole(1, 999),
  xp: COUNT,
  nextXp: whole(1, 1_000_000),
  gold: TOTAL,
  goldDust: whole(0, 99),
  rerolls: COUNT,
  revivesUsed: COUNT,
  bossHealth: v.optional(whole(-99, 1000)),
  prompts: COUNT,
  tally: v.looseObject({
    kills: TOTAL,
    damageDealt: TOTAL,
    damageTaken: TOTAL,
    roomsCleared: COUNT,
    goldEarned: TOTAL,
    killedBy: v.nullable(ID),
    floors: listOf(v.looseObject({ ticks: TOTAL, bossTicks: TOTAL }), MOST_FLOORS),
    deeds: v.optional(DEEDS),
  }),
}) as v.GenericSchema<unknown, RunState>;
