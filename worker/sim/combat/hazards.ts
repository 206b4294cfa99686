// Spikes, pools, fire, pits and dart traps. Spikes and darts work only during a fight.

import { PROPS } from "../../../core/content/dungeon/props.ts";
import { flagsOf, markAt, STOPS_SHOTS, STOPS_WALKERS, TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { HALF_TURN, nearest, type Point, stepFrom, wrapAngle } from "../../../core/math/angle.ts";
import { damageHero } from "../hero/damage-hero.ts";
import { isCarriedByDash } from "../heroes/shield.ts";
import { changeUnder, forceIn } from "../room/changes.ts";
import { clearDistance, FOOTPRINT } from "../space.ts";
import { emit, px, sub, type World } from "../world.ts";
import { damageByProp, damageEnemy, killEnemy } from "./damage-enemy.ts";
import { addTelegraph, telegraphTicks } from "./telegraphs.ts";

const UPWIND = sub(32);
const SPIKES_OUT_AT = TUNING.spikeCycleTicks - TUNING.spikeOutTicks;

export function tileUnder({ ground }: World, at: Point): string {
  return markAt(ground.tiles, px(at.x), px(at.y));
}

/** 0 for down, 1 for tips showing, 2 for out. */
export function spikeHeight(world: World): number {
  const cycleTick = world.roomState.time % TUNING.spikeCycleTicks;
  if (
    world.roomState.stage !== "fight" ||
    cycleTick < SPIKES_OUT_AT - telegraphTicks(world, TUNING.spikeWarningTicks)
  )
    return 0;
  return cycleTick < SPIKES_OUT_AT ? 1 : 2;
}

/** The last firm ground, unless that has changed since, or a force would drag the hero straight back. */
function landingAfterFall(world: World): Point {
  const { hero } = world.roomState;
  const force = forceIn(world);
  const last = { x: hero.safeX, y: hero.safeY };
  if (!force && flagsOf(tileUnder(world, last)) === 0) return last;
  return nearest(force ? stepFrom(last, force.angle + HALF_TURN, UPWIND) : last, world.ground.open) ?? last;
}

function applyHazardsToHero(world: World): void {
  const { hero } = world.roomState;
  if (isCarriedByDash(world) || (hero.special?.released === false && hero.special.stride > 0)) return;
  const tile = tileUnder(world, hero);
  const back = wrapAngle(hero.heading + HALF_TURN);
  if (tile === TILE.spikes && spikeHeight(world) === 2) damageHero(world, "spikes", back);

  hero.soak = tile === TILE.pool ? hero.soak + 1 : Math.max(0, hero.soak - TUNING.poolDryRate);
  if (hero.soak >= TUNING.poolSoakTicks && damageHero(world, changeUnder(world, hero) ?? "pool", back))
    hero.soak = 0;
  hero.scorch = tile === TILE.fire ? hero.scorch + 1 : Math.max(0, hero.scorch - 1);
  if (hero.scorch >= TUNING.fireSoakTicks && damageHero(world, changeUnder(world, hero) ?? "lava", back))
    hero.scorch = 0;

  if (tile === TILE.pit) {
    emit(world, "fall", hero, { kind: "hero" });
    // A fall is free outside a fight. It is also free after a knockback, as that hit left the hero invulnerable.
    if (world.roomState.stage === "fight") damageHero(world, changeUnder(world, hero) ?? "pit", back);
    Object.assign(hero, landingAfterFall(world), { pushX: 0, pushY: 0 });
  } else if (
    flagsOf(tile) === 0 &&
    world.physics.isClear(hero.x, hero.y, hero.x + 1, hero.y, FOOTPRINT, STOPS_WALKERS)
  ) {
    hero.safeX = hero.x;
    hero.safeY = hero.y;
  }
}

function applyHazardsToEnemies(world: World): void {
  const spikesRise = world.roomState.time % TUNING.spikeCycleTicks === SPIKES_OUT_AT;
  for (const enemy of world.roomState.enemies) {
    const tile = tileUnder(world, enemy);
    if (tile !== TILE.spikes && tile !== TILE.pit && tile !== TILE.fire) continue;
    const kind = ENEMIES.get(enemy.kind);
    if (kind.flies || isBoss(kind) || enemy.health === 0) continue;
    if (tile === TILE.fire) {
      if (world.roomState.time % TUNING.fireTicks === 0)
        damageByProp(world, enemy, PROPS.get("oil-jar"), "blaze");
    } else if (tile === TILE.pit) {
      emit(world, "fall", enemy, { kind: enemy.kind });
      killEnemy(world, enemy, "pit", 0);
    } else if (spikesRise)
      damageEnemy(world, enemy, { source: "spikes", damage: TUNING.spikeDamage, angle: 0, depth: 0 });
  }
}

function armDartTraps(world: World): void {
  const { time } = world.roomState;
  for (const [nth, trap] of world.traps.entries()) {
    // Traps fire evenly spaced through the cycle, and none at time 0, as the hero is just coming in.
    const firstShotAt = Math.floor((TUNING.dartCycleTicks * (nth + 1)) / world.traps.length);
    if (time < firstShotAt || (time - firstShotAt) % TUNING.dartCycleTicks !== 0) continue;
    const reach = clearDistance(world, trap, trap.angle, sub(TUNING.dartRange), 0, STOPS_SHOTS);
    const until = time + telegraphTicks(world, TUNING.dartWarningTicks);
    addTelegraph(world, {
      ...trap,
      shape: "aim",
      source: "darts",
      reach,
      width: sub(1),
      until,
      brings: "shot",
      shot: "dart",
    });
  }
}

export function stepHazards(world: World): void {
  applyHazardsToHero(world);
  applyHazardsToEnemies(world);
  if (world.roomState.stage === "fight") armDartTraps(world);
}
