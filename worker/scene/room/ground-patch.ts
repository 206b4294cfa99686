import type { Point } from "../../../core/math/angle.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { type Canvas, OPAQUE } from "../canvas.ts";
import { forEachRun } from "./brush.ts";
import type { ChangedTile } from "./changed-tiles.ts";
import type { GroundStyle } from "./ground-styles.ts";
import { OUTLINE_REACH_PX, Outline, SHIFT_PX } from "./outline.ts";
import type { RoomTiles } from "./room-tiles.ts";

/** A patch that has ended shrinks away in this many steps. */
export const SHRINK_STEPS = 4;
const SHRINKING_OPACITY = 150;
const MOTION_FRAME_TICKS = 8;
/** Lights stand at least this far apart, and there are few, since each is shaded on every frame. */
const LIGHT_GAP_PX = 30;
const MOST_LIGHTS = 8;

interface PixelRun extends Point {
  readonly length: number;
  readonly paint: number;
}

/** The obstacles with one of these marks that stand within the changes that laid some tiles. */
function islandsIn(room: RoomTiles, marks: readonly string[], tiles: readonly ChangedTile[]): Point[] {
  return marks
    .flatMap((mark) => room.all(mark))
    .filter((at) =>
      tiles.some(
        ({ change: { x, y, width, height } }) =>
          at.x > x && at.x < x + width && at.y > y && at.y < y + height,
      ),
    );
}

/** The middle of each unbroken stretch of the far edge of some tiles. */
function farEdgesOf(tiles: readonly Point[]): Point[] {
  const keys = new Set(tiles.map(({ x, y }) => `${x} ${y}`));
  const isFar = (x: number, y: number): boolean => keys.has(`${x} ${y}`) && !keys.has(`${x} ${y - TILE_PX}`);
  return tiles
    .filter(({ x, y }) => isFar(x, y) && !isFar(x - TILE_PX, y))
    .map(({ x, y }) => {
      let last = x;
      while (isFar(last + TILE_PX, y)) last += TILE_PX;
      return { x: (x + last) / 2, y: y - TILE_PX / 2 };
    });
}

/** All of one kind of changed ground, as one shape. Its pixels are worked out once, and then never change. */
export class GroundPatch {
  readonly tiles: readonly Point[];
  readonly #room: RoomTiles;
  readonly #style: GroundStyle;
  readonly #outline: Outline;
  readonly #runs: PixelRun[] = [];
  readonly #lights: Point[] = [];
  readonly #markers: readonly Point[];
  /** The tiles that are far enough from the edge to have something lying on them. */
  readonly #inner: readonly Point[];

  constructor(room: RoomTiles, style: GroundStyle, tiles: readonly ChangedTile[]) {
    const islands = islandsIn(room, style.surrounds ?? [], tiles);
    const whole = [...tiles, ...islands];
    const outline = new Outline(room, [...whole, ...(style.joins ? room.all(style.joins) : [])], style.shore);
    const pattern = style.pattern(room, outline, islands);
    const [xs, ys] = [whole.map(({ x }) => x), whole.map(({ y }) => y + SHIFT_PX)];
    const [left, top] = [Math.min(...xs) - OUTLINE_REACH_PX, Math.min(...ys) - OUTLINE_REACH_PX];
    forEachRun(
      {
        x: left,
        y: top,
        width: Math.max(...xs) + OUTLINE_REACH_PX - left,
        height: Math.max(...ys) + OUTLINE_REACH_PX - top,
      },
      (x, y) => (outline.depth(x, y) === 0 || room.isWall(x, y) ? undefined : pattern(x, y)),
      (x, y, length, paint) => this.#runs.push({ x, y, length, paint }),
    );
    const depthOf = ({ x, y }: Point): number => outline.depth(x, y + SHIFT_PX);
    for (const tile of style.light ? [...tiles].sort((a, b) => depthOf(b) - depthOf(a)) : []) {
      const isApart = this.#lights.every(({ x, y }) => Math.hypot(x - tile.x, y - tile.y) >= LIGHT_GAP_PX);
      if (isApart && this.#lights.length < MOST_LIGHTS) this.#lights.push(tile);
    }
    this.tiles = tiles;
    this.#room = room;
    this.#style = style;
    this.#outline = outline;
    this.#markers = style.marker ? farEdgesOf(whole) : [];
    this.#inner = tiles.filter(({ x, y }) => outline.has(x, y - 4));
  }

  draw(canvas: Canvas, time: number): void {
    const { marker, litter, motion } = this.#style;
    for (const { x, y, length, paint } of this.#runs)
      canvas.raster.rect(canvas.x + x, canvas.y + y, length, 1, paint, OPAQUE);
    if (marker)
      for (const { x, y } of this.#markers) canvas.stand(canvas.frame(marker), x, y - 1, { glow: true });
    if (litter)
      for (const { x, y } of this.#inner) {
        const roll = this.#room.roll(x, y, 5);
        if (roll % litter.oneIn === 0)
          canvas.centre(canvas.frame(litter.sprite, roll >> 8), x, y + 1, { glow: true });
      }
    if (!motion) return;
    const frames = canvas.strip(motion.sprite);
    for (const { x, y } of this.tiles) {
      const roll = this.#room.roll(x, y, 6);
      const sprite =
        frames[Math.floor((time + roll) / MOTION_FRAME_TICKS) % (frames.length + motion.restFrames)];
      if (sprite) canvas.centre(sprite, x - 1 + ((roll >> 8) % 3), y + ((roll >> 12) % 3));
    }
  }

  /** Once it is harmless: faint, and smaller at each step. */
  drawShrinking(canvas: Canvas, step: number): void {
    const least = (0.6 * step) / SHRINK_STEPS;
    for (const { x, y, length, paint } of this.#runs)
      forEachRun(
        { x, y, width: length, height: 1 },
        (at) => (this.#outline.depth(at, y) > least ? paint : undefined),
        (from, _, span) =>
          canvas.raster.rect(canvas.x + from, canvas.y + y, span, 1, paint, SHRINKING_OPACITY),
      );
  }

  light(canvas: Canvas): void {
    for (const { x, y } of this.#lights) canvas.light(x, y + SHIFT_PX, 32, this.#style.light ?? 0, 54, 4);
  }
}
