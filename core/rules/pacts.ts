import { type Difficulty, PACTS, type Pact, TIERS } from "../content/dungeon/pacts.ts";
import type { Holding, Loadout } from "../protocol/run.ts";
import { levelOf } from "./build.ts";

type Terms = Pick<Loadout, "tier" | "pacts">;

/** Every pact in force, the tier's included, in the table's order. */
export function pactsOf({ tier, pacts }: Terms): Holding[] {
  return PACTS.rows
    .map(({ id, levels }) => {
      const ofTier = TIERS.slice(0, tier).filter((each) => each === id).length;
      return { id, level: Math.min(levels.length, Math.max(ofTier, levelOf(pacts, id))) };
    })
    .filter(({ level }) => level > 0);
}

function levelsOf(terms: Terms): Pact["levels"] {
  return pactsOf(terms).flatMap(({ id, level }) => PACTS.get(id).levels.slice(0, level));
}

/** A tier alone has the rank of its number. */
export function rankOf(terms: Terms): number {
  return levelsOf(terms).reduce((sum, { rank }) => sum + rank, 0);
}

export function difficultyOf(terms: Terms): Difficulty {
  const names = PACTS.rows.flatMap(({ levels }) => levels.flatMap(({ adds }) => Object.keys(adds)));
  const levels = levelsOf(terms);
  const sum = (name: keyof Difficulty): number =>
    levels.reduce((total, { adds }) => total + (adds[name] ?? 0), 0);
  return Object.fromEntries((names as (keyof Difficulty)[]).map((name) => [name, sum(name)])) as Record<
    keyof Difficulty,
    number
  >;
}
