/** One oscillator or band of noise under one envelope. Every effect and instrument is a few of these. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Multiplied by the pitch it is played at, so an instrument gives ratios here: 1, 2, 2.76. */
  readonly hz: number;
  /** Slides to this while it sounds. */
  readonly toHz?: number;
  readonly gain: number;
  /** Seconds, like the next two. */
  readonly decay: number;
  readonly attack?: number;
  readonly delay?: number;
  /** Sustains for the note's length before it decays. */
  readonly held?: boolean;
  /** A low-pass filter opens to this harmonic and closes as the tone dies. */
  readonly bright?: number;
}

type Extras = Omit<Tone, "wave" | "hz" | "decay" | "gain">;

const maker =
  (wave: Tone["wave"]) =>
  (hz: number, decay: number, gain: number, extras?: Extras): Tone => ({ wave, hz, decay, gain, ...extras });

export const sine = maker("sine");
export const triangle = maker("triangle");
export const square = maker("square");
export const saw = maker("sawtooth");
export const noise = maker("noise");

/** The tone again at each interval in semitones, `apart` seconds after the last. */
export function arpeggio(tone: Tone, apart: number, semitones: readonly number[]): Tone[] {
  return semitones.map((interval, index) => {
    const ratio = 2 ** (interval / 12);
    const delay = (tone.delay ?? 0) + index * apart;
    return { ...tone, hz: tone.hz * ratio, toHz: tone.toHz && tone.toHz * ratio, delay };
  });
}

/** A bell: its note, the hum an octave below, and the minor third and the octave above. */
export function bell(hz: number, decay: number, gain: number, extras?: Extras): Tone[] {
  return [
    sine(hz, decay, gain, extras),
    sine(hz / 2, decay * 1.2, gain * 0.4, extras),
    sine(hz * 1.19, decay * 0.6, gain * 0.35, extras),
    sine(hz * 2, decay * 0.4, gain * 0.4, extras),
  ];
}

/** Struck metal: the first three modes of a free bar. */
export function clang(hz: number, decay: number, gain: number): Tone[] {
  return [
    sine(hz, decay, gain),
    sine(hz * 2.76, decay * 0.6, gain * 0.5),
    sine(hz * 5.4, decay * 0.3, gain * 0.25),
  ];
}
