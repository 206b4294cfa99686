import type { Rarity } from "../content/boons/boon.ts";
import type { Card, Prompt } from "../protocol/prompt.ts";

/** What the merchant asks for a boon, in the run's gold. */
export const BOON_PRICES: Readonly<Record<Rarity, number>> = { common: 25, rare: 45, legendary: 80 };

/** What he asks of the hero who pays in hearts. */
export const BOON_HEART_PRICES: Readonly<Record<Rarity, number>> = { common: 1, rare: 2, legendary: 3 };

/** What the merchant asks for the healing draught. */
export const HEAL_PRICE = 15;

/** A price in hearts must leave at least one. */
export function canAfford({ gold, hearts }: Prompt, card: Card): boolean {
  return (card.price ?? 0) <= gold && (card.hearts ?? 0) < hearts;
}
