/** An 8×8 sigil for each pact, in the icons' legend. */
export const PACT_SIGILS = {
  "light-sleepers": `
    ..8..8..
    .88.88.8
    .8888888
    ..88888.
    ...878..
    ...87...
    .eE87Ee.
    eEEeeEEe`,
  "last-words": `
    9999....
    9K9K.PP.
    9999P..P
    .99.PPPP
    .KK.P..P
    .99.P..P
    ........
    .R.R.R..`,
  "lights-out": `
    ....3...
    ...3....
    ....3...
    ...K....
    ..988...
    ..9887..
    ..9887..
    .yyyyuu.`,
  "running-sand": `
    tEEEEEEe
    .i....i.
    .iYYYyi.
    ..iYyi..
    ..i.yi..
    .i.y..i.
    .iYYyyi.
    tEEEEEEe`,
  "blind-doors": `
    ..3333..
    .3evve3.
    3evXXve3
    3evvvXe3
    3evvXve3
    3evvvve3
    3evvXve3
    3eeeeee2`,
  drought: `
    ........
    .rr..rr.
    r..rr..r
    r..K...r
    r...K..r
    .r.K..r.
    ..r..r..
    ...rr...`,
  "unquiet-ground": `
    ...O....
    .o.Oo..o
    ..oYO.o.
    333oO333
    322Ko223
    22Ko2K22
    2K2oK221
    11K1o111`,
  "old-grudges": `
    Y..YY..Y
    YY.YY.YY
    yyyyyyyy
    .888888.
    .RR88RR.
    .88R.88.
    ..8888..
    ..8.8.8.`,
  "honour-guard": `
    5......5
    45....54
    .E.Y.YE.
    .EYYYYE.
    .EbBBbE.
    .EbBBbE.
    .E.bb.E.
    .E....E.`,
  "watched-steps": `
    ..wwww..
    .wwRRww.
    wwRKKRww
    .wwRRww.
    ..wwww..
    ........
    .tt.....
    ....tt..`,
  "torn-purse": `
    ..E..E..
    ...tt...
    ..EEEE..
    .EtEEEe.
    .EEEe.e.
    ..ee.Y..
    ....Y..Y
    .Y...yY.`,
  "live-powder": `
    ......YL
    .....7O.
    ..eE7e..
    .EtEEEe.
    .333322.
    .EtREEe.
    .333322.
    ..eEee..`,
  "fickle-hand": `
    ......5w
    .....54.
    ..Y.54..
    ...Y4...
    ..E.Y...
    ........
    s.s.s...
    sssss.ss`,
  "thick-hides": `
    .gGGGGg.
    gGlGGlGg
    GgGggGgG
    glGGlGGg
    GGggGggG
    gGlGGlGg
    .ggGggg.
    ..gggg..`,
  champions: `
    X......X
    XW....WX
    .WVVVVW.
    .VWWWWV.
    .VYKKYV.
    .VWKKWV.
    .VWKKWV.
    ..V..V..`,
  "forced-march": `
    ....EE..
    44..tE..
    ....tE..
    .44.tE..
    ....tEE.
    44.ttEEE
    ...eeeee
    ........`,
  "long-reigns": `
    .Y.YY.Y.
    .yyyyyy.
    .yrRRry.
    .yrRRry.
    .yrrrry.
    YyRRRRyY
    yuuuuuuy
    y......y`,
  "swift-shafts": `
    ........
    ii......
    ....pp..
    iiipFFp.
    ...pFFp.
    .ii.pp..
    ........
    iiii....`,
  stragglers: `
    999.....
    K9K.777.
    999.K7K.
    .9..777.
    999..7.3
    .9..7773
    9.9..7.3
    9.9.7.7.`,
  "no-rest": `
    R......R
    .R.BBBR.
    ..R..R..
    ...RRB..
    ...RR...
    ..RBBRB.
    .R....R.
    R......R`,
  "long-nights": `
    ..LLL..w
    .LLY....
    LLY..w..
    LLY.....
    LLY....w
    LLYY....
    .LYYyyy.
    ..yyyy..`,
  "last-rites": `
    ...33...
    ..3443..
    .344443.
    .34R443.
    .3RRR43.
    .34R443.
    .34R443.
    g222222g`,
};
