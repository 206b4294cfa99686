// Whom to fight, and from where.

import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { STOPS_SHOTS } from "../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import { ruleOfFigure } from "../../core/content/hero-sheets.ts";
import { TUNING } from "../../core/content/tuning.ts";
import { angleTo, distance, HALF_TURN, QUARTER_TURN, turnBetween, wrapAngle } from "../../core/math/angle.ts";
import { NO_ANGLE } from "../../core/protocol/input.ts";
import { type Figure, LOOKS, type Picture } from "../../core/protocol/picture.ts";
import { clearance, type Pathfinder } from "./pathfinding.ts";

/** Healers and summoners count as this much nearer, and what cannot be hurt yet as this much further. */
const PRIORITY_PX = 30;
const RANGED_PX = 40;
/** The shortest relic reaches this far. */
const RELIC_PX = 40;
/** It starts swinging a little before it is in reach, as people do. */
const EARLY_SWING_PX = 6;

export function isHittable({ pose, looks }: Figure): boolean {
  return pose !== "spawn" && !(looks & (LOOKS.buried | LOOKS.untouchable));
}

export function chooseTarget({ hero, enemies }: Picture): Figure | undefined {
  const weightedDistance = (enemy: Figure): number => {
    const kind = ENEMIES.get(enemy.kind);
    const supports =
      !isBoss(kind) &&
      kind.moves.some(({ acts }) => acts.some((act) => act.do === "mend" || act.do === "summon"));
    return distance(hero, enemy) + (isHittable(enemy) ? 0 : 2 * PRIORITY_PX) - (supports ? PRIORITY_PX : 0);
  };
  return enemies.reduce<Figure | undefined>(
    (best, enemy) => (!best || weightedDistance(enemy) < weightedDistance(best) ? enemy : best),
    undefined,
  );
}

export interface Intent {
  /** The direction in which it would walk if there were no danger. */
  readonly desiredAngle: number;
  readonly attack: boolean;
}

/** The furthest, from middle to middle, that a plain attack reaches an enemy. */
export function reachAgainst(hero: Figure, target: Figure): number {
  if (ruleOfFigure(hero) === "only-relics") return RELIC_PX;
  return TUNING.weaponOffset + WEAPONS.get(hero.using).lengthPx + ENEMIES.get(target.kind).radiusPx;
}

export function engage({ hero, room }: Picture, target: Figure, pathfinder: Pathfinder): Intent {
  const kind = ENEMIES.get(target.kind);
  const gap = distance(hero, target);
  const bearing = angleTo(hero, target);
  const reach = reachAgainst(hero, target);
  const inSight = clearance(room, hero, bearing, gap, STOPS_SHOTS, 0) >= gap - 3;
  // Attacking also calls a thrown spear back.
  const attack =
    (isHittable(target) && inSight && gap <= reach + EARLY_SWING_PX) || (hero.looks & LOOKS.unarmed) > 0;

  const facing = turnBetween(target.angle, bearing + HALF_TURN);
  const guarded =
    kind.guards === true &&
    target.pose !== "recover" &&
    !(target.looks & LOOKS.staggered) &&
    Math.abs(facing) <= TUNING.guardArc + 8;
  const best = guarded ? 13 : Math.min(reach - 3, RANGED_PX);
  if (!inSight || gap > best + (guarded ? 4 : 0))
    return { desiredAngle: pathfinder.towards(hero, target), attack };
  if (guarded)
    return { desiredAngle: wrapAngle(bearing + (facing < 0 ? QUARTER_TURN : -QUARTER_TURN)), attack };
  return { desiredAngle: gap < best * 0.7 ? wrapAngle(bearing + HALF_TURN) : NO_ANGLE, attack };
}
