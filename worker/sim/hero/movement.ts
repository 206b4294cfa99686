import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { DOORWAY, LOW, TALL, TILE } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { type Input, NO_ANGLE } from "../../../core/protocol/input.ts";
import { isVulnerable, strain } from "../combat/enemy-state.ts";
import { tileUnder } from "../combat/hazards.ts";
import { fireTriggers } from "../combat/triggers.ts";
import { punishHastyDash } from "../enemies/acts.ts";
import { leaveReflection } from "../heroes/reflection.ts";
import { bash, hasShield, isCarriedByDash, shieldTicks } from "../heroes/shield.ts";
import { watchHastyDash } from "../room/pacts.ts";
import { inCircle, stepKnockback, walk } from "../space.ts";
import { emit, percentOf, perTick, sub, type World } from "../world.ts";
import { borrowBreath, spendBreath } from "./damage-hero.ts";
import { imminentAttacker, rewardDodge } from "./dodge.ts";
import { refundDash, stepRecharge } from "./recharge.ts";

const SLIDE = sub(TUNING.cornerSlide);

/** Each tick, the drift moves this fraction of the way to the step just taken. */
const DRIFT_DIVISOR = 3;

export function dashTicks(world: World): number {
  return hasShield(world) ? shieldTicks(world) : TUNING.dashTicks;
}

/** How long a dash protects. */
export function dashBreathTicks(world: World): number {
  return dashTicks(world) + TUNING.dashGraceTicks;
}

/** The percent of normal at which the hero walks and attacks. */
export function heroPace({ roomState: { hero, time } }: World): number {
  return time < hero.surgeUntil ? TUNING.surgePace : 100;
}

export function isLeaping({ roomState: { hero }, powers }: World): boolean {
  return hero.special?.released === false && powers.moves.special.id === "leap";
}

function beginDash(world: World, input: Input): void {
  const { hero, time, enemies } = world.roomState;
  const standingAim = input.aim === NO_ANGLE ? hero.heading : input.aim;
  const hasty = time < hero.hastyUntil;
  const angle = input.move === NO_ANGLE ? standingAim : input.move;
  // A bolt that was still being drawn is not spent.
  if (hero.special?.released === false && world.powers.moves.special.id === "charge") hero.specialWait = 0;
  Object.assign(hero, {
    dash: { angle, since: time, hasty },
    dashBuffer: 0,
    swing: null,
    special: null,
    pushX: 0,
    pushY: 0,
  });
  hero.dashes--;
  hero.dashesMade++;
  hero.hastyUntil = time + TUNING.hastyDashTicks;
  const isProtected =
    time + dashBreathTicks(world) <= hero.untouchableUntil || spendBreath(world, dashBreathTicks(world));
  emit(world, "dash", hero, { kind: isProtected ? "" : "winded", angle });
  fireTriggers(world, "dash-start", {
    at: { x: hero.x, y: hero.y },
    damage: world.powers.stats.damage,
    depth: 0,
  });

  const attackerId = isProtected && !hasty ? imminentAttacker(world) : null;
  leaveReflection(world);
  if (hasShield(world) && isProtected && !hasty) bash(world);
  if (attackerId === null) return;
  // The blow that was dodged may come after the dash's own protection has ended.
  borrowBreath(world, TUNING.dodgeTicks + 1);
  hero.hastyUntil = time + dashTicks(world) + TUNING.dodgeTicks;
  refundDash(world);
  rewardDodge(world, "");
  for (const enemy of enemies) if (enemy.id === attackerId) strain(world, enemy, TUNING.dodgeImpact);
}

function endDash(world: World, wasHasty: boolean): void {
  const { hero, time } = world.roomState;
  hero.dash = null;
  hero.dashEndedAt = time;
  hero.dashAttackUntil = time + TUNING.dashAttackTicks;
  fireTriggers(world, "dash", { at: hero, damage: world.powers.stats.damage, depth: 0 });
  if (!wasHasty) return;
  punishHastyDash(world);
  watchHastyDash(world);
}

function walkingSpeed(world: World): number {
  const { hero } = world.roomState;
  const { stats, moves } = world.powers;
  let speed = percentOf(perTick(stats.moveSpeed), heroPace(world));
  if (hero.swing) speed = percentOf(speed, WEAPONS.get(world.runState.build.weapon.id).moveShare);
  if (hero.special) speed = percentOf(speed, moves.special.moveShare);
  return tileUnder(world, hero) === TILE.pool ? percentOf(speed, TUNING.poolMoveShare) : speed;
}

export function moveHero(world: World, input: Input): void {
  const { hero, time, stage } = world.roomState;
  const mask = TALL | LOW | (stage === "calm" ? 0 : DOORWAY);
  if (hero.dash && time - hero.dash.since >= dashTicks(world)) endDash(world, hero.dash.hasty);
  stepRecharge(world);
  if (hero.dashBuffer > 0 && hero.dashes > 0 && !hero.dash && !isLeaping(world)) beginDash(world, input);

  hero.walking = input.move !== NO_ANGLE;
  if (hero.walking) hero.heading = input.move;
  if (hero.dash && isCarriedByDash(world)) {
    walk(world, hero, hero.dash.angle, sub(world.powers.stats.dashDistance / TUNING.dashTicks), mask, SLIDE);
  } else if (hero.special && isLeaping(world)) {
    walk(world, hero, hero.aim, hero.special.stride, mask);
  } else {
    const { x, y } = hero;
    if (hero.walking) walk(world, hero, input.move, walkingSpeed(world), mask, SLIDE);
    hero.driftX += ((hero.x - x - hero.driftX) / DRIFT_DIVISOR) | 0;
    hero.driftY += ((hero.y - y - hero.driftY) / DRIFT_DIVISOR) | 0;
  }
  stepKnockback(world, hero, mask);
}

/** Fires once a dash for each enemy that the dash passes through, or that stands at the raised shield. */
export function fireDashThroughTriggers(world: World): void {
  const { hero } = world.roomState;
  if (!hero.dash) return;
  const radiusPx = hasShield(world) ? TUNING.shieldRadius : TUNING.dashThroughRadius;
  for (const enemy of inCircle(world, hero, sub(radiusPx)).enemies) {
    if (enemy.lastDash === hero.dashesMade || !isVulnerable(enemy)) continue;
    enemy.lastDash = hero.dashesMade;
    fireTriggers(world, "dash-through", { at: enemy, enemy, damage: world.powers.stats.damage, depth: 0 });
  }
}
