// What the hero meets in an event's room, in a secret room, and at the far end of the undercroft.
import type { PromptKind } from "../../protocol/prompt.ts";
import { Table } from "../table.ts";

export type EventEffect =
  | { readonly do: "gold"; readonly amount: number }
  | { readonly do: "heal"; readonly hearts: number }
  /** Never takes the last heart. */
  | { readonly do: "wound"; readonly hearts: number }
  | { readonly do: "gain"; readonly boost: string }
  | { readonly do: "offer"; readonly kind: PromptKind }
  /** Two of the floor's waves, each led by an elite. Any offer waits until they are beaten. */
  | { readonly do: "fight" }
  /** The oldest boon, the lowest relic, or the whole purse. */
  | { readonly do: "lose"; readonly what: "boon" | "relic" | "gold" }
  /** Of the weapon, of the highest relic that is not yet at its top, or of the first boon that can take one. */
  | { readonly do: "levels"; readonly of: "weapon" | "relic" | "boon"; readonly count: number }
  | { readonly do: "level-up" }
  | { readonly do: "rerolls"; readonly count: number }
  /** Percent added to the health of this floor's boss. */
  | { readonly do: "boss-health"; readonly percent: number }
  | { readonly do: "scrap" }
  /** To the undercroft, and back from it. */
  | { readonly do: "travel" };

export interface EventOption {
  readonly id: string;
  readonly name: string;
  /** Says all that it does, but its price. */
  readonly description: string;
  readonly price?: number;
  readonly hearts?: number;
  readonly effects: readonly EventEffect[];
  /** With this percent chance `effects` happen, and otherwise these. */
  readonly gamble?: { readonly chance: number; readonly otherwise: readonly EventEffect[] };
}

export interface CryptEvent {
  /** Also the kind of its fixture. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly options: readonly EventOption[];
}

// biome-ignore format: an option's words on one line, and its rules on the next
export const DILEMMAS: readonly CryptEvent[] = [
  { id: "informer", name: "The Informer", description: "A skull on a stick knows where this floor's lord is weak. It also has a purse.", options: [
    { id: "pay-informer", name: "Pay it", description: "This floor's boss has a fifth less health.",
      price: 30, effects: [{ do: "boss-health", percent: -20 }] },
    { id: "rob-informer", name: "Rob it", description: "Take 60 gold. It screams, and you must fight.",
      effects: [{ do: "gold", amount: 60 }, { do: "fight" }] },
  ] },
  { id: "well", name: "The Dry Well", description: "Coins glint a long way down, and something there is counting them.", options: [
    { id: "make-wish", name: "Make a wish", description: "An even chance of a treasure, or of nothing.",
      price: 20, effects: [{ do: "offer", kind: "treasure" }], gamble: { chance: 50, otherwise: [] } },
    { id: "climb-well", name: "Climb down", description: "Come back with 45 gold.",
      hearts: 1, effects: [{ do: "gold", amount: 45 }] },
  ] },
  { id: "crucible", name: "The Crucible", description: "It is still hot. Whatever goes in comes out as part of something else.", options: [
    { id: "melt-relic", name: "Melt a relic", description: "Lose your lowest relic. Your weapon gains 3 levels.",
      effects: [{ do: "lose", what: "relic" }, { do: "levels", of: "weapon", count: 3 }] },
    { id: "melt-purse", name: "Melt your purse", description: "Lose all your gold. Your best relic gains 2 levels.",
      effects: [{ do: "lose", what: "gold" }, { do: "levels", of: "relic", count: 2 }] },
    { id: "stir-crucible", name: "Stir it by hand", description: "Choose a level for your weapon or a relic.",
      hearts: 1, effects: [{ do: "offer", kind: "anvil" }] },
  ] },
  { id: "moth", name: "The Moth", description: "It is as large as a door, and eats only what has been written down.", options: [
    { id: "feed-boon", name: "Feed it a boon", description: "Lose your oldest boon, and choose a legendary.",
      effects: [{ do: "lose", what: "boon" }, { do: "offer", kind: "legendary" }] },
    { id: "save-page", name: "Snatch its page", description: "Gain a scrap of the story, and a reroll.",
      hearts: 1, effects: [{ do: "scrap" }, { do: "rerolls", count: 1 }] },
  ] },
  { id: "sleeper", name: "The Sleeper", description: "A knight with your face sleeps under a good shield. His friends are near.", options: [
    { id: "take-shield", name: "Take the shield", description: "Fight his friends. After that, a last-moment dodge gives a shield once a room.",
      effects: [{ do: "gain", boost: "borrowed-shield" }, { do: "fight" }] },
    { id: "rest-beside", name: "Rest beside him", description: "Heal 3 hearts. This floor's boss has time to gain a tenth more health.",
      effects: [{ do: "heal", hearts: 3 }, { do: "boss-health", percent: 10 }] },
  ] },
  { id: "heartsmith", name: "The Heartsmith", description: "Two hearts lie on her bench. She will fit either, and keep yours.", options: [
    { id: "fit-glass", name: "The glass one", description: "-2 max hearts. +15% critical hits, which scatter glass.",
      effects: [{ do: "gain", boost: "glass-heart" }] },
    { id: "fit-lead", name: "The lead one", description: "+2 max hearts. You walk slower, and dash less far.",
      effects: [{ do: "gain", boost: "lead-heart" }] },
  ] },
  { id: "lender", name: "The Lender", description: "He has never met anyone who lived long enough to pay him back.", options: [
    { id: "borrow", name: "Borrow", description: "Take 120 gold. He takes half of all that you find after.",
      effects: [{ do: "gold", amount: 120 }, { do: "gain", boost: "debt" }] },
    { id: "invest", name: "Invest", description: "Find a third more gold from now on.",
      price: 40, effects: [{ do: "gain", boost: "interest" }] },
  ] },
  { id: "prisoner", name: "The Prisoner", description: "Something in a hanging cage swears that it is on your side.", options: [
    { id: "free-prisoner", name: "Open the cage", description: "Two times in three, it joins every fight. Otherwise it is an ambush.",
      effects: [{ do: "gain", boost: "sworn-friend" }], gamble: { chance: 67, otherwise: [{ do: "fight" }] } },
    { id: "sell-prisoner", name: "Call the jailer", description: "Take the reward of 25 gold.",
      effects: [{ do: "gold", amount: 25 }] },
  ] },
  { id: "confessor", name: "The Confessor", description: "The booth is empty, but the curtain moves when you breathe.", options: [
    { id: "confess", name: "Confess", description: "Lose your oldest boon. Gain a max heart, and heal in full.",
      effects: [{ do: "lose", what: "boon" }, { do: "gain", boost: "vigour" }, { do: "heal", hearts: 16 }] },
    { id: "listen", name: "Take the other seat", description: "Hear a scrap of the story. Half the time, it costs you 2 hearts.",
      effects: [{ do: "scrap" }], gamble: { chance: 50, otherwise: [{ do: "scrap" }, { do: "wound", hearts: 2 }] } },
  ] },
  { id: "war-horn", name: "The War Horn", description: "One note would wake the whole floor, and everything that you have in you.", options: [
    { id: "blow-horn", name: "Blow it", description: "Choose a legendary. This floor's boss has half as much health again.",
      effects: [{ do: "boss-health", percent: 50 }, { do: "offer", kind: "legendary" }] },
    { id: "strip-horn", name: "Strip its silver", description: "Take 20 gold, quietly.",
      effects: [{ do: "gold", amount: 20 }] },
  ] },
  { id: "banquet", name: "The Banquet", description: "The food is warm, and one place has your name on it.", options: [
    { id: "eat", name: "Eat", description: "Heal in full. Your special comes back a quarter slower for good.",
      effects: [{ do: "heal", hearts: 16 }, { do: "gain", boost: "surfeit" }] },
    { id: "fast", name: "Sit and fast", description: "Gain a level at once.",
      hearts: 2, effects: [{ do: "level-up" }] },
  ] },
  { id: "sapper", name: "The Sapper", description: "She has too much powder, too few fingers, and a lit pipe.", options: [
    { id: "hire-sapper", name: "Hire her", description: "Two more kegs stand in every fight, a boss's too.",
      price: 35, effects: [{ do: "gain", boost: "powder-trail" }] },
    { id: "undermine", name: "Carry the charge", description: "This floor's boss has a third less health.",
      hearts: 2, effects: [{ do: "boss-health", percent: -33 }] },
  ] },
  { id: "own-grave", name: "Your Grave", description: "The name is yours. The date has been rubbed out many times.", options: [
    { id: "lie-down", name: "Lie in it", description: "-2 max hearts. Once a floor, revive with 1 heart. Gain a scrap of the story.",
      effects: [{ do: "gain", boost: "rehearsal" }, { do: "scrap" }] },
    { id: "dig-up", name: "Dig it up", description: "Fight what is inside, for a treasure.",
      effects: [{ do: "fight" }, { do: "offer", kind: "treasure" }] },
  ] },
  { id: "copyist", name: "The Copyist", description: "He will copy anything that you carry, but he has run out of red ink.", options: [
    { id: "copy-boon", name: "Give him ink", description: "Your oldest boon that can grow gains 2 levels.",
      hearts: 2, effects: [{ do: "levels", of: "boon", count: 2 }] },
    { id: "buy-drafts", name: "Buy his drafts", description: "Gain 2 rerolls, and a scrap of the story.",
      price: 25, effects: [{ do: "rerolls", count: 2 }, { do: "scrap" }] },
  ] },
];

// biome-ignore format: as above
const HIDDEN: readonly CryptEvent[] = [
  { id: "cache", name: "A Walled-Up Desk", description: "Someone hid here to write. There is time to carry off one thing.", options: [
    { id: "cache-papers", name: "The papers", description: "A scrap of the story, and a reroll.",
      effects: [{ do: "scrap" }, { do: "rerolls", count: 1 }] },
    { id: "cache-flask", name: "The flask", description: "Heal 2 hearts.", effects: [{ do: "heal", hearts: 2 }] },
    { id: "cache-purse", name: "The purse", description: "Take 30 gold.", effects: [{ do: "gold", amount: 30 }] },
  ] },
  { id: "hatch", name: "The Hatch", description: "The stone here is worn so thin that the letters show through.", options: [
    { id: "descend", name: "Climb down", description: "Enter the Undercroft. The only way back is at its far end.",
      effects: [{ do: "travel" }] },
    { id: "bar-hatch", name: "Bar it shut", description: "Take the 30 gold that was left for whoever would.",
      effects: [{ do: "gold", amount: 30 }] },
  ] },
  { id: "lectern", name: "The Lectern", description: "The first thing ever written here is still wet. A ladder leads back up.", options: [
    { id: "take-word", name: "The First Word", description: "Heal 2 hearts, gain a scrap of the story, and carry the Word to the throne.",
      effects: [{ do: "gain", boost: "first-word" }, { do: "scrap" }, { do: "heal", hearts: 2 }, { do: "travel" }] },
    { id: "take-hoard", name: "The hoard", description: "Heal 2 hearts, and choose a legendary.",
      effects: [{ do: "heal", hearts: 2 }, { do: "offer", kind: "legendary" }, { do: "travel" }] },
  ] },
];

export const EVENTS = new Table<CryptEvent>("event", [...DILEMMAS, ...HIDDEN]);

export const EVENT_OPTIONS = new Table<EventOption>(
  "option",
  EVENTS.rows.flatMap(({ options }) => options),
);
