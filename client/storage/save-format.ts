// The save as JSON text, the same in the host's storage and in an exported file.
import * as v from "valibot";
import { DEEDS, ID, listOf, RESULT, SPEC, TOTAL, whole } from "../../core/formats/schemas.ts";
import type { Counts } from "../career/deeds.ts";
import { creditsOf } from "../career/proofs.ts";
import { NEW_SAVE, type Save } from "../career/save.ts";
import { SETTINGS } from "./settings-format.ts";

const FORMAT = "cryptfall-save";
/** Raise when an older release would lose something by rewriting the save. Give new fields a default. */
export const SAVE_VERSION = 2;

const IDS = listOf(ID, 2000);
/** The latest time, and the latest day, that a Date can hold. */
const TIMESTAMP = whole(0, 8.64e15);
const DAY = whole(0, 1e8);

const COUNTS: v.GenericSchema<unknown, Counts> = DEEDS;

export const ORIGIN = v.union([
  v.object({ kind: v.picklist(["own", "link"]) }),
  v.object({ kind: v.literal("daily"), day: DAY }),
]);

const { floor, rooms, level, ticks, kills } = RESULT.entries;

export const RUN_RECORD = v.object({
  id: ID,
  spec: SPEC,
  endedAt: TIMESTAMP,
  ending: v.picklist(["death", "victory", "gave-up"]),
  origin: v.optional(ORIGIN, { kind: "own" }),
  beatSender: v.optional(v.boolean(), false),
  floor,
  rooms: v.optional(rooms, 0),
  level,
  ticks,
  kills,
  gold: TOTAL,
  killedBy: v.nullable(ID),
  rank: v.optional(TOTAL),
  deeds: v.optional(DEEDS),
  figures: v.optional(COUNTS),
});

const DAILY_DAY = v.object({ day: DAY, best: RESULT, streak: TOTAL });
const DAILY = v.object({
  ...DAILY_DAY.entries,
  longestStreak: TOTAL,
  otherDays: v.optional(listOf(DAILY_DAY, 1000), []),
});

const STORED_SAVE = v.object({
  gold: TOTAL,
  upgrades: IDS,
  equipped: v.nullable(ID),
  hero: v.optional(ID, NEW_SAVE.hero),
  weapon: ID,
  tier: v.optional(TOTAL, 0),
  pacts: v.optional(listOf(v.object({ id: ID, level: whole(1, 999) }), 256), []),
  keepsakes: v.optional(IDS, []),
  keepsakesTakenBy: v.nullish(ID, null),
  career: v.object({
    runs: TOTAL,
    deaths: TOTAL,
    victories: TOTAL,
    kills: TOTAL,
    ticks: TOTAL,
    gold: TOTAL,
    bestFloor: TOTAL,
    highestTier: v.optional(TOTAL, 0),
    mostKills: TOTAL,
    mostGold: TOTAL,
    fastestVictoryTicks: v.nullable(TOTAL),
  }),
  deeds: v.optional(DEEDS, {}),
  proofs: v.optional(v.object({ totals: COUNTS, bests: COUNTS })),
  feats: v.optional(IDS, []),
  runsAtLastFeat: v.optional(TOTAL, 0),
  ranks: v.optional(COUNTS, {}),
  challenges: v.optional(v.object({ runs: TOTAL, won: TOTAL, bestFloor: TOTAL }), NEW_SAVE.challenges),
  daily: v.nullish(DAILY, null),
  recent: listOf(RUN_RECORD, 100),
  banked: IDS,
  settings: SETTINGS,
});

const SAVE: v.GenericSchema<unknown, Save> = v.pipe(
  STORED_SAVE,
  v.transform((save) => (save.proofs ? { ...save, proofs: save.proofs } : { ...save, ...creditsOf(save) })),
);

const HEADER = v.object({ format: v.literal(FORMAT), version: v.pipe(TOTAL, v.minValue(1)) });

export type Reading =
  | { readonly save: Save; readonly version: number }
  | { readonly save: null; readonly newer: boolean; readonly cause: string };

export function unreadable(cause: string, newer = false): Reading {
  return { save: null, newer, cause };
}

export function saveText(save: Save): string {
  return `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, ...save }, null, 2)}\n`;
}

export function readSave(text: string): Reading {
  if (text.trim() === "") return unreadable("It is empty.");
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return unreadable(
      text.includes(FORMAT) ? "It is cut short or damaged: not valid JSON." : "It is not JSON.",
    );
  }
  if (!v.is(HEADER, json)) return unreadable("It is JSON, but not a Cryptfall save.");
  if (json.version > SAVE_VERSION) return unreadable("It comes from a newer release of Cryptfall.", true);
  const result = v.safeParse(SAVE, json, { abortEarly: true });
  if (result.success) return { save: result.output, version: json.version };
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "is missing" : "has an impossible value";
  return unreadable(`It is damaged: "${v.getDotPath(issue)}" ${fault}.`);
}
