// A run's terms in words: its seed, hero, weapon and rank.
import { RELICS } from "../../core/content/combat/relics.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { HEROES, KEEPER_RELICS } from "../../core/content/heroes.ts";
import type { Loadout } from "../../core/protocol/run.ts";
import { rankOf } from "../../core/rules/pacts.ts";
import { dateText, type Shared, scoreText } from "./message.ts";

/** Without its article, as in "Knight". */
export function heroNameOf(id: string): string {
  return HEROES.find(id)?.name.replace(/^The /, "") ?? "Hero";
}

/** The weapon, or the relic that it becomes for the hero who has none. */
export function armOf({
  hero,
  weapon,
}: Pick<Loadout, "hero" | "weapon">): { id: string; name: string } | undefined {
  return HEROES.find(hero)?.rule === "only-relics"
    ? RELICS.find(KEEPER_RELICS[weapon] ?? "")
    : WEAPONS.find(weapon);
}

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
