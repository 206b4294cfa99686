// The lights go out one by one, and enemies are seen only by the hero's lantern and by their eyes.

import { sizeOf } from "../../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { distance, type Point } from "../../../../core/math/angle.ts";
import { type Figure, LOOKS, type Picture, type RoomChangeView } from "../../../../core/protocol/picture.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import { type Canvas, FEET_PX, glow, OPAQUE } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import { facesLeft, poseFrame } from "../../figures/figures.ts";
import type { TextLayout } from "../../words/text-layout.ts";

/** They are lit again over the last of it. */
const RELIGHTING_TICKS = 30;
/** Each step rewrites the whole view. */
const STEPS = 3;
const DARKEST = 0x0a0a12;
const SMOKE_TICKS = 36;
/** An enemy this near is in the lantern's light. */
const LANTERN_PX = 26;

/** How dark one frame is. */
export class Darkness {
  /** From 0, with every light burning, to 1. */
  readonly #share: number;
  readonly #change: RoomChangeView | undefined;
  readonly #picture: Picture;
  readonly #snuffed = new Set<Point>();

  constructor(picture: Picture) {
    const change = picture.changes.find(({ kind }) => kind === "dark");
    const age = picture.time - (change?.since ?? 0);
    this.#picture = picture;
    this.#change = change;
    this.#share = change
      ? clamped(
          Math.min(age / (change.warns || 1), (change.warns + change.lasts - age) / RELIGHTING_TICKS),
          0,
          1,
        )
      : 0;
  }

  /** As `#share`, in steps. */
  get depth(): number {
    return Math.floor(this.#share * STEPS) / STEPS;
  }

  readonly isOut = (light: Point): boolean => {
    const isOut = this.#share > 0 && this.#share > this.#turnOf(light);
    if (isOut) this.#snuffed.add(light);
    return isOut;
  };

  ambient(usual: number): number {
    return [16, 8, 0].reduce((colour, shift) => {
      const [from, to] = [(usual >> shift) & 255, (DARKEST >> shift) & 255];
      return colour | (Math.round(from + (to - from) * this.depth) << shift);
    }, 0);
  }

  /** Each light that has just gone out says so, in place of smoke. */
  writeSmoke(layout: TextLayout): void {
    const { since = 0, warns = 0 } = this.#change ?? {};
    for (const light of this.#snuffed) {
      const age = this.#picture.time - since - warns * this.#turnOf(light);
      if (age >= SMOKE_TICKS || !layout.shows(light)) continue;
      const text = age < SMOKE_TICKS / 2 ? "out" : "o u t";
      layout.write([{ x: light.x, y: light.y - 4 - Math.round(age / 6) }], [{ text, colour: "stone4" }]);
    }
  }

  /** Nothing that attacks is ever hidden. */
  hides(enemy: Figure): boolean {
    const isQuiet =
      ["idle", "walk", "recover"].includes(enemy.pose) && !(enemy.looks & (LOOKS.struck | LOOKS.buried));
    return this.depth === 1 && isQuiet && distance(enemy, this.#picture.hero) > LANTERN_PX;
  }

  /** The share of the darkening at which a light goes out. They go round the room, as a clock's hand does. */
  #turnOf({ x, y }: Point): number {
    const { cols, rows } = sizeOf(this.#picture.room.tiles);
    const radians = Math.atan2(y - (rows * TILE_PX) / 2, x - (cols * TILE_PX) / 2);
    return (0.95 * (radians + Math.PI)) / (2 * Math.PI);
  }
}

/** A shadow with eyes. */
export function drawInDark(canvas: Canvas, enemy: Figure, time: number): void {
  const [sprite, flip] = [poseFrame(canvas, enemy, time), facesLeft(enemy.angle)];
  const { radiusPx } = ENEMIES.get(enemy.kind);
  canvas.stand(sprite, enemy.x, enemy.y, { flip, tint: PALETTE.night, tintAmount: 236, glow: true });
  const size = radiusPx > 5 ? 2 : 1;
  const [x, y] = [enemy.x + (flip ? -1 : 0), enemy.y + FEET_PX - Math.round(0.62 * sprite.height)];
  for (const side of [-size, size])
    canvas.raster.rect(canvas.x + x + side, canvas.y + y, size, 1, glow("gold3"), OPAQUE);
}
