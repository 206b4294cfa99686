import type { SpriteSheet } from "../sheet.ts";

/** Broad, in horned bronze, with a tower shield at his side. His dash is that shield: raised, or sagging when he is winded. */
export const BULWARK: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    K: "ink", w: "white", e: "earth2", y: "gold1", Y: "gold2", L: "gold3", u: "gold0", o: "fire1",
    O: "fire2", f: "fire0", i: "blue4", I: "blue5", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4",
    5: "stone5", 7: "bone1", 8: "bone2", 9: "bone3", b: "blue2", B: "blue3", n: "blue1",
  },
  outline: "black",
  strips: {
    idle: `
      ..8.......8. ............
      ..88yYLYy88. ..8.......8.
      ..78yYLYY87. ..88yYLYy88.
      ...uyYYYYy.. ..78yYLYY87.
      45554wKwKy.. ...uyYYYYy..
      4bIB5yKYyu.. 45554wKwKy..
      4IwI5eeefYLy 4bIB5yKYyu..
      4bIB5OOOouyu 4IwI5eeefYLy
      3bIB4OYOLf.. 4bIB5OOOouyu
      3nbb4eLeu... 3bIB4OYOLf..
      .334u..yu... 3nbb4..yu...
      ...uYY.uYY.. .334YY.uYY..`,
    walk: `
      ............ ..8.......8. ............ ..8.......8.
      ..8.......8. ..88yYLYy88. ..8.......8. ..88yYLYy88.
      ..88yYLYy88. ..78yYLYY87. ..88yYLYy88. ..78yYLYY87.
      ..78yYLYY87. ...uyYYYYy.. ..78yYLYY87. ...uyYYYYy..
      ...uyYYYYy.. 45554wKwKy.. ...uyYYYYy.. 45554wKwKy..
      45554wKwKy.. 4bIB5yKYyu.. 45554wKwKy.. 4bIB5yKYyu..
      4bIB5yKYyu.. 4IwI5eeefYLy 4bIB5yKYyu.. 4IwI5eeefYLy
      4IwI5eeefYLy 4bIB5OOOouyu 4IwI5eeefYLy 4bIB5OOOouyu
      4bIB5OOOyLyu 3bIB4OYOLf.. 4bIB5OOOouyu 3bIB4OYOLf..
      3bIB4OYOof.. 3nbb4eLeu... 3bIB4OYOLf.. 3nbb4eLeu...
      3nbb4..yyu.. .334YYyu.... 3nbb4..yyu.. .334yuuYY...
      .334....uYY. ......uYY... .334....uYY. ....uYY.....`,
    windup: `
      ............
      .8.......8..
      .88yYLYy88..
      .78yYLYY87..
      ..uyYYYYy...
      45554KwKy...
      4bIB5KYyu...
      4IwI5eefYLy.
      4bIB5OLouyu.
      3bIB4YOof...
      3nbb4..yyu..
      .334....uYY.`,
    attack: `
      ............ ...8.......8
      ...8.......8 ...88yYLYy88
      ...88yYLYy88 ...78yYLYY87
      ...78yYLYY87 ....uyYYYYy.
      ....uyYYYYy. 45554KwKwKy.
      45554KwKwKy. 4bIB5yyKYyu.
      4bIB5yyKYyu. 4IwI5feeefYL
      4IwI5feeefYL 4bIB5oOOOyuy
      4bIB5oOOOyLy 3bIB4oOYOLf.
      3bIB4oOYOof. 3nbb4eLeu...
      3nbb4..yyu.. .334...yyu..
      .334....uYY. .uYY....uYY.`,
    dash: `
      ......wwwwww
      9.....wBiiBw
      98YLY.wiwwiw
      .yYLYYwwwwww
      uyYYYywiwwiw
      uKwKwKwBwwBw
      uyyKYy5BwwB5
      yYoOOL5BiiB5
      ufoOY.5bBBb5
      .ueeL.5bBBb5
      .yu.yu.5bb5.
      uYY.uYY.55..`,
    hurt: `
      .8.......8..
      .88yYLYy88..
      .78yYLYY87..
      ..uyYYYYy...
      45554KKKy...
      4bIB5KYyu...
      4IwI5eefYLy.
      4bIB5OOoyyu.
      3bIB4YOof...
      3nbb4eLeu...
      .334yu.yuYY.
      ....uYY..u..`,
    death: `
      ............ ............ ............ ............
      .8.......8.. ............ ............ ............
      .88yYLYy88.. ............ ............ ............
      .78yYLYY87.. ...8.......8 ............ ............
      ..uyYYYYy... ...88yYLYy88 ............ ............
      45554KKKy... 45554yYLYY87 ............ ............
      4bIB5KYyuL.. 4bIB5yYYYYy. ......9....9 ............
      4IwI5eefyLy. 4IwI5KKKKKy. 4555..8YLY8. ............
      4bIB5OOouyu. 4bIB5yyKYyu. 4bIB5.yYYYY. .4555554...9
      3bIB4YOof... 3bIB4eeefYLy 4IwI5ouKKKy. 4bbIbBB5YL8.
      3nbb4..yyu.. 3nbb4OOOyuyu 3bIB4OuyKyu. 3IIwIII4yYYy
      .334....uYY. .334oOYOoLY. u334yy.L.... u3333334uKKu`,
    finisher: `
      ............ ............
      .8.......8.. ............
      .88yYLYy88.. ....8.......
      .78yYLYY87.. ....88yYLYy8
      .LuyYYYYL... ....78yYLYY8
      45554KwKy... 45554uyYYYYy
      4bIB5KYyy... 4bIB5uKwKwKy
      4IwI5eefYLy. 4IwI5uyyKYyu
      4bIB5OOouyu. 4bIB5feeefYL
      3bIB4YOof... 3bIB4oOOOyyy
      3nbb4..yyu.. 3nbb4oOYOofL
      .334....uYY. u334....uYY.`,
    lunge: `
      ............ ............
      ............ ............
      ...8.......8 ............
      ...88yYLYy88 ....8.......
      ...78yYLYY87 ....88yYLYy8
      45554yYYYYy. 455548yYLYY8
      4bIB5KwKwKy. 4bIB5uyYYYYy
      4IwI5yyKYyu. 4IwI5uKwKwKy
      4bIB5eeefYLy 4bIB5uyyKYyu
      3bIB4OOOouyu 3bIB4oOOOyyL
      3nbb4OYOof.. 3nbb4oOYOof.
      u334....uYY. .334..uYY...`,
    parry: `
      ............ ...8.......8
      .8.......8.. ...88yYLYy88
      .88yYLYy88.. ...78yYLYY87
      .78yYLYY87.. ....uyYYYYyL
      ..uyYYYYy... 45554KwKwKyy
      45554KwKyL.. 4bIB5yyKYyy.
      4bIB5KYyuy.. 4IwI5eeefyLy
      4IwI5eefYyy. 4bIB5OOOouyu
      4bIB5OOoyyu. 3bIB4OYOof..
      3bIB4YOofy.. 3nbb4eLeu...
      3nbb4...yu.. .334...yyu..
      u334....uYY. .uYY....uYY.`,
    throw: `
      ..8.......8. ............
      ..88yYLYy88. ....8.......
      ..78yYLYY87. ....88yYLYy8
      .L.uyYYYYy.. ....78yYLYY8
      45554wKwKy.. .....uyYYYYy
      4bIB5yKYyu.. 45554uKwKwKy
      4IwI5eeefyLy 4bIB5uyyKYyu
      4bIB5OOOouyu 4IwI5feeefYL
      3bIB4OYOof.. 4bIB5oOOOyyy
      3nbb4eLeyy.. 3bIB4oOYOofL
      .334u...yuYY 3nbb4.yu....
      ..uYY.....u. .334..uYY...`,
    mark: `
      ............ ............
      ............ .8.......8..
      ..8.......8. .88yYLYy88..
      ..88yYLYy88. .78yYLYY87..
      ..78yYLYY87. ..uyYYYYy...
      45554YYYYy.. 45554KwKy..L
      4bIB5wKwKy.. 4bIB5KYyuyy.
      4IwI5yKYyu.. 4IwI5eefyLy.
      4bIB5eeefYLy 4bIB5OOouyu.
      3bIB4LOOouyu 3bIB4YOofy..
      3nbb4OYOof.. 3nbb4...yu..
      .334yu..uYY. u334....uYY.`,
    leap: `
      ..8.......8. ............
      ..88yYLYy88. ............
      ..78yYLYY87. ............
      ...uyYYYYy.. ..8.......8.
      45554wKwKyL. ..88yYLYy88.
      4bIB5yKYyuy. 45554YLYY87.
      4IwI5eeefyLy 4bIB5YYYYy..
      4bIB5OOOouyu 4IwI5wKwKy..
      3bIB4OYOof.. 4bIB5yKYyu..
      3nbb4YYuYY.. 3bIB4eeefyLy
      .334........ 3nbb4OOOouLu
      ............ u334oOYOofY.`,
    charge: `
      ............ 8.......8...
      ............ 88yYLYy88...
      ..8.......8. 78yYLYY87...
      ..88yYLYy88. .uyYYYYy....
      ..78yYLYY87. 45554KKy.L..
      45554YYYYy.. 4bIB5Yyu.y..
      4bIB5wKwKy.. 4IwI5eefyLy.
      4IwI5yKYyu.. 4bIB5OOouyu.
      4bIB5eeeyyLy 3bIB4YOof...
      3bIB4OOOouyu 3nbb4eLeu...
      3nbb4OYOof.. .334yu.yuYY.
      .334yu..uYY. ....uYY..u..`,
    sag: `
      ............
      ............
      .9.......9..
      .98.YLY.89..
      ..8yYLYY8...
      ..uyYYYYy...
      ..uKKKKK3333
      .yuyyKY31K13
      .uyoOOy2K112
      ..foOYL211K2
      ..yu.yu21K12
      .uYY.uYY222.`,
  },
};
