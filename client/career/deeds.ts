// What a save has met and done, as counts. They are stored: add names, never rename one.
import { MOST_FLOORS } from "../../core/formats/schemas.ts";
import type { Deed } from "../../core/protocol/deeds.ts";
import type { Result } from "../../core/protocol/result.ts";
import type { RunSpec } from "../../core/protocol/run.ts";

export type CareerDeed =
  | Deed
  /** By the id of the enemy or hazard. */
  | `killed-by:${string}`
  /** By hero id. */
  | `played:${string}`
  | `won:${string}`
  /** By hero id. It is never stored: the codex works it out from the feats. */
  | `unlocked:${string}`
  /** By weapon id. */
  | `wielded:${string}`
  /** Runs that reached this floor. */
  | `floor:${number}`
  /** By the id of a relic, boon or boost that was held at a run's end. */
  | `held:${string}`
  /** By the id of a pact that was in force. */
  | `pact:${string}`
  /** Victories that earned the second ending. */
  | "true-endings";

export type CareerDeeds = Readonly<Partial<Record<CareerDeed, number>>>;

export type Counts = Readonly<Partial<Record<string, number>>>;

/** Before there was a choice, each floor had this boss. */
const FIRST_BOSSES = ["bone-king", "rot-mother", "forge-tyrant", "frost-lich", "hollow-sovereign"];

/** She starts with a relic in the weapon's place. She is named here, since the title loads no table of heroes. */
const UNARMED_HERO = "keeper";

/** The weapon that a run began with, as a list that is empty for the hero who has none. */
export function weaponsOf({ loadout }: RunSpec): string[] {
  return loadout.hero === UNARMED_HERO ? [] : [loadout.weapon];
}

function merged(a: Counts, b: Counts, merge: (a: number, b: number) => number): Counts {
  const all = new Map(Object.entries(a));
  for (const [name, count] of Object.entries(b)) if (count) all.set(name, merge(all.get(name) ?? 0, count));
  return Object.fromEntries(all);
}

export function sumOfDeeds(a: Counts, b: Counts): Counts {
  return merged(a, b, (x, y) => Math.min(x + y, Number.MAX_SAFE_INTEGER));
}

export function greaterOfDeeds(a: Counts, b: Counts): Counts {
  return merged(a, b, Math.max);
}

export function onceEach(deeds: readonly CareerDeed[]): CareerDeeds {
  return Object.fromEntries(deeds.map((deed) => [deed, 1]));
}

export function floorsCleared({ ending, floor }: Pick<Result, "ending" | "floor">): number {
  return ending === "victory" ? floor : Math.max(floor - 1, 0);
}

/** What it took to get so far on the floors of this generator. */
export function deedsOfDepth(result: Pick<Result, "ending" | "floor">, generator: number): CareerDeeds {
  const floors = Array.from({ length: Math.min(result.floor, MOST_FLOORS) }, (_, nth) => nth + 1);
  const bosses = generator === 1 ? FIRST_BOSSES.slice(0, floorsCleared(result)) : [];
  return onceEach([
    ...floors.map((floor) => `floor:${floor}` as const),
    ...bosses.flatMap((id) => [`met:${id}`, `slain:${id}`] as const),
  ]);
}

/** A record from the first release has no `deeds`, but still tells this much. */
export function deedsOfRun(
  run: Result & { readonly spec: RunSpec; readonly killedBy: string | null; readonly deeds?: CareerDeeds },
): CareerDeeds {
  const { hero } = run.spec.loadout;
  return {
    ...deedsOfDepth(run, run.spec.generator),
    ...run.deeds,
    ...onceEach([
      `played:${hero}`,
      ...weaponsOf(run.spec).map((weapon) => `wielded:${weapon}` as const),
      ...(run.ending === "victory" ? [`won:${hero}` as const] : []),
      ...(run.ending === "death" && run.killedBy ? [`killed-by:${run.killedBy}` as const] : []),
    ]),
  };
}
