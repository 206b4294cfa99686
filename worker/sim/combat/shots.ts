import type { AilmentId } from "../../../core/content/combat/ailments.ts";
import type { ShotKind } from "../../../core/content/combat/shots.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { STOPS_SHOTS } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import {
  angleTo,
  distance,
  nearest,
  stepFrom,
  stepX,
  stepY,
  turnBetween,
  wrapAngle,
} from "../../../core/math/angle.ts";
import { TICKS_PER_SECOND, ticks } from "../../../core/protocol/units.ts";
import { attackHero } from "../hero/damage-hero.ts";
import { heroAfter } from "../hero/lead.ts";
import { breakAllyAt } from "../heroes/allies.ts";
import { inCircle } from "../space.ts";
import type { Enemy, Shot } from "../state.ts";
import type { World } from "../world.ts";
import { emit, percentOf, perTick, sub } from "../world.ts";
import { damageEnemy } from "./damage-enemy.ts";
import { isVulnerable, strain } from "./enemy-state.ts";
import { bounce, cling, follow, leaderOf, nextTarget, pull, putShot, skip } from "./shot-flight.ts";

/** A waiting shot hangs for at least as long as any telegraph. */
const LEAST_WAIT_TICKS = ticks(0.35);

type ShotOrigin = Pick<Shot, "source"> &
  Partial<Pick<Shot, "owner" | "damage" | "by" | "impact" | "knockbackPx" | "depth" | "rangeLeft">>;

export function fireShot(world: World, id: string, from: Point, angle: number, origin: ShotOrigin): void {
  const { roomState } = world;
  const kind = SHOTS.get(id);
  if (kind.lingers) {
    const earlier = roomState.shots.filter(
      (shot) => shot.source === origin.source && shot.kind === id && shot.rangeLeft > 0,
    );
    if (earlier[0] && earlier.length >= (kind.most ?? TUNING.mostLingering)) earlier[0].rangeLeft = 0;
  }
  roomState.shots.push({
    id: roomState.nextId++,
    kind: id,
    since: roomState.time,
    x: from.x,
    y: from.y,
    angle,
    struck: [],
    owner: 0,
    damage: 0,
    by: "effect",
    impact: 0,
    knockbackPx: kind.knockbackPx ?? 0,
    depth: 0,
    rangeLeft: sub(kind.rangePx),
    ...origin,
  });
  emit(world, "shoot", from, { kind: id, angle });
}

/** Destroys the enemy shots within this distance of a point. */
export function deflectShots(world: World, at: Point, radius: number, source: string): void {
  for (const shot of world.roomState.shots) {
    if (shot.rangeLeft <= 0 || distance(shot, at) > radius || !SHOTS.get(shot.kind).hostile) continue;
    shot.rangeLeft = 0;
    emit(world, "parry", shot, { kind: source, angle: shot.angle });
  }
}

function homeIn(world: World, shot: Shot, maxTurn: number): void {
  const target = nearest(shot, world.roomState.enemies.filter(isVulnerable));
  if (!target) return;
  const turn = turnBetween(shot.angle, angleTo(shot, target));
  shot.angle = wrapAngle(shot.angle + Math.max(-maxTurn, Math.min(maxTurn, turn)));
}

/** Returns false if a shield stopped it. Only what flies straight at an enemy can be stopped, or makes it flinch. */
function strike(world: World, shot: Shot, kind: ShotKind, enemy: Enemy, solid: boolean): boolean {
  const { source, damage, angle, depth, by, impact, knockbackPx } = shot;
  shot.struck.push(enemy.id);
  if (kind.stuns) strain(world, enemy, kind.stuns, true);
  return damageEnemy(world, enemy, {
    source,
    damage,
    angle,
    depth,
    by,
    impact,
    knockbackPx,
    solid,
    ailment: kind.afflicts ?? relicAilment(world, shot),
  });
}

function relicAilment({ powers }: World, { by, source }: Shot): AilmentId | undefined {
  return by === "relic" ? powers.relics.find(({ id }) => id === source)?.afflicts : undefined;
}

function burst(world: World, shot: Shot, kind: ShotKind, radiusPx: number): void {
  emit(world, "blast", shot, { kind: shot.source, amount: radiusPx });
  for (const near of inCircle(world, shot, sub(radiusPx)).enemies) strike(world, shot, kind, near, false);
}

/** Fires another shot from this one, with the same force. */
function fireFrom(world: World, shot: Shot, id: string, angle: number): void {
  const { source, damage, by, impact, depth } = shot;
  fireShot(world, id, shot, angle, { source, damage, by, impact, depth });
}

function spit(world: World, shot: Shot, spits: NonNullable<ShotKind["spits"]>): void {
  if ((world.roomState.time - shot.since) % spits.everyTicks !== 0) return;
  const target = nextTarget(world, { ...shot, struck: [] }, sub(SHOTS.get(spits.shot).rangePx));
  if (target) fireFrom(world, shot, spits.shot, angleTo(shot, target));
}

/** What a shot does as its range or time runs out, or a wall stops it. Returns false, as it is over. */
function finish(world: World, shot: Shot, kind: ShotKind): false {
  if (kind.inert && kind.burstPx) burst(world, shot, kind, kind.burstPx);
  if (kind.turnsInto) fireFrom(world, shot, kind.turnsInto, shot.angle);
  return false;
}

/** Damages what the shot touches. True if that uses the shot up. */
function hitBodies(world: World, shot: Shot, kind: ShotKind): boolean {
  const { roomState } = world;
  const touched = inCircle(world, shot, sub(kind.radiusPx));
  if (kind.hostile) {
    if (!touched.hero) return roomState.allies.length > 0 && breakAllyAt(world, shot);
    const attacker = roomState.enemies.find((enemy) => enemy.id === shot.owner);
    return attackHero(world, shot.source, shot.angle, attacker);
  }
  for (const enemy of touched.enemies) {
    if (!isVulnerable(enemy) || shot.struck.includes(enemy.id)) continue;
    if (kind.burstPx) {
      burst(world, shot, kind, kind.burstPx);
      return true;
    }
    if (!strike(world, shot, kind, enemy, !kind.lingers && (shot.by !== "effect" || !kind.homing)))
      return true;
    if (kind.marks) roomState.hero.mark = { id: enemy.id, until: roomState.time + TUNING.markTicks };
    if (kind.skips) return !skip(world, shot);
    if (!kind.pierces) return true;
  }
  return false;
}

/** False once it has flown. */
function wait(
  world: World,
  shot: Shot,
  { ticks: longest, becomes }: NonNullable<ShotKind["waits"]>,
): boolean {
  const { hero, time } = world.roomState;
  const age = time - shot.since;
  if (age < longest && (age < LEAST_WAIT_TICKS || hero.dashEndedAt !== time)) return true;
  const flightTicks = Math.floor(distance(shot, hero) / perTick(SHOTS.get(becomes).pxPerSecond));
  const angle = angleTo(shot, heroAfter(world, shot, flightTicks));
  fireShot(world, becomes, shot, angle, { source: shot.source, owner: shot.owner });
  return false;
}

/** Moves a shot, and returns false if that is the end of it. */
function stepShot(world: World, shot: Shot): boolean {
  const { hero, time } = world.roomState;
  const kind = SHOTS.get(shot.kind);
  if (shot.rangeLeft <= 0) return kind.sticks === true;
  if (kind.waits) return wait(world, shot, kind.waits);
  const age = time - shot.since;
  if (kind.lingers) {
    if (age >= kind.lingers.ticks) return finish(world, shot, kind);
    if (age % kind.lingers.againTicks === 0 && !kind.clings) shot.struck = [];
  }
  if (kind.spits) spit(world, shot, kind.spits);
  if (kind.pullsPx) pull(world, shot, kind.pullsPx);
  if (kind.homing) homeIn(world, shot, kind.homing);
  const speed = percentOf(perTick(kind.pxPerSecond), kind.hostile ? 100 + world.difficulty.shotSpeed : 100);
  const stride = Math.min(speed, shot.rangeLeft);
  shot.rangeLeft -= speed;

  const leader = kind.snakes && leaderOf(world, shot);
  let blocked = false;
  if (leader) follow(shot, leader);
  else if (kind.orbitPx) {
    shot.angle = wrapAngle(shot.angle + TUNING.orbitSpeed);
    const radius = sub(kind.orbitPx + ((kind.spiralsPx ?? 0) * age) / TICKS_PER_SECOND);
    putShot(shot, stepFrom(hero, shot.angle, radius));
  } else if (kind.clings) cling(world, shot);
  else if (kind.inert) putShot(shot, stepFrom(shot, shot.angle, stride));
  else if (kind.returns) {
    if (distance(shot, hero) <= speed) return false;
    shot.angle = angleTo(shot, hero);
    Object.assign(shot, stepFrom(shot, shot.angle, speed));
  } else if (speed > 0)
    blocked = world.physics.move(shot, 1, stepX(shot.angle, speed), stepY(shot.angle, speed), STOPS_SHOTS);

  if (kind.blocks) deflectShots(world, shot, sub(kind.radiusPx + 1), shot.source);
  if (!kind.inert && hitBodies(world, shot, kind)) return false;
  if (shot.rangeLeft <= 0 && (kind.inert || kind.turnsInto)) return finish(world, shot, kind);
  if (!blocked) return true;
  emit(world, "spark", shot, { kind: shot.kind, angle: shot.angle });
  if (kind.bounces) {
    bounce(world, shot);
    return true;
  }
  shot.rangeLeft = 0;
  return kind.sticks === true || finish(world, shot, kind);
}

export function stepShots(world: World): void {
  const { roomState } = world;
  const { length } = roomState.shots;
  const left = roomState.shots.filter((shot) => stepShot(world, shot));
  // Those fired meanwhile begin to move on the next tick.
  roomState.shots = left.concat(roomState.shots.slice(length));
}
