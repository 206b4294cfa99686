import type { Point } from "../../../core/math/angle.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import type { RoomTiles } from "./room-tiles.ts";

/** A hazard is drawn this far down the screen, towards the feet of a figure that is in it. */
export const SHIFT_PX = 2;
const BLUR_PX = 4;
/** From the middle of a tile to the end of its blur. */
export const OUTLINE_REACH_PX = TILE_PX / 2 + 2 * BLUR_PX;
const LEAST_DEPTH = 0.01;
const USUAL_WANDER = 0.24;

function blurred(values: readonly number[]): number[] {
  return values.map(
    (_, at) =>
      values.slice(Math.max(0, at - BLUR_PX), at + BLUR_PX + 1).reduce((sum, value) => sum + value) /
      (2 * BLUR_PX + 1),
  );
}

/** One tile, blurred twice, along either axis. */
const PROFILE = blurred(
  blurred(
    Array.from({ length: 2 * OUTLINE_REACH_PX }, (_, at) =>
      Number(Math.abs(at + 0.5 - OUTLINE_REACH_PX) < TILE_PX / 2),
    ),
  ),
);

export interface Shore {
  /** From 0 to 1. The lower it is, the further the hazard spreads beyond its tiles. */
  readonly level: number;
  /** The outline wanders about every `wavePx` along it, and raises the level by up to `wander`. */
  readonly wavePx: number;
  readonly wander?: number;
}

/** The pixels of a hazard: its tiles, blurred and cut off at a level that wanders. It always covers its tiles. */
export class Outline {
  readonly #width: number;
  readonly #depths: Float32Array;

  constructor(room: RoomTiles, middles: readonly Point[], { level, wavePx, wander = USUAL_WANDER }: Shore) {
    const { width, height } = room;
    const depths = new Float32Array(width * height);
    for (const { x, y } of middles) {
      const [left, top] = [x - OUTLINE_REACH_PX, y + SHIFT_PX - OUTLINE_REACH_PX];
      for (let row = Math.max(0, -top); row < Math.min(PROFILE.length, height - top); row++)
        for (let col = Math.max(0, -left); col < Math.min(PROFILE.length, width - left); col++) {
          const at = (top + row) * width + left + col;
          depths[at] = (depths[at] ?? 0) + (PROFILE[row] ?? 0) * (PROFILE[col] ?? 0);
        }
    }
    for (let at = 0; at < depths.length; at++) {
      const share = depths[at];
      if (share) depths[at] = share - level - wander * room.noise(at % width, Math.floor(at / width), wavePx);
    }
    for (const { x, y } of middles)
      for (let row = -4; row < 4; row++)
        for (let col = -4; col < 4; col++) {
          const at = (y + row + SHIFT_PX) * width + x + col;
          depths[at] = Math.max(depths[at] ?? 0, LEAST_DEPTH);
        }
    this.#width = width;
    this.#depths = depths;
  }

  /** Above 0 inside, and higher further in. 0 where it is nowhere near. */
  depth(x: number, y: number): number {
    return this.#depths[y * this.#width + x] ?? 0;
  }

  has(x: number, y: number): boolean {
    return this.depth(x, y) > 0;
  }

  /** Whether a pixel outside lies along its edge. This also takes in the top of its tiles, above the shift. */
  isBank(x: number, y: number): boolean {
    return this.has(x, y + SHIFT_PX) || this.has(x, y - 1) || this.has(x - 1, y) || this.has(x + 1, y);
  }

  /** Whether a pixel inside lies along its edge. */
  isRim(x: number, y: number): boolean {
    return !(this.has(x - 1, y) && this.has(x + 1, y) && this.has(x, y - 1) && this.has(x, y + 1));
  }

  /** How far a pixel inside is below the far edge, up to `most`. */
  drop(x: number, y: number, most: number): number {
    let drop = 1;
    while (drop < most && this.has(x, y - drop)) drop++;
    return drop;
  }
}
