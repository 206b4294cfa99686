import type { Deeds } from "./deeds.ts";

/** Raise when equal specs, inputs and grants stop giving equal state hashes. */
export const RULES_VERSION = 2;
/** Raise when a seed's floor plans change, and keep the older plans for older specs. */
export const GENERATOR_VERSION = 2;

/** The hero of a new save, and of all that was stored before there were others. */
export const FIRST_HERO = "knight";

/** What the hero starts a run with. */
export interface Loadout {
  readonly hero: string;
  readonly weapon: string;
  /** Every shop purchase, unlocks included. */
  readonly upgrades: readonly string[];
  /** Held from the first tick. */
  readonly boons: readonly string[];
  /** The relics, temperings and boons that feats have added to the offers. */
  readonly unlocks: readonly string[];
  /** Bosses' trophies, held from the first tick. */
  readonly keepsakes: readonly string[];
  /** Whether the run opens on a choice of legendaries. */
  readonly legendaryStart: boolean;
  /** A preset of pacts; 0 is the ordinary game. */
  readonly tier: number;
  /** Chosen besides the tier's. A pact that is in both holds at the higher level. */
  readonly pacts: readonly Holding[];
  readonly assist: boolean;
}

/** With the inputs of each tick and the grants, this decides a run completely. */
export interface RunSpec {
  readonly rules: number;
  readonly generator: number;
  /** A code from seed.ts. */
  readonly seed: string;
  readonly loadout: Loadout;
}

/** A spec under today's versions. What the loadout leaves out is as on a first run. */
export function specOf(seed: string, loadout: Partial<Loadout> = {}): RunSpec {
  return {
    rules: RULES_VERSION,
    generator: GENERATOR_VERSION,
    seed,
    loadout: {
      hero: FIRST_HERO,
      weapon: "sword",
      upgrades: [],
      boons: [],
      unlocks: [],
      keepsakes: [],
      legendaryStart: false,
      tier: 0,
      pacts: [],
      assist: false,
      ...loadout,
    },
  };
}

export interface Holding {
  readonly id: string;
  /** For a boon or boost, the number of stacks. */
  readonly level: number;
}

/** The character that the player has built so far. */
export interface Build {
  readonly hero: string;
  readonly weapon: Holding;
  readonly relics: readonly Holding[];
  readonly charms: readonly Holding[];
  readonly boons: readonly Holding[];
  readonly boosts: readonly Holding[];
  /** Of the aimed weapon. */
  readonly temperings: readonly Holding[];
  /** Boons that will not be offered again in this run. */
  readonly banished: readonly string[];
  readonly upgrades: readonly string[];
  readonly unlocks: readonly string[];
}

export type Outcome = "death" | "victory";

/** A run's totals so far. */
export interface Tally {
  kills: number;
  /** In hundredths. */
  damageDealt: number;
  /** In hearts. */
  damageTaken: number;
  roomsCleared: number;
  goldEarned: number;
  /** The id of the enemy or hazard, or null. */
  killedBy: string | null;
  /** One entry for each floor reached. */
  floors: { ticks: number; bossTicks: number }[];
  /** Replaced, and never changed in place. */
  deeds: Deeds;
}
