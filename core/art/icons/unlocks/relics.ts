import type { SpriteSheet } from "../../sheet.ts";

/** Relics that feats unlock, then their evolutions, which are touched with gold. */
export const UNLOCKED_RELIC_ICONS: SpriteSheet["strips"] = {
  grimoire: `
    .VVVVVV.
    vWWWWWV9
    vWCCCWV9
    vWCWCWY9
    vWCCCWY9
    vWCWCWV9
    vVVVVVV8
    .8888887`,
  "full-stop": `
    .4.4.4..
    .5.5.5..
    ..www...
    .wwww5..
    .www54..
    ..554...
    3.....3.
    44333322`,
  "question-hook": `
    ..5554..
    .54..43.
    .....43.
    ....43..
    ...43...
    ...4X...
    ........
    ...XW...`,
  gargoyle: `
    4.....4.
    54.55.43
    54555443
    .5C54C3.
    ..5443..
    .44KK33.
    .43C.32.
    33322221`,
  "pilgrims-staff": `
    ..tt....
    .t..E...
    .t..E...
    ....E.iI
    .iI.Ei..
    i..iE...
    .BB.E.BB
    B..BeB..`,
  "doomsday-book": `
    Y..LL..Y
    .YYYYYy.
    uY9998yL
    uY9K9KyL
    uY9998yL
    uYY98YyL
    uyyyyyyY
    .LLLLLYY`,
  "the-end": `
    Y......Y
    .LLLLLY.
    .LY.....
    .LLLY...
    .LY.....
    .LYYYy.w
    O......O
    oOoOOoOo`,
  inquisition: `
    W.LLLY.W
    .LY..Yy.
    X....Yy.
    ....Yy.X
    W..Yy...
    ...yu..W
    X.......
    ..WLYW..`,
  cathedral: `
    ...LY...
    Y..YY..Y
    YY.Yy.Yy
    Yy.Yy.Yy
    YYYOOYyy
    YyOLLOyu
    YyOYYOyu
    yuOooOuu`,
  "spring-tide": `
    ..YLLY..
    .YIwwIY.
    YIiB..IY
    IiBb....
    iBBb...Y
    iBBBb..I
    BBbBBbiB
    YyYyYyYy`,
};
