import type { SpriteSheet } from "../sheet.ts";

/** In a winged linen coif and a long habit. The scene draws her bell. */
export const KEEPER: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    K: "ink", s: "skin", t: "earth4", y: "gold1", Y: "gold2", L: "gold3", z: "teal1", Z: "teal2", c: "teal3",
    C: "teal4", 7: "bone1", 8: "bone2", 9: "bone3",
  },
  outline: "black",
  strips: {
    idle: `
      .98.......89 ............
      .89989998998 .98.......89
      ..788999887. .89989998998
      ..ZzsKsKsz.. ..788999887.
      ..Zztssstz.. ..ZzsKsKsz..
      ..z.zZZZz... ..zztssstz..
      ...ZccYcZ... ....zZZZz...
      ..ZcCcYccZ.. ...ZccYcZ...
      ...scYLYs... ..ZcCcYccZ..
      ...ZccYcZ... ...scYLYs...
      ..ZccCYccZ.. ..ZccCYccZ..
      ..yYYYYYYy.. ..yYYYYYYy..`,
    walk: `
      ............ .98.......89 ............ .98.......89
      .98.......89 .89989998998 .98.......89 .89989998998
      .89989998998 ..788999887. .89989998998 ..788999887.
      ..788999887. .ZZzsKsKsz.. ..788999887. .ZZzsKsKsz..
      cZZzsKsKsz.. cZzztssstz.. cZZzsKsKsz.. cZzztssstz..
      .zZztssstz.. ....zZZZz... .zZztssstz.. ....zZZZz...
      ....zZZZz... ...ZccYcZ... ....zZZZz... ...ZccYcZ...
      ...ZccYcZ... ..ZcCcYccZ.. ...ZccYcZ... ..ZcCcYccZ..
      ..ZcCcYcCs.. ...scYLYs... ..ZcCcYccZ.. ...scYLYs...
      ..sZcYLYZ... ...ZccYcZ... ..ZZsYLYs... ..ZcccYcZ...
      .ZccCcYccZ.. ..yYYYYYYy.. .ZccCcYccZ.. .yYYYYYYy...
      .yYYYYYy.88. ......88.... .yYYYYYy.88. ....88......`,
    windup: `
      ............
      98.......89.
      89989998998.
      .788999887..
      ..zsKsKsz...
      ..ztssstz...
      ..zzZZZz....
      ..ZccYcZ....
      .ZsCcYscZ...
      ..ZcYLYZZ...
      .ZccCcYccZ..
      .yYYYYYy.88.`,
    attack: `
      ............ ..98.......8
      ..98.......8 ..8998999899
      ..8998999899 ...788999887
      ...788999887 ..ZZzsKsKsz.
      .cZZzsKsKsz. .cZzztssstz.
      ..zZztssstz. .....zZZZz..
      .....zZZZz.. ....ZccYcZ..
      ....ZccYcZ.. ...ZcCcYcCZ.
      ...ZcCcYcCs. ...sZcYLYs..
      ..ZsZcYLYZ.. ..ZcccYcZ...
      .ZccCcYccZ.. .ZccCcYccZ..
      .yYYYYYy.88. .yYYYYYy.88.`,
    dash: `
      ............
      ............
      ...98.......
      ...899899989
      ....78899988
      ..cZZzsKsKsz
      ...zZztssstz
      ......zZZZz.
      ....ZccYcZ..
      yZcZcCcYcCs.
      .yZcZcYLYZ..
      ..yYYYy88...`,
    hurt: `
      ............
      .998999899..
      88889998888.
      7.zKKsKKz.7.
      ..ztssstz...
      ...zZZZz....
      ..ZccYcZ.s..
      .scCcYccC...
      ..ZcYLYZ....
      ....ZccYcZ..
      ...ZccCYccy.
      ...yYYYYy.8.`,
    death: `
      ............ ............ ............ ............
      ............ ............ ............ ............
      .998999899.. ............ ............ ............
      88889998888. ............ ............ ............
      7.zKKsKKz.7. ...998999899 ............ ............
      ..ztssstz... ..8888999888 ............ ............
      ...zZZZz.s.. ..7ZzKKsKKz. ......9....9 ............
      .sZccYcZC... ...zztssstz. ......899998 ............
      .ZcCcYccZ... .....zZZZz.. ...ZccZ8998. .......9...9
      ..ZcYLYZZ... ...ZccYcZ... .yZcCcc7sKs. .......89998
      .ZccCcYccZ.. ..ZcCcYcCZ.. yYZccYc8tst. .yZcCccZ797.
      .yYYYYYy.88. .yYZcYLYZsy. yYYZZZs.77.. yYYZZYZZZ7s.`,
    finisher: `
      ............ ............
      98.......89. ............
      89989998998. ..998999899.
      .788999887.. .88889998888
      .szsKsKss... .7ZzKKsKKz.7
      .CztssstC... cZzztssstz..
      .C.zZZZzC... ....zZZZz...
      ..ZccYcZ.... .s.ZccYcZ...
      .ZcCcYccZ... ..CcCcYccCs.
      ..ZcYLYZZ... ..ZZcYLYZZ..
      .ZccCcYccZ.. .ZccCcYcccZ.
      .yYYYYYy.88. yYYYYYYYYYYy`,
    lunge: `
      ............ ............
      .98.......89 ..98.......8
      .89989998998 ..8998999899
      ..788999887. ...788999887
      .ZZzsKsKsz.. .cZZzsKsKsz.
      cZzztssstz.. ..zZztssstz.
      ....zZZZz... .....zZZZz..
      ...ZccYcZ... ....ZccYcZ..
      ..ZcCcYccZ.. ...ZcCcYcCs.
      yZsZcYLYZ... yZccZcYLYZ..
      .yZcCccZ.... .yZcCccZ....
      ..yYYYy88... ..yYYYy88...`,
    peal: `
      ............ ............
      ............ ..998999899.
      ............ .88889998888
      .998999899.. .7.zKKsKKz.7
      88889998888. ...ztssstz..
      7.zKKsKKz.7. s...zZZZz..s
      ..ztssstz... .C.ZccYcZ.C.
      ...zZZZz.... ..CcCcYccC..
      ...ZccYcZ... ...ZcYLYZ...
      ..ZcCsYscZ.. ..ZccCYccZ..
      ..ZZcYLYZZ.. .ZccCcYcccZ.
      .yYYYYYYYYy. yYYYYYYYYYYy`,
  },
};
