import type { RunFigures } from "../../core/content/feats.ts";
import type { Result } from "../../core/protocol/result.ts";
import { FIRST_HERO, type Holding, type Outcome, type RunSpec } from "../../core/protocol/run.ts";
import type { CareerDeeds, Counts } from "./deeds.ts";
import { type Settings, USUAL_SETTINGS } from "./settings.ts";

export type Ending = Outcome | "gave-up";

/** Where a run's loadout comes from: the save, a link, or the daily run of a UTC day, counted from 1970. */
export type Origin = { readonly kind: "own" | "link" } | { readonly kind: "daily"; readonly day: number };

/** A run that has ended. */
export interface RunRecord extends Result {
  /** Unique to this run, even among runs of the same spec. */
  readonly id: string;
  readonly spec: RunSpec;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly ending: Ending;
  readonly origin: Origin;
  readonly beatSender: boolean;
  /** The gold added to the save. */
  readonly gold: number;
  readonly killedBy: string | null;
  /** Of its pacts. The first release stored none. */
  readonly rank?: number;
  /** These two are from its last status. Banking moves them into the save, so a recent run has neither. */
  readonly deeds?: CareerDeeds;
  readonly figures?: RunFigures;
}

/** The deeds and figures of the runs that count for feats. */
export interface Proofs {
  readonly totals: Counts;
  /** The most in any one run. */
  readonly bests: Counts;
}

/** Every run adds to the totals. Only runs with the save's own loadout count for victories and bests. */
export interface Career {
  readonly runs: number;
  readonly deaths: number;
  readonly victories: number;
  readonly kills: number;
  readonly ticks: number;
  readonly gold: number;
  readonly bestFloor: number;
  /** The highest rank won. */
  readonly highestTier: number;
  readonly mostKills: number;
  readonly mostGold: number;
  readonly fastestVictoryTicks: number | null;
}

/** The records of runs from links. */
export interface Challenges {
  readonly runs: number;
  /** How many runs beat the sender. */
  readonly won: number;
  readonly bestFloor: number;
}

/** A day whose daily run has been played. */
export interface DailyDay {
  readonly day: number;
  readonly best: Result;
  /** Days in a row, up to `day`. */
  readonly streak: number;
}

/** The day played last. The clock may have been moved, so any day here may be in the future. */
export interface Daily extends DailyDay {
  readonly longestStreak: number;
  /** The days played before it, in the order of play, the latest first. */
  readonly otherDays: readonly DailyDay[];
}

/** Everything that is kept between runs. */
export interface Save {
  readonly gold: number;
  /** May include upgrades that only a later release has; they are kept, and have no effect. */
  readonly upgrades: readonly string[];
  /** The upgrade whose boon is held from the start. */
  readonly equipped: string | null;
  /** These four are as last chosen. */
  readonly hero: string;
  readonly weapon: string;
  readonly tier: number;
  readonly pacts: readonly Holding[];
  /** Trophies that are paid for, and wait for the next run. */
  readonly keepsakes: readonly string[];
  /** The id of the last run that took keepsakes, so that none takes them twice. */
  readonly keepsakesTakenBy: string | null;
  readonly career: Career;
  /** The sum over every banked run, wherever its loadout came from. */
  readonly deeds: CareerDeeds;
  readonly proofs: Proofs;
  /** The feats that the player has been told of. They stay done, whatever a later release asks for them. */
  readonly feats: readonly string[];
  /** How many runs had counted for feats when the last was told of. */
  readonly runsAtLastFeat: number;
  /** The highest rank won, by `pairingOf` a hero and a weapon. The weapon is empty where it is not known. */
  readonly ranks: Counts;
  readonly challenges: Challenges;
  readonly daily: Daily | null;
  /** Newest first. */
  readonly recent: readonly RunRecord[];
  /** The ids of the latest banked runs, newest first, so that none is banked twice. */
  readonly banked: readonly string[];
  readonly settings: Settings;
}

export const NEW_SAVE: Save = {
  gold: 0,
  upgrades: [],
  equipped: null,
  hero: FIRST_HERO,
  weapon: "sword",
  tier: 0,
  pacts: [],
  keepsakes: [],
  keepsakesTakenBy: null,
  career: {
    runs: 0,
    deaths: 0,
    victories: 0,
    kills: 0,
    ticks: 0,
    gold: 0,
    bestFloor: 0,
    highestTier: 0,
    mostKills: 0,
    mostGold: 0,
    fastestVictoryTicks: null,
  },
  deeds: {},
  proofs: { totals: {}, bests: {} },
  feats: [],
  runsAtLastFeat: 0,
  ranks: {},
  challenges: { runs: 0, won: 0, bestFloor: 0 },
  daily: null,
  recent: [],
  banked: [],
  settings: USUAL_SETTINGS,
};
