// The secret floor's map: nine chambers on a grid, joined by corridors, as the first roguelikes laid theirs out.
import { TILE } from "../../../core/content/dungeon/tiles.ts";
import type { Point } from "../../../core/math/angle.ts";
import { between, type Stream, shuffled, streamOf } from "../../../core/math/random.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import type { TileBox } from "../room/change-shapes.ts";

const SIDE = 3;
const CELL = { cols: 18, rows: 12 };
/** The hero arrives in the middle one. */
const FIRST_CELL = 4;

export interface UndercroftMap {
  /** Chambers are floor, corridors are carpet, and all else is wall. */
  readonly tiles: readonly string[];
  /** All but the one that the hero arrives in. */
  readonly chambers: readonly TileBox[];
  /** In pixels: the middle of the chamber that is furthest to walk to. */
  readonly lectern: Point;
}

/** The corner of the tiles that meet at a cell's middle. */
function middleOfCell(cell: number): { readonly col: number; readonly row: number } {
  return { col: ((cell % SIDE) + 0.5) * CELL.cols, row: (Math.floor(cell / SIDE) + 0.5) * CELL.rows };
}

function chamberIn(cell: number, stream: Stream): TileBox {
  const { col, row } = middleOfCell(cell);
  const [left, right] = [between(stream, 5, 7), between(stream, 5, 7)];
  const [up, down] = [between(stream, 3, 4), between(stream, 3, 4)];
  return { col: col - left, row: row - up, cols: left + right, rows: up + down };
}

/** Two tiles wide, from the middle of one cell to that of its neighbour. */
function corridor(a: number, b: number): TileBox {
  const [from, to] = [middleOfCell(Math.min(a, b)), middleOfCell(Math.max(a, b))];
  return { col: from.col - 1, row: from.row - 1, cols: to.col - from.col + 2, rows: to.row - from.row + 2 };
}

function neighboursOf(cell: number): number[] {
  const across = [cell - 1, cell + 1].filter((other) => Math.floor(other / SIDE) === Math.floor(cell / SIDE));
  return [...across, cell - SIDE, cell + SIDE].filter((other) => other >= 0 && other < SIDE * SIDE);
}

export function isIn({ col, row, cols, rows }: TileBox, atCol: number, atRow: number): boolean {
  return atCol >= col && atCol < col + cols && atRow >= row && atRow < row + rows;
}

export function undercroftOf(seed: string, floor: number): UndercroftMap {
  const stream = streamOf(seed, "undercroft", floor);
  const all = Array.from({ length: SIDE * SIDE }, (_, cell) => chamberIn(cell, stream));
  // Breadth first, but each chamber opens at most two others, so the way branches and is still some chambers long.
  const reached = [FIRST_CELL];
  const corridors: TileBox[] = [];
  for (const most of [2, SIDE])
    for (const cell of reached)
      for (const next of shuffled(
        stream,
        neighboursOf(cell).filter((other) => !reached.includes(other)),
      ).slice(0, most)) {
        reached.push(next);
        corridors.push(corridor(cell, next));
      }
  const markAt = (col: number, row: number): string => {
    if (all.some((box) => isIn(box, col, row))) return TILE.floor;
    return corridors.some((box) => isIn(box, col, row)) ? TILE.carpet : TILE.wall;
  };
  const tiles = Array.from({ length: SIDE * CELL.rows }, (_, row) =>
    Array.from({ length: SIDE * CELL.cols }, (_, col) => markAt(col, row)).join(""),
  );
  const { col, row } = middleOfCell(reached.at(-1) ?? FIRST_CELL);
  return {
    tiles,
    chambers: all.filter((_, cell) => cell !== FIRST_CELL),
    lectern: { x: col * TILE_PX, y: row * TILE_PX },
  };
}
