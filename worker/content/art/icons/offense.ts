import type { Sheet } from "../sheet.ts";

/** Boons that hurt. */
export const OFFENSE_ICONS: Sheet["strips"] = {
  "sharpened-blade": `
    ...w..L.
    ..w54LwL
    ..w54.L.
    ..w54...
    ..w54...
    YYYRyyy.
    ...E....
    ...Y....`,
  fury: `
    ...R....
    ...RR..R
    R.RORR..
    .RROOR.R
    RROYORRR
    ROYLYORr
    rOYLLYOr
    .rOYYOr.`,
  "berserkers-rage": `
    9......9
    98.RR.89
    .8RRRR8.
    .RRRRRR.
    .RYrrYR.
    .RRRRRr.
    .rwKKwr.
    ..rrrr..`,
  "swift-strikes": `
    ..w..w..
    .wi.wi.w
    wi.wi.wi
    i.wi.wi.
    .wi.wi..
    wi.wi.B.
    i.Bi.B..
    .B......`,
  "killing-blow": `
    O..OO..O
    .O9999O.
    .999999.
    O9K99K9O
    O999999O
    .o9898o.
    .O.oo.O.
    O..O...O`,
  "critical-edge": `
    ...Y...Y
    Y.YLY.Y.
    .YLRLY..
    YLLRLLY.
    .YLRLLYY
    .YLLLY..
    Y.YRYY..
    ...Y..Y.`,
  "chain-lightning": `
    ...LLLY.
    ..LLY...
    .LLY..i.
    LLLLLLY.
    ...LLY..
    i.LLY..i
    ..LY..i.
    .L......`,
  "projectile-slash": `
    ..BiI...
    ....iI..
    bB..BiI.
    .....iw.
    bBB..iw.
    ....BiI.
    .b..iI..
    ..BiI...`,
  "venom-coat": `
    ......jl
    .....jlG
    ....jlG.
    .4.5lGl.
    .445G.l.
    ..44....
    .E.33.l.
    E.....G.`,
  "toxic-apocalypse": `
    .W.ll.W.
    WlljjllW
    VljlllGV
    .lKllKG.
    VlKllKGV
    .GllllG.
    W.lGlG.W
    ..l.l...`,
  "assassins-mark": `
    ...RR...
    .rR..Rr.
    .R....R.
    R..ww..R
    R..ww..R
    .R....R.
    .rR..Rr.
    ...RR...`,
};
