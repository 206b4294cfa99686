// Which doors a room has at this point of the run, and what each of them shows.
import { SCHOOL_IDS } from "../../../core/content/boons/school.ts";
import type { Prize } from "../../../core/content/dungeon/doors.ts";
import { VIGOUR } from "../../../core/content/perks/fallbacks.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { pickWeighted, streamOf } from "../../../core/math/random.ts";
import type { Door, RoomView } from "../../../core/protocol/picture.ts";
import type { RunSpec } from "../../../core/protocol/run.ts";
import type { RoomRecord, RunState } from "../../../core/protocol/run-state.ts";
import { isArmed, schoolsOf, withCard } from "../../../core/rules/build.ts";
import { difficultyOf } from "../../../core/rules/pacts.ts";
import { anvilPool } from "../../../core/rules/pool.ts";
import { statsOf } from "../../../core/rules/stats.ts";
import { layOutRoom } from "./layout.ts";
import type { FloorPlan, PlannedRoom } from "./planned-room.ts";
import { roomOf } from "./planned-room.ts";

/** A school that the build has is this much likelier behind a door, and so is a tempering that is due. */
const FAVOURED_WEIGHT = 4;

/** Whether no door leads to it: the hero took the other branch of its fork, or has yet to find it. */
export function isClosed({ id, kind, closedBy }: PlannedRoom, rooms: readonly RoomRecord[]): boolean {
  if (kind === "secret" || kind === "undercroft") return kind === "undercroft" || !rooms[id]?.visited;
  return closedBy !== undefined && rooms[closedBy]?.visited === true;
}

/** Each reward that a fight could give now, with its weight. `pending` has been promised and not yet taken. */
function rewardsFor(
  { givesBoon }: PlannedRoom,
  { build, floor }: RunState,
  pending: string | null,
): [string, number][] {
  if (givesBoon) {
    const held = new Set([...schoolsOf(build), ...SCHOOL_IDS.filter((school) => school === pending)]);
    const open = held.size < TUNING.mostSchools ? SCHOOL_IDS : [...held];
    return open.map((school) => [school, held.has(school) ? FAVOURED_WEIGHT : 1]);
  }
  const temperings = build.temperings.length + Number(pending === "tempering");
  const gainsHeart =
    statsOf(withCard(build, { kind: "boost", id: VIGOUR })).maxHearts > statsOf(build).maxHearts;
  const weights: Record<Prize, number> = {
    tempering: isArmed(build) && temperings < Math.min(floor, TUNING.mostTemperings) ? FAVOURED_WEIGHT : 0,
    level: anvilPool(build).length > 0 ? 3 : 0,
    heart: Number(gainsHeart),
    gold: 2,
  };
  return Object.entries(weights).filter(([, weight]) => weight > 0);
}

/** Settles the reward of the hero's room and of each fight beside it, for good. No two doors of a room show the same. */
export function revealRewards({ seed }: RunSpec, runState: RunState, plan: FloorPlan): void {
  const here = roomOf(plan, runState.room);
  const reveal = (id: number, pending: string | null, shown: readonly (string | null)[]): string | null => {
    const [room, record] = [roomOf(plan, id), runState.rooms[id]];
    if (!record || record.cleared || room.kind !== "combat" || isClosed(room, runState.rooms)) return null;
    if (record.reward) return record.reward;
    const all = rewardsFor(room, runState, pending);
    const others = all.filter(([reward]) => !shown.includes(reward));
    const stream = streamOf(seed, "reward", runState.floor, id);
    [record.reward] = pickWeighted(stream, others.length > 0 ? others : all, ([, weight]) => weight);
    return record.reward;
  };
  const pending = reveal(here.id, null, []);
  const shown: (string | null)[] = [];
  for (const { to } of here.exits) shown.push(reveal(to, pending, shown));
}

/** The plan without the doors to closed rooms. */
export function withoutClosedDoors(plan: FloorPlan, rooms: readonly RoomRecord[]): FloorPlan {
  return plan.map((room) => ({
    ...room,
    exits: room.exits.filter(({ to }) => !isClosed(roomOf(plan, to), rooms)),
  }));
}

function leadsOnward(plan: FloorPlan, rooms: readonly RoomRecord[], from: number, to: number): boolean {
  const room = roomOf(plan, to);
  return (
    !rooms[to]?.visited ||
    room.kind === "boss" ||
    room.exits.some((exit) => exit.to !== from && leadsOnward(plan, rooms, to, exit.to))
  );
}

/** The hero's room, with its open doors and their signs. */
export function currentRoom(spec: RunSpec, { floor, room, rooms }: RunState, plan: FloorPlan): RoomView {
  const open = withoutClosedDoors(plan, rooms);
  const view = layOutRoom(spec, floor, open, room);
  const doors = view.doors.map((door): Door => {
    const record = rooms[door.to];
    const { danger } = roomOf(plan, door.to);
    const reward = record?.cleared || difficultyOf(spec.loadout).blindDoors > 0 ? null : record?.reward;
    // Once the boss has been reached, the way on is its stairs.
    const onward = view.kind !== "boss" && leadsOnward(open, rooms, room, door.to);
    return {
      ...door,
      ...(reward && { reward }),
      ...(reward && danger && { danger }),
      ...(onward && { onward }),
    };
  });
  return { ...view, doors };
}
