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
      .......k3....... .......k3.......
      ......k3...k.... ......k3...k....
      ...k..kk3.k3.... ...k..kk3.k3....
      ...3k..kkk3..... ...3k..kkk3.....
      ....3kk<k3...... ....3kk>k3......
      ......k<k3...... ......k>k3......
      .....k>k3...k... .....k%k3...k...
      ..kk.k<kk3kk3... ..kk.k>kk3kk3...
      ..33kkk><k33.... ..33kkk%>k33....
      ....33kk>k3..... ....33kk%k3.....
      ......k<kk3..... ......k>kk3.....
      .....kk>k3k..... .....kk%k3k.....
      ....k3k<<k3k.... ....k3k>>k3k....
      ...43.kkk..3.... ...43.kkk..3....
      ..4321.43..432.. ..4321.43..432..
      ...11..21.3.11.. ...11..21.3.11..`,
    "crack-top": `
      ................ ................
      ....43.......... ....43..........
      ....21...k...... ....21...k......
      .3.......k3..... .3.......k3.....
      .1...k..3kk..k.. .1...k..3kk..k..
      ......k.kk3.k3.. ......k.kk3.k3..
      ..43...kk<kkk... ..43...kk>kkk...
      ..21kkk<>k><kk.. ..21kkk>%k%>kk..
      ...k3.3kkk3kk<k. ...k3.3kkk3kk>k.
      .......3k3..3k.. .......3k3..3k..
      .....43.k3...... .....43.k3......
      ..3..21..k...... ..3..21..k......
      ..1............. ..1.............
      ......3......... ......3.........
      ......1......... ......1.........
      ................ ................`,
    "hole-face": `
      ......443.k.....
      ...k443kk333....
      ..443kkkkkkk3.k.
      ..3kkkkkkkkk23..
      .44kkkkkkkkkk2..
      .3kkkkkk%kkkk32.
      k43kkkkk8kkkkk2.
      .4kkkkkk7kkkk32k
      .33kkkkkkkkkkk2.
      44kkkkqqqqkkkk32
      33kkkQQQQQQkkk21
      .43kk<<<<<<kk32.
      432kQQQQQQQQk432
      3221>>>>>>>>4321
      .1143<<<<<<43.1.
      ...21.43...21...`,
    "hole-top": `
      ................
      ..43..4433.k....
      ..21.432kk33k...
      ......3kkkkkk3..
      .3...43kkkkkkkk.
      .1....<Qkkkkkkk2
      .....<>Q<qkkkkkk
      .....<>Q<Qqkkkkk
      ..43.<>Q<Qqkk%kk
      ..21.<>Q<Qqkkkkk
      .....<>Q<qkkkkkk
      ......<Qkkkkkkk2
      .43..43kkkkkkkk.
      .21...3kkkkk32..
      ...3.4432k432k..
      ...1..21..21....`,
  },
};
