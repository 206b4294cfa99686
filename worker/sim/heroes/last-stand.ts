// The Knight's rule.
import { TUNING } from "../../../core/content/tuning.ts";
import { quickenSpecial } from "../hero/recharge.ts";
import { emit, type World } from "../world.ts";

/** Call when a wound has left the hero near death. */
export function makeLastStand(world: World): void {
  const { hero, time } = world.roomState;
  if (world.powers.rule !== "last-stand" || hero.hasStood) return;
  hero.hasStood = true;
  hero.surgeUntil = Math.max(hero.surgeUntil, time + TUNING.lastStandTicks);
  quickenSpecial(world, 100);
  emit(world, "last-stand", hero);
}
