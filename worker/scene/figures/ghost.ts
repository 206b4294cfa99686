// Draws the ghost of another run.
import { HEROES } from "../../../core/content/heroes.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { GhostPlayback, GhostSample } from "../../../core/protocol/ghost.ts";
import { FIRST_HERO } from "../../../core/protocol/run.ts";
import { type Canvas, CHEST_PX, glow } from "../canvas.ts";

const OPACITY = 130;
const FADE_TICKS = 20;
const FALL_TICKS = 32;
const SWING_TICKS = 20;

export interface GhostPose extends Point {
  readonly sheet: string;
  readonly pose: "idle" | "walk" | "attack" | "dash" | "death";
  /** Radians: the way it last moved. */
  readonly heading: number;
  /** Ticks since it entered the room or, once dead, since it died. */
  readonly age: number;
  readonly opacity: number;
}

function headingAt(samples: readonly GhostSample[], nth: number): number {
  for (let at = Math.min(nth + 1, samples.length - 1); at > 0; at--) {
    const [from, to] = [samples[at - 1], samples[at]];
    if (from && to && (from.x !== to.x || from.y !== to.y)) return Math.atan2(to.y - from.y, to.x - from.x);
  }
  return 0;
}

/** The ghost at one of the run's ticks; null once it has left the room. */
export function ghostPoseAt(
  { enteredAt, stepTicks, visit, falls, hero = FIRST_HERO }: GhostPlayback,
  tick: number,
): GhostPose | null {
  const age = tick - enteredAt;
  const over = age - visit.ticks;
  const steps = Math.min(age, visit.ticks) / stepTicks;
  const nth = Math.min(Math.floor(steps), visit.samples.length - 1);
  const from = visit.samples[nth];
  if (!from || (over >= FADE_TICKS && !falls)) return null;
  const to = visit.samples[nth + 1] ?? from;
  const between = (axis: "x" | "y"): number =>
    Math.round(from[axis] + (to[axis] - from[axis]) * (steps - nth));
  const { sheet } = HEROES.find(hero) ?? HEROES.get(FIRST_HERO);
  const place = { sheet, x: between("x"), y: between("y"), heading: headingAt(visit.samples, nth) };
  if (over >= 0 && falls) return { ...place, pose: "death", age: over, opacity: OPACITY };
  const gait = from.x === to.x && from.y === to.y ? "idle" : "walk";
  const opacity = Math.round(OPACITY * (1 - Math.max(over, 0) / FADE_TICKS));
  return { ...place, pose: from.act === "move" ? gait : from.act, age, opacity };
}

export function drawGhost(canvas: Canvas, { sheet, x, y, pose, heading, age, opacity }: GhostPose): void {
  const sprite =
    pose === "death"
      ? canvas.frameAt(`${sheet}.death`, age / FALL_TICKS)
      : canvas.frame(`${sheet}.${pose}`, age / (pose === "idle" ? 26 : 7));
  const flip = Math.cos(heading) < 0;
  canvas.stand(sprite, x, y, { flip, opacity, tint: PALETTE.teal4, tintAmount: 150, glow: true });
  const swung = (age % SWING_TICKS) / (SWING_TICKS / 2);
  if (pose === "attack" && swung < 1)
    canvas.ring(x, y - CHEST_PX, 9, 11, glow("teal4"), opacity * (1 - swung), heading, 0.8);
}
