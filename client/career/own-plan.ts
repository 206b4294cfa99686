// Plans that take their loadout from the save.
import type { Result } from "../../core/protocol/result.ts";
import { GENERATOR_VERSION, specOf } from "../../core/protocol/run.ts";
import { beats, type Plan } from "./plan.ts";
import type { Save } from "./save.ts";
import { loadoutOf } from "./shop.ts";

export function ownPlan(save: Save, seed: string, generator = GENERATOR_VERSION): Plan {
  return { spec: { ...specOf(seed, loadoutOf(save)), generator }, origin: { kind: "own" }, rival: null };
}

/** The next try on the same floors. Another player stays the rival until beaten; after that the player's best is. */
export function retryPlan(save: Save, plan: Plan, result: Result): Plan {
  const { spec, origin, rival } = plan;
  if (origin.kind === "own") return ownPlan(save, spec.seed, spec.generator);
  return { ...plan, rival: rival && rival.who !== "best" && !beats(result, rival) ? rival : null };
}
