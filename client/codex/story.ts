// What stands between a save and the true ending, in words.
import type { CareerDeeds } from "../career/deeds.ts";
import { scrapsLacking } from "../career/scraps.ts";
import { counted } from "../ui/words.ts";

/** Such as "3 more scraps". Null if the true ending needs no more. */
export function missingStory(deeds: CareerDeeds): string | null {
  const { scraps, leaves } = scrapsLacking(deeds);
  const more = counted(scraps, "more scrap");
  if (leaves === 0) return scraps > 0 ? more : null;
  return `${more}${scraps > leaves ? `, ${leaves} of them` : ""} from events or secret rooms`;
}

/** The First Word is named only to those who have come to its lectern. */
export function firstWordName(deeds: CareerDeeds): string {
  return deeds["event:lectern"] ? "the First Word" : "what lies under a hidden hatch";
}
