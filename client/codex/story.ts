// How much of the story a save knows.
import { SCRAPS, SCRAPS_FOR_TRUE_ENDING, type Scrap } from "../../core/content/story/scraps.ts";
import type { CareerDeeds } from "../career/deeds.ts";
import { counted } from "./wording.ts";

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

/** What of the story the true ending still needs, such as "3 more scraps". Null if it needs no more. */
export function missingStory(deeds: CareerDeeds): string | null {
  const leaves = LOOSE_LEAVES - (deeds.scraps ?? 0);
  const scraps = SCRAPS_FOR_TRUE_ENDING - knownScraps(deeds).length;
  if (leaves <= 0) return scraps > 0 ? counted(scraps, "more scrap") : null;
  const where = "from events or secret rooms";
  return scraps > leaves
    ? `${counted(scraps, "more scrap")}, ${leaves} of them ${where}`
    : `${counted(leaves, "more scrap")} ${where}`;
}

/** The First Word is named only to those who have come to its lectern. */
export function firstWordName(deeds: CareerDeeds): string {
  return deeds["event:lectern"] ? "the First Word" : "what lies under a hidden hatch";
}
