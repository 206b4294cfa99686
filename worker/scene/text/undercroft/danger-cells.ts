// What will hurt, as coloured cells. The hero is one cell here, so each shape is grown by his body: if the @ stands
// on a plain cell, the blow misses.
import { ROOM_CHANGES } from "../../../../core/content/dungeon/room-changes.ts";
import { flagsOf, markAt, TALL, TILE } from "../../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { TUNING } from "../../../../core/content/tuning.ts";
import type { Picture, TelegraphView } from "../../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../../core/protocol/telegraph-shape.ts";
import { progressOf } from "../../figures/figures.ts";
import { type Urgency, urgencies } from "../../room/telegraphs.ts";
import { CELL_PX, type CellGrid, middleOfCell } from "./cell-grid.ts";
import { strokeOf } from "./strokes.ts";

/** The hero's body, and the furthest that he can be from the middle of his cell. */
const GROWN_PX = TUNING.heroRadius + Math.hypot(CELL_PX.x - 1, CELL_PX.y - 1) / 2;
const MOST_TELEGRAPHS = 48;

/** From the bottom up: the colour of a cell that has yet to fill, of one that has, and of the signs on both. */
const STYLES: readonly (readonly [Urgency, empty: number, filled: number, ink: number])[] = [
  ["later", PALETTE.red0, PALETTE.red1, PALETTE.red3],
  ["next", PALETTE.red1, PALETTE.red2, PALETTE.red4],
  ["imminent", PALETTE.red3, PALETTE.red3, PALETTE.white],
];

const CHANGED_SIGNS: Readonly<Record<string, string>> = {
  [TILE.pillar]: "0",
  [TILE.pit]: ":",
  [TILE.pool]: "~",
  [TILE.fire]: "^",
};

/** Visits the open cells that a telegraph covers, with how far along its reach each lies, from 0 to 1. */
function forEachCellOf(
  grid: CellGrid,
  { room }: Picture,
  telegraph: TelegraphView,
  visit: (col: number, row: number, share: number) => void,
): void {
  const { x, y, kind, reach, width } = telegraph;
  // A line of fire only points the way, and a shot is what hurts.
  const [shape, grown] = kind === "aim" ? [{ ...telegraph, width: 0 }, CELL_PX.x] : [telegraph, GROWN_PX];
  grid.around(telegraph, reach + (kind === "lane" ? width : 0) + 2 * grown, (col, row) => {
    const at = middleOfCell(col, row);
    if (distanceOutside(shape, at) <= grown && !(flagsOf(markAt(room.tiles, at.x, at.y)) & TALL))
      visit(col, row, Math.hypot(at.x - x, at.y - y) / (reach + grown));
  });
}

/** Ground that a pact has changed, or is about to. */
export function drawChangedGround(grid: CellGrid, { changes, room, time }: Picture): void {
  for (const { kind, x, y, width, height, since, warns } of changes.slice(0, MOST_TELEGRAPHS)) {
    const sign = CHANGED_SIGNS[ROOM_CHANGES.get(kind).mark ?? ""];
    if (!sign) continue;
    const holds = time >= since + warns;
    grid.around({ x: x + width / 2, y: y + height / 2 }, Math.max(width, height) / 2, (col, row) => {
      const at = middleOfCell(col, row);
      if (at.x < x || at.x >= x + width || at.y < y || at.y >= y + height) return;
      if (flagsOf(markAt(room.tiles, at.x, at.y)) === 0)
        grid.write(col, row, sign, holds ? PALETTE.red4 : PALETTE.red2, holds ? PALETTE.red1 : PALETTE.red0);
    });
  }
}

export function drawDangerCells(grid: CellGrid, picture: Picture): void {
  const warnings = picture.warnings.slice(0, MOST_TELEGRAPHS);
  for (const ground of warnings.filter(({ kind }) => kind === "ground"))
    forEachCellOf(grid, picture, ground, (col, row) => grid.write(col, row, "/", PALETTE.red4, PALETTE.red2));
  const urgencyOf = urgencies(picture);
  const blows = warnings.filter(({ kind }) => kind !== "ground" && kind !== "omen");
  for (const [urgency, empty, filled, ink] of STYLES) {
    for (const blow of blows.filter((each) => urgencyOf(each) === urgency)) {
      const progress = progressOf(blow, picture.time);
      forEachCellOf(grid, picture, blow, (col, row, share) => {
        const isFilled = share <= progress;
        const sign = blow.kind === "aim" ? strokeOf(blow.angle) : isFilled ? "!" : ".";
        grid.write(col, row, sign, ink, isFilled ? filled : empty);
      });
    }
  }
}
