// The sounds of props, and of a room that changes.
import { arpeggio, clang, noise, saw, sine, square, triangle } from "../tone.ts";
import { type EffectRow, plain, urgent } from "./effect.ts";

// biome-ignore format: a table, one sound a row
export const PROP_KICKS: readonly EffectRow[] = [
  ["urn", plain(0.17, sine(587, 0.14, 1), sine(1370, 0.06, 0.5), noise(1900, 0.3, 0.9, { toHz: 1200, attack: 0.05 }))],
  ["powder-keg", plain(0.32, triangle(196, 0.12, 1, { toHz: 150 }), arpeggio(triangle(147, 0.06, 0.6, { delay: 0.1 }), 0.07, [0, 2, 0, 2]), noise(6000, 0.4, 0.4, { attack: 0.1 }))],
  ["oil-jar", plain(0.22, sine(784, 0.08, 0.8), arpeggio(sine(260, 0.09, 1, { toHz: 440, delay: 0.06 }), 0.09, [0, -3, 2]))],
];

// biome-ignore format: a table, one sound a row
export const PROP_BURSTS: readonly EffectRow[] = [
  ["urn", plain(0.22, noise(2400, 0.14, 1.8), arpeggio(triangle(1480, 0.07, 0.8), 0.04, [0, 5, -3, 2, -7]), triangle(220, 0.1, 0.8, { toHz: 110 }))],
  ["powder-keg", urgent(0.34, sine(100, 0.8, 1, { toHz: 26 }), noise(1800, 0.9, 2.6, { toHz: 70 }), arpeggio(triangle(420, 0.05, 0.4, { delay: 0.3 }), 0.09, [0, -4, 3, -7]))],
  ["oil-jar", plain(0.32, arpeggio(sine(2200, 0.07, 0.5), 0.03, [0, -4]), noise(250, 0.6, 2.5, { toHz: 1500, attack: 0.12, delay: 0.05 }))],
  // The wall comes down, and a secret chimes behind it.
  ["crack", urgent(0.43, arpeggio(noise(700, 0.25, 2.5, { toHz: 150 }), 0.1, [0, -3, 2, -6]), sine(90, 0.5, 0.8, { toHz: 40 }), arpeggio(triangle(740, 0.5, 0.7, { delay: 0.5 }), 0.11, [0, 6, 7, 14]))],
];

/** A change may come in many pieces a few ticks apart, so the sounds of those are short. */
// biome-ignore format: a table, one sound a row
export const ROOM_CHANGE_EFFECTS: readonly EffectRow[] = [
  ["bone-cage", plain(0.2, arpeggio(triangle(330, 0.07, 1, { toHz: 420 }), 0.035, [0, 4, 7, 11, 14]), triangle(120, 0.2, 1, { toHz: 60, delay: 0.18 }))],
  ["open-grave", plain(0.3, noise(2800, 0.05, 1), noise(500, 0.35, 2.5, { toHz: 100, delay: 0.04 }), sine(140, 0.3, 0.6, { toHz: 45, delay: 0.04 }))],
  ["rot", plain(0.18, arpeggio(sine(130, 0.14, 1, { toHz: 330 }), 0.085, [0, 5, -2, 7, 3, 10]), noise(450, 0.6, 1.2, { attack: 0.15 }))],
  ["briars", plain(0.3, saw(140, 0.14, 0.6, { toHz: 260, attack: 0.03, bright: 12 }), arpeggio(noise(2600, 0.025, 1.5), 0.035, [0, -5, 3]))],
  ["lava", plain(0.25, noise(160, 0.8, 3, { toHz: 420, attack: 0.1 }), noise(5500, 0.7, 0.5, { attack: 0.2 }), arpeggio(sine(98, 0.14, 0.8, { toHz: 210 }), 0.17, [0, 4, -2]))],
  ["blaze", plain(0.3, noise(900, 0.6, 1.2, { toHz: 500, attack: 0.15 }), arpeggio(noise(4200, 0.02, 1.2, { delay: 0.15 }), 0.08, [0, -6, 2, -3, 4]))],
  ["gust", plain(0.3, noise(300, 1.6, 1.6, { toHz: 1400, attack: 0.5 }), sine(440, 1.4, 0.1, { toHz: 740, attack: 0.6 }))],
  ["broken-ice", plain(0.22, noise(6000, 0.04, 1.6), sine(2800, 0.22, 0.7, { toHz: 420 }), noise(800, 0.3, 1.4, { toHz: 300, delay: 0.12, attack: 0.03 }))],
  ["ice-pillar", plain(0.08, arpeggio(sine(1047, 0.35, 1), 0.04, [0, 6, 11, 18]), noise(1500, 0.2, 1.5, { toHz: 7000, attack: 0.1 }))],
  // A screen that is switched off.
  ["dark", plain(0.18, noise(3000, 0.02, 1.5), sine(3900, 0.7, 0.6, { toHz: 110 }), saw(100, 0.9, 0.7, { toHz: 30, bright: 6 }))],
  // A key goes down and comes up; a backspace is duller, and the terminal blips as it rubs out.
  ["typed", plain(0.45, noise(3800, 0.018, 1.6), triangle(420, 0.035, 0.8, { toHz: 260 }), noise(2300, 0.015, 0.8, { delay: 0.04 }))],
  ["erased", plain(0.25, noise(1300, 0.025, 1.6), square(494, 0.07, 0.8, { toHz: 247, bright: 6 }))],
  // The margin bell, and line feed after line feed.
  ["scroll", plain(0.2, clang(2093, 0.5, 0.5), arpeggio(square(110, 0.05, 1.2, { delay: 0.12, bright: 16 }), 0.09, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]))],
  ["torn-heart", plain(0.28, triangle(200, 0.16, 1, { toHz: 60 }), noise(800, 0.12, 1.5, { toHz: 250 }), triangle(170, 0.14, 0.6, { toHz: 60, delay: 0.18 }))],
];
