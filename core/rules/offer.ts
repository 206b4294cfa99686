import { BOONS } from "../content/boons/all.ts";
import type { Boon, Rarity } from "../content/boons/boon.ts";
import { GIFT_LEVELS, RELICS } from "../content/combat/relics.ts";
import { TROPHIES } from "../content/perks/trophies.ts";
import { TUNING } from "../content/tuning.ts";
import { chance, pick, pickWeighted, type Stream, shuffled, streamOf } from "../math/random.ts";
import type { Card, Prompt } from "../protocol/prompt.ts";
import type { Build } from "../protocol/run.ts";
import { isArmed, levelOf, ruleOf, unlockedWeapons } from "./build.ts";
import { eventOffer } from "./events.ts";
import {
  anvilPool,
  boonPool,
  boonsFor,
  evolutionPool,
  fallbackPool,
  fountainPool,
  levelUpPool,
  temperingPool,
} from "./pool.ts";
import { BOON_HEART_PRICES, BOON_PRICES, HEAL_PRICE } from "./prices.ts";
import { type Stats, statsOf } from "./stats.ts";

export const RARITY_WEIGHTS: Readonly<Record<"plain" | "lucky", Readonly<Record<Rarity, number>>>> = {
  plain: { common: 60, rare: 30, legendary: 10 },
  lucky: { common: 40, rare: 40, legendary: 20 },
};

export function rarityWeights({ luck }: Stats): Readonly<Record<Rarity, number>> {
  return RARITY_WEIGHTS[luck > 0 ? "lucky" : "plain"];
}

const RARITIES: readonly Rarity[] = ["common", "rare", "legendary"];

/** By how many schools a boon has. Every build may be offered the plain ones, so they would make builds alike. */
const WEIGHT_BY_SCHOOLS = [1, 3, 8];

function streamFor({ seed, kind, place, attempt, stock, build }: Prompt): Stream {
  const banishings = kind !== "merchant" && stock ? [build.banished.length] : [];
  return streamOf(seed, `offer:${kind}`, ...place, attempt, ...banishings);
}

function boonCard({ id }: Boon): Card {
  return { kind: "boon", id };
}

/** Those that pass the test, or all if none does. */
function preferring(boons: readonly Boon[], test: (boon: Boon) => boolean): readonly Boon[] {
  return boons.some(test) ? boons.filter(test) : boons;
}

/**
 * The rarity is rolled first, so its odds do not depend on how many boons share it. Behind a school's door, all
 * cards but the last are of that school where it has any of the rarity, and at least one always is.
 */
function drawBoons(stream: Stream, prompt: Prompt, rarities = RARITIES): Boon[] {
  const weights = rarityWeights(statsOf(prompt.build));
  const isPromised = ({ schools = [] }: Boon): boolean => schools.some((school) => school === prompt.school);
  const drawn = (prompt.stock ?? []).flatMap(({ kind, id }) => (kind === "boon" ? [BOONS.get(id)] : []));
  let pool = boonsFor(prompt).filter((boon) => rarities.includes(boon.rarity) && !drawn.includes(boon));
  while (drawn.length < TUNING.offerSize && pool.length > 0) {
    const isLast = drawn.length === TUNING.offerSize - 1;
    let choices: readonly Boon[] = pool;
    if (isLast && !drawn.some(isPromised)) choices = preferring(choices, isPromised);
    if (isLast && drawn.every(({ category }) => category === drawn[0]?.category))
      choices = preferring(choices, ({ category }) => category !== drawn[0]?.category);
    const present = RARITIES.filter((rarity) => choices.some((boon) => boon.rarity === rarity));
    const rarity = pickWeighted(stream, present, (each) => weights[each]);
    const ofRarity = choices.filter((boon) => boon.rarity === rarity);
    const boon = pickWeighted(
      stream,
      isLast ? ofRarity : preferring(ofRarity, isPromised),
      ({ schools }) => WEIGHT_BY_SCHOOLS[schools?.length ?? 0] ?? 1,
    );
    drawn.push(boon);
    pool = pool.filter((each) => each !== boon);
  }
  return drawn;
}

/** The next step towards an evolution: a level for the highest unfinished relic, and from its second gift its charm. */
function stepsToEvolution({ relics, charms }: Build, pool: readonly Card[]): Card[] {
  const [highest] = relics.filter(({ id }) => !RELICS.get(id).evolvesFrom).sort((a, b) => b.level - a.level);
  if (!highest || highest.level < 2) return [];
  const charm =
    RELICS.rows.find(({ evolvesFrom }) => evolvesFrom?.relic === highest.id)?.evolvesFrom?.charm ?? "";
  const needsCharm = highest.level >= GIFT_LEVELS[1] && levelOf(charms, charm) === 0;
  return pool.filter(({ id }) => id === highest.id || (needsCharm && id === charm));
}

/** What is already held is offered more often, so that a build specialises. */
function drawLevelUps(stream: Stream, { build, level }: Prompt): Card[] {
  const size = TUNING.offerSize + (chance(stream, TUNING.extraCardChance) ? 1 : 0);
  const weightOf = ({ kind, id }: Card): number =>
    kind === "weapon" || levelOf(kind === "relic" ? build.relics : build.charms, id) > 0
      ? TUNING.heldCardWeight
      : 1;
  // The first level-up offers only new things to do. After it, an available evolution is always offered.
  const isFirst = level === 2;
  const all = levelUpPool(build).filter(
    ({ kind, id }) => !isFirst || (kind === "relic" && levelOf(build.relics, id) === 0),
  );
  const certain = isFirst
    ? shuffled(stream, temperingPool(build)).slice(0, 1)
    : [...evolutionPool(build), ...stepsToEvolution(build, all)];
  const drawn = certain.slice(0, size);
  let pool = all.filter((card) => !drawn.includes(card));
  while (drawn.length < size && pool.length > 0) {
    const card = pickWeighted(stream, pool, weightOf);
    drawn.push(card);
    pool = pool.filter((each) => each !== card);
  }
  return drawn;
}

function withFallbacks(stream: Stream, prompt: Prompt, cards: Card[]): Card[] {
  if (cards.length >= TUNING.offerSize) return cards;
  return [...cards, ...shuffled(stream, fallbackPool(prompt))].slice(0, TUNING.offerSize);
}

function drawSwap(stream: Stream, build: Build): Card[] {
  const others = unlockedWeapons(build.upgrades).filter((id) => id !== build.weapon.id && isArmed(build));
  return others.length > 0 && chance(stream, TUNING.swapChance)
    ? [{ kind: "swap", id: pick(stream, others) }]
    : [];
}

/** The merchant's whole stock, including cards that are hidden for now because they would do nothing. */
export function stockFor(prompt: Prompt): readonly Card[] {
  if (prompt.stock) return prompt.stock;
  const boons = drawBoons(streamFor(prompt), prompt);
  const costOf = ({ rarity }: Boon): Partial<Card> =>
    ruleOf(prompt.build) === "blood" ? { hearts: BOON_HEART_PRICES[rarity] } : { price: BOON_PRICES[rarity] };
  return [
    ...boons.map((boon) => ({ ...boonCard(boon), ...costOf(boon) })),
    { kind: "supply", id: "heal", price: HEAL_PRICE },
  ];
}

export function sameCard(a: Card, b: Card): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** The cards for a prompt; always the same for the same prompt. If there are none, decline it. */
export function offerFor(prompt: Prompt): Card[] {
  const { build } = prompt;
  const stream = streamFor(prompt);
  switch (prompt.kind) {
    case "legendary": {
      // Later in a run, it keeps to the schools that the build has room for.
      const isOpening = prompt.place.length === 0;
      const legendaries = (isOpening ? boonPool(build) : boonsFor(prompt)).filter(
        ({ rarity }) => rarity === "legendary",
      );
      const cards = shuffled(stream, legendaries).slice(0, TUNING.offerSize).map(boonCard);
      return isOpening ? cards : withFallbacks(stream, prompt, cards);
    }
    case "level-up":
      return withFallbacks(stream, prompt, drawLevelUps(stream, prompt));
    case "boon":
      return withFallbacks(stream, prompt, drawBoons(stream, prompt).map(boonCard));
    case "treasure":
      return [
        ...withFallbacks(stream, prompt, drawBoons(stream, prompt).map(boonCard)),
        ...(prompt.stock?.filter(({ kind }) => kind === "swap") ?? drawSwap(stream, build)),
      ];
    case "shrine":
      return drawBoons(stream, prompt, ["rare", "legendary"]).map((boon) => ({
        ...boonCard(boon),
        hearts: TUNING.shrineHearts,
      }));
    case "tempering":
      return withFallbacks(stream, prompt, shuffled(stream, temperingPool(build)).slice(0, TUNING.offerSize));
    case "anvil": {
      const cards = anvilPool(build);
      return cards.length > 0 ? cards : withFallbacks(stream, prompt, cards);
    }
    case "event":
      return eventOffer(prompt);
    case "trophy": {
      const trophies = TROPHIES.filter(
        ({ id, boss }) => boss === prompt.about && levelOf(build.boosts, id) === 0,
      );
      return [...trophies.map(({ id }): Card => ({ kind: "boost", id })), { kind: "supply", id: "gold" }];
    }
    case "fountain":
      return fountainPool(prompt);
    case "merchant": {
      const useful = [...boonsFor(prompt).map(boonCard), ...fallbackPool(prompt)];
      return stockFor(prompt).filter((card) => useful.some((each) => sameCard(each, card)));
    }
  }
}
