// Trophies of slain bosses, bought with banked gold for the next run only.
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { TROPHIES, type Trophy } from "../../core/content/perks/trophies.ts";
import { MOST_KEEPSAKES } from "../../core/formats/limits.ts";
import type { Save } from "./save.ts";

const PRICE_A_FLOOR = 150;

export interface Keepsake extends Trophy {
  readonly floor: number;
  readonly price: number;
}

export const KEEPSAKES: readonly Keepsake[] = TROPHIES.map((trophy) => {
  const floor = 1 + FLOORS.findIndex(({ bosses }) => bosses.includes(trophy.boss));
  return { ...trophy, floor, price: PRICE_A_FLOOR * floor };
});

export type KeepsakeState = "packed" | "affordable" | "too-dear" | "no-room" | "locked";

/** Those that the next run starts with, in the table's order. */
export function packedKeepsakes(save: Save): string[] {
  return KEEPSAKES.map(({ id }) => id)
    .filter((id) => save.keepsakes.includes(id))
    .slice(0, MOST_KEEPSAKES);
}

export function keepsakeState(save: Save, { id, boss, price }: Keepsake): KeepsakeState {
  if (save.keepsakes.includes(id)) return "packed";
  if (!save.proofs.totals[`slain:${boss}`]) return "locked";
  if (packedKeepsakes(save).length === MOST_KEEPSAKES) return "no-room";
  return price <= save.gold ? "affordable" : "too-dear";
}

/** Changes nothing unless it is affordable. */
export function buyKeepsake(save: Save, keepsake: Keepsake): Save {
  if (keepsakeState(save, keepsake) !== "affordable") return save;
  return { ...save, gold: save.gold - keepsake.price, keepsakes: [...save.keepsakes, keepsake.id] };
}

/** Gives the whole price back, unless a run has taken it. */
export function returnKeepsake(save: Save, { id, price }: Keepsake): Save {
  if (!save.keepsakes.includes(id)) return save;
  return { ...save, gold: save.gold + price, keepsakes: save.keepsakes.filter((each) => each !== id) };
}
