// Each boss has a voice, which it raises as it enters and at each new phase, and loses as it falls.
import { arpeggio, bell, clang, noise, saw, sine, square, type Tone, triangle } from "../tone.ts";
import { type EffectRow, urgent, warning } from "./effect.ts";

/** The gain of each voice's roar, and its tones. */
// biome-ignore format: a table, one sound a row
const VOICES: Readonly<Record<string, readonly [gain: number, ...tones: (Tone | Tone[])[]]>> = {
  // A laugh, with its jaw rattling.
  "bone-king": [0.56, arpeggio(saw(147, 0.2, 1, { toHz: 123, attack: 0.03, bright: 10 }), 0.18, [0, 0, -2, -5]), arpeggio(triangle(800, 0.04, 0.4), 0.09, [0, -3, 0, -3, -2, -5, -4, -7])],
  // A wet moan.
  "rot-mother": [0.25, arpeggio(square(110, 1.2, 0.6, { toHz: 165, attack: 0.25, bright: 6 }), 0, [0, 0.7]), arpeggio(sine(200, 0.12, 0.7, { toHz: 520 }), 0.13, [0, 5, -3, 7, 2, 9])],
  // Two blows on an anvil, and a furnace.
  "forge-tyrant": [0.28, clang(523, 0.5, 0.8), sine(1443, 0.4, 0.5, { delay: 0.22 }), saw(65, 1.2, 0.9, { toHz: 87, attack: 0.15, delay: 0.2, bright: 20 }), noise(400, 1.1, 2, { toHz: 1400, attack: 0.3 })],
  // A thin shriek.
  "frost-lich": [0.18, arpeggio(triangle(932, 1.2, 0.8, { toHz: 1397, attack: 0.2 }), 0, [0, 1, -11]), noise(7000, 1, 1, { toHz: 3000, attack: 0.3 })],
  // A choir, under a great bell.
  "hollow-sovereign": [0.26, bell(175, 1.6, 1), arpeggio(saw(87, 1.5, 0.5, { attack: 0.4, bright: 12 }), 0, [0, 7, 12, 15, 18])],
  // The spade bites, and he whistles at his work.
  gravedigger: [0.32, noise(2600, 0.12, 2, { toHz: 700 }), clang(349, 0.3, 0.7), arpeggio(sine(1175, 0.3, 0.9, { toHz: 1245, attack: 0.04, delay: 0.3 }), 0.22, [0, -4, -1, -7])],
  // A stag's bugle, which breaks upward, and its grunts.
  "briar-stag": [0.35, saw(196, 0.35, 0.9, { toHz: 392, attack: 0.2, bright: 7 }), square(587, 0.7, 0.6, { toHz: 698, attack: 0.08, delay: 0.3, bright: 4 }), arpeggio(saw(110, 0.12, 0.8, { toHz: 70, delay: 0.95, bright: 9 }), 0.15, [0, -1, -2])],
  // It breathes in, and blows a chord of organ pipes.
  "great-bellows": [0.3, noise(250, 0.15, 2.2, { toHz: 1500, attack: 0.45 }), arpeggio(square(98, 0.9, 0.5, { attack: 0.05, delay: 0.55, bright: 9 }), 0, [0, 7, 13]), noise(1200, 0.8, 1.6, { toHz: 200, delay: 0.55 })],
  // A hunting call, on wet glass.
  "glass-huntress": [0.22, arpeggio(sine(1175, 0.5, 1, { attack: 0.03 }), 0.14, [0, 7, 0, 7]), arpeggio(sine(2349, 1.1, 0.6, { attack: 0.05, delay: 0.56 }), 0, [0, 0.15])],
  // A modem's handshake.
  archivist: [0.37, arpeggio(square(1070, 0.1, 0.8, { bright: 3 }), 0.07, [0, 3, 0, 12, 3, 11, 0, 13]), arpeggio(sine(2100, 0.5, 0.4, { delay: 0.58 }), 0, [0, -9.7]), noise(1800, 0.6, 2, { delay: 0.7, attack: 0.05 })],
};

// biome-ignore format: a list reads best packed
const COLLAPSE = [
  arpeggio(noise(1300, 0.5, 2, { toHz: 120 }), 0.22, [0, 3, -2, 5]), saw(220, 2, 0.5, { toHz: 28, bright: 12 }),
  sine(110, 2, 1, { toHz: 28, delay: 0.9 }), noise(900, 2.2, 3, { toHz: 60, delay: 0.9 }), clang(147, 3, 0.4),
];
const COLLAPSE_GAIN = 0.27;

/** The tone as a tape that runs down would play it, at `gain` times its level. */
function runDown(tone: Tone, gain: number): Tone {
  const { hz, decay, delay = 0 } = tone;
  const sag = 2 ** -delay;
  return {
    ...tone,
    hz: hz * sag,
    toHz: hz * sag * 0.6,
    decay: decay * 1.4,
    delay: delay * 1.4,
    gain: tone.gain * gain,
  };
}

export const BOSS_ROARS = Object.entries(VOICES).map(([id, voice]): EffectRow => [id, urgent(...voice)]);

export const BOSS_FALLS = Object.entries(VOICES).map(([id, [gain, ...tones]]): EffectRow => {
  const lastCry = tones.flat().map((tone) => runDown(tone, (0.7 * gain) / COLLAPSE_GAIN));
  return [id, urgent(COLLAPSE_GAIN, ...COLLAPSE, lastCry)];
});

/** The moves that change the room, or that must be hidden from, can be told by ear as they wind up. */
// biome-ignore format: a table, one sound a row
export const BOSS_WINDUPS: readonly EffectRow[] = [
  ["dig", warning(arpeggio(noise(2200, 0.14, 2, { toHz: 600, attack: 0.04, delay: 0.2 }), 0.25, [0, -2]))],
  ["grow", warning(arpeggio(saw(90, 0.12, 0.6, { toHz: 130, attack: 0.04, delay: 0.2, bright: 16 }), 0.11, [0, 3, 5, 8]))],
  ["blow", warning(noise(1600, 0.15, 1.8, { toHz: 250, attack: 0.55, delay: 0.1 }))],
  ["cough", warning(arpeggio(noise(420, 0.12, 3.5, { toHz: 200, delay: 0.2 }), 0.16, [0, 2, -3]))],
  ["volley", warning(saw(110, 0.1, 0.6, { toHz: 330, attack: 0.6, delay: 0.15, bright: 10 }))],
  // A cursor blinks, a key repeats, a carriage returns, and a hand fumbles at the heart.
  ["type", warning(arpeggio(square(880, 0.06, 0.5, { delay: 0.25, bright: 5 }), 0.16, [0, 0, 0]))],
  ["backspace", warning(arpeggio(square(660, 0.05, 0.5, { delay: 0.25, bright: 5 }), 0.07, [0, -2, -4, -6, -8, -10]))],
  ["scroll", warning(arpeggio(noise(1400, 0.02, 2.5, { delay: 0.22 }), 0.035, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))],
  ["tear", warning(arpeggio(triangle(165, 0.12, 1, { toHz: 80, delay: 0.22 }), 0.13, [0, -2, 2, 0]))],
];
