// Where bodies are and what they touch. Every answer comes from the kernel.
import { STOPS_SHOTS } from "../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../core/content/tuning.ts";
import {
  cosine,
  distance,
  type Point,
  QUARTER_TURN,
  sine,
  stepFrom,
  stepX,
  stepY,
  UNIT,
} from "../../core/math/angle.ts";
import type { Body, Enemy } from "./state.ts";
import { sub, type World } from "./world.ts";

/** Every body meets walls as a square of this half-side, so the hero can follow wherever an enemy fits. */
export const FOOTPRINT = sub(TUNING.heroRadius);

/** The bodies that an overlap query found. */
export interface Touched {
  readonly hero: boolean;
  readonly enemies: Enemy[];
}

/** Call after bodies have moved, and before asking what touches them. */
export function indexBodies(world: World): void {
  world.bodies = [world.roomState.hero, ...world.roomState.enemies];
  world.physics.setBodies(world.bodies);
}

function touched({ bodies }: World, indexes: readonly number[]): Touched {
  const hero = indexes[0] === 0;
  return { hero, enemies: indexes.slice(hero ? 1 : 0).map((index) => bodies[index] as Enemy) };
}

export function inCircle(world: World, at: Point, radius: number): Touched {
  return touched(world, world.physics.inCircle(at.x, at.y, radius));
}

export function inLane(world: World, from: Point, angle: number, length: number, halfWidth: number): Touched {
  return touched(world, world.physics.inBox(from.x, from.y, cosine(angle), sine(angle), length, halfWidth));
}

/** Whether a point is within `halfWidth` of a line that runs `length` from another. For things that are not bodies. */
export function liesAlong(at: Point, from: Point, angle: number, length: number, halfWidth: number): boolean {
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  const along = (dx * cosine(angle) + dy * sine(angle)) / UNIT;
  const across = Math.abs(dy * cosine(angle) - dx * sine(angle)) / UNIT;
  return along >= 0 && along <= length && across <= halfWidth;
}

export function inSight(world: World, from: Point, to: Point): boolean {
  return world.physics.isClear(from.x, from.y, to.x, to.y, 0, STOPS_SHOTS);
}

/** How far, up to `length`, a square of this half-side can travel in a straight line. */
export function clearDistance(
  world: World,
  from: Point,
  angle: number,
  length: number,
  half: number,
  mask: number,
): number {
  const stride = sub(2);
  let at = from;
  for (let travelled = stride; travelled < length + stride; travelled += stride) {
    const next = stepFrom(from, angle, Math.min(travelled, length));
    if (!world.physics.isClear(at.x, at.y, next.x, next.y, half, mask)) return distance(from, at);
    at = next;
  }
  return length;
}

function step(world: World, body: Body, angle: number, length: number, mask: number, slide: number): boolean {
  return world.physics.move(body, FOOTPRINT, stepX(angle, length), stepY(angle, length), mask, slide);
}

/** True if something was in the way. The body slides round a corner that it clips by up to `slide`. */
export function walk(
  world: World,
  body: Body,
  angle: number,
  length: number,
  mask: number,
  slide = 0,
): boolean {
  const from = { x: body.x, y: body.y };
  if (!step(world, body, angle, length, mask, slide)) return false;
  // The kernel slides only moves that are exactly along an axis, which a stick rarely gives.
  const axis = Math.round(angle / QUARTER_TURN) * QUARTER_TURN;
  if (slide > 0 && axis !== angle && Math.abs(axis - angle) <= TUNING.cornerSlideArc)
    step(world, body, axis, Math.max(0, length - distance(from, body)), mask, slide);
  return true;
}

export function knockBack(body: Body, angle: number, length: number): void {
  body.pushX = stepX(angle, length);
  body.pushY = stepY(angle, length);
}

/** One tick of knockback. True if something was in the way. */
export function stepKnockback(world: World, body: Body, mask: number): boolean {
  if (body.pushX === 0 && body.pushY === 0) return false;
  const dx = (body.pushX / TUNING.knockbackDivisor) | 0;
  const dy = (body.pushY / TUNING.knockbackDivisor) | 0;
  body.pushX = dx === 0 ? 0 : body.pushX - dx;
  body.pushY = dy === 0 ? 0 : body.pushY - dy;
  return world.physics.move(body, FOOTPRINT, dx, dy, mask);
}
