import type { AttackName, Blow, BlowName } from "../../../core/content/combat/movesets.ts";
import { activeSpan, WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, nearest, turnBetween } from "../../../core/math/angle.ts";
import { type Input, NO_ANGLE } from "../../../core/protocol/input.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { fireTriggers } from "../combat/triggers.ts";
import { toll } from "../heroes/bell.ts";
import { reflectBlow } from "../heroes/reflection.ts";
import { inCircle, inSight } from "../space.ts";
import { LONG_AGO } from "../state.ts";
import { emit, percentOf, sub, type World } from "../world.ts";
import { landBlow, releaseBlow, thrownSpear } from "./blows.ts";
import { heroPace } from "./movement.ts";

/** The aim without a mouse or stick: at the nearest enemy in front, or else straight ahead. */
function snappedAim(world: World): number {
  const { hero } = world.roomState;
  const inFront = inCircle(world, hero, sub(TUNING.snapRange)).enemies.filter(
    (enemy) =>
      isVulnerable(enemy) &&
      Math.abs(turnBetween(hero.heading, angleTo(hero, enemy))) <= TUNING.snapArc &&
      inSight(world, hero, enemy),
  );
  const target = nearest(hero, inFront);
  // A standing hero turns to follow the target, so that it stays inside the snap arc.
  if (target && !hero.walking) hero.heading = angleTo(hero, target);
  return target ? angleTo(hero, target) : hero.heading;
}

export function aimOf(world: World, input: Input): number {
  return input.aim === NO_ANGLE ? snappedAim(world) : input.aim;
}

/** A dash attack begins a new combo, as its first blow. */
function nextBlow({ roomState: { hero, time }, powers }: World): AttackName {
  const isOutOfDash = time <= hero.dashAttackUntil;
  if (isOutOfDash || time > hero.comboUntil) hero.combo = 0;
  hero.dashAttackUntil = LONG_AGO;
  hero.combo = (hero.combo + 1) % powers.moves.combo;
  if (isOutOfDash) return "dashAttack";
  return hero.combo === 0 ? "finisher" : "attack";
}

function releaseAttack(world: World, blow: Blow, by: BlowName): void {
  const { hero } = world.roomState;
  if (by !== "attack")
    emit(world, by === "finisher" ? "finisher" : "dash-attack", hero, {
      kind: world.runState.build.weapon.id,
      angle: hero.aim,
    });
  if (world.powers.rule === "only-relics") toll(world, blow.share);
  else releaseBlow(world, blow, by);
  reflectBlow(world, blow, by);
  fireTriggers(world, "attack", {
    at: { x: hero.x, y: hero.y },
    by,
    damage: world.powers.stats.damage,
    depth: 0,
  });
}

export function stepAttack(world: World, input: Input): void {
  const { hero, time } = world.roomState;
  if (hero.special) return;
  const weapon = WEAPONS.get(world.runState.build.weapon.id);
  const fullProgress = weapon.cooldownTicks * 100;
  const wanted = (input.attack || hero.attackBuffer > 0) && !hero.dash && !thrownSpear(world);
  if (hero.swing) hero.comboUntil = time + TUNING.comboTicks;
  if (hero.swing ? hero.swing.progress >= fullProgress : wanted) {
    // What the last attack overshot counts towards the next, so any attack speed is exact over time.
    const progress = (hero.swing?.progress ?? fullProgress) - fullProgress;
    hero.swing = wanted ? { blow: nextBlow(world), progress, since: time, released: false } : null;
    if (wanted) hero.swings++;
    hero.attackBuffer = 0;
  }

  const { swing } = hero;
  const { from, to } = activeSpan(weapon);
  const pastActiveFrames = swing !== null && swing.progress >= percentOf(fullProgress, to);
  // The aim is locked while the attack can hit, so that spinning the mouse cannot widen it.
  if (!swing?.released || pastActiveFrames) hero.aim = aimOf(world, input);
  if (!swing) return;
  swing.progress += percentOf(world.powers.stats.attackSpeed, heroPace(world));
  if (swing.progress <= percentOf(fullProgress, from) || (pastActiveFrames && swing.released)) return;
  const blow = world.powers.moves[swing.blow];
  if (!swing.released) releaseAttack(world, blow, swing.blow);
  swing.released = true;
  if (world.powers.rule !== "only-relics") landBlow(world, blow, swing.blow);
}
