import type { Grant, Prompt } from "../worker/contract/prompt.ts";
import type { RunSpec } from "../worker/contract/run.ts";
import type { Status } from "../worker/contract/status.ts";
import { bank, recordsBeaten } from "./progression/career.ts";
import type { Ending, RunRecord } from "./progression/save.ts";
import type { SaveStore } from "./storage/store.ts";

export interface RunResult {
  readonly record: RunRecord;
  readonly status: Status;
  /** The names of the records it beat. */
  readonly records: readonly string[];
}

/** The main thread's side of one run: its latest status, its open prompt, and banking when it ends. */
export class Run {
  readonly spec: RunSpec;
  readonly #id = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  readonly #store: SaveStore;
  readonly #grant: (grant: Grant) => Promise<boolean>;
  #status: Status | null = null;
  #result: RunResult | null = null;
  #answered: number | null = null;

  constructor(spec: RunSpec, store: SaveStore, grant: (grant: Grant) => Promise<boolean>) {
    this.spec = spec;
    this.#store = store;
    this.#grant = grant;
  }

  /** Null until the worker's first frame. */
  get status(): Status | null {
    return this.#status;
  }

  get result(): RunResult | null {
    return this.#result;
  }

  /** The prompt that awaits an answer. A frame already on its way may still hold the one just answered. */
  get prompt(): Prompt | null {
    const prompt = this.#status?.prompt ?? null;
    return prompt?.number === this.#answered ? null : prompt;
  }

  report(status: Status): void {
    this.#status = status;
    if (status.outcome) this.#end(status.outcome);
  }

  answer(grant: Grant): void {
    this.#answered = grant.prompt;
    void this.#grant(grant).then((accepted) => {
      if (!accepted && this.#answered === grant.prompt) this.#answered = null;
    });
  }

  giveUp(): void {
    this.#end("gave-up");
  }

  #end(ending: Ending): void {
    const status = this.#status;
    if (this.#result || !status) return;
    const record: RunRecord = {
      id: this.#id,
      spec: this.spec,
      endedAt: Date.now(),
      ending,
      floor: status.floor,
      level: status.level,
      ticks: status.tick,
      kills: status.tally.kills,
      gold: status.bankable,
      killedBy: status.tally.killedBy,
    };
    this.#result = { record, status, records: recordsBeaten(this.#store.save.career, record) };
    void this.#store.change((save) => bank(save, record));
  }
}
