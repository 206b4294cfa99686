// Telegraphs glow, so that darkness never hides them. Those that are as urgent as each other merge into one shape.

import type { ColourName } from "../../../core/content/palette.ts";
import { radiansOf, stepFrom } from "../../../core/math/angle.ts";
import type { Picture, TelegraphView } from "../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../core/protocol/telegraph-shape.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { NO_STRIPES } from "../../kernel/raster-api.ts";
import { type Canvas, CHEST_PX, glow, OPAQUE, STENCIL_PAINT } from "../canvas.ts";
import { drawOmen, progressOf } from "../figures/figures.ts";
import { drawWarnedGround, type WarnedGround, warnedGround } from "./warned-ground.ts";

const IMMINENT_TICKS = 8;
/** A telegraph this near to the hero's position is a threat to him. */
const NEAR_HERO_PX = 4;
/** About as far as he can walk during a wind-up. */
const ESCAPE_PX = 22;

export type Urgency = "later" | "next" | "imminent";

interface TelegraphStyle {
  readonly edge: ColourName;
  readonly line: ColourName;
  /** The opacity of the whole area, and what is added where it has filled. */
  readonly area: number;
  readonly filled: number;
}

/** From the bottom up. Each is lighter than the last, so that the order shows without colour too. */
const STYLES: readonly (readonly [Urgency, TelegraphStyle])[] = [
  ["later", { edge: "red2", line: "red2", area: 46, filled: 26 }],
  ["next", { edge: "red4", line: "pink1", area: 64, filled: 90 }],
  ["imminent", { edge: "white", line: "white", area: 90, filled: 90 }],
];

const dueAt = ({ since, lasts }: TelegraphView): number => since + lasts;
export const isArea = ({ kind }: TelegraphView): boolean =>
  kind === "circle" || kind === "cone" || kind === "lane";

/** The next blow in the room is bright, and so is the next that the hero stands in, however late it comes. */
export function urgencies({ warnings, hero, time }: Picture): (telegraph: TelegraphView) => Urgency {
  const attacks = warnings.filter((each) => isArea(each) || each.kind === "aim");
  const threats = attacks.filter((each) => distanceOutside(each, hero) <= NEAR_HERO_PX);
  const nextTimes = [attacks, threats].map((each) => Math.min(...each.map(dueAt)));
  return (telegraph) => {
    if (dueAt(telegraph) - time <= IMMINENT_TICKS) return "imminent";
    return nextTimes.includes(dueAt(telegraph)) ? "next" : "later";
  };
}

function groundUrgency({ ticksLeft, isNext }: WarnedGround): Urgency {
  return ticksLeft <= IMMINENT_TICKS ? "imminent" : isNext ? "next" : "later";
}

/** The first `share` of a telegraph's reach. */
function drawArea(canvas: Canvas, { kind, x, y, angle, reach, width }: TelegraphView, share: number): void {
  const radians = radiansOf(angle);
  const halfArc = kind === "cone" ? radiansOf(width) : Math.PI;
  if (kind === "lane") canvas.ray(x, y, radians, 0, reach * share, 2 * width + 1, STENCIL_PAINT, OPAQUE);
  else canvas.ring(x, y, 0, reach * share, STENCIL_PAINT, OPAQUE, radians, halfArc);
}

function drawAreas(
  canvas: Canvas,
  areas: readonly TelegraphView[],
  grounds: readonly WarnedGround[],
  style: TelegraphStyle,
  time: number,
): void {
  const { raster } = canvas;
  raster.beginStencil();
  for (const area of areas) drawArea(canvas, area, progressOf(area, time));
  for (const ground of grounds) drawWarnedGround(canvas, ground, ground.progress);
  raster.endStencil(glow("red3"), style.filled, 0, 0, NO_STRIPES);
  raster.beginStencil();
  for (const area of areas) drawArea(canvas, area, 1);
  for (const ground of grounds) drawWarnedGround(canvas, ground, 1);
  raster.endStencil(glow("red3"), style.area, glow(style.edge), OPAQUE, NO_STRIPES);
}

/** A line of fire: dotted, and solid as far as it has filled. */
function drawAim(canvas: Canvas, aim: TelegraphView, { line }: TelegraphStyle, time: number): void {
  const { x, y, angle, reach } = aim;
  const filled = 4 + (reach - 4) * progressOf(aim, time);
  canvas.ray(x, y - CHEST_PX, radiansOf(angle), 4, filled, 1, glow(line), OPAQUE);
  for (let out = reach; out > filled; out -= 3) {
    const dot = stepFrom({ x: canvas.x + x, y: canvas.y + y - CHEST_PX }, angle, out);
    canvas.raster.rect(dot.x, dot.y, 1, 1, glow(line), OPAQUE);
  }
}

/** Ground that hurts all the while is striped, so that it is not taken for a blow that has yet to fall. */
function drawHarmfulGround(canvas: Canvas, grounds: readonly TelegraphView[]): void {
  canvas.raster.beginStencil();
  for (const ground of grounds) drawArea(canvas, ground, 1);
  canvas.raster.endStencil(glow("red3"), 190, glow("red4"), OPAQUE, -(canvas.x + canvas.y) & 3);
}

export function drawTelegraphs(canvas: Canvas, picture: Picture): void {
  const { warnings, time } = picture;
  for (const omen of warnings)
    if (omen.kind === "omen") drawOmen(canvas, omen.x, omen.y, omen.reach, progressOf(omen, time));
  const grounds = warnings.filter(({ kind }) => kind === "ground");
  if (grounds.length > 0) drawHarmfulGround(canvas, grounds);
  const urgencyOf = urgencies(picture);
  const warned = warnedGround(picture);
  for (const [urgency, style] of STYLES) {
    const group = warnings.filter((telegraph) => urgencyOf(telegraph) === urgency);
    const areas = group.filter(isArea);
    const ground = warned.filter((each) => groundUrgency(each) === urgency);
    if (areas.length + ground.length > 0) drawAreas(canvas, areas, ground, style, time);
    for (const aim of group) if (aim.kind === "aim") drawAim(canvas, aim, style, time);
  }
}

/** Outlines the urgent blows again round the hero, over the figures that hide his way out of them. `view` is on the screen. */
export function drawEdgesNearHero(canvas: Canvas, view: Rect, picture: Picture): void {
  const { raster } = canvas;
  const { hero, warnings } = picture;
  const near = warnings.filter((each) => isArea(each) && distanceOutside(each, hero) <= 2 * ESCAPE_PX);
  if (near.length === 0) return;
  const urgencyOf = urgencies(picture);
  const top = Math.max(view.y, canvas.y + hero.y - ESCAPE_PX);
  const bottom = Math.min(view.y + view.height, canvas.y + hero.y + ESCAPE_PX);
  raster.clip(canvas.x + hero.x - ESCAPE_PX, top, 2 * ESCAPE_PX, bottom - top);
  for (const [urgency, { edge }] of STYLES) {
    const areas = near.filter((each) => urgencyOf(each) === urgency);
    if (urgency === "later" || areas.length === 0) continue;
    raster.beginStencil();
    for (const area of areas) drawArea(canvas, area, 1);
    raster.endStencil(0, 0, glow(edge), OPAQUE, NO_STRIPES);
  }
  raster.clip(view.x, view.y, view.width, view.height);
}
