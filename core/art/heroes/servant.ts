import type { SpriteSheet } from "../sheet.ts";

/** One of the Shepherd's flock: the ghost of a lamb, smaller than any enemy and with no black outline. */
export const SERVANT: SpriteSheet = {
  legend: { I: "*blue5", c: "*teal3", C: "*teal4", Z: "*teal2", w: "*white", Y: "*gold2" },
  strips: {
    spawn: `
      ......... ......... ....II...
      ......... ......... ...IIII..
      ......... ....I.... ...IZwZ..
      ......... ...III... ..CIZZZ..
      ....I.... ...CIC... ..CIIC...
      ...CIC... ....C.... ...CC....
      ..cCCCc.. ...cCc... ....c....`,
    idle: `
      .....II.. .........
      ....cIIIc .....II..
      .IIIIZwZw .IIIcIIIc
      IIICIZZZZ IIIIIZwZw
      CIIIIIZZ. CIICIZZZZ
      .CCCCCY.. .CCCCCZZ.
      .c..c.... .c..c.Y..`,
    walk: `
      ....cII.. .........
      .IIIIIIIc .....II..
      IIIIIZwZw .IIIcIIIc
      CIICIZZZZ IIIIIZwZw
      .CCCCCZZ. CIICIZZZZ
      c....Yc.. .CCCCCZZ.
      ......... ..cc..Y..`,
    bite: `
      ......... .....II..
      .III..... ....cIIIc
      IIIIIIYY. ..IIIZwZw
      CIICIYIIY .IICIZZZZ
      cCIIIYZwZ IIIIIIZZc
      ..CCCCZZZ CCCCCY.c.
      ......ZZ. c.c......`,
  },
};
