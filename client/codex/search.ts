// Finds pages by their names and their text, as apropos does.
import { printable } from "../../core/protocol/text.ts";
import type { Manual } from "./manual.ts";
import { type ManualPage, type PageLink, part } from "./page.ts";
import { plainWords } from "./wording.ts";

/** A pasted text may be of any length, and no page is found by more than this. */
const LONGEST_QUERY = 200;
const QUOTED_COLS = 30;
/** Enough to put a match inside a word behind every match of a whole one. */
const PART_OF_WORD_RANKS = 4;

interface Sentence {
  readonly text: string;
  readonly plain: string;
}

/** Links are left out, so that a page is not found by the names of its neighbours. */
function sentencesOf({ parts, margin }: ManualPage): Sentence[] {
  return parts
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) =>
      "text" in block ? block.text : "terms" in block ? block.terms.map((term) => term.join(" ")) : [],
    )
    .concat(margin ?? [])
    .flatMap((paragraph) => paragraph.split(/(?<=\.) /))
    .map((text) => ({ text, plain: plainWords(text) }));
}

/** From the start of a word, so that "mage" does not find "damage". */
function hasWord(plain: string, word: string): boolean {
  return ` ${plain}`.includes(` ${word}`);
}

function hasWholeWord(plain: string, word: string): boolean {
  return ` ${plain} `.includes(` ${word} `);
}

export class Apropos {
  readonly #entries: readonly { link: PageLink; name: string; sentences: readonly Sentence[] }[];

  constructor(manual: Manual) {
    this.#entries = manual.links.map((link) => ({
      link,
      name: plainWords(link.label.replace(/\(\d\)$/, "")),
      sentences: sentencesOf(manual.page(link.to)),
    }));
  }

  /**
   * The pages that have every word: the one of that name, those named in part, and then the rest with their sentence.
   * Those that have the words whole come before any that have them only inside longer ones.
   */
  find(text: string): PageLink[] {
    // "man 6 skeleton" and "skeleton(6)" are how a page is asked for elsewhere.
    const asked = text
      .slice(0, LONGEST_QUERY)
      .replace(/^[\s/]*(man|apropos)\s+(\d\s+)?(?=\S)|\(\d?\)?\s*$/gi, "");
    const query = plainWords(asked).replace(/^(the|an?) /, "");
    if (query === "") return [];
    const words = query.split(" ");
    const found = this.#entries.flatMap(({ link, name, sentences }) => {
      if (name.replaceAll(" ", "") === words.join("")) return { link, rank: 0 };
      const isWhole = (word: string): boolean =>
        hasWholeWord(name, word) || sentences.some(({ plain }) => hasWholeWord(plain, word));
      const behind = words.every(isWhole) ? 0 : PART_OF_WORD_RANKS;
      if (words.every((word) => name.includes(word)))
        return { link, rank: behind + (name.startsWith(query) ? 1 : 2) };
      const isAnywhere = (word: string): boolean =>
        name.includes(word) || sentences.some(({ plain }) => hasWord(plain, word));
      if (!words.every(isAnywhere)) return [];
      const phrase =
        sentences.find(({ plain }) => hasWholeWord(plain, query)) ??
        sentences.find(({ plain }) => hasWord(plain, query));
      const sentence = phrase ?? sentences.find(({ plain }) => words.some((word) => hasWord(plain, word)));
      return { link: { ...link, note: sentence?.text }, rank: behind + (phrase ? 3 : 4) };
    });
    return found.sort((a, b) => a.rank - b.rank).map(({ link }) => link);
  }

  /** What a search finds, as a page. */
  page(text: string): ManualPage {
    const links = this.find(text);
    const typed = printable(text.slice(0, LONGEST_QUERY)).trim();
    const quoted = typed.length > QUOTED_COLS ? `${typed.slice(0, QUOTED_COLS)}…` : typed;
    const parts =
      links.length > 0
        ? part(links.length === 1 ? "1 PAGE" : `${links.length} PAGES`, { is: "list", links })
        : part("APROPOS", typed ? `No manual entry for ${quoted}` : "Type a name, or any word on a page.");
    return { label: "apropos(1)", volume: "Search", parts };
  }
}
