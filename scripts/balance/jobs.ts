// The jobs that the worker threads run: one bot run, one career of runs, or one trial against a boss.

import { saveAfterRun } from "../../client/career/after-run.ts";
import { unlockedHeroes } from "../../client/career/feats.ts";
import { NEW_SAVE, type Save } from "../../client/career/save.ts";
import { affordableUpgrades, buy, loadoutOf } from "../../client/career/shop.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { type Loadout, specOf } from "../../core/protocol/run.ts";
import { unlockedWeapons } from "../../core/rules/build.ts";
import { canAfford } from "../../core/rules/prices.ts";
import { type CheapPolicy, cheapPilot } from "../../worker/bot/cheap-policies.ts";
import type { Pilot } from "../../worker/bot/pilot.ts";
import type { BotOptions } from "../../worker/engine/headless/bot-run.ts";
import { playOut, type RunReport } from "../../worker/engine/headless/bot-run.ts";
import type { Physics } from "../../worker/kernel/physics.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { playTrial, type TrialJob, type TrialReport } from "./boss-trial.ts";
import { type RunObservations, RunWatch } from "./run-watch.ts";
import { careerSeed, type SeedSet } from "./seeds.ts";

export interface RunJob extends Pick<BotOptions, "skill" | "picks" | "withoutSpecial" | "untilFloor"> {
  readonly seed: string;
  readonly loadout: Partial<Loadout>;
  /** It fights in this way, and leaves the walking and the cards to the bot. */
  readonly policy?: CheapPolicy;
  /** Boons that it takes whenever they are offered. */
  readonly wanted?: readonly string[];
}

export type CheckedRun = RunReport & RunObservations;

/** Bot runs from a new save. */
export interface CareerJob {
  readonly career: number;
  readonly seeds: SeedSet;
}

export interface CareerReport {
  /** The runs played before the first purchase. */
  readonly firstUpgrade: number;
  /** The runs played before the last purchase. */
  readonly wholeShop: number;
  /** The most runs in a row that brought no feat and no upgrade. */
  readonly longestWait: number;
  /** How many it had done by its end. */
  readonly feats: number;
}

export type StudyJob = RunJob | CareerJob | TrialJob;

/** A career uses the novice bot for this many runs, and then the average bot. */
const NOVICE_RUNS = 5;
const CAREER_RUNS = 60;

function pilotOf(policy: CheapPolicy, wanted: readonly string[]): Pilot {
  return {
    ...cheapPilot(policy),
    choose: (offer, prompt) => offer.find((card) => wanted.includes(card.id) && canAfford(prompt, card)),
  };
}

function playRun(physics: Physics, { seed, loadout, policy, wanted = [], ...options }: RunJob): CheckedRun {
  const simulation = new Simulation(physics, specOf(seed, loadout));
  const watch = new RunWatch(simulation);
  const pilot = policy && ((): Pilot => pilotOf(policy, wanted));
  return {
    ...playOut(simulation, { ...options, pilot, watch: () => watch.look() }),
    ...watch.observations,
  };
}

/** Buys the cheapest affordable upgrade, until none is affordable. */
function buyUpgrades(save: Save): Save {
  const [cheapest] = affordableUpgrades(save);
  return cheapest ? buyUpgrades(buy(save, cheapest.id)) : save;
}

/** It takes the open heroes and weapons in turn, and one tier more after each victory. */
function playCareer(physics: Physics, { career, seeds }: CareerJob): CareerReport {
  let save = NEW_SAVE;
  const report = { firstUpgrade: 0, wholeShop: CAREER_RUNS, longestWait: 0 };
  const gains = ({ upgrades, feats }: Save): number => upgrades.length + feats.length;
  for (let run = 1, wait = 0; run <= CAREER_RUNS; run++) {
    const inTurn = (ids: readonly string[]): string => ids[(career + run) % ids.length] ?? "";
    const chosen = {
      hero: inTurn(unlockedHeroes(save)),
      weapon: inTurn(unlockedWeapons(save.upgrades)),
      tier: save.career.victories,
    };
    const simulation = new Simulation(
      physics,
      specOf(careerSeed(seeds, career, run), loadoutOf({ ...save, ...chosen })),
    );
    playOut(simulation, { skill: run <= NOVICE_RUNS ? "novice" : "average" });
    const before = save;
    save = buyUpgrades(saveAfterRun(save, simulation.spec, simulation.status()));
    wait = gains(save) > gains(before) ? 0 : wait + 1;
    report.longestWait = Math.max(report.longestWait, wait);
    if (save.upgrades.length > 0) report.firstUpgrade ||= run;
    if (save.upgrades.length === UPGRADES.rows.length) report.wholeShop = Math.min(report.wholeShop, run);
  }
  return { ...report, feats: save.feats.length };
}

export function runJob(physics: Physics, job: StudyJob): CheckedRun | CareerReport | TrialReport {
  if ("trial" in job) return playTrial(physics, job);
  return "career" in job ? playCareer(physics, job) : playRun(physics, job);
}
