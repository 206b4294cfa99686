// Spells are written out: a caster's runes and incantation, and the names of those who are arriving.

import { INCANTATIONS, RUNES } from "../../../core/art/text/incantations.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { mix } from "../../../core/math/random.ts";
import type { Figure, Picture } from "../../../core/protocol/picture.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Canvas, FEET_PX } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import { harmless, lightened, paled } from "../colours.ts";
import { progressOf } from "../figures/figures.ts";
import type { TextLayout } from "../words/text-layout.ts";
import type { GlyphLayer } from "./glyph-layer.ts";
import { isSmallView } from "./small-view.ts";

/** More at once could not be read. */
const MOST = { casters: 4, arrivals: 8, arrivalsInSmallView: 3 };
/** The writing is done by this share of a wind-up or an arrival, so that it can be read whole. */
const WRITTEN_BY = 0.6;
const RUNE_SPACING_PX = { usual: 2.4, inSmallView: 6 };
/** What splits from the slain must not cover their letters. */
const NAMED_AFTER_TICKS = 12;

interface Casting {
  readonly caster: Figure;
  readonly words: string;
  readonly written: number;
  readonly colour: number;
  readonly ringPx: number;
}

function runeOf(roll: number): string {
  return RUNES.charAt(Math.abs(roll) % RUNES.length);
}

function writtenShare(figure: Figure, time: number): number {
  return clamped(progressOf(figure, time) / WRITTEN_BY, 0, 1);
}

function castingsIn({ enemies, time }: Picture): Casting[] {
  return enemies
    .flatMap((caster) => {
      const words = caster.pose === "windup" && INCANTATIONS[caster.kind]?.[caster.using];
      if (!words) return [];
      const { aura = "violet3", radiusPx } = ENEMIES.get(caster.kind);
      const colour = lightened(PALETTE[harmless(aura)], PALETTE.violet4);
      return [{ caster, words, colour, written: writtenShare(caster, time), ringPx: 2 * radiusPx + 4 }];
    })
    .slice(0, MOST.casters);
}

/** A ring of runes is written on the floor round each caster, and turns. */
export function putRuneRings(glyphs: GlyphLayer, view: Rect, picture: Picture): void {
  const spacing = isSmallView(view) ? RUNE_SPACING_PX.inSmallView : RUNE_SPACING_PX.usual;
  for (const { caster, written, colour, ringPx } of castingsIn(picture)) {
    const runes = Math.round((2 * Math.PI * ringPx) / spacing);
    const turn = ((picture.time - caster.since) >> 2) / ringPx;
    const count = Math.ceil(runes * written);
    for (let nth = 0; nth < count; nth++) {
      const radians = turn + (2 * Math.PI * nth) / runes - Math.PI / 2;
      const ink = written < 1 && nth >= count - 2 ? PALETTE.white : paled(colour);
      const [x, y] = [caster.x + ringPx * Math.cos(radians), caster.y + 0.7 * ringPx * Math.sin(radians)];
      glyphs.put(x, y, runeOf(mix(caster.id, nth)), ink, PALETTE.violet1);
    }
  }
}

/** The runes light the floor round them. */
export function lightRuneRings(canvas: Canvas, picture: Picture): void {
  for (const { caster, colour, ringPx } of castingsIn(picture))
    canvas.light(caster.x, caster.y, 2 * ringPx, colour, 50, 3);
}

export function writeIncantations(layout: TextLayout, picture: Picture): void {
  for (const { caster, words, written, ringPx } of castingsIn(picture)) {
    if (!layout.shows(caster)) continue;
    const { height } = layout.canvas.frame(`${caster.kind}.idle`);
    const above = Math.max(height - FEET_PX + 4, ringPx);
    const places = [-above, ringPx + 2, -above - 4].map((down) => ({ x: caster.x, y: caster.y + down }));
    // The whole line has its place from the start, so that it does not move as it is written.
    const area = layout.place(places, words.length + 2, 1, "danger");
    if (!area) continue;
    const { raster, x, y } = layout.canvas;
    const colour = isBoss(ENEMIES.get(caster.kind)) ? PALETTE.bone3 : PALETTE.violet4;
    const text = ` ${words.slice(0, Math.ceil(words.length * written))}${written < 1 ? "_" : " "}`;
    raster.text(x + area.x, (y + area.y) / 2, text, colour, PALETTE.violet0);
  }
}

/** The name of what is arriving is typed over a row of dots. In a small view it is whole from the first. */
export function writeArrivals(layout: TextLayout, { enemies, time }: Picture): void {
  const arriving = enemies.filter(
    (enemy) =>
      enemy.pose === "spawn" &&
      time - enemy.since >= NAMED_AFTER_TICKS &&
      layout.shows(enemy) &&
      !isBoss(ENEMIES.get(enemy.kind)),
  );
  const isSmall = isSmallView(layout.view);
  for (const enemy of arriving.slice(0, isSmall ? MOST.arrivalsInSmallView : MOST.arrivals)) {
    const name = ENEMIES.get(enemy.kind).name.toLowerCase();
    const typed = Math.ceil(name.length * (isSmall ? 1 : writtenShare(enemy, time)));
    const text = name.slice(0, typed).padEnd(name.length, "·");
    const places = [-2, 6].map((down) => ({ x: enemy.x, y: enemy.y + down }));
    layout.write(places, [{ text, colour: "violet4", background: "violet0" }]);
  }
}
