import { ticks } from "../contract/units.ts";

export type AilmentId = "poison";

export interface Ailment {
  /** A second dose starts the time again; doses do not add up. */
  readonly lastsTicks: number;
  readonly everyTicks: number;
  /** In hundredths, each time. */
  readonly damage: number;
}

export const AILMENTS: Readonly<Record<AilmentId, Ailment>> = {
  poison: { lastsTicks: ticks(3), everyTicks: ticks(0.5), damage: 50 },
};
