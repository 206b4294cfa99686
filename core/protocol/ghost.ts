import type { Point } from "../math/angle.ts";

/** Where the hero was, in pixels of the room, and what he was doing. */
export interface GhostSample extends Point {
  readonly act: "move" | "attack" | "dash";
}

/** A run records a sample this often. A link may keep fewer. */
export const SAMPLE_TICKS = 6;

export interface GhostVisit {
  readonly floor: number;
  readonly room: number;
  /** The room's place on the floor's grid. */
  readonly col: number;
  readonly row: number;
  readonly ticks: number;
  /** The first is at the door. There is at least one. */
  readonly samples: readonly GhostSample[];
}

/** A run as poses alone, so that no change of the rules can alter it. */
export interface Ghost {
  readonly stepTicks: number;
  readonly visits: readonly GhostVisit[];
}

/** The ghost's visit to play back during the hero's current one. */
export interface GhostPlayback {
  /** The run's tick when the hero came in. */
  readonly enteredAt: number;
  readonly stepTicks: number;
  readonly visit: GhostVisit;
  /** Whether the ghost's run ended in death in this visit. */
  readonly falls: boolean;
  /** Whose ghost it is; without it, the first hero's. */
  readonly hero?: string;
}
