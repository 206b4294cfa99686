import type { SpriteSheet } from "../sheet.ts";
import { ROOM_LEGEND } from "./legend.ts";

/** What lies on changed ground. `flame`, `boil` and `omen` are animations, and the others' frames are variants. */
export const CHANGED_GROUND: SpriteSheet = {
  legend: ROOM_LEGEND,
  strips: {
    flame: `
      ...~... ....... ..~.... ....~..
      ...&~.. ..~.... ..&.... ...~...
      ..~&&.. ..&~.~. .~&&... ...&&..
      ..&%&~. .~&&.&. .&%&.~. .~&%&..
      .~%^%&. .&%%&&. .&^%&&. .&%^%~.
      .&%^%&. .&%^^&. .&%^%&. .&^^%&.
      ..~&~.. ..~&~.. ..~&~.. ..~&~..`,
    boil: `
      ..... ..... ..^.. %...%
      ..... ..%.. .%.%. ..^..
      ..&.. .&^&. .&.&. &...&
      ..... ..~.. ..~.. .....`,
    toadstool: `
      .XXW. ..... ...X.
      XwXWV .XW.. ..XWV
      ..8.. XXWV. XW.8.
      ..7.. .8... 8..7.`,
    floe: `
      .IIi.. ...... ..Ii..
      IIiiiB .Iii.. ..BB..
      .BBbb. ..Bb.. ....i.`,
    headstone: `
      ..kkkk..
      .k4443k.
      k441133k
      k411113k
      k441133k
      k431132k
      k433322k
      k322222k`,
    remains: `
      .776... ....... .6.6.6.
      7k7k6.. .7.7.7. ..676..
      .766.6. 6666666 ...6...
      .6.6..6 .6.6.6. ...6...`,
    omen: `
      ==....== ===..=== +==..==+ +++..+++
      =......= =......= =......= +......+
      ........ =......= =......= +......+
      ........ ........ ........ ........
      ........ ........ ........ ........
      ........ =......= =......= +......+
      =......= =......= =......= +......+
      ==....== ===..=== +==..==+ +++..+++`,
    rubble: `
      .43.... ....43. ..4....
      .21..4. 4...21. ..2.43.
      ...3.2. 2.3.... 3...21.`,
  },
};

/** One tile of each wall that can rise, by the change's id. Frames are variants. */
const WALLS = {
  "bone-cage": `
    .9....9. ...9.... ..9....9 ...98...
    .8....8. ...8...9 ..8...8. ..9998..
    .87...87 ..87...8 .87...87 ..k8k7..
    .87...87 ..87..87 .87...87 ..8887..
    .87...87 ..87..87 .87...87 ...76...
    6776.677 .6776676 6776.677 6..87..6
    .76666.6 66.76.76 .766666. .667666.
    .76...76 ..76..76 .76...76 ...76...
    .76...76 ..76..76 .76...76 ...76...
    7766.776 .7766776 7766.776 .677766.
    66A6666A 666A666A 6A666A66 66A66A66`,
  briars: `
    ..8..... .....8.. .8....X.
    ..GG..8. .X..GG.. .GG..XWX
    .G..GGg. XWXG..g8 ...G..G.
    8G..Gg.. .GG...g. ..GGgG..
    .gGG..X. 8.gG.Gg. 8G..Gg.8
    ..GggXWX ..G.Gg.. .G.G..g.
    .G..gGg. .G.Gg.G8 .gGg..G.
    8Gg.G.g8 GGg..gG. G..gGGg.
    G.gGg.Gg g.gGGg.g gG.Gg.gG
    gGg.gGgg gGgg.gGg .gGg.Ggg
    ggQggQgg gQggQggg ggQgggQg`,
  "ice-pillar": `
    ...w.... .....w.. ..w.....
    ..wIi... ....wIi. .wIi....
    ..wIiB.. .w..wIi. .wIiB.w.
    ..wIiB.w wIi.IIiB .IIiBwIi
    w.IIiBwi wIiBIwiB .IwiBIiB
    IiIwiBIB IIiBwIiB .wIiBIiB
    IiwIiBIB IwiBIIBb wIIiBIBb
    IiIIBbiB IiiBIiBb IiIiBiBb
    iBIiBbib IiBbIiBb IiIBbiBb
    iBiiBbBb iiBbiiBb iBiBbBbb
    BbBBbbbN BBbbBBbN BbBbbbbN`,
};

/** The rows that show above the ground at each stage of rising. */
export const RISING_ROWS = [2, 5, 8, 11] as const;

/** The strip `briars-5` is the top five rows of `briars`. */
export const RISING_WALL: SpriteSheet = {
  legend: ROOM_LEGEND,
  outline: "ink",
  strips: Object.fromEntries(
    Object.entries(WALLS).flatMap(([id, drawing]) =>
      RISING_ROWS.map((rows) => [`${id}-${rows}`, drawing.trim().split("\n").slice(0, rows).join("\n")]),
    ),
  ),
};
