// The ways in which the hero's shots turn, follow and pull.
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import {
  angleTo,
  distance,
  HALF_TURN,
  nearest,
  type Point,
  stepFrom,
  stepX,
  wrapAngle,
} from "../../../core/math/angle.ts";
import { inCircle, inSight, knockBack } from "../space.ts";
import type { Enemy, Shot } from "../state.ts";
import { percentOf, sub, type World } from "../world.ts";
import { isImmovable, isVulnerable } from "./enemy-state.ts";

/** How far outside its enemy a clinging shot stays, so that the figure does not hide it. */
const CLING_GAP = sub(3);
const SNAKE_GAP = sub(3);
const PULL_EVERY_TICKS = 10;
const PULL = sub(8);
const WALL_PROBE = sub(4);

/** The nearest enemy in sight and within this distance that the shot has not struck. */
export function nextTarget(world: World, shot: Shot, range: number): Enemy | undefined {
  const open = inCircle(world, shot, range).enemies.filter(
    (enemy) => isVulnerable(enemy) && !shot.struck.includes(enemy.id) && inSight(world, shot, enemy),
  );
  return nearest(shot, open);
}

/** Puts a shot that ignores walls at a point. A picture has no negative places. */
export function putShot(shot: Shot, { x, y }: Point): void {
  Object.assign(shot, { x: Math.max(0, x), y: Math.max(0, y) });
}

/** If its enemy has died, it stays where it is. */
export function cling({ roomState }: World, shot: Shot): void {
  const host = roomState.enemies.find(({ id }) => id === shot.struck[0]);
  shot.angle = wrapAngle(shot.angle + 1);
  if (host) putShot(shot, stepFrom(host, shot.angle, host.radius + CLING_GAP));
}

/** The shot that was fired just before this one, in the same train. */
export function leaderOf({ roomState }: World, { id, kind, since }: Shot): Shot | undefined {
  return roomState.shots.find((other) => other.id === id - 1 && other.kind === kind && other.since === since);
}

export function follow(shot: Shot, leader: Shot): void {
  shot.angle = angleTo(shot, leader);
  putShot(shot, stepFrom(shot, shot.angle, Math.max(0, distance(shot, leader) - SNAKE_GAP)));
}

export function bounce(world: World, shot: Shot): void {
  const target = nextTarget(world, shot, shot.rangeLeft);
  const beside = { x: shot.x + Math.sign(stepX(shot.angle, WALL_PROBE)) * WALL_PROBE, y: shot.y };
  const mirrored = wrapAngle(inSight(world, shot, beside) ? -shot.angle : HALF_TURN - shot.angle);
  shot.angle = target ? angleTo(shot, target) : mirrored;
  shot.struck = [];
}

/** False if there is no enemy left to skip to. */
export function skip(world: World, shot: Shot): boolean {
  const target = nextTarget(world, shot, shot.rangeLeft);
  if (target) shot.angle = angleTo(shot, target);
  return target !== undefined;
}

/** It moves only those whom a blow would move, and as far. */
export function pull(world: World, shot: Shot, radiusPx: number): void {
  if ((world.roomState.time - shot.since) % PULL_EVERY_TICKS !== 0) return;
  for (const enemy of inCircle(world, shot, sub(radiusPx)).enemies) {
    if (isImmovable(enemy) || ELITES.find(enemy.elite)?.unshakable) continue;
    const length = percentOf(Math.min(PULL, distance(enemy, shot)), ENEMIES.get(enemy.kind).recoil);
    knockBack(enemy, angleTo(enemy, shot), length);
  }
}
