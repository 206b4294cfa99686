import type { Special } from "../../../core/content/combat/movesets.ts";
import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { activeSpan, WEAPONS, type Weapon } from "../../../core/content/combat/weapons.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { radiansOf } from "../../../core/math/angle.ts";
import { type HeroFigure, LOOKS } from "../../../core/protocol/picture.ts";
import { type Canvas, CHEST_PX } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import { facesLeft, progressOf } from "./figures.ts";

/** How the weapon is held: radians off the aim, and pixels from the hero's middle to its grip. */
interface Grip {
  readonly turn: number;
  readonly out: number;
  /** Pixels to the side of the aim. */
  readonly aside?: number;
}

/** Takes the progress of the wind-up, the active frames and the recovery, each from 0 to 1. */
type Motion = (windup: number, active: number, recovery: number) => Grip;

/** Hit-stop holds the first active frame, so by then the weapon must be on its target. */
const LANDED: Readonly<Record<Weapon["motion"], number>> = {
  arc: 0.24,
  thrust: 0.6,
  slashes: 0.2,
  smash: 1,
  recoil: 1,
};

const easeOut = (progress: number): number => 1 - (1 - progress) * (1 - progress) * (1 - progress);

const MOTIONS: Readonly<Record<Weapon["motion"], { rest: Grip; swing: Motion }>> = {
  arc: {
    rest: { turn: -0.9, out: 3, aside: 2 },
    swing: (windup, active, recovery) => ({
      turn: -1.1 - 0.4 * windup + 2.7 * easeOut(active),
      out: 3 + 3 * easeOut(active) - 3 * recovery,
    }),
  },
  thrust: {
    rest: { turn: 0, out: -4, aside: 2 },
    swing: (windup, active, recovery) => ({
      turn: 0,
      out: -4 - 4 * easeOut(windup) + 14 * easeOut(active) - 10 * recovery,
      aside: 1,
    }),
  },
  slashes: {
    rest: { turn: -0.3, out: 3, aside: 2 },
    swing: (_, active, recovery) => ({ turn: -1 + 2 * easeOut(active), out: 4 - recovery }),
  },
  smash: {
    rest: { turn: -1.3, out: 2, aside: 2 },
    swing: (windup, active, recovery) => ({
      turn: (-1.3 - 1.2 * easeOut(windup)) * (1 - easeOut(active)) - 1.3 * recovery * recovery,
      out: 2 + 3 * active - 3 * recovery,
    }),
  },
  recoil: {
    rest: { turn: 0, out: 2, aside: 1 },
    swing: (_, active, recovery) => ({
      turn: -0.3 * active * (1 - recovery),
      out: 2 - 3 * active * (1 - recovery),
      aside: 1,
    }),
  },
};

/** How the weapon is held in each special: through its wind-up, and then through its recovery. */
const SPECIAL_GRIPS: Readonly<
  Record<Exclude<Special["id"], "peal">, (windup: number, recovery: number) => Grip>
> = {
  parry: (_, recovery) =>
    recovery > 0 ? { turn: 2 * Math.PI * easeOut(recovery), out: 5 } : { turn: -1.5, out: -3, aside: 0 },
  throw: (windup) => ({ turn: 0, out: -6 - 6 * windup, aside: -3 }),
  mark: (windup, recovery) => ({ turn: -1.4 * windup + 2 * recovery, out: 4 }),
  leap: (windup, recovery) => (recovery > 0 ? { turn: 0, out: 5 } : { turn: -1.3 - 1.4 * windup, out: 2 }),
  charge: (windup, recovery) => ({
    turn: -0.5 * Math.sin(Math.PI * recovery),
    out: 3 - 2 * windup,
    aside: 1,
  }),
};

export function specialOf(hero: HeroFigure): Special["id"] | null {
  if (!(hero.looks & LOOKS.special)) return null;
  return ruleOfFigure(hero) === "only-relics" ? "peal" : MOVESETS.get(hero.using).special.id;
}

function gripOf(hero: HeroFigure, weapon: Weapon, time: number): Grip {
  const motion = MOTIONS[weapon.motion];
  if (hero.pose !== "windup" && hero.pose !== "attack") return motion.rest;
  const special = specialOf(hero);
  const progress = progressOf(hero, time + 1);
  if (special && special !== "peal")
    return hero.pose === "windup" ? SPECIAL_GRIPS[special](progress, 0) : SPECIAL_GRIPS[special](1, progress);
  if (hero.looks & LOOKS.finisher && weapon.motion === "arc")
    return { turn: -1.5 + 2.4 * Math.PI * easeOut(progress), out: 5 };
  if (hero.looks & LOOKS.dashAttack && weapon.motion === "arc")
    return { turn: 0, out: 3 + 6 * Math.sin(Math.PI * progress) };
  if (hero.looks & LOOKS.dashAttack && weapon.motion === "thrust")
    return { turn: -1.6 + 3.2 * easeOut(progress), out: 3 };
  const { from, to } = activeSpan(weapon);
  const percent = 100 * progress;
  const part = (start: number, end: number): number =>
    end > start ? clamped((percent - start) / (end - start), 0, 1) : 1;
  const active = hero.pose === "attack" ? Math.max(LANDED[weapon.motion], part(from, to)) : 0;
  return motion.swing(part(0, from), active, part(to, 100));
}

/** The Keeper's bell hangs from her hand and swings to each side in turn. In a peal she holds it overhead. */
function drawBell(canvas: Canvas, hero: HeroFigure, time: number): void {
  const { handle, height } = canvas.frame("held.bell");
  const front = facesLeft(hero.angle) ? -1 : 1;
  const isRinging = hero.pose === "windup" || hero.pose === "attack";
  const isPealing = specialOf(hero) !== null && hero.pose === "attack";
  const isOut = isRinging && progressOf(hero, time) < 0.6;
  const swing = isOut ? (hero.swings % 2 ? -Math.PI / 2 : -Math.PI / 4) : 0;
  const [x, y, radians] = isPealing
    ? [7 * front, -5, -Math.PI / 2]
    : [(isOut ? 4 : 7) * front, isOut ? -CHEST_PX : -6, Math.PI / 2 + front * swing];
  canvas.raster.turnedSprite(handle, canvas.x + hero.x + x, canvas.y + hero.y + y, 0, height >> 1, radians);
}

export function drawWeapon(canvas: Canvas, hero: HeroFigure, time: number): void {
  if (ruleOfFigure(hero) === "only-relics") {
    drawBell(canvas, hero, time);
    return;
  }
  const weapon = WEAPONS.get(hero.using);
  const sprite = canvas.frame(`held.${weapon.id}`);
  const aim = radiansOf(hero.angle);
  const hold = ({ turn, out, aside = 0 }: Grip, hand: number): void => {
    const radians = aim + turn * hand;
    const x = hero.x + Math.cos(radians) * out - Math.sin(aim) * aside * hand;
    const y = hero.y - CHEST_PX + 1 + Math.sin(radians) * out + Math.cos(aim) * aside * hand;
    canvas.raster.turnedSprite(
      sprite.handle,
      canvas.x + Math.round(x),
      canvas.y + Math.round(y),
      0,
      sprite.height >> 1,
      radians,
    );
  };
  const upright = facesLeft(hero.angle) ? -1 : 1;
  const alternates =
    (weapon.motion === "arc" || weapon.motion === "slashes") &&
    (hero.pose === "windup" || hero.pose === "attack");
  const hand = alternates && hero.swings % 2 === 0 ? -upright : upright;
  hold(gripOf(hero, weapon, time), hand);
  if (weapon.motion === "slashes") hold(MOTIONS.slashes.rest, -hand);
}
