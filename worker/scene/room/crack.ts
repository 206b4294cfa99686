// The weak spot in a wall that hides a secret room. Candlelight shows through it, and dust blows from it.
import { CRACK } from "../../../core/content/dungeon/props.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { type Point, QUARTER_TURN, radiansOf, stepFrom } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Picture, PropView, Side } from "../../../core/protocol/picture.ts";
import { type Canvas, glow } from "../canvas.ts";

const NORTH: Side = 3;
const PULSE_TICKS = 50;
const MOTES = 3;
const MOTE_STEP_TICKS = 9;
const MOTE_STEPS = 14;
/** Each ray's turn from straight out, in radians, and its length. */
const RAYS = [
  [-0.5, 20],
  [-0.1, 30],
  [0.35, 24],
] as const;
/** A hero this near has come to look at it. */
export const AT_CRACK_PX = 32;

export function crackIn({ props }: Picture): PropView | undefined {
  return props.find(({ kind }) => kind === CRACK);
}

/** The wall that it is in. */
export function sideOf({ angle }: PropView): Side {
  return (Math.round(angle / QUARTER_TURN) & 3) as Side;
}

/** Thin rays across the floor, which lengthen in turn as the candle behind the wall gutters. */
function drawRays(canvas: Canvas, { x, y }: Point, inward: number, time: number): void {
  for (const [nth, [turn, length]] of RAYS.entries()) {
    const reach = length + 4 * (Math.floor(time / PULSE_TICKS + nth) % 2);
    for (const share of [1, 0.6]) canvas.ring(x, y, 3, share * reach, glow("gold2"), 40, inward + turn, 0.09);
  }
}

export function drawCrack(canvas: Canvas, crack: PropView, { time, sealed }: Picture): void {
  const side = sideOf(crack);
  const angle = side * QUARTER_TURN;
  const name = `cracked-wall.${crack.state === "open" ? "hole" : "crack"}`;
  if (!sealed && crack.state !== "open") drawRays(canvas, crack, radiansOf(angle) + Math.PI, time);
  if (side === NORTH) canvas.centre(canvas.frame(`${name}-face`, time / PULSE_TICKS), crack.x, crack.y - 2);
  else {
    const { handle } = canvas.frame(`${name}-top`, time / PULSE_TICKS);
    canvas.raster.turnedSprite(handle, canvas.x + crack.x, canvas.y + crack.y, 10, 8, radiansOf(angle));
  }
  for (let nth = 0; nth < MOTES; nth++) {
    const beat = Math.floor(time / MOTE_STEP_TICKS) + 5 * nth;
    const out = beat % MOTE_STEPS;
    const spread = ((mix(nth, Math.floor(beat / MOTE_STEPS)) >>> 8) % 9) - 4;
    const { x, y } = stepFrom(stepFrom(crack, angle, -4 - out), angle + QUARTER_TURN, (spread * out) / 8);
    canvas.raster.rect(canvas.x + x, canvas.y + y, 1, 1, glow("gold3"), 190 - 11 * out);
  }
}

export function lightCrack(canvas: Canvas, crack: PropView): void {
  const { x, y } = stepFrom(crack, sideOf(crack) * QUARTER_TURN, -3);
  if (crack.state === "open") canvas.light(x, y, 30, PALETTE.gold3, 64, 6);
  else canvas.light(x, y, 15, PALETTE.gold3, 44, 3);
}
