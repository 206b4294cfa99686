import { reserve } from "../memory";

/** A tile is 8 pixels of 256 subpixels. */
export const TILE_SHIFT = 11;
export const TILE = 1 << TILE_SHIFT;

let flags: usize = 0;
let mapWidth = 0;
let mapHeight = 0;

/** Returns where the wrapper writes one byte of flags for each tile. */
export function reserveMap(tiles: i32): usize {
  flags = reserve(tiles);
  return flags;
}

export function setMap(width: i32, height: i32): void {
  mapWidth = width;
  mapHeight = height;
}

/** Whether any tile under these subpixels blocks. All four bounds are inclusive. */
export function blocks(left: i32, top: i32, right: i32, bottom: i32, mask: i32): bool {
  const lastCol = right >> TILE_SHIFT;
  const lastRow = bottom >> TILE_SHIFT;
  if (left < 0 || top < 0 || lastCol >= mapWidth || lastRow >= mapHeight) return true;
  for (let row = top >> TILE_SHIFT; row <= lastRow; row++) {
    for (let col = left >> TILE_SHIFT; col <= lastCol; col++) {
      if (load<u8>(flags + row * mapWidth + col) & mask) return true;
    }
  }
  return false;
}

/** The same for one row, sixteen tiles at a time. `left` may lie past `right`, and then at most one tile counts. */
export function blocksInRow(left: i32, right: i32, row: i32, mask: i32): bool {
  const lastCol = right >> TILE_SHIFT;
  if ((left | row | (mapWidth - 1 - lastCol) | (mapHeight - 1 - row)) < 0) return true;
  for (let col = left >> TILE_SHIFT; col <= lastCol; col += 16) {
    const masked = v128.and(v128.load(flags + row * mapWidth + col), i8x16.splat(mask as i8));
    const open = i8x16.bitmask(i8x16.eq(masked, i8x16.splat(0)));
    if (~open & (0xffff >> max(15 - lastCol + col, 0))) return true;
  }
  return false;
}
