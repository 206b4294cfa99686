import type { SpriteSheet } from "../../sheet.ts";

/** Temperings that feats unlock. */
export const UNLOCKED_TEMPERING_ICONS: SpriteSheet["strips"] = {
  "faithful-blade": `
    .LLLY...
    LL...Y..
    L.L...Y.
    ......Y.
    .Y....y.
    EYwwww5w
    .y44445.
    .y......`,
  backhand: `
    .....w..
    .F..w4..
    ..F.w4.L
    ...Lw4L.
    ..L.w4..
    LL.YYyy.
    LL..E...
    ....Y...`,
  harpoon: `
    ....www5
    .....w54
    ..5.t554
    ...t..5.
    ..t...4.
    .t.Y...Y
    Y...Y.Y.
    .YY..Y..`,
  garrotte: `
    ......ww
    .....w54
    ....tY4.
    ...t.L..
    ..t..L..
    .E..L...
    ...L....
    YYL.....`,
  pincushion: `
    Y..Y...Y
    .5.5..5.
    ..4RR4..
    Y5RPRr..
    ..RRRr5Y
    ..rrrm..
    .4..4...
    Y....Y..`,
  "skipping-knife": `
    .......w
    ......w5
    .....Y4.
    ....E.y.
    Y...Y...
    .Y.Y.Y..
    ..L...L.
    .434.434`,
  aftershock: `
    ..5544..
    ..5433..
    ...t....
    Y..E...Y
    .Y.LL.Y.
    ..L..L..
    443O.433
    32.Oo.32`,
  "hammer-and-anvil": `
    .554....
    .543tEEY
    .433....
    L...L...
    55555544
    .444433.
    ...43...
    .443332.`,
  "bank-shot": `
    43......
    43....ww
    43...L5w
    43..L...
    4wLL....
    43.Y....
    43..Y...
    32...Y.Y`,
  "long-shot": `
    ....YYY.
    ...Y...Y
    ...Y.w.Y
    ...Y5..Y
    ...tYYY.
    ..t.....
    8t......
    88......`,
};
