// What has been played but is not yet in a database. A transaction may take seconds on a busy machine, and is lost
// if the game closes meanwhile. The journal is written at once, and emptied as the databases catch up.
import * as v from "valibot";
import { COUNT } from "../../core/formats/schemas.ts";
import type { JournalStorage } from "../host/storage.ts";
import { GHOST_ENTRY } from "./best-ghosts.ts";
import { RUN_RECORD, SAVE_VERSION } from "./save-format.ts";
import { type StoredHead, SUSPENSION_VERSION } from "./suspended-run-format.ts";

const RUN_PREFIX = `run-${SUSPENSION_VERSION} `;
const ENDED_PREFIX = `ended-${SAVE_VERSION} `;
/** An earlier release's ended runs are banked too. A later one's are left for it. */
const ENDED_PREFIXES = Array.from({ length: SAVE_VERSION }, (_, nth) => `ended-${nth + 1} `);
const MOST_ENDED_RUNS = 20;

/** A write to the suspended run: its plan or a batch, and the head that goes with it. */
const RUN_WRITE = v.object({
  key: v.union([v.literal("plan"), COUNT]),
  value: v.unknown(),
  head: v.unknown(),
});
export type RunWrite = v.InferOutput<typeof RUN_WRITE>;

const ENDED_RUN = v.object({ record: RUN_RECORD, best: GHOST_ENTRY });
export type EndedRun = v.InferOutput<typeof ENDED_RUN>;

const PACKED_BYTES = v.strictObject({ bytes: v.string() });

type OwnedRun = Pick<StoredHead, "owner" | "record">;

function runPrefixOf({ owner, record }: OwnedRun): string {
  return `${RUN_PREFIX}${owner} ${record.id} `;
}

function packBytes(_: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  return { bytes: Array.from(value, (byte) => String.fromCharCode(byte)).join("") };
}

function unpackBytes(_: string, value: unknown): unknown {
  return v.is(PACKED_BYTES, value) ? Uint8Array.from(value.bytes, (byte) => byte.charCodeAt(0)) : value;
}

/** It never throws, and does nothing in a host that has no journal. */
export class Journal {
  readonly #storage: JournalStorage | undefined;

  constructor(storage?: JournalStorage) {
    this.#storage = storage;
  }

  addRunWrite(key: RunWrite["key"], value: unknown, head: StoredHead): void {
    this.#put(runPrefixOf(head) + key, { key, value, head });
  }

  /** The journalled writes of every game but this one. */
  runWrites(except: string): RunWrite[] {
    const keys = this.#keys(RUN_PREFIX).filter((key) => !key.startsWith(`${RUN_PREFIX}${except} `));
    return this.#read(keys, RUN_WRITE);
  }

  /** Removes the run's plan, and its batches before `batches`. */
  removeRunWrites(run: OwnedRun, batches = Number.POSITIVE_INFINITY): void {
    const prefix = runPrefixOf(run);
    for (const key of this.#keys(prefix))
      if (!(Number(key.slice(prefix.length)) >= batches)) this.#storage?.remove(key);
  }

  clearRunWrites(): void {
    for (const key of this.#keys(RUN_PREFIX)) this.#storage?.remove(key);
  }

  addEndedRun(run: EndedRun): void {
    if (this.#keys(ENDED_PREFIX).length < MOST_ENDED_RUNS) this.#put(ENDED_PREFIX + run.record.id, run);
  }

  endedRuns(): EndedRun[] {
    return this.#read(
      ENDED_PREFIXES.flatMap((prefix) => this.#keys(prefix)),
      ENDED_RUN,
    );
  }

  removeEndedRun(id: string): void {
    for (const prefix of ENDED_PREFIXES) this.#storage?.remove(prefix + id);
  }

  #keys(prefix: string): string[] {
    return this.#storage?.keys().filter((key) => key.startsWith(prefix)) ?? [];
  }

  #put(key: string, value: unknown): void {
    this.#storage?.put(key, JSON.stringify(value, packBytes));
  }

  #read<Value>(keys: readonly string[], schema: v.GenericSchema<unknown, Value>): Value[] {
    return keys.flatMap((key) => {
      try {
        return [v.parse(schema, JSON.parse(this.#storage?.get(key) ?? "", unpackBytes))];
      } catch {
        this.#storage?.remove(key);
        return [];
      }
    });
  }
}
