// The links and text for sharing a run.
import { writeGhost } from "../../core/formats/ghost.ts";
import { writeLink } from "../../core/formats/link.ts";
import type { Ghost } from "../../core/protocol/ghost.ts";
import type { Result } from "../../core/protocol/result.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import { DAY_MS } from "../career/plan.ts";
import type { Origin } from "../career/save.ts";
import { clockText, counted } from "../ui/words.ts";
import type { RunStory } from "./story.ts";

/** The longest message that common chat apps accept. */
export const CHAT_CHARACTERS = 2000;
const GHOST_LINK_CHARACTERS = 6000;

export interface Shared {
  readonly spec: RunSpec;
  readonly origin: Origin;
  readonly result: Result;
}

/** A past run has only its record, and so no story. */
export interface Posted extends Shared {
  readonly killedBy?: string | null;
  readonly story?: RunStory;
}

export type PostKind = "Tombstone" | "Banner" | "Strip";

/** What can be posted of a run, the most fitting first. There is nothing until it has ended. */
export function postKindsOf({ origin, result: { ending } }: Shared): PostKind[] {
  if (ending === "unfinished") return [];
  const monument = ending === "victory" ? "Banner" : "Tombstone";
  return origin.kind === "daily" ? ["Strip", monument] : [monument];
}

export function shortLink(address: string, { spec, result }: Omit<Shared, "origin">): string {
  return `${address}#run=${writeLink(spec, result)}`;
}

export function ghostLink(address: string, shared: Omit<Shared, "origin">, ghost: Ghost): string {
  const taken = shortLink(address, shared).length + 1;
  const code = writeGhost(ghost, GHOST_LINK_CHARACTERS - taken, CHAT_CHARACTERS - taken);
  return `${address}#run=${writeLink(shared.spec, shared.result, code)}`;
}

export function dateText(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** `floor 3, 17 rooms, 112 kills, 12:40`: the figures in the order that decides who did better. */
export function scoreText({ ending, floor, rooms, kills, ticks }: Result): string {
  if (ending === "victory") return `victory in ${clockText(ticks)}`;
  return `floor ${floor}, ${counted(rooms, "room")}, ${counted(kills, "kill")}, ${clockText(ticks)}`;
}
