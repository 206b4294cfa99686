import type { SpriteSheet } from "../sheet.ts";
import { ROOM_LEGEND } from "./legend.ts";

/** What can be struck. Each is outlined as a figure is, and so stands out from the scenery. */
export const PROP: SpriteSheet = {
  legend: ROOM_LEGEND,
  outline: "black",
  strips: {
    urn: `
      ..cCCc..
      ...cZ...
      .cCCccZ.
      cCwCccZZ
      yYLYyyyu
      cCccZcZZ
      .cccZZZ.
      ..cZZz..
      .yYyyuu.`,
    "powder-keg": `
      ...87...
      .ttt7Ee.
      54444332
      tt9998Ee
      tt9k9kEe
      ttE98EEe
      tt9EE8Ee
      54444332
      .tEEEee.`,
    "oil-jar": `
      ...tE...
      ..5554..
      ...54...
      .55w443.
      5wYYYyy3
      5YLOYyu3
      5YOoOyu3
      4yYOyuu3
      .443333.`,
    "keg-rolling": `
      ........ ........
      .4tttt4. .4EttE4.
      t5t99t4E t5tttt4E
      t5tk9t4E t4EEEE3E
      E4E98E3e E4E99E3e
      E4EEEE3e E4E9kE3e
      e3eeee2e e3e88e2e
      .2eeee2. .2eeee2.`,
  },
};

/** A lit fuse, the glint on a prop, a gamble's coin and a scrap of the story. */
export const SPARKLE: SpriteSheet = {
  legend: ROOM_LEGEND,
  strips: {
    fuse: `
      .%.&. ^...% ..^..
      &.^.. .&%.. %.%.&
      .^w^% .%w^. .^w..
      ..%.. &.^.& .&.%.`,
    glint: `
      ..... ..^.. .....
      ..^.. ..w.. .....
      .^w^. ^www^ ..w..
      ..^.. ..w.. .....
      ..... ..^.. .....`,
    toss: `
      .%%%. ..%.. .444. ..4..
      %^^%> ..^.. 4k4k3 ..5..
      %^<%> ..%.. 44433 ..4..
      %%%%> ..>.. 43k33 ..3..
      .>>>. ..>.. .333. ..3..`,
    page: `
      ^^^^^. .^^^^^
      ^<<<^% ^<<<^%
      ^^^^^% ^^^^^%
      ^<<^^% ^<<^%.
      ^^^^^% ^^^^%.
      ^<<<%. ^<<<^%
      ^^%... .^^%..`,
  },
};

/** Pieces of each prop, by its id. */
export const SHARD: SpriteSheet = {
  legend: ROOM_LEGEND,
  strips: {
    urn: `
      Cc. .c. yY.
      .Z. cZ. .cZ`,
    "powder-keg": `
      tE. ..t 43.
      .Ee tE. ..2`,
    "oil-jar": `
      5w. .5. Y..
      .4. 43. .y.`,
    crack: `
      43. .4. 443
      321 32. .21`,
  },
};

/** A cracked wall, dim and bright, and the hole that it leaves: in the north wall's face, or the east wall's top. */
export const CRACKED_WALL: SpriteSheet = {
  legend: ROOM_LEGEND,
  strips: {
    "crack-face": `
      .....aaaaaa..... .....aaaaaa.....
      ...aaAAAk1Aaa... ...aaAAAk1Aaa...
      ..aA1AaAk1AAAa.. ..aA1AaAk1AAAa..
      ..aaakaakkaaaa.. ..aaakaakkaaaa..
      .aAAa1k<k1AkAAa. .aAAa1k>k1AkAAa.
      .a1Aa1Ak<kk1aAa. .a1Aa1Ak>kk1aAa.
      .aaaaaak>kaaaaa. .aaaaaak%kaaaaa.
      .aAkkAk<kA1AaAa. .aAkkAk>kA1AaAa.
      .aA1Akk><kAAaAa. .aA1Akk%>kAAaAa.
      .aaaaaak>kkaaaa. .aaaaaak%kkaaaa.
      .aAAa1k<kA1kAAa. .aAAa1k>kA1kAAa.
      .a1AaAk>kAAAaAa. .a1AaAk%kAAAaAa.
      .aaakkk<<kkaaaa. .aaakkk>>kkaaaa.
      .aA21Akkkk21aAa. .aA21Akkkk21aAa.
      .2211.21.1.2211. .2211.21.1.2211.
      ..00..10.2..00.. ..00..10.2..00..`,
    "crack-top": `
      ................ ................
      ....21.......... ....21..........
      ....10...k...... ....10...k......
      .1.......k1..... .1.......k1.....
      .0...k..1kk..k.. .0...k..1kk..k..
      ......k.kk1.k1.. ......k.kk1.k1..
      ..21...kk<kkk... ..21...kk>kkk...
      ..10kkk<>k><kk.. ..10kkk>%k%>kk..
      ...k1.1kkk1kk<k. ...k1.1kkk1kk>k.
      .......1k1..1k.. .......1k1..1k..
      .....21.k1...... .....21.k1......
      ..1..10..k...... ..1..10..k......
      ..0............. ..0.............
      ......1......... ......1.........
      ......0......... ......0.........
      ................ ................`,
    "hole-face": `
      ......221.k.....
      ...k221kk111....
      ..221kkkkkkk1.k.
      ..1kkkkkkkkk11..
      .22kkkkkkkkkk1..
      .1kkkkkk%kkkk11.
      k21kkkkk8kkkkk1.
      .2kkkkkk7kkkk11k
      .11kkkkkkkkkkk1.
      22kkkkqqqqkkkk11
      11kkkQQQQQQkkk10
      .21kk<<<<<<kk11.
      211kQQQQQQQQk211
      1110>>>>>>>>2110
      .0021<<<<<<21.0.
      ...10.21...10...`,
    "hole-top": `
      ................
      ..21..2211.k....
      ..10.211kk11k...
      ......1kkkkkk1..
      .1...21kkkkkkkk.
      .0....<Qkkkkkkk1
      .....<>Q<qkkkkkk
      .....<>Q<Qqkkkkk
      ..21.<>Q<Qqkk%kk
      ..10.<>Q<Qqkkkkk
      .....<>Q<qkkkkkk
      ......<Qkkkkkkk1
      .21..21kkkkkkkk.
      .10...1kkkkk11..
      ...1.2211k211k..
      ...0..10..10....`,
  },
};
