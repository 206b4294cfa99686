import { GLOWING } from "../../../core/art/sheet.ts";
import { spriteFrames } from "../../../core/art/sprites.ts";
import type { Point } from "../../../core/math/angle.ts";
import { type Canvas, FEET_PX, OPAQUE } from "../canvas.ts";

/** One pixel of a standing sprite: so far to the right of its middle, and so far above its feet. */
export interface SpritePixel {
  readonly across: number;
  readonly up: number;
  readonly colour: number;
}

/** Effects ask for the same few on every frame. By sprite, mirroring and frame. */
const pixelLists = new Map<string, readonly SpritePixel[]>();
const rims = new WeakMap<readonly SpritePixel[], readonly SpritePixel[]>();

/** One frame of a sprite, for effects that take it apart. */
export function pixelsOf(id: string, flip: boolean, frame = 0): readonly SpritePixel[] {
  const key = `${id} ${flip} ${frame}`;
  const list =
    pixelLists.get(key) ??
    spriteFrames(id)
      .slice(frame, frame + 1)
      .flatMap(({ width, height, pixels }) =>
        [...pixels].flatMap((pixel, at) => {
          const col = flip ? width - 1 - (at % width) : at % width;
          const up = height - 1 - Math.floor(at / width);
          return pixel ? [{ across: col - (width >> 1), up, colour: pixel & 0xffffff }] : [];
        }),
      );
  pixelLists.set(key, list);
  return list;
}

/** The pixels along a drawing's edge. */
export function rimOf(pixels: readonly SpritePixel[]): readonly SpritePixel[] {
  const known = rims.get(pixels);
  if (known) return known;
  const row = 256;
  const filled = new Set(pixels.map(({ across, up }) => across + row * up));
  const rim = pixels.filter(({ across, up }) =>
    [1, -1, row, -row].some((step) => !filled.has(across + row * up + step)),
  );
  rims.set(pixels, rim);
  return rim;
}

/** Draws a pixel where `Canvas.stand` would, for a sprite that stands on this point. */
export function drawPixel(canvas: Canvas, { x, y }: Point, pixel: SpritePixel, opacity = OPAQUE): void {
  const [left, top] = [
    canvas.x + x + Math.round(pixel.across),
    canvas.y + y + FEET_PX - Math.round(pixel.up),
  ];
  canvas.raster.rect(left, top, 1, 1, (GLOWING | pixel.colour) >>> 0, Math.round(opacity));
}
