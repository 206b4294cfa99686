import { BOONS } from "../../core/content/boons/all.ts";
import type { Boon } from "../../core/content/boons/boon.ts";
import type { SchoolId } from "../../core/content/boons/school.ts";
import { SCHOOL_IDS } from "../../core/content/boons/school.ts";
import { RELICS } from "../../core/content/combat/relics.ts";
import { EVENT_OPTIONS } from "../../core/content/dungeon/events.ts";
import { CHARMS } from "../../core/content/perks/charms.ts";
import { SUPPLIES } from "../../core/content/perks/fallbacks.ts";
import type { StatName } from "../../core/content/perks/perk.ts";
import { below, streamOf } from "../../core/math/random.ts";
import type { Card, Prompt } from "../../core/protocol/prompt.ts";
import type { Build } from "../../core/protocol/run.ts";
import { levelOf, replacedBy, withCard } from "../../core/rules/build.ts";
import { buildAfter } from "../../core/rules/events.ts";
import { canAfford } from "../../core/rules/prices.ts";
import { statsOf } from "../../core/rules/stats.ts";

/**
 * `sensible` goes by fit with the build, and by need. A category or a school favours its boons. `relics` builds
 * towards an evolution. `worst` takes what `sensible` scores lowest.
 */
export const PICK_STRATEGIES = [
  "sensible",
  "offense",
  "defense",
  "mobility",
  "relics",
  "random",
  "worst",
  ...SCHOOL_IDS,
] as const;
export type PickStrategy = (typeof PICK_STRATEGIES)[number];

const BOON_SCORE = 35;
/** What a boon gains by each thing in the build that it goes with. */
const FIT_SCORE = 12;
const KIND_SCORES = { evolution: 100, tempering: 60, weapon: 48, relic: 34, charm: 40, boost: 20, swap: 0 };
/** What a card gains by being part of the plan. */
const PLAN_SCORE = 60;
const OUT_OF_FIGHT_STATS: readonly StatName[] = ["goldGain", "luck", "treasureSense"];
const HEARTS_TO_KEEP = 3;
const SCORE_NOISE = 25;
/** An offer with nothing better than this is worth a reroll. */
const REROLL_BELOW = 45;

/** How much more a card is worth to a build that is meant to be carried by its relics. */
function relicBonus({ kind, id }: Card, { relics, charms }: Build): number {
  if (kind === "evolution") return 3 * PLAN_SCORE;
  // The highest relic first, since an evolution needs one at its top level.
  if (kind === "relic") return PLAN_SCORE + 10 * levelOf(relics, id);
  const evolves = ({ evolvesFrom: from }: (typeof RELICS.rows)[number]): boolean =>
    from?.charm === id && levelOf(relics, from.relic) > 0;
  if (kind === "charm" && levelOf(charms, id) === 0 && RELICS.rows.some(evolves)) return 2 * PLAN_SCORE;
  const perk = kind === "charm" ? CHARMS.get(id) : kind === "boon" ? BOONS.get(id) : undefined;
  const feedsRelics = perk?.modifiers?.some(({ stat }) => stat === "relicDamage" || stat === "relicSpeed");
  if (feedsRelics || BOONS.find(id)?.requires?.includes("relic")) return PLAN_SCORE / 2;
  // Any other new charm may take the slot that an evolution needs.
  return kind === "charm" && levelOf(charms, id) === 0 ? -PLAN_SCORE : 0;
}

/** How well a school goes with the plan, or else with the boons that are held. */
export function schoolFit(school: SchoolId, { boons }: Build, picks: PickStrategy): number {
  const held = boons.filter(({ id }) => BOONS.get(id).schools?.includes(school)).length;
  return (school === picks ? PLAN_SCORE : 0) + (FIT_SCORE / 2) * Math.min(held, 3);
}

/** It does not look at rarity: only at what the boon builds on, fills and replaces. */
function boonScore(boon: Boon, build: Build, picks: PickStrategy): number {
  const { id, category, schools = [], requires = [], infuses, modifiers = [] } = boon;
  const replaces = replacedBy(build, id).length > 0;
  const fights = boon.triggers || modifiers.some(({ stat }) => !OUT_OF_FIGHT_STATS.includes(stat));
  // It gives up its hearts only while it has few.
  const heartsLost = statsOf(build).maxHearts - statsOf(withCard(build, { kind: "boon", id })).maxHearts;
  return (
    BOON_SCORE +
    schools.reduce((sum, school) => sum + schoolFit(school, build, picks), 0) +
    FIT_SCORE * (requires.length + Number(schools.length === 0)) +
    (infuses && levelOf(build.boons, id) === 0 ? (replaces ? -3 : 2) * FIT_SCORE : 0) +
    (category === picks ? PLAN_SCORE : 0) -
    (fights ? 0 : 2 * FIT_SCORE) -
    4 * Math.max(0, heartsLost)
  );
}

/** It weighs only an option's danger: with few hearts it pays none, starts no fight, and looks for healing. */
function optionScore({ id, hearts: price = 0 }: Card, { hearts, build }: Prompt): number {
  const { effects, gamble } = EVENT_OPTIONS.get(id);
  const all = [...effects, ...(gamble?.otherwise ?? [])];
  const missing = statsOf(build).maxHearts - hearts;
  const heartsAfter = Math.min(hearts - price, statsOf(effects.reduce(buildAfter, build)).maxHearts);
  const isRisky = all.some((effect) => ["fight", "wound", "travel"].includes(effect.do));
  if (heartsAfter < hearts && heartsAfter <= HEARTS_TO_KEEP) return -SCORE_NOISE;
  if (isRisky && missing > 1) return -SCORE_NOISE;
  return all.some((effect) => effect.do === "heal") ? 10 * missing : 10;
}

function scoreOf(card: Card, prompt: Prompt, picks: PickStrategy): number {
  const missing = statsOf(prompt.build).maxHearts - prompt.hearts;
  if (prompt.kind === "trophy") return card.kind === "boost" ? PLAN_SCORE : 0;
  if (card.kind === "supply") return SUPPLIES.get(card.id).hearts > 0 ? 30 * missing - 20 : 10;
  if (card.kind === "option") return optionScore(card, prompt);
  if (card.kind === "relic" && levelOf(prompt.build.relics, card.id) > 0)
    return KIND_SCORES.relic + levelOf(prompt.build.relics, card.id);
  if (card.kind !== "boon") return KIND_SCORES[card.kind];
  return boonScore(BOONS.get(card.id), prompt.build, picks);
}

/** The bot's answer to an offer: a card, a reroll, or null to walk away. */
export function choose(prompt: Prompt, offer: readonly Card[], picks: PickStrategy): Card | "reroll" | null {
  const noise = streamOf(prompt.seed, "picks", prompt.number);
  const rated = offer
    .filter((card) => canAfford(prompt, card))
    .map((card) => {
      const bonus = picks === "relics" ? relicBonus(card, prompt.build) : 0;
      const score = picks === "random" ? 0 : scoreOf(card, prompt, picks) + bonus;
      return { card, score: (picks === "worst" ? -score : score) + below(noise, SCORE_NOISE) };
    });
  const [best] = rated.sort((a, b) => b.score - a.score);
  if (!best) return null;
  if (picks === "random" || picks === "worst") return best.card;
  if (prompt.kind === "shrine")
    return prompt.hearts - (best.card.hearts ?? 0) >= HEARTS_TO_KEEP ? best.card : null;
  // The lectern is the only way out of the undercroft.
  if (prompt.kind === "event") return best.score >= 0 || prompt.about === "lectern" ? best.card : null;
  if (prompt.kind === "merchant")
    return best.score > REROLL_BELOW &&
      (!best.card.hearts || prompt.hearts - best.card.hearts > HEARTS_TO_KEEP)
      ? best.card
      : null;
  const rerollable = prompt.kind === "boon" || prompt.kind === "treasure";
  return rerollable && prompt.rerolls > 0 && best.score < REROLL_BELOW ? "reroll" : best.card;
}
