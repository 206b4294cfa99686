// Counts what a run has met and done. No rule reads the counts.
import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import { TUNING } from "../../core/content/tuning.ts";
import type { Deed } from "../../core/protocol/deeds.ts";
import type { EventType, GameEvent } from "../../core/protocol/event.ts";
import { ticks } from "../../core/protocol/units.ts";
import type { Enemy } from "./state.ts";
import type { World } from "./world.ts";

const MASSACRE_TICKS = ticks(0.5);
const COUNTED_EVENTS: Readonly<Partial<Record<EventType, Deed>>> = {
  dash: "dashes",
  special: "specials",
  stagger: "staggers",
  crit: "crits",
};

/** It replaces the record, so that the far more frequent statuses can share it without a copy. */
export function countDeed({ runState: { tally } }: World, deed: Deed): void {
  tally.deeds = { ...tally.deeds, [deed]: (tally.deeds[deed] ?? 0) + 1 };
}

export function countEvents(world: World, events: readonly GameEvent[]): void {
  for (const { type, kind } of events) {
    const deed = COUNTED_EVENTS[type];
    if (deed) countDeed(world, deed);
    else if (type === "dodge") countDeed(world, kind === "parry" ? "parries" : "dodges");
    else if (type === "spawn") countDeed(world, `met:${kind}`);
  }
}

export function isUnhurt({ runState, roomState }: World): boolean {
  return runState.tally.damageTaken === roomState.damageBefore;
}

/** For an enemy that was not summoned. `isNearDeath` tells whether one more wound would end the hero. */
export function countKill(world: World, { kind, elite }: Enemy, source: string, isNearDeath: boolean): void {
  const { roomState } = world;
  countDeed(world, `slain:${kind}`);
  countDeed(world, `slain-by:${source}`);
  for (const deed of elite ? (["elites", `elite:${elite}`] as const) : []) countDeed(world, deed);
  roomState.killTimes = [
    ...roomState.killTimes.filter((at) => roomState.time - at <= MASSACRE_TICKS),
    roomState.time,
  ];
  if (roomState.killTimes.length === TUNING.massacreKills) {
    countDeed(world, "massacres");
    roomState.killTimes = [];
  }
  if (!isBoss(ENEMIES.get(kind))) return;
  if (isUnhurt(world)) countDeed(world, `unhurt:${kind}`);
  if (isNearDeath) countDeed(world, `last-heart:${kind}`);
  if (roomState.time <= TUNING.swiftBossTicks) countDeed(world, `swift:${kind}`);
}
