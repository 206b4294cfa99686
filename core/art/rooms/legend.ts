import type { SpriteSheet } from "../sheet.ts";

/** Shared by the sheets in this folder. Punctuation glows. */
// biome-ignore format: one ramp a line
export const ROOM_LEGEND: SpriteSheet["legend"] = {
  k: "black", K: "ink", n: "night", a: "ash1", A: "ash2",
  0: "stone0", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", 5: "stone5", w: "white",
  6: "bone0", 7: "bone1", 8: "bone2", 9: "bone3",
  q: "earth0", Q: "earth1", e: "earth2", E: "earth3", t: "earth4", s: "skin",
  m: "red1", r: "red2", f: "fire0", o: "fire1", O: "fire2", "~": "*fire1", "&": "*fire2",
  u: "gold0", y: "gold1", Y: "gold2", L: "gold3", "<": "*gold0", ">": "*gold1", "%": "*gold2", "^": "*gold3",
  g: "green2", G: "green3", l: "green4",
  z: "teal1", Z: "teal2", c: "teal3", C: "teal4", "!": "*teal3", "?": "*teal4",
  N: "blue1", b: "blue2", B: "blue3", i: "blue4", I: "blue5", ";": "*blue4", ":": "*blue5",
  v: "violet1", V: "violet2", W: "violet3", X: "violet4", "=": "*violet3", "+": "*violet4",
};
