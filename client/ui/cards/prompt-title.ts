import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { SPRING_WATER } from "../../../core/content/perks/fallbacks.ts";
import type { Card, Prompt } from "../../../core/protocol/prompt.ts";
import { countText } from "../words.ts";

/** A fountain offers gold in place of a drink or a weapon level that would do nothing. */
function fountainTitle(offer: readonly Card[]): string {
  const drinks = offer.some(({ id }) => id === SPRING_WATER);
  const hones = offer.some(({ kind }) => kind === "weapon");
  if (drinks) return hones ? "Drink, or Hone Your Weapon" : "Drink, or Take the Gold";
  return hones ? "Hone Your Weapon, or Take the Gold" : "Take the Gold";
}

/** The banner over an offer, which names only what the offer holds. At most 36 columns. */
export function promptTitle(prompt: Prompt, offer: readonly Card[]): string {
  switch (prompt.kind) {
    case "legendary":
      return "Choose Your Starting Legendary";
    case "level-up":
      return "LEVEL UP!";
    case "tempering":
      return offer.some(({ kind }) => kind === "tempering") ? "Choose a Tempering" : "Choose a Reward";
    case "anvil":
      return offer.every(({ kind }) => kind === "weapon" || kind === "relic")
        ? "Raise a Weapon or Relic"
        : "Choose a Reward";
    case "boon":
      return offer.every(({ kind }) => kind === "boon") ? "Choose a Boon" : "Choose a Reward";
    case "event":
      return EVENTS.get(prompt.about ?? "").name;
    case "trophy":
      return "The Spoils";
    case "treasure":
      return "Treasure";
    case "merchant":
      return `The Merchant · you have ${countText(prompt.gold)} gold`;
    case "shrine":
      return "The Shrine Wants Blood";
    case "fountain":
      return fountainTitle(offer);
  }
}
