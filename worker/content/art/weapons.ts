import type { Sheet } from "./sheet.ts";

/** Pointing right, with the grip at the left end of the middle row, about which the scene turns them. */
export const HELD: Sheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    3: "stone3", 4: "stone4", 5: "stone5", w: "white", E: "earth3", t: "earth4", r: "red2", R: "red3",
    y: "gold1", Y: "gold2",
  },
  strips: {
    sword: `
      ..Y.......
      ..Ywwwww5.
      tEY555555w
      ..y444444.
      ..y.......`,
    spear: `
      ...........R5w5.
      EttttttttttY55ww
      ...........r443.`,
    daggers: `
      .Yww5.
      EY555w
      .y44..`,
  },
};

/** Centred and pointing right. Pink and white always mean danger; the player's shots are never pink. */
export const SHOT: Sheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    w: "*white", y: "*gold1", Y: "*gold2", L: "*gold3", z: "*teal1", c: "*teal3", C: "*teal4", B: "*blue3",
    i: "*blue4", I: "*blue5", p: "*pink1", F: "*pink2",
  },
  strips: {
    hex: `
      .ppp. .pFp.
      pFwFp pwwwp
      pwwwp FwwwF
      pFwFp pwwwp
      .ppp. .pFp.`,
    bone: `
      ..... pw... .wpw. ...wp
      wp.pw wwp.. .pwp. ..pww
      pwwwp .pwp. ..w.. .pwp.
      wp.pw ..pww .pwp. wwp..
      ..... ...wp .wpw. pw...`,
    slash: `
      Bi..
      .iI.
      .BiI
      ..iI
      ..iI
      ..iI
      .BiI
      .iI.
      Bi..`,
    shard: `
      BIw`,
    wisp: `
      c.CC. ..CC.
      .CIIC cCIIC
      cCzIz .CzIz
      .CIIC cCIIC
      c.C.C ..C.C`,
    stake: `
      L........
      LYYYYY...
      LLLLLLLww
      Yyyyyy...
      Y........`,
  },
};
