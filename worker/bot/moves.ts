import type { Special } from "../../core/content/combat/movesets.ts";
import { DROP, HARMFUL, STOPS_SHOTS } from "../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { ruleOfFigure } from "../../core/content/hero-sheets.ts";
import { TUNING } from "../../core/content/tuning.ts";
import type { Point } from "../../core/math/angle.ts";
import { angleTo, distance, HALF_TURN, stepFrom } from "../../core/math/angle.ts";
import { mix } from "../../core/math/random.ts";
import { NO_ANGLE } from "../../core/protocol/input.ts";
import type { Figure, Picture, TelegraphView } from "../../core/protocol/picture.ts";
import { LOOKS } from "../../core/protocol/picture.ts";
import type { Status } from "../../core/protocol/status.ts";
import { covers, riskOf } from "./danger.ts";
import { clearance, OBSTACLES } from "./pathfinding.ts";
import type { Skill } from "./skill.ts";
import { isHittable, reachAgainst } from "./tactics.ts";

/** It answers an attack this long before it lands, at the latest; its next decision may come too late. */
const ANSWER_TICKS = 12;
/** A lunge from further than this arrives too long after its telegraph ends to be timed by it. */
const NEAR_LUNGE_PX = 26;
/** From how far it uses each special that strikes. */
const SPECIAL_RANGE_PX = { parry: 0, throw: 52, mark: 56, leap: 44, charge: 72, peal: 40 } as const;
/** It closes in with a dash from this far out of reach, or more. */
const DASH_IN_PX = 18;
/** By this percent of its recharge, a special can be paid for. */
const PAID_FROM_CHARGE = 45;

export interface Situation {
  readonly seen: Picture;
  readonly status: Status;
  readonly target: Figure | undefined;
  readonly special: Special;
}

function canProtect({ hero }: Picture): boolean {
  return !(hero.looks & LOOKS.winded);
}

/** The hero who can pay for it early does so with the part of a heart that he has won back, or with one of many. */
function hasSpecial({ hero }: Picture, { specialCharge, hearts, maxHearts, mend }: Status): boolean {
  const pays =
    ruleOfFigure(hero) === "blood" &&
    (specialCharge ?? 0) >= PAID_FROM_CHARGE &&
    (mend >= TUNING.bloodPrice ? hearts >= 2 : hearts === maxHearts && hearts > 5);
  return specialCharge === 100 || pays;
}

export function canParry({ seen, status, special }: Situation): boolean {
  return special.id === "parry" && hasSpecial(seen, status) && canProtect(seen);
}

export function canDodge({ seen, status }: Situation): boolean {
  return status.dashes > 0 && canProtect(seen);
}

/**
 * The attack that it will stand in and answer at the last moment, and not walk out of. It does so only for an
 * attack that comes alone, and only as often as it remembers to dash.
 */
export function attackToAnswer(
  situation: Situation,
  { dashChance }: Skill,
  seed: number,
): TelegraphView | undefined {
  const { hero, time, warnings } = situation.seen;
  // A shield takes much breath and carries it nowhere, so it keeps that for what it cannot walk out of.
  const mayDodge = canDodge(situation) && ruleOfFigure(hero) !== "shield";
  if (!canParry(situation) && !mayDodge) return undefined;
  const [only, ...others] = warnings.filter((each) => each.since + each.lasts > time && covers(each, hero));
  if (!only || others.length > 0 || only.kind === "ground" || only.kind === "aim") return undefined;
  if (only.kind === "lane" && distance(only, hero) > NEAR_LUNGE_PX) return undefined;
  return mix(seed, only.id) % 100 < dashChance ? only : undefined;
}

export function isDue({ since, lasts }: TelegraphView, time: number): boolean {
  return since + lasts - time <= ANSWER_TICKS;
}

function isInSight({ room, hero }: Picture, target: Figure): boolean {
  const gap = distance(hero, target);
  return clearance(room, hero, angleTo(hero, target), gap, STOPS_SHOTS, 0) >= gap - 3;
}

function isSafeAt(seen: Picture, { x, y }: Point): boolean {
  return riskOf({ ...seen, hero: { ...seen.hero, x, y } }, NO_ANGLE, 0).cost === 0;
}

export function wantsSpecial({ seen, status, target, special }: Situation): boolean {
  const marked = seen.enemies.find(({ looks }) => looks & LOOKS.marked);
  if (marked) return isHittable(marked) && isSafeAt(seen, stepFrom(marked, marked.angle + HALF_TURN, 12));
  if (!target || !hasSpecial(seen, status) || !isHittable(target)) return false;
  // Any special calls servants, so even a parry is worth making at nothing.
  if (special.id === "parry" && ruleOfFigure(seen.hero) === "servants") return seen.allies.length < 2;
  if (distance(seen.hero, target) > SPECIAL_RANGE_PX[special.id] || !isInSight(seen, target)) return false;
  if (special.id === "leap") return isSafeAt(seen, target) && !ENEMIES.get(target.kind).hurtsOnTouch;
  return special.id !== "charge" || isSafeAt(seen, seen.hero);
}

/** With a dash to spare or nothing about to strike, it dashes at an enemy that is out of reach. */
export function wantsDashAttack(situation: Situation, dashPx: number): boolean {
  const { seen, status, target } = situation;
  if (!target || !isHittable(target) || !canDodge(situation) || status.dashes < status.maxDashes)
    return false;
  const { hero, room, warnings, shots } = seen;
  if (ruleOfFigure(hero) === "shield") return false;
  const [gap, angle] = [distance(hero, target), angleTo(hero, target)];
  const beyondReach = gap - reachAgainst(hero, target);
  return (
    beyondReach >= DASH_IN_PX &&
    beyondReach <= dashPx &&
    gap >= dashPx + 10 &&
    (status.dashes > 1 || warnings.length + shots.length === 0) &&
    clearance(room, hero, angle, dashPx, OBSTACLES | DROP | HARMFUL) === dashPx &&
    isSafeAt(seen, stepFrom(hero, angle, dashPx))
  );
}
