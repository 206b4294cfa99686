import type { Sheet } from "../sheet.ts";

/** Diamond flags under a skin of ice. */
export const VAULT: Sheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    d: "dusk", 0: "stone0", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", 5: "stone5", w: "white",
    e: "earth2", N: "blue0", a: "blue1", b: "blue2", B: "blue3", i: "blue4", I: "blue5", "?": "*blue4",
    ":": "*blue5", ";": "*blue3",
  },
  strips: {
    floor: `
      daaaaaaa daaaaaaa daaaaaaa daaaaaaa daaaabaa daaaaaaa daaaaaaa daaaaaaa
      adaaaaad adaa1aad adaaaaad adaaaaad adaabaad adaaaaad adaaaaad adaaaaad
      aadaaada aad1aada aaaaaada aadaaada aadbaada aadaaada aadaaada aadaaada
      aaadadaa aaadadaa aaadadaa aaadadaa aaadadaa 1aadadaa aaadadaa aaadbdaa
      aaaadaaa aaaadaaa aaaadaaa a1aadaaa aaaadaaa a11adaaa aaaadaaa aaaada1a
      aaadadaa aaadadaa aaadadaa aaadadaa aaadadaa a1adadaa aaadadaa aaada1aa
      aadaaada aadaaada aadaaada aadaaada aadaaada aadaaada aada1ada aadaaada
      adaaaaad adaaaaad adaaaaad adaaaaad adaaaaad adaaaaad ada121ad adaaaaad`,
    face: `
      IIwIIIwI IIwIIIwI IIwIIIwI IIwIIIwI
      iiIiiiii iiIiiiii iiIiiiii iiIiiiii
      aiaaabaa aIiIaIaa aiaaabaa aiaaabaa
      BibaBBBb BIiaBiBb BibaBBIb BiiiiBBb
      bBbaBbbb bibaBibb bBbaBIib biaiaibb
      aaaaaaaa aiaaaaaa aaaaIiaa aaiiiaaa
      bbbabbba bbbabbba bbbabbba bbbabbba
      NaNNNaNN NaNNNaNN NaNNNaNN NaNNNaNN`,
    top: `
      1aaaaNaN 1aaN1aaN
      aaaaNNNN aaaNaaaN
      aaaNN1aN aaNNaaaN
      NNNN1aaN NNNNNaNN
      aaNaaaaN N1aaNNNN
      aaaNaaNN NaaaaN1a
      aaaNNNN1 NNaaaNaa
      NNNNNNNN NNNNNNNN`,
    carpet: `
      11111111 11111111
      11121111 11121111
      11212111 12121211
      12111211 11222111
      11212111 12121211
      11121111 11121111
      11111111 11111111
      01010101 01010101`,
    litter: `
      ........ ........ ........ ........ ........ ........ ........
      ........ ........ ........ ........ ........ ........ ........
      ........ ........ .b...... ..333... ...b.... ........ .3......
      ..33.... ...B.... ..b..b.. .33332.. .b.b.b.. ..bbb... ..3.2...
      .34432.. ..bB..B. ..Bbb... .a3a32.. ..bBb... .bBbbbb. ...2....
      2333222. ..bb.bb. .b...bb. ..322... .b.b.b.. bbbbb... ..2.e...
      ........ ........ ........ ........ ...b.... ........ ........
      ........ ........ ........ ........ ........ ........ ........`,
    hanging: `
      IwIIiIwI 45555554 ........
      Ii.Ii.Ii .NNINNN. ...:?...
      Ii.Ii.i. .NININN. ..a:?a..
      i..Ii.i. .INwNIN. .a?:;;a.
      i..i.... .NININN. .a??;;a.
      ...i.... .NNINNN. ..a?;a..
      ...B.... .iNNNNi. ...;;...
      ........ .i.NN.i. ........`,
  },
};
