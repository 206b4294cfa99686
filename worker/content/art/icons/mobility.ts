import type { Sheet } from "../sheet.ts";

/** Boons that move you. */
export const MOBILITY_ICONS: Sheet["strips"] = {
  "swift-feet": `
    w...ttE.
    ww..tEE.
    5wwwtEE.
    .555tEE.
    ...EtEE.
    ...tEEtt
    ...EEEEE
    ...ee.ee`,
  "phantom-dash": `
    ....III.
    ...IwwwI
    Bi.wNwNw
    ..Iwwwww
    BiIwwwwI
    ..IwwwI.
    .iIIwI..
    iI.I....`,
  "shadow-step": `
    .....XX.
    ....XWWW
    ....WWWV
    .Vv.WWV.
    VVVv....
    VVvv.WV.
    .vv.....
    .Vv.....`,
  "dash-strike": `
    ......Y.
    ....w..Y
    oO..ww..
    .oOY5ww.
    oOYY5wwL
    ....w5..
    .oO.5..Y
    ......Y.`,
};
