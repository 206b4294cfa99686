// One blow of the aimed weapon, in whatever shape its moveset gives it.

import type { Blow, BlowName } from "../../../core/content/combat/movesets.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import type { Weapon } from "../../../core/content/combat/weapons.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { angleTo, fanOut, QUARTER_TURN, stepFrom, turnBetween } from "../../../core/math/angle.ts";
import { damageEnemy } from "../combat/damage-enemy.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { fireShot } from "../combat/shots.ts";
import { inCircle, inLane, inSight } from "../space.ts";
import type { Enemy, Shot } from "../state.ts";
import type { World } from "../world.ts";
import { emit, percentOf, px, sub } from "../world.ts";

/** Where a blow is struck from, and towards. */
type Stance = Point & { readonly aim: number };

type Force = Pick<Shot, "source" | "by" | "damage" | "impact" | "knockbackPx">;

/** A special's damage is credited to the special, and any other move's to the weapon. */
function sourceOf({ powers, runState }: World, by: BlowName): string {
  return by === "special" ? powers.moves.special.id : runState.build.weapon.id;
}

function weaponOf({ runState }: World): Weapon {
  return WEAPONS.get(runState.build.weapon.id);
}

function lengthened(world: World, lengthPx: number): number {
  return percentOf(sub(lengthPx), world.powers.stats.reach);
}

function laneLength(world: World, { length }: Extract<Blow, { hits: "lane" }>): number {
  return percentOf(lengthened(world, weaponOf(world).lengthPx), length);
}

function ringCentre(stance: Stance, { aheadPx = 0 }: Extract<Blow, { hits: "ring" }>): Point {
  return stepFrom(stance, stance.aim, sub(aheadPx));
}

function forceOf(world: World, blow: Blow, by: BlowName): Force {
  return {
    source: sourceOf(world, by),
    by,
    damage: percentOf(world.powers.stats.damage, blow.share),
    impact: blow.impact,
    knockbackPx: blow.knockbackPx ?? weaponOf(world).knockbackPx,
  };
}

function release(world: World, stance: Stance, blow: Blow, force: Force, from: Point): void {
  const kind = weaponOf(world).id;
  switch (blow.hits) {
    case "lane":
      for (const angle of fanOut(stance.aim, blow.count ?? 1, blow.fan ?? 0))
        emit(world, "swing", stance, {
          kind,
          angle,
          amount: px(laneLength(world, blow)) + TUNING.weaponOffset,
        });
      return;
    case "ring": {
      const amount = px(lengthened(world, blow.radiusPx));
      emit(world, blow.frontOnly ? "cleave" : "sweep", ringCentre(stance, blow), {
        kind,
        angle: stance.aim,
        amount,
      });
      return;
    }
    case "shots": {
      const rangeLeft = lengthened(world, blow.rangePx ?? SHOTS.get(blow.shot).rangePx);
      if (force.by !== "special")
        emit(world, "swing", stance, { kind, angle: stance.aim, amount: TUNING.weaponOffset + 4 });
      for (const angle of fanOut(stance.aim, blow.count ?? 1, blow.fan ?? 0))
        fireShot(world, blow.shot, from, angle, { ...force, rangeLeft });
    }
  }
}

/** Shows the blow, and fires its shots if it has any. */
export function releaseBlow(
  world: World,
  blow: Blow,
  by: BlowName,
  from: Point = world.roomState.hero,
): void {
  release(world, world.roomState.hero, blow, forceOf(world, blow, by), from);
}

function enemiesUnder(world: World, stance: Stance, blow: Blow): Enemy[] {
  if (blow.hits === "shots") return [];
  if (blow.hits === "ring") {
    const isInFront = (enemy: Enemy): boolean =>
      Math.abs(turnBetween(stance.aim, angleTo(stance, enemy))) <= QUARTER_TURN;
    const { enemies } = inCircle(world, ringCentre(stance, blow), lengthened(world, blow.radiusPx));
    return blow.frontOnly ? enemies.filter(isInFront) : enemies;
  }
  const halfWidth = percentOf(sub(weaponOf(world).widthPx / 2), blow.width);
  return fanOut(stance.aim, blow.count ?? 1, blow.fan ?? 0).flatMap(
    (angle) =>
      inLane(
        world,
        stepFrom(stance, angle, sub(TUNING.weaponOffset)),
        angle,
        laneLength(world, blow),
        halfWidth,
      ).enemies,
  );
}

/** Strikes each enemy under the blow's hitbox that this swing has not yet struck. */
export function landBlow(world: World, blow: Blow, by: BlowName): void {
  const { hero } = world.roomState;
  for (const enemy of enemiesUnder(world, hero, blow)) {
    if (enemy.lastSwing === hero.swings || !isVulnerable(enemy) || !inSight(world, hero, enemy)) continue;
    enemy.lastSwing = hero.swings;
    const angle = blow.hits === "ring" ? angleTo(hero, enemy) : hero.aim;
    damageEnemy(world, enemy, { ...forceOf(world, blow, by), angle, depth: 0, solid: true });
  }
}

/** The whole of a blow at once, from somewhere else. It is an effect, so it fires none of the attack's triggers. */
export function copyBlow(world: World, stance: Stance, blow: Blow, by: BlowName): void {
  const force: Force = { ...forceOf(world, blow, by), by: "effect" };
  release(world, stance, blow, force, stance);
  for (const enemy of new Set(enemiesUnder(world, stance, blow)))
    if (inSight(world, stance, enemy))
      damageEnemy(world, enemy, { ...force, angle: angleTo(stance, enemy), depth: 0, solid: true });
}

/** The hero's spear, from its throw until it is back in hand. */
export function thrownSpear({ roomState, powers }: World): Shot | undefined {
  const { id } = powers.moves.special;
  return id === "throw" ? roomState.shots.find(({ source }) => source === id) : undefined;
}
