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

/** Where a figure or a shot is drawn, which is above its place on the ground. */
function chestOf({ x, y }: Point): Point {
  return { x, y: y - CHEST_PX };
}

/** The point of the view that is nearest to one beyond it, and whether the way out from there is sideways. */
function nearestEdge(view: Rect, at: Point): Point & { readonly isSideways: boolean } {
  const x = clamped(at.x, view.x, view.x + view.width - 1);
  const y = clamped(at.y, view.y, view.y + view.height - 1);
  return { x, y, isSideways: Math.abs(at.x - x) > Math.abs(at.y - y) };
}

/** A point beyond the view, moved along the view's edge until no shot lies on its marker. */
function besideShots({ view }: TextLayout, at: Point, shots: readonly Point[], length: number): Point {
  const edge = nearestEdge(view, at);
  if (edge.x === at.x && edge.y === at.y) return at;
  const [along, across] = edge.isSideways ? (["y", "x"] as const) : (["x", "y"] as const);
  const shot = shots.find(
    (each) =>
      Math.abs(each[along] - edge[along]) < CLEAR_OF_SHOT_PX &&
      Math.abs(each[across] - edge[across]) < length + CLEAR_OF_SHOT_PX,
  );
  if (!shot) return at;
  const side = shot[along] > edge[along] ? -1 : 1;
  return { ...at, [along]: shot[along] + side * CLEAR_OF_SHOT_PX };
}

/** An arrowhead that points at something, if it is beyond the view. The share `filled` of it is white. */
function drawMarker(layout: TextLayout, at: Point, length: number, colour: ColourName, filled = 0): void {
  const { canvas, view } = layout;
  if (layout.shows(at)) return;
  const { x, y, isSideways } = nearestEdge(view, at);
  // It keeps out of the corners, where it would be cut.
  const tipX = isSideways ? x : clamped(x, view.x + length, view.x + view.width - 1 - length);
  const tipY = isSideways ? clamped(y, view.y + length, view.y + view.height - 1 - length) : y;
  for (let step = 0; step <= length; step++) {
    const paint = glow(step < Math.round(length * filled) ? "white" : colour);
    const area = isSideways
      ? { x: tipX - Math.sign(at.x - x) * step, y: tipY - step, width: 1, height: 2 * step + 1 }
      : { x: tipX - step, y: tipY - Math.sign(at.y - y) * step, width: 2 * step + 1, height: 1 };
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
  const unseen = enemies.filter((enemy) => enemy.pose !== "windup" && !layout.shows(chestOf(enemy)));
  const { mostSmall, windUpPx } = MARKERS[layout.view.height <= LOW_VIEW_PX ? "low" : "usual"];
  if (unseen.length > mostSmall) unseen.sort((a, b) => distance(a, hero) - distance(b, hero));
  for (const enemy of unseen.slice(0, mostSmall)) drawMarker(layout, chestOf(enemy), 2, "stone4");
  const hostile = shots.filter(({ kind }) => SHOTS.get(kind).hostile);
  for (const shot of hostile) {
    if (distance(shot, hero) > INCOMING.px) continue;
    if (Math.abs(turnBetween(shot.angle, angleTo(shot, hero))) <= INCOMING.steps)
      drawMarker(layout, chestOf(shot), 3, "pink1");
  }
  for (const enemy of enemies.filter(({ pose }) => pose === "windup"))
    drawMarker(
      layout,
      besideShots(layout, chestOf(enemy), hostile.map(chestOf), windUpPx),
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
