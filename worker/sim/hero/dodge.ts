import { SHOTS } from "../../../core/content/combat/shots.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { bodiesUnder } from "../combat/telegraphs.ts";
import { fireTriggers } from "../combat/triggers.ts";
import { liesAlong } from "../space.ts";
import type { Hero } from "../state.ts";
import type { World } from "../world.ts";
import { emit, perTick, sub } from "../world.ts";
import { quickenSpecial } from "./recharge.ts";

/** How near to the hero's body a shot or a lunge must be going to pass. */
const GRAZE = sub(2);

/** Whether something that flies from a point along an angle will touch the hero within this length. */
function isInPath(hero: Hero, from: Point, angle: number, length: number, halfWidth: number): boolean {
  return liesAlong(hero, from, angle, length + hero.radius, halfWidth + hero.radius + GRAZE);
}

/** The id of the enemy whose attack is about to hit the hero, 0 if it is no living enemy's, or null if none is. */
export function imminentAttacker(world: World): number | null {
  const { hero, time, telegraphs, shots, enemies } = world.roomState;
  const telegraph = telegraphs.find((each) => {
    if (each.until - time > TUNING.dodgeTicks || each.shape === "omen" || each.shape === "ground")
      return false;
    return each.shape === "aim"
      ? isInPath(hero, each, each.angle, each.reach, 0)
      : bodiesUnder(world, each).hero;
  });
  const shot = shots.find((each) => {
    const { hostile, pxPerSecond, radiusPx } = SHOTS.get(each.kind);
    return (
      hostile && isInPath(hero, each, each.angle, perTick(pxPerSecond) * TUNING.dodgeTicks, sub(radiusPx))
    );
  });
  const lunger = enemies.find((enemy) => {
    const move = enemy.mode === "strike" ? ENEMIES.get(enemy.kind).moves[enemy.move] : undefined;
    const ticksLeft = Math.min(enemy.until - time, TUNING.dodgeTicks);
    return move?.acts.some(
      (act) =>
        act.do === "lunge" &&
        isInPath(
          hero,
          enemy,
          enemy.aim,
          enemy.radius + sub((act.distancePx * ticksLeft) / move.strikeTicks),
          enemy.radius,
        ),
    );
  });
  return telegraph?.owner ?? lunger?.id ?? shot?.owner ?? null;
}

/** Time stops for a moment, the next attack is critical, and the special comes sooner. */
export function rewardDodge(world: World, kind: "" | "parry"): void {
  const { roomState } = world;
  const { hero } = roomState;
  roomState.hitStop = Math.max(roomState.hitStop, TUNING.dodgeStopTicks);
  hero.primed = -1;
  quickenSpecial(world, TUNING.dodgeQuickens);
  emit(world, "dodge", hero, { kind, angle: hero.aim });
  fireTriggers(world, "dodge", { at: { x: hero.x, y: hero.y }, damage: world.powers.stats.damage, depth: 0 });
}
