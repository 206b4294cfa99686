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
    .Vv..XW.
    .Vv..XW.
    ........
    VVv.WXWW
    vVv.WWWV
    .Vv..WW.
    .Vv.W..W
    v.v.W..W`,
  "dash-strike": `
    ..9999..
    ..K99K..
    ..9999Y.
    .....YL.
    oOYLLLww
    .....YL.
    ..8787Y.
    ..8.8...`,
};
