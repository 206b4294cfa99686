import type { Blow, Special } from "../../../core/content/combat/movesets.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { DOORWAY, LOW, STOPS_WALKERS, TALL } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { angleTo, distance, HALF_TURN, nearest, QUARTER_TURN, stepFrom } from "../../../core/math/angle.ts";
import type { Input } from "../../../core/protocol/input.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { deflectShots } from "../combat/shots.ts";
import { fireSpecialTriggers, fireTriggers } from "../combat/triggers.ts";
import { payBlood } from "../heroes/blood.ts";
import { callServants } from "../heroes/servants.ts";
import { clearDistance, FOOTPRINT, indexBodies, inLane, inSight } from "../space.ts";
import type { Enemy, Shot } from "../state.ts";
import type { World } from "../world.ts";
import { emit, px, sub } from "../world.ts";
import { aimOf } from "./attack.ts";
import { landBlow, releaseBlow, thrownSpear } from "./blows.ts";
import { borrowBreath, grantInvulnerability, spendBreath } from "./damage-hero.ts";
import { rewardDodge } from "./dodge.ts";
import { quickenRelics } from "./recharge.ts";

/** A leap ends this far short of the middle of the enemy that it is aimed at. */
const LEAP_SHORT_PX = 6;
const LEAP_HALF_WIDTH_PX = 10;

function hasFirmGround(world: World, at: Point): boolean {
  return world.physics.isClear(at.x, at.y, at.x + 1, at.y, FOOTPRINT, STOPS_WALKERS);
}

/** To the first enemy along the aim, or else as far as it goes, but never into a pit. */
function leapLength(world: World): number {
  const { hero } = world.roomState;
  const longest = clearDistance(
    world,
    hero,
    hero.aim,
    sub(TUNING.leapDistance),
    FOOTPRINT,
    TALL | LOW | DOORWAY,
  );
  const ahead = inLane(world, hero, hero.aim, longest + sub(LEAP_SHORT_PX), sub(LEAP_HALF_WIDTH_PX)).enemies;
  const target = nearest(hero, ahead.filter(isVulnerable));
  let length = target ? Math.min(longest, distance(hero, target) - sub(LEAP_SHORT_PX)) : longest;
  while (length > 0 && !hasFirmGround(world, stepFrom(hero, hero.aim, length))) length -= sub(2);
  return Math.max(0, length);
}

function begin(world: World, input: Input, special: Special): void {
  const { hero, time } = world.roomState;
  hero.aim = aimOf(world, input);
  const stride = special.id === "leap" ? Math.floor(leapLength(world) / special.windupTicks) : 0;
  hero.special = { since: time, released: false, parried: false, stride };
  Object.assign(hero, {
    swing: null,
    specialBuffer: 0,
    specialWait: 100 * special.rechargeTicks,
    specialOwed: true,
    specialAt: time,
  });
  callServants(world);
  if (special.id === "parry") spendBreath(world, special.windupTicks);
  // A leap comes down among the enemy, so the breath for its flight also covers the landing.
  if (special.id === "leap" && spendBreath(world, special.windupTicks))
    grantInvulnerability(world, special.windupTicks + special.recoverTicks + TUNING.dashGraceTicks);
  emit(world, "special", hero, { kind: special.id, angle: hero.aim });
}

/** The recovery is timed from here, even if a parry has cut the wind-up short. */
function release(world: World, special: Special, blow: Blow): void {
  const { hero, time } = world.roomState;
  hero.special = { since: time, released: true, parried: false, stride: 0 };
  hero.swings++;
  emit(world, "release", hero, { kind: special.id, angle: hero.aim });
  releaseBlow(world, blow, "special");
  landBlow(world, blow, "special");
  if (blow.hits === "ring" && special.id === "leap")
    deflectShots(world, hero, sub(blow.radiusPx), special.id);
  if (special.id === "peal") quickenRelics(world, 100);
  if (blow.hits === "ring") fireSpecialTriggers(world, hero);
}

function riposte(world: World, special: Special, blow: Blow): void {
  const { hero } = world.roomState;
  // A lunge that was parried late would otherwise hurt on its way through.
  borrowBreath(world, special.recoverTicks + TUNING.dashGraceTicks);
  rewardDodge(world, "parry");
  fireTriggers(world, "parry", { at: hero, damage: world.powers.stats.damage, depth: 0 });
  if (blow.hits === "ring") deflectShots(world, hero, sub(blow.radiusPx), special.id);
  release(world, special, blow);
}

function recallSpear(world: World, spear: Shot, blow: Blow): void {
  const { roomState } = world;
  roomState.shots = roomState.shots.filter((shot) => shot !== spear);
  roomState.hero.specialBuffer = 0;
  releaseBlow(world, blow, "special", spear);
}

/** To the enemy's back, or to wherever beside it there is room. */
function blinkTo(world: World, enemy: Enemy, special: Special, blow: Blow): void {
  const { hero } = world.roomState;
  const spot = [HALF_TURN, QUARTER_TURN, -QUARTER_TURN, 0]
    .map((turn) => stepFrom(enemy, enemy.aim + turn, enemy.radius + hero.radius + sub(TUNING.weaponOffset)))
    .find((each) => hasFirmGround(world, each) && inSight(world, enemy, each));
  if (!spot) return;
  emit(world, "blink", hero, { kind: "hero", angle: angleTo(hero, spot), amount: px(distance(hero, spot)) });
  Object.assign(hero, spot, {
    aim: angleTo(spot, enemy),
    mark: null,
    swing: null,
    specialBuffer: 0,
    pushX: 0,
    pushY: 0,
  });
  indexBodies(world);
  spendBreath(world, TUNING.blinkGraceTicks);
  release(world, special, blow);
}

export function markedEnemy({ roomState: { hero, time, enemies } }: World): Enemy | undefined {
  const { mark } = hero;
  return mark && time < mark.until ? enemies.find(({ id }) => id === mark.id) : undefined;
}

function stepInProgress(world: World, input: Input, special: Special): void {
  const { hero, time } = world.roomState;
  if (!hero.special) return;
  const { since, released, parried } = hero.special;
  if (released) {
    if (time - since >= special.recoverTicks) hero.special = null;
    return;
  }
  if (special.id !== "leap") hero.aim = aimOf(world, input);
  if (parried && special.followUp) riposte(world, special, special.followUp);
  else if (time - since >= special.windupTicks) release(world, special, special.blow);
}

export function stepSpecial(world: World, input: Input): void {
  const { hero, time } = world.roomState;
  const { special } = world.powers.moves;
  const { followUp } = special;
  stepInProgress(world, input, special);
  if (hero.special || hero.dash) return;
  const pressed = hero.specialBuffer > 0;
  const [spear, marked] = [thrownSpear(world), markedEnemy(world)];
  if (spear && followUp) {
    const hasLanded = spear.rangeLeft <= 0;
    const isCalled = pressed || (hasLanded && (input.attack || time - spear.since >= TUNING.spearOutTicks));
    if (isCalled && SHOTS.get(spear.kind).sticks) recallSpear(world, spear, followUp);
  } else if (pressed && marked && followUp) {
    if (isVulnerable(marked)) blinkTo(world, marked, special, followUp);
  } else if (pressed && (hero.specialWait === 0 || payBlood(world))) begin(world, input, special);
}
