// The undercroft's map in the old signs: - and | for walls, + for doorways, # for corridors and . for floor.
import { markAt, sizeOf, TILE } from "../../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import type { Point } from "../../../../core/math/angle.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import { CELL_PX, type CellGrid, cellOf, middleOfCell } from "./cell-grid.ts";
import type { FieldOfView } from "./field-of-view.ts";

/** The lantern's rings, from the inside out: how far each reaches, and the colour behind the floor there. */
const RINGS = [
  { px: 18, paper: PALETTE.earth0 },
  { px: 44, paper: PALETTE.ink },
  { px: Number.POSITIVE_INFINITY, paper: PALETTE.black },
];

/** A sign's colour in each ring, and then when it is only remembered. */
const WALL_INKS = [PALETTE.gold2, PALETTE.gold1, PALETTE.earth4, PALETTE.blue2];
const INKS: Readonly<Record<string, readonly number[]>> = {
  ".": [PALETTE.gold1, PALETTE.bone1, PALETTE.bone0, PALETTE.blue1],
  "#": [PALETTE.earth3, PALETTE.ash3, PALETTE.ash2, PALETTE.blue1],
  "+": [PALETTE.fire2, PALETTE.fire2, PALETTE.fire1, PALETTE.blue3],
  "-": WALL_INKS,
  "|": WALL_INKS,
};

interface TerrainCell {
  readonly sign: string;
  /** It is in sight when this point is. For a wall that is the floor beside it. */
  readonly seenAt: Point;
}

const SIDEWAYS = [-1, 1].map((x) => ({ x, y: 0 }));
const UPRIGHT = [-1, 1].map((y) => ({ x: 0, y }));
const DIAGONAL = SIDEWAYS.flatMap(({ x }) => UPRIGHT.map(({ y }) => ({ x, y })));

function terrainCell(tiles: readonly string[], col: number, row: number): TerrainCell | undefined {
  const markOf = ({ x, y }: Point): string => markAt(tiles, x, y);
  const floorAmong = (steps: readonly Point[]): Point | undefined =>
    steps.map(({ x, y }) => middleOfCell(col + x, row + y)).find((at) => markOf(at) === TILE.floor);
  const here = middleOfCell(col, row);
  if (markOf(here) === TILE.floor) return { sign: ".", seenAt: here };
  const beside = floorAmong(SIDEWAYS);
  const floor = beside ?? floorAmong(UPRIGHT);
  if (markOf(here) !== TILE.wall) return { sign: floor ? "+" : "#", seenAt: here };
  const seenAt = floor ?? floorAmong(DIAGONAL);
  return seenAt && { sign: beside ? "|" : "-", seenAt };
}

export class Terrain {
  readonly #rows: readonly (readonly (TerrainCell | undefined)[])[];

  constructor(tiles: readonly string[]) {
    const { cols, rows } = sizeOf(tiles);
    this.#rows = Array.from({ length: (rows * TILE_PX) / CELL_PX.y }, (_, row) =>
      Array.from({ length: (cols * TILE_PX) / CELL_PX.x }, (_, col) => terrainCell(tiles, col, row)),
    );
  }

  draw(grid: CellGrid, sight: FieldOfView, hero: Point): void {
    const { x, y, width, height } = grid.area;
    const lantern = cellOf(hero);
    for (let row = y; row < y + height; row++) {
      for (let col = x; col < x + width; col++) {
        const cell = this.#rows[row]?.[col];
        if (!cell || !sight.knows(cell.seenAt)) continue;
        const [dx, dy] = [(col - lantern.x) * CELL_PX.x, (row - lantern.y) * CELL_PX.y];
        const ring = sight.sees(cell.seenAt)
          ? RINGS.findIndex(({ px }) => dx * dx + dy * dy < px * px)
          : RINGS.length;
        grid.write(col, row, cell.sign, INKS[cell.sign]?.[ring] ?? 0, RINGS[ring]?.paper);
      }
    }
  }
}
