import { RELICS } from "../../../core/content/combat/relics.ts";
import type { HeroCondition, TriggerCondition, TriggerEvent } from "../../../core/content/perks/perk.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { angleTo, distance, stepFrom, turnBetween } from "../../../core/math/angle.ts";
import { chance } from "../../../core/math/random.ts";
import { scaledToWeapon } from "../../../core/rules/stats.ts";
import type { HeldTrigger } from "../../../core/rules/triggers.ts";
import { isUnhurt } from "../deeds.ts";
import { inCircle, inSight } from "../space.ts";
import type { Enemy } from "../state.ts";
import { sub, type TriggerContext, type World } from "../world.ts";
import { hasAilment, isVulnerable } from "./enemy-state.ts";

/** From this far round, a blow counts as on the enemy's side or back. */
const FLANK_ARC = 56;
const FAR = sub(40);
/** An enemy with no other this near is alone, and a hero with `CROWD` of them this near is surrounded. */
const NEAR = sub(30);
const CROWD = 3;
/** How near behind an enemy a wall must be to corner it. */
const CORNER = sub(12);

function enemiesNear(world: World, at: Point): Enemy[] {
  return inCircle(world, at, NEAR).enemies.filter(isVulnerable);
}

const HERO_CONDITIONS: Readonly<Record<HeroCondition, (world: World) => boolean>> = {
  walking: ({ roomState: { hero } }) => hero.walking,
  still: ({ roomState: { hero } }) => !hero.walking,
  idle: ({ roomState: { hero, time } }) => !hero.swing && time > hero.comboUntil,
  ready: ({ roomState: { hero } }) => hero.specialWait === 0,
  unscathed: isUnhurt,
  surrounded: (world) => enemiesNear(world, world.roomState.hero).length >= CROWD,
};

function isOfHero(condition: TriggerCondition): condition is HeroCondition {
  return condition in HERO_CONDITIONS;
}

function holds(world: World, condition: TriggerCondition, { enemy, crit, by }: TriggerContext): boolean {
  if (condition === "crit") return crit === true;
  if (condition === "finisher" || condition === "dashAttack") return by === condition;
  if (isOfHero(condition)) return HERO_CONDITIONS[condition](world);
  if (!enemy) return false;
  switch (condition) {
    case "behind":
      return Math.abs(turnBetween(enemy.aim, angleTo(enemy, world.roomState.hero))) > FLANK_ARC;
    case "attacking":
      return enemy.mode === "windup" || enemy.mode === "strike";
    case "recovering":
      return enemy.mode === "recover";
    case "staggered":
      return enemy.mode === "staggered";
    case "unhurt":
      return enemy.health === enemy.maxHealth;
    case "far":
      return distance(enemy, world.roomState.hero) >= FAR;
    case "alone":
      return enemiesNear(world, enemy).every((other) => other === enemy);
    case "cornered":
      return !inSight(
        world,
        enemy,
        stepFrom(enemy, angleTo(world.roomState.hero, enemy), enemy.radius + CORNER),
      );
    default:
      return hasAilment(world, enemy, condition);
  }
}

function applies(world: World, { source, trigger }: HeldTrigger, context: TriggerContext): boolean {
  if (trigger.on === "relic-hit" && source !== context.striker && RELICS.find(source)) return false;
  if (trigger.everyTicks && world.roomState.time % trigger.everyTicks !== 0) return false;
  if (trigger.when?.some((condition) => !holds(world, condition, context))) return false;
  if (trigger.chance === undefined) return true;
  const perAttack = trigger.on === "hit" || trigger.on === "attack";
  return chance(
    world.roomState.heroLuck,
    perAttack ? scaledToWeapon(trigger.chance, world.runState.build.weapon.id) : trigger.chance,
  );
}

/** Queues the build's triggers for this event. The depth cap ends any loop of effects causing effects. */
export function fireTriggers(world: World, event: TriggerEvent, context: TriggerContext): void {
  if (context.depth >= TUNING.effectDepth) return;
  const { at, enemy, damage, crit } = context;
  for (const held of world.powers.triggers.get(event) ?? []) {
    if (applies(world, held, context))
      world.effects.push({
        source: held.source,
        trigger: held.trigger,
        at,
        enemy,
        damage,
        crit,
        depth: context.depth + 1,
      });
  }
}

/** Fires the triggers of the special at a place or an enemy, unless this use of it already has. */
export function fireSpecialTriggers(world: World, { x, y }: Point, enemy?: Enemy): void {
  const { hero } = world.roomState;
  if (hero.specialOwed)
    fireTriggers(world, "special", { at: { x, y }, enemy, damage: world.powers.stats.damage, depth: 0 });
  hero.specialOwed = false;
}

/** Fires the triggers that follow from the clock: the fight's own, and each enemy's. */
export function firePulseTriggers(world: World): void {
  const { hero, time, stage, enemies } = world.roomState;
  if (stage !== "fight") return;
  const fire = (event: TriggerEvent, enemy?: Enemy): void =>
    fireTriggers(world, event, { at: enemy ?? hero, enemy, damage: world.powers.stats.damage, depth: 0 });
  if (time % TUNING.pulseTicks === 0) fire("pulse");
  fire("beat");
  for (const enemy of enemies) {
    if (enemy.mode === "spawn" && enemy.until === time + 1) fire("arrival", enemy);
    if (enemy.mode === "windup" && enemy.since === time) fire("windup", enemy);
    if (enemy.ailments.poison.until === time) fire("poison-ends", enemy);
    if (enemy.ailments.chill.until === time) fire("chill-ends", enemy);
  }
}
