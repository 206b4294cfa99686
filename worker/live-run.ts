import type { GameEvent } from "./contract/event.ts";
import type { Picture } from "./contract/picture.ts";
import type { Grant } from "./contract/prompt.ts";
import type { Status } from "./contract/status.ts";
import { ticks } from "./contract/units.ts";
import { Latch } from "./latch.ts";
import type { Performer } from "./performer.ts";
import type { Scene } from "./scene/scene.ts";
import type { Simulation } from "./sim/simulation.ts";

/** How long the scene plays on after the run has ended. Then it stands still, and costs nothing. */
const AFTERMATH_TICKS = ticks(3);

/** A run that a person is playing. */
export class LiveRun implements Performer {
  readonly latch = new Latch();
  readonly #simulation: Simulation;
  #paused = true;
  #aftermath = AFTERMATH_TICKS;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.latch.release();
  }

  grant(grant: Grant): boolean {
    this.latch.dropPresses();
    return this.#simulation.grant(grant);
  }

  picture(): Picture {
    return this.#simulation.picture();
  }

  status(): Status {
    return this.#simulation.status();
  }

  step(scene: Scene): readonly GameEvent[] | null {
    const simulation = this.#simulation;
    if (simulation.outcome && this.#aftermath > 0) {
      this.#aftermath--;
      scene.linger();
      return [];
    }
    if (this.#paused || simulation.halted) return null;
    simulation.step(this.latch.take((pointer) => scene.fromHero(pointer)));
    const events = simulation.takeEvents();
    scene.observe(simulation.picture(), events);
    return events;
  }
}
