// Turns the results of the study into the tables of docs/balance-pass.md.

import type { MarkdownRow, MarkdownTable } from "../../bench/report/markdown.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import { SCHOOLS } from "../../core/content/boons/school.ts";
import { MOVESETS } from "../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { killerName } from "../../core/content/enemies/all.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { SKILL_NAMES } from "../../worker/bot/skill.ts";
import { estimateMean, estimateRate, formatEstimate } from "./estimate.ts";
import {
  bossMinutes,
  gainsOf,
  minutes,
  minutesThrough,
  RARITIES,
  type RunReports,
  reaching,
  roomsCleared,
  verdictOn,
  winning,
  withWeapon,
  worthOfSpecial,
} from "./figures.ts";
import { type Study, studyOf } from "./study.ts";
import { targetTable } from "./targets.ts";

function runsByBot(study: Study): [string, RunReports][] {
  return [
    ...SKILL_NAMES.map((skill): [string, RunReports] => [skill, study.bySkill[skill]]),
    ["expert, every upgrade", study.upgraded],
    ["the same, random pacts", study.pacts],
  ];
}

function endingTable(study: Study): MarkdownTable {
  return [
    ["Bot", "Runs", ...FLOORS.map((_, nth) => `Dies on ${nth + 1}`), "Wins", "Minutes to win", "Gold banked"],
    ...runsByBot(study).map(([name, runs]) => [
      name,
      runs.length,
      ...FLOORS.map((_, nth) =>
        formatEstimate(
          estimateRate(runs, (run) => run.outcome === "death" && run.floor === nth + 1),
          "%",
        ),
      ),
      formatEstimate(winning(runs), "%"),
      formatEstimate(minutesThrough(runs, FLOORS.length), "", 1),
      formatEstimate(estimateMean(runs.map((run) => run.gold))),
    ]),
  ];
}

function killerTable(study: Study): MarkdownTable {
  const deaths = runsByBot(study).map(([, runs]) => runs.flatMap((run) => run.killedBy ?? []));
  const count = (list: readonly string[], id: string): number => list.filter((each) => each === id).length;
  const all = deaths.flat();
  const ids = [...new Set(all)].sort((a, b) => count(all, b) - count(all, a));
  return [
    ["Killed by", ...runsByBot(study).map(([name]) => name)],
    ...ids.map((id) => [killerName(id), ...deaths.map((list) => count(list, id))]),
  ];
}

function weaponTable({ bySkill }: Study): MarkdownTable {
  const rowOf = (skill: string, name: string, runs: RunReports): MarkdownRow => [
    skill,
    name,
    ...[2, 3, 4].map((floor) => formatEstimate(reaching(runs, floor), "%")),
    formatEstimate(winning(runs), "%"),
    formatEstimate(bossMinutes(runs, 1), "", 1),
  ];
  return [
    ["Bot", "Weapon", "Floor 2", "Floor 3", "Floor 4", "Wins", "First boss, min"],
    ...SKILL_NAMES.filter((skill) => bySkill[skill].length > 0).flatMap((skill) =>
      WEAPONS.rows.map(({ id, name }) => rowOf(skill, name, withWeapon(bySkill[skill], id))),
    ),
  ];
}

function boonTable(study: Study): MarkdownTable {
  const rows = study.boons.map((pairs) => ({
    pairs,
    gain: estimateMean(gainsOf(pairs)),
    rank: RARITIES.indexOf(pairs.boon.rarity),
  }));
  return [
    ["Boon", "Rarity", "Fights gained", ""],
    ...rows
      .sort((a, b) => a.rank - b.rank || b.gain.value - a.gain.value)
      .map(({ pairs, gain }) => [
        pairs.boon.name,
        pairs.boon.rarity,
        formatEstimate(gain, "", 1),
        verdictOn(study, pairs),
      ]),
  ];
}

function sampleTable(study: Study): MarkdownTable {
  return [
    ["Hero", "Weapon", "Picks", "Seed", "End", "Minutes", "Level", "Kills", "Boons"],
    ...study.samples.map(({ picks, run }) => [
      HEROES.get(run.hero).name,
      WEAPONS.get(run.weapon).name,
      picks,
      run.seed,
      run.killedBy ? `${killerName(run.killedBy)}, floor ${run.floor}` : run.outcome,
      minutes(run.ticks).toFixed(1),
      run.level,
      run.kills,
      run.boons.map((id) => BOONS.get(id).name).join(", "),
    ]),
  ];
}

function schoolTable({ schools }: Study): MarkdownTable {
  return [
    ["School", "Floor 2", "Floor 3", "Expert with every upgrade wins"],
    ...schools.map(({ school, average, upgraded }) => [
      SCHOOLS[school].name,
      ...[2, 3].map((floor) => formatEstimate(reaching(average, floor), "%")),
      formatEstimate(winning(upgraded), "%"),
    ]),
  ];
}

function specialTable({ bySkill, withoutSpecial }: Study): MarkdownTable {
  return [
    ["Special", "Fights gained"],
    ...MOVESETS.rows.map(({ id, special }) => [
      special.name,
      formatEstimate(worthOfSpecial(bySkill.average, withWeapon(withoutSpecial, id)), "", 1),
    ]),
  ];
}

function cheapTable({ cheap }: Study): MarkdownTable {
  const cellOf = (runs: RunReports): string =>
    runs.length === 0
      ? "–"
      : `${winning(runs).value.toFixed(0)}%, ${roomsCleared(runs).value.toFixed(0)} rooms`;
  return [
    ["Policy", ...WEAPONS.rows.map(({ name }) => name)],
    ...cheap.map(({ policy, runs }) => [policy, ...WEAPONS.ids.map((id) => cellOf(withWeapon(runs, id)))]),
  ];
}

function abuseTable({ abuse }: Study): MarkdownTable {
  return [
    ["Weapon", "Boons that it goes for", "Wins", "Most time untouchable"],
    ...abuse.map(({ wanted, runs }, nth) => [
      WEAPONS.rows[nth]?.name ?? "",
      wanted.map((id) => BOONS.get(id).name).join(", "),
      formatEstimate(winning(runs), "%"),
      `${(100 * Math.max(0, ...runs.map((run) => run.untouchable))).toFixed(0)}%`,
    ]),
  ];
}

/** Every target that one hero's runs can be judged by, without the intervals. A miss is in bold. */
function heroTable(study: Study): MarkdownTable {
  const tables = HEROES.ids.map((hero) => targetTable(studyOf(study, hero)).slice(1));
  const cellOf = ([, , measured, verdict]: MarkdownRow = []): string => {
    const figure = `${measured}`.replace(/ \(.*\)/, "");
    return verdict === "**missed**" ? `**${figure}**` : figure;
  };
  const rows = (tables[0] ?? []).map(([what = ""], nth) => [
    what,
    ...tables.map((table) => cellOf(table[nth])),
  ]);
  return [
    ["What", ...HEROES.rows.map(({ name }) => name)],
    ...rows.filter((row) => row.slice(1).some((cell) => cell !== "–")),
  ];
}

export function studyTables(study: Study): Record<string, MarkdownTable> {
  return {
    targets: targetTable(study),
    heroes: heroTable(study),
    ends: endingTable(study),
    killers: killerTable(study),
    weapons: weaponTable(study),
    specials: specialTable(study),
    schools: schoolTable(study),
    cheap: cheapTable(study),
    abuse: abuseTable(study),
    ...(study.boons.length > 0 && { boons: boonTable(study) }),
    samples: sampleTable(study),
  };
}
