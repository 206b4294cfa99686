import * as v from "valibot";
import { readGhost, writeGhost } from "../../core/formats/ghost.ts";
import { COUNT, ID, RESULT } from "../../core/formats/schemas.ts";
import type { Ghost } from "../../core/protocol/ghost.ts";
import { compareResults } from "../../core/protocol/result.ts";
import { FIRST_HERO, GENERATOR_VERSION, type RunSpec } from "../../core/protocol/run.ts";
import type { Rival } from "../career/plan.ts";
import type { RunRecord } from "../career/save.ts";
import type { Database } from "../host/storage.ts";
import { coalesced } from "./coalesce.ts";

const KEY = "ghosts-1";
const KEPT_SEEDS = 40;
const KEPT_CHARACTERS = 20_000;

export const GHOST_ENTRY = v.object({
  id: v.string(),
  dungeon: v.string(),
  /** Omitted for rules 1, since the first release stored no such field. */
  rules: v.optional(COUNT),
  /** Omitted for the first hero. */
  hero: v.optional(ID),
  result: RESULT,
  code: v.string(),
});
type GhostEntry = v.InferOutput<typeof GHOST_ENTRY>;

function dungeonOf({ generator, seed }: Pick<RunSpec, "generator" | "seed">): string {
  return `${generator} ${seed}`;
}

function rulesOf(entry: GhostEntry): number {
  return entry.rules ?? 1;
}

function entriesIn(stored: unknown): GhostEntry[] {
  return Array.isArray(stored) ? stored.filter((entry) => v.is(GHOST_ENTRY, entry)) : [];
}

/** Results from different rules cannot be compared, so each version keeps its own best. */
function withEntry(entries: readonly GhostEntry[], entry: GhostEntry): GhostEntry[] {
  const before = entries.find((each) => each.dungeon === entry.dungeon && rulesOf(each) === rulesOf(entry));
  const best = before && compareResults(before.result, entry.result) >= 0 ? before : entry;
  return [best, ...entries.filter((each) => each !== before)].slice(0, KEPT_SEEDS);
}

function ghostIn(entry: GhostEntry | undefined): Ghost | null {
  try {
    const ghost = entry && readGhost(entry.code).ghost;
    // A run that was too damaged to continue may have left its result alone.
    return ghost?.visits.length ? ghost : null;
  } catch {
    return null;
  }
}

export function ghostEntryOf(record: RunRecord, ghost: Ghost): GhostEntry {
  const { id, spec, ending, floor, rooms, level, kills, ticks } = record;
  return {
    id,
    dungeon: dungeonOf(spec),
    ...(spec.rules > 1 && { rules: spec.rules }),
    ...(spec.loadout.hero !== FIRST_HERO && { hero: spec.loadout.hero }),
    result: { ending, floor, rooms, level, kills, ticks },
    code: writeGhost(ghost, KEPT_CHARACTERS),
  };
}

/** The player's best run on each of the seeds played last. If storage fails, they are kept in memory. */
export class BestGhosts {
  /** Writes the entries that are waiting, and reads what other games have written. It never rejects. */
  readonly sync = coalesced(() => this.#writeAndRead());
  readonly #database: Database;
  readonly #onRestore: () => void;
  readonly #pending: GhostEntry[] = [];
  /** What the database last held. */
  #stored: GhostEntry[] = [];
  #entries: GhostEntry[] = [];

  /** `onRestore` is called once the entries have been written back to a database that was cleared. */
  constructor(database: Database, onRestore = (): void => {}) {
    this.#database = database;
    this.#onRestore = onRestore;
  }

  /** The best on these floors under the spec's rules or else, unranked, under other rules. */
  rivalOn(spec: RunSpec): Rival | null {
    const entries = this.#entries.filter(({ dungeon }) => dungeon === dungeonOf(spec));
    const ranked = entries.find((entry) => rulesOf(entry) === spec.rules);
    const entry = ranked ?? entries[0];
    if (!entry) return null;
    const { result, hero = FIRST_HERO } = entry;
    return { who: "best", result, ghost: ghostIn(entry), hero, ...(!ranked && { unranked: true }) };
  }

  /** The newest generator that has a best on this seed; null if none has. */
  generatorOfBest(seed: string): number | null {
    for (let generator = GENERATOR_VERSION; generator > 0; generator--)
      if (this.#entries.some(({ dungeon }) => dungeon === dungeonOf({ generator, seed }))) return generator;
    return null;
  }

  /** Null unless that run is the best on its seed. */
  ghostOfRun(id: string): Ghost | null {
    return ghostIn(this.#entries.find((entry) => entry.id === id));
  }

  add(entry: GhostEntry): Promise<void> {
    this.#pending.push(entry);
    this.#entries = withEntry(this.#entries, entry);
    return this.sync();
  }

  async #writeAndRead(): Promise<void> {
    const added = [...this.#pending];
    const result = await this.#database
      .transact("readwrite", async (transaction) => {
        const stored = await transaction.get(KEY);
        const cleared = stored === undefined && this.#stored.length > 0;
        const entries = added.reduce(withEntry, cleared ? this.#stored : entriesIn(stored));
        if (cleared || added.length > 0) transaction.put(KEY, entries);
        return { entries, cleared };
      })
      .catch(() => null);
    if (!result) return;
    this.#pending.splice(0, added.length);
    this.#stored = result.entries;
    this.#entries = this.#pending.reduce(withEntry, result.entries);
    if (result.cleared) this.#onRestore();
  }
}
