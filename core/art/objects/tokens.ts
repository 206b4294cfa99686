import type { SpriteSheet } from "../sheet.ts";

/** What enemies drop. */
export const PICKUP: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    w: "*white", r: "*red2", R: "*red3", P: "*red4", y: "*gold1", Y: "*gold2", L: "*gold3", c: "*teal3",
    C: "*teal4", B: "*blue3", i: "*blue4", I: "*blue5",
  },
  strips: {
    xp: `
      .C. .i.
      CIc iwB
      .c. .B.`,
    coin: `
      .Y. .Y. .L. .Y.
      YLy .Ly .Y. YL.
      YLy .Ly .Y. YL.
      .y. .y. .y. .y.`,
    heart: `
      RR.RR PP.PR
      RPRRR PwPRR
      RRRRr RPRRR
      .RRr. .RRR.
      ..r.. ..R..`,
  },
};

/** What lies behind a door; also marks the map. */
export const SIGN: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "*black", 3: "*stone3", 4: "*stone4", 5: "*stone5", w: "*white", E: "*earth3", r: "*red2", R: "*red3",
    P: "*red4", u: "*gold0", y: "*gold1", Y: "*gold2", L: "*gold3", G: "*green3", l: "*green4", N: "*blue0",
    B: "*blue3", i: "*blue4", I: "*blue5", 8: "*bone2", 9: "*bone3", O: "*fire2", j: "*green5",
    c: "*teal3", C: "*teal4", W: "*violet3", X: "*violet4",
  },
  strips: {
    combat: `
      5...5
      .5.5.
      ..5..
      y4.4y
      Ey.yE`,
    treasure: `
      .YYY.
      YLLLY
      uuwuu
      YYuYY
      yyyyy`,
    merchant: `
      .lGl.
      ..y..
      .lll.
      llYlG
      .GGG.`,
    boss: `
      .RRR.
      RRRRR
      RkRkR
      RRRRR
      .R.R.`,
    shrine: `
      ..R..
      .RPR.
      .RRr.
      55544
      .4.3.`,
    fountain: `
      .I.I.
      i.I.i
      ..i..
      5BBB4
      .543.`,
    trial: `
      YYYYY
      .ILI.
      ..L..
      .ILI.
      YYYYY`,
    event: `
      .XXX.
      W..XW
      ..XW.
      .....
      ..X..`,
    secret: `
      .YLY.
      .Y.y.
      .yYy.
      ..Y..
      ..Yy.`,
    undercroft: `
      .999.
      9.8.9
      9.888
      9....
      .998.`,
    start: `
      ..I..
      .IiB.
      IiiiB
      .iNB.
      .iNB.`,
    poison: `
      ..l..
      .ljl.
      ljllG
      lllGG
      .lGG.`,
    fire: `
      .O...
      .OO.O
      OOYOO
      OYLYO
      .OYO.`,
    frost: `
      ..I..
      i.I.i
      .IwI.
      i.I.i
      ..I..`,
    storm: `
      ..LL.
      .LL..
      LLLLY
      ..LY.
      .LY..`,
    shadow: `
      .XXW.
      XW...
      XW..X
      XWW..
      .WWW.`,
    bone: `
      .....
      99.99
      .999.
      98.88
      .....`,
    tempering: `
      .....
      55555
      .4443
      ..43.
      .5443`,
    gold: `
      .YYY.
      YLYYy
      YLuYy
      YYYyy
      .yyy.`,
    heart: `
      RR.RR
      RPRRR
      RRRRr
      .RRr.
      ..r..`,
    level: `
      ..C..
      .CCC.
      CCCCC
      ..c..
      ..c..`,
    danger: `
      .RRR.
      .RRR.
      ..R..
      .....
      ..R..`,
  },
};
