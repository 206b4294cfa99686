import { BOONS } from "../../../core/content/boons/all.ts";
import { AILMENT_IDS } from "../../../core/content/combat/ailments.ts";
import { MOVESETS, PEAL } from "../../../core/content/combat/movesets.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";

/** In points. Trophies and a hero's own rule count as boons. What hazards, props and other enemies dealt is in none of them. */
export type DamageBy = Readonly<Record<"weapon" | "special" | "relics" | "boons", number>>;

function groupOf(source: string): keyof DamageBy | null {
  if (WEAPONS.find(source) || TEMPERINGS.find(source)) return "weapon";
  if (source === PEAL.id || MOVESETS.rows.some(({ special }) => special.id === source)) return "special";
  if (RELICS.find(source)) return "relics";
  const isPerk = [BOONS, CHARMS, BOOSTS, HEROES].some((table) => table.find(source));
  return isPerk || source === "servant" || AILMENT_IDS.some((id) => id === source) ? "boons" : null;
}

export function damageByOf(sources: readonly (readonly [source: string, damage: number])[]): DamageBy {
  const pointsOf = (group: keyof DamageBy): number =>
    sources.reduce((sum, [source, damage]) => sum + (groupOf(source) === group ? damage : 0), 0) / 100;
  return {
    weapon: pointsOf("weapon"),
    special: pointsOf("special"),
    relics: pointsOf("relics"),
    boons: pointsOf("boons"),
  };
}
