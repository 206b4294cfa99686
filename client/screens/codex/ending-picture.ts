// The picture that both endings open on.
import { spriteSize } from "../../../core/art/sprites.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { centred, type Painter } from "../../ui/painter.ts";

export const DAWN = "ending.dawn";
/** Where the hero's feet are in the dawn, in its own pixels. */
export const FEET = { x: 31, y: 28 };

/** A picture's corner and scale, and the part of the screen that shows it. A small screen loses its sky and its sides. */
export interface PicturePlace {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly clip: Rect;
}

/** As large as it can be in `rows` rows, with its top at the top of the screen until it is moved by `lowered`. */
export function pictureIn(cols: number, rows: number): PicturePlace {
  const { width, height } = spriteSize(DAWN);
  const scale = Math.max(1, Math.floor(Math.min(cols / width, (2 * rows) / height)));
  const shown = {
    width: Math.min(width * scale, cols),
    height: Math.max(Math.min(height * scale, 2 * rows), 0),
  };
  return {
    x: centred(cols, width * scale),
    y: shown.height - height * scale,
    scale,
    clip: { x: centred(cols, shown.width), y: 0, ...shown },
  };
}

export function lowered(place: PicturePlace, rows: number): PicturePlace {
  return { ...place, y: place.y + 2 * rows, clip: { ...place.clip, y: place.clip.y + 2 * rows } };
}

export function drawDawn(
  ui: Painter,
  { x, y, scale, clip }: PicturePlace,
  hero: string,
  opacity = 256,
): void {
  const figure = `${HEROES.get(hero).sheet}.idle`;
  const { width, height } = spriteSize(figure);
  const style = { scale, opacity, clip };
  ui.sprite(DAWN, x, y, style);
  ui.sprite(figure, x + (FEET.x - (width >> 1)) * scale, y + (FEET.y - height) * scale, style);
}
