// The Shepherd's rule: the slain fight for her.
import { TUNING } from "../../../core/content/tuning.ts";
import {
  angleTo,
  distance,
  nearest,
  type Point,
  QUARTER_TURN,
  stepFrom,
  TURN,
} from "../../../core/math/angle.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { damageEnemy } from "../combat/damage-enemy.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import type { Ally } from "../state.ts";
import { emit, percentOf, perTick, sub, type World } from "../world.ts";
import { alliesOf, RISING_TICKS, raiseServant } from "./allies.ts";

/** The servants that a fight begins with stay until they are struck. */
const SWORN_TICKS = ticks(3600);
const HEEL = sub(12);
const BITE = sub(6);

function raiseBeside(world: World, count: number, lastsTicks?: number): void {
  const { hero } = world.roomState;
  for (let nth = 0; nth < count; nth++)
    raiseServant(world, stepFrom(hero, hero.aim + QUARTER_TURN + (nth * TURN) / 2, HEEL), lastsTicks);
}

export function musterServants(world: World): void {
  raiseBeside(world, world.powers.stats.servants, SWORN_TICKS);
}

export function callServants(world: World): void {
  if (world.powers.rule === "servants") raiseBeside(world, TUNING.calledServants);
}

/** Each has its own side of whatever it goes to, so that the flock spreads out. True once it is there. */
function flyTo(servant: Ally, centre: Point, gap: number): boolean {
  const goal = stepFrom(centre, servant.id * 97, gap);
  const left = distance(servant, goal);
  servant.walking = left > sub(1);
  servant.aim = angleTo(servant, centre);
  if (servant.walking)
    Object.assign(
      servant,
      stepFrom(servant, angleTo(servant, goal), Math.min(left, perTick(TUNING.servantSpeed))),
    );
  return left <= BITE;
}

/** They go for the enemy nearest to the hero, and their bites bring the ailments of her attack. */
export function stepServants(world: World): void {
  const { hero, enemies, time, allies } = world.roomState;
  if (allies.length === 0) return;
  const { stats, infusedAilments } = world.powers;
  const target = nearest(hero, enemies.filter(isVulnerable));
  for (const servant of alliesOf(world, "servant")) {
    if (time - servant.since < RISING_TICKS) continue;
    const isThere = target ? flyTo(servant, target, target.radius + BITE) : flyTo(servant, hero, HEEL);
    if (!target || !isThere || time - servant.attackedAt < TUNING.servantBiteTicks) continue;
    servant.attackedAt = time;
    emit(world, "nip", servant, { kind: servant.kind, angle: servant.aim });
    damageEnemy(world, target, {
      source: "servant",
      damage: percentOf(TUNING.servantDamage, stats.potency),
      angle: servant.aim,
      depth: 0,
      ailment: infusedAilments[0],
    });
  }
}
