import { AILMENTS } from "../../../core/content/combat/ailments.ts";
import { DROP, STOPS_FLIERS, STOPS_WALKERS, TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import type { EnemyKind } from "../../../core/content/enemies/enemy.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import {
  angleTo,
  distance,
  HALF_TURN,
  QUARTER_TURN,
  sine,
  turnBetween,
  UNIT,
  wrapAngle,
} from "../../../core/math/angle.ts";
import { hasAilment, isBuried, isImmovable } from "../combat/enemy-state.ts";
import { tileUnder } from "../combat/hazards.ts";
import { FOOTPRINT, indexBodies, inSight, stepKnockback, walk } from "../space.ts";
import type { Enemy } from "../state.ts";
import { inPixels, inSubpixels, percentOf, perTick, sub, type World } from "../world.ts";

/** An enemy that keeps away circles the hero while within this much of its preferred distance. */
const KEEP_AWAY_TOLERANCE = sub(TUNING.keepAwayTolerance);
const STOP_GAP = sub(TUNING.enemyStopGap);
const SLIDE = sub(TUNING.cornerSlide);

/** The tile flags that block this enemy. */
export function blockingMaskOf(enemy: Enemy): number {
  return ENEMIES.get(enemy.kind).flies ? STOPS_FLIERS : STOPS_WALKERS;
}

/** How fast it walks and readies attacks, in percent. */
export function paceOf(world: World, enemy: Enemy): number {
  const pace = 100 + (ELITES.find(enemy.elite)?.haste ?? 0);
  return hasAilment(world, enemy, "chill") ? percentOf(pace, 100 - (AILMENTS.chill.slows ?? 0)) : pace;
}

function towardsHero(world: World, enemy: Enemy, kind: EnemyKind): number {
  const { hero } = world.roomState;
  if (world.physics.isClear(enemy.x, enemy.y, hero.x, hero.y, FOOTPRINT, blockingMaskOf(enemy)))
    return angleTo(enemy, hero);
  const field = kind.flies ? world.ground.flyingField : world.ground.walkingField;
  field.setGoal(inPixels(hero));
  return angleTo(enemy, inSubpixels(field.next(inPixels(enemy))));
}

/** The direction in which it wants to walk, or null to stand. */
function walkAngle(world: World, enemy: Enemy, kind: EnemyKind): number | null {
  const { hero, time } = world.roomState;
  const gap = distance(enemy, hero);
  if (kind.keepsAwayPx && gap < sub(kind.keepsAwayPx) + KEEP_AWAY_TOLERANCE && inSight(world, enemy, hero)) {
    const circling = enemy.id % 2 ? QUARTER_TURN : -QUARTER_TURN;
    return (
      angleTo(enemy, hero) +
      (gap < sub(kind.keepsAwayPx) - KEEP_AWAY_TOLERANCE ? HALF_TURN - circling / 4 : circling)
    );
  }
  if (!kind.hurtsOnTouch && gap < enemy.radius + hero.radius + STOP_GAP && inSight(world, enemy, hero))
    return null;
  // The id offsets the phase, so that a flock does not weave in step.
  const phase = time * TUNING.weaveSpeed + enemy.id * 90;
  const weave = kind.weaves ? ((sine(phase) * TUNING.weaveArc) / UNIT) | 0 : 0;
  return towardsHero(world, enemy, kind) + weave;
}

/** One tick of walking, and of turning to the hero. */
export function steer(world: World, enemy: Enemy, kind: EnemyKind): void {
  const turn = turnBetween(enemy.aim, angleTo(enemy, world.roomState.hero));
  const maxTurn = kind.guards ? TUNING.guardTurn : HALF_TURN;
  enemy.aim = wrapAngle(enemy.aim + Math.max(-maxTurn, Math.min(maxTurn, turn)));

  const angle = kind.pxPerSecond > 0 ? walkAngle(world, enemy, kind) : null;
  enemy.walking = angle !== null;
  if (angle === null) return;
  const speed = percentOf(perTick(kind.pxPerSecond), paceOf(world, enemy) + world.difficulty.enemySpeed);
  walk(world, enemy, angle, speed, blockingMaskOf(enemy), SLIDE);
}

/** One tick of knockback. A pit blocks walkers, so an enemy whose knockback would end in one is placed there. */
export function stepEnemyKnockback(world: World, enemy: Enemy): void {
  const mask = blockingMaskOf(enemy);
  const end = { x: enemy.x + enemy.pushX, y: enemy.y + enemy.pushY };
  if (stepKnockback(world, enemy, mask) && mask & DROP && tileUnder(world, end) === TILE.pit)
    Object.assign(enemy, end);
}

/** Pushes overlapping enemies apart, and leaves the kernel's grid up to date. */
export function separateEnemies(world: World): void {
  indexBodies(world);
  const pushes = world.physics.separation();
  let moved = false;
  for (const [index, enemy] of world.roomState.enemies.entries()) {
    const dx = ((pushes[2 * index + 2] ?? 0) / 2) | 0;
    const dy = ((pushes[2 * index + 3] ?? 0) / 2) | 0;
    if ((dx === 0 && dy === 0) || isImmovable(enemy) || isBuried(enemy)) continue;
    if (ENEMIES.get(enemy.kind).recoil === 0) continue;
    const mask = blockingMaskOf(enemy);
    // One that was knocked into a pit falls in this tick. It may overlap the wall behind, which would not stop a push.
    if (mask & DROP && tileUnder(world, enemy) === TILE.pit) continue;
    world.physics.move(enemy, FOOTPRINT, dx, dy, mask);
    moved = true;
  }
  if (moved) indexBodies(world);
}
