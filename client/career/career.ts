import { bestOn, dailyAfter } from "./daily.ts";
import { deedsOfRun, sumOfDeeds } from "./deeds.ts";
import { proofsAfter, rankOfRun, ranksAfter } from "./proofs.ts";
import type { Career, Challenges, RunRecord, Save } from "./save.ts";

const RECENT_RUNS = 20;
/** Banked ids are kept so that a stale game cannot bank a run twice. This is far more than that needs. */
const KEPT_BANKED_IDS = 1000;

function careerAfter(career: Career, run: RunRecord): Career {
  const won = run.ending === "victory";
  const fastest = career.fastestVictoryTicks;
  const totals = {
    ...career,
    runs: career.runs + 1,
    deaths: career.deaths + (run.ending === "death" ? 1 : 0),
    kills: career.kills + run.kills,
    ticks: career.ticks + run.ticks,
    gold: career.gold + run.gold,
  };
  if (run.origin.kind !== "own") return totals;
  return {
    ...totals,
    victories: career.victories + (won ? 1 : 0),
    bestFloor: Math.max(career.bestFloor, run.floor),
    highestTier: Math.max(career.highestTier, won ? rankOfRun(run) : 0),
    mostKills: Math.max(career.mostKills, run.kills),
    mostGold: Math.max(career.mostGold, run.gold),
    fastestVictoryTicks: won ? Math.min(fastest ?? run.ticks, run.ticks) : fastest,
  };
}

function challengesAfter(challenges: Challenges, run: RunRecord): Challenges {
  if (run.origin.kind !== "link") return challenges;
  const { runs, won, bestFloor } = challenges;
  return { runs: runs + 1, won: won + Number(run.beatSender), bestFloor: Math.max(bestFloor, run.floor) };
}

/** The player's keepsakes that a run started with. A link's are the sender's. */
export function keepsakesUsedBy({ spec, origin }: Pick<RunRecord, "spec" | "origin">): readonly string[] {
  return origin.kind === "own" ? spec.loadout.keepsakes : [];
}

/** The save without the keepsakes that this run uses up. */
export function takeKeepsakes(save: Save, run: RunRecord): Save {
  const { id } = run;
  const taken = keepsakesUsedBy(run);
  if (taken.length === 0 || save.keepsakesTakenBy === id) return save;
  return { ...save, keepsakes: save.keepsakes.filter((each) => !taken.includes(each)), keepsakesTakenBy: id };
}

/** Adds a run's gold and figures to the save, unless that run has been added before. */
export function bank(save: Save, run: RunRecord): Save {
  if (save.banked.includes(run.id)) return save;
  const { deeds: _deeds, figures: _figures, ...kept } = run;
  return {
    // Its start has taken them already, unless the game closed before that was stored.
    ...takeKeepsakes(save, run),
    gold: save.gold + run.gold,
    career: careerAfter(save.career, run),
    deeds: sumOfDeeds(save.deeds, deedsOfRun(run)),
    proofs: proofsAfter(save.proofs, run),
    ranks: ranksAfter(save.ranks, run),
    challenges: challengesAfter(save.challenges, run),
    daily: dailyAfter(save.daily, run),
    recent: [kept, ...save.recent].slice(0, RECENT_RUNS),
    banked: [run.id, ...save.banked].slice(0, KEPT_BANKED_IDS),
  };
}

/** The imported save, marked so that the run which was suspended under the old one is never banked into it. */
export function imported(save: Save, suspended: RunRecord | null): Save {
  return suspended ? { ...save, banked: [suspended.id, ...save.banked].slice(0, KEPT_BANKED_IDS) } : save;
}

const RECORDS: readonly (readonly [keyof Career, string])[] = [
  ["bestFloor", "deepest floor"],
  ["highestTier", "highest rank"],
  ["mostKills", "most kills"],
  ["mostGold", "most gold"],
  ["fastestVictoryTicks", "fastest victory"],
];

/** The names of the records that a run beats. */
export function recordsBeaten({ career, challenges, daily }: Save, run: RunRecord): string[] {
  // The day's first run beats nothing.
  if (run.origin.kind === "daily")
    return bestOn(daily, run.origin.day) && dailyAfter(daily, run) !== daily ? ["best of the day"] : [];
  if (run.origin.kind === "link")
    return run.floor > Math.max(challenges.bestFloor, 1) ? ["deepest challenge"] : [];
  // Every run reaches floor 1, so that is no record.
  const before = { ...career, bestFloor: Math.max(career.bestFloor, 1) };
  const after = careerAfter(before, run);
  return RECORDS.filter(([figure]) => after[figure] !== before[figure]).map(([, name]) => name);
}
