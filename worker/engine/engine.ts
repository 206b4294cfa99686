import type { Kernel } from "../kernel/kernel.ts";
import { BareEngine } from "./bare-engine.ts";
import { Stage } from "./stage.ts";

/** The whole engine, with no clock, for tools and tests. */
export class Engine extends BareEngine {
  constructor(kernel: Kernel) {
    super(kernel);
    this.install(Stage);
  }
}
