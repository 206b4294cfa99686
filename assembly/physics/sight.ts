// Every enemy asks on every tick whether its way to the hero is clear, and the exact sweep divides at each tile
// edge. Nearly always the answer is plain from the straight line, which this tests a row of tiles at a time.
import { isBlockedOnTheWay } from "./sweep";
import { blocks, TILE, TILE_SHIFT } from "./tiles";

/** The stepped path strays less than this many subpixels from the straight line. */
const MARGIN = 3;

// The square's top left subpixel at the start, how far its last subpixel is from its first, and its path.
let left: f64 = 0;
let top: f64 = 0;
let extent: f64 = 0;
let runX: f64 = 0;
let runY: f64 = 0;
let perY: f64 = 0;

/** Whether the square, grown by `margin` all round, meets a blocking tile of one row along the straight line. */
function meetsInRow(row: i32, margin: f64, mask: i32): bool {
  const rowTop = row << TILE_SHIFT;
  const least = (rowTop as f64) - extent - margin - top;
  const most = ((rowTop + TILE - 1) as f64) + margin - top;
  if (least > max(runY, 0) || most < min(runY, 0)) return false;
  const one = runY === 0 ? 0 : runX * min(max(least * perY, 0), 1);
  const other = runY === 0 ? runX : runX * min(max(most * perY, 0), 1);
  const first = floor(left + min(one, other) - margin) as i32;
  return blocks(first, rowTop, floor(left + max(one, other) + extent + margin) as i32, rowTop, mask);
}

export function isClear(x0: i32, y0: i32, x1: i32, y1: i32, half: i32, mask: i32): bool {
  left = x0 - half;
  top = y0 - half;
  extent = max(2 * half - 1, 0);
  runX = x1 - x0;
  runY = y1 - y0;
  perY = 1 / runY;
  const firstRow = (min(y0, y1) - half - MARGIN) >> TILE_SHIFT;
  const lastRow = (max(y0, y1) + half + MARGIN) >> TILE_SHIFT;
  let grazes = false;
  for (let nth = 0; nth <= lastRow - firstRow; nth++) {
    const row = y1 < y0 ? lastRow - nth : firstRow + nth;
    if (!meetsInRow(row, MARGIN, mask)) continue;
    if (meetsInRow(row, -MARGIN, mask)) return false;
    grazes = true;
  }
  return !grazes || !isBlockedOnTheWay(x0, y0, x1 - x0, y1 - y0, half, mask);
}
