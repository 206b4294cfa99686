// The Bulwark's rule: the dash's button raises a shield. It counts as a dash for every boon, and goes nowhere.
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { distance, HALF_TURN, wrapAngle } from "../../../core/math/angle.ts";
import { strain } from "../combat/enemy-state.ts";
import { fireShot } from "../combat/shots.ts";
import { inCircle } from "../space.ts";
import { emit, percentOf, sub, type World } from "../world.ts";

export function hasShield({ powers }: World): boolean {
  return powers.rule === "shield";
}

/** A dash carries the hero over pits and harmful ground. A shield does not. */
export function isCarriedByDash(world: World): boolean {
  return world.roomState.hero.dash !== null && !hasShield(world);
}

/** How long the shield stays up. */
export function shieldTicks({ powers }: World): number {
  return Math.round((TUNING.shieldTicks * powers.stats.dashDistance) / TUNING.dashDistance);
}

export function bash(world: World): void {
  const { hero } = world.roomState;
  for (const enemy of inCircle(world, hero, sub(TUNING.shieldRadius)).enemies)
    strain(world, enemy, TUNING.shieldImpact, true);
}

export function returnShots(world: World): void {
  const { hero, shots, time } = world.roomState;
  if (!hero.dash || !hasShield(world) || time >= hero.untouchableUntil) return;
  const damage = percentOf(TUNING.returnedDamage, world.powers.stats.potency);
  for (const shot of shots) {
    if (
      shot.rangeLeft <= 0 ||
      !SHOTS.get(shot.kind).hostile ||
      distance(shot, hero) > sub(TUNING.shieldRadius)
    )
      continue;
    const angle = wrapAngle(shot.angle + HALF_TURN);
    shot.rangeLeft = 0;
    emit(world, "reflect", shot, { kind: shot.kind, angle });
    fireShot(world, "returned", shot, angle, { source: world.runState.build.hero, damage });
  }
}
