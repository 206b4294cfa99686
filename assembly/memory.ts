/** Vector loops run up to a few vectors past the end of their data. */
const SLACK_BYTES = 64;

/** Zeroed memory that is never freed. Call it only at start-up: growing detaches the wrapper's views. */
export function reserve(bytes: i32): usize {
  return heap.alloc(bytes + SLACK_BYTES);
}

/** The address of a 32-bit element. */
export function word(array: usize, index: i32): usize {
  return array + ((index as usize) << 2);
}
