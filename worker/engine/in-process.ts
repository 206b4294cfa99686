import { type EngineConnection, type RecoveryHooks, remoteEngine } from "../../core/protocol/engine-api.ts";
import { Kernel } from "../kernel/kernel.ts";
import { ClockedEngine } from "./clocked-engine.ts";
import { Stage } from "./stage.ts";

/** Compiles the kernel once. Each call of the result starts an engine of its own in the caller's thread. */
export async function inProcessEngines(wasm: BufferSource): Promise<() => EngineConnection> {
  const kernel = await Kernel.compile(wasm);
  return () => {
    const engine = new ClockedEngine(kernel);
    engine.install(Stage);
    return connectionTo(engine);
  };
}

/** A fault stops this engine and is reported to its game, so that other games in the process play on. */
function connectionTo(engine: ClockedEngine): EngineConnection {
  let hooks: RecoveryHooks | undefined;
  const fail = (error: unknown): void => {
    engine.dispose();
    hooks?.onGiveUp(String(error));
  };
  return {
    api: remoteEngine((name, args) => {
      // Deferred like a call to a worker, so that no frame arrives in the middle of the caller's code.
      const answer = Promise.resolve().then(() => Reflect.apply(engine[name], engine, args));
      return name === "startRun" ? answer : answer.catch(fail);
    }),
    connect(sink, recovery) {
      hooks = recovery;
      engine.connect(sink, fail);
    },
    dispose: () => engine.dispose(),
  };
}
