import type { EventType } from "../../../core/protocol/event.ts";
import { arpeggio, bell, clang, noise, saw, sine, square, triangle } from "../tone.ts";
import { faint, plain, type SoundEffect, urgent, warning } from "./effect.ts";

/** Dice on a table, which come to rest before a gamble's outcome is heard. */
export const DICE = arpeggio(triangle(1300, 0.03, 0.8, { toHz: 900 }), 0.06, [0, 3, -2, 1]);

/** The letters that the slain burst into, landing like dropped type. It follows every kill. */
export const LETTERS: SoundEffect = faint(
  0.16,
  [0.16, 0.21, 0.28, 0.32, 0.4].map((delay, nth) =>
    triangle(1900 + 370 * ((nth * 3) % 5), 0.03, 1 - nth / 8, { delay }),
  ),
);

/** What each event sounds like, unless its kind has a sound of its own. */
// biome-ignore format: a table, one sound a row
export const EVENT_EFFECTS: Readonly<Record<EventType, SoundEffect>> = {
  swing: plain(0.43, noise(2800, 0.16, 1, { toHz: 600, attack: 0.03 })),
  dash: plain(0.79, noise(400, 0.22, 1, { toHz: 3200, attack: 0.04 }), sine(180, 0.16, 0.15, { toHz: 520 })),
  sweep: plain(0.56, noise(500, 0.26, 1, { toHz: 3000, attack: 0.09 }), triangle(160, 0.22, 0.2, { toHz: 330, attack: 0.06 })),
  cleave: plain(0.45, noise(2200, 0.22, 1, { toHz: 400, attack: 0.05 })),
  finisher: plain(0.2, triangle(196, 0.18, 1, { toHz: 392, attack: 0.01 }), clang(784, 0.16, 0.4)),
  "dash-attack": plain(0.56, noise(900, 0.14, 1, { toHz: 5200, attack: 0.015 }), saw(330, 0.1, 0.3, { toHz: 660, bright: 6 })),
  special: plain(0.14, sine(392, 0.14, 1, { toHz: 784, attack: 0.02 })),
  release: plain(0.3, noise(3000, 0.2, 1, { toHz: 700, attack: 0.01 }), triangle(220, 0.16, 0.5, { toHz: 110 })),
  ready: faint(0.06, arpeggio(sine(1175, 0.16, 1), 0.05, [0, 7])),
  dodge: urgent(0.2, arpeggio(sine(1319, 0.45, 1), 0.045, [0, 7, 12]), noise(6000, 0.35, 0.8, { toHz: 1200, attack: 0.02 })),
  stagger: urgent(0.27, clang(233, 0.5, 1), arpeggio(triangle(932, 0.14, 0.5, { delay: 0.08 }), 0.08, [0, -3, -6])),
  empower: faint(0.07, sine(659, 0.16, 1, { toHz: 1319, attack: 0.02 })),
  shoot: plain(0.17, square(740, 0.16, 1, { toHz: 260, bright: 5 })),
  spark: faint(0.31, noise(4200, 0.06, 1), triangle(1500, 0.04, 0.3, { toHz: 900 })),
  hit: plain(0.32, triangle(260, 0.13, 1, { toHz: 70 }), noise(1700, 0.08, 1.4, { toHz: 700 })),
  crit: urgent(0.4, triangle(300, 0.2, 1, { toHz: 55 }), noise(2600, 0.12, 1, { toHz: 800 }), clang(1245, 0.28, 0.45)),
  kill: plain(0.29, square(220, 0.22, 0.5, { toHz: 55, bright: 8 }), noise(1200, 0.25, 1.5, { toHz: 250 })),
  hurt: urgent(0.38, arpeggio(saw(330, 0.35, 0.7, { toHz: 90, bright: 9 }), 0, [0, 1]), sine(130, 0.3, 0.8, { toHz: 40 }), noise(900, 0.15, 1.2)),
  block: urgent(0.29, clang(392, 0.45, 1), noise(2400, 0.05, 0.8)),
  parry: plain(0.16, clang(1480, 0.22, 1), noise(5200, 0.04, 1)),
  heal: plain(0.11, arpeggio(sine(523, 0.35, 1, { attack: 0.02 }), 0.07, [0, 4, 9])),
  revive: urgent(0.19, arpeggio(triangle(294, 0.9, 1, { attack: 0.04 }), 0.09, [0, 7, 12, 16, 19, 24]), noise(600, 0.7, 0.7, { toHz: 6000, attack: 0.4 })),
  death: urgent(0.32, saw(294, 1.3, 0.7, { toHz: 37, bright: 8 }), sine(90, 1, 1, { toHz: 30 }), noise(1400, 1, 1.2, { toHz: 120 })),
  gold: faint(0.06, arpeggio(square(1568, 0.14, 1, { bright: 4 }), 0.05, [0, 5])),
  xp: faint(0.1, sine(784, 0.12, 1), sine(1568, 0.06, 0.3)),
  blast: urgent(0.32, sine(130, 0.5, 1, { toHz: 32 }), noise(1100, 0.6, 2.5, { toHz: 90 })),
  arc: plain(0.45, arpeggio(saw(1700, 0.05, 0.5, { toHz: 500 }), 0.028, [0, 5, -3, 7]), noise(5000, 0.16, 0.7)),
  bolt: plain(0.22, sine(660, 0.5, 0.6), sine(1591, 0.3, 0.25), noise(4200, 0.18, 0.9, { toHz: 700 })),
  beam: plain(0.17, arpeggio(saw(220, 0.35, 1, { toHz: 330, attack: 0.02, bright: 9 }), 0, [0, 7.1])),
  spawn: faint(0.14, noise(200, 0.25, 2, { toHz: 900, attack: 0.25 }), triangle(98, 0.25, 0.4, { toHz: 196, attack: 0.2 })),
  windup: warning(),
  strike: plain(0.34, noise(1300, 0.2, 2, { toHz: 300, attack: 0.015 }), triangle(150, 0.15, 0.5, { toHz: 70 })),
  blink: plain(0.2, sine(1500, 0.14, 1, { toHz: 300 }), sine(400, 0.2, 1, { toHz: 2200, delay: 0.1 })),
  mend: plain(0.16, arpeggio(triangle(415, 0.3, 1, { attack: 0.04 }), 0.08, [0, 3, 6])),
  fall: plain(0.13, sine(900, 0.6, 1, { toHz: 130, attack: 0.03 }), noise(220, 0.2, 3, { delay: 0.45 })),
  phase: urgent(0.37, arpeggio(saw(73, 1.4, 0.6, { toHz: 98, attack: 0.15, bright: 16 }), 0, [0, 6, 13]), noise(300, 1.2, 2, { toHz: 900, attack: 0.2 })),
  toll: plain(0.11, bell(880, 0.5, 1), noise(3500, 0.02, 0.6)),
  rise: plain(0.2, arpeggio(triangle(392, 0.07, 0.8, { toHz: 470 }), 0.05, [0, 3, 7, 10]), sine(294, 0.3, 0.5, { toHz: 587, attack: 0.15 })),
  nip: faint(0.135, arpeggio(triangle(1100, 0.035, 1, { toHz: 700 }), 0.04, [0, -4])),
  crumble: faint(0.2, noise(1500, 0.3, 1, { toHz: 300, attack: 0.03 }), arpeggio(triangle(520, 0.05, 0.5), 0.06, [0, -4, -9])),
  reflect: plain(0.16, sine(700, 0.2, 1, { toHz: 2600 }), clang(1047, 0.12, 0.6)),
  // A cut, and two beats of the heart.
  bleed: plain(0.32, noise(4500, 0.09, 0.9, { toHz: 1500 }), arpeggio(triangle(165, 0.18, 1, { toHz: 70, delay: 0.06 }), 0.17, [0, -2])),
  "last-stand": urgent(0.4, arpeggio(saw(294, 0.2, 0.8, { attack: 0.02, delay: 0.15, bright: 8 }), 0.1, [0, 0]), arpeggio(saw(440, 0.9, 0.7, { attack: 0.03, delay: 0.36, bright: 8 }), 0, [0, -12.1])),
  kick: plain(0.25, triangle(330, 0.09, 1, { toHz: 220 }), noise(900, 0.3, 0.8, { toHz: 500, attack: 0.05 })),
  shatter: plain(0.35, noise(2600, 0.25, 1.2, { toHz: 900 }), triangle(260, 0.1, 0.6, { toHz: 120 })),
  change: plain(0.4, noise(220, 0.5, 3, { toHz: 110, attack: 0.05 }), saw(62, 0.45, 0.4, { attack: 0.05, bright: 9 })),
  // Cloth rips, and the terminal rings its bell.
  tear: urgent(0.34, arpeggio(noise(1200, 0.05, 1.6), 0.03, [0, 3, 5, 9, 12, 16, 19]), square(750, 0.35, 0.5, { delay: 0.22, bright: 7 }), sine(110, 0.4, 0.8, { toHz: 45, delay: 0.22 })),
  luck: plain(0.41, DICE),
  // A page unfolds, to the first notes of the title.
  scrap: plain(0.12, arpeggio(noise(3200, 0.07, 1.5, { attack: 0.02 }), 0.08, [0, -4]), arpeggio(sine(880, 0.7, 1, { delay: 0.2 }), 0.16, [0, 2, 3, 7])),
  door: faint(0.25, arpeggio(noise(380, 0.1, 3), 0.13, [0, -3]), saw(82, 0.3, 0.3, { toHz: 104, attack: 0.06, bright: 9 })),
  seal: urgent(0.46, arpeggio(noise(2200, 0.04, 0.7), 0.04, [0, -2, -4]), sine(120, 0.45, 1, { toHz: 45, delay: 0.12 }), square(98, 0.5, 0.4, { delay: 0.12, bright: 9 })),
  clear: urgent(0.25, arpeggio(triangle(587, 0.55, 1), 0.09, [0, 5, 7, 12]), noise(250, 0.5, 1, { toHz: 600, attack: 0.1 })),
  "power-up": urgent(0.3, saw(196, 0.3, 0.7, { toHz: 784, attack: 0.08, bright: 6 }), arpeggio(sine(1047, 0.4, 0.7, { delay: 0.1 }), 0.05, [0, 7, 12])),
};
