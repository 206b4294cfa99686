import { BOONS } from "../boons/all.ts";
import { WEAPONS } from "../combat/weapons.ts";
import { Table } from "../table.ts";
import type { Modifier, Perk } from "./perk.ts";

/** Bought once in the shop, with banked gold. Links store purchases by position, so add rows at the end. */
export interface Upgrade extends Perk {
  readonly icon: string;
  readonly price: number;
  /** The tier that must be bought first. */
  readonly after?: string;
  /** A boon that may then be equipped from the start; one at a time. */
  readonly boon?: string;
  /** A weapon that may then be chosen. Weapons that no upgrade names are free. */
  readonly weapon?: string;
}

function tiers(
  icon: string,
  description: string,
  modifier: Modifier,
  prices: Record<string, number>,
): Upgrade[] {
  return Object.entries(prices).map(([name, price], tier) => ({
    id: `${icon}-${tier + 1}`,
    name,
    description,
    icon,
    price,
    modifiers: [modifier],
    ...(tier > 0 && { after: `${icon}-${tier}` }),
  }));
}

function startingBoon(boon: string, price: number): Upgrade {
  const { name, description } = BOONS.get(boon);
  return { id: `start-${boon}`, name, description, icon: boon, price, boon };
}

function weapon(id: string, price: number): Upgrade {
  const { name, description } = WEAPONS.get(id);
  return { id: `unlock-${id}`, name, description, icon: id, price, weapon: id };
}

export const UPGRADES = new Table<Upgrade>("upgrade", [
  ...tiers(
    "vitality",
    "+1 max heart.",
    { stat: "maxHearts", flat: 1 },
    { "Vitality I": 30, "Vitality II": 60, "Vitality III": 120 },
  ),
  ...tiers(
    "strength",
    "+1 base damage for the Sword; other weapons by their pace.",
    { stat: "damage", flat: 100 },
    { "Strength I": 50, "Strength II": 100 },
  ),
  {
    id: "twin-dash",
    name: "Twin Dash",
    description: "A second dash charge.",
    icon: "twin-dash",
    price: 80,
    modifiers: [{ stat: "dashCharges", flat: 1 }],
  },
  ...tiers(
    "reroll",
    "+1 reroll each run, of a level-up, boon or treasure.",
    { stat: "rerolls", flat: 1 },
    { "Boon Reroll": 40, "Boon Reroll+": 80 },
  ),
  ...tiers(
    "purse",
    "Start with 25 more gold, to spend but not to bank.",
    { stat: "startingGold", flat: 25 },
    { "Coin Purse I": 200, "Coin Purse II": 700 },
  ),
  startingBoon("swift-feet", 700),
  startingBoon("venom-coat", 950),
  startingBoon("critical-edge", 1900),
  weapon("hammer", 250),
  weapon("crossbow", 450),
  startingBoon("ember-edge", 1100),
  startingBoon("frostbite", 1350),
  startingBoon("static-charge", 1600),
  ...tiers(
    "focus",
    "Your special comes back 15% faster.",
    { stat: "specialSpeed", percent: 15 },
    { "Focus I": 800, "Focus II": 1800 },
  ),
  ...tiers(
    "heavy-hand",
    "Your blows do 20% more to stagger heavy enemies and bosses.",
    { stat: "impact", percent: 20 },
    { "Heavy Hand I": 700, "Heavy Hand II": 1500 },
  ),
]);
