import type { SpriteSheet } from "../sheet.ts";
import { LOGO } from "./logo.ts";

/** The faces of the logo's letters in white, without their outline and shadow. */
function gleamOf(size: string): string {
  return (LOGO.strips[size] ?? "").replace(/[kN]/g, ".").replace(/[^.\s]/g, "w");
}

/** Trim for frames and banners. */
export const ORNAMENT: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "black", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", w: "white", r: "red2", R: "red3", P: "red4",
    u: "gold0", y: "gold1", Y: "gold2", L: "gold3",
  },
  strips: {
    "gleam-large": gleamOf("large"),
    "gleam-small": gleamOf("small"),
    stud: `
      .4.
      4w3
      .3.`,
    wing: `
      ..........kk..
      .......kkk4wk.
      1.12.2334443wk
      1.11.12223334k
      .......kkk23k.
      ..........kk..`,
    crown: `
      .......L.......
      .L....LYy....y.
      .YL..LYRYy..yy.
      .YYLLYRPRYyyyu.
      LYYYYYYrYYYyyuu`,
  },
};
