import { spriteSize } from "../../../core/art/loaded-sprites.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { centred, type Painter } from "../painter.ts";

const SWEEP_EVERY_MS = 3600;
const SWEEP_PX_PER_MS = 0.11;
const STRIP_PX = 3;

/** The columns of the small logo that hold CRYPT, and those that hold FALL. */
const HALVES = [
  [0, 44],
  [43, 76],
] as const;

/** For a narrow grid: the two halves of the name, one above the other. */
function drawStackedLogo(ui: Painter, row: number): number {
  const { height } = spriteSize("logo.small");
  for (const [nth, [from, to]] of HALVES.entries()) {
    const clip = { x: centred(ui.cols, to - from), y: 2 * row + nth * height, width: to - from, height };
    ui.sprite("logo.small", clip.x - from, clip.y, { clip });
  }
  return row + height;
}

/** The game's name with a gleam that crosses it now and then. Returns the first free row below. */
export function drawLogo(ui: Painter, row: number, size: "large" | "small"): number {
  if (ui.narrow) return drawStackedLogo(ui, row);
  const id = `logo.${size}`;
  const { width, height } = spriteSize(id);
  const x = centred(ui.cols, width);
  const y = row * 2;
  ui.sprite(id, x, y + 2, { tint: PALETTE.black, tintAmount: 256, opacity: 150 });
  ui.sprite(id, x, y);
  const below = row + Math.ceil(height / 2);
  if (ui.still) return below;

  // Strips of the letters in white, each a little further left, make a slanted band.
  const gleamX = x - 8 + Math.floor((ui.now % SWEEP_EVERY_MS) * SWEEP_PX_PER_MS);
  for (let down = 0; down < height && gleamX < x + width + height; down += STRIP_PX) {
    const clip = { x: gleamX - Math.floor((down * 2) / 3), y: y + down, width: 7, height: STRIP_PX };
    ui.sprite(`ornament.gleam-${size}`, x, y, { clip, opacity: 90 });
    ui.sprite(`ornament.gleam-${size}`, x, y, { clip: { ...clip, x: clip.x + 2, width: 3 }, opacity: 190 });
  }
  ui.animating = true;
  return below;
}
