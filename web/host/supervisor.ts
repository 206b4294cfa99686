import { proxy, type Remote } from "comlink";
import {
  type EngineApi,
  type EngineConnection,
  type FrameSink,
  type RecoveryHooks,
  remoteEngine,
} from "../../core/protocol/engine-api.ts";
import type { WorkerApi } from "../../core/protocol/worker.ts";
import { watch } from "./watchdog.ts";
import type { Thread } from "./worker-thread.ts";

/** Seconds of silence that count as a hang. Each recent restart doubles it, in case the machine is only slow. */
const HANG_SECONDS = 4;
const MOST_RESTARTS = 3;
/** The restart count resets once a worker has run this long. */
const STABLE_AFTER_MS = 60_000;

type Method = keyof WorkerApi;
/** The last call of each of these is repeated to a new worker. */
const SETUP_CALLS: readonly Method[] = ["connect", "resize", "setEffects", "setControlsHelp"];
/** Calls that replace the current run or replay. */
const RUN_SWITCH_CALLS: readonly Method[] = ["startRun", "startReplay", "stopRun"];
/** These are also repeated to a new worker, until the run or replay that they concern is replaced. */
const RUN_CALLS: readonly Method[] = [...RUN_SWITCH_CALLS, "setGhost", "setReplaySpeed"];

/** The connection to the game's worker. It replaces a worker that fails with another in the same state. */
export class Supervisor implements EngineConnection {
  /** Calls go to whichever worker is current, and wait in order for one that is starting. */
  readonly api = remoteEngine((name, args) => this.#call(name, args));
  readonly game = { loaded: false, load: () => this.#loadGame() };
  readonly #start: (onError: (cause: string) => void) => Thread;
  /** The calls to repeat to a new worker, in their original order. */
  readonly #history = new Map<Method, unknown[]>();
  readonly #onReplaced: (() => void)[] = [];
  #thread: Thread;
  #hooks: RecoveryHooks | null = null;
  #stopWatching = (): void => {};
  #disposed = false;
  #restarts = 0;
  #restartedAt = 0;
  /** How far the run or the replay had got in the last frame. */
  #tick = 0;

  constructor(start: (onError: (cause: string) => void) => Thread) {
    this.#start = start;
    this.#thread = this.#spawn();
  }

  /** Rejects with the cause if the first worker cannot start. */
  async ready(): Promise<void> {
    await this.#thread.api;
  }

  connect(sink: FrameSink, hooks: RecoveryHooks): void {
    this.#hooks = hooks;
    void this.#call("connect", [sink]);
    this.#watch();
  }

  dispose(): void {
    this.#disposed = true;
    this.#stopWatching();
    this.#thread.end();
  }

  #isCurrent(thread: Thread): boolean {
    return thread === this.#thread && !this.#disposed;
  }

  #spawn(): Thread {
    const { api, end } = this.#start((cause) => this.#replace(thread, cause));
    // A worker that takes over from one that had the game gets no call until it has the game too.
    const ready = this.game.loaded ? api.then((worker) => worker.loadGame()).then(() => api) : api;
    const thread = { api: ready, end };
    return thread;
  }

  async #loadGame(): Promise<void> {
    const thread = this.#thread;
    // A worker that has been ended never answers.
    const replaced = new Promise<void>((resolve) => this.#onReplaced.push(resolve));
    await Promise.race([thread.api.then((api) => api.loadGame()), replaced]);
    if (thread === this.#thread) this.game.loaded = true;
    else await this.#loadGame();
  }

  #watch(): void {
    const thread = this.#thread;
    this.#stopWatching();
    this.#stopWatching = watch(
      () => this.#send("ping", []),
      HANG_SECONDS * 2 ** this.#restarts,
      () => this.#replace(thread, "The worker stopped answering."),
    );
  }

  #call(name: Method, args: unknown[]): Promise<unknown> {
    if (RUN_SWITCH_CALLS.includes(name)) {
      for (const outdated of RUN_CALLS) this.#history.delete(outdated);
      this.#tick = 0;
    }
    if (SETUP_CALLS.includes(name) || RUN_CALLS.includes(name)) this.#history.set(name, args);
    if (name !== "startRun") return this.#send(name, args);
    // A rejection means damaged segments and not a broken worker, so it goes to the caller.
    return this.#thread.api.then((api) => invoke(api, name, args), never);
  }

  /** If the call fails, the worker is replaced and this resolves to undefined. */
  #send(name: Method, args: unknown[]): Promise<unknown> {
    const thread = this.#thread;
    const sent = name === "connect" ? [this.#sinkFor(thread, args[0] as FrameSink)] : args;
    return thread.api
      .then((api) => invoke(api, name, sent))
      .catch((error: unknown) => this.#replace(thread, String(error)));
  }

  #sinkFor(thread: Thread, sink: FrameSink): FrameSink {
    return proxy((frame) => {
      // A frame may still be on its way from a worker that has been ended.
      if (!this.#isCurrent(thread)) return never();
      this.#tick = frame.status?.tick ?? 0;
      return sink(frame);
    });
  }

  /** A run goes on from its last segment, and a replay from the door of the room that was showing. */
  #resumeArgs(name: Method, args: unknown[]): unknown[] {
    if (name === "startRun") {
      const [run, spec, visit] = args as Parameters<EngineApi["startRun"]>;
      return [run, spec, this.#hooks?.rewind() ?? visit];
    }
    if (name !== "startReplay") return args;
    const [run, segments] = args as Parameters<EngineApi["startReplay"]>;
    const door = segments.findLastIndex(({ room, tick }) => room && tick <= this.#tick);
    return [run, segments.slice(Math.max(door, 0))];
  }

  #replace(thread: Thread, cause: string): void {
    if (!this.#isCurrent(thread)) return;
    if (performance.now() - this.#restartedAt > STABLE_AFTER_MS) this.#restarts = 0;
    this.#restartedAt = performance.now();
    if (++this.#restarts > MOST_RESTARTS) {
      this.dispose();
      this.#hooks?.onGiveUp(cause);
      return;
    }
    thread.end();
    this.#thread = this.#spawn();
    for (const [name, args] of this.#history) void this.#send(name, this.#resumeArgs(name, args));
    for (const tell of this.#onReplaced.splice(0)) tell();
    this.#watch();
    this.#hooks?.onRestart(cause);
  }
}

function invoke(api: Remote<WorkerApi>, name: Method, args: unknown[]): Promise<unknown> {
  return Reflect.apply(api[name], undefined, args);
}

function never(): Promise<never> {
  return new Promise(() => {});
}
