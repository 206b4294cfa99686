import { spriteSize } from "../../../core/art/sprites.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { radiansOf, sine } from "../../../core/math/angle.ts";
import { type HeroFigure, LOOKS, type Picture } from "../../../core/protocol/picture.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import type { SpriteFrame } from "../canvas.ts";
import { type Canvas, CHEST_PX, glow, OPAQUE } from "../canvas.ts";
import { drawOutline, facesLeft, poseFrame, progressOf } from "./figures.ts";
import { drawWeapon, specialOf } from "./held-weapon.ts";

const LEAP_HEIGHT_PX = 12;
const SHIELD_PX = 10;
/** From the Bulwark's middle to the corners of his wall of plates. */
const WALL_PX = 13;

/** The Bulwark's dash is his shield. */
function isShielding(hero: HeroFigure): boolean {
  return hero.pose === "dash" && ruleOfFigure(hero) === "shield";
}

/** A finisher, a dash attack and each special have a strip of their own: gathering, and then releasing. */
function heroFrame(canvas: Canvas, hero: HeroFigure, time: number): SpriteFrame {
  const { kind, looks, pose } = hero;
  if (isShielding(hero) && looks & LOOKS.winded) return canvas.frame(`${kind}.sag`);
  const strip =
    specialOf(hero) ?? (looks & LOOKS.finisher ? "finisher" : looks & LOOKS.dashAttack ? "lunge" : null);
  if (!strip || (pose !== "windup" && pose !== "attack")) return poseFrame(canvas, hero, time);
  return canvas.frame(`${kind}.${strip}`, Number(pose === "attack"));
}

/** The guard of a parry, and the line of a bolt that is being drawn. */
function drawWindup(canvas: Canvas, hero: HeroFigure, time: number): void {
  const [special, progress, aim] = [specialOf(hero), progressOf(hero, time), radiansOf(hero.angle)];
  const [x, y] = [hero.x, hero.y - CHEST_PX];
  if (special === "parry") {
    // Without breath there is no guard, and it shows.
    const colour = hero.looks & LOOKS.winded ? "stone2" : progress < 0.7 ? "gold3" : "gold1";
    for (let plate = 0; plate < 4; plate++)
      canvas.ring(x, y, 10, 11, glow(colour), 240, aim + (plate * Math.PI) / 2 + progress, 0.5);
  }
  if (special !== "charge") return;
  // Dotted, unlike an enemy's line of fire.
  for (let out = 14; out < 14 + 70 * progress; out += 4)
    canvas.ray(x, y, aim, out, out + 1, 1, glow("gold2"), 110 + 120 * progress);
  const [tipX, tipY] = [x + Math.round(10 * Math.cos(aim)), y + Math.round(10 * Math.sin(aim))];
  const out = 1 + 8 * (1 - progress);
  for (const turn of [-1.9, -0.8, 0.8, 1.9])
    canvas.ray(tipX, tipY, aim + turn, out, out + 2, 1, glow(progress > 0.8 ? "white" : "gold3"), 230);
}

/** Six plates stand all round a shield that protects, and shorten as its time runs out. */
function drawShieldWall(canvas: Canvas, hero: HeroFigure, time: number): void {
  const progress = progressOf(hero, time);
  const gap = 1.5 + 3.5 * progress * progress;
  for (let plate = 0; plate < 6; plate++) {
    const corner = (plate * Math.PI) / 3;
    const x = hero.x + Math.round(WALL_PX * Math.cos(corner));
    const y = hero.y - CHEST_PX + Math.round(WALL_PX * Math.sin(corner));
    const along = corner + (2 * Math.PI) / 3;
    canvas.ray(x, y, along, gap, WALL_PX - gap, 2, glow("blue4"), OPAQUE);
  }
}

/** Drops of sweat while a dash would not protect, and streaks underfoot in a surge. */
function drawCondition({ raster, x: left, y: top }: Canvas, { x, y, looks }: HeroFigure, time: number): void {
  const beat = (time >> 2) % 4;
  for (const side of [-1, 1]) {
    if (looks & LOOKS.winded)
      raster.rect(left + x + side * (7 + beat), top + y - 10 + beat, 1, 2, glow("blue5"), OPAQUE);
    if (looks & LOOKS.surging)
      raster.rect(left + x + 8 * side, top + y + 1 - 2 * beat, 1, 3, glow("gold2"), 200);
  }
}

/** The hero where he is drawn, which in a leap is above where he is. */
export function lifted(hero: HeroFigure, time: number): HeroFigure {
  if (specialOf(hero) !== "leap" || hero.pose !== "windup") return hero;
  return { ...hero, y: hero.y - Math.round(LEAP_HEIGHT_PX * Math.sin(Math.PI * progressOf(hero, time))) };
}

function drawBody(canvas: Canvas, hero: HeroFigure, time: number, flashes: boolean): void {
  const [sprite, flip] = [heroFrame(canvas, hero, time), facesLeft(hero.angle)];
  const isStruck = hero.looks & LOOKS.struck && hero.pose !== "death";
  // With flashes off, invulnerability shows as a steady paleness instead of a blink.
  const isPale = hero.looks & LOOKS.untouchable && (!flashes || (time >> 2) % 2 === 1);
  const tint = hero.looks & LOOKS.poison ? PALETTE.green4 : PALETTE.blue5;
  const tintAmount = (isPale || hero.looks & LOOKS.poison) && hero.pose !== "death" ? 72 : 0;
  drawOutline(canvas, sprite, hero, flip, isStruck ? "red3" : "white");
  canvas.stand(sprite, hero.x, hero.y, { flip, tint, tintAmount, glow: true });
}

function isArmed({ pose, looks }: HeroFigure): boolean {
  return pose !== "death" && pose !== "dash" && !(looks & LOOKS.unarmed);
}

/** The bell stays in front, where it can be seen. */
function holdsBehind(hero: HeroFigure): boolean {
  return sine(hero.angle) < -1000 && ruleOfFigure(hero) !== "only-relics";
}

/** What the hero's picture covers of the room, with his outline. */
export function heroArea({ hero, time }: Picture): Rect {
  const { x, y } = lifted(hero, time);
  const { width, height } = spriteSize(`${hero.kind}.idle`);
  return { x: x - 1 - (width >> 1), y: y + 3 - height, width: width + 2, height: hero.y - y + height + 2 };
}

/** The signs of his state. They are friendly effects, and lie under telegraphs and figures. */
export function drawHeroSigns(canvas: Canvas, hero: HeroFigure, time: number): void {
  if (hero.pose === "windup") drawWindup(canvas, hero, time);
  if (isShielding(hero) && !(hero.looks & LOOKS.winded)) drawShieldWall(canvas, hero, time);
  if (hero.pose !== "death") drawCondition(canvas, hero, time);
  if (!(hero.looks & LOOKS.shielded)) return;
  for (const half of [0, Math.PI])
    canvas.ring(
      hero.x,
      hero.y - CHEST_PX,
      SHIELD_PX,
      SHIELD_PX,
      glow("blue4"),
      OPAQUE,
      half + (time >> 2) / 5,
      0.5,
    );
}

/** He is drawn last of all, and is the only figure with a white outline. */
export function drawHero(canvas: Canvas, standing: HeroFigure, time: number, flashes: boolean): void {
  const hero = lifted(standing, time);
  if (isArmed(hero) && holdsBehind(hero)) drawWeapon(canvas, hero, time);
  drawBody(canvas, hero, time, flashes);
  if (isArmed(hero) && !holdsBehind(hero)) drawWeapon(canvas, hero, time);
}

/** The fading copy that a dash leaves behind. A shield goes nowhere, and leaves none. */
export function drawAfterimage(canvas: Canvas, hero: HeroFigure, progress: number): void {
  if (isShielding(hero)) return;
  const style = {
    flip: facesLeft(hero.angle),
    tint: hero.looks & LOOKS.winded ? PALETTE.stone1 : PALETTE.blue3,
    tintAmount: 220,
    opacity: Math.round(150 * (1 - progress)),
    glow: true,
  };
  canvas.stand(canvas.frame(`${hero.kind}.dash`), hero.x, hero.y, style);
}
