// Judges the study against the targets for the balance.

import type { MarkdownRow, MarkdownTable } from "../../bench/report/markdown.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { EVENTS } from "../../core/content/dungeon/events.ts";
import { FLOORS, floorAt } from "../../core/content/dungeon/floors.ts";
import { killerName } from "../../core/content/enemies/all.ts";
import { type Estimate, estimateMean, estimateRate, formatEstimate } from "./estimate.ts";
import {
  boonsShared,
  bossMinutes,
  commonestBoonShare,
  endedByBoss,
  gainOfRarity,
  hasEveryBoon,
  median,
  meeting,
  minutes,
  minutesThrough,
  RARITIES,
  reaching,
  relicShare,
  roomsCleared,
  verdictOn,
  winning,
  withWeapon,
  worthOfSpecial,
} from "./figures.ts";
import { everyRun, type Study } from "./study.ts";

/** With no upgrades, the bots beat too few of the later bosses to time them. */
const LAST_AVERAGE_FLOOR = 3;

export function targetTable(study: Study): MarkdownTable {
  const { novice, average } = study.bySkill;
  const judged = (
    what: string,
    target: string,
    played: boolean,
    measured: string,
    met: boolean,
  ): MarkdownRow =>
    played ? [what, target, measured, met ? "met" : "**missed**"] : [what, target, "–", "no such runs"];
  const row = (what: string, estimate: Estimate, unit: string, min: number, max: number): MarkdownRow =>
    judged(
      what,
      max === Number.POSITIVE_INFINITY ? `${min}${unit} or more` : `${min} to ${max}${unit}`,
      !Number.isNaN(estimate.value),
      formatEstimate(estimate, unit, unit === "%" ? 0 : 1),
      estimate.value >= min && estimate.value <= max,
    );
  const exact = (what: string, value: number, unit: string, min: number, max: number): MarkdownRow =>
    row(what, { value, low: Number.NaN, high: Number.NaN }, unit, min, max);
  const mostOf = (values: readonly number[]): number =>
    values.length > 0 ? Math.max(...values) : Number.NaN;
  const unread = [...study.cheap, ...study.abuse].flatMap(({ runs }) =>
    WEAPONS.ids.map((id) => withWeapon(runs, id)).filter(({ length }) => length > 0),
  );
  const mostRooms = mostOf(unread.map((runs) => roomsCleared(runs).value));
  const averageRooms = roomsCleared(average).value;
  const everyBuild = [...everyRun(study), ...[...study.cheap, ...study.abuse].flatMap(({ runs }) => runs)];
  const rates = WEAPONS.ids.map((id) => reaching(withWeapon(average, id), 3).value);
  const spreadOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const spread = spreadOf(rates);
  const schoolSpread = spreadOf(study.schools.map((runs) => reaching(runs.average, 3).value));
  const winningSchools = study.schools.filter(({ upgraded }) => winning(upgraded).value > 0).length;
  const specialWorth = worthOfSpecial(average, study.withoutSpecial);
  const gains = RARITIES.map((rarity) => gainOfRarity(study, rarity).value);
  const outliers = study.boons.filter((pairs) => verdictOn(study, pairs)).length;
  const runs = everyRun(study);
  const toMeet = [...FLOORS.flatMap(({ bosses }) => bosses), ...EVENTS.ids];
  const met = toMeet.filter((id) =>
    runs.some((run) => run.bosses.includes(id) || run.events.includes(id)),
  ).length;
  const stuck = runs.filter((run) => run.outcome === "stuck" || run.broken.length > 0).length;
  return [
    ["What", "Target", "Measured", ""],
    row("Floor 1 cleared", reaching(average, 2), "%", 70, 90),
    row("Floor 3 reached", reaching(average, 3), "%", 20, 40),
    row("Floor 4 reached", reaching(average, 4), "%", 0, 15),
    row("Victory, expert with every upgrade", winning(study.upgraded), "%", 30, 70),
    ...WEAPONS.rows.map(({ id, name }) =>
      row(`The same, with the ${name}`, winning(withWeapon(study.upgraded, id)), "%", 30, 70),
    ),
    row("Floor 1", minutesThrough(average, 1), " min", 3, 5),
    ...FLOORS.flatMap(({ bosses }, nth) =>
      bosses.map((boss) => {
        const floor = nth + 1;
        const bots = floor <= LAST_AVERAGE_FLOOR ? average : study.upgraded;
        const name = `${killerName(boss)}${bots === average ? "" : ", by the expert with every upgrade"}`;
        return row(name, bossMinutes(meeting(bots, boss), floor), " min", 1, 2);
      }),
    ),
    row("Through floor 3", minutesThrough(average, 3), " min", 12, 20),
    ...[35, 50, 50].flatMap((most, nth) =>
      floorAt(nth + 1).bosses.map((boss) =>
        row(
          `Ended by ${killerName(boss)}, of those that meet it`,
          endedByBoss(meeting(average, boss), nth + 1),
          "%",
          0,
          most,
        ),
      ),
    ),
    row(
      "Backtracking and waiting between waves",
      estimateMean(average.map((run) => (100 * run.idleTicks) / run.ticks)),
      "%",
      0,
      10,
    ),
    row(
      "Novice meets the first boss",
      estimateRate(novice, (run) => (run.floors[0]?.bossTicks ?? 0) > 0),
      "%",
      50,
      100,
    ),
    exact(
      "Novice's median life",
      median(novice.map((run) => minutes(run.ticks))),
      " min",
      2.5,
      Number.POSITIVE_INFINITY,
    ),
    exact(
      "Wins of the best cheap policy and weapon",
      mostOf(unread.map((runs) => winning(runs).value)),
      "%",
      0,
      3,
    ),
    judged(
      "Rooms cleared by the best cheap policy and weapon",
      "under the average bot's",
      unread.length > 0 && average.length > 0,
      `${mostRooms.toFixed(1)} against ${averageRooms.toFixed(1)}`,
      mostRooms < averageRooms,
    ),
    exact(
      "Time untouchable, in any boss fight",
      mostOf(everyBuild.map((run) => 100 * run.untouchable)),
      "%",
      0,
      40,
    ),
    exact("Boons shared by two expert wins", boonsShared(study.upgraded), "%", 0, 35),
    exact("Expert wins that hold the commonest boon", commonestBoonShare(study.upgraded), "%", 0, 60),
    row("Relics' share of damage, building for them", relicShare(study.relics), "%", 30, 55),
    exact(
      "Wins building for relics, less other wins",
      winning(study.relics).value - winning(study.upgraded).value,
      " points",
      -15,
      15,
    ),
    judged(
      "Weapons, spread in reaching floor 3",
      "within 10 points",
      average.length > 0,
      spread.toFixed(1),
      spread <= 10,
    ),
    judged(
      "Schools, spread in reaching floor 3",
      "within 10 points",
      study.schools.length > 0,
      schoolSpread.toFixed(1),
      schoolSpread <= 10,
    ),
    judged(
      "Schools that win",
      "all",
      study.schools.length > 0,
      `${winningSchools} of ${study.schools.length}`,
      winningSchools === study.schools.length,
    ),
    judged(
      "Fights lost by never pressing the special",
      "above 0",
      !Number.isNaN(specialWorth.value),
      formatEstimate(specialWorth, "", 1),
      specialWorth.low > 0,
    ),
    ...(hasEveryBoon(study)
      ? [
          judged(
            "Must-picks and never-picks",
            "none",
            true,
            `${outliers} of ${study.boons.length}`,
            outliers === 0,
          ),
          judged(
            "Fights gained: common, rare, legendary",
            "rising",
            true,
            gains.map((gain) => gain.toFixed(1)).join(", "),
            gains.every((gain, nth) => nth === 0 || gain > (gains[nth - 1] ?? 0)),
          ),
        ]
      : []),
    row("First upgrade", estimateMean(study.careers.map((career) => career.firstUpgrade)), " runs", 1, 3),
    row("The whole shop", estimateMean(study.careers.map((career) => career.wholeShop)), " runs", 15, 25),
    exact(
      "Most runs in a row with nothing new, up to run 60",
      mostOf(study.careers.map((career) => career.longestWait)),
      " runs",
      0,
      2,
    ),
    judged(
      "Bosses and events that the bots met",
      "all",
      runs.length > 0,
      `${met} of ${toMeet.length}`,
      met === toMeet.length,
    ),
    judged(
      "Runs stuck, or with an invariant broken",
      "none",
      runs.length > 0,
      `${stuck} of ${runs.length}`,
      stuck === 0,
    ),
  ];
}
