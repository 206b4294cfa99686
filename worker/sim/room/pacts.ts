// The pacts that add something to a fight. Those that only change a number are read where that number is used.
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, fanOut, type Point } from "../../../core/math/angle.ts";
import { chance, pick } from "../../../core/math/random.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { addTelegraph, telegraphTicks } from "../combat/telegraphs.ts";
import { randomGroundNear, spawn } from "../enemies/spawn.ts";
import type { Enemy } from "../state.ts";
import { percentOf, sub, type World } from "../world.ts";
import { changeRoom } from "./changes.ts";
import { addProp, lightFuse } from "./props.ts";

const RISING_TICKS = ticks(1.5);
const LAST_SHOT_FAN = 20;
/** Longer than any fight. */
const DARK_TICKS = ticks(3600);

function strikeFromAbove(world: World, { x, y }: Point): void {
  const until = world.roomState.time + telegraphTicks(world, TUNING.pactBlowTicks);
  addTelegraph(world, {
    shape: "circle",
    source: "scythe",
    x,
    y,
    reach: sub(TUNING.pactBlowRadius),
    until,
    brings: "blow",
  });
}

/** Light Sleepers and Last Words. */
export function avengeDeath(world: World, enemy: Enemy): void {
  const { enemyLuck, hero, time } = world.roomState;
  const { risingChance, lastShots } = world.difficulty;
  const { x, y, kind: source } = enemy;
  if (enemy.summoned || isBoss(ENEMIES.get(source))) return;
  const until = time + telegraphTicks(world, TUNING.pactBlowTicks);
  for (const angle of fanOut(angleTo(enemy, hero), lastShots, LAST_SHOT_FAN))
    addTelegraph(world, {
      shape: "aim",
      source,
      x,
      y,
      angle,
      reach: sub(TUNING.aimLineLength),
      width: sub(1),
      until,
      brings: "shot",
      shot: "letter",
    });
  if (risingChance === 0 || !chance(enemyLuck, risingChance)) return;
  const risen = spawn(world, source, enemy, { ticks: RISING_TICKS, summoned: true });
  risen.health = percentOf(risen.health, TUNING.risenHealth);
}

/** Honour Guard. */
export function sendEscorts(world: World, boss: Point): void {
  const { enemyLuck } = world.roomState;
  for (let nth = 0; nth < world.difficulty.escorts; nth++) {
    const kinds = (floorAt(world.runState.floor).waves[0] ?? []).flatMap((wave) => wave.split(" "));
    const at = randomGroundNear(world, enemyLuck, boss, TUNING.summonLeast, TUNING.summonMost);
    spawn(world, pick(enemyLuck, kinds), at, {
      elite: pick(enemyLuck, ELITES.ids),
      summoned: true,
      ticks: TUNING.bossEntranceTicks,
    });
  }
}

/** Live Powder. */
export function rollKeg(world: World): void {
  const { enemyLuck, hero } = world.roomState;
  if (world.difficulty.hotKegs > 0)
    lightFuse(world, addProp(world, "powder-keg", randomGroundNear(world, enemyLuck, hero, 6, 14)));
}

/** Watched Steps. */
export function watchHastyDash(world: World): void {
  const { hero, stage } = world.roomState;
  if (world.difficulty.watchedDashes > 0 && stage === "fight") strikeFromAbove(world, hero);
}

/** Lights Out, Running Sand and Unquiet Ground. */
export function stepPacts(world: World): void {
  const { roomState, difficulty, room } = world;
  if (roomState.stage !== "fight") return;
  const age = roomState.time - roomState.fightSince;
  if (difficulty.darkness > 0 && age === 1)
    changeRoom(
      world,
      { kind: "dark", shape: "whole", warnsTicks: TUNING.pactBlowTicks, lastsTicks: DARK_TICKS },
      roomState.hero,
    );
  const allowed =
    room.kind === "boss" ? TUNING.reaperBossTicks : TUNING.reaperAfterTicks * world.waves.length;
  if (difficulty.reaper > 0 && age >= allowed && (age - allowed) % TUNING.reaperEveryTicks === 0)
    strikeFromAbove(world, roomState.hero);
  if (
    difficulty.unquietGround > 0 &&
    room.kind === "combat" &&
    age > 0 &&
    age % TUNING.unquietEveryTicks === 0
  ) {
    const kind = floorAt(room.floor).unquietGround;
    changeRoom(
      world,
      { kind, shape: "squares", count: 2, size: 2, warnsTicks: ticks(1.2), lastsTicks: ticks(4) },
      roomState.hero,
    );
  }
}
