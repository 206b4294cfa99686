import { arpeggio, square, type Tone } from "../tone.ts";

export interface SoundEffect {
  /** Sets how loud it is meant to be, how soon it may repeat, and whether a crowded mix drops it. */
  readonly rank: "faint" | "plain" | "urgent";
  /** Brings the tones to the rank's loudness. */
  readonly gain: number;
  readonly tones: readonly Tone[];
  /** It warns of an attack, and so is never dropped. */
  readonly warns?: true;
}

const ranked =
  (rank: SoundEffect["rank"]) =>
  (gain: number, ...tones: (Tone | Tone[])[]): SoundEffect => ({ rank, gain, tones: tones.flat() });

export const faint = ranked("faint");
export const plain = ranked("plain");
export const urgent = ranked("urgent");

/** A rising tritone above every melody: nothing else in the game sounds like it. */
const ALARM = arpeggio(square(1760, 0.17, 1, { toHz: 1980, bright: 4 }), 0.07, [0, 6]);

/** The sound of a wind-up. It is the same for every move, over whatever tones tell of this one. */
export function warning(...tones: (Tone | Tone[])[]): SoundEffect {
  return { ...urgent(0.25, ALARM, ...tones), warns: true };
}

/** Kinds, separated by spaces, and the sound they share. */
export type EffectRow = readonly [kinds: string, effect: SoundEffect];
