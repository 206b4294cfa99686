import type { EngineApi, FrameSink } from "./engine-api.ts";

/** What the Web Worker exposes through Comlink. */
export interface WorkerApi extends EngineApi {
  /** Starts the clock. Pass the sink through `Comlink.proxy`. */
  connect(sink: FrameSink): void;
  /** Fetches all but the UI, and rejects if it cannot. No run or replay may be started until it has resolved. */
  loadGame(): Promise<void>;
  /** Does nothing. That it returns shows that the worker is alive. */
  ping(): void;
}

/** The worker's first message, sent before Comlink takes over. */
export type Greeting = { readonly ready: true } | { readonly ready: false; readonly reason: string };
