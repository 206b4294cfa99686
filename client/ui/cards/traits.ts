import { BOONS } from "../../../core/content/boons/all.ts";
import type { Boon } from "../../../core/content/boons/boon.ts";
import { SCHOOLS } from "../../../core/content/boons/school.ts";
import { GIFT_LEVELS, RELICS } from "../../../core/content/combat/relics.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import type { Card } from "../../../core/protocol/prompt.ts";
import type { Build } from "../../../core/protocol/run.ts";
import { levelOf, replacedBy, withCard } from "../../../core/rules/build.ts";
import { boonPool } from "../../../core/rules/pool.ts";
import { RARITY_TRIMS } from "../widgets/frame.ts";
import type { Fact } from "./preview.ts";

/** The best boon that taking this card would open, if any. */
function opened(build: Build, card: Card): Boon | undefined {
  const before = boonPool(build);
  const added = boonPool(withCard(build, card)).filter(
    (boon) => !before.includes(boon) && levelOf(build.boons, boon.id) === 0,
  );
  return added.findLast(({ rarity }) => rarity === "legendary") ?? added[0];
}

/** A boon's school, and what it infuses. Empty for a plain boon. */
export function schoolTraits({ schools = [], infuses }: Boon): Fact[] {
  const [first] = schools;
  if (!first) return [];
  const names = schools.map((school) => SCHOOLS[school].name).join("+");
  const { colour } = SCHOOLS[first];
  return [
    infuses ? { label: `Infuses ${infuses}`, to: names, colour } : { label: "School", to: names, colour },
  ];
}

export function boonTraits(build: Build, card: Card): Fact[] {
  const next = opened(build, card);
  return [
    ...schoolTraits(BOONS.get(card.id)),
    ...replacedBy(build, card.id)
      .slice(0, 1)
      .map(({ id }): Fact => ({ label: "Replaces", to: BOONS.get(id).name, colour: "red4" })),
    ...(next ? [{ label: "Leads to", to: next.name, colour: RARITY_TRIMS[next.rarity].plain }] : []),
  ];
}

/** When it next changes, and how, unless the card's `description` has said so. */
export function relicOutlook({ relics }: Build, { id }: Card, description: string): Fact[] {
  const level = levelOf(relics, id) + 1;
  const nth = GIFT_LEVELS.findIndex((from) => from > level);
  const detail = RELICS.get(id).gifts?.[nth]?.description;
  if (!detail || description.includes(detail)) return [];
  return [{ label: "Changes at", to: `Lvl ${GIFT_LEVELS[nth]}`, colour: "stone5", detail }];
}

export function swapTraits({ temperings }: Build): Fact[] {
  return temperings.map(({ id }) => ({ label: "Loses", to: TEMPERINGS.get(id).name, colour: "red4" }));
}
