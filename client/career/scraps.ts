// How much of the story a save knows.
import { SCRAPS, SCRAPS_FOR_TRUE_ENDING, type Scrap } from "../../core/content/story/scraps.ts";
import type { CareerDeeds } from "./deeds.ts";

export const FIRST_WORD = "first-word";

const LOOSE_LEAVES = SCRAPS.rows.filter(({ source }) => source.by === "finding").length;

function isEarned({ source }: Scrap, deeds: CareerDeeds): boolean {
  switch (source.by) {
    case "first-run":
      return Boolean(deeds["floor:1"]);
    case "undercroft":
      return Boolean(deeds.undercrofts);
    case "finding":
      return (deeds.scraps ?? 0) >= source.nth;
    case "slaying":
      return Boolean(deeds[`slain:${source.boss}`]);
    case "winning":
      return Boolean(deeds[`won:${source.hero}`]);
  }
}

/** Once the loose leaves are all found, each further find is the first scrap still unknown, so that none is empty. */
export function knownScraps(deeds: CareerDeeds): Scrap[] {
  const spare = Math.max((deeds.scraps ?? 0) - LOOSE_LEAVES, 0);
  const unknown = SCRAPS.rows.filter((scrap) => !isEarned(scrap, deeds)).slice(spare);
  return SCRAPS.rows.filter((scrap) => !unknown.includes(scrap));
}

/** How many more scraps the true ending needs, and how many more loose leaves, which are the scraps that are found. */
export function scrapsLacking(deeds: CareerDeeds): { readonly scraps: number; readonly leaves: number } {
  const leaves = Math.max(LOOSE_LEAVES - (deeds.scraps ?? 0), 0);
  return { scraps: Math.max(SCRAPS_FOR_TRUE_ENDING - knownScraps(deeds).length, leaves), leaves };
}
