// What a save has met and done, as counts. They are stored: add names, never rename one.
import { MOST_FLOORS } from "../../core/formats/schemas.ts";
import type { Deed } from "../../core/protocol/deeds.ts";
import type { Result } from "../../core/protocol/result.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";

export type CareerDeed =
  | Deed
  /** By the id of the enemy or hazard. */
  | `killed-by:${string}`
  /** By hero id. */
  | `played:${string}`
  | `won:${string}`
  /** By weapon id. */
  | `wielded:${string}`
  /** Runs that reached this floor. */
  | `floor:${number}`
  /** By the id of a boost that was held at a victory. */
  | `won-with:${string}`;

export type CareerDeeds = Readonly<Partial<Record<CareerDeed, number>>>;

export function sumOfDeeds(a: CareerDeeds, b: CareerDeeds): CareerDeeds {
  const sum = new Map(Object.entries(a));
  for (const [deed, count = 0] of Object.entries(b))
    sum.set(deed, Math.min((sum.get(deed) ?? 0) + count, Number.MAX_SAFE_INTEGER));
  return Object.fromEntries(sum);
}

function once(deeds: readonly CareerDeed[]): CareerDeeds {
  return Object.fromEntries(deeds.map((deed) => [deed, 1]));
}

/** What only a run's status can tell: its tally's deeds, and what it won with. */
export function deedsOfStatus({ tally, build, outcome }: Status): CareerDeeds {
  const boosts = outcome === "victory" ? build.boosts : [];
  return { ...tally.deeds, ...once(boosts.map(({ id }) => `won-with:${id}` as const)) };
}

/** What the record of any run tells, even one from the first release. */
export function deedsOfResult(run: Result & { spec: RunSpec; killedBy: string | null }): CareerDeeds {
  const { hero, weapon } = run.spec.loadout;
  const floors = Array.from(
    { length: Math.min(run.floor, MOST_FLOORS) },
    (_, nth) => `floor:${nth + 1}` as const,
  );
  return once([
    `played:${hero}`,
    `wielded:${weapon}`,
    ...floors,
    ...(run.ending === "victory" ? [`won:${hero}` as const] : []),
    ...(run.ending === "death" && run.killedBy ? [`killed-by:${run.killedBy}` as const] : []),
  ]);
}
