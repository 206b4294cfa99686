import type { Outcome, RunSpec } from "../../worker/contract/run.ts";

export type Ending = Outcome | "gave-up";

/** A run that has ended. */
export interface RunRecord {
  /** Unique to this playing of the spec. */
  readonly id: string;
  readonly spec: RunSpec;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly ending: Ending;
  readonly floor: number;
  readonly level: number;
  readonly ticks: number;
  readonly kills: number;
  /** What went to the bank. */
  readonly gold: number;
  readonly killedBy: string | null;
}

export interface Career {
  readonly runs: number;
  readonly deaths: number;
  readonly victories: number;
  readonly kills: number;
  readonly ticks: number;
  readonly gold: number;
  readonly bestFloor: number;
  /** The hardest that has been won. */
  readonly highestTier: number;
  readonly mostKills: number;
  readonly mostGold: number;
  readonly fastestVictoryTicks: number | null;
}

/** All that outlasts a run. */
export interface Save {
  readonly gold: number;
  /** May name rows that only a later release has; they are kept, and have no effect. */
  readonly upgrades: readonly string[];
  /** The upgrade whose boon is held from the start. */
  readonly equipped: string | null;
  /** The last one chosen. */
  readonly weapon: string;
  /** The difficulty tier last chosen. */
  readonly tier: number;
  readonly career: Career;
  /** Newest first. */
  readonly recent: readonly RunRecord[];
  /** The ids of the latest runs that have paid out, newest first. */
  readonly banked: readonly string[];
}

export const NEW_SAVE: Save = {
  gold: 0,
  upgrades: [],
  equipped: null,
  weapon: "sword",
  tier: 0,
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
  recent: [],
  banked: [],
};
