import type { Sheet } from "../sheet.ts";

/** Spikes rest, warn, then strike. A pit's second frame has its north lip. The dart head rests, then warns. */
export const HAZARD: Sheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "black", K: "ink", 1: "stone1", 2: "stone2", 3: "stone3", 4: "stone4", 5: "stone5", w: "white",
    r: "red2", g: "green2", G: "green3", l: "green4", N: "blue0", a: "blue1", b: "blue2", B: "blue3",
    i: "blue4", I: "blue5", "!": "*red3", "*": "*white", "=": "*pink2", "$": "*green4", ")": "*green5",
  },
  strips: {
    spikes: `
      ........ ........ .*...*..
      ........ .*...*.. .wk..wk.
      .kk..kk. .=!..=!. .53k.53k
      .22..22. .22..22. .r2k.r2k
      ........ ........ .*...*..
      ........ .*...*.. .wk..wk.
      .kk..kk. .=!..=!. .53k.53k
      .22..22. .22..22. .r2k.r2k`,
    pool: `
      GGGllGGG GGllGGGG
      GG$GGGlG GGGGGlGG
      G$g$GGGG lG)GGGGG
      GG$GgGGG GGGgGGGG
      lGGGGGll GGGGGlll
      GGGlGGGG GGlGG$)G
      GgGGll)G gGGll$$G
      GGGGGGGG GGGGGGGG`,
    pit: `
      kkkkkkkk IiIIiiIi
      kkkkkkkk BBbaBBba
      kkkkkkkk bibabbba
      kkkkkkkk aBaaaaaN
      kkkkkkkk NaNNaaNN
      kkkkkkkk NNKNNNKN
      kkkkkkkk KKkKKKkK
      kkkkkkkk kkkkkkkk`,
    darts: `
      .kkkkkk. .kkkkkk.
      k455554k k455554k
      kk4334kk k!4334!k
      k3k33k3k k3!33!3k
      k34kk43k k34!!43k
      k3kkkk3k k3!**!3k
      k23kk32k k23!!32k
      k122221k k122221k
      .kkkkkk. .kkkkkk.`,
  },
};
