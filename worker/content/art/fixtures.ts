import type { Sheet } from "./sheet.ts";

/** The furniture of special rooms and doorways. */
export const FIXTURE: Sheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "black", K: "ink", n: "night", d: "dusk", 0: "stone0", 1: "stone1", 2: "stone2", 3: "stone3",
    4: "stone4", 5: "stone5", 7: "bone1", 8: "bone2", 9: "bone3", q: "earth0", Q: "earth1", e: "earth2",
    E: "earth3", t: "earth4", r: "red2", R: "red3", P: "red4", u: "gold0", y: "gold1", Y: "gold2",
    c: "teal3", C: "teal4", i: "blue4", v: "violet1", V: "violet2", "%": "*gold2", "^": "*gold3",
  },
  strips: {
    gate: `
      4555555555555554
      3222222222222223
      4KK4KK4KK4KK4KK4
      5335335335335335
      3kk3kk3kk3kk3kk3
      4KK4KK4KK4KK4KK4
      5335335335335335
      4k.4k.4k.4k.4k.4`,
    "gate-side": `
      k444433k
      k322221k
      .k4533k.
      ..k42k..
      ..k32k..
      .k4533k.
      ..k42k..
      ..k32k..
      .k4533k.
      ..k42k..
      ..k32k..
      .k4533k.
      ..k42k..
      ..k32k..
      k444433k
      k322221k`,
    chest: `
      ............ ..kkkkkkkk..
      ..kkkkkkkk.. .kYttttttYk.
      .kYttttttYk. kyQQQQQQQQyk
      kYttttttttYk kyqq%qq^qqyk
      kyEEEEEEEEyk ky%^%%^%%%yk
      kuyyyYYyyyuk kuyyyYYyyyuk
      kyeeekYeeeyk kyeeekYeeeyk
      kyEEEyyEEEyk kyEEEyyEEEyk
      kuuuuuuuuuuk kuuuuuuuuuuk
      .kkkkkkkkkk. .kkkkkkkkkk.`,
    stairs: `
      4444444444444443
      4333333333333332
      4314444444444132
      4313333333333132
      4311111111111132
      4313333333333132
      4312222222222132
      4300000000000032
      4312222222222132
      4311111111111132
      4300000000000032
      43dddddddddddd32
      43nnnnnnnnnnnn32
      43KKKKKKKKKKKK32
      43kkkkkkkkkkkk32
      3222222222222221`,
    stall: `
      ....8...............
      .yyy5yyy999yy8yyyyy.
      8yvRPRvV877VCivVYVy8
      .yVrRrvv999vccvYyvy.
      8yvVvVvVvVvVvVvVvVy8
      .uuuuuuuuuuuuuuuuuu.`,
  },
};
