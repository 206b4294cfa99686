import type { SpriteSheet } from "../sheet.ts";

const BOOK: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    w: "bone3", p: "bone2", s: "bone1", i: "bone0", c: "earth2", C: "earth1", r: "gold1", k: "ink",
  },
  strips: {
    book: `
      ..wwwwwp..pwwwww..
      .wwwwwwwppwwwwwww.
      cwwiiiiwspwiiwiiwc
      cwwwwwwwspwwwwwwwc
      cwiiwiiwspwiiiiwwc
      cwwwwwwwspwwwwwwwc
      cwiiiwiwspwiiwkwwc
      cwwwwwwwspwwwwwwwc
      cwiwiiiwspwwwwwwwc
      cpwwwwwwspwwwwwwpc
      cspppppssrspppppsc
      CcccccccCrcccccccC
      .........r........`,
  },
};

/** For the codex. */
export const CODEX_SHEETS: Readonly<Record<string, SpriteSheet>> = { codex: BOOK };
