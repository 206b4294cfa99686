// Estimates the risk of moving in a direction.

import { DOORWAY, DROP, HARMFUL, markAt, TILE } from "../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import {
  angleTo,
  cosine,
  distance,
  type Point,
  QUARTER_TURN,
  sine,
  stepFrom,
  turnBetween,
  UNIT,
} from "../../core/math/angle.ts";
import { NO_ANGLE } from "../../core/protocol/input.ts";
import type { Picture, TelegraphView } from "../../core/protocol/picture.ts";
import { dragged } from "./ground.ts";
import { clearance, flagsAt, OBSTACLES } from "./pathfinding.ts";
import { shotPositionAfter } from "./perception.ts";

/** The cost of a certain hit. Walking directly away from the desired direction costs a fifth of it. */
export const HIT_COST = 100;
const MARGIN_PX = 4;
/** It plans to keep walking for this long. */
const HORIZON_TICKS = 30;
/** A lunge or shot is still on its way for about this long after its telegraph has gone. */
const FOLLOW_THROUGH_TICKS = 14;
/** A dash protects for this long, so what comes later is no reason to dash yet. */
const DASH_WINDOW_TICKS = 9;

/** It does not walk towards a pit this near. */
const PIT_MARGIN_PX = 9;
/** A move at least this fast, in pixels a tick, is a dash, and crosses pits. */
const DASH_SPEED = 10;

export interface Risk {
  readonly cost: number;
  /** A hit is coming within the time that a dash would cover. */
  readonly imminent: boolean;
}

export function covers(telegraph: TelegraphView, at: Point): boolean {
  const { kind, reach, width, angle } = telegraph;
  if (kind === "omen") return false;
  if (kind === "circle" || kind === "cone" || kind === "ground") {
    const within = kind !== "cone" || Math.abs(turnBetween(angle, angleTo(telegraph, at))) <= width + 8;
    return within && distance(telegraph, at) <= reach + MARGIN_PX;
  }
  const [dx, dy] = [at.x - telegraph.x, at.y - telegraph.y];
  const along = (dx * cosine(angle) + dy * sine(angle)) / UNIT;
  const across = Math.abs(dy * cosine(angle) - dx * sine(angle)) / UNIT;
  return (
    along >= -MARGIN_PX &&
    along <= reach + MARGIN_PX + (kind === "aim" ? 12 : 0) &&
    across <= width + MARGIN_PX
  );
}

function groundCost({ room, spikes }: Picture, at: Point): number {
  const flags = flagsAt(room, at, 0);
  if (flags & DROP) return HIT_COST;
  if (!(flags & HARMFUL)) return 0;
  const mark = markAt(room.tiles, at.x, at.y);
  return mark === TILE.fire || (mark === TILE.spikes && spikes > 0) ? HIT_COST / 2 : HIT_COST / 8;
}

/** A walk into a wall slides along it, so then both parts of the direction count. */
function leadsToPit({ room, hero }: Picture, angle: number, free: number): boolean {
  const isPitAhead = (way: number, length: number): boolean =>
    clearance(room, hero, way, length, DROP, 1) < length;
  if (free >= PIT_MARGIN_PX) return isPitAhead(angle, PIT_MARGIN_PX);
  const axes = [Math.floor, Math.ceil].map((round) => round(angle / QUARTER_TURN) * QUARTER_TURN);
  return isPitAhead(angle, free) || axes.some((axis) => isPitAhead(axis, PIT_MARGIN_PX / 2));
}

/** The risk of going one way, or of standing, at this many pixels a tick for at most `mostPx`. */
export function riskOf(seen: Picture, angle: number, speed: number, mostPx = speed * HORIZON_TICKS): Risk {
  const { hero, room, time } = seen;
  const free =
    angle === NO_ANGLE ? 0 : clearance(room, hero, angle, mostPx, OBSTACLES | (seen.sealed ? DOORWAY : 0));
  const after = (ticks: number): Point =>
    dragged(seen, stepFrom(hero, angle, Math.min(free, speed * ticks)), ticks);
  let cost = groundCost(seen, after(4)) + groundCost(seen, after(9));
  if (speed < DASH_SPEED && angle !== NO_ANGLE && leadsToPit(seen, angle, free)) cost += 2 * HIT_COST;
  // Under a force it looks further ahead, since standing still is no longer safe.
  if (dragged(seen, hero, 1) !== hero) cost += groundCost(seen, after(HORIZON_TICKS));
  let imminent = false;

  for (const telegraph of seen.warnings) {
    const left = telegraph.since + telegraph.lasts - time;
    if (telegraph.kind === "ground") {
      for (const ticks of [4, 12]) if (left > ticks && covers(telegraph, after(ticks))) cost += HIT_COST / 2;
      continue;
    }
    if (
      left < (telegraph.kind === "lane" || telegraph.kind === "aim" ? -FOLLOW_THROUGH_TICKS : 0) ||
      !covers(telegraph, after(Math.max(left, 2)))
    )
      continue;
    cost += left <= HORIZON_TICKS ? HIT_COST : HIT_COST / 3;
    imminent ||= left <= DASH_WINDOW_TICKS;
  }
  for (const shot of seen.shots) {
    if (distance(shot, hero) > 60) continue;
    for (let ticks = 2; ticks <= 26; ticks += 3) {
      if (distance(shotPositionAfter(shot, ticks), after(ticks)) > MARGIN_PX + 1) continue;
      cost += HIT_COST - 2 * ticks;
      imminent ||= ticks <= DASH_WINDOW_TICKS;
      break;
    }
  }
  for (const enemy of seen.enemies) {
    const { hurtsOnTouch, radiusPx } = ENEMIES.get(enemy.kind);
    const gap = distance(enemy, after(8)) - radiusPx;
    if (hurtsOnTouch && gap < MARGIN_PX + 3) cost += HIT_COST / 2 + 5 * (MARGIN_PX + 3 - gap);
  }
  return { cost, imminent };
}
