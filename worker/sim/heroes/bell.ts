// The Keeper's rule: her attack rings a bell that charges her relics, and her special fires them all.
import { powerAt } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { KEEPER_RINGS } from "../../../core/content/heroes.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { emit, percentOf, type World } from "../world.ts";

/** A ring charges her first relic by an amount of damage, however strong a volley is, and her others by a time. */
export function toll(world: World, share: number): void {
  const {
    roomState: { hero },
    runState: { build },
    powers,
  } = world;
  const weapon = WEAPONS.get(build.weapon.id);
  const worth = percentOf(KEEPER_RINGS[weapon.id] ?? 0, share);
  emit(world, "toll", hero, { angle: hero.aim });
  hero.relicCharges = powers.relics.map((relic, slot) => {
    const level = build.relics[slot]?.level ?? 1;
    const { damage, count, cooldownTicks } = powerAt(relic, level);
    const added =
      slot === 0
        ? Math.round((100 * cooldownTicks * worth) / (damage * count))
        : weapon.cooldownTicks * TUNING.tollCharge;
    return (hero.relicCharges[slot] ?? 0) + added;
  });
}
