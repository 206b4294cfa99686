import { TUNING } from "../content/tuning.ts";
import type { Status } from "../protocol/status.ts";
import { movesOf, ruleOf } from "./build.ts";

/** In hundredths: the Penitent never pays with his last two hearts. */
const KEPT_BLOOD = 200;

/** The hundredths of a heart that buying a special would leave; null if he has too few to pay. */
export function bloodAfterPaying({ hearts, mend }: Pick<Status, "hearts" | "mend">): number | null {
  const left = 100 * hearts + mend - TUNING.bloodPrice;
  return left >= KEPT_BLOOD ? left : null;
}

/** Whether the Penitent's special is still recharging, and a press would buy it with blood. */
export function canBuySpecial({ build, hearts, mend, specialCharge, enemies, wave }: Status): boolean {
  if (ruleOf(build) !== "blood" || specialCharge === null || specialCharge === 100) return false;
  const waitedTicks = (specialCharge * movesOf(build).special.rechargeTicks) / 100;
  const isFighting = enemies > 0 || wave !== null;
  return isFighting && waitedTicks >= TUNING.bloodGapTicks && bloodAfterPaying({ hearts, mend }) !== null;
}
