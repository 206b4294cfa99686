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
      ...88...
      ..9887..
      ...yu.y.
      ..yYyu.u
      .yYLYyu.
      yYL&~yyu
      yY&%&~yu
      uyy&~yuu
      .uuuuuu.`,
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

/** A lit fuse, and the glint on a prop that is waiting to be struck. */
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
      ......4433.k....
      ....44kkkk33....
      ..k4kkkkkkkk3...
      ..43kkkkkkkkk2..
      ..4kkkkkkkkkk3k.
      .44kkkkkkkkkk22.
      .3kkkkk<<kkkkk2.
      .43kkk<<<<kkk32.
      .4kkk<<>><<kkk2.
      .3kkk<>>>><kkk2.
      44kk<<>%%><<kk32
      33kk<>>%%>><kk21
      432k<>%^^%><k432
      3221<>>%%>><4321
      .1143<<>><<43.1.
      ...21.43...21...`,
    "hole-top": `
      .....43.443.....
      ..43.214332k3...
      ..21..432kkkk3..
      ......32<<kkkk2.
      .3...<<>><<kkkk.
      .1..<<>>>><<kkk2
      ....<>>%%>><kkkk
      ...<<>%^%>><<kkk
      ...<<>%^%>><<kkk
      ....<>>%%>><kkkk
      ....<<>>>><<kkk2
      .43..<<>><<kkkk.
      .21...43<<kkk32.
      .....4332kkk32..
      ...3.3221432k...
      ...1..11.21.....`,
  },
};
