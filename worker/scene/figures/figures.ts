import { phaseSheetName } from "../../../core/art/bosses/phases.ts";
import { hasSprite } from "../../../core/art/sprites.ts";
import { AILMENT_IDS, AILMENTS } from "../../../core/content/combat/ailments.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import { cosine, type Point, radiansOf } from "../../../core/math/angle.ts";
import { type Figure, LOOKS } from "../../../core/protocol/picture.ts";
import type { SpriteStyle } from "../../kernel/raster-api.ts";
import { type Canvas, CHEST_PX, FEET_PX, glow, OPAQUE, type SpriteFrame } from "../canvas.ts";
import { harmless } from "../colours.ts";
import { ARRIVAL_SHARE, ARRIVALS } from "./arrivals.ts";
import { drawPixel, pixelsOf, rimOf } from "./pixels.ts";

const WALK_FRAME_TICKS = 7;
const IDLE_FRAME_TICKS = 26;
const DEATH_TICKS = 32;
const HOVER_PX = 3;
/** A boss that is about to land somewhere else leaves the ground for the end of its wind-up. */
const LEAP = { ticks: 12, px: 20 };
/** Short of plain white, so that the pose of a figure that is struck can still be read. */
const STRUCK_TINT = 88;
const THINNED_OPACITY = 176;

/** How far through its pose a figure is, from 0 to 1. */
export function progressOf({ since, lasts }: Pick<Figure, "since" | "lasts">, time: number): number {
  return lasts > 0 ? Math.min(1, (time - since) / lasts) : 0;
}

export function facesLeft(angle: number): boolean {
  return cosine(angle) < 0;
}

/** Whether an enemy's sprite is drawn mirrored. One that bears writing never is. */
export function isMirrored({
  kind,
  angle,
  using,
}: Pick<Figure, "kind" | "angle"> & { using?: string }): boolean {
  return facesLeft(angle) && kind !== "archivist" && using !== "backspace";
}

/** The sheet that an enemy dies in: for a boss, that of its last phase. */
export function lastSheetOf(kind: string): string {
  return phaseSheetName(kind, 1 + (ENEMIES.find(kind)?.phasesAt?.length ?? 0));
}

/** The sheet that a figure is drawn from. A boss has one for each phase. */
function sheetOf({ kind, looks, health }: Pick<Figure, "kind" | "looks" | "health">): string {
  const phasesAt = looks & LOOKS.enraged ? ENEMIES.find(kind)?.phasesAt : undefined;
  return phasesAt
    ? phaseSheetName(kind, Math.max(2, 1 + phasesAt.filter((at) => health <= at).length))
    : kind;
}

export function poseFrame(canvas: Canvas, figure: Figure, time: number): SpriteFrame {
  const { pose, using, id } = figure;
  const sheet = sheetOf(figure);
  if (figure.looks & LOOKS.buried && pose !== "windup")
    return canvas.frame(`${sheet}.walk`, time / WALK_FRAME_TICKS);
  switch (pose) {
    case "walk":
      return canvas.frame(`${sheet}.walk`, id + time / WALK_FRAME_TICKS);
    case "windup":
    case "attack":
      if (using && hasSprite(`${sheet}.${using}`))
        return canvas.frame(`${sheet}.${using}`, pose === "windup" ? 0 : 1);
      return canvas.frameAt(`${sheet}.${pose}`, progressOf(figure, time));
    case "death":
      return canvas.frameAt(`${sheet}.death`, (time - figure.since) / DEATH_TICKS);
    case "hurt":
    case "dash":
      return canvas.frame(`${sheet}.${pose}`);
    default:
      return canvas.frame(`${sheet}.idle`, id + time / IDLE_FRAME_TICKS);
  }
}

/** Always light, so that the figure can be told and its pose read. A wind-up is never tinted by a hit. */
function tintOf({ kind, looks, pose }: Figure, flashes: boolean): SpriteStyle {
  // A boss is tinted least: flashing so large a sprite on every dagger hit would strobe.
  const share = isBoss(ENEMIES.get(kind)) ? 0.5 : 1;
  if (looks & LOOKS.struck && flashes && pose !== "windup")
    return { tint: PALETTE.white, tintAmount: share * STRUCK_TINT };
  if (looks & LOOKS.staggered)
    return { tint: looks & LOOKS.chill ? PALETTE.blue4 : PALETTE.gold2, tintAmount: share * 64 };
  const ailment = AILMENT_IDS.findLast((id) => looks & LOOKS[id]);
  return ailment ? { tint: PALETTE[AILMENTS[ailment].colour], tintAmount: share * 48 } : {};
}

/** Red while it winds up an attack or makes it, and otherwise its colour as an elite. */
function outlineOf({ pose, using, elite }: Figure): ColourName | undefined {
  if ((pose === "windup" || pose === "attack") && using) return "red3";
  const colour = ELITES.find(elite)?.colour;
  return colour && harmless(colour);
}

/** A line one pixel wide round a standing sprite, which is then drawn over it. */
export function drawOutline(
  canvas: Canvas,
  sprite: SpriteFrame,
  { x, y }: Point,
  flip: boolean,
  colour: ColourName,
): void {
  const style = { flip, tint: PALETTE[colour], tintAmount: OPAQUE, glow: true };
  for (const step of [-1, 1]) {
    canvas.stand(sprite, x + step, y, style);
    canvas.stand(sprite, x, y + step, style);
  }
}

/** A spawning enemy rises out of the ground, as a shade at first. */
function drawSpawning(canvas: Canvas, figure: Figure, time: number, progress: number): void {
  const style = {
    flip: facesLeft(figure.angle),
    tint: PALETTE.violet2,
    tintAmount: Math.round(OPAQUE * Math.min(1, 1.5 - 1.5 * progress)),
    opacity: Math.round(64 + 192 * progress),
    glow: true,
  };
  canvas.stand(poseFrame(canvas, figure, time), figure.x, figure.y + Math.round(4 * (1 - progress)), style);
}

/** What lies on the ground under an enemy: its shadow, or the ring that it is rising from. */
export function drawFooting(canvas: Canvas, figure: Figure, time: number): void {
  const { x, y, pose, looks } = figure;
  const kind = ENEMIES.get(figure.kind);
  const { radiusPx } = kind;
  const progress = progressOf(figure, time);
  if (pose === "spawn" && !isBoss(kind)) drawOmen(canvas, x, y, radiusPx + 2 + 4 * (1 - progress), progress);
  else if (!(looks & LOOKS.buried)) canvas.shadow(x, y, radiusPx + 1);
}

/** Something will arrive here. It is harmless, so its ring is broken and is not red. */
export function drawOmen(canvas: Canvas, x: number, y: number, radius: number, progress: number): void {
  for (let third = 0; third < 3; third++)
    canvas.ring(
      x,
      y,
      radius,
      radius,
      glow("violet3"),
      OPAQUE,
      2.1 * third + 3 * progress,
      0.75 + 0.15 * progress,
    );
}

/** Stars circle a staggered enemy, one star one that is about to break, and an arrowhead hangs over the marked. */
function drawOverhead(canvas: Canvas, { looks }: Figure, x: number, top: number, time: number): void {
  const stars = looks & LOOKS.staggered ? 3 : looks & LOOKS.strained ? 1 : 0;
  for (let star = 0; star < stars; star++) {
    const radians = time / 6 + (star * 2 * Math.PI) / 3;
    const [starX, starY] = [x + Math.round(6 * Math.cos(radians)), top + Math.round(2 * Math.sin(radians))];
    for (const arm of [0, Math.PI / 2])
      canvas.ray(starX, starY, arm, -1, 1, 1, glow(stars > 1 ? "gold3" : "gold1"), OPAQUE);
  }
  if (!(looks & LOOKS.marked)) return;
  for (const half of [0, 1, 2, 3])
    canvas.ray(
      x,
      top - half - ((time >> 3) % 2),
      0,
      -half,
      half,
      1,
      glow(half < 3 ? "violet4" : "white"),
      OPAQUE,
    );
}

/** Whatever stands in front of the hero thins, so that he is seen through it and not on top of it. */
export function opacityBefore(hero: Point, sprite: SpriteFrame, { x, y }: Point): number {
  const isInFront = y > hero.y && y - sprite.height < hero.y && 2 * Math.abs(x - hero.x) < sprite.width + 4;
  return isInFront ? THINNED_OPACITY : OPAQUE;
}

/** The outline of an attacking boss that is thinned. `drawOutline` would show through it, and hide the ground. */
function drawRim(canvas: Canvas, boss: Figure, at: Point, colour: ColourName): void {
  const [sheet, flip] = [sheetOf(boss), isMirrored(boss)];
  const pixels = hasSprite(`${sheet}.${boss.using}`)
    ? pixelsOf(`${sheet}.${boss.using}`, flip, boss.pose === "windup" ? 0 : 1)
    : pixelsOf(`${sheet}.${boss.pose}`, flip);
  for (const pixel of rimOf(pixels)) drawPixel(canvas, at, { ...pixel, colour: PALETTE[colour] });
}

function leapPx({ kind, pose, using, since, lasts }: Figure, time: number): number {
  const enemy = ENEMIES.get(kind);
  if (pose !== "windup" || !isBoss(enemy)) return 0;
  const acts = enemy.moves.find(({ id }) => id === using)?.acts ?? [];
  if (!acts.some((act) => act.do === "smite" && act.lands)) return 0;
  return Math.round(
    LEAP.px * progressOf({ since: Math.min(time, since + lasts - LEAP.ticks), lasts: LEAP.ticks }, time),
  );
}

export function drawEnemy(canvas: Canvas, figure: Figure, hero: Point, time: number, flashes: boolean): void {
  const kind = ENEMIES.get(figure.kind);
  const flip = isMirrored(figure);
  const y = figure.y - (kind.flies ? HOVER_PX + ((time >> 4) % 2) : 0) - leapPx(figure, time);
  const drawArrival = ARRIVALS[kind.id];
  const progress = figure.pose === "spawn" ? progressOf(figure, time) / (drawArrival ? ARRIVAL_SHARE : 1) : 1;
  if (progress < 1) {
    const spot = { x: figure.x, y: figure.y - (kind.flies ? HOVER_PX : 0) };
    if (drawArrival) drawArrival(canvas, { ...spot, kind: kind.id, flip, progress, hero });
    else drawSpawning(canvas, figure, time, progress);
    return;
  }
  const sprite = poseFrame(canvas, figure.pose === "spawn" ? { ...figure, pose: "windup" } : figure, time);
  const trembling =
    figure.looks & LOOKS.untouchable || (figure.pose === "windup" && progressOf(figure, time) > 0.6);
  const x = figure.x + (trembling ? (time >> 1) % 2 : 0);

  // A wind-up stays solid, unless it is a boss's that would hide its own telegraph from a hero right behind it.
  const hidesTelegraph =
    isBoss(kind) && figure.using && hero.y < y - FEET_PX && 2.5 * Math.abs(x - hero.x) < sprite.width;
  const isSolid = figure.pose === "spawn" || (figure.pose === "windup" && !hidesTelegraph);
  const opacity = isSolid ? OPAQUE : opacityBefore(hero, sprite, figure);
  const outline = outlineOf(figure);
  if (outline && opacity === OPAQUE) drawOutline(canvas, sprite, { x, y }, flip, outline);
  // Like the hero, enemies ignore lighting, or they would be lost in the dark and washed out by a torch.
  canvas.stand(sprite, x, y, { flip, opacity, glow: true, ...tintOf(figure, flashes) });
  if (outline && opacity < OPAQUE && isBoss(kind) && figure.using) drawRim(canvas, figure, { x, y }, outline);
  drawOverhead(canvas, figure, x, y + FEET_PX - sprite.height, time);
  if (kind.guards && figure.pose !== "recover" && !(figure.looks & LOOKS.staggered))
    canvas.ring(x, y - CHEST_PX, 7, 8, glow("stone4"), 200, radiansOf(figure.angle), 1);

  if (figure.health === 100 || isBoss(kind) || figure.looks & LOOKS.buried) return;
  const [left, top] = [canvas.x + figure.x - 4, canvas.y + figure.y + FEET_PX + 2];
  canvas.raster.rect(left, top, 8, 1, glow("black"), OPAQUE);
  canvas.raster.rect(left, top, Math.ceil(figure.health * 0.08), 1, glow("bone1"), OPAQUE);
}
