// Schemas that several formats share. Ranges and ids here are fixed: none is taken from the game's tables.
import * as v from "valibot";
import type { Deeds } from "../protocol/deeds.ts";
import type { Card } from "../protocol/prompt.ts";
import type { Result } from "../protocol/result.ts";
import { type Build, FIRST_HERO, type Holding, type RunSpec } from "../protocol/run.ts";
import { ticks } from "../protocol/units.ts";

/** A hundred days of play, which is more than a browser can record. */
export const MOST_TICKS = ticks(100 * 24 * 3600);
export const MOST_FLOORS = 32;
export const MOST_ROOMS_A_FLOOR = 32;
export const ID_PATTERN = /^[\w-]{0,64}$/;
/** Links store an ending by its position here. */
export const ENDINGS = ["death", "victory", "gave-up", "unfinished"] as const;

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.custom((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
}

export const ID = v.pipe(v.string(), v.regex(ID_PATTERN), v.nonEmpty());
export const COUNT = whole(0, 1_000_000);
/** A running total, which has no natural limit. */
export const TOTAL = whole(0, Number.MAX_SAFE_INTEGER);

const HOLDING = v.object({ id: ID, level: whole(1, 999) });

export const DEEDS = v.pipe(
  v.custom((deeds) => typeof deeds === "object" && deeds !== null && Object.keys(deeds).length <= 4096),
  v.record(v.pipe(v.string(), v.regex(/^[\w:-]{1,80}$/)), TOTAL),
) as v.GenericSchema<unknown, Deeds>;

export const SPEC: v.GenericSchema<unknown, RunSpec> = v.object({
  rules: COUNT,
  generator: whole(1, 1_000_000),
  seed: v.pipe(v.string(), v.regex(/^[0-9A-Z]{4}-[0-9A-Z]{4}$/)),
  loadout: v.object({
    weapon: ID,
    upgrades: listOf(ID, 256),
    boons: listOf(ID, 64),
    legendaryStart: v.boolean(),
    tier: COUNT,
    assist: v.boolean(),
    // The first release had none of these.
    hero: v.optional(ID, FIRST_HERO),
    unlocks: v.optional(listOf(ID, 512), []),
    keepsakes: v.optional(listOf(ID, 16), []),
    pacts: v.optional(listOf(HOLDING, 64), []),
  }),
});

export const RESULT = v.object({
  ending: v.picklist(ENDINGS),
  floor: TOTAL,
  rooms: TOTAL,
  level: TOTAL,
  kills: TOTAL,
  ticks: TOTAL,
}) satisfies v.GenericSchema<Result>;

export const CARD: v.GenericSchema<unknown, Card> = v.object({
  kind: v.picklist([
    "weapon",
    "relic",
    "evolution",
    "charm",
    "boon",
    "tempering",
    "boost",
    "swap",
    "supply",
    "option",
  ]),
  id: ID,
  price: v.optional(COUNT),
  hearts: v.optional(COUNT),
});

/** Loose, so that it keeps whatever a later release adds to a build. */
export const BUILD = v.looseObject({
  weapon: HOLDING,
  relics: listOf(HOLDING, 16),
  charms: listOf(HOLDING, 16),
  boons: listOf(HOLDING, 256),
  boosts: listOf(HOLDING, 64),
  upgrades: listOf(ID, 256),
  // The first rules had none of these. A checkpoint's migration and a replay's fallbacks fill them in.
  temperings: v.optional(listOf(HOLDING, 16)) as v.GenericSchema<unknown, Holding[]>,
  banished: v.optional(listOf(ID, 64)) as v.GenericSchema<unknown, string[]>,
  hero: v.optional(ID) as v.GenericSchema<unknown, string>,
  unlocks: v.optional(listOf(ID, 512)) as v.GenericSchema<unknown, string[]>,
}) satisfies v.GenericSchema<unknown, Build>;
