import { BOONS } from "../../../core/content/boons/all.ts";
import type { Rarity } from "../../../core/content/boons/boon.ts";
import { GIFT_LEVELS, RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { EVENT_OPTIONS } from "../../../core/content/dungeon/events.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS, SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import type { Card, Prompt } from "../../../core/protocol/prompt.ts";
import type { Holding } from "../../../core/protocol/run.ts";
import { levelOf, withCard } from "../../../core/rules/build.ts";
import { canAfford } from "../../../core/rules/prices.ts";
import { factFor, wordsFor } from "./hero-words.ts";
import { optionFacts, optionHeading, optionIcon } from "./option-text.ts";
import { type Fact, perkChanges, relicChanges, supplyChanges, weaponChanges } from "./preview.ts";
import { boonTraits, relicOutlook, swapTraits } from "./traits.ts";

/** All that is printed on a card. */
export interface CardText {
  readonly name: string;
  readonly description: string;
  /** The id of its 8×8 sprite. */
  readonly icon: string;
  /** A larger picture, for where there is room. */
  readonly portrait?: string;
  readonly rarity: Rarity;
  /** What sort of thing it is, such as "relic". */
  readonly noun: string;
  /** Shown in place of its rarity and noun. */
  readonly heading?: string;
  /** "NEW", or "Lvl N" for the level that it leads to. Empty for what is used up and never held. */
  readonly tag: string;
  readonly traits: readonly Fact[];
  readonly facts: readonly Fact[];
  /** What a later level brings. It follows the facts, which would otherwise read as that level's. */
  readonly outlook?: readonly Fact[];
  /** What it costs, such as "25 gold". */
  readonly cost?: string;
  readonly tooDear?: boolean;
  /** Only if it is too dear: what the hero must have, such as "needs 3 hearts". At most 16 columns. */
  readonly needs?: string;
}

function priceOf(card: Card, prompt: Prompt): Pick<CardText, "cost" | "tooDear" | "needs"> {
  const { price, hearts } = card;
  const cost = hearts
    ? `${hearts} ${hearts === 1 ? "heart" : "hearts"}`
    : price
      ? `${price} gold`
      : undefined;
  if (canAfford(prompt, card)) return { cost, tooDear: false };
  // The last heart cannot be paid, so the hero needs one more than the price.
  return { cost, tooDear: true, needs: hearts ? `needs ${hearts + 1} hearts` : `needs ${cost}` };
}

/** What the relic does; and once it is held, what this level changes or else what a later one will. */
function relicWords(id: string, level: number): string {
  const { description, levels, gifts } = RELICS.get(id);
  const nth = GIFT_LEVELS.findIndex((from) => from >= level);
  const gift = gifts?.[nth]?.description;
  const charm = RELICS.rows.find(({ evolvesFrom }) => evolvesFrom?.relic === id)?.evolvesFrom?.charm;
  if (level === 1 || !gift) return description;
  if (GIFT_LEVELS[nth] === level) return gift;
  // The charm is offered from the second gift on.
  return charm && level > GIFT_LEVELS[1]
    ? `At level ${levels.length}, it can evolve if you hold the ${CHARMS.get(charm).name}.`
    : `At level ${GIFT_LEVELS[nth]}: ${gift}`;
}

/** Every fact on a card, in reading order. */
export function factsOn({ traits, facts, outlook = [] }: CardText): Fact[] {
  return [...traits, ...facts, ...outlook];
}

export function cardTextOf(card: Card, prompt: Prompt): CardText {
  const { build } = prompt;
  const { kind, id } = card;
  const nextTag = (held: readonly Holding[]): string =>
    levelOf(held, id) === 0 ? "NEW" : `Lvl ${levelOf(held, id) + 1}`;
  const text = (
    { name, description }: { name: string; description: string },
    rarity: Rarity,
    tag: string,
    facts: Fact[],
    traits: Fact[] = [],
  ): CardText => ({
    name,
    description: wordsFor(build.hero, description),
    icon: `icon.${id}`,
    rarity,
    noun: kind,
    tag,
    traits: traits.map((trait) => factFor(build.hero, trait)),
    facts: facts.map((fact) => factFor(build.hero, fact)),
    ...priceOf(card, prompt),
  });

  switch (kind) {
    case "weapon":
      return text(WEAPONS.get(id), "common", nextTag([build.weapon]), weaponChanges(build, card));
    case "swap": {
      const description = `Replaces your ${WEAPONS.get(build.weapon.id).name} and keeps its level.`;
      const swap = { name: WEAPONS.get(id).name, description };
      return text(swap, "rare", `Lvl ${build.weapon.level}`, weaponChanges(build, card), swapTraits(build));
    }
    case "relic": {
      const description = relicWords(id, levelOf(build.relics, id) + 1);
      const relic = { name: RELICS.get(id).name, description };
      return {
        ...text(relic, "rare", nextTag(build.relics), relicChanges(build, card)),
        outlook: relicOutlook(build, card, description),
      };
    }
    case "evolution":
      return text(RELICS.get(id), "legendary", "NEW", relicChanges(build, card));
    case "charm":
      return text(CHARMS.get(id), "common", nextTag(build.charms), perkChanges(build, card, CHARMS.get(id)));
    case "boost": {
      const boost = BOOSTS.get(id);
      const facts = perkChanges(build, card, boost);
      if (TROPHIES.some((trophy) => trophy.id === id))
        return { ...text(boost, "legendary", "NEW", facts), heading: "Trophy" };
      return text(boost, "common", nextTag(build.boosts), facts);
    }
    case "boon": {
      const boon = BOONS.get(id);
      const level = levelOf(withCard(build, card).boons, id);
      const tag = level > 1 ? `Lvl ${level}` : "NEW";
      return text(boon, boon.rarity, tag, perkChanges(build, card, boon), boonTraits(build, card));
    }
    case "tempering":
      return text(TEMPERINGS.get(id), "rare", "NEW", perkChanges(build, card, TEMPERINGS.get(id)));
    case "option": {
      const option = EVENT_OPTIONS.get(id);
      const facts = optionFacts(option, prompt);
      return { ...text(option, "rare", "", facts), icon: optionIcon(option), heading: optionHeading(option) };
    }
    case "supply":
      return text(SUPPLIES.get(id), "common", "", supplyChanges(prompt, card));
  }
}
