// The pages of the manual's section 5.

import { ENEMIES } from "../../core/content/enemies/all.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { SCRAPS, type Scrap } from "../../core/content/story/scraps.ts";
import type { CareerDeeds } from "../career/deeds.ts";
import { knownScraps } from "../career/scraps.ts";
import { counted, midSentence } from "../ui/words.ts";
import { type ManualPage, type PageLink, type PagePart, part } from "./page.ts";
import { firstWordName, missingStory } from "./story.ts";
import { manualName } from "./wording.ts";

export const STORY = "story";
/** A link here plays the true ending. */
export const TRUE_ENDING = "true-ending";

const VOLUME = "Loose Papers";

export function scrapLink({ id, title, text }: Scrap): PageLink {
  return { to: `scrap:${id}`, label: `${manualName(title)}(5)`, note: text };
}

/** Where the unknown scraps are. It names only the bosses and heroes that have been met. */
function leadsOf(deeds: CareerDeeds): [string, string][] {
  const known = knownScraps(deeds);
  const sources = SCRAPS.rows.filter((scrap) => !known.includes(scrap)).map(({ source }) => source);
  const count = (by: Scrap["source"]["by"]): number => sources.filter((source) => source.by === by).length;
  const among = (names: string[]): string =>
    names.length > 0 ? `, such as ${midSentence(names[0] ?? "")}` : "";
  const bosses = sources.flatMap((source) =>
    source.by === "slaying" && deeds[`met:${source.boss}`] ? ENEMIES.get(source.boss).name : [],
  );
  const heroes = sources.flatMap((source) =>
    source.by === "winning" && deeds[`played:${source.hero}`] ? HEROES.get(source.hero).name : [],
  );
  const leads: [number, string][] = [
    [count("first-run"), "Go down once."],
    [
      count("finding"),
      "Choose scraps at events, and in the rooms behind cracked walls. Strike a crack to open it.",
    ],
    [count("slaying"), `Slay a boss that you have never slain${among(bosses)}.`],
    [count("winning"), `Win as a hero who has never won${among(heroes)}.`],
    [count("undercroft"), "One cracked wall in every run hides a hatch. Climb down."],
  ];
  return leads.filter(([left]) => left > 0).map(([left, lead]) => [`${left} left`, lead]);
}

function exitStatus(deeds: CareerDeeds): PagePart[] {
  if (deeds["true-endings"])
    return part("EXIT STATUS", "0", {
      is: "list",
      links: [{ to: TRUE_ENDING, label: "ending(5)", note: "See it again." }],
    });
  const missing = missingStory(deeds);
  const carry = `win while you carry ${firstWordName(deeds)}`;
  return part(
    "EXIT STATUS",
    missing
      ? `Unfinished. To end it, find ${missing}. Then ${carry}.`
      : `Unfinished, but you know enough. Now ${carry}.`,
  );
}

export function storyPage(deeds: CareerDeeds): ManualPage {
  const known = knownScraps(deeds);
  return {
    label: "story(5)",
    volume: VOLUME,
    parts: [
      ...part(
        "NAME",
        `story – ${known.length} of ${counted(SCRAPS.rows.length, "scrap")}, all in one handwriting`,
      ),
      ...part("FILES", { is: "list", links: known.map(scrapLink) }),
      ...part("MISSING", { is: "terms", terms: leadsOf(deeds) }),
      ...exitStatus(deeds),
    ],
  };
}

export function scrapPage(scrap: Scrap, seeAlso: readonly PageLink[]): ManualPage {
  const number = SCRAPS.rows.indexOf(scrap) + 1;
  return {
    label: scrapLink(scrap).label,
    volume: VOLUME,
    parts: [
      ...part("NAME", `${scrap.title} – scrap ${number} of ${SCRAPS.rows.length}`),
      ...part("CONTENTS", { is: "hand", text: scrap.text }),
      ...part("SEE ALSO", { is: "flow", links: seeAlso }),
    ],
  };
}
