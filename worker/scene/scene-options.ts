import type { Effects } from "../../core/protocol/engine-api.ts";
import type { RecapMarks } from "../../core/protocol/recap.ts";
import type { Status } from "../../core/protocol/status.ts";
import type { ControlsHelpLine, Rect } from "../../core/protocol/ui.ts";

/** How a scene is to be shown. */
export interface SceneOptions {
  /** The part of the screen that it fills. Its top and height are even. */
  readonly view: Rect;
  readonly effects: Effects;
  /** The controls to show in the first room. With none, as behind the title, the scene has no signs or praise. */
  readonly controlsHelp: readonly ControlsHelpLine[];
  /** Whether someone is playing it, who may need the first fights' lessons. */
  readonly teaches?: boolean;
  /** With it, the dash and the special show their readiness under the hero. */
  readonly status?: Status | null;
  /** In a death's recap, these take the place of all other words. */
  readonly recap?: RecapMarks;
}
