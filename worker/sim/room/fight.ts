import { SHOTS } from "../../../core/content/combat/shots.ts";
import { musterServants } from "../heroes/servants.ts";
import { emit, type World } from "../world.ts";
import { endChanges } from "./changes.ts";

/** Seals the room. */
export function beginFight(world: World): void {
  const { roomState, runState } = world;
  Object.assign(roomState, {
    stage: "fight",
    fightSince: roomState.time,
    damageBefore: runState.tally.damageTaken,
  });
  emit(world, "seal", roomState.hero);
  if (roomState.allies.length === 0) musterServants(world);
}

/** Once its last enemy is dead, nothing of a fight can still hurt. */
export function removeDangers(world: World): void {
  const { roomState } = world;
  roomState.shots = roomState.shots.filter(({ kind }) => !SHOTS.get(kind).hostile);
  roomState.telegraphs = [];
  endChanges(world);
}
