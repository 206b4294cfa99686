// The hero's own blasts. None is a closed ring or a disc, because those are the shapes of telegraphs.

import type { ColourName } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Canvas } from "../canvas.ts";
import { muted } from "../colours.ts";
import type { VisualEffects } from "./visual-effects.ts";

const BURST_TICKS = 13;
/** The length of rim for each piece of a burst. */
const SPACING_PX = 9;
/** A late build makes dozens of blasts at once, which would merge into a disc. */
const MOST_BURSTS = 3;

/** Draws one piece, `out` pixels from the middle. `size` shrinks from 1 to 0. */
type DrawPiece = (
  canvas: Canvas,
  at: Point,
  radians: number,
  out: number,
  size: number,
  paint: number,
) => void;

function along({ x, y }: Point, radians: number, out: number): [number, number] {
  return [x + Math.round(out * Math.cos(radians)), y + Math.round(out * Math.sin(radians))];
}

const spoke: DrawPiece = (canvas, { x, y }, radians, out, size, paint) =>
  canvas.ray(x, y, radians, out * (1 - 0.4 * size), out, 1, paint, 240);

const bubble: DrawPiece = (canvas, at, radians, out, size, paint) => {
  const [x, y] = along(at, radians, out - 1);
  const radius = size > 0.3 ? 2 : 0;
  canvas.ring(x, y - Math.round(3 * (1 - size)), radius, radius, paint, 200);
};

const flame: DrawPiece = (canvas, at, radians, out, size, paint) => {
  const [x, y] = along(at, radians, out - 1);
  canvas.ray(x, y, -Math.PI / 2, 0, 2 * size, 2, paint, 220);
  canvas.ray(x, y, -Math.PI / 2, 1, 1 + 3 * size, 1, muted("gold2"), 220);
};

const crystal: DrawPiece = (canvas, at, radians, out, size, paint) => {
  spoke(canvas, at, radians, out, size, paint);
  canvas.ray(...along(at, radians, out - 2), radians + Math.PI / 2, -1, 1, 1, muted("blue5"), 240);
};

const zigzag: DrawPiece = (canvas, at, radians, out, size, paint) => {
  const knee = along(at, radians, out - 2);
  for (const turn of [0.7, Math.PI + 0.2])
    canvas.ray(...knee, radians + turn, 0, 1 + 3 * size, 1, paint, 240);
};

const wisp: DrawPiece = (canvas, { x, y }, radians, out, size, paint) =>
  canvas.ring(x, y, out - 1, out, paint, 230, radians - size, (2.5 * size) / out);

/** Each school has a shape as well as a colour. Any other colour has spokes. */
const PIECES: Readonly<Partial<Record<ColourName, DrawPiece>>> = {
  green4: bubble,
  fire2: flame,
  blue4: crystal,
  gold2: zigzag,
  violet3: wisp,
};

/** Pieces that fly out to a radius, under the figures and the telegraphs. */
export function burst(vfx: VisualEffects, at: Point, radius: number, colour: ColourName): void {
  const pieces = Math.max(6, Math.min(14, Math.round((2 * Math.PI * radius) / SPACING_PX)));
  const salt = mix(vfx.clock, at.x);
  vfx.letters.scatter(at, radius, 1.6);
  vfx.add("burst", BURST_TICKS, (progress) => {
    for (let nth = 0; nth < pieces; nth++) {
      const radians = (2 * Math.PI * nth) / pieces + (salt % 7);
      const out = radius * (0.55 + 0.45 * Math.sqrt(progress)) * (nth % 2 ? 0.8 : 1);
      (PIECES[colour] ?? spoke)(vfx.canvas, at, radians, out, 1 - progress, muted(colour));
    }
  });
}

/** A boon's or a relic's burst, which is left out while there are many. */
export function blast(vfx: VisualEffects, at: Point, radius: number, colour: ColourName): void {
  if (vfx.count("burst") >= MOST_BURSTS) return;
  burst(vfx, at, radius, colour);
  vfx.sparks(at, 5, colour, colour, { speed: radius / 9, lifeTicks: 14 });
}
