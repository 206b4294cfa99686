// Which feats a save has done, what they have opened, and how near the others are.
import { FEATS, type Feat, featOf } from "../../core/content/feats.ts";
import { HEROES } from "../../core/content/heroes.ts";
import type { Save } from "./save.ts";

/** After this many runs with no feat, the nearest of those that only take time is granted early, if it has come this far. */
const GRANTED_EARLY = { runs: 3, share: 2 / 3 };

function measured({ proofs }: Save, { measure }: Feat): number {
  const counts = measure.of.map((name) => (measure.by === "best" ? proofs.bests : proofs.totals)[name] ?? 0);
  if (measure.by === "best") return Math.max(...counts);
  return counts.reduce((sum, count) => sum + (measure.by === "kinds" ? Math.sign(count) : count), 0);
}

/** From 0 to the feat's goal. */
export function progressOf(save: Save, feat: Feat): number {
  return save.feats.includes(feat.id) ? feat.goal : Math.min(measured(save, feat), feat.goal);
}

export function isDone(save: Save, feat: Feat): boolean {
  return progressOf(save, feat) === feat.goal;
}

export function featsDone(save: Save): Feat[] {
  return FEATS.rows.filter((feat) => isDone(save, feat));
}

/** Those for the results to tell of: all that are done and not yet told, or else any one that is granted early. */
export function newFeats(save: Save): Feat[] {
  const untold = featsDone(save).filter(({ id }) => !save.feats.includes(id));
  if (untold.length > 0 || (save.proofs.totals.runs ?? 0) - save.runsAtLastFeat < GRANTED_EARLY.runs)
    return untold;
  return featsLeft(save)
    .filter((feat) => feat.measure.by === "total" && !HEROES.find(feat.prize))
    .filter((feat) => progressOf(save, feat) >= GRANTED_EARLY.share * feat.goal)
    .slice(0, 1);
}

export function withFeatsTold(save: Save, feats: readonly Feat[]): Save {
  const ids = feats.map(({ id }) => id).filter((id) => !save.feats.includes(id));
  if (ids.length === 0) return save;
  return { ...save, feats: [...save.feats, ...ids], runsAtLastFeat: save.proofs.totals.runs ?? 0 };
}

/** Those that are still to do, the nearest first. */
export function featsLeft(save: Save): Feat[] {
  const shareOf = (feat: Feat): number => progressOf(save, feat) / feat.goal;
  return FEATS.rows.filter((feat) => !isDone(save, feat)).sort((a, b) => shareOf(b) - shareOf(a));
}

/** Heroes that no feat names are free. */
export function unlockedHeroes(save: Save): string[] {
  return HEROES.ids.filter((id) => FEATS.rows.every((feat) => feat.prize !== id || isDone(save, feat)));
}

/** Those that a feat has unlocked, and that have yet to be played. */
export function untriedHeroes(save: Save): string[] {
  return unlockedHeroes(save).filter((id) => featOf(id) && !save.deeds[`played:${id}`]);
}

/** The relics, temperings and boons that the save's feats add to the offers, sorted as a link gives them back. */
export function unlocksOf(save: Save): string[] {
  return featsDone(save)
    .map(({ prize }) => prize)
    .filter((id) => !HEROES.find(id))
    .sort();
}
