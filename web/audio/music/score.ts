import type { Mood } from "../../../client/sound/speaker.ts";
import type { Tone } from "../tone.ts";

/**
 * One instrument's line. `|` ends a bar, whose tokens share it evenly; a short line repeats. `F#4` is a note,
 * `-` holds the last and `.` rests. `1 3 5 8` are the tones of the bar's chord in the part's octave, `2` is the
 * semitone above its root, `c` the whole chord, and `x` a drum stroke. For written notes, the octave
 * transposes.
 */
export type Part = readonly [instrument: readonly Tone[], gain: number, octave: number, line: string];

/** A floor's second boss has layers of its own. */
export type LayerMood = Mood | "second-boss";

export interface Piece {
  readonly bpm: number;
  readonly beatsPerBar: number;
  /** One a bar, such as `Dm Bb`. */
  readonly chords: string;
  readonly once?: boolean;
  /** Parts, by the moods in which they are heard. */
  readonly layers: readonly { readonly moods: readonly LayerMood[]; readonly parts: readonly Part[] }[];
}

export interface Note {
  readonly beat: number;
  beats: number;
  /** Hertz, or 1 for a drum. */
  readonly pitches: readonly number[];
  readonly part: Part;
  readonly layer: number;
}

const SCALE = "C D EF G A B";
const hertz = (octave: number, semitone: number): number => 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
const tokensOf = (text: string): string[] => text.trim().split(/\s+/);

function parse(name: string): { semitone: number; suffix: string } {
  const [, letter, accidental, suffix] = /^([A-G])([#b]?)(m|\d|)$/.exec(name) ?? [];
  if (!letter || suffix === undefined) throw new Error(`"${name}" is neither a note nor a chord.`);
  return { semitone: SCALE.indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0), suffix };
}

function pitchesOf(token: string, chord: string, octave: number): number[] {
  if (token === "x") return [1];
  const { semitone: root, suffix } = parse(chord);
  const third = suffix === "m" ? 3 : 4;
  // Folding a whole chord into one octave keeps its voices from leaping between bars.
  if (token === "c") return [0, third, 7].map((interval) => hertz(octave, (root + interval) % 12));
  const interval = { 1: 0, 2: 1, 3: third, 5: 7, 8: 12 }[token];
  if (interval !== undefined) return [hertz(octave, root + interval)];
  const note = parse(token);
  return [hertz(Number(note.suffix) + octave, note.semitone)];
}

/** Every note of one pass through the piece, in order, and the length of that pass in beats. */
export function notesOf(piece: Piece): { notes: Note[]; beats: number } {
  const chords = tokensOf(piece.chords);
  const notes: Note[] = [];
  piece.layers.forEach(({ parts }, layer) => {
    for (const part of parts) {
      const [, , octave, line] = part;
      const bars = line.split("|").map(tokensOf);
      chords.forEach((chord, bar) => {
        const tokens = bars[bar % bars.length] ?? [];
        const beats = piece.beatsPerBar / tokens.length;
        tokens.forEach((token, index) => {
          const last = notes.at(-1);
          if (token === "-" && last) last.beats += beats;
          else if (token !== ".") {
            const beat = bar * piece.beatsPerBar + index * beats;
            notes.push({ beat, beats, pitches: pitchesOf(token, chord, octave), part, layer });
          }
        });
      });
    }
  });
  return { notes: notes.sort((a, b) => a.beat - b.beat), beats: chords.length * piece.beatsPerBar };
}
