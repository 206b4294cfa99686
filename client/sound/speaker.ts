// What the game asks of a host that can make sound.
import type { Point } from "../../core/math/angle.ts";
import type { GameEvent } from "../../core/protocol/event.ts";

// biome-ignore format: a list reads best packed
export type MenuSound =
  | "move" | "confirm" | "back" | "denied" | "card" | "level-up" | "legendary" | "reroll" | "buy" | "pause"
  | "feat";

export type Mood = "calm" | "fight" | "boss";

export type Theme =
  { play: "title" | "victory" | "death" | "silence" } | { play: "floor"; floor: number; mood: Mood };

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
  events(events: readonly GameEvent[], listener: Point): void;
  menu(sound: MenuSound): void;
}
