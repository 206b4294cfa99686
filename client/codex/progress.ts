// Which pages a save has opened.
import { SCRAPS } from "../../core/content/story/scraps.ts";
import { type CareerDeeds, onceEach } from "../career/deeds.ts";
import { untriedHeroes } from "../career/feats.ts";
import type { Save } from "../career/save.ts";
import { knownScraps } from "../career/scraps.ts";
import type { Topic } from "./topic.ts";
import { CARD_TOPICS } from "./topics/cards.ts";
import { ENEMY_TOPICS } from "./topics/enemies.ts";
import { LOADOUT_TOPICS } from "./topics/loadout.ts";
import { PLACE_TOPICS } from "./topics/places.ts";

export const TOPICS: readonly Topic[] = [...LOADOUT_TOPICS, ...ENEMY_TOPICS, ...PLACE_TOPICS, ...CARD_TOPICS];

export interface CodexCounts {
  readonly pages: number;
  readonly scraps: number;
}

export const WHOLE_CODEX: CodexCounts = { pages: TOPICS.length, scraps: SCRAPS.rows.length };

/** A hero has a page as soon as a feat unlocks them. */
export function codexDeeds(save: Save): CareerDeeds {
  return { ...save.deeds, ...onceEach(untriedHeroes(save).map((id) => `unlocked:${id}` as const)) };
}

export function metTopics(deeds: CareerDeeds): Topic[] {
  return TOPICS.filter(({ metBy }) => metBy.some((deed) => deeds[deed]));
}

export function codexProgress(deeds: CareerDeeds): CodexCounts {
  return { pages: metTopics(deeds).length, scraps: knownScraps(deeds).length };
}

/** What a run has opened, given the save's deeds before and after it was banked. */
export function codexNews(before: CareerDeeds, after: CareerDeeds): CodexCounts {
  const [was, is] = [codexProgress(before), codexProgress(after)];
  return { pages: is.pages - was.pages, scraps: is.scraps - was.scraps };
}
