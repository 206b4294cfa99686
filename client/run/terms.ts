// A run's terms in words: its seed, hero, weapon and rank.

import { rankOf } from "../../core/rules/pacts.ts";
import { armOf, heroNameOf } from "./loadout-names.ts";
import { dateText, type Shared, scoreText } from "./message.ts";

/** The seed or the daily date, and any setting that changes the difficulty. */
export function termsOf({ spec: { seed, loadout }, origin }: Omit<Shared, "result">): string[] {
  const rank = rankOf(loadout);
  return [
    origin.kind === "daily" ? `Daily ${dateText(origin.day)}` : `Seed ${seed}`,
    ...(rank > 0 ? [`rank ${rank}`] : []),
    ...(loadout.assist ? ["assist on"] : []),
  ];
}

export function resultText(shared: Shared): string {
  const { loadout } = shared.spec;
  const heading = ["Cryptfall", termsOf(shared), heroNameOf(loadout.hero), armOf(loadout)?.name ?? []];
  return `${heading.flat().join(" · ")}\nMy run: ${scoreText(shared.result)}. Can you beat it?`;
}
