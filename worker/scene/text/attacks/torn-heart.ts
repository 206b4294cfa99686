// A boss casts a line to the HUD, tears a heart out of it, and throws it at the hero.

import { TETHER_TEXT } from "../../../../core/art/text/passages.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import type { Point } from "../../../../core/math/angle.ts";
import { mix } from "../../../../core/math/random.ts";
import type { Figure, Picture, RoomChangeView } from "../../../../core/protocol/picture.ts";
import type { HeartSlotOp, Rect } from "../../../../core/protocol/ui.ts";
import { OVER_PICTURE } from "../../../kernel/raster-api.ts";
import { type Canvas, glow, OPAQUE } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import { progressOf } from "../../figures/figures.ts";
import type { SceneOptions } from "../../scene-options.ts";
import type { TextLayout } from "../../words/text-layout.ts";
import type { GlyphLayer } from "../glyph-layer.ts";

/** The line reaches the heart by this share of the wind-up, and then pulls. */
const CAST_BY = 0.35;
const PULLED_PX = 4;
const LARGEST_SCALE = 3;
const TRAIL = "heart";
const SHREDS = "/\\'`,.";
const SHRED_TICKS = 30;

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

/** Points here are the screen's. Nothing is written over the hero, a shot, a telegraph's edge or other words. */
function write(
  layout: TextLayout,
  { x, y }: Point,
  text: string,
  colour: number,
  background = OVER_PICTURE,
): void {
  const { canvas } = layout;
  const area = { x: x - canvas.x, y: (y & ~1) - canvas.y, width: text.length, height: 2 };
  if (layout.isFree(area)) canvas.raster.text(x, y >> 1, text, colour, background);
}

function drawHeart(canvas: Canvas, { x, y }: Point, scale: number, outline: number): void {
  const { handle, width, height } = canvas.frame("hud.heart");
  const [left, top] = [x - ((scale * width) >> 1), y - ((scale * height) >> 1)];
  const style = { scale, glow: true, tint: outline, tintAmount: OPAQUE };
  canvas.raster.eraseText(left - 1, top - 1, scale * width + 2, scale * height + 2);
  for (const step of [-1, 1]) {
    canvas.raster.sprite(handle, left + step, top, style);
    canvas.raster.sprite(handle, left, top + step, style);
  }
  canvas.raster.sprite(handle, left, top, { scale, glow: true });
}

function drawPull(layout: TextLayout, boss: Figure, slot: HeartSlotOp, time: number, shakes: boolean): void {
  const { canvas } = layout;
  const progress = progressOf(boss, time);
  const hand = { x: canvas.x + boss.x, y: canvas.y + boss.y };
  const pull = clamped((progress - CAST_BY) / (1 - CAST_BY), 0, 1);
  const socket = middleOf(slot);
  const heart = {
    x: socket.x + (shakes && pull > 0 ? ((time >> 1) % 3) - 1 : 0),
    y: socket.y - Math.round(PULLED_PX * pull * pull),
  };
  const cells = clamped(Math.max(Math.abs(heart.x - hand.x), Math.abs(heart.y - hand.y) >> 1), 1, 400);
  // The words read rightwards or downwards, and run towards the boss.
  const way = heart.x < hand.x && hand.x - heart.x >= cells ? -1 : 1;
  for (let nth = 0; nth < cells * Math.min(1, progress / CAST_BY); nth++) {
    const letter = TETHER_TEXT.at((way * (nth + (time >> 2))) % TETHER_TEXT.length) ?? " ";
    write(layout, between(hand, heart, nth / cells), letter, PALETTE.black, PALETTE.violet4);
  }
  if (progress < CAST_BY) return;
  canvas.raster.rect(slot.x, slot.y, slot.width, slot.height, glow("ink"), OPAQUE);
  drawHeart(canvas, heart, 1, PALETTE.gold2);
}

function drawFlight(layout: TextLayout, flight: RoomChangeView, slot: HeartSlotOp, time: number): void {
  const { canvas, view } = layout;
  const age = time - flight.since;
  // The status has already lost the heart, so it came from the slot after the last full one.
  const socket = middleOf({ ...slot, x: slot.x + slot.pitch });
  const target = { x: canvas.x + flight.x, y: canvas.y + flight.y };
  const top = canvas.y + view.y;
  const peak = { x: (socket.x + target.x) >> 1, y: 2 * (top + 10) - ((socket.y + target.y) >> 1) };
  const placeAt = (ticks: number): Point => {
    const share = clamped(ticks / (flight.warns || 1), 0, 1);
    return between(between(socket, peak, share), between(peak, target, share), share);
  };
  for (let nth = 0; age < SHRED_TICKS && nth < 2 * SHREDS.length; nth++) {
    const roll = mix(flight.id, nth);
    const x = socket.x + Math.round((age * ((roll % 13) - 6)) / 10);
    const y = socket.y - Math.round(age * (0.6 + ((roll >>> 8) % 8) / 10) - (age * age) / 30);
    write(layout, { x, y }, SHREDS.charAt(nth % SHREDS.length), PALETTE.red4);
  }
  // It reads downwards, whether the heart is rising or falling.
  const trail = placeAt(age).y <= placeAt(age - 12).y ? [...TRAIL] : [...TRAIL].reverse();
  for (const [nth, letter] of trail.entries())
    if (age > 2 * nth + 4) write(layout, placeAt(age - 2 * nth - 4), letter, PALETTE.white, PALETTE.red1);
  const nearness = Math.sin(Math.PI * clamped(age / (flight.warns || 1), 0, 1));
  drawHeart(canvas, placeAt(age), 1 + Math.round((LARGEST_SCALE - 1) * nearness), PALETTE.pink2);
}

/** Null while no heart is being torn. */
function tornHeartDrawing(
  layout: TextLayout,
  { enemies, changes, time }: Picture,
  shakes: boolean,
): ((slot: HeartSlotOp) => void) | null {
  const flight = changes.find(({ kind, since, warns }) => kind === "torn-heart" && time < since + warns);
  if (flight) return (slot) => drawFlight(layout, flight, slot, time);
  const boss = enemies.find(({ pose, using }) => pose === "windup" && using === "tear");
  return boss ? (slot) => drawPull(layout, boss, slot, time, shakes) : null;
}

/**
 * Has a heart that is being torn drawn once the HUD has been. It crosses the view, so `drawTop` then draws again
 * what must stay above it.
 */
export function scheduleTornHeart(
  layout: TextLayout,
  glyphs: GlyphLayer,
  picture: Picture,
  { view, effects }: SceneOptions,
  drawTop: () => void,
): void {
  const draw = tornHeartDrawing(layout, picture, effects.shake);
  if (!draw) return;
  layout.canvas.overHud = (slot) => {
    draw(slot);
    layout.canvas.raster.clip(view.x, view.y, view.width, view.height);
    glyphs.begin(view);
    drawTop();
  };
}
