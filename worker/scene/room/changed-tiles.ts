import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { flagsOf, markAt, sizeOf } from "../../../core/content/dungeon/tiles.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { RoomChangeView, RoomView } from "../../../core/protocol/picture.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";

/** Several times what any fight lays. It bounds the work that a forged replay can ask for. */
const MOST_TILES = 2048;

export interface ChangedTile extends Point {
  readonly change: RoomChangeView;
}

/** The middle of each tile that these changes cover, as `tilesUnder` lays them: on plain floor, the later over the earlier. */
export function changedTiles({ tiles }: RoomView, changes: readonly RoomChangeView[]): ChangedTile[] {
  const { cols, rows } = sizeOf(tiles);
  const owners = new Map<number, RoomChangeView>();
  let left = MOST_TILES;
  for (const change of changes) {
    if (!ROOM_CHANGES.get(change.kind).mark) continue;
    const { x, y, width, height } = change;
    const [right, bottom] = [Math.min(cols, (x + width) / TILE_PX), Math.min(rows, (y + height) / TILE_PX)];
    for (let row = Math.max(0, Math.floor(y / TILE_PX)); row < bottom; row++)
      for (let col = Math.max(0, Math.ceil(x / TILE_PX)); col < right && left > 0; col++, left--)
        owners.set(row * cols + col, change);
  }
  return Array.from(owners, ([at, change]) => ({
    x: ((at % cols) + 0.5) * TILE_PX,
    y: (Math.floor(at / cols) + 0.5) * TILE_PX,
    change,
  })).filter(({ x, y }) => flagsOf(markAt(tiles, x, y)) === 0);
}

export function isWarning({ since, warns }: RoomChangeView, time: number): boolean {
  return time >= since && time < since + warns;
}

/** How far a change is through its warning, from 0 to 1. */
export function warningProgress({ since, warns }: RoomChangeView, time: number): number {
  return warns > 0 ? Math.min(1, (time - since) / warns) : 1;
}
