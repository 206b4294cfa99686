// The code after `#run=`: a run's spec and result and, optionally, a second code with its ghost.
import type { Ghost } from "../protocol/ghost.ts";
import type { Result } from "../protocol/result.ts";
import type { Loadout, RunSpec } from "../protocol/run.ts";
import { SEED_ALPHABET, SEED_SYMBOLS, seedFromSymbols } from "../protocol/seed.ts";
import { ByteReader, ByteWriter } from "./codec/bytes.ts";
import { headerOf, readCode, writeCode } from "./codec/code.ts";
import { FormatError, impossible, within } from "./codec/format-error.ts";
import { readGhost } from "./ghost.ts";
import { checkLimits, refuseNewer } from "./limits.ts";
import { LINK_UPGRADES, LINK_WEAPONS } from "./link-ids.ts";
import { ENDINGS, MOST_TICKS } from "./schemas.ts";

export const LINK_VERSION = 1;
const LIMIT_CHARACTERS = 64_000;
const UPGRADE_IDS = LINK_UPGRADES.map(({ id }) => id);
const OWNED_BYTES = Math.ceil(LINK_UPGRADES.length / 8);
const FLAGS = { legendaryStart: 1, assist: 2, ghost: 4 };

export interface Challenge {
  /** The version of the link format that it was written in. */
  readonly version: number;
  readonly spec: RunSpec;
  readonly result: Result;
  readonly ghost: Ghost | null;
  /** Why the link's ghost could not be read. The rest of the link is valid. */
  readonly ghostFault: string | null;
}

function positionOf(id: string, ids: readonly string[]): number {
  if (!ids.includes(id)) throw new Error(`A link cannot hold "${id}": add it to link-ids.ts.`);
  return ids.indexOf(id);
}

/** `ghost` is a code from `writeGhost`. */
export function writeLink(
  { rules, generator, seed, loadout }: RunSpec,
  result: Result,
  ghost?: string,
): string {
  const out = new ByteWriter().count(rules).count(generator);
  for (const symbol of seed.replace("-", "")) out.byte(SEED_ALPHABET.indexOf(symbol));
  const owned = new Uint8Array(OWNED_BYTES);
  for (const id of loadout.upgrades) {
    const nth = positionOf(id, UPGRADE_IDS);
    owned[nth >> 3] = (owned[nth >> 3] ?? 0) | (1 << (nth & 7));
  }
  out
    .byte(
      (loadout.legendaryStart ? FLAGS.legendaryStart : 0) |
        (loadout.assist ? FLAGS.assist : 0) |
        (ghost ? FLAGS.ghost : 0),
    )
    .count(positionOf(loadout.weapon, LINK_WEAPONS))
    .block(owned)
    .count(1 + LINK_UPGRADES.findIndex(({ boon }) => boon && loadout.boons.includes(boon)))
    .count(loadout.tier)
    .count(ENDINGS.indexOf(result.ending));
  const { floor, rooms, level, kills, ticks } = result;
  for (const value of [floor, rooms, level, kills, Math.min(ticks, MOST_TICKS)]) out.count(value);
  return writeCode(LINK_VERSION, out.finish()) + (ghost ? `.${ghost}` : "");
}

function readLoadout(reader: ByteReader, flags: number): Loadout {
  const weapon = LINK_WEAPONS[reader.count()];
  const owned = reader.raw(within("the upgrades", reader.count(), 0, OWNED_BYTES));
  const positions = [...owned].flatMap((byte, nth) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => byte & (1 << bit)).map((bit) => 8 * nth + bit),
  );
  within("the upgrades", positions.at(-1) ?? 0, 0, LINK_UPGRADES.length - 1);
  const isLocked = LINK_UPGRADES.some((row, nth) => row.weapon === weapon && !positions.includes(nth));
  if (!weapon || isLocked) throw impossible("the weapon");
  const equipped = reader.count() - 1;
  const boon = LINK_UPGRADES[equipped]?.boon;
  if (equipped >= 0 && !(boon && positions.includes(equipped))) throw impossible("the starting boon");
  return {
    hero: "knight",
    unlocks: [],
    keepsakes: [],
    pacts: [],
    weapon,
    upgrades: UPGRADE_IDS.filter((_, nth) => positions.includes(nth)),
    boons: boon ? [boon] : [],
    legendaryStart: (flags & FLAGS.legendaryStart) !== 0,
    tier: reader.count(),
    assist: (flags & FLAGS.assist) !== 0,
  };
}

function readResult(reader: ByteReader): Result {
  const ending = ENDINGS[reader.count()];
  if (!ending) throw impossible("result.ending");
  const next = (): number => reader.count();
  return { ending, floor: next(), rooms: next(), level: next(), kills: next(), ticks: next() };
}

/** Strips what apps add to a link: escapes (even nested), HTML entities and tags, line breaks and punctuation. */
function lettersOf(text: string): string {
  return text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&#?\w{1,8};|<w?br ?\/?>/gi, "")
    .replace(/[^\dA-Za-z]/g, "");
}

/** Whether the text starts with the header of a link, or of a later release's. Words do about once in a million. */
export function startsAsLink(text: string): boolean {
  const { version = 0, length = 0 } = headerOf(text) ?? {};
  return version >= 1 && version <= LINK_VERSION + 1 && length >= 24 && length <= 64;
}

export function refuseLongLink(text: string): void {
  if (text.length > LIMIT_CHARACTERS) throw new FormatError("It is longer than 64 kB, which no link is.");
}

/** Throws a FormatError unless `text` starts with a whole, unchanged code. */
export function readLink(text: string): Challenge {
  refuseLongLink(text);
  const { version, payload, rest } = readCode(lettersOf(text), LINK_VERSION);
  const reader = new ByteReader(payload);
  const versions = { rules: reader.count(), generator: reader.count() };
  refuseNewer(versions);
  within("the generator", versions.generator, 1, Number.POSITIVE_INFINITY);
  const symbols = reader
    .raw(SEED_SYMBOLS)
    .map((symbol) => within("the seed", symbol, 0, SEED_ALPHABET.length - 1));
  const flags = within("the options", reader.byte(), 0, 2 * FLAGS.ghost - 1);
  const spec = { ...versions, seed: seedFromSymbols(symbols), loadout: readLoadout(reader, flags) };
  const run = { version, spec, result: readResult(reader) };
  checkLimits(spec, run.result);
  try {
    return { ...run, ghost: flags & FLAGS.ghost ? readGhost(rest).ghost : null, ghostFault: null };
  } catch (error) {
    if (error instanceof FormatError) return { ...run, ghost: null, ghostFault: error.message };
    throw error;
  }
}
