import type { Frame } from "../../core/protocol/engine-api.ts";
import type { RecapMarks } from "../../core/protocol/recap.ts";
import { lastVisit, type Replay } from "../../core/protocol/recording.ts";
import { RULES_VERSION } from "../../core/protocol/run.ts";
import { takeKeepsakes } from "../career/career.ts";
import { type Plan, underTodaysRules, withKeepsakesOf } from "../career/plan.ts";
import type { RunRecord } from "../career/save.ts";
import { type Host, randomId } from "../host/host.ts";
import type { Stores } from "../storage/stores.ts";
import type { SuspendedRun, UnbankedRun } from "../storage/suspended-run-store.ts";
import { ghostOf } from "./race.ts";
import { ReplayControls } from "./replay-controls.ts";
import type { Run } from "./run.ts";

const UPDATED = "The game has been updated, so this room starts again at its door.";
const NOT_REPRODUCED = "This room could not be restored, so it starts again at its door.";

/** Starts and stops runs and replays on the engine, and tracks the suspended run. */
export class RunController {
  readonly #host: Host;
  readonly #stores: Stores;
  readonly #onFault: (cause: string) => void;
  /** Counts runs and replays, so that a late frame of the last one is ignored. */
  #runNumber = 0;
  #playing: Run | ReplayControls | null = null;
  /** This game's latest run, kept in memory so that it can be continued even when storage fails. */
  #latest: Run | null = null;

  constructor(host: Host, stores: Stores, onFault: (cause: string) => void) {
    this.#onFault = onFault;
    this.#host = host;
    this.#stores = stores;
    stores.suspendedRun.onDisplaced((run) => this.#bank(run));
  }

  get run(): Run | null {
    return this.#playing instanceof ReplayControls ? null : this.#playing;
  }

  /** The run that has neither ended nor been banked, as it would be recorded if it were given up. */
  get suspended(): RunRecord | null {
    const { store, suspendedRun } = this.#stores;
    // Until its first frame, a continued run knows less about itself than storage does.
    const record = this.#ownRun?.status ? this.#ownRun.record : suspendedRun.record;
    return record && !store.save.banked.includes(record.id) ? record : null;
  }

  /** Whether another game that shares the storage has continued or banked the run being shown. */
  get overtaken(): boolean {
    return this.run !== null && !this.run.result && this.run !== this.#ownRun;
  }

  receive({ run, status, segments, recorded }: Frame): void {
    if (status && run === this.#runNumber && !this.overtaken)
      this.#playing?.report(status, segments, recorded);
  }

  /** Starts a run, and banks any that was suspended. The class is passed in, since its code loads after the title. */
  start(requested: Plan, RunClass: typeof Run): Run {
    const stores = this.#stores;
    // First, since the suspended run may be the best on this seed.
    this.abandon();
    const rival = requested.rival ?? stores.ghosts.rivalOn(requested.spec);
    const plan = withKeepsakesOf(stores.store.save, { ...requested, rival });
    const id = randomId(this.#host);
    const { run, started } = this.play({ id, plan, segments: [] }, RunClass);
    // Nothing stored is involved, so this can only be a fault in the engine.
    started.catch((error: unknown) => this.#onFault(String(error)));
    const { record } = run;
    void stores.suspendedRun.begin(plan, record);
    if (plan.spec.loadout.keepsakes.length > 0) void stores.store.add((save) => takeKeepsakes(save, record));
    return run;
  }

  /** Takes ownership of the suspended run. Null if it is gone or damaged. */
  async claim(): Promise<SuspendedRun | null> {
    const { suspendedRun } = this.#stores;
    // A game's own run must not wait for storage, which may never answer.
    if (!this.#ownRun) await suspendedRun.sync();
    return this.#ownRun ?? (this.suspended && suspendedRun.claim());
  }

  /** Plays a run from the end of its segments, under today's rules. `started` rejects if they are damaged. */
  play(
    suspended: SuspendedRun,
    RunClass: typeof Run,
  ): { readonly run: Run; readonly started: Promise<void> } {
    const plan = underTodaysRules(suspended.plan);
    const visit = lastVisit(suspended.segments);
    const from = this.#host.engine.api.startRun(++this.#runNumber, plan.spec, visit);
    const run = new RunClass(
      { id: suspended.id, plan, segments: suspended.segments },
      this.#stores,
      this.#host,
    );
    this.#playing = run;
    this.#latest = run;
    const started = from.then((place) => {
      if (run.resumed && place === "door")
        run.notice = visit[0]?.door?.rules === RULES_VERSION ? NOT_REPRODUCED : UPDATED;
    });
    return { run, started };
  }

  /** Banks the suspended run without playing it. */
  abandon(): void {
    const record = this.suspended;
    if (record)
      this.#bank({ record, segments: this.#ownRun?.segments ?? this.#stores.suspendedRun.segments() });
  }

  watch(replay: Replay, recap?: RecapMarks): ReplayControls {
    const controls = new ReplayControls(replay, {
      start: (segments) => void this.#host.engine.api.startReplay(++this.#runNumber, segments, recap),
      setSpeed: (speed) => void this.#host.engine.api.setReplaySpeed(speed),
    });
    this.#playing = controls;
    return controls;
  }

  stop(): void {
    if (this.#playing) void this.#host.engine.api.stopRun();
    this.#playing = null;
  }

  #bank({ record, segments }: UnbankedRun): void {
    this.#stores.bank(record, ghostOf(segments), segments);
  }

  get #ownRun(): Run | null {
    const run = this.#latest;
    const { store, suspendedRun } = this.#stores;
    return run && !run.result && suspendedRun.lost !== run.id && !store.save.banked.includes(run.id)
      ? run
      : null;
  }
}
