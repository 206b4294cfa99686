import { SHOTS } from "../../core/content/combat/shots.ts";
import { type Point, stepFrom } from "../../core/math/angle.ts";
import { mix } from "../../core/math/random.ts";
import type { Figure, Picture, Thing } from "../../core/protocol/picture.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import { warningsOf } from "./ground.ts";
import type { Skill } from "./skill.ts";

/** Half of what the usual grid shows between the HUD's bands. */
const VIEW = { x: 80, y: 40 };
/** An edge marker places an enemy no better than this. */
const MARKER_PX = 16;

function isOnScreen(thing: Point, hero: Point, margin = 0): boolean {
  return Math.abs(thing.x - hero.x) <= VIEW.x + margin && Math.abs(thing.y - hero.y) <= VIEW.y + margin;
}

/** Where a shot will be some ticks on, if it flies straight. */
export function shotPositionAfter(shot: Thing, ticks: number): Point {
  return stepFrom(shot, shot.angle, (SHOTS.get(shot.kind).pxPerSecond * ticks) / TICKS_PER_SECOND);
}

/**
 * What the bot perceives: a delayed picture, without what it failed to notice, and with shots moved on to where
 * they should be by now. Like a player, it knows where its own hero is without delay.
 */
export function perceive(now: Picture, delayed: Picture, skill: Skill, seed: number): Picture {
  const { hero } = now;
  const noticed = ({ id }: Thing): boolean => mix(seed + now.room.decor, id) % 100 >= skill.missChance;
  const roughly = (value: number): number => Math.round(value / MARKER_PX) * MARKER_PX;
  const placed = (enemy: Figure): Figure =>
    isOnScreen(enemy, hero) ? enemy : { ...enemy, x: roughly(enemy.x), y: roughly(enemy.y) };
  return {
    ...delayed,
    time: now.time,
    hero,
    enemies: delayed.enemies.map(placed),
    warnings: [...delayed.warnings, ...warningsOf(delayed.changes, now.time)].filter(
      (telegraph) => isOnScreen(telegraph, hero, telegraph.reach) && noticed(telegraph),
    ),
    shots: delayed.shots
      .filter((shot) => SHOTS.get(shot.kind).hostile && isOnScreen(shot, hero) && noticed(shot))
      .map((shot) => ({ ...shot, ...shotPositionAfter(shot, now.time - delayed.time) })),
  };
}
