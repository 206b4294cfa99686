// What is drawn along the edges of the view: markers for what lies beyond it, and flashes.

import { SHOTS } from "../../core/content/combat/shots.ts";
import type { ColourName } from "../../core/content/palette.ts";
import { angleTo, distance, type Point, turnBetween } from "../../core/math/angle.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import type { Rect } from "../../core/protocol/ui.ts";
import { type Canvas, CHEST_PX, glow, OPAQUE } from "./canvas.ts";
import { clamped } from "./clamped.ts";
import { progressOf } from "./figures/figures.ts";
import type { TextLayout } from "./words/text-layout.ts";

/** A shot is marked from this near, if it flies within this many angle steps of the hero. */
const INCOMING = { px: 56, steps: 20 };

/** A low view has fewer small markers, and a shorter one for a wind-up, since they cover its ground. */
const MARKERS = { usual: { mostSmall: 32, windUpPx: 5 }, low: { mostSmall: 3, windUpPx: 4 } };
const LOW_VIEW_PX = 48;

/** Shots are drawn over markers, so a wind-up's marker keeps this far from one. */
const CLEAR_OF_SHOT_PX = 5;

/** A point beyond the view, moved along the view's edge until no shot lies on its marker. */
function besideShots({ view }: TextLayout, at: Point, shots: readonly Point[], length: number): Point {
  const edge = {
    x: clamped(at.x, view.x, view.x + view.width - 1),
    y: clamped(at.y, view.y + CHEST_PX, view.y + CHEST_PX + view.height - 1),
  };
  if (edge.x === at.x && edge.y === at.y) return at;
  const [along, across] =
    Math.abs(at.x - edge.x) > Math.abs(at.y - edge.y) ? (["y", "x"] as const) : (["x", "y"] as const);
  const shot = shots.find(
    (each) =>
      Math.abs(each[along] - edge[along]) < CLEAR_OF_SHOT_PX &&
      Math.abs(each[across] - edge[across]) < length + CLEAR_OF_SHOT_PX,
  );
  if (!shot) return at;
  const side = shot[along] > edge[along] ? -1 : 1;
  return { x: at.x, y: at.y, [along]: shot[along] + side * CLEAR_OF_SHOT_PX };
}

/** An arrowhead that points at a figure or a shot beyond the view. The share `filled` of it is white. */
function drawMarker(layout: TextLayout, at: Point, length: number, colour: ColourName, filled = 0): void {
  const { canvas, view } = layout;
  const [x, y] = [at.x, at.y - CHEST_PX];
  if (layout.shows({ x, y })) return;
  const within = (value: number, start: number, span: number, inset: number): number =>
    clamped(value, start + inset, start + span - 1 - inset);
  const [beyondX, beyondY] = [x - within(x, view.x, view.width, 0), y - within(y, view.y, view.height, 0)];
  const isSideways = Math.abs(beyondX) > Math.abs(beyondY);
  const tipX = within(x, view.x, view.width, isSideways ? 0 : length);
  const tipY = within(y, view.y, view.height, isSideways ? length : 0);
  for (let step = 0; step <= length; step++) {
    const paint = glow(step < Math.round(length * filled) ? "white" : colour);
    const area = isSideways
      ? { x: tipX - Math.sign(beyondX) * step, y: tipY - step, width: 1, height: 2 * step + 1 }
      : { x: tipX - step, y: tipY - Math.sign(beyondY) * step, width: 2 * step + 1, height: 1 };
    // A dark rim sets it off from a telegraph.
    const [rimX, rimY] = isSideways ? [0, 1] : [1, 0];
    canvas.raster.rect(
      canvas.x + area.x - rimX,
      canvas.y + area.y - rimY,
      area.width + 2 * rimX,
      area.height + 2 * rimY,
      glow("black"),
      OPAQUE,
    );
    if (step < length)
      canvas.raster.rect(canvas.x + area.x, canvas.y + area.y, area.width, area.height, paint, OPAQUE);
    layout.take(area);
  }
}

/** Small and grey for an enemy; pink for a shot that is coming; large and red, and filling, for a wind-up. */
export function markOffscreen(layout: TextLayout, { enemies, shots, hero, time }: Picture): void {
  const unseen = enemies.filter(
    ({ x, y, pose }) => pose !== "windup" && !layout.shows({ x, y: y - CHEST_PX }),
  );
  const { mostSmall, windUpPx } = MARKERS[layout.view.height <= LOW_VIEW_PX ? "low" : "usual"];
  if (unseen.length > mostSmall) unseen.sort((a, b) => distance(a, hero) - distance(b, hero));
  for (const enemy of unseen.slice(0, mostSmall)) drawMarker(layout, enemy, 2, "stone4");
  const hostile = shots.filter(({ kind }) => SHOTS.get(kind).hostile);
  for (const shot of hostile) {
    if (distance(shot, hero) > INCOMING.px) continue;
    if (Math.abs(turnBetween(shot.angle, angleTo(shot, hero))) <= INCOMING.steps)
      drawMarker(layout, shot, 3, "pink1");
  }
  for (const enemy of enemies.filter(({ pose }) => pose === "windup"))
    drawMarker(
      layout,
      besideShots(layout, enemy, hostile, windUpPx),
      windUpPx,
      "red3",
      progressOf(enemy, time),
    );
}

/** Tints the edges of the view, leaving the fight in the middle clear. */
export function flashEdges({ raster }: Canvas, { x, y, width, height }: Rect, colour: number): void {
  for (const depth of [2, 4]) {
    raster.rect(x, y, width, depth, colour, 80);
    raster.rect(x, y + height - depth, width, depth, colour, 80);
    raster.rect(x, y + depth, depth, height - 2 * depth, colour, 80);
    raster.rect(x + width - depth, y + depth, depth, height - 2 * depth, colour, 80);
  }
}
