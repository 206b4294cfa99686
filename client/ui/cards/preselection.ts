import { EVENT_OPTIONS } from "../../../core/content/dungeon/events.ts";
import type { Card } from "../../../core/protocol/prompt.ts";
import type { Build } from "../../../core/protocol/run.ts";
import { withCard } from "../../../core/rules/build.ts";
import { buildAfter } from "../../../core/rules/events.ts";
import { statsOf } from "../../../core/rules/stats.ts";

function lowersMaxHearts(build: Build, card: Card): boolean {
  const after =
    card.kind === "option"
      ? EVENT_OPTIONS.get(card.id).effects.reduce(buildAfter, build)
      : withCard(build, card);
  return statsOf(after).maxHearts < statsOf(build).maxHearts;
}

/** The card that an offer opens on: the first that cannot ruin a run if it is taken unread. -1 if there is none. */
export function preselectedIn(offer: readonly Card[], build: Build): number {
  return offer.findIndex((card) => !lowersMaxHearts(build, card));
}
