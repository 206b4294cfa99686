import type { SpriteSheet } from "../sheet.ts";

/** The two endings' pictures, which are one size. The hero is drawn over the dawn. */
export const ENDING: SpriteSheet = {
  // biome-ignore format: a legend reads best packed
  legend: {
    k: "*black", K: "*ink", n: "*night", 0: "*stone0", 1: "*stone1", 2: "*stone2", 3: "*stone3",
    4: "*stone4", w: "*white", 7: "*bone1", 8: "*bone2", Q: "*earth1", e: "*earth2", E: "*earth3",
    t: "*earth4", s: "*skin", r: "*red2", R: "*red3", P: "*red4", O: "*fire2", y: "*gold1", Y: "*gold2",
    L: "*gold3", h: "*green1", g: "*green2", G: "*green3", l: "*green4", z: "*teal1", a: "*blue1",
    b: "*blue2", B: "*blue3", i: "*blue4", I: "*blue5", U: "*violet0", v: "*violet1", V: "*violet2",
    D: "*pink0",
  },
  strips: {
    dawn: `
      aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaavvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvaaa
      aaaiaaaaaayaaaaaaaaaaaaaaavaavavaIvvvvvvvvvvvvvvvvvvvVvVvVvvvvvvvvvvvvvvvvvv
      aaaaaaaaayYyaaaaaaaaaaaaIavvvvvvvvvvvvvvvVVVVVVVvvvvvVVVVVvvvvvvVVVVVVVvvvvv
      aaaaaaaaaayaaaaaaaavavvvvvvvvVvvvvvvvvvvvVVVVVUVVVUVVVVVVVVVVVvVVVVVVVvvvvvv
      aaaaaaaaa31taavavvvvvvvvvvVVVVVVVvVvVVVVVVVVVVVUVUVVVVDVDVVVVVVVVVVVVVVVVVVv
      aaaaaaa33111ttvvvvvvvvvvVVVVVVVVVVVVVVVVVVVVDDDDUDVVVVDDDDVVVUDUDDDDVVVVVVVV
      aaaaa330000000ttvvvvvvVvVVVVVVVVDVDDVVVVVVVVDDDDDDDVDVDDDDDVDVUDDDDVVVVVVVVV
      aaa3310118881111ttvVvVVVVVVDVDDDPPPPDDVDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDVDVD
      a33111018k8k811102ttVVVVDDDDDDDPPPOOOOPDDDDDDDDPPPPDDDPPPDDDDPPPPDDDDDDDDDDD
      gG000000078700000000tVVDDDDDDDDDDDDDPPPPODDDDDDPPPPPDPPPPPDPPPPPDDDPPPDDPPDP
      hg110111101111012220OVVDDDDDDDDDPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOPPPDDPPP
      g1110111101111012220ODVDDDDPDPPPPPPPPPPPPPPPPPPPPOOOPPPOOPPOOOPPPPPPPPPPPPPP
      g0g00003333330000000ODDDDDDDDDDPPPPPPPPPOPOOOOPPPPOOOLLLLLOOOPPPPPOOOPOPPPPP
      11h11132222223112022ODDDDDDDDPDPPPPOPOOOOOOOOOOOOOOLLLwwwLLLOOOOOOOOOOOOOOPO
      1101132kkkkkk2312022ODVVVVVDPPPPPPPPPPPOOOOOOOOOYOLLwwwwwwwLLOOOOOOOOOOOOOOP
      000032kkkkkkkk230000OVVVVVVVPPPPPPPPPOPOOOOYOYYYYYLwwwwwwwwwLYYYYYOYOOOOPOPP
      011132kkkkkkkk232222OVVVVVVVVVVVPPPPVVVVVOOOOOOYLLLwwwwwwwwwLLLYYODVVOOOOOOP
      011132kkkkkkkk232222OVVVVVVVVVVVVVVVVVVVVVDOOYOYYLwwwwwwwwwwwLYYDDDDDVVOOOOV
      000032kkkkkkkk230000OVVVVVVVVVVVVVVVVVVVDDDDOOYYDDDDDwwwwwwwwLDDDDDDDDDVVVVV
      111032kkkkkkkk232202OVVVVVVVVVVVVVVVVVDDDDDDDDDDDDDDDDDDYYYDDDDDDDDDDDDDDVVV
      111032kkkkkkkk232202OzzzzzzzzzVVVVDDDDDDDDDDDDDDDDDDDOOOOODzzzzzzzzDDDDDDDDV
      000032kkkkkkkk230000OzzzzzzzzzzzzDDDDDDDDDDDDDDDDDYYYYYYzzzzzzzzzzzzzzzzzDDD
      101132kkkkkkkk230222OzzzzzzzzzzzzzzzzzzzDDDDDDDzzOOOOOOOOzzzzzzzzzzzzzzzzzzz
      101132kkkkkkkk230222OGGGGGGGGGGlzzzzzzzzzzzzzzzzzzzYYYYYYYYYYzzzzzzzzzllllll
      000032kkKKKKkk230000OggggggggggGGGGlllllllzzzzzzzzzzOOOOOOOOOOllllllllGGGGGG
      111132KnnnnnnK232220OggggggggggggGgGGttttttlllllllllLlllllllllGGGGGGPGGgGgGg
      11113333333333332220OEEQQQEEEEttttttttttttttttttGGGGgGGGGGGGGwgGgGgGgGgggggg
      gggggggggEEEEEEEEEEEEEEEEQQQQttttttttttttttgGgGgGgGgGgGgGgGgGgggggggggggLggg
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhghhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh`,
    august: `
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBaBaBBBBBBBBBBBBBBBBBBBBLLLBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBwwwBBBBBBBBBBBBBBBaBBBBBBBBBBBBBBBBBBBBLwwwLBBBBBBBB
      iBiBiBiBiBiBiBiBiBiBiBwwwwwwwBwwiBiBaBaBiBiBiBiBiBiBiBiaiaiBiBiLwwwLiBiBiBiB
      iiiiiiiiiiiiiiiiiiiiiwwwwwwwwwwwwiiiiaiiiiiiiiiiiiiiiiiiaiiiiiiLwwwLiiiiiiii
      ii11iiiiiiiiiiiiiiiiIIIIIIIIIIIIiiiiiiiiiiiiiiiwwiiiiiiiiiiiiiiiLLLiiiiiiiii
      ii11eeiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiwwwwwwiiiiiiiiiiiiiiiiiiiiiiiii
      iieeEEeeiiiiiiiiGGliiiiiiiiiiiiiiiiiiiiiiiiiIIIIIIIIiiiiiiiiiiiiiiiiiiiiiiii
      ieEEEEEEeeiiiiigGGGGliiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii
      eEEEEEEEEEeiIigGgGGGGlIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIi
      eeeeeeeeeeeeIIhggGgGGGIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII
      I888888887IIIIIhggggggGGGGGGGGGGYyYYYYyYIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIGGGGG
      I8nn88nn87IIIIIGhQhhGGGGGGGGwwww1YYYyYYYYyYYYIIIIIIIIIIIIIIIIItItYGGGtGtGGGG
      G8nn88nn8eeeGGGGGQGGGGGGGGGwwwww11ywww1yY1wwwlllllllllllllllllYtyGGGGGtGGGGG
      l8888888e7tGeGGGGQGGGGGGGGG4www4lllwwwllllwwwlllllllllllllllllgtGllllgtGllll
      l888888e87tllellllllllllllll1ll1lll1l1llll1l1lllllllleeellllllGRGllllGRGllll
      l88QQ88ettQttelllllllggggggggggggggggglllllllllllllleeessllllltGgtllltGgtlll
      G88QQ88e87tGGeggbbbbbbbbbbbbbbbbbbbbbbbbbbbggGGGGGGGeesssGGGGlGgRGGllGgRGGGG
      G77QQ777e7tgeBBBBBBBBBBBiiiBBBBBBBBBBBBBBBBBBBBggGGGeGssGG4GGRgGGglGRgGGglGl
      GGGGGGGGwIwIwBBBiiiiBBBwwBBBBBBBBBBBiiiiiBBBBBBBBBgGGvvvGG4GltGlgGtGtGlgGtGG
      GGGGGGGggBBBBBBBBBBBwBBwwOBBBBBBBYBBBBBBBBBBBBBBBBggvVVwv44GGGgRgGRGGgRgGRGG
      GGYGGGGlGBBBBiiiBBBBwwwwBBBBBYBBYYBBBBBBBBiiiiBBBBGGvVwwVstGlGgGGlglGgGGlgGG
      GGGGGGGGGGBBBBBBBBBBB444BBBBYYBBBBBBBBBB4444BBBBBGGGsVwwGGtGtRghGgGtRghGgGtG
      lGGGGGGGGGGGGBBBBBBBBiiiiiBBBBBBBiiiiBBB33331111tEGGGVwwwGGGGgGGGGRGgGGGGRgG
      GGGGwGGGlGGGGGGGGGGBBBBBBBBBBBBBBBBBBBBB2222GGGGtEGGvVwwwGGGtglGGlgtglGGlgtG
      GGGGGGGGGGGGGGGGlGGGGGGGGGGGGGGGGGGGGGGlGtEGGGGGtEGGvVVwwGGGtglGGGgtgGGGGgtG
      glGGGGGGGGGGGGGGgggggGggggggggggGGGGGGGGGtEtRRtttEggvVVVVvggtggGGGGtGGlGGGtG
      ggggggggYgggGggwgggggggggggggGggwggggggggtEgRrGgtEgggQggQgggtggGgggtggggggtg
      gggGggggggggggggggggGgggLggggggggggggGgggtEtwwtttEggggGggggggggggggggggGgggg
      gggggggggggGggggggggggggggggGggggggggggggtEggGggtEggggggggggggGggggggggggggg`,
  },
};
