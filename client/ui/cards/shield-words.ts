// Content speaks of the dash. For the hero who has none, all of that works through his shield, and is worded so.
import { HEROES } from "../../../core/content/heroes.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { STAT_RULES } from "../../../core/rules/stats.ts";
import { amountText, type Fact } from "./preview.ts";

/** In order: those that speak of movement, which a shield lacks, and then the word itself. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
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
  [/^Dash$/, "Shield"],
];

function hasShield(hero: string): boolean {
  return HEROES.get(hero).rule === "shield";
}

export function wordsFor(hero: string, words: string): string {
  if (!hasShield(hero)) return words;
  return REWORDINGS.reduce((text, [pattern, reworded]) => text.replace(pattern, reworded), words);
}

/** What would lengthen a dash keeps the shield up for longer. */
export function factFor(hero: string, fact: Fact): Fact {
  const { label, from, to } = fact;
  if (!hasShield(hero) || label !== STAT_RULES.dashDistance.label || from === undefined)
    return { ...fact, label: wordsFor(hero, label) };
  const time = (px: string): string =>
    amountText("ticks", Math.round((TUNING.shieldTicks * Number(px)) / TUNING.dashDistance));
  return { ...fact, label: "Shield time", from: time(from), to: time(to) };
}
