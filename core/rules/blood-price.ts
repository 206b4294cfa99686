import { TUNING } from "../content/tuning.ts";
import type { Status } from "../protocol/status.ts";

/** In hundredths: the Penitent never pays with his last two hearts. */
const KEPT_BLOOD = 200;

/** The hundredths of a heart that buying a special would leave; null if he has too few to pay. */
export function bloodAfterPaying({ hearts, mend }: Pick<Status, "hearts" | "mend">): number | null {
  const left = 100 * hearts + mend - TUNING.bloodPrice;
  return left >= KEPT_BLOOD ? left : null;
}
