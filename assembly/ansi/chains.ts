// Lists the stale cells in reading order, and links each to the next that needs the same two colours.
import { reserve, word } from "../memory";
import { cols, rows } from "../raster/surface";
import { bottomOf, cellAt, differing, glyphOf, paletteOnly, shown, topOf, wanted } from "./cells";

export const END = -1;

let stale: usize = 0;
let links: usize = 0;
/** An open hash table of 1 + the first cell so far of each chain. */
let heads: usize = 0;

/** Enough bits to keep a table of `entries` at most half full. */
function slotBits(entries: i32): i32 {
  return 33 - clz(entries);
}

export function reserveChains(cells: i32): void {
  stale = reserve(4 * cells);
  links = reserve(4 * cells);
  heads = reserve(4 << slotBits(cells));
}

export function staleCell(nth: i32): i32 {
  return load<i32>(word(stale, nth));
}

export function nextInChain(cell: i32): i32 {
  return load<i32>(word(links, cell));
}

/** A block can be flipped, so the order of its colours does not matter. That of text does. */
function penOf(cell: i32): u64 {
  const top = topOf(cell);
  const bottom = bottomOf(cell);
  if (paletteOnly || glyphOf(cell) !== 0) return ((top as u64) << 24) | bottom;
  return ((min(top, bottom) as u64) << 24) | max(top, bottom);
}

/** Returns the number of stale cells. */
export function chainStaleCells(): i32 {
  const cells = cols * rows;
  let count = 0;
  for (let first = 0; first < cells; first += 4) {
    let lanes = differing(cellAt(wanted, first), cellAt(shown, first), cells - first);
    for (; lanes !== 0; lanes &= lanes - 1) store<i32>(word(stale, count++), first + ctz(lanes));
  }
  const bits = slotBits(count);
  memory.fill(heads, 0, 4 << bits);
  for (let nth = count - 1; nth >= 0; nth--) {
    const cell = staleCell(nth);
    const pen = penOf(cell);
    let slot = ((pen * 0x9e3779b97f4a7c15) >> (64 - bits)) as i32;
    let head = load<i32>(word(heads, slot)) - 1;
    while (head !== END && penOf(head) !== pen) {
      slot = (slot + 1) & ((1 << bits) - 1);
      head = load<i32>(word(heads, slot)) - 1;
    }
    store<i32>(word(links, cell), head);
    store<i32>(word(heads, slot), cell + 1);
  }
  return count;
}
