import type { SpriteSheet } from "../sheet.ts";

/** The bodies of the enemy's glyph shots. Each is three rows of cells tall, and its glyphs are written on its core. */
const GLYPH_SHOTS: SpriteSheet = {
  legend: { p: "*pink1", F: "*pink2", w: "*white" },
  strips: {
    letter: `
      .ppp.
      ppppp
      pwwwp
      pwwwp
      ppppp
      .ppp.`,
    hex: `
      ..p.. p.p.p
      .pFp. .pFp.
      pFwFp pFwFp
      pFwFp pFwFp
      .pFp. .pFp.
      ..p.. p.p.p`,
  },
};

export const TEXT_SHEETS: Readonly<Record<string, SpriteSheet>> = { "glyph-shot": GLYPH_SHOTS };
