import { Table } from "../table.ts";
import { BARGAINS } from "./bargains.ts";
import type { Perk } from "./perk.ts";
import { TROPHIES } from "./trophies.ts";

/** Fill a level-up when the pool runs short. They take no slot and stack without limit. */
export const FILLERS: readonly Perk[] = [
  {
    id: "might",
    name: "Might",
    description: "+5% damage per stack.",
    modifiers: [{ stat: "damage", percent: 5 }],
  },
  {
    id: "haste",
    name: "Haste",
    description: "+4% attack speed per stack.",
    modifiers: [{ stat: "attackSpeed", percent: 4 }],
  },
  {
    id: "stride",
    name: "Stride",
    description: "+3% move speed per stack.",
    modifiers: [{ stat: "moveSpeed", percent: 3 }],
  },
];

/** Every perk that is neither a boon nor in a slot. */
export const BOOSTS = new Table<Perk>("boost", [
  ...FILLERS,
  {
    id: "vigour",
    name: "Vigour",
    description: "+1 max heart per stack.",
    modifiers: [{ stat: "maxHearts", flat: 1 }],
  },
  ...TROPHIES,
  ...BARGAINS,
]);

/** Only a door's reward or an event gives this boost. */
export const VIGOUR = "vigour";

/** Used up when taken. */
export interface Supply {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly hearts: number;
  readonly gold: number;
}

export const SUPPLIES = new Table<Supply>("supply", [
  { id: "heal", name: "Healing Draught", description: "Restores up to 2 hearts.", hearts: 2, gold: 0 },
  { id: "gold", name: "Grave Goods", description: "A handful of gold.", hearts: 0, gold: 15 },
  { id: "spring", name: "Spring Water", description: "Restores up to 4 hearts.", hearts: 4, gold: 0 },
]);

/** Only a fountain offers this. */
export const SPRING_WATER = "spring";
