import type { Rect } from "../../../core/protocol/ui.ts";

/** About half of the view at 160×45. */
const SMALL_AREA_PX = 6000;

/** Whether a view is so small that all the letters of a fight would fill it. */
export function isSmallView({ width, height }: Rect): boolean {
  return width * height < SMALL_AREA_PX;
}
