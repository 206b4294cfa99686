// Content speaks of a dash and a weapon. For a hero who lacks one, it is worded for what it works through instead.
import { HEROES, type HeroRule } from "../../../core/content/heroes.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { STAT_RULES } from "../../../core/rules/stats.ts";
import { amountText, type Fact } from "./preview.ts";

type Rewordings = readonly (readonly [RegExp, string])[];

/** In order: those that speak of movement, which a shield lacks, and then the word itself. */
const SHIELD_REWORDINGS: Rewordings = [
  [/dash distance/, "shield time"],
  [/dash less far/, "your shield drops sooner"],
  [/Dashing through enemies/, "Raising your shield against enemies"],
  [/Dash at an/, "Raise your shield at an"],
  [/Dash, and/, "Raise your shield, and"],
  [/Dashes end/, "Your shield ends"],
  [/(dash .*) at both ends/, "$1"],
  [/restore (a|the) dash/, "ready your shield"],
  [/after a dash/, "after your shield"],
  [/\bdash\b/g, "shield"],
  [/^Dashes$/, "Shield uses"],
];

const REWORDINGS: Readonly<Partial<Record<HeroRule, Rewordings>>> = {
  shield: SHIELD_REWORDINGS,
  "only-relics": [[/weapon reach/, "peal reach"]],
};

export function wordsFor(hero: string, words: string): string {
  const rewordings = REWORDINGS[HEROES.get(hero).rule] ?? [];
  return rewordings.reduce((text, [pattern, reworded]) => text.replace(pattern, reworded), words);
}

/** What would lengthen a dash keeps the shield up for longer. */
export function factFor(hero: string, fact: Fact): Fact {
  const { label, from, to } = fact;
  if (HEROES.get(hero).rule !== "shield" || label !== STAT_RULES.dashDistance.label || from === undefined)
    return { ...fact, label: wordsFor(hero, label) };
  const time = (px: string): string =>
    amountText("ticks", Math.round((TUNING.shieldTicks * Number(px)) / TUNING.dashDistance));
  return { ...fact, label: "Shield time", from: time(from), to: time(to) };
}
