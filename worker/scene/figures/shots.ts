import { SHOT_CORES } from "../../../core/art/text/incantations.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { angleTo, distance, radiansOf, stepFrom } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Picture, Thing } from "../../../core/protocol/picture.ts";
import { NO_STRIPES } from "../../kernel/raster-api.ts";
import { type Canvas, CHEST_PX, DIMMED, glow, OPAQUE, STENCIL_PAINT } from "../canvas.ts";
import { muted } from "../colours.ts";

/** For one patch, and for all of a kind. */
const SPECKS = 7;
const MOST_SPECKS = 16;
const FADE_TICKS = 10;

/** Faint ground with specks rising from it. Patches merge, and have no rim, so that they are not taken for telegraphs. */
export function drawPatches(canvas: Canvas, shots: readonly Thing[], time: number): void {
  const patches = shots.filter(({ kind }) => SHOTS.get(kind).patch);
  for (const kind of new Set(patches.map((patch) => patch.kind))) {
    const { radiusPx, colour, lingers } = SHOTS.get(kind);
    const alike = patches.filter((patch) => patch.kind === kind);
    canvas.raster.beginStencil();
    for (const { x, y, since } of alike) {
      const ticksLeft = since + (lingers?.ticks ?? 0) - time;
      canvas.ring(x, y, 0, radiusPx * Math.min(1, ticksLeft / FADE_TICKS), STENCIL_PAINT, OPAQUE);
    }
    canvas.raster.endStencil(glow(colour), 28, 0, 0, NO_STRIPES);
    const specks = Math.min(SPECKS, Math.ceil(MOST_SPECKS / alike.length));
    for (const patch of alike) {
      for (let nth = 0; nth < specks; nth++) {
        const beat = ((time - patch.since) >> 2) + nth;
        const roll = mix(patch.id + (beat >> 2), nth);
        const { x, y } = stepFrom(patch, roll, 2 + ((roll >>> 8) % (radiusPx - 2)));
        canvas.raster.rect(canvas.x + x, canvas.y + y - (beat % 4), 1, 2, muted(colour), 200);
      }
    }
  }
}

/** A dotted line from the hero to his thrown spear, which shows the way that it will come back. */
export function drawTether(canvas: Canvas, { hero, shots }: Picture): void {
  const spear = shots.find(({ kind }) => SHOTS.get(kind).sticks);
  if (!spear) return;
  const radians = radiansOf(angleTo(hero, spear));
  for (let out = 8; out < distance(hero, spear); out += 4)
    canvas.ray(hero.x, hero.y - CHEST_PX, radians, out, out + 1, 1, glow("gold1"), 150);
}

/** Either the enemies' shots, or the hero's, which are dimmer. The characters of glyph shots are written apart. */
export function drawShots(canvas: Canvas, shots: readonly Thing[], time: number, hostile: boolean): void {
  for (const { kind, x, y, angle, since } of shots) {
    const shot = SHOTS.get(kind);
    if (shot.hostile !== hostile || shot.patch || shot.glyphs) continue;
    if (SHOT_CORES[kind]) {
      // On whole rows, so that its core is a whole cell.
      canvas.centre(canvas.frame(`glyph-shot.${kind}`, (time - since) / 8), x, ((y - CHEST_PX) & ~1) + 1);
      continue;
    }
    const { handle, width, height } = canvas.frame(
      `shot.${kind}${hostile ? "" : DIMMED}`,
      (time - since) / 5,
    );
    const radians = shot.round ? 0 : radiansOf(angle);
    canvas.raster.turnedSprite(
      handle,
      canvas.x + x,
      canvas.y + y - CHEST_PX,
      width >> 1,
      height >> 1,
      radians,
    );
  }
}
