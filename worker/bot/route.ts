// Which door to take.

import { isSchool } from "../../core/content/boons/school.ts";
import { CRACK } from "../../core/content/dungeon/props.ts";
import type { Point } from "../../core/math/angle.ts";
import { QUARTER_TURN, stepFrom } from "../../core/math/angle.ts";
import { mix } from "../../core/math/random.ts";
import type { Picture, PropView } from "../../core/protocol/picture.ts";
import type { MapRoom, Status } from "../../core/protocol/status.ts";
import type { PickStrategy } from "./picks.ts";
import { schoolFit } from "./picks.ts";
import type { Skill } from "./skill.ts";

/** The fraction of its hearts below which it keeps away from danger, and looks for healing. */
const HURT_SHARE = 0.6;
const PRIZE_SCORES: Readonly<Record<string, number>> = { tempering: 55, level: 35, heart: 45, gold: 20 };

function doorScore({ id, kind, reward }: MapRoom, status: Status, picks: PickStrategy): number {
  const isHurt = status.hearts < HURT_SHARE * status.maxHearts;
  const risk = status.doors.find(({ to }) => to === id)?.danger ? (isHurt ? 40 : 5) : 0;
  // Tastes differ from door to door, or every run would take the same kind of route.
  const whim = mix(status.floor + status.tally.kills, id) % 20;
  if (kind === "merchant" || kind === "boss") return kind === "boss" ? -200 : -100;
  if (isSchool(reward)) return 40 + schoolFit(reward, status.build, picks) + whim - risk;
  return (
    (PRIZE_SCORES[reward ?? ""] ?? 50) + (reward === "level" && picks === "relics" ? 30 : 0) + whim - risk
  );
}

/** The next room on the way to an unvisited one: the best of those next door, or else the nearest. */
function nextRoom(status: Status, picks: PickStrategy): number | undefined {
  const byId = new Map(status.map.map((each) => [each.id, each]));
  const ways = new Map<number, { first?: number; doors: number }>([[status.room, { doors: 0 }]]);
  let best = { first: undefined as number | undefined, score: Number.NEGATIVE_INFINITY };
  for (const [id, { first, doors }] of ways) {
    const reached = byId.get(id);
    if (!reached) continue;
    const score = doorScore(reached, status, picks) - 10 * doors;
    if (!reached.visited && score > best.score) best = { first, score };
    for (const exit of reached.exits)
      if (!ways.has(exit)) ways.set(exit, { first: first ?? exit, doors: doors + 1 });
  }
  return best.first;
}

/** The cracked wall of a cleared room. It is as likely to think of that as to remember its dash. */
export function crackToOpen(
  { props, sealed, room }: Picture,
  { dashChance }: Skill,
  seed: number,
): PropView | undefined {
  return !sealed && mix(seed, room.decor) % 100 < dashChance
    ? props.find(({ kind }) => kind === CRACK)
    : undefined;
}

/** Where to go once a room is cleared: to its fixture, unless already used, or else through a door. */
export function nextGoal(
  { fixture, room }: Picture,
  status: Status,
  usedFixture: boolean,
  picks: PickStrategy,
): Point | undefined {
  if (fixture && !fixture.spent && (!usedFixture || fixture.kind === "stairs" || room.kind === "undercroft"))
    return fixture;
  const next = nextRoom(status, picks);
  const door = room.doors.find(({ to }) => to === next);
  return door && stepFrom(door, door.side * QUARTER_TURN, 6);
}
