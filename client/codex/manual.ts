import { hasSprite } from "../../core/art/sprites.ts";
import { featOf } from "../../core/content/feats.ts";
import { MARGIN_NOTES } from "../../core/content/story/margins.ts";
import { REMARKS } from "../../core/content/story/remarks.ts";
import type { Scrap } from "../../core/content/story/scraps.ts";
import type { CareerDeeds } from "../career/deeds.ts";
import { KEEPSAKES } from "../career/keepsakes.ts";
import { knownScraps } from "../career/scraps.ts";
import { HELP_LINK, HELP_PAGE } from "./help-page.ts";
import { KEEPSAKES_LINK, keepsakesPage } from "./keepsakes-page.ts";
import { type ManualPage, type PageBlock, type PageLink, part } from "./page.ts";
import { metTopics, TOPICS, WHOLE_CODEX } from "./progress.ts";
import { STORY, scrapLink, scrapPage, storyPage } from "./story-pages.ts";
import { pageIdOf, TOPIC_KINDS, type Topic, type TopicKind } from "./topic.ts";
import { manualName, times } from "./wording.ts";

export const INTRO = "intro";

const KINDS = Object.keys(TOPIC_KINDS) as TopicKind[];
const MOST_KILLERS = 5;
const VOLUMES = {
  1: "User Commands",
  2: "Arms Manual",
  3: "Library of Gifts",
  4: "Floors and Devices",
  6: "Games Manual",
  7: "Miscellaneous Dealings",
  8: "Crypt Administration",
};

function topicLink(topic: Topic): PageLink {
  const label = `${manualName(topic.name)}(${TOPIC_KINDS[topic.kind].section})`;
  return { to: pageIdOf(topic), label, note: topic.description };
}

function indexLink(kind: TopicKind): PageLink {
  const { plural, section } = TOPIC_KINDS[kind];
  return { to: plural, label: `${plural}(${section})` };
}

/** Trophies are listed twice: as what bosses leave, and as what the shop sells. */
function indexLinks(kind: TopicKind): PageLink[] {
  return kind === "trophy" ? [indexLink(kind), KEEPSAKES_LINK] : [indexLink(kind)];
}

function countOf(kind: TopicKind): number {
  return TOPICS.filter((topic) => topic.kind === kind).length;
}

function unmet(count: number, more: boolean): PageBlock | false {
  const text = more ? `No manual entry for ${count} more.` : `No manual entries yet: ${count} to find.`;
  return count > 0 && { is: "faint", text };
}

/** The codex as one save has it. What has not been met has no page, and no page links to it. */
export class Manual {
  readonly #deeds: CareerDeeds;
  readonly #met: ReadonlyMap<string, Topic>;
  readonly #scraps: readonly Scrap[];
  readonly #pages = new Map<string, ManualPage>();
  /** To every page. */
  readonly links: readonly PageLink[];

  constructor(deeds: CareerDeeds) {
    const met = metTopics(deeds);
    this.#deeds = deeds;
    this.#met = new Map(met.map((topic) => [pageIdOf(topic), topic]));
    this.#scraps = knownScraps(deeds);
    this.links = [
      ...met.map(topicLink),
      ...this.#scraps.map(scrapLink),
      ...this.#contents,
      { to: INTRO, label: "intro(1)", note: "The sections of this manual." },
      HELP_LINK,
    ];
  }

  /** The introduction, for an id that has no page. */
  page(id: string): ManualPage {
    const page = this.#pages.get(id) ?? this.#write(id);
    this.#pages.set(id, page);
    return page;
  }

  #write(id: string): ManualPage {
    const topic = this.#met.get(id);
    const scrap = this.#scraps.find((each) => scrapLink(each).to === id);
    const kind = KINDS.find((each) => indexLink(each).to === id);
    if (topic) return this.#topicPage(topic);
    if (scrap) return this.#scrapPage(scrap);
    if (kind) return this.#indexPage(kind);
    if (id === KEEPSAKES_LINK.to) return this.#keepsakesPage();
    if (id === HELP_LINK.to) return HELP_PAGE;
    return id === STORY ? storyPage(this.#deeds) : this.#introPage();
  }

  #metOf(kind: TopicKind): Topic[] {
    return [...this.#met.values()].filter((topic) => topic.kind === kind);
  }

  #linksTo(ids: readonly string[]): PageLink[] {
    return ids.flatMap((id) => this.#met.get(id) ?? []).map(topicLink);
  }

  get #contents(): PageLink[] {
    return [
      { to: STORY, label: "story(5)", note: `${this.#scraps.length}/${WHOLE_CODEX.scraps}` },
      ...KINDS.flatMap((kind) => {
        const note = `${this.#metOf(kind).length}/${countOf(kind)}`;
        // Only the first link is counted, so that the counts add up to the whole.
        return indexLinks(kind).map((link, nth) => ({ ...link, note: nth === 0 ? note : "" }));
      }),
    ];
  }

  #introPage(): ManualPage {
    const deeds = this.#deeds;
    const deaths = ({ id }: Topic): number => deeds[`killed-by:${id}`] ?? 0;
    const killers = [...this.#met.values()]
      .filter((topic) => ["enemy", "boss", "hazard", "prop"].includes(topic.kind) && deaths(topic) > 0)
      .sort((a, b) => deaths(b) - deaths(a))
      .slice(0, MOST_KILLERS)
      .map((topic) => ({ ...topicLink(topic), note: `has killed you ${times(deaths(topic))}` }));
    return {
      label: "intro(1)",
      volume: VOLUMES[1],
      sprite: "codex.book",
      parts: [
        ...part(
          "NAME",
          `intro – the manual of the crypt, ${this.#met.size} of ${WHOLE_CODEX.pages} pages, and a story in scraps`,
        ),
        ...part("SECTIONS", { is: "grid", links: this.#contents }),
        ...part(
          "DESCRIPTION",
          "Whatever you meet, carry or are killed by has a page here once that run has ended. Somebody has been writing in the margins.",
        ),
        ...part("DIAGNOSTICS", { is: "list", links: killers }),
        ...part(
          "AUTHOR",
          deeds["true-endings"] ? "Your sister." : "Unsigned. The handwriting is a little like yours.",
        ),
        ...part("BUGS", deeds["true-endings"] ? "None known." : "Does not terminate."),
        ...part("SEE ALSO", { is: "flow", links: [HELP_LINK] }),
      ],
    };
  }

  #indexPage(kind: TopicKind): ManualPage {
    const { plural, section } = TOPIC_KINDS[kind];
    const met = this.#metOf(kind);
    const all = countOf(kind);
    return {
      label: indexLink(kind).label,
      volume: VOLUMES[section],
      parts: [
        ...part("NAME", `${plural} – ${met.length} of ${all}`),
        ...part("PAGES", { is: "list", links: met.map(topicLink) }, unmet(all - met.length, met.length > 0)),
      ],
    };
  }

  #keepsakesPage(): ManualPage {
    const links = KEEPSAKES.flatMap(({ id, price, description }) =>
      this.#linksTo([`trophy:${id}`]).map((link) => ({ ...link, note: `${price} gold. ${description}` })),
    );
    return keepsakesPage(
      VOLUMES[TOPIC_KINDS.trophy.section],
      [{ is: "list", links }, unmet(KEEPSAKES.length - links.length, links.length > 0)],
      [indexLink("trophy"), indexLink("boss")],
    );
  }

  #topicPage(topic: Topic): ManualPage {
    const { kind, name, description, whatis, sprite } = topic;
    const id = pageIdOf(topic);
    const { usage, facts = [], history = [], parts = [], seeAlso = [] } = topic.write(this.#deeds);
    const feat = ["hero", "relic", "tempering", "boon"].includes(kind) ? featOf(topic.id) : undefined;
    const [tip, bug] = REMARKS[id] ?? [];
    const related = [...new Set(seeAlso)].filter((other) => TOPICS.some((each) => pageIdOf(each) === other));
    const siblings = this.#metOf(kind).map(pageIdOf);
    const next = siblings.slice(siblings.indexOf(id) + 1).slice(0, 1);
    const note = MARGIN_NOTES.find(({ page }) => page === id);
    const scrap = this.#scraps.find((each) => each.id === note?.after);
    return {
      label: topicLink(topic).label,
      volume: VOLUMES[TOPIC_KINDS[kind].section],
      sprite: sprite && hasSprite(sprite) ? sprite : undefined,
      margin: scrap && note?.text,
      parts: [
        ...part("NAME", `${name} – ${whatis}`),
        ...part("SYNOPSIS", { is: "command", text: `${manualName(name)} ${usage ?? ""}`.trim() }),
        ...part("DESCRIPTION", description, ...facts),
        ...part("HISTORY", history.join(" ")),
        ...part("NOTES", tip),
        ...parts,
        ...part("AVAILABILITY", feat && `Unlocked by the feat ${feat.name}: ${feat.description}`),
        ...part("BUGS", bug),
        ...part(
          "SEE ALSO",
          {
            is: "flow",
            links: [
              ...this.#linksTo([...new Set([...related, ...next])]),
              ...(scrap ? [scrapLink(scrap)] : []),
              ...indexLinks(kind),
            ],
          },
          unmet(related.length - this.#linksTo(related).length, true),
        ),
      ],
    };
  }

  #scrapPage(scrap: Scrap): ManualPage {
    const next = this.#scraps[this.#scraps.indexOf(scrap) + 1];
    const annotated = MARGIN_NOTES.filter(({ after }) => after === scrap.id).map(({ page }) => page);
    return scrapPage(scrap, [
      ...(next ? [scrapLink(next)] : []),
      ...this.#linksTo(annotated),
      ...this.#contents.slice(0, 1),
    ]);
  }
}
