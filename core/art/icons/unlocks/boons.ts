import type { SpriteSheet } from "../../sheet.ts";

/** Boons that feats unlock: five of each school, in its colours, and then the duos. */
export const UNLOCKED_BOON_ICONS: SpriteSheet["strips"] = {
  ellipsis: `
    .....tE.
    .....tE.
    .....tEt
    .....EEE
    ........
    jl.jl.jl
    lG.lG.lG
    g..g..g.`,
  footnote: `
    ...j....
    .l.j.l..
    ..ljl...
    jjjwjjj.
    ..ljl...
    .l.j.l..
    ...G....
    GGG.GG.G`,
  incubation: `
    ...jl...
    ..jllG..
    .jl.lGG.
    .llG.lG.
    jl.j.lGg
    llGl.GGg
    .GGGGGg.
    ..Gggg..`,
  carrier: `
    .l.....l
    lGl...lG
    .l..9..l
    ...999..
    CCc.9...
    ...989..
    .l.8.8.l
    lGl...lG`,
  sibilant: `
    ..jjlG..
    .jl.lKG.
    .lG..GGR
    ..lG....
    ...lGG..
    .....lG.
    j.l..lG.
    .l.GGg..`,
  "warm-welcome": `
    .o.LY...
    ..OLYO..
    .OYLYO.o
    ..OYO...
    o..YO...
    ........
    ...LY...
    ..oYOo..`,
  "dragons-breath": `
    .......o
    f.f...Oo
    ooof.OYO
    oKooYLYo
    ooofLLYO
    ff9.OYOo
    ooff.Oo.
    ff.....o`,
  "short-fuse": `
    ......LO
    ....88OY
    ...8...O
    .tEEEe..
    5444332.
    ttOYoEe.
    5444332.
    .tEEEe..`,
  firewall: `
    .O...O..
    OYO.OYO.
    YLYOYLYO
    ttEetteE
    eeeeeeee
    EettEett
    eeeeeeee
    ttEettEe`,
  "scorched-earth": `
    o..L...o
    .O.LY.O.
    ..YwLY..
    OYLwwLYO
    ..YLLY..
    .o.YO.o.
    efoOOofe
    eeffffee`,
  parenthesis: `
    ..I..I..
    .I....i.
    Ii.98.iB
    wi.K8.iB
    Ii.87.iB
    Ii.87.Bb
    .i....B.
    ..B..b..`,
  "cold-feet": `
    ..tE....
    ..tE....
    ..tE..w.
    .IwIi...
    .IiEEiB.
    .IiEEEBb
    .iiBBBBb
    IiIiBiBb`,
  "curling-stone": `
    ..BBBb..
    .....b..
    ..IIii..
    .IwIiiB.
    iIIiiiBb
    iBBBBBbb
    .BBbbbb.
    I.I.i.B.`,
  "cold-shoulder": `
    ..I..I..
    ..w..i..
    IwIIIiiB
    ..I..i..
    ..I..B..
    IiiiiBBb
    ..i..B..
    ..B..b..`,
  "hard-return": `
    ......Ii
    ......Ii
    ......Ii
    ..w...Ii
    .wI...iB
    wIIIIiiB
    .IiBBBBb
    ..i.....`,
  "forward-slash": `
    ......wL
    ..Y..wL.
    .Y...LY.
    ....LY..
    ...LY..Y
    ..LY..Y.
    ..Yy....
    .Yy.....`,
  "distant-thunder": `
    ..4443..
    .444332.
    ..3L22..
    ...LY...
    ....L...
    9..Y....
    8...Y.8.
    3.2.2333`,
  semicolon: `
    ...wLL..
    ...LLY..
    ...YYy..
    ........
    ...wLL..
    ...LLY..
    ....Yy..
    ..Yyy...`,
  "live-wire": `
    .L......
    LwL.....
    .LY.Y...
    .4.Y.Y..
    .4...Y..
    .3....Y9
    .3.....8
    332....8`,
  "bottled-storm": `
    ...tE...
    ...54...
    ..5..4..
    .5..LY4.
    .5.LY.4.
    .5.wLL4.
    .4..Y.3.
    ..4333..`,
  backslash: `
    XW......
    .XW...9.
    .XW..999
    ..XW..8.
    ...WV.88
    V...WV..
    .V..WV..
    .....Vv.`,
  "singled-out": `
    W..XX..W
    ..W..W..
    .W.98.W.
    X..K8..X
    X..87..X
    .W.87.W.
    ..V..V..
    V..VV..V`,
  "clean-sheet": `
    .9999W..
    .9999XW.
    .99999X8
    .9999V98
    .V99V998
    .9VV9998
    .9999988
    .8888887`,
  null: `
    W..XW..W
    ..XWWV..
    .XW..XV.
    .X..X.V.
    .W.W..V.
    .WW..Vv.
    ..VVVv..
    V..Vv..V`,
  ditto: `
    .XX..XX.
    .XW..XW.
    .WV..WV.
    ..V...V.
    ........
    .98..98.
    .K8..K8.
    V87VV87V`,
  epitaph: `
    ..5544..
    .544443.
    .5KK443.
    .5K4K43.
    .5KK443.
    .5K4K32.
    .444332.
    EtEEeEee`,
  "elbow-room": `
    ...99...
    ...98...
    .9.87.9.
    99988899
    .8.98.8.
    ...87...
    ..8..8..
    .77..77.`,
  understudy: `
    ..7.....
    .777.998
    ..7.9C9C
    .777.998
    .7.7.88.
    ....9998
    .....87.
    eEEeEtEe`,
  "urn-burial": `
    ..9998..
    ...87...
    .999887.
    99988877
    9tEtEtE7
    .998877.
    ..8877..
    eE8887Ee`,
  "danse-macabre": `
    99....98
    998..987
    ..9887..
    7..98..7
    .7.98.7.
    ..9887..
    998..887
    98....77`,
  interrobang: `
    .LLY..OO
    L...Y.YO
    ....Y.YO
    ...Y..Oo
    ..Y...o.
    ..y.....
    ......YO
    ..L...Oo`,
  "poison-pen": `
    ......XW
    .....XWV
    ....XWV.
    ...XWV..
    ..jWV...
    .jl.....
    .l...l..
    GlGGlGg.`,
  "cold-vigil": `
    ...Iw...
    ..I99i..
    ..9B9B..
    ..I88i.w
    .IIiiBwI
    .IiiBB..
    ..iBBb..
    .988877.`,
  "black-sun": `
    O..OY..O
    ..oOOo..
    .oVvvVo.
    OOvKKvOY
    YOvKKvOO
    .oVvvVo.
    ..oOOo..
    O..YO..O`,
};
