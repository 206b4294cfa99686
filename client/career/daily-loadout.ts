// The daily run's loadout depends on the day alone. The lists are fixed, so that new content changes no day's run.
import type { Loadout } from "../../core/protocol/run.ts";

const HEROES_IN_TURN = ["knight", "bulwark", "keeper", "shepherd", "penitent", "twin"];
const WEAPONS_IN_TURN = ["sword", "spear", "daggers"];
/** Each is of rank 1 to 3, and in the order of the pacts' table. Their number shares no factor with the heroes'. */
const PACTS_IN_TURN = [
  ["lights-out"],
  ["light-sleepers"],
  ["blind-doors", "live-powder"],
  ["last-words"],
  ["honour-guard"],
  ["running-sand", "torn-purse"],
  ["unquiet-ground"],
  ["watched-steps", "champions"],
  ["old-grudges"],
  ["live-powder", "stragglers"],
  ["lights-out", "drought"],
];

/** No upgrades, a legendary start, and each hero with each of the first three weapons once in 18 days. */
export function dailyLoadout(day: number): Partial<Loadout> {
  const round = Math.floor(day / HEROES_IN_TURN.length);
  return {
    hero: HEROES_IN_TURN[day % HEROES_IN_TURN.length],
    weapon: WEAPONS_IN_TURN[(day + round) % WEAPONS_IN_TURN.length],
    pacts: (PACTS_IN_TURN[day % PACTS_IN_TURN.length] ?? []).map((id) => ({ id, level: 1 })),
    legendaryStart: true,
  };
}

/** What the first release gave on that day. */
export function firstDailyLoadout(day: number): Partial<Loadout> {
  return { weapon: WEAPONS_IN_TURN[day % WEAPONS_IN_TURN.length], legendaryStart: true };
}
