// Chooses the bot runs of the balance study, and plays them on the worker pool.

import { BOONS } from "../../core/content/boons/all.ts";
import type { Boon } from "../../core/content/boons/boon.ts";
import type { SchoolId } from "../../core/content/boons/school.ts";
import { SCHOOL_IDS } from "../../core/content/boons/school.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { PACTS } from "../../core/content/dungeon/pacts.ts";
import type { Tag } from "../../core/content/perks/perk.ts";
import { UNLOCKS } from "../../core/content/perks/unlocks.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { between, chance, streamOf } from "../../core/math/random.ts";
import type { Holding, Loadout } from "../../core/protocol/run.ts";
import { CHEAP_POLICIES, type CheapPolicy } from "../../worker/bot/cheap-policies.ts";
import type { PickStrategy } from "../../worker/bot/picks.ts";
import { SKILL_NAMES, type SkillName } from "../../worker/bot/skill.ts";
import { mostAbusiveBoons } from "./abuse-search.ts";
import type { CareerReport, CheckedRun, RunJob } from "./jobs.ts";
import { heroSeed, nthSeed, type SeedSet } from "./seeds.ts";
import type { WorkerPool } from "./worker-pool.ts";

export const PARTS = [
  ...SKILL_NAMES,
  "upgraded",
  "pacts",
  "relics",
  "schools",
  "special",
  "cheap",
  "abuse",
  "boons",
  "careers",
  "samples",
] as const;
/** Pairing every boon takes hours, so it is played only when asked for. */
export const USUAL_PARTS = PARTS.filter((part) => part !== "boons");

export type StudyPart = (typeof PARTS)[number];

export interface StudySizes {
  readonly seedSet: SeedSet;
  readonly heroes: readonly string[];
  /** For each hero and weapon of the average bot. */
  readonly seeds: number;
  readonly pairs: number;
  readonly careers: number;
}

export interface Study {
  /** With no upgrades, each hero playing every weapon on the same seeds. */
  readonly bySkill: Readonly<Record<SkillName, readonly CheckedRun[]>>;
  /** The expert bot with every upgrade and unlock. */
  readonly upgraded: readonly CheckedRun[];
  /** The same, under random pacts. */
  readonly pacts: readonly CheckedRun[];
  /** Some of the upgraded runs, building for relics. */
  readonly relics: readonly CheckedRun[];
  /** Starting with each school's attack infusion, and building for it. The average bot stops at floor 3. */
  readonly schools: readonly {
    readonly school: SchoolId;
    readonly average: readonly CheckedRun[];
    readonly upgraded: readonly CheckedRun[];
  }[];
  /** Some of the average bot's runs again, with the special never pressed. */
  readonly withoutSpecial: readonly CheckedRun[];
  /** Each cheap policy with every upgrade, the weapons in turn. */
  readonly cheap: readonly { readonly policy: CheapPolicy; readonly runs: readonly CheckedRun[] }[];
  /** For each weapon, dash-mashing runs with every upgrade that go for its most abusive boons. */
  readonly abuse: readonly { readonly wanted: readonly string[]; readonly runs: readonly CheckedRun[] }[];
  readonly boons: readonly {
    readonly boon: Boon;
    readonly given: readonly CheckedRun[];
    readonly without: readonly CheckedRun[];
  }[];
  readonly careers: readonly CareerReport[];
  readonly samples: readonly { readonly picks: PickStrategy; readonly run: CheckedRun }[];
}

/** The simplest boon that meets each prerequisite. Both runs of a pair start with it. */
const PREREQUISITE_BOONS: Partial<Record<Tag, string>> = {
  poison: "venom-coat",
  burn: "ember-edge",
  chill: "frostbite",
  lightning: "static-charge",
  dread: "dread-edge",
  crit: "keen-eye",
  dash: "phantom-dash",
};
const PACT_CHANCE = 30;
const SAMPLES: readonly (readonly [string, PickStrategy])[] = [
  ["sword", "offense"],
  ["daggers", "defense"],
  ["spear", "mobility"],
  ["sword", "random"],
  ["sword", "worst"],
];

/** One job for each of the first `count` seeds, cycling through the weapons unless the loadout names one. */
function seededJobs(set: SeedSet, count: number, skill: SkillName, loadout: Partial<Loadout>): RunJob[] {
  return Array.from({ length: count }, (_, nth) => ({
    seed: nthSeed(set, nth),
    skill,
    loadout: { weapon: WEAPONS.ids[nth % WEAPONS.ids.length], ...loadout },
  }));
}

/** Each pact at one of its levels or none, by the seed. */
function randomPacts(seed: string): Holding[] {
  const stream = streamOf(seed, "study pacts");
  return PACTS.rows
    .map(({ id, levels }) => ({
      id,
      level: chance(stream, PACT_CHANCE) ? between(stream, 1, levels.length) : 0,
    }))
    .filter(({ level }) => level > 0);
}

/** Plays the same seeds with and without each boon. Pairs that need the same starting boons share those runs. */
async function playBoonPairs(
  pool: WorkerPool,
  rows: readonly Boon[],
  { seedSet, pairs }: StudySizes,
): Promise<Study["boons"]> {
  const prerequisitesOf = (boon: Boon): string[] =>
    (boon.requires ?? []).flatMap((tag) => PREREQUISITE_BOONS[tag] ?? []);
  const sets = [
    ...new Set(
      rows.flatMap((boon) => [
        prerequisitesOf(boon).join(" "),
        [...prerequisitesOf(boon), boon.id].join(" "),
      ]),
    ),
  ];
  const runs = await pool.run(
    "boons",
    sets.flatMap((set) => seededJobs(seedSet, pairs, "average", { boons: set ? set.split(" ") : [] })),
  );
  const runsWith = (boons: readonly string[]): CheckedRun[] =>
    runs.slice(sets.indexOf(boons.join(" ")) * pairs).slice(0, pairs);
  return rows.map((boon) => ({
    boon,
    given: runsWith([...prerequisitesOf(boon), boon.id]),
    without: runsWith(prerequisitesOf(boon)),
  }));
}

export async function runStudy(
  pool: WorkerPool,
  parts: readonly StudyPart[],
  boons: readonly string[],
  sizes: StudySizes,
): Promise<Study> {
  const { seedSet, heroes, seeds, careers } = sizes;
  const forEachHero = (jobs: readonly RunJob[]): RunJob[] =>
    heroes.flatMap((hero) =>
      jobs.map((job) => ({ ...job, seed: heroSeed(job.seed, hero), loadout: { ...job.loadout, hero } })),
    );
  const play = (part: StudyPart, jobs: RunJob[]): Promise<CheckedRun[]> =>
    pool.run(part, parts.includes(part) ? forEachHero(jobs) : []);
  const everyWeapon = (skill: SkillName, count: number): RunJob[] =>
    WEAPONS.ids.flatMap((weapon) => seededJobs(seedSet, Math.ceil(count), skill, { weapon }));
  // Most targets are the average bot's, so it plays the most seeds.
  const bySkill = {
    novice: await play("novice", everyWeapon("novice", seeds / 5)),
    average: await play("average", everyWeapon("average", seeds)),
    expert: await play("expert", everyWeapon("expert", seeds / 25)),
  };
  const upgradedJobs = seededJobs(seedSet, seeds, "expert", {
    upgrades: UPGRADES.ids,
    unlocks: UNLOCKS.map(({ id }) => id),
  });
  const upgraded = await play("upgraded", upgradedJobs);
  const fewerJobs = upgradedJobs.slice(0, Math.ceil(seeds / 4));
  const pacts = await pool.run(
    "pacts",
    forEachHero(parts.includes("pacts") ? fewerJobs : []).map((job) => ({
      ...job,
      loadout: { ...job.loadout, pacts: randomPacts(job.seed) },
    })),
  );
  const relics = await play(
    "relics",
    fewerJobs.map((job) => ({ ...job, picks: "relics" })),
  );
  const schools = [];
  for (const school of parts.includes("schools") ? SCHOOL_IDS : []) {
    const boons = BOONS.rows
      .filter((boon) => boon.infuses === "attack" && boon.schools?.includes(school))
      .map(({ id }) => id);
    const planned = (jobs: RunJob[], untilFloor?: number): Promise<CheckedRun[]> =>
      pool.run(
        school,
        forEachHero(
          jobs.map((job) => ({ ...job, picks: school, untilFloor, loadout: { ...job.loadout, boons } })),
        ),
      );
    schools.push({
      school,
      average: await planned(seededJobs(seedSet, Math.ceil(0.6 * seeds), "average", {}), 3),
      upgraded: await planned(upgradedJobs.slice(0, Math.ceil(seeds / 20))),
    });
  }
  const withoutSpecial = await play(
    "special",
    everyWeapon("average", seeds / 6).map((job) => ({ ...job, withoutSpecial: true })),
  );
  const cheap = [];
  for (const policy of parts.includes("cheap") ? CHEAP_POLICIES : [])
    cheap.push({
      policy,
      runs: await pool.run(policy, forEachHero(fewerJobs.map((job) => ({ ...job, policy })))),
    });
  const abuse = [];
  for (const weapon of parts.includes("abuse") ? WEAPONS.ids : []) {
    const wanted = await mostAbusiveBoons(pool, weapon);
    const jobs = fewerJobs.filter(({ loadout }) => loadout.weapon === weapon);
    abuse.push({
      wanted,
      runs: await play(
        "abuse",
        jobs.map((job) => ({ ...job, policy: "dash-mash", wanted })),
      ),
    });
  }
  const samples = await pool.run(
    "samples",
    (parts.includes("samples") ? SAMPLES : []).map(([weapon, picks], nth) => ({
      seed: nthSeed(seedSet, nth),
      skill: "average",
      picks,
      loadout: { weapon, hero: heroes[nth % heroes.length] },
    })),
  );
  return {
    bySkill,
    upgraded,
    pacts,
    relics,
    schools,
    withoutSpecial,
    cheap,
    abuse,
    samples: samples.map((run, nth) => ({ run, picks: SAMPLES[nth]?.[1] ?? "sensible" })),
    careers: await pool.run(
      "careers",
      Array.from({ length: parts.includes("careers") ? careers : 0 }, (_, career) => ({
        career,
        seeds: seedSet,
      })),
    ),
    boons: parts.includes("boons")
      ? await playBoonPairs(
          pool,
          boons.map((id) => BOONS.get(id)),
          sizes,
        )
      : [],
  };
}

/** The runs of the three bots. A cheap policy may well get stuck, which is no fault of the game. */
export function everyRun({ bySkill, upgraded, pacts, relics, withoutSpecial, boons }: Study): CheckedRun[] {
  return [
    ...new Set([
      ...Object.values(bySkill).flat(),
      ...upgraded,
      ...pacts,
      ...relics,
      ...withoutSpecial,
      ...boons.flatMap(({ given, without }) => [...given, ...without]),
    ]),
  ];
}

/** The runs of one hero. A career plays every hero, so it belongs to none. */
export function studyOf(study: Study, hero: string): Study {
  const only = (runs: readonly CheckedRun[]): CheckedRun[] => runs.filter((run) => run.hero === hero);
  const { novice, average, expert } = study.bySkill;
  return {
    bySkill: { novice: only(novice), average: only(average), expert: only(expert) },
    upgraded: only(study.upgraded),
    pacts: only(study.pacts),
    relics: only(study.relics),
    schools: study.schools.map((each) => ({
      ...each,
      average: only(each.average),
      upgraded: only(each.upgraded),
    })),
    withoutSpecial: only(study.withoutSpecial),
    cheap: study.cheap.map((each) => ({ ...each, runs: only(each.runs) })),
    abuse: study.abuse.map((each) => ({ ...each, runs: only(each.runs) })),
    boons: [],
    careers: [],
    samples: [],
  };
}
