import type { BossSheet } from "./phases.ts";

/**
 * A crowned reaper, whose scythe burns pink before it falls. A black sun rises behind it in the second phase, and in
 * the third it has four wings of bone.
 */
export const HOLLOW_SOVEREIGN: BossSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "black", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", 5: "stone5", w: "white", 7: "bone1",
    8: "bone2", 9: "bone3", m: "red1", r: "red2", R: "red3", u: "gold0", y: "gold1", Y: "gold2", L: "gold3",
    v: "violet1", V: "violet2", W: "violet3", X: "violet4", "*": "*white", "+": "*pink1", "=": "*pink2",
    "%": "*gold2", "^": "*gold3", "&": "*fire2", "!": "*red3", ">": "*violet4", "<": "*violet3",
    "#": "*violet2", z: "black", F: "*gold3", p: "white", q: "bone1",
  },
  outline: "black",
  // biome-ignore format: one phase a line
  phases: [
    { hides: "zFpq" },
    { hides: "pq", legend: { v: "ink", V: "stone0", W: "gold1", X: "gold3" } },
    { legend: { v: "bone0", V: "bone1", W: "bone3", X: "white", F: "*violet4", m: "violet1", r: "violet2", R: "violet3", 1: "black", 2: "violet1" } },
  ],
  strips: {
    idle: `
      .................F.........455555Y.. ....................................
      ............F....F....F.455wwwww5YY. .................F.........455555Y..
      ............FF.FFFFF.F455www>>>>4y.. ............F....F....F.455wwwww5YY.
      .............FFFFFFFF45ww>>>.....7.. ............FF.FFFFF.F455www>>>>4y..
      ............FFzzzzzz45w>>........7.. .............FFFFFFFF45ww>>>.....7..
      ........FF.F^zzzz^zz5w^F.FF......7.. ............FFzzzzzz45w>>........7..
      .........FFF%zzzz%zzw>%FFF.......7.. ........FF.F^zzzz^zz5w^F.FF......7..
      .......X..Fzz%z%z%z%>%zzF...X....7.. .........FFF%zzzz%zzw>%FFF.......7..
      .....XXW.FFzz%%%^%^%%%zzFF..WXX..7.. ..........Fzz%z%z%z%>%zzF........7..
      ...XXWVWWFFzzz&&&!&&&2zzFF.WWVWXX7.. ......XX.FFzz%%%^%^%%%zzFF..XX...7..
      ..XWVvVvVWFzz343kkkk332zFFWVvVvVWY.. ....XXWWWFFzzz&&&!&&&2zzFF.WWWXX.7..
      .XWVvvVvvVWzz43kkkkkkk2zFWVvvVvvV7X. ...XWVvVVWFzz343kkkk332zFFWVVvVWXY..
      .XVvvVvvVvVW34k**kkk**k2WVvVvvVvv7X. ..XWvvVvvVWzz43kkkkkkk2zFWVvvVvvW7..
      .WVvvVvvVvvV43kk>*k*>kk2VvvVvvVvv7W. ..XVvVvvVvVW34k**kkk**k2WVvVvvVvV7..
      .WvvVvvVYvvv33kkkkkkkkk2vvvyVvvVv7W. ..WVvVvvVvvV43kk>*k*>kk2VvvVvvVvV7..
      .Wv.VvvVYYvYF33kkkkkk22FyvyyVvvV.7W. ..WvVvvVYvvv33kkkkkkkkk2vvvyVvvVv7..
      .W..Vv.VyYYYYy332kk222yyyyyyV.vV.7W. ..WvVvvVYYvYF33kkkkkk22FyvyyVvvVv7..
      .W..V..V22LYYyu2kkkk2uyyyYy.V..V.7W. ..W.Vv.VyYYYYy332kk222yyyyyyV.vV.7..
      ....V..221yyyu2y8kk8y2uyyy22221y99.. ..W.V..V22LYYyu2kkkk2uyyyYy.V..V.7..
      ......pyyuuuu22yk88ky22uuuq1111u88.. ....V..221yyyu2y8kk8y2uyyy22221y99..
      ....ppq98.rR221yk>>ky111rr.qqpp..Y.. .......yyuuuu22yk88ky22uuu.1111u88..
      ..ppqqq8.8Rr221yk<<ky111rrr.qqqpp7.. ......p98.rR221yk>>ky111rrqqp....Y..
      .pqqqpq..rRr2211ykky1111rrr.qpqqq7.. ....ppq8.8Rr221yk<<ky111rrrqqpp..7..
      pqqpq.p..rRr2121ykky1111rrr.p.qpq7p. ..ppqqq..rRr2211ykky1111rrr.qqqpp7..
      pq.p....rRr22121ykky11111rrr...p.7p. .pqqqpq..rRr2121ykky1111rrr.qpqqq7..
      p..p....rRr21211ykky11111rrr...p.7p. pqqpq.p.rRr22121ykky11111rrrp.qpq7p.
      p.......rrm2121y<kk<y1111mrr.....7p. pq.p....rRr21211ykky11111rrr...p.7p.
      ........r.m2.21.<kk<.11.1m.r.....Y.. p..p....Rrm2121yk<<ky1111mrr...p.7p.
      ...........1..1..<<..1..1........... p........r.21.1<.kk.<1.11.r......Yp.
      .................................... ............1...<..<...1............`,
    walk: `
      ..................F........455555Y.. ..................F........455555Y.. .................................... ....................................
      .............F....F....F455wwwww5YY. .............F....F....F455wwwww5YY. ..................F........455555Y.. ..................F........455555Y..
      .............FF.FFFFF.455www>>>>4y.. .............FF.FFFFF.455www>>>>4y.. .............F....F....F455wwwww5YY. .............F....F....F455wwwww5YY.
      ..............FFFFFFF45ww>>>.....7.. ..............FFFFFFF45ww>>>.....7.. .............FF.FFFFF.455www>>>>4y.. .............FF.FFFFF.455www>>>>4y..
      .............FFzzzzz45w>>........7.. .............FFzzzzz45w>>........7.. ..............FFFFFFF45ww>>>.....7.. ..............FFFFFFF45ww>>>.....7..
      .........FF.F^zzzz^z5w>^F.FF.....7.. .........FF.F^zzzz^z5w>^F.FF.....7.. .............FFzzzzz45w>>........7.. .............FFzzzzz45w>>........7..
      ..........FFF%zzzz%zw>z%FFF......7.. ..........FFF%zzzz%zw>z%FFF......7.. .........FF.F^zzzz^z5w>^F.FF.....7.. .........FF.F^zzzz^z5w>^F.FF.....7..
      .......X...Fzz%z%z%z%z%zzF..X....7.. ...........Fzz%z%z%z%z%zzF.......7.. ..........FFF%zzzz%zw>z%FFF......7.. ..........FFF%zzzz%zw>z%FFF......7..
      .....XXW..FFzz%%%^%^%%%zzFF.WXX..7.. ......XX..FFzz%%%^%^%%%zzFF.XX...7.. .......X...Fzz%z%z%z%z%zzF..X....7.. ...........Fzz%z%z%z%z%zzF.......7..
      ...XXWVWW.FFzzz&&&!&&&2zzFFWWVWXX7.. ....XXWWW.FFzzz&&&!&&&2zzFFWWWXX.7.. .....XXW..FFzz%%%^%^%%%zzFF.WXX..7.. ......XX..FFzz%%%^%^%%%zzFF.XX...7..
      ..XWVvVvVWFFzz343kkkk332zFWVvVvVWY.. ...XWVvVVWFFzz343kkkk332zFWVVvVWXY.. ...XXWVWW.FFzzz&&&!&&&2zzFFWWVWXX7.. ....XXWWW.FFzzz&&&!&&&2zzFFWWWXX.7..
      .XWVvvVvvVWFzz43kkkkkkk2zWVvvVvvV7X. ..XWvvVvvVWFzz43kkkkkkk2zWVvvVvvW7.. ..XWVvVvVWFFzz343kkkk332zFWVvVvVWY.. ...XWVvVVWFFzz343kkkk332zFWVVvVWXY..
      .XVvvVvvVvVWz34k**kkk**k2VvVvvVvv7X. ..XVvVvvVvVWz34k**kkk**k2VvVvvVvV7.. .XWVvvVvvVWFzz43kkkkkkk2zWVvvVvvV7X. ..XWvvVvvVWFzz43kkkkkkk2zWVvvVvvW7..
      .WVvvVvvVvvVW43kk>*k*>kk2vvVvvVvv7W. ..WVvVvvVvvVW43kk>*k*>kk2vvVvvVvV7.. .XVvvVvvVvVWz34k**kkk**k2VvVvvVvv7X. ..XVvVvvVvVWz34k**kkk**k2VvVvvVvV7..
      .WvvVvvVvYvvV33kkkkkkkkk2vvvyvvVv7W. ..WvVvvVvYvvV33kkkkkkkkk2vvvyvvVv7.. .WVvvVvvVvvVW43kk>*k*>kk2vvVvvVvv7W. ..WVvVvvVvvVW43kk>*k*>kk2vvVvvVvV7..
      .Wv.VvvVvYY.YF33kkkkkk22FyvyyvvV.7W. ..WvVvvVvYY.YF33kkkkkk22FyvyyvvVv7.. .WvvVvvVvYvvV33kkkkkkkkk2vvvyvvVv7W. ..WvVvvVvYvvV33kkkkkkkkk2vvvyvvVv7..
      .W..Vv.VvyYYYYy332kk222yyyyyy.vV.7W. ..W.Vv.VvyYYYYy332kk222yyyyyy.vV.7.. .Wv.VvvVvYY.YF33kkkkkk22FyvyyvvV.7W. ..WvVvvVvYY.YF33kkkkkk22FyvyyvvVv7..
      .W..V..V.22LYYyu2kkkk2uyyyYyV..V.7W. ..W.V..V.22LYYyu2kkkk2uyyyYyV..V.7.. .W..Vv.VvyYYYYy332kk222yyyyyy.vV.7W. ..W.Vv.VvyYYYYy332kk222yyyyyy.vV.7..
      ....V...221yyyu2y8kk8y2uyy22221y99.. ....V...221yyyu2y8kk8y2uyy22221y99.. .W..V..V.22LYYyu2kkkk2uyyyYyV..V.7W. ..W.V..V.22LYYyu2kkkk2uyyyYyV..V.7..
      .......pyyuuuu22yk88ky22uuu1111u88.. ........yyuuuu22yk88ky22uuu1111u88.. ....V...221yyyu2y8kk8y2uyy22221y99.. ....V...221yyyu2y8kk8y2uyy22221y99..
      .....ppq98rR221yk>>ky111rr..qqpp.Y.. .......p98rR221yk>>ky111rr.qqp...Y.. .......pyyuuuu22yk88ky22uuu1111u88.. ........yyuuuu22yk88ky22uuu1111u88..
      ...ppqqq8r8r221yk<<ky111rrr..qqqp7.. .....ppq8r8r221yk<<ky111rrr.qqpp.7.. .....ppq98rR221yk>>ky111rr..qqpp.Y.. .......p98rR221yk>>ky111rr.qqp...Y..
      ..pqqqpq.rRr2211ykky1111rrr..qpqq7p. ...ppqqq.rRr2211ykky1111rrr..qqqp7.. ...ppqqq8r8r221yk<<ky111rrr..qqqp7.. .....ppq8r8r221yk<<ky111rrr.qqpp.7..
      .pqqpq.p.rRr2121ykky1111rrr..p.qp7qp ..pqqqpq.rRr2121ykky1111rrr..qpqq7p. ..pqqqpq.rRr2211ykky1111rrr..qpqq7p. ...ppqqq.rRr2211ykky1111rrr..qqqp7..
      .pq.p...rRr22121ykky11111rrr....p7qp .pqqpq.prRr22121ykky11111rrr.p.qp7qp .pqqpq.p.rRr2121ykky1111rrr..p.qp7qp ..pqqqpq.rRr2121ykky1111rrr..qpqq7p.
      .p..p...rRr21211ykky11111rrr....p7.p .pq.p...rRr21211ykky11111rrr....p7qp .pq.p...rRr22121ykky11111rrr....p7qp .pqqpq.prRr22121ykky11111rrr.p.qp7qp
      .p......rrm2121y<kk<y1111mrr.....7.p .p..p...Rrm2121yk<<ky1111mrr....p7.p .p..p...rRr21211ykky11111rrr....p7.p .pq.p...rRr21211ykky11111rrr....p7qp
      ........r.m2.21.<kk<.11.1m.r.....Y.. .p.......r.21.1<.kk.<1.11.r......Y.p .p......rrm1221y<kk<y1111mrr.....7.p .p..p...Rrm2121yk<<ky1111mrr....p7.p
      ...........1..1..<<..1..1........... ............1...<..<...1............ ........rm.1.2.<.<<.<.1.1.mr.....Y.. .p.......r.21.1<.kk.<1.11.r......Y.p
      .................................... .................................... ........m....1........1....m........ ............1...<..<...1............`,
    windup: `
      ................F.........+=====Y...
      ...........F....F....F.+==*****=YY..
      ...........FF.FFFFF.F+==*******+y...
      ............FFFFFFFF+=*****.....7...
      ...........FFzzzzzz+=***........7...
      .......FF.F^zzzz^zz=*^F.FF......7...
      ........FFF%zzzz%zz**%FFF.......7...
      .......X.Fzz%z%z%z%*%zzF....X...7...
      .....XXWFFzz%%%^%^%%%zzFF...WXX.7...
      ...XXWVWWFzzz&&&!&&&2zzFF..WWVWX7...
      ..XWVvVvVWzz343kkkk332zFFFWVvVvVYX..
      .XWVvvVvvVWz43kkkkkkk2zFFWVvvVvv7WX.
      .XVvvVvvVvV34k++kkk++k2FWVvVvvVv7VX.
      .WVvvVvvVvv43kk++k++kk2WVvvVvvVv7VW.
      .WvvVvvYvvv33kkkkkkkkk2VvvyvVvvV7vW.
      .Wv.VvvYYvYF33kkkkkk22FyFyyvVvvV7vW.
      .W..Vv.yYYYYy332kk222yyyyyyvV.vV7.W.
      .W..V..22LYYyu2kkkk2uyyyYy..V..V7.W.
      ....V.221yyyu2y8kk8y2uyyyu22221y9...
      .....pyyuuuu22yk88ky22uuurq1111u8...
      ...ppq98..rR221yk>>ky111rrqqpp..Y...
      .ppqqq8.8rRr221yk<<ky111rrrqqqpp7...
      pqqqpq...rRr2211ykky1111rrrqpqqq7...
      qqpq.p...rRr2121ykky1111rrrp.qpq7p..
      q.p.....rRr22121ykky11111rrr..p.7p..
      ..p.....rRr21211ykky11111rrr..p.7p..
      ........rrm1221y<kk<y1111mrr....7p..
      ........rm.1.2.<.<<.<.1.1.mr....Y...
      ........m....1........1....m........
      ....................................`,
    attack: `
      ....................................
      ...................F................
      ..............F....F....F...........
      ..............FF.FFFFF.FF...........
      ...............FFFFFFFFF............
      ..............FFzzzzzzzFF...........
      ..........FF.F^zzzz^zzzz^F.FF.......
      ...........FFF%zzzz%zzzz%FFF........
      ............Fzz%z%z%z%z%zzF.........
      ......XX...FFzz%%%^%^%%%zzFF**=+....
      ....XXWWW..FFzzz&&&!&&&2zzFWW**=+...
      ...XWVvVVWFFFzz343kkkk332zWVVv**=+..
      ..XWvvVvvVWFFzz43kkkkkkk2WVvvVv**=..
      ..XVvVvvVvVWFz34k++kkk++k2vVvvV**=+.
      ..WVvVvvVvvVWz43kk++k++kk2vVvvVv**=.
      ..WvVvvVvvYvVF33kkkkkkkkk2vvVyvV**=.
      ..WvVvvVvvYY.YF33kkkkkk22vyvyyvV***+
      ..W.Vv.Vv.yYYYYy332kk222yyyyyyvV.**=
      ..W.V..V..22LYYyu2kkkk2uyyyYy..V.**=
      ....V....221yyyu2y8kk8y2uyyyu..V.**=
      ........pyyuuuu22yk88ky22uuuqqp..**=
      ......ppq98R221yk>>ky199rr...qqpp+==
      ....ppqqq8R8Y77Y777777887Y7777777yYY
      ...pqqqpqrRr2211ykky1111rrr...qpqqYp
      ..pqqpq.prRr2121ykky1111rrr...p.qpqq
      ..pq.p..rRr22121ykky11111rrr.....p.q
      ..p..p..rRr21211ykky11111rrr.....p..
      ..p.....Rrm2121yk<<ky1111mrr........
      .........r.21.1<.kk.<1.11.r.........
      ............1...<..<...1............`,
    reap: `
      .................................... ....................................
      ...............F.................... ....................F...............
      ..........F....F....F............... ...............F....F....F..........
      ..........FF.FFFFF.FF............... ...............FF.FFFFF.FF..........
      ...........FFFFFFFFF................ ................FFFFFFFFF...........
      ..........FFzzzzzzzFF............... ...............FFzzzzzzzFF..........
      ......FF.F^zzzz^zzzz^F.FF........... ...........FF.F^zzzz^zzzz^F.FF......
      .......FFF%zzzz%zzzz%FFF............ ............FFF%zzzz%zzzz%FFF.......
      ....+=**Fzz%z%z%z%z%zzF.....X....... .............Fzz%z%z%z%z%zzF........
      ...+=**WFzz%%%^%^%%%zzFF....WXX..... ......XX....FFzz%%%^%^%%%zzFXX......
      ..+=**VWWzzz&&&!&&&2zzFF...WWVWXX... ....XXWWW...FFzzz&&&!&&&2zzWWWXX....
      ..=**vVvVWz343kkkk332zFFFFWVvVvVWX.. ...XWVvVVWFFFFzz343kkkk332WV**=+X...
      .+=**vVvvVW43kkkkkkk2zFF.WVvvVvvVWX. ..XWvvVvvVW.FFzz43kkkkkkk2Vvv**=+X..
      .=**vVvvVv34k++kkk++k2FFWVvVvvVvvVX. ..XVvVvvVvVWFFz34k++kkk++k2Vvv**=+..
      .=**vVvvVv43kk++k++kk2FWVvvVvvVvvVW. ..WVvVvvVvvVWFz43kk++k++kk2VvvV**=..
      +***VvYVvv33kkkkkkkkk2FVvyvvVvvVvvW. ..WvVvvVvvvYVFF33kkkkkkkkk2vVvy**=+.
      =**.VvYYvYv33kkkkkk22FyFyyvvVvvV.vW. ..WvVvvVvvvYY.YF33kkkkkk22vyVyyV**=.
      =**.VvyYYYYy332kk222yyyyyy.vV.vV..W. ..W.Vv.Vv..yYYYYy332kk222yyyyyyV**=.
      =**.V.22LYYyu2kkkk2uyyyYy...V..V..W. ..W.V..V...22LYYyu2kkkk2uyyyYy.V***+
      =**.V221yyyu2y8kk8y2uyyyu......V.... ....V.....221yyyu2y8kk8y2uyyyu.V.**=
      ==+.pyyuuuu22yk889922uuurrp......... ..........yyuuuu22yk88ky22uuu....**=
      YYy7777777Y777777887Y77Yrrqpp....... .........p98221yk>>ky111rr...qqp.**=
      pYqqq8.8.rRr221yk<<ky111rrrqqpp..... .......ppr8r821yk<<ky111rrr...qqp**=
      qqqpq....rRr2211ykky1111rrrpqqqp.... .....ppqqrRr2211ykky111199r....qq+==
      qpq.p....rRr2121ykky1111rrr.qpqqp... ....pqqqprRrY77Y77777777887777777yYY
      .p......rRr22121ykky11111rrr.p.qp... ...pqqpqrRr22+21ykky11111rrr...p.qYq
      .p......rRr21211ykky11111rrr.p..p... ...pq.p.rRr212++ykky11111rrr......p.
      ........rrm1221y<kk<y1111mrr....p... ...p..p.Rrm2121y+==+++111mrr......p.
      ........rm.1.2.<.<<.<.1.1.mr........ ...p.....r.21.1<.kk+====******=.....
      ........m....1........1....m........ ............1...<..<...1............`,
    cast: `
      ................F..........455555Y.. ..................F........+=====Y..
      ...........F....F....F..455wwwww5YY. .............F....F....F+==*****=YY.
      ...........FF.FFFFF.FF455www>>>>4y.. .............FF.FFFFF.+==*******+y..
      ............FFFFFFFFF45ww>>>.....7.. .+...=...+....FFFFFFF+=*****.....7..
      ...........FFzzzzzzz45w>>........7.. ...+===+.....FFzzzzz+=***........7..
      .......FF.F^zzzz^zzz5^>.FF.......7.. ...=***=.FF.F^zzzz^z=**^F.FF.....7..
      ...++...FFF%zzzz%zzzw%FFF........7.. .==*****==FFF%zzzz%z**z%FFF......7..
      ..+**+.X.Fzz%z%z%z%z%zzF....X....7.. ...=***=...Fzz%z%z%z%z%zzF.......7..
      ..+**+XWFFzz%%%^%^%%%zzFF...WXX..7.. ...+===+..FFzz%%%^%^%%%zzFF.XX...7..
      ...++WVWWFzzz&&&!&&&2zzFF..WWVWXX7.. .+..X=WWW+FFzzz&&&!&&&2zzFFWWWXX.7..
      ..XWVvVvVWzz343kkkk332zFFFWVvVvVWY.. ...XWVvVVWFFzz343kkkk332zFWVVvVWXY..
      .XW8v8VvvVWz43kkkkkkk2zFFWVvvVvvV7X. ..XWv8V8vVWFzz43kkkkkkk2zWVvvVvvW7..
      .XV989vvVvV34k++kkk++k2FWVvVvvVvv7X. ..XVv989VvVWz34k**kkk**k2VvVvvVvV7..
      .WVv9VvvVvv43kk++k++kk2WVvvVvvVvv7W. ..WVvV9vVvvVW43kk**k**kk2vvVvvVvV7..
      .WvvyyuYvvv33kkkkkkkkk2VvvyvVvvVv7W. ..WvVvyyuYvvV33kkkkkkkkk2vvvyvvVv7..
      .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W. ..WvVv221YY.YF33kkkkkk22FyvyyvvVv7..
      .W..V221YYYYy332kk222yyyyyyvV.vV.7W. ..W.Vv.221YYYYy332kk222yyyyyy.vV.7..
      .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W. ..W.V..V..yLYYyu2kkkk2uyyyYyV..V.7..
      ....V...uyyyu2y8kk8y2uyyyu22221y99.. ....V.....uyyyu2y8kk8y2uyy22221y99..
      .....pqq.uuu22yk88ky22uuurq1111u88.. ..........ruuu22yk88ky22uuu1111u88..
      ...ppqq...rR221yk>>ky111rrqqpp...Y.. .......pqqrR221yk>>ky111rr.qqp...Y..
      .ppqqq...rRr221yk<<ky111rrrqqqpp.7.. .....ppqqrRr221yk<<ky111rrr.qqpp.7..
      pqqqpq...rRr2211ykky1111rrrqpqqqp7.. ...ppqqq.rRr2211ykky1111rrr..qqqp7..
      qqpq.p...rRr2121ykky1111rrrp.qpqq7.. ..pqqqpq.rRr2121ykky1111rrr..qpqq7p.
      q.p.....rRr22121ykky11111rrr..p.q7.. .pqqpq.prRr22121ykky11111rrr.p.qp7qp
      ..p.....rRr21211ykky11111rrr..p..7.. .pq.p...rRr21211ykky11111rrr....p7qp
      ........rrm2121y<kk<y1111mrr.....7.. .p..p...Rrm2121yk<<ky1111mrr....p7.p
      ........r.m2.21.<kk<.11.1m.r.....Y.. .p.......r.21.1<.kk.<1.11.r......Y.p
      ...........1..1..<<..1..1........... ............1...<..<...1............
      .................................... ....................................`,
    backspace: `
      ................F..........455555Y.. ....................................
      ...........F....F....F..455wwwww5YY. ...................F................
      ...........FF.FFFFF.FF455www>>>>4y.. ..............F....F....F...........
      ...wwwwwww..FFFFFFFFF45ww>>>.....7.. ..............FF.FFFFF.FF...........
      ..w5555554.FFzzzzzzz45w>>........7.. ...............FFFFFFFFF............
      .w55k5k554F^zzzz^zzz5^>.FF.......7.. ..............FFzzzzzzzFF...........
      w5555k5554F%zzzz%zzzw%FFF........7.. ..........FF.F^zzzz^zzzz^F.FF.......
      .455k5k554zz%z%z%z%z%zzF....X....7.. ...........FFF%zzzz%zzzz%FFF........
      ..45555554zz%%%^%^%%%zzFF...WXX..7.. ............Fzz%z%z%z%z%zzF.........
      ...4444443zzz&&&!&&&2zzFF..WWVWXX7.. ......XX...FFzz%%%^%^%%%zzFF**><....
      ..Xkkkkkkkzz343kkkk332zFFFWVvVvVWY.. ....XXWWW..FFzzz&&&!&&&2zzFWW**><...
      .XW8v8VvvVWz43kkkkkkk2zFFWVvvVvvV7X. ...XWVvVVWFFFzz343kkkk332zWVVv**><..
      .XV989vvVvV34k**kkk**k2FWVvVvvVvv7X. ..XWvvVvvVWFFzz43kkkkkkk2WVvvVv**>..
      .WVv9VvvVvv43kk**k**kk2WVvvVvvVvv7W. ..XVvVvvVvVWFz34k<<kkk<<k2vVvvV**><.
      .WvvyyuYvvv33kkkkkkkkk2VvvyvVvvVv7W. ..WVvVvvVvvVWz43kk<<k<<kk2vVvvVv**>.
      .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W. ..WvVvvVvvYvVF33kkkkkkkkk2vvVyvV**>.
      .W..V221YYYYy332kk222yyyyyyvV.vV.7W. ..WvVvvVvvYY.YF33kkkkkk22vyvyyvV***<
      .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W. ..W.Vv.Vv.yYYYYy332kk222yyyyyyvV.**>
      ....V...uyyyu2y8kk8y2uyyyu22221y99.. ..W.V..V..22LYYyu2kkkk2uyyyYy..V.**>
      .....pqq.uuu22yk88ky22uuurq1111u88.. ....V....221yyyu2y8kk8y2uyyyu..V.**>
      ...ppqq...rR221yk>>ky111rrqqpp...Y.. .........kyuuuu22yk88ky22uuu.....**>
      .ppqqq...rRr221yk<<ky111rrrqqqpp.7.. ...wwwwwwwkR221yk>>ky199rr..qqp..<>>
      pqqqpq...rRr2211ykky1111rrrqpqqqp7.. ..w5555554k8Y77Y777777887Y7777777yYY
      qqpq.p...rRr2121ykky1111rrrp.qpqq7.. .w55k5k554kr2211ykky1111rrr...qqqpY.
      q.p.....rRr22121ykky11111rrr..p.q7.. w5555k5554kr2121ykky1111rrr...qpqqqp
      ..p.....rRr21211ykky11111rrr..p..7.. .455k5k554k22121ykky11111rrr.5p5qp5q
      ........rrm2121y<kk<y1111mrr.....7.. ..45555554k21211ykky11111rrr.....p.q
      ........r.m2.21.<kk<.11.1m.r.....Y.. ..p4444443k2121yk<<ky1111mrr.55.5p..
      ...........1..1..<<..1..1........... ..p......k.21.1<.kk.<1.11.r.........
      .................................... ............1...<..<...1.....5..5.5.`,
    snuff: `
      ................F..........455555Y.. ....................................
      ...........F....F....F..455wwwww5YY. ...........................1111112..
      ...........FF.FFFFF.FF455www>>>>4y.. ........................11122222122.
      ....^.......FFFFFFFFF45ww>>>.....7.. .....3................111222vvvv11..
      ...^*^.....FFzzzzzzz45w>>........7.. ....3................1122vvv.....1..
      ...%^%.FF.F^zzzz^zzz5^>.FF.......7.. ....43..............112vv........1..
      ....k...FFF%zzzz%zzzw%FFF........7.. .....4......V....V..12V..........1..
      ...998.X.Fzz%z%z%z%z%zzF....X....7.. ....k.......V....V..2vV..........1..
      ...998kWFFzz%%%^%^%%%zzFF...WXX..7.. ...332.......V.V.V.VvV...........1..
      ...998kWWFzzz&&&!&&&2zzFF..WWVWXX7.. ...332kV.....VVVVVVVVV......VV...1..
      ..YYYyykVWzz343kkkk332zFFFWVvVvVWY.. ...332kvv.....vvvvvvv1.....vvvVV.1..
      .XkkkkkvvVWz43kkkkkkk2zFFWVvvVvvV7X. ..22211kvv...111kkkk111...vvvvvvV2..
      .XV989vvVvV34k**kkk**k2FWVvVvvVvv7X. ..kkkkkvvvv..11kkkkkkk1..vvvvvvvv1..
      .WVv9VvvVvv43kk**k**kk2WVvvVvvVvv7W. ..Vvvvvvvvvv11k**kkk**k1vvvvvvvvv1..
      .WvvyyuYvvv33kkkkkkkkk2VvvyvVvvVv7W. ..vvvvvvvvvv11kkv*k*vkk1vvvvvvvvv1..
      .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W. ..vvvvvv2vvv11kkkkkkkkk1vvv1vvvvv1..
      .W..V221YYYYy332kk222yyyyyyvV.vV.7W. ..vvvvvv22v2.11kkkkkk11.1v11vvvvv1..
      .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W. ..v.vv.v122221111kk111111111v.vv.1..
      ....V...uyyyu2y8kk8y2uyyyu22221y99.. ..v.v..v11222111kkkk1111121.v..v.1..
      .....pqq.uuu22yk88ky22uuurq1111u88.. ....v..1111111111kk111111111111122..
      ...ppqq...rR221yk>>ky111rrqqpp...Y.. .......111111111k11k111111.1111111..
      .ppqqq...rRr221yk<<ky111rrrqqqpp.7.. .......21.vv1111kvvk1111vv.......2..
      pqqqpq...rRr2211ykky1111rrrqpqqqp7.. .......1.1vv1111kvvk1111vvv......1..
      qqpq.p...rRr2121ykky1111rrrp.qpqq7.. .........vvv11111kk11111vvv......1..
      q.p.....rRr22121ykky11111rrr..p.q7.. .........vvv11111kk11111vvv......1..
      ..p.....rRr21211ykky11111rrr..p..7.. ........vvv111111kk111111vvv.....1..
      ........rrm2121y<kk<y1111mrr.....7.. ........vvv111111kk111111vvv.....1..
      ........r.m2.21.<kk<.11.1m.r.....Y.. ........vvv11111kvvk11111vvv.....1..
      ...........1..1..<<..1..1........... .........v.11.1v.kk.v1.11.v......2..
      .................................... ............1...v..v...1............`,
    scroll: `
      .................................... ................F..........455555Y..
      ...................F................ ....*......F....F....F..455wwwww5YY.
      ..............F....F....F........... ...***.....FF.FFFFF.FF455www>>>>4y..
      ..............FF.FFFFF.FF........... ..**.**.....FFFFFFFFF45ww>>>.....7..
      ...............FFFFFFFFF............ ...........FFzzzzzzz45w>>........7..
      ..............FFzzzzzzzFF........... ....*..FF.F^zzzz^zzz5^>.FF.......7..
      ..........FF.F^zzzz^zzzz^F.FF....... ...***..FFF%zzzz%zzzw%FFF........7..
      ...........FFF%zzzz%zzzz%FFF........ ..**.**X.Fzz%z%z%z%z%zzF....X....7..
      ............Fzz%z%z%z%z%zzF......... .....XWWFFzz%%%^%^%%%zzFF...WXX..7..
      ......XX...FFzz%%%^%^%%%zzFF**><.... ....XXWWWFzzz&&&!&&&2zzFF..WWVWXX7..
      ....XXWWW..FFzzz&&&!&&&2zzFWW**><... ..XWVvVvVWzz343kkkk332zFFFWVvVvVWY..
      ...XWVvVVWFFFzz343kkkk332zWVVv**><.. .XW8v8VvvVWz43kkkkkkk2zFFWVvvVvvV7X.
      ..XWvvVvvVWFFzz43kkkkkkk2WVvvVv**>.. .XV989vvVvV34k**kkk**k2FWVvVvvVvv7X.
      ..XVvVvvVvVWFz34k<<kkk<<k2vVvvV**><. .WVv9VvvVvv43kk**k**kk2WVvvVvvVvv7W.
      ..WVvVvvVvvVWz43kk<<k<<kk2vVvvVv**>. .WvvyyuYvvv33kkkkkkkkk2VvvyvVvvVv7W.
      ..WvVvvVvvYvVF33kkkkkkkkk2vvVyvV**>. .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W.
      ..WvVvvVvvYY.YF33kkkkkk22vyvyyvV***< .W..V221YYYYy332kk222yyyyyyvV.vV.7W.
      ..W.Vv.Vv.yYYYYy332kk222yyyyyyvV.**> .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W.
      ..W.V..V..22LYYyu2kkkk2uyyyYy..V.**> ....V...uyyyu2y8kk8y2uyyyu22221y99..
      ....V....221yyyu2y8kk8y2uyyyu..V.**> .........uuu22yk88ky22uuur.1111u88..
      ........pyyuuuu22yk88ky22uuuqqp..**> .....pqq..rR221yk>>ky111rrqp.....Y..
      ......ppq98R221yk>>ky199rr...qqpp<>> ...*pqq..rRr221yk<<ky111rrrqp*...7..
      ...*ppqqq8R8Y77Y777777887Y77777k7yYY .p***q...rRr2211ykky1111rrrq***p.7..
      ..***qqpqrRr2211ykky1111rrr...q*qqYp p**q**...rRr2121ykky1111rrr**q**p7..
      .**q**q.prRr2121ykky1111rrr...***pqq qqpq.p..rRr22121ykky11111rrr.qpqq7..
      ..pq.p..rRr22121ykky11111rrr.**.**.q q.p*....rRr21211ykky11111rrr.*p.q7..
      ..p*.p..rRr21211ykky11111rrr.....p.. ..***...rrm2121y<kk<y1111mrr***..7..
      ..***...Rrm2121yk<<ky1111mrr...*.... .**.**..r.m2.21.<kk<.11.1m.r*.**.Y..
      .**.**...r.21.1<.kk.<1.11.r...***... ...........1..1..<<..1..1...........
      ............1...<..<...1.....**.**.. ....................................`,
    tear: `
      ..9.9.9.........F..........455555Y.. ................F..........455555Y..
      ..9.9.9....F....F....F..455wwwww5YY. ...........F....F....F..455wwwww5YY.
      ..89898....FF.FFFFF.FF455www>>>>4y.. ...........FF.FFFFF.FF455www>>>>4y..
      ...888......FFFFFFFFF45ww>>>.....7.. ............FFFFFFFFF45ww>>>.....7..
      ....98.....FFzzzzzzz45w>>........7.. ...........FFzzzzzzz45w>>........7..
      ....98.FF.F^zzzz^zzz5^>.FF.......7.. .......FF.F^zzzz^zzz5^>.FF.......7..
      ....98..FFF%zzzz%zzzw%FFF........7.. ........FFF%zzzz%zzzw%FFF........7..
      ....98.X.Fzz%z%z%z%z%zzF....X....7.. .......X.Fzz%z%z%z%z%zzF....X....7..
      ....98WWFFzz%%%^%^%%%zzFF...WXX..7.. .......WFFzz%%%^%^%%%zzFF...WXX..7..
      ....98WWWFzzz&&&!&&&2zzFF..WWVWXX7.. .......WWFzzz&&&!&&&2zzFF..WWVWXX7..
      ..XW98VvVWzz343kkkk332zFFFWVvVvVWY.. ..k999kvVWzz343kkkk332zFFFWVvVvVWY..
      .XW8v98vvVWz43kkkkkkk2zFFWVvvVvvV7X. .k98989kvVWz43kkkkkkk2zFFWVvvVvvV7X.
      .XV9898vVvV34k**kkk**k2FWVvVvvVvv7X. .k88888kVvV34k++kkk++k2FWVvVvvVvv7X.
      .WVv9V98Vvv43kk**k**kk2WVvvVvvVvv7W. .Wk787kvVvv43kk++k++kk2WVvvVvvVvv7W.
      .Wvvyy98vvv33kkkkkkkkk2VvvyvVvvVv7W. .WvkkkuYvvv33kkkkkkkkk2VvvyvVvvVv7W.
      .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W. .Wv.221YYvYF33kkkkkk22FyFyyvVvvV.7W.
      .W..V221YYYYy332kk222yyyyyyvV.vV.7W. .W..V221YYYYy332kk222yyyyyyvV.vV.7W.
      .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W. .W..V..VyLYYyu2kkkk2uyyyYy..V..V.7W.
      ....V...uyyyu2y8kk8y2uyyyu22221y99.. ....V...uyyyu2y8kk8y2uyyyu22221y99..
      .....pqq.uuu22yk88ky22uuurq1111u88.. .........uuu22yk88ky22uuur.1111u88..
      ...ppqq...rR221yk>>ky111rrqqpp...Y.. .....pqq..rR221yk>>ky111rrqp.....Y..
      .ppqqq...rRr221yk<<ky111rrrqqqpp.7.. ...ppqq..rRr221yk<<ky111rrrqpp...7..
      pqqqpq...rRr2211ykky1111rrrqpqqqp7.. .ppqqq...rRr2211ykky1111rrrqqqpp.7..
      qqpq.p...rRr2121ykky1111rrrp.qpqq7.. pqqqpq...rRr2121ykky1111rrrqpqqqp7..
      q.p.....rRr22121ykky11111rrr..p.q7.. qqpq.p..rRr22121ykky11111rrr.qpqq7..
      ..p.....rRr21211ykky11111rrr..p..7.. q.p.....rRr21211ykky11111rrr..p.q7..
      ........rrm2121y<kk<y1111mrr.....7.. ..p.....rrm2121y<kk<y1111mrr..p..7..
      ........r.m2.21.<kk<.11.1m.r.....Y.. ........r.m2.21.<kk<.11.1m.r.....Y..
      ...........1..1..<<..1..1........... ...........1..1..<<..1..1...........
      .................................... ....................................`,
    hurt: `
      ...............F...........455555Y..
      ..........F....F....F...455wwwww5YY.
      ..........FF.FFFFF.FF.455www>>>>4y..
      ...........FFFFFFFFF.45ww>>>.....7..
      ..........FFzzzzzzzF45w>>........7..
      ......FF.F^zzzz^zzzz^w>FF........7..
      .......FFF%zzzz%zzzz%>FF.........7..
      .......XFzz%z%z%z%z%>zF.....X....7..
      .....XXWFzz%%%^%^%%%zzFF....WXX..7..
      ...XXWVWWzzz&&&!&&&2zzFF...WWVWXX7..
      ..XWVvVvVWz343kkkk332zFFFFWVvVvVWY..
      .X8V8vVvvVW43kkkkkkk2zFF.WVvvVvvV7X.
      .X989VvvVv34kkkkkkkkk2FFWVvVvvVvv7X.
      .WV9vVvvVv43kkkkkkkkk2FWVvvVvvVvv7W.
      .WvyyuYVvv33kkkkkkkkk2FVvyvvVvvVv7W.
      .Wv221YYvYv33kkkkkk22FyFyyvvVvvV.7W.
      .W..221YYYYy332kk222yyyyyy.vV.vV.7W.
      .W..V..yLYYyu2kkkk2uyyyYy...V..V.7W.
      ....V..uyyyu2y8kk8y2uyyyu.22221y99..
      ....pqq.uuu22yk88ky22uuurrp1111u88..
      ..ppqq....rR221yk>>ky111rrqpp....Y..
      ppqqq....rRr221yk<<ky111rrrqqpp..7..
      qqqpq....rRr2211ykky1111rrrpqqqp.7..
      qpq.p....rRr2121ykky1111rrr.qpqqp7..
      .p......rRr22121ykky11111rrr.p.qp7..
      .p......rRr21211ykky11111rrr.p..p7..
      ........rrm1221y<kk<y1111mrr....p7..
      ........rm.1.2.<.<<.<.1.1.mr.....Y..
      ........m....1........1....m........
      ....................................`,
    death: `
      ................F..........455555Y.. .................................... .................................... ....................................
      ...........F....F....F..455wwwww5YY. .................................... .................................... ....................................
      ...........FF.FFFFF.FF455www>>>>4y.. ..................F................. .................................... ....................................
      ............FFFFFFFFF45ww>>>.....7.. .............F....F....F............ .................................... ....................................
      ...........FFzzzzzzz45w>>........7.. .............FF.FFFFF.FF............ .................................... ....................................
      .......FF.F^zzzz^zzz5^>.FF.......7.. ..............FFFFFFFFF............. .................................... ....................................
      ........FFF%zzzz%zzzw%FFF........7.. .............FFzzzzzzzFF...455555Y.. .................................... ....................................
      .........Fzz%z%z%z%z%zzF.........7.. .........FF.F^zzzz^zzzz^455wwwww5YY. .................................... ....................................
      ......XXFFzz%%%^%^%%%zzFF...XX...7.. ..........FFF%zzzz%zzz4%5www33334y.. .................................... ....................................
      ....XXWWWFzzz&&&!&&&2zzFF..WWWXX.7.. ...........Fzz%z%z%z%4%ww333.....7.. .................................... ....................................
      ...XWVvVVWzz343####332zFFFWVVvVWXY.. ...>......FFzz%%%^%^%%%33FF......7.. .................................... ....................................
      ..X8v8VvvVWz43#######2zFFWVvvVvvW7.. ..........FFzzz&&&!&&&3zzFF......7.. .................................... ....................................
      ..X989vvVvV34#**###**#2FWVvVvvVvV7.. ......<.FFFFzzzzzzzzw3zzzFFFF....7.. .................................... ....................................
      ..WV9VvvVvv43##>*#*>##2WVvvVvvVvV7.. ..........FFzzzzzzzz3zzzzFF......7.. .................................... ....................................
      ..WvyyuYvvv33#########2VvvyvVvvVv7.. ....<...>.FFzz34444432zzzFF......7.. .................................... ....................................
      ..Wv221YYvYF33######22FyFyyvVvvVv7.. ...........Fz343kkkk332zzF.......7.. .................................... ....................................
      ..W.V221YYYYy332##222yyyyyyvV.vV.7.. ..........FFF43kkkkkkk2zFFF......Y.. .............^....^....^............ ....................................
      ..W.V..VyLYYyu2kkkk2uyyyYy..V..V.7.. .........FF.34kkkkkkkkk2F.FF.....7.. .............%....%....%............ ....................................
      ....V...uyyyu2y8kk8y2uyyyu22221y99.. ............43kkkkkkkkk2.........7.. ..............%.%.%.%.%............. ....................................
      .....pqq.uuu22yk88ky22uuurq1111u88.. ........Y...33kkkkkkkkk2...y.....7.. ..............%%%^%^%%%............. ....................................
      ...ppqq...rR221yk>>ky111rrqqpp...Y.. ........YY.Y.33kkkkkk22Fy.yy.....7.. ...............&&&!&&&.............. ....................................
      .ppqqq...rRr221yk<<ky111rrrqqqpp.7.. ........yYYYYy332kk222yyyyyy.....7.. ..............34444432.............. ....................................
      pqqqpq...rRr2211ykky1111rrrqpqqqp7.. .......pqyLYYyu2kkkk2uyyyYyqqp...7.. .............343kkkk332............. ....................................
      qqpq.p...rRr2121ykky1111rrrp.qpqq7.. .....ppqquyyyu2y8kk8y2uyyyu.qqpp.7.. .............43kkkkkkk2............. ..........L....L....L...............
      q.p.....rRr22121ykky11111rrr..p.q7.. ...ppqqq..uuu22yk88ky22uuu...qqqp7.. ............34kkkkkkkkk2............ ..........Y....Y....Y...............
      ..p.....rRr21211ykky11111rrr..p..7.. ..pqqqpq.rRr221yk<<ky111rrr..qpqq7p. ............43kkkkkkkkk2............ ...........Y.Y.Y.Y.Y................
      ........Rrm2121yk<<ky1111mrr.....7.. .pqqpq.p.rRr2211ykky1111rrr..p.qpYqp ............33kkkkkkkkk2............ ...........YYYLYLYYY................
      .........r.21.1<.kk.<1.11.r......Y.. .pq.p....rRr2121ykky1111rrr.....p7qp ........yYYy2221kk1222yyyu.......... ............&&&r&&&.................
      ............1...<..<...1............ .p..p...rRr22121ykky11111rrr....p7.p ......rRr22121yk<<ky12111rrm........ ......rr22211221111rm..455w55.......
      .................................... .p......rRr21211ykky11111rrr.....Y.p .....rrm2121177777777777777777Y..... ....rrm22112777777777774433344Y7....`,
  },
};
