import { musterServants } from "../heroes/servants.ts";
import { emit, type World } from "../world.ts";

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
