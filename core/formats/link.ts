// The code after `#run=`: a run's spec and result and, optionally, a second code with its ghost.
import type { Ghost } from "../protocol/ghost.ts";
import type { Result } from "../protocol/result.ts";
import { FIRST_HERO, type Holding, type Loadout, type RunSpec } from "../protocol/run.ts";
import { SEED_ALPHABET, SEED_SYMBOLS, seedFromSymbols } from "../protocol/seed.ts";
import { ByteReader, ByteWriter } from "./codec/bytes.ts";
import { headerOf, readCode, writeCode } from "./codec/code.ts";
import { FormatError, impossible, within } from "./codec/format-error.ts";
import { readGhost } from "./ghost.ts";
import { checkLimits, refuseNewer } from "./limits.ts";
import {
  LINK_HEROES,
  LINK_KEEPSAKES,
  LINK_PACTS,
  LINK_UNLOCKS,
  LINK_UPGRADES,
  LINK_WEAPONS,
} from "./link-ids.ts";
import { ENDINGS, MOST_TICKS } from "./schemas.ts";

export const LINK_VERSION = 2;
const LIMIT_CHARACTERS = 64_000;
const UPGRADE_IDS = LINK_UPGRADES.map(({ id }) => id);
const PACT_IDS = LINK_PACTS.map(([id]) => id);
const PACT_BITS = 2;
/** The most that fits in 120 characters of code. */
const MOST_PAYLOAD_BYTES = 73;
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

/** A block with a number of `bits` bits, 1 or 2, for each id of a list. An id that is not given has 0. */
function packed(ids: readonly string[], bits: number, values: readonly Holding[]): Uint8Array {
  const bytes = new Uint8Array(Math.ceil((ids.length * bits) / 8));
  for (const { id, level } of values) {
    const at = positionOf(id, ids) * bits;
    bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (level << (at & 7));
  }
  return bytes;
}

function packedSet(ids: readonly string[], held: readonly string[]): Uint8Array {
  const values = held.map((id) => ({ id, level: 1 }));
  return packed(ids, 1, values);
}

/** The numbers of such a block that are not 0, in the list's order. A block from an earlier release may be shorter. */
function readPacked(reader: ByteReader, name: string, ids: readonly string[], bits: number): Holding[] {
  const bytes = reader.raw(within(name, reader.count(), 0, Math.ceil((ids.length * bits) / 8)));
  return Array.from({ length: (8 * bytes.length) / bits }, (_, nth) => {
    const level = ((bytes[(nth * bits) >> 3] ?? 0) >> ((nth * bits) & 7)) & ((1 << bits) - 1);
    const id = ids[nth];
    if (level > 0 && !id) throw impossible(name);
    return id && level > 0 ? [{ id, level }] : [];
  }).flat();
}

function readSet(reader: ByteReader, name: string, ids: readonly string[]): string[] {
  return readPacked(reader, name, ids, 1).map(({ id }) => id);
}

/** `ghost` is a code from `writeGhost`. */
export function writeLink(
  { rules, generator, seed, loadout }: RunSpec,
  result: Result,
  ghost?: string,
): string {
  const out = new ByteWriter().count(rules).count(generator);
  for (const symbol of seed.replace("-", "")) out.byte(SEED_ALPHABET.indexOf(symbol));
  out
    .byte(
      (loadout.legendaryStart ? FLAGS.legendaryStart : 0) |
        (loadout.assist ? FLAGS.assist : 0) |
        (ghost ? FLAGS.ghost : 0),
    )
    .count(positionOf(loadout.weapon, LINK_WEAPONS))
    .block(packedSet(UPGRADE_IDS, loadout.upgrades))
    .count(1 + LINK_UPGRADES.findIndex(({ boon }) => boon && loadout.boons.includes(boon)))
    .count(loadout.tier)
    .count(positionOf(loadout.hero, LINK_HEROES))
    .block(packed(PACT_IDS, PACT_BITS, loadout.pacts))
    .block(packedSet(LINK_KEEPSAKES, loadout.keepsakes))
    .block(packedSet(LINK_UNLOCKS, loadout.unlocks))
    .count(ENDINGS.indexOf(result.ending));
  const { floor, rooms, level, kills, ticks } = result;
  for (const value of [floor, rooms, level, kills, Math.min(ticks, MOST_TICKS)]) out.count(value);
  return writeCode(LINK_VERSION, out.finish()) + (ghost ? `.${ghost}` : "");
}

/** What version 2 added. */
function readChoices(reader: ByteReader): Pick<Loadout, "hero" | "pacts" | "keepsakes" | "unlocks"> {
  const hero = LINK_HEROES[reader.count()];
  if (!hero) throw impossible("the hero");
  return {
    hero,
    pacts: readPacked(reader, "the pacts", PACT_IDS, PACT_BITS),
    keepsakes: readSet(reader, "the keepsakes", LINK_KEEPSAKES),
    unlocks: readSet(reader, "the unlocks", LINK_UNLOCKS).sort(),
  };
}

function readLoadout(reader: ByteReader, version: number, flags: number): Loadout {
  const weapon = LINK_WEAPONS[reader.count()];
  const upgrades = readSet(reader, "the upgrades", UPGRADE_IDS);
  const isLocked = LINK_UPGRADES.some((row) => row.weapon === weapon && !upgrades.includes(row.id));
  if (!weapon || isLocked) throw impossible("the weapon");
  const equipped = reader.count() - 1;
  const { id = "", boon } = LINK_UPGRADES[equipped] ?? {};
  if (equipped >= 0 && !(boon && upgrades.includes(id))) throw impossible("the starting boon");
  return {
    weapon,
    upgrades,
    boons: boon ? [boon] : [],
    legendaryStart: (flags & FLAGS.legendaryStart) !== 0,
    assist: (flags & FLAGS.assist) !== 0,
    tier: reader.count(),
    ...(version >= 2 ? readChoices(reader) : { hero: FIRST_HERO, pacts: [], keepsakes: [], unlocks: [] }),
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

/** Whether the text starts with the header of a link, or of a later release's. Words do a few times in a million. */
export function startsAsLink(text: string): boolean {
  const { version = 0, length = 0 } = headerOf(text) ?? {};
  return version >= 1 && version <= LINK_VERSION + 1 && length >= 24 && length <= MOST_PAYLOAD_BYTES;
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
  const spec = { ...versions, seed: seedFromSymbols(symbols), loadout: readLoadout(reader, version, flags) };
  const run = { version, spec, result: readResult(reader) };
  checkLimits(spec, run.result);
  try {
    return { ...run, ghost: flags & FLAGS.ghost ? readGhost(rest).ghost : null, ghostFault: null };
  } catch (error) {
    if (error instanceof FormatError) return { ...run, ghost: null, ghostFault: error.message };
    throw error;
  }
}
