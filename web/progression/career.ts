import type { Career, RunRecord, Save } from "./save.ts";

const RECENT_RUNS = 20;
/** Far more runs than can end while a stale tab still holds one that has paid out. */
const REMEMBERED_RUNS = 1000;

function careerAfter(career: Career, run: RunRecord): Career {
  const won = run.ending === "victory";
  const fastest = career.fastestVictoryTicks;
  return {
    runs: career.runs + 1,
    deaths: career.deaths + (run.ending === "death" ? 1 : 0),
    victories: career.victories + (won ? 1 : 0),
    kills: career.kills + run.kills,
    ticks: career.ticks + run.ticks,
    gold: career.gold + run.gold,
    bestFloor: Math.max(career.bestFloor, run.floor),
    highestTier: Math.max(career.highestTier, won ? run.spec.loadout.tier : 0),
    mostKills: Math.max(career.mostKills, run.kills),
    mostGold: Math.max(career.mostGold, run.gold),
    fastestVictoryTicks: won ? Math.min(fastest ?? run.ticks, run.ticks) : fastest,
  };
}

/** Adds a run's gold and figures to the save, unless that run has been added before. */
export function bank(save: Save, run: RunRecord): Save {
  if (save.banked.includes(run.id)) return save;
  return {
    ...save,
    gold: save.gold + run.gold,
    career: careerAfter(save.career, run),
    recent: [run, ...save.recent].slice(0, RECENT_RUNS),
    banked: [run.id, ...save.banked].slice(0, REMEMBERED_RUNS),
  };
}

const RECORDS: readonly (readonly [keyof Career, string])[] = [
  ["bestFloor", "deepest floor"],
  ["highestTier", "highest tier"],
  ["mostKills", "most kills"],
  ["mostGold", "most gold"],
  ["fastestVictoryTicks", "fastest victory"],
];

/** The names of the records that a run beats. */
export function recordsBeaten(career: Career, run: RunRecord): string[] {
  // Every run reaches floor 1, so that is no record.
  const before = { ...career, bestFloor: Math.max(career.bestFloor, 1) };
  const after = careerAfter(before, run);
  return RECORDS.filter(([figure]) => after[figure] !== before[figure]).map(([, name]) => name);
}
