import { proxy, type Remote, wrap } from "comlink";
import type { Frame, GameApi, Greeting } from "../worker/contract/api.ts";
import type { View } from "../worker/contract/ui.ts";
import { Overlay } from "./bench/overlay.ts";
import type { Game } from "./game.ts";
import type { Display } from "./terminal/display.ts";

const DOM_NOTICE = "WebGL2 is not available, so the game uses a slower, plainer renderer.";

/** Rejects with the cause if the worker cannot start. `onCrash` hears of an error after that. */
export function startWorker(onCrash: (cause: string) => void): Promise<Remote<GameApi>> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("../worker/entry.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => reject(new Error(event.message || "The game's worker could not be loaded."));
    worker.onmessage = ({ data }: MessageEvent<Greeting>) => {
      worker.onmessage = null;
      if (!data.ready) return reject(new Error(data.reason));
      worker.onerror = (event) => onCrash(event.message);
      resolve(wrap<GameApi>(worker));
    };
  });
}

/** Streams the worker's frames into the terminal, and answers each with the next view. */
export function connect(
  api: Remote<GameApi>,
  display: Display,
  game: Game,
  onCrash: (cause: string) => void,
): void {
  let epoch = 0;
  const overlay = new Overlay(display, () => game.refresh());
  game.overlay = overlay;
  const resize = (): void => {
    const { grid, renderer } = display;
    game.grid = grid;
    game.rendererNotice = renderer === "dom" ? DOM_NOTICE : null;
    void api.resize({ ...grid, epoch: ++epoch, colours: renderer === "fast" ? "true" : "palette" });
    game.refresh();
  };
  const sink = async (frame: Frame): Promise<View> => {
    try {
      overlay.received(frame);
      game.take(frame);
      if (frame.epoch === epoch && frame.ansi.length > 0) await display.write(frame.ansi);
      return game.view();
    } catch (error) {
      onCrash(String(error));
      throw error;
    }
  };
  game.briefWorker();
  display.onChange(resize);
  resize();
  void api.connect(proxy(sink));
}
