// Bodies are counting-sorted into square cells. The grid spans only the bodies, and its cells grow until there
// are about as many cells as bodies, so building it costs the same on any map. A row of cells is one run of
// slots, which a query scans four at a time.
import { reserve, word } from "../memory";

/** Cells are at least 8 pixels wide. */
const FINEST_SHIFT = 11;
const CELLS_PER_BODY = 2;

export let bodyCount = 0;
// By slot, in cell order.
export let xs: usize = 0;
export let ys: usize = 0;
export let radii: usize = 0;
export let indexes: usize = 0;
/** The slots that the last `gather` found. */
export let gathered: usize = 0;

let input: usize = 0;
let cellStarts: usize = 0;
let originX = 0;
let originY = 0;
let cellShift = 0;
let cols = 0;
let rows = 0;
let largestRadius = 0;

/** Returns where the wrapper writes x, y and radius for each body. */
export function reserveBodies(bodies: i32): usize {
  xs = reserve(4 * bodies);
  ys = reserve(4 * bodies);
  radii = reserve(4 * bodies);
  indexes = reserve(4 * bodies);
  gathered = reserve(4 * bodies);
  cellStarts = reserve(4 * (CELLS_PER_BODY * bodies + 1));
  input = reserve(12 * bodies);
  return input;
}

function fitGrid(): void {
  let least = v128.load(input);
  let most = least;
  for (let index = 1; index < bodyCount; index++) {
    const body = v128.load(word(input, 3 * index));
    least = i32x4.min_s(least, body);
    most = i32x4.max_s(most, body);
  }
  originX = i32x4.extract_lane(least, 0);
  originY = i32x4.extract_lane(least, 1);
  largestRadius = i32x4.extract_lane(most, 2);
  cellShift = FINEST_SHIFT - 1;
  do {
    cellShift++;
    cols = ((i32x4.extract_lane(most, 0) - originX) >>> cellShift) + 1;
    rows = ((i32x4.extract_lane(most, 1) - originY) >>> cellShift) + 1;
  } while ((cols as i64) * rows > CELLS_PER_BODY * bodyCount);
}

function startOfCell(body: usize): usize {
  const col = (load<i32>(body) - originX) >>> cellShift;
  const row = (load<i32>(body, 4) - originY) >>> cellShift;
  return word(cellStarts, row * cols + col);
}

export function setBodies(count: i32): void {
  bodyCount = count;
  if (count === 0) return;
  fitGrid();
  const cells = cols * rows;
  memory.fill(cellStarts, 0, 4 * (cells + 1));
  for (let index = 0; index < count; index++) {
    const start = startOfCell(word(input, 3 * index));
    store<i32>(start, load<i32>(start) + 1);
  }
  // Each cell's entry becomes its end here, and counts back down to its start as the cell is filled.
  for (let cell = 0, total = 0; cell <= cells; cell++) {
    total += load<i32>(word(cellStarts, cell));
    store<i32>(word(cellStarts, cell), total);
  }
  for (let index = 0; index < count; index++) {
    const body = word(input, 3 * index);
    const start = startOfCell(body);
    const slot = load<i32>(start) - 1;
    store<i32>(start, slot);
    store<i32>(word(xs, slot), load<i32>(body));
    store<i32>(word(ys, slot), load<i32>(body, 4));
    store<i32>(word(radii, slot), load<i32>(body, 8));
    store<i32>(word(indexes, slot), index);
  }
}

/** Lists the bodies whose bounding squares touch the rectangle round (x, y), and returns how many. */
export function gather(x: i32, y: i32, halfWidth: i32, halfHeight: i32): i32 {
  const firstCol = max((x - halfWidth - largestRadius - originX) >> cellShift, 0);
  const lastCol = min((x + halfWidth + largestRadius - originX) >> cellShift, cols - 1);
  const firstRow = max((y - halfHeight - largestRadius - originY) >> cellShift, 0);
  const lastRow = min((y + halfHeight + largestRadius - originY) >> cellShift, rows - 1);
  if (bodyCount === 0 || firstCol > lastCol) return 0;
  let count = 0;
  for (let row = firstRow; row <= lastRow; row++) {
    const end = load<i32>(word(cellStarts, row * cols + lastCol + 1));
    for (let slot = load<i32>(word(cellStarts, row * cols + firstCol)); slot < end; slot += 4) {
      const awayX = i32x4.abs(i32x4.sub(v128.load(word(xs, slot)), i32x4.splat(x)));
      const awayY = i32x4.abs(i32x4.sub(v128.load(word(ys, slot)), i32x4.splat(y)));
      const gap = i32x4.max_s(
        i32x4.sub(awayX, i32x4.splat(halfWidth)),
        i32x4.sub(awayY, i32x4.splat(halfHeight)),
      );
      let lanes =
        i32x4.bitmask(i32x4.le_s(gap, v128.load(word(radii, slot)))) & ((1 << min(end - slot, 4)) - 1);
      for (; lanes !== 0; lanes &= lanes - 1) store<i32>(word(gathered, count++), slot + ctz(lanes));
    }
  }
  return count;
}
