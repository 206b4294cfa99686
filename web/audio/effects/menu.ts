import type { MenuSound } from "../../../client/sound/speaker.ts";
import { arpeggio, clang, noise, saw, sine, square, triangle } from "../tone.ts";
import { faint, plain, type SoundEffect, urgent } from "./effect.ts";

// biome-ignore format: a table, one sound a row
export const MENU_EFFECTS = {
  move: faint(0.17, triangle(880, 0.07, 1), noise(3000, 0.02, 0.5)),
  confirm: plain(0.14, arpeggio(square(587, 0.16, 1, { bright: 6 }), 0.06, [0, 7])),
  back: plain(0.21, arpeggio(triangle(587, 0.14, 1), 0.06, [0, -5])),
  denied: plain(0.36, arpeggio(saw(147, 0.16, 1, { bright: 8 }), 0.1, [0, -1])),
  card: faint(0.28, noise(1500, 0.08, 1, { toHz: 5000, attack: 0.02 }), triangle(660, 0.06, 0.3, { delay: 0.02 })),
  "level-up": urgent(0.18, arpeggio(square(523, 0.4, 1, { bright: 7 }), 0.07, [0, 4, 7, 12, 16]), sine(2093, 0.9, 0.6, { delay: 0.35 })),
  legendary: urgent(0.21, arpeggio(saw(147, 1.8, 0.6, { attack: 0.25, bright: 10 }), 0, [0, 7, 16]), arpeggio(sine(1175, 0.9, 0.6), 0.08, [0, 4, 7, 11, 12, 19])),
  reroll: plain(0.33, arpeggio(noise(1800, 0.05, 2), 0.045, [0, 5, 2, 9, 7]), triangle(784, 0.15, 0.6, { delay: 0.22 })),
  buy: plain(0.16, arpeggio(square(1319, 0.25, 0.5, { bright: 4 }), 0.06, [0, 5, 12]), clang(660, 0.4, 0.6)),
  pause: plain(0.16, arpeggio(sine(659, 0.3, 1), 0.08, [0, -7])),
  // The title's motif in the major, on horns, under a shower of sparks.
  feat: urgent(0.45, arpeggio(saw(440, 0.22, 0.8, { attack: 0.02, bright: 7 }), 0.11, [0, 2, 4]), arpeggio(saw(440, 1.1, 0.5, { delay: 0.33, attack: 0.03, bright: 7 }), 0, [-5, 0, 7]), arpeggio(sine(1760, 0.5, 0.3, { delay: 0.4 }), 0.06, [0, 4, 7, 12])),
} satisfies Record<MenuSound, SoundEffect>;
