import { GLOWING } from "../../../core/art/sheet.ts";
import type { SceneryStrip } from "../../../core/art/tiles/scenery.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Canvas, OPAQUE } from "../canvas.ts";
import type { RoomTiles } from "./room-tiles.ts";

/** The paint for a pixel, or undefined to leave it alone. */
export type Pattern = (x: number, y: number) => number | undefined;

/** Calls `use` once for each run of one paint along a row. */
export function forEachRun(
  { x: left, y: top, width, height }: Rect,
  pattern: Pattern,
  use: (x: number, y: number, length: number, paint: number) => void,
): void {
  for (let y = top; y < top + height; y++) {
    let start = left;
    let paint: number | undefined;
    for (let x = left; x <= left + width; x++) {
      const next = x < left + width ? pattern(x, y) : undefined;
      if (next === paint) continue;
      if (paint !== undefined) use(start, y, x - start, paint);
      start = x;
      paint = next;
    }
  }
}

/** A colour `share` of the way, from 0 to 1, from one to another. */
export function blend(from: number, to: number, share: number): number {
  let colour = 0;
  for (let shift = 0; shift < 24; shift += 8)
    colour |= Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return colour;
}

/** A colour some steps lighter, or for negative steps darker. Two or three steps can just be told apart. */
export function toned(colour: number, steps: number): number {
  return steps < 0
    ? blend(colour, PALETTE.black, -steps * 0.065)
    : blend(colour, PALETTE.stone5, steps * 0.028);
}

export function glowing(colour: number): number {
  return (GLOWING | colour) >>> 0;
}

/** Paints a room's scenery in its floor's materials. It is used only while the ground is the target. */
export class Brush {
  readonly canvas: Canvas;
  readonly room: RoomTiles;
  /** The colour of the paving. */
  readonly ground: number;

  constructor(canvas: Canvas, room: RoomTiles) {
    this.canvas = canvas;
    this.room = room;
    this.ground = room.materials.ground.reduce(
      (mean, name, nth) => blend(mean, PALETTE[name], 1 / (nth + 1)),
      0,
    );
  }

  tone(steps: number): number {
    return toned(this.ground, steps);
  }

  /** The paving's colour with some of another mixed in. */
  stained(name: ColourName, share: number): number {
    return blend(this.ground, PALETTE[name], share);
  }

  /** From 0, the darkest of the walls' stone, to 4. */
  stone(shade: number): number {
    return PALETTE[this.room.materials.stone[shade] ?? "black"];
  }

  rect(x: number, y: number, width: number, height: number, paint: number, opacity = OPAQUE): void {
    const { raster } = this.canvas;
    const { gleam } = this.room.materials;
    raster.rect(x, y, width, height, paint, opacity);
    if (gleam && paint !== PALETTE.black)
      raster.rect(x, y, width, height, glowing(paint), (gleam * opacity) >> 8);
  }

  fill(left: number, top: number, width: number, height: number, pattern: Pattern, opacity = OPAQUE): void {
    forEachRun({ x: left, y: top, width, height }, pattern, (x, y, length, paint) =>
      this.rect(x, y, length, 1, paint, opacity),
    );
  }

  fillRoom(pattern: Pattern, opacity = OPAQUE): void {
    this.fill(0, 0, this.room.width, this.room.height, pattern, opacity);
  }

  /** Fills round a point, and gives the pattern each pixel's offset from it. */
  fillAround({ x, y }: Point, reachX: number, reachY: number, pattern: Pattern, opacity = OPAQUE): void {
    const shifted: Pattern = (px, py) => pattern(px - x + 0.5, py - y + 0.5);
    this.fill(x - reachX, y - reachY, 2 * reachX, 2 * reachY, shifted, opacity);
  }

  sprite(strip: SceneryStrip, x: number, y: number, opacity = OPAQUE): void {
    const { canvas, room } = this;
    const { gleam } = room.materials;
    const sprite = canvas.frame(`${room.floor.tiles}.${strip}`, room.roll(x, y));
    canvas.centre(sprite, x, y, { opacity });
    if (gleam) canvas.centre(sprite, x, y, { glow: true, opacity: (gleam * opacity) >> 8 });
  }
}
