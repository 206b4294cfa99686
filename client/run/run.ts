import type { Grant, Prompt } from "../../core/protocol/prompt.ts";
import {
  addSegment,
  lastVisit,
  type Replay,
  replayOf,
  type StoredSegment,
} from "../../core/protocol/recording.ts";
import { type Result, resultOf } from "../../core/protocol/result.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";
import { recordsBeaten } from "../career/career.ts";
import { beats, type Plan } from "../career/plan.ts";
import { takingsOf } from "../career/record.ts";
import type { Ending, RunRecord, Save } from "../career/save.ts";
import type { Host } from "../host/host.ts";
import type { Stores } from "../storage/stores.ts";
import type { SuspendedRun } from "../storage/suspended-run-store.ts";
import type { Standing } from "../ui/hud/hud.ts";
import { ghostOf, Race } from "./race.ts";
import { type RunStory, storyOf } from "./story.ts";

const INITIAL_RESULT: Result = { ending: "unfinished", floor: 1, rooms: 0, level: 1, kills: 0, ticks: 0 };

export interface RunEnd {
  readonly record: RunRecord;
  readonly status: Status;
  /** The names of the records it beat. */
  readonly records: readonly string[];
  /** The save before it was banked. */
  readonly before: Save;
  readonly story: RunStory;
}

/** The client's side of one run: its status, its open prompt, its recording, and banking when it ends. */
export class Run implements SuspendedRun {
  readonly id: string;
  readonly plan: Plan;
  /** The whole recording, including any part from before a resume. Kept here to survive an engine restart. */
  readonly segments: StoredSegment[];
  /** Whether it continues a suspended run, and so must open paused. */
  readonly resumed: boolean;
  /** A message for the player if resuming had to restart the room. */
  notice: string | null = null;
  readonly #stores: Stores;
  readonly #host: Host;
  readonly #race: Race | null;
  #status: Status | null = null;
  #result: RunEnd | null = null;
  #recorded: Result | undefined;
  #answered: number | null = null;

  constructor({ id, plan, segments }: SuspendedRun, stores: Stores, host: Host) {
    const { rival } = plan;
    this.id = id;
    this.plan = plan;
    this.segments = [...segments];
    this.resumed = segments.length > 0;
    this.#stores = stores;
    this.#host = host;
    this.#race = rival?.ghost
      ? new Race(rival.ghost, rival.result.ending === "death", rival.hero ?? plan.spec.loadout.hero)
      : null;
    if (this.resumed) this.#setGhost();
  }

  get spec(): RunSpec {
    return this.plan.spec;
  }

  /** Null until the engine's first frame. */
  get status(): Status | null {
    return this.#status;
  }

  get result(): RunEnd | null {
    return this.#result;
  }

  /** The result so far, whether or not the run has ended. */
  get score(): Result {
    const score = this.#status ? resultOf(this.#status) : INITIAL_RESULT;
    return { ...score, ending: this.#result?.record.ending ?? score.ending };
  }

  /** How it would be recorded if it were given up now. */
  get record(): RunRecord {
    return this.#result?.record ?? this.#recordAs("gave-up");
  }

  /** Built without the engine, so it works after a crash. It ends at the last complete segment. */
  get replay(): Replay {
    const recorded = this.#recorded ?? this.score;
    const result = { ...recorded, ending: this.#result?.record.ending ?? recorded.ending };
    return replayOf(this.spec, result, this.segments);
  }

  get standing(): Standing | null {
    return this.#status && (this.#race?.standing(this.#status) ?? null);
  }

  /** The prompt that awaits an answer. A frame already on its way may still hold the one just answered. */
  get prompt(): Prompt | null {
    const prompt = this.#status?.prompt ?? null;
    return prompt?.number === this.#answered ? null : prompt;
  }

  report(status: Status, segments: readonly StoredSegment[], recorded: Result | undefined): void {
    this.#status = status;
    this.#recorded = recorded;
    for (const segment of segments) addSegment(this.segments, segment);
    if (segments.some(({ door }) => door)) this.#setGhost();
    if (segments.length > 0 && !this.#result)
      void this.#stores.suspendedRun.add(segments, this.#recordAs(status.outcome ?? "gave-up"));
    if (status.outcome) this.#end(status.outcome);
  }

  answer(grant: Grant): void {
    this.#answered = grant.prompt;
    void this.#host.engine.api.grant(grant).then((accepted) => {
      if (!accepted && this.#answered === grant.prompt) this.#answered = null;
    });
  }

  /** The segments that a restarted engine resumes from. A prompt whose answer was not recorded opens again. */
  rewind(): StoredSegment[] {
    this.#answered = null;
    return lastVisit(this.segments);
  }

  giveUp(): void {
    this.#end("gave-up");
  }

  #setGhost(): void {
    if (this.#race) void this.#host.engine.api.setGhost(this.#race.enter(this.segments));
  }

  #recordAs(ending: Ending): RunRecord {
    const { spec, origin, rival } = this.plan;
    const result = { ...this.score, ending };
    return {
      ...result,
      id: this.id,
      spec,
      origin,
      beatSender: rival?.who === "sender" && beats(result, rival),
      // A save cannot hold a time before 1970.
      endedAt: Math.max(this.#host.clock.date(), 0),
      ...(this.#status
        ? takingsOf(spec, this.#status, this.#stores.store.save.deeds)
        : { gold: 0, killedBy: null }),
    };
  }

  #end(ending: Ending): void {
    const status = this.#status;
    if (this.#result || !status) return;
    const record = this.#recordAs(ending);
    const before = this.#stores.store.save;
    const records = recordsBeaten(before, record);
    this.#result = { record, status, records, before, story: storyOf(this.segments, status) };
    this.#stores.bank(record, ghostOf(this.segments), this.segments);
  }
}
