// The colour language: bright red and pink mean that something will hurt the hero, and nothing else may use them.
import type { ColourName } from "../../core/content/palette.ts";
import { dimmed, glow } from "./canvas.ts";

/** Each colour of danger, and what a harmless thing of that colour is drawn in. */
const STAND_INS: Readonly<Partial<Record<ColourName, ColourName>>> = {
  red2: "earth3",
  red3: "earth4",
  red4: "skin",
  pink1: "violet3",
  pink2: "violet4",
};

export const DANGER_COLOURS = Object.keys(STAND_INS) as readonly ColourName[];

export function harmless(name: ColourName): ColourName {
  return STAND_INS[name] ?? name;
}

/** The paint of what a build does by itself. A late one does so much that it must not outshine the figures. */
export function muted(name: ColourName): number {
  return dimmed(glow(harmless(name)));
}

/** The least that the brightest channel of a letter may be. Thin strokes need more light than a pixel does. */
const LEGIBLE = 200;

/** A colour of the same hue that is bright enough for a letter. Black has no hue, and becomes `otherwise`. */
export function lightened(colour: number, otherwise: number): number {
  const channels = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  const brightest = Math.max(...channels);
  if (brightest < 48) return otherwise;
  const gain = Math.max(1, LEGIBLE / brightest);
  return channels.reduce((sum, channel) => (sum << 8) | Math.round(channel * gain), 0);
}

/** Half-way to white. */
export function paled(colour: number): number {
  return ((colour >> 1) & 0x7f7f7f) + 0x808080;
}
