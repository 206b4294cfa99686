import { expose, transfer } from "comlink";
import type { FrameSink } from "../../core/protocol/engine-api.ts";
import type { Greeting, WorkerApi } from "../../core/protocol/worker.ts";
import { Kernel } from "../kernel/kernel.ts";
import { ClockedEngine } from "./clocked-engine.ts";
import { fetchKernel } from "./fetch-kernel.ts";

class WorkerEngine extends ClockedEngine implements WorkerApi {
  override connect(sink: FrameSink): void {
    super.connect((frame) => sink(transfer(frame, [frame.ansi.buffer])));
  }

  async loadGame(): Promise<void> {
    const { Stage } = await import("./stage.ts").catch(() => {
      // The bundler's own error names only the `window` that a worker lacks.
      throw new Error("The rest of the game could not be fetched.");
    });
    this.install(Stage);
  }

  ping(): void {}
}

async function start(): Promise<Greeting> {
  expose(new WorkerEngine(await Kernel.compile(await fetchKernel())));
  return { ready: true };
}

// The page is told of a worker's errors but not of its rejections, so turn each into an error.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});

start()
  .catch(
    (error: unknown): Greeting => ({
      ready: false,
      reason: error instanceof Error ? error.message : String(error),
    }),
  )
  .then((greeting) => postMessage(greeting));
