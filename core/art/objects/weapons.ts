import type { SpriteSheet } from "../sheet.ts";

/** Pointing right, with the grip at the left end of the middle row, about which the scene turns them. */
export const HELD: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", 5: "stone5", w: "white", e: "earth2", E: "earth3",
    t: "earth4", r: "red2", R: "red3", u: "gold0", y: "gold1", Y: "gold2", L: "gold3", K: "black",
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
    hammer: `
      .......5554.
      .......w543.
      .......5443.
      EttttttYYyy4
      .......4432.
      .......4332.
      .......3221.`,
    crossbow: `
      ...Y55....
      .....45...
      ......5...
      EttttYY45w
      EE.e..4...
      .....33...
      ...y33....`,
    daggers: `
      .Yww5.
      EY555w
      .y44..`,
    bell: `
      .......K.
      ....KKKLK
      ...KLLLYK
      .KKLYYYYK
      EtYYYYYy5
      .KKyyyyyK
      ...KyuuyK
      ....KKKuK
      .......K.`,
  },
};

/** Centred and pointing right. Pink and white always mean danger; the player's shots are never pink. */
export const SHOT: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    w: "*white", y: "*gold1", Y: "*gold2", L: "*gold3", z: "*teal1", c: "*teal3", C: "*teal4", B: "*blue3",
    i: "*blue4", I: "*blue5", p: "*pink1", F: "*pink2", K: "*ink", 3: "*stone3", 4: "*stone4",
    5: "*stone5", 7: "*bone1", 8: "*bone2", 9: "*bone3", e: "*earth2", E: "*earth3", t: "*earth4",
    o: "*fire1", O: "*fire2", G: "*green3", l: "*green4", j: "*green5", V: "*violet2", W: "*violet3",
    X: "*violet4",
  },
  strips: {
    bone: `
      ..... pw... .wpw. ...wp
      wp.pw wwp.. .pwp. ..pww
      pwwwp .pwp. ..w.. .pwp.
      wp.pw ..pww .pwp. wwp..
      ..... ...wp .wpw. pw...`,
    arrow: `
      pp...p.
      .FFwwww
      pp...p.`,
    dart: `
      p.pp.
      pFwww
      p.pp.`,
    spore: `
      .p.p. ..p..
      pFwFp .FwF.
      .www. pwwwp
      pFwFp .FwF.
      .p.p. ..p..`,
    icicle: `
      pFFpp..
      FwwwwwF
      pFFpp..`,
    ember: `
      p.ppp. ..ppp.
      .pFwwp ppFwwp
      pFwwwp .Fwwwp
      .pFwwp ppFwwp
      ..ppp. .pppp.`,
    returned: `
      ...L... L.....L
      ..YLY.. .YLYLY.
      .Y.w.Y. .L.w.L.
      LLwwwLL .YwwwY.
      .Y.w.Y. .L.w.L.
      ..YLY.. .YLYLY.
      ...L... L.....L`,
    bolt: `
      Y...L.
      yYLLww
      Y...L.`,
    splinter: `
      .i.
      BIw
      .B.`,
    moon: `
      BiiI...
      ..BiII.
      ...BiIw
      ....iIw
      ....iww
      ....iIw
      ...BiIw
      ..BiII.
      BiiI...`,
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
    lurker: `
      ..ppp.. ..ppp..
      .pFwFp. .pFFFp.
      pFwKwFp pFwwwFp
      pwwKwwp pwwKwwp
      pFwKwFp pFwwwFp
      .pFwFp. .pFFFp.
      ..ppp.. ..ppp..`,
    pounce: `
      .......ppp.
      p..ppppwwwp
      .ppFFFwwKwp
      p..ppppwwwp
      .......ppp.`,
    javelin: `
      ........Y5w5.
      EtttttttY55ww
      ........y443.`,
    "javelin-back": `
      ...........L...
      ..........LwL..
      .........Y5w5..
      .EtttttttY5wwwL
      .........y4w3..
      ...........L...
      ...............`,
    knife: `
      ..Yww5.
      EtY555w
      ..y44..`,
    marker: `
      ..WXXX.
      VVWXXww
      ..VWW..`,
    "heavy-bolt": `
      YY......L....
      .YLy....LLL..
      yYLLLLLLwwwww
      .YLy....YLL..
      YY......Y....`,
    broadhead: `
      ....w5...
      Y....w5..
      yYLLL55ww
      Y....44..
      ....43...`,
    keg: `
      ....L.. ...O.Y.
      ...O... ...L...
      .tttEe. .tttEe.
      t5544Ee t5544Ee
      tttEEEe tttEEEe
      t5544Ee t5544Ee
      .tEEee. .tEEee.`,
    hawk: `
      yY.....
      .YLY...
      ..YLY..
      YyLLLww
      ..YLY..
      .YLY...
      yY.....`,
    quake: `
      Et...
      .Et..
      e.Et8
      .eEt8
      eEtt9
      .eEt8
      e.Et8
      .Et..
      Et...`,
    "long-shard": `
      .788.....
      788999999
      ..778....`,
    gnat: `
      j.j ...
      .l. jlj
      .G. .G.`,
    fireball: `
      o..oOOO..
      .oOOYYYO.
      oOYYYLLYO
      .oOOYYYO.
      o..oOOO..`,
    lance: `
      ..B..iII...
      BBiiIIwwwww
      ..B..Bii...`,
    orb: `
      L..Y... ..L...L ....L..
      .yYYYL. .LYYYy. .yYYYy.
      .YLwLY. .YLwLYL LYLLLY.
      YYwwwYY .YwwwY. .YLwLY.
      .YLwLY. LYLwLY. .YLLLYL
      .LYYYy. .yYYYL. .yYYYy.
      ...Y..L L...L.. ..L....`,
    mote: `
      ..Y.. Y...Y
      ..L.. .LYL.
      YLwLY .YwY.
      ..L.. .LYL.
      ..Y.. Y...Y`,
    shade: `
      ..VWW....
      V...WXX..
      .VWWXXXXw
      V...WXX..
      ..VWW....`,
    skull: `
      .999. .999.
      99998 9K9K8
      9K9K8 99988
      99988 .KKK.
      .9.8. .988.`,
    "fire-skull": `
      .O..O.. ..O..O.
      .OOYO.o o.OYOO.
      oOLLLOo oOLLLOo
      OLLLLYO OLLLLYO
      OLKLKYO OLKLKYO
      oLLLYYo oLLLYYo
      .oL.Yo. .oY.Lo.`,
    rib: `
      99...
      8899.
      ..89.
      ...99
      ...99
      ...98
      ..98.
      .98..
      87...`,
  },
};
