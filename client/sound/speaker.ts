// What the game asks of a host that can make sound.
import type { Point } from "../../core/math/angle.ts";
import type { GameEvent } from "../../core/protocol/event.ts";

// biome-ignore format: a list reads best packed
export type MenuSound =
  | "move" | "confirm" | "back" | "denied" | "card" | "level-up" | "legendary" | "reroll" | "buy" | "pause"
  | "feat";

export type Mood = "calm" | "fight" | "boss";

export type Theme =
  | { play: "title" | "victory" | "true-ending" | "death" | "silence" }
  | { play: "floor"; floor: number; mood: Mood; boss?: string }
  | { play: "undercroft"; mood: Mood };

/** Where in the room the hero is, and which hero it is. */
export interface Listener extends Point {
  readonly hero?: string;
}

/** Each from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
  muted: boolean;
}

export interface Speaker {
  setVolumes(volumes: Volumes): void;
  /** Called for every frame. */
  setTheme(theme: Theme): void;
  /** Lowers the music under a menu. */
  setDucked(ducked: boolean): void;
  /** Plays a frame's events as they are heard from a place in the room. */
  events(events: readonly GameEvent[], listener: Listener): void;
  menu(sound: MenuSound): void;
}
