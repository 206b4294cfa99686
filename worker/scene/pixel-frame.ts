import type { Picture } from "../../core/protocol/picture.ts";
import type { VisualEffects } from "./effects/visual-effects.ts";
import type { GhostPose } from "./figures/ghost.ts";
import type { RoomVisit } from "./room-visit.ts";
import type { SceneOptions } from "./scene-options.ts";
import type { Darkness } from "./text/attacks/darkness.ts";
import type { TextPage } from "./text/attacks/page.ts";
import type { Lessons } from "./words/lessons.ts";
import type { TextLayout } from "./words/text-layout.ts";

/** All that one frame in pixels is drawn from. */
export interface PixelFrame extends TextPage {
  readonly options: SceneOptions;
  /** With the hero where he is drawn, which the camera may lift by a pixel. */
  readonly picture: Picture;
  /** With the hero where he really is. */
  readonly truePicture: Picture;
  readonly ghost: GhostPose | null;
  readonly layout: TextLayout;
  readonly darkness: Darkness;
  readonly vfx: VisualEffects;
  readonly visit: RoomVisit;
  readonly lessons: Lessons;
}
