import { ICON_LEGEND } from "../icons/legend.ts";
import type { SpriteSheet } from "../sheet.ts";

/** The icons of events' options. One that has none here shows the icon of the bargain that it gives. */
export const OPTION: SpriteSheet = {
  legend: ICON_LEGEND,
  strips: {
    "pay-informer": `
      .8999...
      899998..
      9K9K98..
      999987..
      .8787YY.
      ....YLYy
      ....YYyy
      .....yy.`,
    "rob-informer": `
      .8999..R
      899998R.
      9K9K98..
      999987RR
      9KKK8...
      9KKK8.R.
      .9997..R
      ..87....`,
    "make-wish": `
      ...YY..w
      w.YLYy..
      ..YYyy..
      ...yy.I.
      .444443.
      4KKKKKK3
      34444332
      .323221.`,
    "climb-well": `
      ...8....
      ...87...
      ...78...
      .448743.
      4KK78KK3
      4KYK7KY3
      34444332
      .323221.`,
    "melt-relic": `
      ..XW..5w
      .XWV.5w.
      ..V.5w..
      .OYYwOO.
      4oOYLOo3
      44333322
      .433221.
      .3....1.`,
    "melt-purse": `
      .YY..YY.
      YLYyYLy.
      .yy..y..
      .OYYLOO.
      4oOYLOo3
      44333322
      .433221.
      .3....1.`,
    "stir-crucible": `
      ..ssst..
      ..ssst..
      .sssst..
      .OsOsOO.
      4oOYLOo3
      44333322
      .433221.
      .o.OO.o.`,
    "feed-boon": `
      ..8..8..
      XX.88.XX
      X9X99X9X
      XvX88XvX
      WXX88XXW
      .WW77WW.
      WXW..WXW
      .W....W.`,
    "save-page": `
      99998...
      977798..
      999998..
      97779...
      999998..
      97798.X.
      9998.XWX
      9.9...W.`,
    "rest-beside": `
      ....IIII
      ......I.
      iii..I..
      .i..IIII
      iii.....
      .99bBBBb
      E88bbbbN
      E......e`,
    "sell-prisoner": `
      .443....
      4..3....
      4..3....
      .433....
      ..43.YY.
      ..4.YLYy
      ..43YYyy
      ..4..yy.`,
    confess: `
      ...YY...
      ...Ly...
      .RR..RR.
      RPRRRRRr
      RRRwwRRr
      .RRwwRr.
      ..RRRr..
      ...rr...`,
    listen: `
      ...sss..
      ..sttts.
      X.st..ts
      .Xs.st.s
      .X..t.ts
      X..s.ts.
      ...sts..
      ...ss...`,
    "blow-horn": `
      ....Y..Y
      .....54.
      5...5KK4
      98..9K43
      98.9984.
      8999887.
      .88877..
      ..77....`,
    "strip-horn": `
      ..5554..
      .5w..43.
      .5....3.
      .44..32.
      ..4332..
      5w4..54.
      4.3.5..3
      .3...43.`,
    fast: `
      ...C....
      ..CCC...
      4..c...5
      4.5554.5
      45w44435
      35444433
      3.4333.3
      3......3`,
    undermine: `
      .....Y.O
      ....7.L.
      ...7.O.Y
      .2332...
      234221..
      232221..
      222211..
      .2111...`,
    "dig-up": `
      .....tEt
      ......Et
      .....E..
      ..5.E...
      .5544...
      55443.Y.
      5443tEEe
      tEEEEeee`,
    "copy-boon": `
      ......w5
      .....w54
      ....w54.
      ....54..
      ...4....
      ..R...R.
      .4RR3.r.
      .4rr3...`,
    "buy-drafts": `
      ..88887.
      .999987.
      9999987.
      9bbb987.
      9999987.
      9bb9987.
      9999987.
      9bbb98..`,
    "cache-papers": `
      .999998.
      98888887
      .977798.
      .999998.
      .9779r8.
      .999rRr.
      98888r87
      .888.r..`,
    "cache-flask": `
      ...tE...
      ...54...
      ..5..4..
      .5RRRR4.
      5RPRRRr3
      5RRRRrr3
      .4Rrrr3.
      ..4333..`,
    "cache-purse": `
      ..t.tE..
      ...tE...
      ..yYyu..
      .ttEEEe.
      ttEYYEee
      tEEYyEee
      tEEEEeee
      .Eeeeee.`,
    descend: `
      .t....E.
      .ttttEE.
      4t4444E3
      4ttttEE3
      4EKKKKe3
      4EEEeee3
      4KCKKcK3
      33333322`,
    "bar-hatch": `
      44444443
      4tEetEe2
      4tEetEe2
      55555544
      333YY222
      4tEyuEe2
      4tEetEe2
      32222222`,
    "take-hoard": `
      Y..L...Y
      YY.YY.Yy
      YYYLYYyy
      YCYRYiyy
      yyyyyyuu
      ..YY.Y..
      .YLYyLy.
      YYyYyyyu`,
  },
};
