import type { Ghost } from "../../core/protocol/ghost.ts";
import { compareResults, type Result } from "../../core/protocol/result.ts";
import { RULES_VERSION, type RunSpec, specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { dailyLoadout, firstDailyLoadout } from "./daily-loadout.ts";
import type { Origin, Save } from "./save.ts";

export const DAY_MS = 24 * 3600 * 1000;

/** Whom a run is raced against: whoever sent its link, the daily board's leader, or the player's own best. */
export interface Rival {
  readonly who: "sender" | "leader" | "best";
  readonly result: Result;
  readonly ghost: Ghost | null;
  /** Whose ghost it is; without it, the hero of the run that races it. */
  readonly hero?: string;
  /** Set if its result is from other rules. It is then shown, but not compared with the run. */
  readonly unranked?: true;
}

/** Everything that is decided before a run's first tick. */
export interface Plan {
  readonly spec: RunSpec;
  readonly origin: Origin;
  readonly rival: Rival | null;
}

/** Whole UTC days since 1970. A clock that is set earlier still gives a day that a save can hold. */
export function dayOf(ms: number): number {
  return Math.max(Math.floor(ms / DAY_MS), 0);
}

export function dailyPlan(day: number): Plan {
  const spec = specOf(seedFromText(`daily ${day}`), dailyLoadout(day));
  return { spec, origin: { kind: "daily", day }, rival: null };
}

/** The same floors and loadout with today's balance. A rival from the plan's older rules is no longer ranked. */
export function underTodaysRules(plan: Plan): Plan {
  const { spec, rival } = plan;
  if (spec.rules === RULES_VERSION) return plan;
  return { ...plan, spec: { ...spec, rules: RULES_VERSION }, rival: rival && { ...rival, unranked: true } };
}

function termsKey({ seed, generator, loadout }: RunSpec): string {
  return JSON.stringify([seed, generator, Object.entries(loadout).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** A borrowed loadout and seed count as the daily run on the day when they are the daily run's, in any release. */
function originOn(spec: RunSpec, today: number): Origin {
  const daily = dailyPlan(today);
  const ofFirstRelease = { ...specOf(daily.spec.seed, firstDailyLoadout(today)), generator: 1 };
  return [daily.spec, ofFirstRelease].map(termsKey).includes(termsKey(spec))
    ? daily.origin
    : { kind: "link" };
}

export function linkPlan(spec: RunSpec, sender: Omit<Rival, "who">, today: number): Plan {
  return underTodaysRules({ spec, origin: originOn(spec, today), rival: { who: "sender", ...sender } });
}

/** Whether the plan was made as the daily run of another day. */
export function isOutdated({ origin }: Plan, today: number): boolean {
  return origin.kind === "daily" && origin.day !== today;
}

/** The plan as it starts today. A daily run becomes today's, but a race against a sender keeps its dungeon. */
export function planOn(plan: Plan, today: number): Plan {
  if (plan.origin.kind === "own") return plan;
  if (isOutdated(plan, today) && plan.rival?.who !== "sender") return dailyPlan(today);
  return { ...plan, origin: originOn(plan.spec, today) };
}

export function beats(result: Result, rival: Rival): boolean {
  return !rival.unranked && compareResults(result, rival.result) > 0;
}

/** The plan without any keepsakes that have been returned, or taken by another run, since it was made. */
export function withKeepsakesOf(save: Save, plan: Plan): Plan {
  if (plan.origin.kind !== "own") return plan;
  const { loadout } = plan.spec;
  const keepsakes = loadout.keepsakes.filter((id) => save.keepsakes.includes(id));
  return { ...plan, spec: { ...plan.spec, loadout: { ...loadout, keepsakes } } };
}
