// The state that lasts from room to room: its starting value, and the migration of a stored one.
import { RELICS } from "../../core/content/combat/relics.ts";
import type { RunSpec, Tally } from "../../core/protocol/run.ts";
import type { RoomRecord, RunState } from "../../core/protocol/run-state.ts";
import { startingBuild } from "../../core/rules/build.ts";
import { statsOf } from "../../core/rules/stats.ts";
import { xpToLeave } from "../../core/rules/xp.ts";
import { planFloor } from "./dungeon/plan.ts";

function unvisitedRoom(): RoomRecord {
  return { visited: false, cleared: false, taken: false, stock: null, reward: null };
}

function newFloorClock(): Tally["floors"][number] {
  return { ticks: 0, bossTicks: 0 };
}

export function beginFloor(spec: RunSpec, runState: RunState, floor: number): void {
  const rooms = planFloor(spec, floor).map(unvisitedRoom);
  Object.assign(runState, { floor, room: 0, entrance: null, rooms, revivesUsed: 0, bossHealth: 0 });
  runState.tally.floors.push(newFloorClock());
}

export function beginRun(spec: RunSpec): RunState {
  const build = startingBuild(spec.loadout);
  const { maxHearts, startingGold, rerolls } = statsOf(build);
  const runState: RunState = {
    tick: 0,
    floor: 0,
    room: 0,
    entrance: null,
    rooms: [],
    build,
    hearts: maxHearts,
    mend: 0,
    level: 1,
    xp: 0,
    nextXp: xpToLeave(1),
    gold: startingGold,
    goldDust: 0,
    rerolls,
    revivesUsed: 0,
    bossHealth: 0,
    prompts: 0,
    tally: {
      kills: 0,
      damageDealt: 0,
      damageTaken: 0,
      roomsCleared: 0,
      goldEarned: 0,
      killedBy: null,
      floors: [],
      deeds: {},
    },
  };
  beginFloor(spec, runState, 1);
  return runState;
}

/** A new run's hero at the door of a floor's boss, for measurements. */
export function runAtBossRoom(spec: RunSpec, floor: number): RunState {
  const runState = beginRun(spec);
  for (let next = 2; next <= floor; next++) beginFloor(spec, runState, next);
  const bossRoom = planFloor(spec, floor).find(({ kind }) => kind === "boss");
  if (!bossRoom) throw new Error(`Floor ${floor} has no boss.`);
  return { ...runState, room: bossRoom.id, entrance: bossRoom.exits[0]?.side ?? null };
}

/**
 * Migrates a stored checkpoint to the current rules. A missing field gets a new run's value, and a current
 * checkpoint comes back unchanged. Throws if it names content that does not exist.
 */
export function migrateCheckpoint(spec: RunSpec, stored: RunState): RunState {
  const fresh = beginRun(spec);
  // Start afresh: nothing has happened yet, and a replay does not record which rules made its starting state.
  if (stored.tick === 0) return fresh;
  const build = { ...fresh.build, ...stored.build };
  for (const { id } of build.relics) RELICS.get(id);
  const { maxHearts } = statsOf(build);
  const floors = stored.tally.floors.map((clock) => ({ ...newFloorClock(), ...clock }));
  return {
    ...fresh,
    ...stored,
    build,
    rooms: stored.rooms.map((record) => ({ ...unvisitedRoom(), ...record })),
    tally: { ...fresh.tally, ...stored.tally, floors },
    nextXp: xpToLeave(stored.level),
    ...(stored.hearts > maxHearts && { hearts: maxHearts, mend: 0 }),
  };
}
