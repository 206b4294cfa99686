import type { SpriteSheet } from "../sheet.ts";

/** A full frame, then an empty one. */
export const HUD: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    0: "stone0", 2: "stone2", r: "red2", R: "red3", P: "red4", y: "gold1", Y: "gold2", L: "gold3",
    b: "blue2", B: "blue3", i: "blue4", I: "blue5",
  },
  strips: {
    heart: `
      RR.RR 22.22
      RPRRR 20202
      RRRRr 20002
      .RRr. .202.
      ..r.. ..2..`,
    shield: `
      IiiiB 22222
      iIBBb 20002
      iBBBb 20002
      .iBb. .202.
      ..b.. ..2..`,
    coin: `
      .YY.
      YLYy
      YYyy
      .yy.`,
  },
};
