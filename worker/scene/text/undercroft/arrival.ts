// The pixels give way to letters. Two fronts close in on the hero: the first turns the picture into characters of its
// own colours, and the second turns those into the map. He is the last to change.
import { PALETTE } from "../../../../core/content/palette.ts";
import type { Point } from "../../../../core/math/angle.ts";
import { mix } from "../../../../core/math/random.ts";
import type { Rect } from "../../../../core/protocol/ui.ts";
import type { Raster } from "../../../kernel/raster-api.ts";
import { lightened } from "../../colours.ts";
import type { CellGrid } from "./cell-grid.ts";

/** When each front leaves the corners of the view, and how long it takes to reach the hero. */
const FRONTS = { letters: 16, map: 52, ticks: 52 };
export const ARRIVAL_TICKS = FRONTS.map + FRONTS.ticks;
/** From dark to light. */
const RAMP = ".,:;=+xo%#8@";
/** The share of a front's way over which it is ragged. */
const RAGGED = 0.16;

function brightnessOf(colour: number): number {
  return (0.3 * ((colour >> 16) & 255) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255)) / 256;
}

/** Draws over a frame of pixels. `hero` is the screen's cell that he is in. */
export function drawArrival(raster: Raster, view: Rect, grid: CellGrid, hero: Point, age: number): void {
  const cells = raster.exactCells();
  const reach = Math.hypot(
    Math.max(hero.x - view.x, view.x + view.width - hero.x),
    Math.max(2 * hero.y - view.y, view.y + view.height - 2 * hero.y),
  );
  const ticksToReach = (col: number, row: number): number => {
    const out = Math.hypot(col - hero.x, 2 * (row - hero.y)) / reach;
    const roll = (mix(col - hero.x, row - hero.y) % 64) / 64;
    return FRONTS.ticks * ((1 - RAGGED) * (1 - Math.sqrt(out)) + RAGGED * roll);
  };
  for (let row = view.y / 2; 2 * row < view.y + view.height; row++) {
    for (let col = view.x; col < view.x + view.width; col++) {
      if (age < FRONTS.letters + ticksToReach(col, row)) continue;
      const [top = 0, bottom = 0] = [0, 1].map(
        (half) => (cells[2 * (row * view.width + col) + half] ?? 0) & 0xffffff,
      );
      const colour = brightnessOf(top) > brightnessOf(bottom) ? top : bottom;
      const brightness = brightnessOf(colour);
      const character = brightness < 0.03 ? " " : RAMP.charAt(RAMP.length * Math.sqrt(brightness));
      raster.text(col, row, character, lightened(colour, PALETTE.stone3), PALETTE.black);
    }
  }
  grid.show(raster, view, (col, row) => age >= FRONTS.map + ticksToReach(col, row));
}
