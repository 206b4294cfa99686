import type { SpriteSheet } from "../sheet.ts";

/** What the Penitent pays. It is darker than any red that means danger. */
export const TITHE: SpriteSheet = {
  legend: { m: "*red1", s: "*skin", Y: "*gold2" },
  strips: {
    heart: `
      ..ss.ss.. ..ss.ss.. .ss...ss.
      .smmsmms. .smmYmms. smmY.Ymms
      .smmmmms. .smYmmms. smY..Ymms
      ..smmms.. ..smYms.. .smY.Yms.
      ...sms... ...sYs... ..s...s..
      ....s.... ....s.... .........`,
    mark: `
      YY.YY
      YYYYY
      .YYY.
      ..Y..`,
  },
};
