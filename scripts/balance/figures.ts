// What the tables and the targets work out from bot runs.

import { BOONS } from "../../core/content/boons/all.ts";
import type { Rarity } from "../../core/content/boons/boon.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import type { RunReport } from "../../worker/engine/headless/bot-run.ts";
import { type Estimate, estimateMean, estimateRate } from "./estimate.ts";
import type { Study } from "./study.ts";

export type RunReports = readonly RunReport[];

export const RARITIES: readonly Rarity[] = ["common", "rare", "legendary"];

export const minutes = (ticks: number): number => ticks / TICKS_PER_SECOND / 60;
export const reaching = (runs: RunReports, floor: number): Estimate =>
  estimateRate(runs, (run) => run.floor >= floor);
export const winning = (runs: RunReports): Estimate => estimateRate(runs, (run) => run.outcome === "victory");
export const clearing = (runs: RunReports, floor: number): RunReports =>
  runs.filter((run) => run.floor > floor || run.outcome === "victory");
export const withWeapon = (runs: RunReports, id: string): RunReports =>
  runs.filter((run) => run.weapon === id);

export const meeting = (runs: RunReports, boss: string): RunReports =>
  runs.filter((run) => run.bosses.includes(boss));

export function minutesThrough(runs: RunReports, floor: number): Estimate {
  return estimateMean(
    clearing(runs, floor).map((run) =>
      minutes(run.floors.slice(0, floor).reduce((sum, { ticks }) => sum + ticks, 0)),
    ),
  );
}

export function bossMinutes(runs: RunReports, floor: number): Estimate {
  return estimateMean(clearing(runs, floor).map((run) => minutes(run.floors[floor - 1]?.bossTicks ?? 0)));
}

/** Bosses included. */
function fightsWon(run: RunReport | undefined): number {
  return run ? run.rooms + run.floor - (run.outcome === "victory" ? 0 : 1) : 0;
}

/** How many more fights each run won with the boon than the same seed without it. */
export function gainsOf({ given, without }: Study["boons"][number]): number[] {
  return given.map((run, nth) => fightsWon(run) - fightsWon(without[nth]));
}

/** How many more fights a run wins than one with the same seed and weapon that never presses the special. */
export function worthOfSpecial(runs: RunReports, withoutSpecial: RunReports): Estimate {
  return estimateMean(
    withoutSpecial.flatMap((without) => {
      const twin = runs.find(
        ({ seed, hero, weapon }) =>
          seed === without.seed && hero === without.hero && weapon === without.weapon,
      );
      return twin ? [fightsWon(twin) - fightsWon(without)] : [];
    }),
  );
}

export function gainOfRarity({ boons }: Study, rarity: Rarity): Estimate {
  return estimateMean(
    boons.filter(({ boon }) => boon.rarity === rarity).map((pairs) => estimateMean(gainsOf(pairs)).value),
  );
}

/** A rarity's mean is valid only if every boon was played. */
export const hasEveryBoon = ({ boons }: Study): boolean => boons.length === BOONS.rows.length;

/** A must-pick's whole interval is over twice its rarity's mean. A never-pick's is under a quarter of that mean. */
export function verdictOn(study: Study, pairs: Study["boons"][number]): string {
  if (!hasEveryBoon(study)) return "";
  const { low, high } = estimateMean(gainsOf(pairs));
  const rarityMean = gainOfRarity(study, pairs.boon.rarity).value;
  return low > 2 * rarityMean ? "must-pick" : high < rarityMean / 4 ? "never-pick" : "";
}

export const roomsCleared = (runs: RunReports): Estimate => estimateMean(runs.map((run) => run.rooms));

/** The percent of the runs that met a floor's boss and were ended by it. */
export function endedByBoss(runs: RunReports, floor: number): Estimate {
  const met = runs.filter((run) => (run.floors[floor - 1]?.bossTicks ?? 0) > 0);
  return estimateRate(met, (run) => run.floor === floor && run.outcome === "death");
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function boonsOfWins(runs: RunReports): Set<string>[] {
  return runs.filter((run) => run.outcome === "victory").map((run) => new Set(run.boons));
}

/** The mean percent over all pairs of wins: twice the boons in common ÷ the sum of both. */
export function boonsShared(runs: RunReports): number {
  const wins = boonsOfWins(runs);
  const shares = wins.flatMap((one, nth) =>
    wins
      .slice(0, nth)
      .map((other) => (200 * [...one].filter((id) => other.has(id)).length) / (one.size + other.size || 1)),
  );
  return estimateMean(shares).value;
}

/** The percent of wins that hold the boon which most of them do. */
export function commonestBoonShare(runs: RunReports): number {
  const wins = boonsOfWins(runs);
  return Math.max(...BOONS.ids.map((id) => estimateRate(wins, (boons) => boons.has(id)).value));
}

export function relicShare(runs: RunReports): Estimate {
  return estimateMean(
    runs.map(
      ({ damageBy }) =>
        (100 * damageBy.relics) / (Object.values(damageBy).reduce((sum, each) => sum + each) || 1),
    ),
  );
}
