import type { Ghost } from "../../core/protocol/ghost.ts";
import type { StoredSegment } from "../../core/protocol/recording.ts";
import { GENERATOR_VERSION } from "../../core/protocol/run.ts";
import { bank } from "../career/career.ts";
import type { RunRecord } from "../career/save.ts";
import { type Host, randomId } from "../host/host.ts";
import type { Database } from "../host/storage.ts";
import { BestGhosts, ghostEntryOf } from "./best-ghosts.ts";
import { type EndedRun, Journal } from "./journal.ts";
import { KeptReplays } from "./kept-replays.ts";
import { SaveStore } from "./save-store.ts";
import { SuspendedRunStore } from "./suspended-run-store.ts";

/** A blocked database may never respond, and the game must start anyway. */
const LONGEST_WAIT_MS = 2000;

type StorageHost = Pick<Host, "storage" | "clock" | "randomBytes" | "board">;

/** All of a game's stores, kept in sync with the other games that share its storage. */
export class Stores {
  readonly store: SaveStore;
  readonly suspendedRun: SuspendedRunStore;
  readonly ghosts: BestGhosts;
  readonly replays: KeptReplays;
  readonly #host: StorageHost;
  readonly #journal: Journal;
  readonly #unsubscribe: () => void;
  #askedToPersist = false;

  constructor(host: StorageHost) {
    const { storage, clock } = host;
    this.#host = host;
    this.#journal = new Journal(storage.journal);
    this.replays = new KeptReplays(storage.replays);
    const withRoom = (database: Database): Database => this.replays.givingWayTo(database);
    this.store = new SaveStore(withRoom(storage.saves), clock, (restored) => this.#onSaved(restored));
    const onRunWritten = (restored: boolean): void => {
      storage.notify("run");
      if (restored) this.#onCleared();
    };
    this.suspendedRun = new SuspendedRunStore(
      withRoom(storage.run),
      randomId(host),
      onRunWritten,
      this.#journal,
    );
    this.ghosts = new BestGhosts(withRoom(storage.ghosts), () => this.#onCleared());
    for (const each of [this.store, this.suspendedRun]) each.onSync(() => this.#dropBankedRun());
    this.#unsubscribe = storage.subscribe(
      (change) => void (change === "run" ? this.suspendedRun : this).sync(),
    );
  }

  /** Reads everything, and banks any run that ended just as a game closed. It waits only so long. */
  async open(): Promise<void> {
    for (const run of this.#journal.endedRuns()) void this.#bankEnded(run);
    await this.#syncInTime();
    this.store.stopWaiting();
    this.suspendedRun.stopWaiting();
    // If storage has been cleared, a game that still holds its contents must write them back before this one writes.
    if (!this.store.stored) this.#host.storage.notify("any");
  }

  /** Finishes the writes that are waiting, and reads everything again. */
  async sync(): Promise<void> {
    await Promise.all([this.store.sync(), this.suspendedRun.sync(), this.ghosts.sync(), this.replays.sync()]);
  }

  /** Adds a run to the save, the best ghosts, the kept replays and any daily board. Every way of ending a run leads here. */
  bank(record: RunRecord, ghost: Ghost, segments: readonly StoredSegment[]): void {
    if (this.store.save.banked.includes(record.id)) return;
    const run = { record, best: ghostEntryOf(record, ghost) };
    // A database that has refused will not take the run at the next start either.
    if (!this.store.failing || this.store.silent) this.#journal.addEndedRun(run);
    void this.#bankEnded(run);
    void this.replays
      .add(record, segments, () => this.#storedRuns())
      .then(() => this.#host.storage.notify("any"));
    // An older release's daily run had other floors, so it is not ranked with today's.
    if (record.origin.kind === "daily" && record.spec.generator === GENERATOR_VERSION)
      this.#host.board?.member?.post(record.origin.day, run.best.result, ghost);
  }

  async dispose(): Promise<void> {
    this.#unsubscribe();
    await this.#syncInTime();
  }

  #syncInTime(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#host.clock.after(LONGEST_WAIT_MS, resolve);
      void this.sync().then(cancel).then(resolve);
    });
  }

  async #bankEnded({ record, best }: EndedRun): Promise<void> {
    await Promise.all([this.ghosts.add(best), this.store.add((save) => bank(save, record))]);
    if (!this.store.failing) this.#journal.removeEndedRun(record.id);
  }

  /** The latest runs once the save is stored, and none if it cannot be. */
  async #storedRuns(): Promise<readonly RunRecord[]> {
    await this.store.sync();
    return (!this.store.failing && this.store.stored?.recent) || [];
  }

  /** The suspended copy goes only once the stored save has the run, so that no failure in between loses it. */
  #dropBankedRun(): void {
    const id = this.suspendedRun.record?.id;
    if (id !== undefined && this.store.stored?.banked.includes(id)) void this.suspendedRun.drop();
  }

  /** Whatever cleared one database has most likely cleared the others. */
  #onCleared(): void {
    this.store.reportCleared();
    void this.sync();
  }

  #onSaved(restored: boolean): void {
    const { storage } = this.#host;
    storage.notify("any");
    if (restored) this.#onCleared();
    // Firefox prompts the player for this, so wait until they have finished a run.
    if (this.#askedToPersist || this.store.save.career.runs === 0) return;
    this.#askedToPersist = true;
    storage.persist?.();
  }
}
