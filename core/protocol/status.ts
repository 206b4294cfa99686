import type { Door, RoomKind } from "./picture.ts";
import type { Prompt } from "./prompt.ts";
import type { Build, Outcome, Tally } from "./run.ts";

/** A room that the player knows of. */
export interface MapRoom {
  readonly id: number;
  /** Its place on the floor's grid; the start is (0, 0). */
  readonly col: number;
  readonly row: number;
  readonly kind: RoomKind;
  readonly visited: boolean;
  /** Nothing is left to fight or take there. */
  readonly spent: boolean;
  /** The rooms that its doors lead to; empty until it is visited. */
  readonly exits: readonly number[];
  /** What its door promises, until its fight is won. */
  readonly reward?: string;
}

/** What the HUD, the map and the results show. */
export interface Status {
  readonly tick: number;
  /** From 1. */
  readonly floor: number;
  readonly room: number;
  readonly doors: readonly Door[];
  /** The doors are shut. */
  readonly sealed: boolean;
  /** How many are in the room. */
  readonly enemies: number;
  /** The hero, in pixels of the room. */
  readonly x: number;
  readonly y: number;
  readonly hearts: number;
  readonly maxHearts: number;
  /** Percent of the next heart that partial healing has filled. */
  readonly mend: number;
  readonly shield: number;
  readonly dashes: number;
  readonly maxDashes: number;
  /** Percent of the way to the next charge. */
  readonly dashRecharge: number;
  /** Percent of the way to the next special; null in a replay from before there were any. */
  readonly specialCharge: number | null;
  /** A press would buy the Penitent's special with blood. It is a cue for the player, so replays do not record it. */
  readonly canBuySpecial?: true;
  readonly level: number;
  readonly xp: number;
  readonly nextXp: number;
  readonly gold: number;
  /** The part of `gold` that goes to the save when the run ends. */
  readonly bankable: number;
  readonly build: Build;
  readonly map: readonly MapRoom[];
  /** Both from 1; null outside a fight. */
  readonly wave: { readonly number: number; readonly of: number } | null;
  /** The time left to win a trial; null outside one, and once it has run out. */
  readonly trialTicks: number | null;
  /** Health is in hundredths. */
  readonly boss: { readonly id: string; readonly health: number; readonly maxHealth: number } | null;
  readonly tally: Tally;
  readonly prompt: Prompt | null;
  readonly outcome: Outcome | null;
}
