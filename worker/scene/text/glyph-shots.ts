// Shots that are characters.
import { SHOT_CORES } from "../../../core/art/text/incantations.ts";
import { glyphOf, SHOTS } from "../../../core/content/combat/shots.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { stepFrom, TURN } from "../../../core/math/angle.ts";
import type { Picture, Thing } from "../../../core/protocol/picture.ts";
import { type Canvas, CHEST_PX, dimmed } from "../canvas.ts";
import { harmless, lightened, muted, paled } from "../colours.ts";
import type { GlyphLayer } from "./glyph-layer.ts";

/** Any further shots are bare characters, without glow, trail or ring. */
const MOST_ADORNED = 24;
const TRAIL = { pxPerSecond: 100, glyphs: 3, gapPx: 3 };
/** A shot of this radius or more is ringed with copies of itself, which show how far it reaches. */
const RINGED_PX = 5;
const PULLED_GLYPHS = 12;

/** The bodies of the enemy's glyph shots are drawn with the other shots. This writes on their cores. */
export function putShotCores(glyphs: GlyphLayer, shots: readonly Thing[]): void {
  for (const { kind, id, x, y } of shots) {
    const cores = SHOT_CORES[kind];
    const core = cores?.[Math.abs(id) % cores.length];
    if (core) glyphs.put(x - (core.length >> 1), y - CHEST_PX, core, PALETTE.black, PALETTE.white);
  }
}

function adorn(canvas: Canvas, glyphs: GlyphLayer, shot: Thing, ink: number, time: number): void {
  const kind = SHOTS.get(shot.kind);
  const { colour, radiusPx, pxPerSecond, pullsPx } = kind;
  const at = { x: shot.x, y: (shot.y - CHEST_PX) & ~1 };
  const age = time - shot.since;
  const copy = (angle: number, out: number, shade: number): void => {
    const { x, y } = stepFrom(at, angle, out);
    glyphs.put(x, y + 1, glyphOf(kind, shot.id), paled(shade), dimmed(dimmed(dimmed(shade))));
  };
  canvas.raster.rect(canvas.x + at.x - 2, canvas.y + at.y, 5, 2, muted(colour), 90);
  canvas.raster.rect(canvas.x + at.x - 1, canvas.y + at.y - 1, 3, 4, muted(colour), 110);
  if (pxPerSecond >= TRAIL.pxPerSecond && kind.glyphs?.length === 1)
    for (let nth = 1; nth <= Math.min(TRAIL.glyphs, age >> 1); nth++)
      copy(shot.angle, -1 - nth * TRAIL.gapPx, nth === 1 ? ink : dimmed(ink));
  if (radiusPx >= RINGED_PX && kind.glyphs?.length === 1)
    for (let nth = 0; nth < 2 * radiusPx; nth++)
      copy(Math.round((nth * TURN) / (2 * radiusPx)) + 4 * (age >> 2), radiusPx, ink);
  for (let nth = 0; pullsPx && nth < PULLED_GLYPHS; nth++) {
    const drawnPx = ((age >> 1) + 7 * nth) % pullsPx;
    copy(98 * nth + 2 * drawnPx, pullsPx - drawnPx, dimmed(ink));
  }
}

/** Each of the hero's is dark on its own colour, which gives even a full stop some weight. */
export function drawGlyphShots(canvas: Canvas, glyphs: GlyphLayer, { shots, time }: Picture): void {
  const written = shots.filter(({ kind }) => SHOTS.get(kind).glyphs);
  const inkOf = ({ kind }: Thing): number =>
    lightened(PALETTE[harmless(SHOTS.get(kind).colour)], PALETTE.white);
  for (const shot of written.slice(0, MOST_ADORNED)) adorn(canvas, glyphs, shot, inkOf(shot), time);
  for (const shot of written)
    glyphs.put(shot.x, shot.y - CHEST_PX, glyphOf(SHOTS.get(shot.kind), shot.id), PALETTE.black, inkOf(shot));
}
