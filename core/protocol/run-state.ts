import type { Side } from "./picture.ts";
import type { Card } from "./prompt.ts";
import type { Build, Tally } from "./run.ts";

/** What is remembered of a room on this floor. */
export interface RoomRecord {
  visited: boolean;
  /** Its fight is won or, for a secret room, its wall is broken. */
  cleared: boolean;
  /** Its chest or the like has been used. */
  taken: boolean;
  /** What its merchant has left; null before the first visit. */
  stock: readonly Card[] | null;
  /** What its door promises; null until that door has been seen. */
  reward: string | null;
}

/**
 * The state that carries over between rooms. A visit is built from this and the spec alone, so a copy made at the
 * door resumes the run there, even under newer rules. It is stored: add fields, but never change one.
 */
export interface RunState {
  tick: number;
  floor: number;
  room: number;
  /** The door that the hero came in by; null on arriving at a floor. */
  entrance: Side | null;
  /** By room id. */
  rooms: RoomRecord[];
  build: Build;
  hearts: number;
  /** Hundredths of the next heart. */
  mend: number;
  level: number;
  xp: number;
  nextXp: number;
  gold: number;
  /** Hundredths of a coin that a percent bonus has left over. */
  goldDust: number;
  rerolls: number;
  /** On this floor. */
  revivesUsed: number;
  /** The percent that events have added to the health of this floor's boss, or taken from it. */
  bossHealth: number;
  /** How many prompts have been raised. */
  prompts: number;
  tally: Tally;
}
