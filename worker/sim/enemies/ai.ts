// Every enemy runs the same cycle, from its row in the table: roam, wind up, strike, recover.

import { SHOTS } from "../../../core/content/combat/shots.ts";
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import type { Act, EnemyKind, Move } from "../../../core/content/enemies/enemy.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, turnBetween } from "../../../core/math/angle.ts";
import { between, chance, pick } from "../../../core/math/random.ts";
import { TICKS_PER_SECOND } from "../../../core/protocol/units.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { cancelTelegraphs, telegraphTicks } from "../combat/telegraphs.ts";
import { fireTriggers } from "../combat/triggers.ts";
import { attackHero } from "../hero/damage-hero.ts";
import { heroAfter } from "../hero/lead.ts";
import { winBlood } from "../heroes/blood.ts";
import { lure } from "../heroes/reflection.ts";
import { sendEscorts } from "../room/pacts.ts";
import { FOOTPRINT, inSight } from "../space.ts";
import type { Enemy, EnemyMode } from "../state.ts";
import { emit, percentOf, perTick, px, type World } from "../world.ts";
import { damagedEnemiesNear, isTouchingHero, stepAct, telegraphAct } from "./acts.ts";
import { blockingMaskOf, paceOf, steer, stepEnemyKnockback } from "./steering.ts";
import { canTearHeart } from "./torn-heart.ts";

function setMode(world: World, enemy: Enemy, mode: EnemyMode, ticks: number): void {
  Object.assign(enemy, {
    mode,
    since: world.roomState.time,
    until: world.roomState.time + ticks,
    walking: false,
  });
}

function canUseAct(world: World, enemy: Enemy, act: Act): boolean {
  const { hero, enemies } = world.roomState;
  if (act.do === "lunge")
    return world.physics.isClear(enemy.x, enemy.y, hero.x, hero.y, FOOTPRINT / 2, blockingMaskOf(enemy));
  if (act.do === "summon") return enemies.filter((other) => other.summoned).length < act.count;
  if (act.do === "lurk") return world.roomState.shots.every(({ kind }) => kind !== "lurker");
  if (act.do === "change") return world.roomState.changes.every(({ kind }) => kind !== act.kind);
  if (act.do === "litter") return world.roomState.props.length < 2 * act.count;
  if (act.do === "tear") return canTearHeart(world);
  if (act.do === "mend") return damagedEnemiesNear(world, enemy, act.radiusPx).length > 0;
  return inSight(world, enemy, hero);
}

function chooseMove(world: World, enemy: Enemy, kind: EnemyKind): Move | undefined {
  const { hero, enemyLuck } = world.roomState;
  if (kind.guards && Math.abs(turnBetween(enemy.aim, angleTo(enemy, hero))) > TUNING.guardArc)
    return undefined;
  const gapPx = px(distance(enemy, hero));
  const usable = kind.moves.filter(({ rangePx, phases, acts }) => {
    if (!rangePx || gapPx < rangePx[0] || gapPx > rangePx[1]) return false;
    if (phases && (enemy.phase < phases[0] || enemy.phase > phases[1])) return false;
    return acts.every((act) => canUseAct(world, enemy, act));
  });
  const changing = usable.filter(({ changesRoom }) => changesRoom);
  if (changing.length > 0 && world.roomState.time >= enemy.changesAt) {
    enemy.changesAt = world.roomState.time + (kind.changesEveryTicks ?? 0);
    return changing[enemy.changesMade++ % changing.length];
  }
  const attacks = usable.filter(({ changesRoom }) => !changesRoom);
  const notRepeated = attacks.filter((move) => move !== kind.moves[enemy.move]);
  return attacks.length > 0 ? pick(enemyLuck, notRepeated.length > 0 ? notRepeated : attacks) : undefined;
}

/** How long a lunge or a shot takes to reach the hero once it has begun. */
function flightTicks({ acts, strikeTicks }: Move, gap: number): number {
  const [act] = acts;
  if (act?.do === "lunge") return Math.min(strikeTicks, Math.floor((px(gap) * strikeTicks) / act.distancePx));
  return act?.do === "shoot" ? Math.floor(gap / perTick(SHOTS.get(act.shot).pxPerSecond)) : 0;
}

export function windUp(world: World, enemy: Enemy, move: Move): void {
  const { hero, enemyLuck } = world.roomState;
  const kind = ENEMIES.get(enemy.kind);
  const floor = floorAt(world.runState.floor);
  const ticks = telegraphTicks(
    world,
    isBoss(kind) ? move.windupTicks : percentOf(move.windupTicks, floor.windup),
  );
  const leads = isBoss(kind) || chance(enemyLuck, floor.cunning);
  const target =
    lure(world) ?? (leads ? heroAfter(world, enemy, ticks + flightTicks(move, distance(enemy, hero))) : hero);
  setMode(world, enemy, "windup", ticks);
  Object.assign(enemy, { move: kind.moves.indexOf(move), aim: angleTo(enemy, target), pushX: 0, pushY: 0 });
  emit(world, "windup", enemy, { kind: move.id, angle: enemy.aim });
  for (const act of move.acts) telegraphAct(world, enemy, act, enemy.until, enemy.id, target);
}

/** Breaks off whatever it was doing, and leaves it open. */
function stagger(world: World, enemy: Enemy, { poise }: EnemyKind): void {
  const ticks = poise ? TUNING.brokenTicks : TUNING.stunTicks;
  cancelTelegraphs(world, enemy.id);
  setMode(world, enemy, "staggered", ticks);
  Object.assign(enemy, { strain: 0, steadyAt: enemy.until + TUNING.steadyTicks });
  emit(world, "stagger", enemy, { kind: enemy.kind, amount: ticks });
  if (poise) winBlood(world, TUNING.bloodPerStagger);
  fireTriggers(world, "stagger", { at: enemy, enemy, damage: world.powers.stats.damage, depth: 0 });
}

function roam(world: World, enemy: Enemy, kind: EnemyKind, mayAttack: boolean): void {
  const aggression = floorAt(world.runState.floor).aggression + world.difficulty.aggression;
  enemy.rest = Math.max(0, enemy.rest - paceOf(world, enemy) - aggression);
  const move = enemy.rest === 0 && mayAttack ? chooseMove(world, enemy, kind) : undefined;
  const flinches =
    world.roomState.time - enemy.struckAt < TUNING.flinchTicks &&
    kind.recoil > 0 &&
    !ELITES.find(enemy.elite)?.unshakable;
  if (move) windUp(world, enemy, move);
  else if (flinches) enemy.walking = false;
  else steer(world, enemy, kind);
}

/** Moves on to the next part of the cycle. */
function advanceMode(world: World, enemy: Enemy, kind: EnemyKind): void {
  const move = kind.moves[enemy.move];
  const next = enemy.mode === "recover" && kind.moves.find(({ id }) => id === move?.followedBy);
  if (move && enemy.mode === "windup") setMode(world, enemy, "strike", move.strikeTicks);
  else if (move && enemy.mode === "strike") setMode(world, enemy, "recover", move.recoverTicks);
  else if (next) windUp(world, enemy, next);
  else {
    if (enemy.mode === "recover") enemy.rest = 100 * between(world.roomState.enemyLuck, ...kind.restTicks);
    setMode(world, enemy, "roam", 0);
  }
}

function stepStrike(world: World, enemy: Enemy, kind: EnemyKind): void {
  const move = kind.moves[enemy.move];
  for (const act of move?.acts ?? []) {
    if (!move || !stepAct(world, enemy, move, act)) continue;
    // The lunge ends here, so a hero with his back to the wall would otherwise never be touched.
    if (isTouchingHero(world, enemy)) attackHero(world, enemy.kind, enemy.aim, enemy);
    setMode(world, enemy, "recover", move.recoverTicks + (kind.dazeTicks ?? 0));
    if (kind.dazeTicks)
      emit(world, "strike", enemy, { kind: "wall", angle: enemy.aim, amount: kind.radiusPx });
  }
}

function changePhase(world: World, enemy: Enemy, kind: EnemyKind): void {
  const threshold = kind.phasesAt?.[enemy.phase - 1];
  if (threshold === undefined || enemy.health > percentOf(enemy.maxHealth, threshold)) return;
  enemy.phase++;
  cancelTelegraphs(world, enemy.id);
  setMode(world, enemy, "roar", TUNING.phaseTicks);
  emit(world, "phase", enemy, { kind: enemy.kind, amount: enemy.phase });
  sendEscorts(world, enemy);
}

function regrow({ roomState }: World, enemy: Enemy): void {
  const percent = ELITES.find(enemy.elite)?.regrowth;
  if (!percent || roomState.time - enemy.harmedAt < TUNING.regrowthDelayTicks) return;
  enemy.health = Math.min(
    enemy.maxHealth,
    enemy.health + percentOf(enemy.maxHealth, percent / TICKS_PER_SECOND),
  );
}

export function stepEnemies(world: World): void {
  const { enemies, time } = world.roomState;
  const isAttacking = ({ mode }: Enemy): boolean => mode === "windup" || mode === "strike";
  let attackers = enemies.filter(isAttacking).length;
  for (const enemy of enemies) {
    const kind = ENEMIES.get(enemy.kind);
    changePhase(world, enemy, kind);
    if (enemy.strain >= (kind.poise ?? 1) && isVulnerable(enemy)) stagger(world, enemy, kind);
    regrow(world, enemy);
    if (enemy.mode === "roam") {
      roam(world, enemy, kind, attackers < floorAt(world.runState.floor).attackers || isBoss(kind));
      if (isAttacking(enemy)) attackers++;
    } else if (time >= enemy.until) advanceMode(world, enemy, kind);
    if (enemy.mode === "strike") stepStrike(world, enemy, kind);
    stepEnemyKnockback(world, enemy);
  }
}
