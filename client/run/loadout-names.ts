import { RELICS } from "../../core/content/combat/relics.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { HEROES, KEEPER_RELICS } from "../../core/content/heroes.ts";
import type { Loadout } from "../../core/protocol/run.ts";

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
