import { word } from "../memory";
import { clearLights } from "./light";
import { OPAQUE, paintRun } from "./paint";
import { cols, ground, groundHeight, groundWidth, rows, screen, target, toGlow } from "./surface";
import { clearText } from "./text";

/** May copy up to three pixels too many. `begin` works left to right and downwards, so it paints over them. */
function copyRun(to: usize, from: usize, count: i32): void {
  for (let done = 0; done < count; done += 4) {
    v128.store(word(to, done), v128.load(word(from, done)));
    v128.store(word(to, done) + toGlow, v128.load(word(from, done) + toGlow));
  }
}

export function begin(x: i32, y: i32, beyond: i32): void {
  target(false);
  clearText();
  clearLights();
  const left = min(max(x, 0), cols);
  const right = min(max(x + groundWidth, 0), cols);
  for (let row = 0; row < 2 * rows; row++) {
    const start = word(screen, row * cols);
    if (row < y || row >= y + groundHeight) {
      paintRun(start, cols, beyond, OPAQUE);
      continue;
    }
    paintRun(start, left, beyond, OPAQUE);
    copyRun(word(start, left), word(ground, (row - y) * groundWidth + left - x), right - left);
    paintRun(word(start, right), cols - right, beyond, OPAQUE);
  }
}
