import {
  powerAt,
  type Relic,
  type RelicPower,
  type RelicTarget,
} from "../../../core/content/combat/relics.ts";
import { STOPS_SHOTS } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, fanOut } from "../../../core/math/angle.ts";
import { shuffled } from "../../../core/math/random.ts";
import { damageEnemy } from "../combat/damage-enemy.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { writeGlyphs } from "../combat/formations.ts";
import { fireShot } from "../combat/shots.ts";
import { clearDistance, inCircle, inLane } from "../space.ts";
import type { Enemy, Hero } from "../state.ts";
import { emit, percentOf, px, sub, type World } from "../world.ts";

/** The enemies, with the one that a relic would choose first. */
function ranked(hero: Hero, near: readonly Enemy[], target: RelicTarget): Enemy[] {
  const rank = (enemy: Enemy): number =>
    target === "toughest" ? -enemy.health : distance(hero, enemy) * (target === "farthest" ? -1 : 1);
  return [...near].sort((a, b) => rank(a) - rank(b));
}

function aimAt(hero: Hero, near: readonly Enemy[], target: RelicTarget): number {
  const [first] = ranked(hero, near, target);
  return first && target !== "aim" ? angleTo(hero, first) : hero.aim;
}

function fireRelic(world: World, relic: Relic, power: RelicPower, near: readonly Enemy[]): void {
  const { hero, heroLuck } = world.roomState;
  const { stats } = world.powers;
  const source = relic.id;
  const damage = percentOf(percentOf(power.damage, stats.power), stats.relicDamage);
  const origin = { source, damage, by: "relic" } as const;
  const hitEnemy = (enemy: Enemy): void => {
    damageEnemy(world, enemy, {
      source,
      damage,
      angle: angleTo(hero, enemy),
      depth: 0,
      by: "relic",
      ailment: relic.afflicts,
    });
  };

  switch (relic.fires) {
    case "beam":
      for (const angle of fanOut(hero.aim, power.count, relic.fan)) {
        const length = clearDistance(world, hero, angle, sub(relic.lengthPx), 0, STOPS_SHOTS);
        emit(world, "beam", hero, { kind: source, angle, amount: px(length) });
        inLane(world, hero, angle, length, sub(relic.halfWidthPx)).enemies.forEach(hitEnemy);
      }
      return;
    case "pulse":
      emit(world, "blast", hero, { kind: source, amount: relic.radiusPx });
      for (const enemy of near) hitEnemy(enemy);
      return;
    case "bolt":
      for (const enemy of shuffled(heroLuck, near).slice(0, power.count)) {
        emit(world, "bolt", enemy, { kind: source });
        hitEnemy(enemy);
      }
      return;
    case "shot":
      for (const angle of fanOut(aimAt(hero, near, relic.at), power.count, relic.fan))
        fireShot(world, relic.shot, hero, angle, origin);
      return;
    case "glyphs": {
      const { shot, shape } = relic;
      const aim = aimAt(hero, near, relic.at);
      const writings = {
        train: [{ at: hero, aim, lines: power.count }],
        wall: [{ at: hero, aim, count: power.count }],
        drop: ranked(hero, near, relic.at)
          .slice(0, power.count)
          .map((at) => ({ at, aim })),
      }[shape];
      for (const writing of writings) writeGlyphs(world, { shot, shape, ...writing }, origin);
    }
  }
}

/** Charges each relic. A fully charged one fires as soon as an enemy is in range. */
export function stepRelics(world: World): void {
  const { hero } = world.roomState;
  for (const [slot, relic] of world.powers.relics.entries()) {
    const power = powerAt(relic, world.runState.build.relics[slot]?.level ?? 1);
    const full = power.cooldownTicks * 100;
    const gain = relic.walked && !hero.walking ? 0 : world.powers.stats.relicSpeed;
    const charge = (hero.relicCharges[slot] ?? 0) + gain;
    hero.relicCharges[slot] = Math.min(charge, full);
    if (charge < full) continue;

    const rangePx = relic.fires === "pulse" ? relic.radiusPx : TUNING.relicRange;
    const near = inCircle(world, hero, sub(rangePx)).enemies.filter(isVulnerable);
    if (near.length === 0) continue;
    // One ring of a slow bell can be worth more than a volley, and the rest of it is kept.
    const isRung = slot === 0 && world.powers.rule === "only-relics";
    hero.relicCharges[slot] = isRung ? charge - full : Math.min(charge - full, world.powers.stats.relicSpeed);
    fireRelic(world, relic, power, near);
  }
}
