import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { fireTriggers } from "../combat/triggers.ts";
import { makeLastStand } from "../heroes/last-stand.ts";
import { knockBack } from "../space.ts";
import type { Enemy } from "../state.ts";
import { emit, percentOf, sub, type World } from "../world.ts";

/** Makes the hero invulnerable for at least this long. */
export function grantInvulnerability({ roomState }: World, ticks: number): void {
  roomState.hero.untouchableUntil = Math.max(roomState.hero.untouchableUntil, roomState.time + ticks);
}

/** Whether the hero has the breath to be invulnerable for this long. */
export function hasBreath({ roomState }: World, ticks: number): boolean {
  return roomState.hero.breath >= 100 * ticks;
}

/**
 * Invulnerability that is paid for in breath, which comes back slowly. So however dashes, specials and wounds
 * follow each other, the hero can be hurt for most of a fight. False if there is too little.
 */
export function spendBreath(world: World, ticks: number): boolean {
  if (!hasBreath(world, ticks)) return false;
  world.roomState.hero.breath -= 100 * ticks;
  grantInvulnerability(world, ticks);
  return true;
}

/** Invulnerability that the hero must have, breath or no breath. What it adds is owed, up to a full store. */
export function borrowBreath(world: World, ticks: number): void {
  const { hero, time } = world.roomState;
  const added = Math.max(0, Math.min(ticks, time + ticks - hero.untouchableUntil));
  hero.breath = Math.max(hero.breath - 100 * added, -100 * TUNING.breathTicks);
  grantInvulnerability(world, ticks);
}

function grantHurtGrace(world: World): void {
  const inStore = Math.floor(world.roomState.hero.breath / 100);
  borrowBreath(world, Math.max(TUNING.leastHurtGraceTicks, Math.min(TUNING.hurtGraceTicks, inStore)));
}

/** An enemy's blow or shot reaches the hero, who may parry it. False if it passes through. */
export function attackHero(world: World, source: string, angle: number, attacker?: Enemy): boolean {
  const { hero, time } = world.roomState;
  const isGuarding = world.powers.moves.special.id === "parry" && time < hero.untouchableUntil;
  if (!hero.special || hero.special.released || !isGuarding)
    return damageHero(world, source, angle, attacker);
  hero.special.parried = true;
  return true;
}

/** Whether one more wound would end the hero. */
export function isNearDeath({ runState }: World): boolean {
  return runState.hearts > 0 && runState.hearts <= floorAt(runState.floor).woundHearts;
}

/** Harm reaches the hero, travelling along `angle`. False if the hero was invulnerable. */
export function damageHero(world: World, source: string, angle: number, attacker?: Enemy): boolean {
  const { roomState, runState } = world;
  const { hero } = roomState;
  if (roomState.time < hero.untouchableUntil) return false;

  grantHurtGrace(world);
  knockBack(hero, angle, sub(TUNING.hurtKnockback));
  roomState.hitStop = TUNING.hurtStopTicks;
  if (hero.shield > 0) {
    hero.shield--;
    emit(world, "block", hero, { kind: source, angle });
  } else {
    hero.struckAt = roomState.time;
    const amount = Math.min(runState.hearts, floorAt(runState.floor).woundHearts);
    runState.hearts -= amount;
    runState.tally.damageTaken += amount;
    if (runState.hearts === 0) runState.tally.killedBy = source;
    emit(world, "hurt", hero, { kind: source, angle, amount });
    runState.gold -= percentOf(runState.gold, world.difficulty.spilledGold);
    if (isNearDeath(world)) makeLastStand(world);
  }
  if (attacker) fireTriggers(world, "hurt", { at: attacker, enemy: attacker, damage: 0, depth: 0 });
  return true;
}
