import { UPGRADES, type Upgrade } from "../../core/content/perks/upgrades.ts";
import type { Loadout } from "../../core/protocol/run.ts";
import { unlockedWeapons } from "../../core/rules/build.ts";
import { unlockedHeroes, unlocksOf } from "./feats.ts";
import { packedKeepsakes } from "./keepsakes.ts";
import { pactChoiceOf } from "./pacts.ts";
import { NEW_SAVE, type Save } from "./save.ts";

export type RowState = "equipped" | "purchased" | "affordable" | "too-dear" | "locked";

export function rowState(save: Save, { id, after, price }: Upgrade): RowState {
  if (save.upgrades.includes(id)) return save.equipped === id ? "equipped" : "purchased";
  if (after && !save.upgrades.includes(after)) return "locked";
  return price <= save.gold ? "affordable" : "too-dear";
}

/** Changes nothing unless the upgrade is affordable. A starting boon is equipped as it is bought. */
export function buy(save: Save, id: string): Save {
  const upgrade = UPGRADES.get(id);
  if (rowState(save, upgrade) !== "affordable") return save;
  return {
    ...save,
    gold: save.gold - upgrade.price,
    upgrades: [...save.upgrades, id],
    equipped: upgrade.boon ? id : save.equipped,
  };
}

/** Undoes `buy`, and equips again what was equipped before it. Changes nothing if a later tier needs the upgrade. */
export function refund(save: Save, id: string, equippedBefore: string | null): Save {
  const isNeeded = UPGRADES.rows.some((row) => row.after === id && save.upgrades.includes(row.id));
  if (!save.upgrades.includes(id) || isNeeded) return save;
  const refunded = {
    ...save,
    gold: save.gold + UPGRADES.get(id).price,
    upgrades: save.upgrades.filter((each) => each !== id),
  };
  return save.equipped === id ? equip({ ...refunded, equipped: null }, equippedBefore) : refunded;
}

/** Equips a purchased starting boon in place of any other; null for none. */
export function equip(save: Save, id: string | null): Save {
  const allowed = id === null || (save.upgrades.includes(id) && UPGRADES.get(id).boon !== undefined);
  return allowed ? { ...save, equipped: id } : save;
}

export function loadoutOf(save: Save): Loadout {
  const owned = UPGRADES.rows.filter(({ id }) => save.upgrades.includes(id));
  const upgrades = owned.map(({ id }) => id);
  return {
    hero: unlockedHeroes(save).includes(save.hero) ? save.hero : NEW_SAVE.hero,
    weapon: unlockedWeapons(upgrades).includes(save.weapon) ? save.weapon : NEW_SAVE.weapon,
    upgrades,
    boons: owned.flatMap(({ id, boon }) => (boon && id === save.equipped ? [boon] : [])),
    unlocks: unlocksOf(save),
    keepsakes: packedKeepsakes(save),
    ...pactChoiceOf(save),
    legendaryStart: save.career.runs > 0,
    assist: save.settings.assist,
  };
}

/** The cheapest first. */
export function affordableUpgrades(save: Save): Upgrade[] {
  return UPGRADES.rows
    .filter((row) => rowState(save, row) === "affordable")
    .sort((a, b) => a.price - b.price);
}
