import { clang, noise, saw, sine, square, triangle } from "../tone.ts";

const held = true;

// Pitched instruments give ratios to the note. Two slightly detuned tones beat, and sound like an ensemble.
export const ORGAN = [
  square(1, 0.25, 0.05, { held, attack: 0.03, bright: 6 }),
  sine(2.003, 0.25, 0.04, { held, attack: 0.03 }),
];
export const CHOIR = [0.997, 1.003].map((ratio) => saw(ratio, 1.2, 0.03, { held, attack: 0.45, bright: 4 }));
export const HAZE = [triangle(1, 1.4, 0.035, { held, attack: 0.6 })];
export const FLUTE = [
  triangle(1, 0.3, 0.1, { held, attack: 0.05 }),
  sine(2.006, 0.2, 0.02, { held, attack: 0.12 }),
];
export const REED = [square(1, 0.18, 0.06, { held, attack: 0.03, bright: 4 })];
export const BRASS = [0.998, 1.003].map((ratio) =>
  saw(ratio, 0.2, 0.065, { held, attack: 0.035, bright: 7 }),
);
export const BLADE = [
  saw(1, 0.12, 0.08, { held, bright: 10 }),
  square(0.501, 0.12, 0.045, { held, bright: 8 }),
];
export const HARP = [triangle(1, 1.1, 0.12)];
export const HARPSICHORD = [saw(1, 0.5, 0.11, { bright: 14 })];
export const BONES = [sine(1, 0.55, 0.22), sine(3, 0.12, 0.1), sine(6.1, 0.04, 0.05)];
export const KALIMBA = [sine(1, 0.9, 0.19), sine(4.2, 0.1, 0.05)];
export const DROPLET = [sine(0.75, 0.16, 0.12, { toHz: 1.6 })];
export const GLASS = [sine(1, 2, 0.14), sine(2.005, 1.2, 0.05), sine(5.04, 0.35, 0.02)];
export const BELL = [sine(0.5, 3.5, 0.08), sine(1.19, 2, 0.04), ...clang(1, 3, 0.1)];
export const DRONE = [triangle(1, 0.5, 0.09, { held, attack: 0.08 })];
export const BASS = [saw(1, 0.3, 0.2, { bright: 9 })];
export const GROWL = [saw(1, 0.2, 0.15, { bright: 18 }), square(1.005, 0.2, 0.09, { bright: 6 })];
export const MUD = [square(1, 0.45, 0.15, { bright: 5 })];
export const TIMPANI = [sine(1.04, 0.8, 0.3, { toHz: 0.97 }), noise(3, 0.12, 0.5)];
export const WHISTLE = [sine(0.985, 0.15, 0.11, { held, attack: 0.04, toHz: 1.01 }), noise(1, 0.1, 0.04)];
export const HORN = [
  saw(1, 0.25, 0.1, { held, attack: 0.06, bright: 3 }),
  triangle(0.5, 0.25, 0.05, { held, attack: 0.05 }),
];
export const SQUEEZEBOX = [0.994, 1.006].map((ratio) =>
  square(ratio, 0.1, 0.04, { held, attack: 0.05, bright: 8 }),
);
/** A terminal's speaker: a bare square wave that is either on or off. */
export const BEEPER = [square(1, 0.012, 0.045, { held })];

// Drums give hertz.
export const KICK = [sine(150, 0.24, 0.4, { toHz: 38 })];
export const TOM = [triangle(190, 0.22, 0.25, { toHz: 85 })];
export const SNARE = [noise(2000, 0.18, 0.4), triangle(220, 0.1, 0.16, { toHz: 150 })];
export const HAT = [noise(8000, 0.05, 0.13)];
export const RATTLE = [triangle(1050, 0.04, 0.1, { toHz: 800 }), noise(2800, 0.025, 0.14)];
export const ANVIL = [...clang(1046, 0.45, 0.08), noise(4000, 0.03, 0.2)];
export const STEAM = [noise(5000, 0.7, 0.07, { toHz: 1800, attack: 0.25 })];
export const SPADE = [noise(2600, 0.13, 0.25, { toHz: 700, attack: 0.02 })];
export const HOOF = [triangle(520, 0.05, 0.2, { toHz: 330 }), noise(1200, 0.03, 0.2)];
export const KEY = [noise(3800, 0.018, 0.3), triangle(420, 0.03, 0.12, { toHz: 260 })];
