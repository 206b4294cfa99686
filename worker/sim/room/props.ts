// Urns, kegs and jars that can be struck at the enemy, and the crack that hides a secret room.
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { CRACK, PROPS, type PropKind } from "../../../core/content/dungeon/props.ts";
import { STOPS_WALKERS } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import {
  angleTo,
  distance,
  nearest,
  type Point,
  QUARTER_TURN,
  stepX,
  stepY,
  turnBetween,
} from "../../../core/math/angle.ts";
import { between, pickWeighted, type Stream, streamOf } from "../../../core/math/random.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import { damageByProp } from "../combat/damage-enemy.ts";
import { isVulnerable, strain } from "../combat/enemy-state.ts";
import { addTelegraph, telegraphTicks } from "../combat/telegraphs.ts";
import { countDeed } from "../deeds.ts";
import { randomGroundNear } from "../enemies/spawn.ts";
import { FOOTPRINT, inCircle, liesAlong } from "../space.ts";
import type { Prop } from "../state.ts";
import { emit, inSubpixels, perTick, sub, type World } from "../world.ts";
import { changeRoom } from "./changes.ts";
import { earnGold } from "./rewards.ts";

const RADIUS = sub(4);
/** How far to the side of a swing a prop is still struck. */
const SWING_HALF_WIDTH = sub(8);
/** A struck prop turns towards an enemy that is this near to its path, in angle steps. */
const AIM_HELP = 22;
const IMPACT = 40;
const NUDGE = sub(1);
/** How near to an open crack the hero passes through it. */
const CRAWL_RANGE = sub(9);
const SPARK_PX = 4;
const OIL_TILES = 3;

export function addProp({ roomState }: World, kind: string, { x, y }: Point, angle = 0): Prop {
  const prop: Prop = { id: roomState.nextId++, kind, x, y, angle, state: "still", since: roomState.time };
  roomState.props.push(prop);
  return prop;
}

/** On open ground between two distances from the hero, and not on another prop. */
export function standProp(world: World, stream: Stream, kind: string, leastPx: number, mostPx: number): void {
  const at = randomGroundNear(world, stream, world.roomState.hero, leastPx, mostPx);
  if (world.roomState.props.every((prop) => distance(prop, at) > RADIUS)) addProp(world, kind, at);
}

/** What a fight begins with. */
export function standProps(world: World, hasOwn: boolean): void {
  const stream = streamOf(world.spec.seed, "props", world.runState.floor, world.runState.room);
  const own = Array.from(
    { length: hasOwn ? between(stream, TUNING.leastProps, TUNING.mostProps) : 0 },
    () => pickWeighted(stream, PROPS.rows, ({ weight }) => weight).id,
  );
  for (const kind of [...own, ...Array<string>(world.powers.stats.kegs).fill("powder-keg")])
    standProp(world, stream, kind, 24, 120);
}

function setState({ roomState }: World, prop: Prop, state: Prop["state"]): void {
  Object.assign(prop, { state, since: roomState.time });
}

/** The radius within which an event strikes a prop, if it strikes all round. A shot breaks a crack by hitting its wall. */
function roundReachOf({ type, kind, amount }: GameEvent, prop: Prop): number | undefined {
  if (type === "toll") return TUNING.tollRadius;
  if (type === "spark") return prop.kind === CRACK ? SPARK_PX : undefined;
  const isRound =
    type === "sweep" || type === "cleave" || type === "shatter" || (type === "strike" && kind === "circle");
  return isRound ? amount : undefined;
}

/** The direction in which an event knocks a prop, if it reaches it. */
function knockOf(event: GameEvent, prop: Prop): number | undefined {
  const { type, angle, amount } = event;
  const from = inSubpixels(event);
  if (type === "swing")
    return liesAlong(prop, from, angle, sub(amount) + RADIUS, SWING_HALF_WIDTH) ? angle : undefined;
  const reachPx = roundReachOf(event, prop);
  return reachPx !== undefined && distance(from, prop) <= sub(reachPx) + RADIUS
    ? angleTo(from, prop)
    : undefined;
}

/** The direction in which anything has struck a prop in this tick. Relics leave props alone, so that they are the player's to use. */
function blowOn(
  { roomState: { hero, shots } }: World,
  prop: Prop,
  events: readonly GameEvent[],
): number | undefined {
  if (hero.dash && distance(hero, prop) <= hero.radius + 2 * RADIUS) return hero.dash.angle;
  const shot = shots.find(
    (each) =>
      each.by !== "effect" &&
      each.by !== "relic" &&
      each.rangeLeft > 0 &&
      distance(each, prop) <= RADIUS + sub(SHOTS.get(each.kind).radiusPx),
  );
  return shot?.angle ?? events.map((event) => knockOf(event, prop)).find((angle) => angle !== undefined);
}

function kick(world: World, prop: Prop, angle: number): void {
  const ahead = world.roomState.enemies.filter(
    (enemy) => isVulnerable(enemy) && Math.abs(turnBetween(angle, angleTo(prop, enemy))) <= AIM_HELP,
  );
  const target = nearest(prop, ahead);
  prop.angle = target ? angleTo(prop, target) : angle;
  setState(world, prop, "sliding");
  emit(world, "kick", prop, { kind: prop.kind, angle: prop.angle });
}

export function lightFuse(world: World, prop: Prop): void {
  const { x, y, kind } = prop;
  const until = world.roomState.time + telegraphTicks(world, TUNING.fuseTicks);
  setState(world, prop, "lit");
  if (world.roomState.stage === "fight")
    addTelegraph(world, {
      shape: "circle",
      source: kind,
      x,
      y,
      reach: sub(PROPS.get(kind).radiusPx),
      until,
      brings: "blow",
    });
}

function shatter(world: World, prop: Prop, kind: PropKind): void {
  const { roomState } = world;
  roomState.props = roomState.props.filter((other) => other !== prop);
  emit(world, "shatter", prop, { kind: kind.id, angle: prop.angle, amount: kind.radiusPx });
  countDeed(world, `broke:${kind.id}`);
  const struck = inCircle(world, prop, sub(kind.radiusPx)).enemies;
  for (const enemy of struck) {
    if (kind.ends !== "burns") strain(world, enemy, IMPACT, true);
    damageByProp(world, enemy, kind, kind.id, angleTo(prop, enemy));
  }
  if (kind.ends === "breaks" && struck.length > 0) earnGold(world, 1, prop, kind.id);
  if (kind.ends === "burns" && roomState.stage === "fight")
    changeRoom(
      world,
      {
        kind: "blaze",
        shape: "squares",
        size: OIL_TILES,
        warnsTicks: TUNING.fuseTicks,
        lastsTicks: TUNING.blazeTicks,
      },
      prop,
    );
}

/** True if something was in the way. */
function push(world: World, prop: Prop, angle: number, length: number): boolean {
  return world.physics.move(prop, FOOTPRINT, stepX(angle, length), stepY(angle, length), STOPS_WALKERS);
}

function stepProp(world: World, prop: Prop, events: readonly GameEvent[]): void {
  const { hero, time } = world.roomState;
  const kind = PROPS.get(prop.kind);
  const age = time - prop.since;
  if (prop.state === "lit") {
    if (age >= telegraphTicks(world, TUNING.fuseTicks)) shatter(world, prop, kind);
  } else if (prop.state === "sliding") {
    const isBlocked = push(world, prop, prop.angle, perTick(TUNING.propSpeed));
    if (
      !isBlocked &&
      age < TUNING.propSlideTicks &&
      !inCircle(world, prop, RADIUS).enemies.some(isVulnerable)
    )
      return;
    if (kind.ends === "explodes") lightFuse(world, prop);
    else shatter(world, prop, kind);
  } else {
    const angle = blowOn(world, prop, events);
    if (angle !== undefined) kick(world, prop, angle);
    else if (distance(hero, prop) < hero.radius + RADIUS) push(world, prop, angleTo(hero, prop), NUDGE);
  }
}

/** Its angle leads out of the room. */
function stepCrack(world: World, crack: Prop, events: readonly GameEvent[]): void {
  const { roomState, runState, plan } = world;
  const { hero } = roomState;
  const secret = plan.findIndex(({ kind }) => kind === "secret");
  const record = runState.rooms[secret];
  if (crack.state === "open") {
    const walksIn = hero.walking && Math.abs(turnBetween(hero.heading, crack.angle)) < QUARTER_TURN;
    if (roomState.stage === "calm" && walksIn && distance(hero, crack) <= CRAWL_RANGE)
      roomState.travelTo = secret;
  } else if (record && blowOn(world, crack, events) !== undefined) {
    record.cleared = true;
    setState(world, crack, "open");
    emit(world, "shatter", crack, { kind: CRACK, angle: crack.angle });
  }
}

/** `events` are those of this tick so far. */
export function stepProps(world: World, events: readonly GameEvent[]): void {
  for (const prop of world.roomState.props) (prop.kind === CRACK ? stepCrack : stepProp)(world, prop, events);
}
