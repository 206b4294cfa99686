import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { SPRING_WATER } from "../../../core/content/perks/fallbacks.ts";
import type { Card, Prompt } from "../../../core/protocol/prompt.ts";
import { countText } from "../words.ts";
import type { Preface } from "./preface.ts";

/** A fountain offers gold in place of a drink or a weapon level that would do nothing. */
function fountainTitle(offer: readonly Card[]): string {
  const drinks = offer.some(({ id }) => id === SPRING_WATER);
  const hones = offer.some(({ kind }) => kind === "weapon");
  if (drinks) return hones ? "Drink, or Hone Your Weapon" : "Drink, or Take the Gold";
  return hones ? "Hone Your Weapon, or Take the Gold" : "Take the Gold";
}

/** With one card there is nothing to choose, so the title tells of what is given. */
function anvilTitle(offer: readonly Card[]): string {
  if (!offer.every(({ kind }) => kind === "weapon" || kind === "relic")) return "Choose a Reward";
  if (offer.length > 1) return "Raise a Weapon or Relic";
  return `Your ${offer[0]?.kind === "relic" ? "Relic" : "Weapon"} Gains a Level`;
}

function merchantTitle({ gold, hearts }: Prompt, offer: readonly Card[]): string {
  const purse = `${countText(gold)} gold`;
  if (!offer.some((card) => card.hearts)) return `The Merchant · you have ${purse}`;
  return `Merchant · ${hearts} ${hearts === 1 ? "heart" : "hearts"}, ${purse}`;
}

/** Whether it is the legendary that a run may begin with. */
export function isOpening({ kind, place }: Prompt): boolean {
  return kind === "legendary" && place.length === 0;
}

/** What is said under the banner, on the prompts that need it. */
export function promptPreface({ kind, about = "" }: Prompt, offer: readonly Card[]): Preface | undefined {
  if (kind === "event") return { words: EVENTS.get(about).description, picture: `event.${about}` };
  if (kind === "trophy" && offer.length > 1) return { words: "A trophy takes no slot, and lasts the run." };
  if (kind === "tempering" && offer.some((card) => card.kind === "tempering"))
    return { words: "A tempering changes what your weapon does, for the rest of the run." };
  if (kind === "anvil" && offer.length === 1) return { words: "Well earned. Take it, and go on." };
  if (kind === "merchant" && offer.some((card) => card.hearts))
    return { words: "For a boon he takes your hearts, and not your gold." };
  return undefined;
}

/** The banner over an offer, which names only what the offer holds. At most 36 columns. */
export function promptTitle(prompt: Prompt, offer: readonly Card[]): string {
  switch (prompt.kind) {
    case "legendary":
      return isOpening(prompt) ? "Choose Your Starting Legendary" : "Choose a Legendary";
    case "level-up":
      return "LEVEL UP!";
    case "tempering":
      return offer.some(({ kind }) => kind === "tempering") ? "Choose a Tempering" : "Choose a Reward";
    case "anvil":
      return anvilTitle(offer);
    case "boon":
      return offer.every(({ kind }) => kind === "boon") ? "Choose a Boon" : "Choose a Reward";
    case "event":
      return EVENTS.get(prompt.about ?? "").name;
    case "trophy":
      return `${ENEMIES.get(prompt.about ?? "").name} Has Fallen`;
    case "treasure":
      return "Treasure";
    case "merchant":
      return merchantTitle(prompt, offer);
    case "shrine":
      return "The Shrine Wants Blood";
    case "fountain":
      return fountainTitle(offer);
  }
}
