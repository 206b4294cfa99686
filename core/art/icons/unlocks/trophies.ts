import type { SpriteSheet } from "../../sheet.ts";

/** What each boss leaves. */
export const TROPHY_ICONS: SpriteSheet["strips"] = {
  "rib-crown": `
    .9....8.
    9..98..8
    9.9..8.8
    9.9..8.8
    98988787
    YYYRRYyy
    uyyrryuu
    ........`,
  "grave-spade": `
    .....tEt
    .....t.E
    .....tEE
    .5..tE..
    554tE...
    5w443...
    54433...
    4433e.e.`,
  "spore-sac": `
    ..j...l.
    ...VV..j
    .lVWWV..
    .VXWlWV.
    VWlWWWVv
    VWWWjlVv
    .VlWVVv.
    ..vVvv..`,
  "briar-antler": `
    9..9...9
    8.98.9.8
    .98..887
    ..8G.87.
    .l.887..
    .G.l87G.
    ...87l..
    ..877...`,
  "slag-link": `
    ....443.
    ...4..O3
    ...4.Oo3
    .oOYO32.
    oO.Oo...
    O..oO...
    o..Of...
    .ffo....`,
  "iron-lung": `
    ...44...
    ...43...
    .54.343.
    5443.432
    4O43.3O2
    4YO3.OY2
    4o32.3o2
    .32...2.`,
  phylactery: `
    ...yY...
    ...87...
    ..i..B..
    .iI99IB.
    .iC99CB.
    .iI98iB.
    .BiiBBb.
    ..yYyu..`,
  "glass-quiver": `
    ..w..I.w
    .wI.wI.I
    ..I.I.I.
    ..YYYyy.
    ..iwIBb.
    ..iIiBb.
    ..iIBBb.
    ...yyu..`,
  "hollow-crown": `
    W..X...W
    XW.XW.WV
    XWWXWWWV
    XKKWWKKV
    WKKWWKKv
    VWWVVVVv
    ..V..v..
    .v..V...`,
  "red-pen": `
    ......RR
    .....RPr
    ....RPr.
    ...RPr..
    ..YYr...
    .wYy....
    .w......
    R.RRRrrm`,
};
