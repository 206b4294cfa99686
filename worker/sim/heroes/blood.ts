// The Penitent's rule: he pays in hearts, and wins them back. His prices at the merchant are in core/rules.
import { TUNING } from "../../../core/content/tuning.ts";
import { bloodAfterPaying } from "../../../core/rules/blood-price.ts";
import { heal } from "../room/rewards.ts";
import { emit, type World } from "../world.ts";

/** Whether he may now pay for a special that is not yet ready. */
export function canPayBlood({ runState, roomState, powers }: World): boolean {
  const { hero, stage, time } = roomState;
  return (
    powers.rule === "blood" &&
    stage === "fight" &&
    hero.specialWait > 0 &&
    time - hero.specialAt >= TUNING.bloodGapTicks &&
    bloodAfterPaying(runState) !== null
  );
}

/** Pays for it. False if he cannot. */
export function payBlood(world: World): boolean {
  const { runState, roomState } = world;
  const left = bloodAfterPaying(runState);
  if (left === null || !canPayBlood(world)) return false;
  runState.hearts = Math.floor(left / 100);
  runState.mend = left % 100;
  emit(world, "bleed", roomState.hero, { amount: TUNING.bloodPrice });
  return true;
}

export function winBlood(world: World, hundredths: number): void {
  if (world.powers.rule === "blood") heal(world, hundredths, world.runState.build.hero);
}
