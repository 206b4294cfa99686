import type { Build } from "./run.ts";

/**
 * One thing on offer. `weapon`, `relic` and `charm` add a level, or the thing itself if it is not held;
 * `swap` exchanges the aimed weapon and keeps its level; `evolution` puts a greater relic in the place of the
 * one that it comes from; `supply` is healing or gold; `option` is an answer to an event.
 */
export interface Card {
  readonly kind:
    | "weapon"
    | "relic"
    | "evolution"
    | "charm"
    | "boon"
    | "tempering"
    | "boost"
    | "swap"
    | "supply"
    | "option";
  readonly id: string;
  /** In the run's gold. */
  readonly price?: number;
  /** A price in hearts. The last heart cannot be paid. */
  readonly hearts?: number;
}

export type PromptKind =
  | "legendary"
  | "level-up"
  | "boon"
  | "treasure"
  | "merchant"
  | "shrine"
  | "fountain"
  | "tempering"
  | "anvil"
  | "event"
  | "trophy";

/** The simulation has halted for a choice. This holds all that is needed to build the offer. */
export interface Prompt {
  /** Counts up through the run. A grant must quote it. */
  readonly number: number;
  readonly kind: PromptKind;
  readonly seed: string;
  /** Keys this offer's random stream: the new level, or the floor and room. Empty for the legendary start. */
  readonly place: readonly number[];
  /** How often this offer has been rerolled. */
  readonly attempt: number;
  /** The school that the room's door promised. */
  readonly school?: string;
  /** The event, or the boss whose trophy is offered. */
  readonly about?: string;
  /** What the merchant has left, or the cards that stay after a banishing. Otherwise null. */
  readonly stock: readonly Card[] | null;
  readonly build: Build;
  readonly floor: number;
  readonly level: number;
  readonly hearts: number;
  readonly gold: number;
  readonly rerolls: number;
}

/** The `prompt` of a grant that travels, which answers none. */
export const NO_PROMPT = 0;

/** The answer to a prompt, or a journey by the map. With no other field, it declines. */
export interface Grant {
  readonly prompt: number;
  /** The visited room to go to, on the next tick. */
  readonly travel?: number;
  /** Takes this boon out of the run; the prompt comes again with another in its place. */
  readonly banish?: string;
  readonly card?: Card;
  /** Spends a reroll; the prompt comes again with the next attempt. */
  readonly reroll?: true;
  /** After a level-up: the XP needed to leave the new level. */
  readonly nextXp?: number;
  /** At a merchant: what is left for sale. A purchase brings the prompt back until it is sold out. */
  readonly stock?: readonly Card[];
}
