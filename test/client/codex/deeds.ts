import { TOPICS } from "../../../client/codex/progress.ts";
import { SCRAPS } from "../../../core/content/story/scraps.ts";

/** Every page and every scrap. */
export const EVERYTHING_MET = {
  ...Object.fromEntries(TOPICS.flatMap(({ metBy }) => metBy).map((deed) => [deed, 3])),
  scraps: SCRAPS.rows.length,
};

/** One short run. */
export const FIRST_DEATH = {
  "played:knight": 1,
  "wielded:sword": 1,
  "floor:1": 1,
  "met:skeleton": 9,
  "slain:skeleton": 7,
  "killed-by:skeleton": 1,
};

export function textOf({ parts, margin = "" }) {
  const blocks = parts.flatMap(({ blocks }) => blocks);
  const words = blocks.flatMap(
    ({ text, terms, links }) =>
      text ?? terms?.flat() ?? links.flatMap(({ label, note = "" }) => [label, note]),
  );
  return [...words, margin].join(" ");
}
