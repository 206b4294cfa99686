import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, type Point } from "../../../core/math/angle.ts";
import { between, pick, type Stream } from "../../../core/math/random.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { telegraphTicks } from "../combat/telegraphs.ts";
import { type Enemy, LONG_AGO } from "../state.ts";
import { emit, percentOf, sub, type World } from "../world.ts";

const NEVER = { since: LONG_AGO, until: LONG_AGO, doses: 0 };
/** Shared until an enemy is afflicted, which keeps a crowd small in memory. */
const NO_AILMENTS: Enemy["ailments"] = { poison: NEVER, burn: NEVER, chill: NEVER, dread: NEVER };

interface SpawnOptions {
  /** How long the spawn is telegraphed. */
  readonly ticks?: number;
  readonly elite?: string;
  readonly summoned?: boolean;
}

export function spawn(world: World, id: string, at: Point, options: SpawnOptions = {}): Enemy {
  const { roomState, difficulty } = world;
  const { ticks = TUNING.spawnTicks, elite = "", summoned = false } = options;
  const kind = ENEMIES.get(id);
  const ordinary = isBoss(kind)
    ? percentOf(kind.health, Math.max(10, 100 + difficulty.bossHealth + world.runState.bossHealth))
    : percentOf(
        percentOf(kind.health, floorAt(world.runState.floor).toughness),
        100 + difficulty.enemyHealth,
      );
  const health = elite ? percentOf(ordinary, TUNING.eliteHealth) : ordinary;
  const enemy: Enemy = {
    id: roomState.nextId++,
    kind: id,
    elite,
    summoned,
    health,
    maxHealth: health,
    x: at.x,
    y: at.y,
    radius: sub(kind.radiusPx),
    pushX: 0,
    pushY: 0,
    aim: angleTo(at, roomState.hero),
    walking: false,
    mode: "spawn",
    since: roomState.time,
    until: roomState.time + telegraphTicks(world, ticks),
    move: -1,
    rest: 100 * between(roomState.enemyLuck, 0, kind.restTicks[0]),
    phase: 1 + (isBoss(kind) ? difficulty.bossPhases : 0),
    changesAt: roomState.time + ticks + ((kind.changesEveryTicks ?? 0) >> 1),
    changesMade: 0,
    goalX: 0,
    goalY: 0,
    struckAt: LONG_AGO,
    harmedAt: LONG_AGO,
    lastSwing: 0,
    lastDash: 0,
    strain: 0,
    steadyAt: 0,
    ailments: NO_AILMENTS,
  };
  roomState.enemies.push(enemy);
  emit(world, "spawn", enemy, { kind: id });
  return enemy;
}

/** Open ground between two distances from a point, clear of other enemies; failing that, any open ground. */
export function randomGroundNear(
  world: World,
  stream: Stream,
  from: Point,
  leastPx: number,
  mostPx: number,
): Point {
  const free = world.ground.open.filter((spot) => {
    const gap = distance(spot, from);
    return (
      gap >= sub(leastPx) &&
      gap <= sub(mostPx) &&
      world.roomState.enemies.every((enemy) => distance(enemy, spot) >= sub(TILE_PX))
    );
  });
  return pick(stream, free.length > 0 ? free : world.ground.open);
}
