import { damageTotals, type SourceDamage, type StoredSegment } from "../../core/protocol/recording.ts";
import type { DamageShare } from "../ui/holdings/damage-chart.ts";
import { type SourceLabel, sourceLabel } from "../ui/holdings/sources.ts";

export const DUNGEON = "dungeon";
export const UNRECORDED = "unrecorded";

/** Undefined for a hazard or an enemy. */
function labelOf(id: string): SourceLabel | undefined {
  return id === UNRECORDED ? { name: "Not recorded", colour: "stone3" } : sourceLabel(id);
}

/**
 * What dealt a run's `total` damage, the largest share first. Whatever the segments do not account for was
 * dealt before an update, under a release that did not record sources.
 */
export function damageShares(segments: readonly StoredSegment[], total: number): DamageShare[] {
  const recorded = [...damageTotals(segments.flatMap(({ damage = [] }) => damage))];
  const missing = recorded.reduce((left, [, damage]) => left - damage, total);
  const merged = recorded.map(([id, damage]): SourceDamage => [labelOf(id) ? id : DUNGEON, damage]);
  return [...damageTotals([...merged, [UNRECORDED, missing]])]
    .filter(([, damage]) => damage > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([id, damage]) => ({
      id,
      damage,
      percent: (100 * damage) / (total - Math.min(missing, 0)),
      ...(labelOf(id) ?? { name: "Traps and foes", colour: "stone3" }),
    }));
}
