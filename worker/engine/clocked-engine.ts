import type { FrameSink } from "../../core/protocol/engine-api.ts";
import type { Controls } from "../../core/protocol/input.ts";
import type { View } from "../../core/protocol/ui.ts";
import { BareEngine } from "./bare-engine.ts";
import { Loop } from "./loop.ts";

/** The engine with its loop, which is what a connection talks to. */
export class ClockedEngine extends BareEngine {
  #loop: Loop | undefined;

  /** Starts the clock. */
  connect(sink: FrameSink, onFault?: (error: unknown) => void): void {
    // Views from the loop skip `send`, or an animation would draw frames as fast as the client replies.
    const driven = {
      tick: () => this.tick(),
      frame: () => this.frame(),
      show: (view: View) => super.show(view),
    };
    this.#loop ??= new Loop(driven, sink, onFault);
  }

  override show(view: View): void {
    super.show(view);
    this.#loop?.send();
  }

  override setControls(controls: Controls): boolean {
    const pressed = super.setControls(controls);
    if (pressed) this.#loop?.hurry();
    return pressed;
  }

  dispose(): void {
    this.#loop?.dispose();
  }
}
