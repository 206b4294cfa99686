// What an event's option would do to this hero, worked out in the order that the simulation takes it.
import { hasSprite } from "../../../core/art/sprites.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import type { EventEffect, EventOption } from "../../../core/content/dungeon/events.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import type { Prompt } from "../../../core/protocol/prompt.ts";
import type { Build } from "../../../core/protocol/run.ts";
import { buildAfter } from "../../../core/rules/events.ts";
import { STAT_RULES, statsOf } from "../../../core/rules/stats.ts";
import { type Fact, perkChanges } from "./preview.ts";

/** These stats share a card with the hero's health and purse. */
const CLEARER_LABELS: Readonly<Record<string, string>> = {
  [STAT_RULES.maxHearts.label]: "Max hearts",
  [STAT_RULES.goldGain.label]: "Gold found",
};

type HeroMeans = Pick<Prompt, "build" | "hearts" | "gold" | "rerolls" | "level">;

function meansAfter(means: HeroMeans, effect: EventEffect): HeroMeans {
  const build = buildAfter(means.build, effect);
  const { maxHearts, goldGain } = statsOf(build);
  // A new max heart comes full.
  const grown = Math.max(0, maxHearts - statsOf(means.build).maxHearts);
  const hearts = Math.min(maxHearts, means.hearts + grown + (effect.do === "heal" ? effect.hearts : 0));
  const earned = effect.do === "gold" ? (effect.amount * goldGain) / 100 : 0;
  return {
    build,
    hearts: effect.do === "wound" ? Math.max(1, hearts - effect.hearts) : hearts,
    gold: effect.do === "lose" && effect.what === "gold" ? 0 : means.gold + earned,
    rerolls: means.rerolls + (effect.do === "rerolls" ? effect.count : 0),
    level: means.level + Number(effect.do === "level-up"),
  };
}

/** The level of the weapon, and of each relic and boon, by name. */
function levelsIn({ weapon, relics, boons }: Build): Map<string, number> {
  return new Map([
    [WEAPONS.get(weapon.id).name, weapon.level],
    ...relics.map(({ id, level }) => [RELICS.get(id).name, level] as const),
    ...boons.map(({ id, level }) => [BOONS.get(id).name, level] as const),
  ]);
}

function effectFacts(build: Build, effect: EventEffect): Fact[] {
  if (effect.do === "boss-health") {
    const { percent } = effect;
    return [
      {
        label: "Boss health",
        to: `${percent > 0 ? "+" : ""}${percent}%`,
        colour: percent > 0 ? "red4" : "green4",
      },
    ];
  }
  if (effect.do === "gain") {
    const perk = BOOSTS.get(effect.boost);
    const changes = perkChanges(build, { kind: "boost", id: perk.id }, perk);
    const renamed = changes.map((fact) => ({ ...fact, label: CLEARER_LABELS[fact.label] ?? fact.label }));
    return changes.length > 0 ? renamed : [{ label: "Gain", to: perk.name }];
  }
  const after = levelsIn(buildAfter(build, effect));
  return [...levelsIn(build)].flatMap(([name, level]): Fact[] => {
    const next = after.get(name);
    if (next === undefined) return [{ label: "Lose", to: name, colour: "red4" }];
    return next === level ? [] : [{ label: name, from: `${level}`, to: `${next}` }];
  });
}

function countFact(label: string, from: number, to: number): Fact[] {
  // The run carries fractions of a coin that the prompt does not show, so a fraction may round either way.
  const count = Number.isInteger(to) ? `${to}` : `${Math.floor(to)}–${Math.ceil(to)}`;
  // Below 0, the price cannot be paid, and the card says so instead.
  return to === from || to < 0
    ? []
    : [{ label, from: `${from}`, to: count, colour: to < from ? "red4" : "green4" }];
}

/** Of a gamble, it tells the odds and what is certain, and how much the worst would hurt. */
export function optionFacts({ effects, gamble, price = 0, hearts = 0 }: EventOption, prompt: Prompt): Fact[] {
  const paid: HeroMeans = { ...prompt, gold: prompt.gold - price, hearts: prompt.hearts - hearts };
  const facts: Fact[] = gamble ? [{ label: "Goes well", to: `${gamble.chance}%`, colour: "gold2" }] : [];
  let means = paid;
  for (const effect of gamble?.otherwise ?? effects) {
    if (!gamble) facts.push(...effectFacts(means.build, effect));
    means = meansAfter(means, effect);
  }
  return [
    ...facts,
    ...(paid.hearts > 0 ? countFact(gamble ? "Health at worst" : "Health", prompt.hearts, means.hearts) : []),
    ...countFact("Gold", prompt.gold, means.gold),
    ...countFact("Rerolls", prompt.rerolls, means.rerolls),
    ...countFact("Level", prompt.level, means.level),
  ];
}

export function optionIcon({ id, effects }: EventOption): string {
  const gain = effects.find((effect) => effect.do === "gain");
  return gain && !hasSprite(`option.${id}`) ? `icon.${gain.boost}` : `option.${id}`;
}

/** The word at the head of its card. */
export function optionHeading({ effects, gamble }: EventOption): string {
  if (gamble) return "Gamble";
  return effects.some((effect) => effect.do === "fight") ? "Fight" : "Choice";
}
