// All damage to enemies goes through `damageEnemy`, and every death through `killEnemy`.

import type { AilmentId } from "../../../core/content/combat/ailments.ts";
import { AILMENTS } from "../../../core/content/combat/ailments.ts";
import type { AttackName } from "../../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import type { PropKind } from "../../../core/content/dungeon/props.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import type { TriggerEvent } from "../../../core/content/perks/perk.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { HALF_TURN, turnBetween } from "../../../core/math/angle.ts";
import { chance } from "../../../core/math/random.ts";
import { countKill } from "../deeds.ts";
import { isNearDeath } from "../hero/damage-hero.ts";
import { raiseServant } from "../heroes/allies.ts";
import { winBlood } from "../heroes/blood.ts";
import { knockBack } from "../space.ts";
import type { Enemy, Striker } from "../state.ts";
import { emit, percentOf, sub, type World } from "../world.ts";
import { afflict, hasAilment, isImmovable, isOpen, isVulnerable, strain } from "./enemy-state.ts";
import { fireSpecialTriggers, fireTriggers } from "./triggers.ts";

export interface DamageInfo {
  /** The weapon, relic, boon, ailment or hazard. */
  readonly source: string;
  /** In hundredths. */
  readonly damage: number;
  /** The direction in which it travels. */
  readonly angle: number;
  /** How many triggered effects led up to it. */
  readonly depth: number;
  readonly knockbackPx?: number;
  /** From a weapon or shot, so a shield can stop it. */
  readonly solid?: boolean;
  /** Without it, an effect: that cannot be critical, and fires no triggers but those of any damage. */
  readonly by?: Striker;
  readonly impact?: number;
  readonly ailment?: AilmentId;
}

/** The triggers that each kind of direct hit fires. */
const HIT_EVENTS: Readonly<Partial<Record<Striker, TriggerEvent>>> = {
  attack: "hit",
  finisher: "hit",
  dashAttack: "hit",
  special: "special-hit",
  relic: "relic-hit",
};

function rollCritical(world: World, enemy: Enemy, isAttack: boolean): boolean {
  const { hero, heroLuck } = world.roomState;
  if (isAttack && hero.primed < 0) hero.primed = hero.swings;
  const invited = hasAilment(world, enemy, "dread") ? (AILMENTS.dread.critChance ?? 0) : 0;
  return (
    chance(heroLuck, world.powers.stats.critChance + invited) ||
    (isAttack && hero.primed > 0 && hero.primed === hero.swings)
  );
}

function finalDamage(world: World, enemy: Enemy, info: DamageInfo, crit: boolean): number {
  const { stats } = world.powers;
  let damage = percentOf(info.damage, 100 + stats.furyPerKill * world.roomState.kills);
  if (crit) damage = percentOf(damage, stats.critDamage);
  if (hasAilment(world, enemy, "chill")) damage = percentOf(damage, stats.brittleness);
  if (enemy.mode === "staggered") damage = percentOf(damage, TUNING.staggeredDamage);
  return isOpen(enemy) ? damage : percentOf(damage, 100 - (ENEMIES.get(enemy.kind).armour ?? 0));
}

/** The pause that gives a blow of the aimed weapon its weight. */
function hitStopOf(world: World, enemy: Enemy, by: Striker | undefined): number {
  if (!by || by === "relic" || by === "effect") return 0;
  const { hitStopTicks } = WEAPONS.get(world.runState.build.weapon.id);
  const ticks = by === "special" ? TUNING.specialStopTicks : hitStopTicks + Number(by !== "attack");
  return Math.max(ticks, enemy.health > 0 ? 0 : TUNING.killStopTicks);
}

function countDamage({ runState, damageBySource }: World, source: string, damage: number): void {
  runState.tally.damageDealt += damage;
  damageBySource.set(source, (damageBySource.get(source) ?? 0) + damage);
}

/** The Keeper has no blows. In their place, the first relic to strike an enemy during a ring of her bell counts as one. */
function rungBlow(
  { powers, roomState: { hero } }: World,
  enemy: Enemy,
  by: Striker | undefined,
): AttackName | undefined {
  if (powers.rule !== "only-relics" || by !== "relic" || enemy.lastSwing === hero.swings) return undefined;
  if (hero.swing) enemy.lastSwing = hero.swings;
  return hero.swing?.blow;
}

/** Returns false if a shield stopped it. */
export function damageEnemy(world: World, enemy: Enemy, info: DamageInfo): boolean {
  if (!isVulnerable(enemy)) return true;
  const { roomState } = world;
  const kind = ENEMIES.get(enemy.kind);
  const headOn = Math.abs(turnBetween(enemy.aim, info.angle + HALF_TURN)) <= TUNING.guardArc;
  const rung = rungBlow(world, enemy, info.by);
  strain(world, enemy, rung ? world.powers.moves[rung].impact : (info.impact ?? 0));
  // A special breaks through any guard.
  if (kind.guards && info.solid && headOn && !isOpen(enemy) && info.by !== "special") {
    emit(world, "parry", enemy, { kind: enemy.kind, angle: info.angle });
    return false;
  }
  const hitEvent = info.by && HIT_EVENTS[info.by];
  const crit = hitEvent !== undefined && rollCritical(world, enemy, hitEvent === "hit" || rung !== undefined);
  const damage = finalDamage(world, enemy, info, crit);
  const dealt = Math.min(damage, enemy.health);
  enemy.harmedAt = roomState.time;
  if (info.solid) enemy.struckAt = roomState.time;
  if (info.knockbackPx && !isImmovable(enemy) && !ELITES.find(enemy.elite)?.unshakable) {
    knockBack(enemy, info.angle, percentOf(sub(info.knockbackPx), kind.recoil));
  }
  emit(world, crit ? "crit" : "hit", enemy, { kind: info.source, angle: info.angle, amount: damage });

  const { by, source: striker, depth } = info;
  // Triggers get the damage before fury and the like, which `damageEnemy` adds again to whatever they deal.
  if (hitEvent) {
    const shared = crit ? percentOf(info.damage, world.powers.stats.critDamage) : info.damage;
    fireTriggers(world, hitEvent, { at: enemy, enemy, crit, depth, by, striker, damage: shared });
  }
  if (rung)
    fireTriggers(world, "hit", {
      at: enemy,
      enemy,
      crit,
      depth,
      by: rung,
      damage: world.powers.stats.damage,
    });
  if (by === "special") fireSpecialTriggers(world, enemy, enemy);
  fireTriggers(world, "damage", { at: enemy, enemy, crit, depth, damage: dealt });
  if (info.ailment) afflict(world, enemy, info.ailment);
  for (const ailment of by === "relic" ? world.powers.infusedAilments : [])
    if (chance(roomState.heroLuck, TUNING.relicAilmentChance)) afflict(world, enemy, ailment);

  if (dealt < enemy.health) {
    enemy.health -= dealt;
    countDamage(world, info.source, dealt);
  } else killEnemy(world, enemy, info.source, depth, info.angle);
  roomState.hitStop = Math.max(roomState.hitStop, hitStopOf(world, enemy, by));
  return true;
}

/** Props keep their worth on every floor, and against a boss. */
export function damageByProp(world: World, enemy: Enemy, prop: PropKind, source: string, angle = 0): void {
  const damage = isBoss(ENEMIES.get(enemy.kind))
    ? percentOf(enemy.maxHealth, prop.bossDamage / 10)
    : percentOf(prop.damage, floorAt(world.runState.floor).toughness);
  damageEnemy(world, enemy, { source, damage, angle, depth: 0 });
}

/** The enemy stays in the list, with no health, until `removeDead` drops its loot at the end of the tick. */
export function killEnemy(world: World, enemy: Enemy, source: string, depth: number, angle = 0): void {
  countDamage(world, source, enemy.health);
  // A summoner could otherwise be farmed without end.
  if (!enemy.summoned) {
    world.runState.tally.kills++;
    world.roomState.kills++;
    countKill(world, enemy, source, isNearDeath(world));
    winBlood(world, TUNING.bloodPerKill);
  }
  if (world.powers.rule === "servants") raiseServant(world, enemy);
  enemy.health = 0;
  emit(world, "kill", enemy, { kind: enemy.kind, angle });
  fireTriggers(world, "kill", { at: enemy, enemy, damage: 0, depth });
}
