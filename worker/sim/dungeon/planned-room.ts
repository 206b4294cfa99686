import type { Danger } from "../../../core/content/dungeon/doors.ts";
import type { RoomKind, Side } from "../../../core/protocol/picture.ts";

export interface PlannedRoom {
  readonly id: number;
  readonly col: number;
  readonly row: number;
  readonly kind: RoomKind;
  /** How far in it is, which grades its waves: doors from the start in a tree, and fights on a route. */
  readonly depth: number;
  /** The undercroft has none: it is generated. */
  readonly shape: string;
  /** Bit 0 mirrors left to right, bit 1 top to bottom. */
  readonly mirror: number;
  readonly exits: readonly { readonly side: Side; readonly to: number }[];
  /** Whether its fight is for a boon, and not for some other prize. */
  readonly givesBoon: boolean;
  readonly danger?: Danger;
  /** The first room of the fork's other branch. Once that has been visited, this room is closed. */
  readonly closedBy?: number;
}

/** A floor's rooms, by id. The start is 0. */
export type FloorPlan = readonly PlannedRoom[];

export const SIDE_STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export function opposite(side: Side): Side {
  return ((side + 2) % 4) as Side;
}

/** A room that has its place, and has yet to get its shape. */
export interface PlacedRoom extends Omit<PlannedRoom, "shape" | "mirror"> {
  readonly exits: { side: Side; to: number }[];
}

export function roomOf(plan: FloorPlan, id: number): PlannedRoom {
  const room = plan[id];
  if (!room) throw new Error(`This floor has no room ${id}.`);
  return room;
}
