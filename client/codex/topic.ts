import type { CareerDeed, CareerDeeds } from "../career/deeds.ts";
import type { PagePart } from "./page.ts";
import { times } from "./wording.ts";

/** The kinds of page, in the order of the contents, each with the section of the manual that it is in. */
export const TOPIC_KINDS = {
  hero: { plural: "heroes", section: 1 },
  weapon: { plural: "weapons", section: 2 },
  tempering: { plural: "temperings", section: 2 },
  relic: { plural: "relics", section: 2 },
  boon: { plural: "boons", section: 3 },
  charm: { plural: "charms", section: 3 },
  trophy: { plural: "trophies", section: 3 },
  bargain: { plural: "bargains", section: 3 },
  floor: { plural: "floors", section: 4 },
  hazard: { plural: "hazards", section: 4 },
  prop: { plural: "props", section: 4 },
  enemy: { plural: "enemies", section: 6 },
  elite: { plural: "elites", section: 6 },
  boss: { plural: "bosses", section: 6 },
  event: { plural: "events", section: 7 },
  pact: { plural: "pacts", section: 8 },
} as const;

export type TopicKind = keyof typeof TOPIC_KINDS;

/** What is written of a topic, beyond its description and the remarks on it. */
export interface Article {
  /** What follows its name in the synopsis. */
  readonly usage?: string;
  /** Further paragraphs of the description. */
  readonly facts?: readonly string[];
  /** Sentences on what this save has done with it. */
  readonly history?: readonly string[];
  readonly parts?: readonly PagePart[];
  /** The ids of pages, met or not. */
  readonly seeAlso?: readonly string[];
}

/** Something that has a page once it has been met. The page's id is `<kind>:<id>`. */
export interface Topic {
  readonly kind: TopicKind;
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A few words for what it is. */
  readonly whatis: string;
  readonly sprite?: string;
  /** Any one of these opens its page. */
  readonly metBy: readonly CareerDeed[];
  write(deeds: CareerDeeds): Article;
}

export function pageIdOf({ kind, id }: Pick<Topic, "kind" | "id">): string {
  return `${kind}:${id}`;
}

/** "Slain twice.", or no sentence for what has never happened. */
export function tally(verb: string, count = 0): string[] {
  return count > 0 ? [`${verb} ${times(count)}.`] : [];
}

export function deathsBy(id: string, deeds: CareerDeeds): string {
  return tally("Has killed you", deeds[`killed-by:${id}`])[0] ?? "Has never killed you.";
}
