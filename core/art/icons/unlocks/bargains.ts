import type { SpriteSheet } from "../../sheet.ts";

/** What events leave on the hero. */
export const BARGAIN_ICONS: SpriteSheet["strips"] = {
  "borrowed-shield": `
    555444..
    5BBwb3..
    5BBwb38.
    5wwww3.8
    4Bbwb999
    .4bw39K9
    ..43.988
    ........`,
  "glass-heart": `
    .II..ii.
    IwwI.iiB
    IwI.wiiB
    IIIi.iBB
    .Iii.BB.
    ..i.iB..
    ...iB..I
    .I....i.`,
  "lead-heart": `
    ...33...
    ..3..2..
    .44.233.
    45543332
    45433322
    .433322.
    ..3322..
    ...21...`,
  debt: `
    ..YYy...
    .YLY..y.
    YLY..Yyu
    YYYy.yyu
    yYy..yuu
    .yy.uuu.
    .....RRR
    ........`,
  interest: `
    ......l.
    .....lll
    ......l.
    ...LYy..
    ...yyu..
    LYyLYy..
    yyuyyuLY
    LYyLYyyu`,
  "sworn-friend": `
    ..9998..
    .999988.
    .9C99C7.
    .999K87.
    ..9887..
    .c9.87c.
    ..cCCc..
    ...Cc.c.`,
  surfeit: `
    ....tEE.
    ...tsEEe
    ..tstEEe
    ..ttEEe.
    ..9EEe..
    999.....
    .9.5544.
    55444332`,
  "powder-trail": `
    .......Y
    .....8O.
    .tEEe.8.
    4544338.
    tttEEe..
    tttEEe..
    454433..
    .tEEe2.2`,
  rehearsal: `
    99998...
    9K9K8...
    99998WWV
    9KKK8KWK
    .998WWWV
    ....WKKV
    ....KWVK
    .....VV.`,
  "first-word": `
    .999998.
    8999998.
    .9K9K98.
    .9KKK98.
    .9K9K98.
    .999998.
    .9888887
    ..YyY.7.`,
};
