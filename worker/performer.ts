import type { GameEvent } from "./contract/event.ts";
import type { Picture } from "./contract/picture.ts";
import type { Status } from "./contract/status.ts";
import { ticks } from "./contract/units.ts";
import type { Scene } from "./scene/scene.ts";

/** How long the scene plays on after a run has ended. Then it stands still, and costs nothing. */
export const AFTERMATH_TICKS = ticks(3);

/** Anything that the engine can put on the screen, a tick at a time. */
export interface Performer {
  picture(): Picture;
  status(): Status;
  /** Plays one tick into the scene and returns its events; null if it is waiting, so that nothing has changed. */
  step(scene: Scene): readonly GameEvent[] | null;
}
