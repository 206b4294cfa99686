// The Keeper's rule: her attack rings a bell that charges her relics, and her special fires them all.
import { powerAt } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { emit, percentOf, type World } from "../world.ts";

/** A ring is worth a blow of the weapon that her first relic replaces, however strong a volley is. */
export function toll(world: World, share: number): void {
  const {
    roomState: { hero },
    runState: { build },
    powers,
  } = world;
  const weapon = WEAPONS.get(build.weapon.id);
  emit(world, "toll", hero, { angle: hero.aim });
  hero.relicCharges = powers.relics.map((relic, slot) => {
    const level = build.relics[slot]?.level ?? 1;
    const { damage, count, cooldownTicks } = powerAt(relic, level);
    const blow = percentOf(weapon.damage, share);
    const added =
      slot === 0
        ? Math.round((cooldownTicks * blow * TUNING.tollDamage) / (damage * count))
        : weapon.cooldownTicks * TUNING.tollCharge;
    return (hero.relicCharges[slot] ?? 0) + added;
  });
}
