// The coming and going of servants and of the Twin's reflection. What they do is in servants.ts and reflection.ts.
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, type Point, turnBetween } from "../../../core/math/angle.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { liesAlong } from "../space.ts";
import { type Ally, LONG_AGO, type Telegraph } from "../state.ts";
import { emit, sub, type World } from "../world.ts";

/** A new ally can neither act nor be struck for this long. */
export const RISING_TICKS = ticks(0.3);
const RADIUS = sub(4);

export function addAlly(world: World, kind: Ally["kind"], { x, y }: Point, lastsTicks: number): void {
  const { roomState } = world;
  const { time, hero } = roomState;
  roomState.allies.push({
    id: roomState.nextId++,
    kind,
    x,
    y,
    aim: hero.aim,
    walking: false,
    since: time,
    until: time + lastsTicks,
    attackedAt: LONG_AGO,
  });
  emit(world, "rise", { x, y }, { kind });
}

export function alliesOf({ roomState: { allies, time } }: World, kind: Ally["kind"]): Ally[] {
  return allies.filter((ally) => ally.kind === kind && ally.until > time);
}

/** With a full flock, the one that would end first is renewed instead. */
export function raiseServant(world: World, at: Point, lastsTicks = TUNING.servantTicks): void {
  const flock = alliesOf(world, "servant").sort((a, b) => a.until - b.until);
  const [first] = flock;
  if (first && flock.length >= TUNING.mostServants)
    first.until = Math.max(first.until, world.roomState.time + lastsTicks);
  else addAlly(world, "servant", at, lastsTicks);
}

function standing({ roomState: { allies, time } }: World): Ally[] {
  return allies.filter(({ since, until }) => time - since >= RISING_TICKS && until > time);
}

/** True if an ally took a shot at this point, and was broken by it. */
export function breakAllyAt(world: World, at: Point): boolean {
  const ally = standing(world).find((each) => distance(each, at) <= RADIUS);
  if (ally) ally.until = world.roomState.time;
  return ally !== undefined;
}

export function breakAlliesUnder(world: World, telegraph: Telegraph): void {
  const { shape, angle, reach, width } = telegraph;
  for (const ally of standing(world)) {
    const isUnder =
      shape === "lane"
        ? liesAlong(ally, telegraph, angle, reach, width)
        : distance(ally, telegraph) <= reach &&
          (shape !== "cone" || Math.abs(turnBetween(angle, angleTo(telegraph, ally))) <= width);
    if (isUnder) ally.until = world.roomState.time;
  }
}

export function removeBrokenAllies(world: World): void {
  const { roomState } = world;
  if (roomState.allies.length === 0) return;
  for (const ally of roomState.allies)
    if (ally.until <= roomState.time) emit(world, "crumble", ally, { kind: ally.kind });
  roomState.allies = roomState.allies.filter(({ until }) => until > roomState.time);
}
