// What each part of a move shows in its wind-up, and does when it strikes.

import { STOPS_SHOTS, STOPS_WALKERS } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import type { Act, Move } from "../../../core/content/enemies/enemy.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import {
  angleTo,
  distance,
  fanOut,
  HALF_TURN,
  nearest,
  type Point,
  stepFrom,
  TURN,
  wrapAngle,
} from "../../../core/math/angle.ts";
import { killEnemy } from "../combat/damage-enemy.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { fireShot } from "../combat/shots.ts";
import { addTelegraph, telegraphTicks } from "../combat/telegraphs.ts";
import { attackHero } from "../hero/damage-hero.ts";
import { heroAfter } from "../hero/lead.ts";
import { changeRoom } from "../room/changes.ts";
import { standProp } from "../room/props.ts";
import { clearDistance, FOOTPRINT, inCircle, walk } from "../space.ts";
import type { Enemy } from "../state.ts";
import { emit, percentOf, px, sub, type World } from "../world.ts";
import { randomGroundNear, spawn } from "./spawn.ts";
import { blockingMaskOf } from "./steering.ts";
import { tearHeart } from "./torn-heart.ts";

const BLINK_AWAY_PX = [TUNING.blinkAwayLeast, TUNING.blinkAwayMost] as const;
const SUMMON_PX = [TUNING.summonLeast, TUNING.summonMost] as const;
const SCATTER_PX = [TUNING.scatterLeast, TUNING.scatterMost] as const;
const LITTER_PX = [12, 32] as const;

/** How far from its caster a waiting shot hangs. */
const LURK_PX = 14;

type ActOf<Name> = Extract<Act, { do: Name }>;

function setGoal(enemy: Enemy, { x, y }: Point): void {
  enemy.goalX = x;
  enemy.goalY = y;
}

/** The point itself if the hero could walk straight to it, or else the nearest open ground: never behind a door. */
function standableSpot(world: World, at: Point): Point {
  const { hero } = world.roomState;
  const fits = world.physics.isClear(hero.x, hero.y, at.x + 1, at.y, FOOTPRINT, STOPS_WALKERS);
  return fits ? at : (nearest(at, world.ground.open) ?? at);
}

function smiteSpot(world: World, enemy: Enemy, act: ActOf<"smite">, target: Point, nth: number): Point {
  const { enemyLuck } = world.roomState;
  if (act.at === "self") return enemy;
  if (act.at === "row")
    return stepFrom(enemy, enemy.aim, enemy.radius + sub(act.reachPx * (1 + TUNING.rowSpacing * nth)));
  if (act.at === "scatter" && nth > 0) return randomGroundNear(world, enemyLuck, target, ...SCATTER_PX);
  return act.lands ? standableSpot(world, target) : target;
}

/** Adds the telegraphs of an act that strikes at `until`. With an `owner` of 0, they outlive the enemy. */
export function telegraphAct(
  world: World,
  enemy: Enemy,
  act: Act,
  until: number,
  owner: number,
  target: Point = world.roomState.hero,
): void {
  const { hero, enemyLuck } = world.roomState;
  const base = { source: enemy.kind, owner, x: enemy.x, y: enemy.y, angle: enemy.aim, until };
  switch (act.do) {
    case "lunge": {
      const length = clearDistance(
        world,
        enemy,
        enemy.aim,
        sub(act.distancePx),
        FOOTPRINT,
        blockingMaskOf(enemy),
      );
      addTelegraph(world, { ...base, shape: "lane", reach: length + enemy.radius, width: enemy.radius });
      return;
    }
    case "shoot":
      for (const angle of fanOut(enemy.aim, act.count, act.fan)) {
        const reach = clearDistance(
          world,
          enemy,
          angle,
          enemy.radius + sub(act.linePx ?? TUNING.aimLineLength),
          0,
          STOPS_SHOTS,
        );
        addTelegraph(world, {
          ...base,
          shape: "aim",
          angle,
          reach,
          width: sub(1),
          brings: "shot",
          shot: act.shot,
        });
      }
      return;
    case "smite":
      for (let nth = 0; nth < (act.count ?? 1); nth++) {
        const { x, y } = smiteSpot(world, enemy, act, target, nth);
        if (nth === 0) setGoal(enemy, { x, y });
        addTelegraph(world, {
          ...base,
          x,
          y,
          shape: act.shape,
          brings: "blow",
          friendlyFire: act.detonates ?? 0,
          lingersTicks: act.lingersTicks ?? 0,
          angle: wrapAngle(enemy.aim + nth * (act.fan ?? 0)),
          reach: sub(act.reachPx),
          width: act.shape === "cone" ? (act.width ?? 0) : sub(act.width ?? 0),
          until: until + nth * (act.gapTicks ?? 0),
        });
      }
      return;
    case "blink": {
      const behind = stepFrom(hero, angleTo(enemy, hero), sub(TUNING.blinkBehind));
      const spot =
        act.to === "away"
          ? randomGroundNear(world, enemyLuck, hero, ...BLINK_AWAY_PX)
          : nearest(behind, world.ground.open);
      setGoal(enemy, spot ?? enemy);
      addTelegraph(world, {
        ...base,
        x: enemy.goalX,
        y: enemy.goalY,
        shape: "omen",
        reach: enemy.radius + sub(2),
      });
      return;
    }
    case "change":
    case "litter":
    case "tear":
    case "lurk":
    case "mend":
    case "summon":
      addTelegraph(world, { ...base, shape: "omen", reach: enemy.radius + sub(5) });
  }
}

/** Each enemy that punishes a hasty dash does so, unless its last such attack has yet to land. */
export function punishHastyDash(world: World): void {
  const { enemies, time, telegraphs } = world.roomState;
  for (const enemy of enemies) {
    const { punishes } = ENEMIES.get(enemy.kind);
    if (!punishes || !isVulnerable(enemy) || enemy.mode === "staggered") continue;
    if (
      telegraphs.some(
        ({ owner, source, brings }) => owner === 0 && source === enemy.kind && brings === "blow",
      )
    )
      continue;
    const ticks = telegraphTicks(world, punishes.windupTicks);
    const { goalX, goalY } = enemy;
    emit(world, "windup", enemy, { kind: "punish", angle: enemy.aim });
    telegraphAct(world, enemy, punishes.act, time + ticks, 0, heroAfter(world, enemy, ticks));
    // Its own move keeps its goal.
    Object.assign(enemy, { goalX, goalY });
  }
}

export function damagedEnemiesNear(world: World, enemy: Enemy, radiusPx: number): Enemy[] {
  return inCircle(world, enemy, sub(radiusPx)).enemies.filter(
    (other) => other.kind !== enemy.kind && other.health > 0 && other.health < other.maxHealth,
  );
}

function teleportToGoal(world: World, enemy: Enemy): void {
  const goal = { x: enemy.goalX, y: enemy.goalY };
  emit(world, "blink", enemy, {
    kind: enemy.kind,
    angle: angleTo(enemy, goal),
    amount: px(distance(enemy, goal)),
  });
  Object.assign(enemy, goal);
}

/** The first tick of a strike. Smites and first volleys need nothing here: `stepTelegraphs` fires them. */
function beginAct(world: World, enemy: Enemy, act: Act): void {
  if (act.do === "blink" || (act.do === "smite" && act.lands)) teleportToGoal(world, enemy);
  if (act.do === "summon") {
    for (let nth = 0; nth < act.count && world.roomState.enemies.length < TUNING.mostEnemies; nth++) {
      spawn(world, act.enemy, randomGroundNear(world, world.roomState.enemyLuck, enemy, ...SUMMON_PX), {
        summoned: true,
      });
    }
  }
  if (act.do === "change") changeRoom(world, act, world.roomState.hero, enemy.aim);
  if (act.do === "tear") tearHeart(world, enemy, act);
  if (act.do === "litter")
    for (let nth = 0; nth < act.count; nth++)
      standProp(world, world.roomState.enemyLuck, act.prop, ...LITTER_PX);
  if (act.do === "lurk") {
    for (const angle of fanOut(enemy.aim + HALF_TURN, act.count, TURN / act.count)) {
      const reach = clearDistance(world, enemy, angle, enemy.radius + sub(LURK_PX), 0, STOPS_SHOTS);
      fireShot(world, "lurker", stepFrom(enemy, angle, reach), angle, {
        source: enemy.kind,
        owner: enemy.id,
      });
    }
  }
  if (act.do === "mend") {
    for (const other of damagedEnemiesNear(world, enemy, act.radiusPx)) {
      other.health = Math.min(other.maxHealth, other.health + percentOf(other.maxHealth, act.percent));
      emit(world, "mend", other, {
        kind: enemy.kind,
        angle: angleTo(other, enemy),
        amount: px(distance(other, enemy)),
      });
    }
  }
}

/** One tick of a strike. True if a lunge has met a wall. */
export function stepAct(world: World, enemy: Enemy, move: Move, act: Act): boolean {
  const age = world.roomState.time - enemy.since;
  if (age === 0) beginAct(world, enemy, act);
  // It dies a tick after its blast, because dying cancels its telegraphs.
  if (act.do === "smite" && act.detonates && age > 0) {
    killEnemy(world, enemy, enemy.kind, 0);
  }
  if (act.do === "shoot" && act.volleys) {
    const volley = age / Math.floor(move.strikeTicks / act.volleys);
    if (age === 0 || !Number.isInteger(volley) || volley >= act.volleys) return false;
    for (const angle of fanOut(enemy.aim + volley * (act.turn ?? 0), act.count, act.fan)) {
      fireShot(world, act.shot, enemy, angle, { source: enemy.kind, owner: enemy.id });
    }
  }
  return (
    act.do === "lunge" &&
    walk(world, enemy, enemy.aim, sub(act.distancePx / move.strikeTicks), blockingMaskOf(enemy))
  );
}

/** The hero counts as a little smaller, so that a graze is a miss. */
export function isTouchingHero({ roomState: { hero } }: World, enemy: Enemy): boolean {
  return distance(enemy, hero) < enemy.radius + hero.radius - sub(TUNING.touchMargin);
}

/** Damages the hero on contact with a lunging enemy, or one that has `hurtsOnTouch`. */
export function applyContactDamage(world: World): void {
  const { hero } = world.roomState;
  for (const enemy of world.roomState.enemies.filter((each) => isTouchingHero(world, each))) {
    const kind = ENEMIES.get(enemy.kind);
    const lunging = enemy.mode === "strike" && kind.moves[enemy.move]?.acts.some((act) => act.do === "lunge");
    const stings = kind.hurtsOnTouch && enemy.mode !== "spawn" && enemy.mode !== "staggered";
    if (enemy.health > 0 && (lunging || stings)) {
      attackHero(world, enemy.kind, angleTo(enemy, hero), enemy);
    }
  }
}
