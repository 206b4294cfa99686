import { AILMENT_IDS, type AilmentId } from "../../../core/content/combat/ailments.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import type { DamageAmount, Verb } from "../../../core/content/perks/perk.ts";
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
import { shuffled } from "../../../core/math/random.ts";
import type { HeldTrigger } from "../../../core/rules/triggers.ts";
import { quickenRelics, quickenSpecial, refundDash } from "../hero/recharge.ts";
import { raiseServant } from "../heroes/allies.ts";
import { addProp } from "../room/props.ts";
import { heal } from "../room/rewards.ts";
import { inCircle, inLane, inSight } from "../space.ts";
import type { Enemy } from "../state.ts";
import { LONG_AGO } from "../state.ts";
import { emit, percentOf, px, sub, type TriggerContext, type World } from "../world.ts";
import { damageEnemy, killEnemy } from "./damage-enemy.ts";
import { afflict, hasAilment, isVulnerable, strain } from "./enemy-state.ts";
import { writeGlyphs } from "./formations.ts";
import { deflectShots, fireShot } from "./shots.ts";

type QueuedEffect = HeldTrigger & TriggerContext;
const LEAVING_PX = 6;
const WIRE_HALF_WIDTH_PX = 3;
/** Angle steps from one planted shot to the next: the golden angle, so that they spread evenly. */
const SCATTER = 98;
/** No prop is placed in a room that has this many of its kind. */
const MOST_PLACED = 4;
const PROP_GAP_PX = 8;

type Verbs = {
  [Name in Verb["do"]]: (world: World, verb: Extract<Verb, { do: Name }>, effect: QueuedEffect) => void;
};

function effectDamage(world: World, amount: DamageAmount, effect: QueuedEffect): number {
  return "damage" in amount
    ? percentOf(amount.damage, world.powers.stats.potency)
    : percentOf(effect.damage, amount.share);
}

function dealEffectDamage(
  world: World,
  enemy: Enemy,
  verb: DamageAmount & { readonly ailment?: AilmentId; readonly knockbackPx?: number },
  effect: QueuedEffect,
  from: Point,
): void {
  damageEnemy(world, enemy, {
    source: effect.source,
    damage: effectDamage(world, verb, effect),
    angle: angleTo(from, enemy),
    depth: effect.depth,
    ailment: verb.ailment,
    // What is dragged in stops at the middle.
    knockbackPx: Math.max(verb.knockbackPx ?? 0, -px(distance(from, enemy))),
  });
}

function emitBlast(world: World, at: Point, radiusPx: number, kind: string): Enemy[] {
  emit(world, "blast", at, { kind, amount: radiusPx });
  return inCircle(world, at, sub(radiusPx)).enemies;
}

/** Every enemy within the radius, or without one, the enemy concerned. */
function enemiesReached(
  world: World,
  { at, enemy }: QueuedEffect,
  radiusPx: number | undefined,
  kind: string,
): Enemy[] {
  if (radiusPx) return emitBlast(world, at, radiusPx, kind);
  return enemy ? [enemy] : [];
}

function empower(world: World, { source }: QueuedEffect): void {
  emit(world, "empower", world.roomState.hero, { kind: source });
}

const VERBS: Verbs = {
  strike(world, verb, effect) {
    if (effect.enemy) dealEffectDamage(world, effect.enemy, verb, effect, world.roomState.hero);
  },
  explode(world, verb, effect) {
    for (const enemy of emitBlast(world, effect.at, verb.radiusPx, effect.source))
      dealEffectDamage(world, enemy, verb, effect, effect.at);
  },
  chain(world, verb, effect) {
    const arc = (from: Point, to: Enemy): void => {
      emit(world, "arc", from, {
        kind: effect.source,
        angle: angleTo(from, to),
        amount: px(distance(from, to)),
      });
      dealEffectDamage(world, to, verb, effect, from);
    };
    if (verb.fromTarget && effect.enemy && isVulnerable(effect.enemy))
      arc(world.roomState.hero, effect.enemy);
    const alreadyHit = [effect.enemy];
    let from = effect.at;
    while (alreadyHit.length <= verb.targets + world.powers.stats.extraArcs) {
      const near = inCircle(world, from, sub(verb.rangePx)).enemies;
      const next = nearest(
        from,
        near.filter((enemy) => isVulnerable(enemy) && !alreadyHit.includes(enemy)),
      );
      if (!next) return;
      arc(from, next);
      alreadyHit.push(next);
      from = next;
    }
  },
  bolt(world, verb, effect) {
    const { hero, heroLuck } = world.roomState;
    const near = inCircle(world, hero, sub(TUNING.relicRange)).enemies.filter(isVulnerable);
    for (const target of shuffled(heroLuck, near).slice(0, verb.targets + world.powers.stats.extraArcs)) {
      emit(world, "bolt", target, { kind: effect.source });
      for (const enemy of verb.radiusPx ? emitBlast(world, target, verb.radiusPx, effect.source) : [target])
        dealEffectDamage(world, enemy, verb, effect, hero);
    }
  },
  shoot(world, verb, effect) {
    const { count = 1, fan } = verb;
    const { aim } = world.roomState.hero;
    const middle = fan === undefined ? aim + Math.round(((count - 1) * TURN) / count / 2) : aim;
    const { source, depth, enemy } = effect;
    const { patch, homing } = SHOTS.get(verb.shot);
    for (const angle of fanOut(middle, count, fan ?? TURN / count)) {
      // What leaves an enemy starts clear of it, or it would all strike that one at once.
      const from = enemy && homing ? stepFrom(enemy, angle, enemy.radius + sub(LEAVING_PX)) : effect.at;
      fireShot(world, verb.shot, inSight(world, effect.at, from) ? from : effect.at, angle, {
        source,
        depth,
        damage: effectDamage(world, verb, effect),
      });
      if (enemy && !patch && !homing) world.roomState.shots.at(-1)?.struck.push(enemy.id);
    }
  },
  write(world, verb, effect) {
    const { hero, enemies } = world.roomState;
    const { shot, shape, count, onAll } = verb;
    const origin = { source: effect.source, depth: effect.depth, damage: effectDamage(world, verb, effect) };
    for (const at of onAll ? enemies.filter((enemy) => hasAilment(world, enemy, onAll)) : [effect.at])
      writeGlyphs(world, { shot, shape, count, at, aim: hero.aim }, origin);
  },
  plant(world, { shot }, { at, enemy, source }) {
    const { roomState } = world;
    fireShot(world, shot, at, wrapAngle(SCATTER * roomState.nextId), { source });
    if (enemy) roomState.shots.at(-1)?.struck.push(enemy.id);
  },
  flare(world, verb, effect) {
    for (const shot of world.roomState.shots) {
      const isFuel = verb.shot ? shot.kind === verb.shot : SHOTS.get(shot.kind).patch;
      if (!isFuel || shot.rangeLeft <= 0) continue;
      shot.rangeLeft = 0;
      for (const enemy of emitBlast(world, shot, verb.radiusPx, effect.source))
        dealEffectDamage(world, enemy, verb, effect, shot);
    }
  },
  wire(world, verb, effect) {
    const { hero, shots } = world.roomState;
    const ends = shots.filter(({ kind }) => kind === verb.shot);
    const crossing = ends.flatMap((end) => {
      const [angle, length] = [angleTo(hero, end), distance(hero, end)];
      emit(world, "beam", hero, { kind: effect.source, angle, amount: px(length) });
      return inLane(world, hero, angle, length, sub(WIRE_HALF_WIDTH_PX)).enemies;
    });
    for (const enemy of new Set(crossing)) dealEffectDamage(world, enemy, verb, effect, hero);
  },
  reflect(world, verb, effect) {
    const { shots, enemies } = world.roomState;
    const origin = { source: effect.source, depth: effect.depth, damage: effectDamage(world, verb, effect) };
    const caught = shots.filter(
      (shot) =>
        shot.rangeLeft > 0 && SHOTS.get(shot.kind).hostile && distance(shot, effect.at) <= sub(verb.radiusPx),
    );
    for (const shot of caught) {
      const target = nearest(shot, enemies.filter(isVulnerable));
      const angle = target ? angleTo(shot, target) : wrapAngle(shot.angle + HALF_TURN);
      shot.rangeLeft = 0;
      emit(world, "reflect", shot, { kind: shot.kind, angle });
      fireShot(world, verb.shot, shot, angle, origin);
    }
  },
  spread(world, { radiusPx }, { enemy, source }) {
    const held = AILMENT_IDS.filter((id) => enemy && hasAilment(world, enemy, id));
    if (!enemy || held.length === 0) return;
    for (const other of emitBlast(world, enemy, radiusPx, source))
      if (other !== enemy) for (const id of held) afflict(world, other, id, enemy.ailments[id].doses);
  },
  raise(world, _, { at }) {
    raiseServant(world, at);
  },
  place(world, { prop }, { at, enemy, source }) {
    const { hero, props } = world.roomState;
    if (props.filter(({ kind }) => kind === prop).length >= MOST_PLACED) return;
    const free = world.ground.open.filter((spot) =>
      [hero, ...props].every((other) => distance(other, spot) >= sub(PROP_GAP_PX)),
    );
    const spot = nearest(enemy ? at : stepFrom(hero, hero.aim, sub(2 * PROP_GAP_PX)), free);
    if (!spot) return;
    addProp(world, prop, spot);
    emit(world, "empower", spot, { kind: source });
  },
  afflict(world, { ailment, radiusPx, doses }, effect) {
    for (const enemy of enemiesReached(world, effect, radiusPx, ailment))
      afflict(world, enemy, ailment, doses);
  },
  consume(world, verb, effect) {
    const { enemy, source, depth } = effect;
    if (!enemy || !hasAilment(world, enemy, verb.ailment)) return;
    const spell = enemy.ailments[verb.ailment];
    emit(world, "blast", enemy, { kind: source, amount: px(enemy.radius) + 2 * spell.doses });
    damageEnemy(world, enemy, {
      source,
      depth,
      angle: 0,
      damage: spell.doses * effectDamage(world, verb, effect),
    });
    // Only now, so that an enemy killed by the burst dies with its ailment.
    enemy.ailments = { ...enemy.ailments, [verb.ailment]: { ...spell, until: LONG_AGO } };
  },
  stun(world, { impact, radiusPx }, effect) {
    for (const enemy of enemiesReached(world, effect, radiusPx, effect.source))
      strain(world, enemy, impact, true);
  },
  ward(world, _, effect) {
    const { healed, hero } = world.roomState;
    if (healed[effect.source]) return;
    healed[effect.source] = 100;
    hero.shield++;
    empower(world, effect);
  },
  heal(world, { share, heartsPerRoom }, { source, damage }) {
    const healed = world.roomState.healed[source] ?? 0;
    const wanted = share === undefined ? 100 : percentOf(damage, share);
    world.roomState.healed[source] =
      healed + heal(world, Math.min(wanted, heartsPerRoom * 100 - healed), source);
  },

  execute(world, { belowPercent }, { enemy, source, depth }) {
    if (!enemy || !isVulnerable(enemy) || isBoss(ENEMIES.get(enemy.kind))) return;
    if (enemy.health > percentOf(enemy.maxHealth, belowPercent)) return;
    emit(world, "crit", enemy, { kind: source, amount: enemy.health });
    killEnemy(world, enemy, source, depth);
  },

  deflect(world, { radiusPx }, { at, source }) {
    deflectShots(world, at, sub(radiusPx + TUNING.weaponOffset), source);
  },
  prime(world, _, effect) {
    world.roomState.hero.primed = -1;
    empower(world, effect);
  },
  surge(world, _, effect) {
    world.roomState.hero.surgeUntil = world.roomState.time + TUNING.surgeTicks;
    empower(world, effect);
  },
  quicken(world, { what, percent }, effect) {
    if (what === "special") quickenSpecial(world, percent);
    else quickenRelics(world, percent);
    empower(world, effect);
  },
  recharge(world, _, effect) {
    if (refundDash(world)) empower(world, effect);
  },
};

/** Runs every queued effect, including those queued meanwhile. */
export function drainEffects(world: World): void {
  for (const effect of world.effects) {
    const runVerb = VERBS[effect.trigger.do] as (world: World, verb: Verb, effect: QueuedEffect) => void;
    runVerb(world, effect.trigger, effect);
  }
  world.effects.length = 0;
}
