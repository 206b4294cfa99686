import { BEEPER, KEY } from "../instruments.ts";
import type { Piece } from "../score.ts";

// A beeper plays one note at a time, so each line is its own bass, and a chord is a quick run.
const CALM = `
  A3 . A4 . B4 C5 E5 . | A3 . E5 D5 C5 . A4 . | F3 . F5 . E5 C5 A4 . | E3 . G#4 B4 E5 - . . |
  A3 . A4 . B4 C5 E5 . | C4 . G5 . E5 . C5 . | D4 . F5 E5 D5 . A4 . | E3 . B4 . G#4 . E4 . |
  F3 . A4 C5 F5 - E5 . | G3 . B4 D5 G5 - F5 . | C4 . E5 G5 C6 . G5 . | A3 . E5 C5 A4 - . . |
  D4 . D5 . F5 . A5 . | A3 . C5 . E5 . A5 . | E3 . G#5 E5 D5 B4 G#4 B4 | A4 . E4 . A3 . . .`;
const FIGHT = `
  A2 A3 A4 A4 A2 A3 B4 C5 A2 A3 E5 E5 A4 C5 E5 A5 | A2 A3 E5 E5 A2 A3 D5 C5 A2 A3 A4 A4 E5 C5 A4 E4 |
  F2 F3 F5 F5 F2 F3 E5 C5 F2 F3 A4 A4 F4 A4 C5 F5 | E2 E3 G#4 G#4 E2 E3 B4 D5 E2 E3 E5 E5 G#5 E5 B4 G#4 |
  A2 A3 A4 A4 A2 A3 B4 C5 A2 A3 E5 E5 A4 C5 E5 A5 | C3 C4 G5 G5 C3 C4 E5 G5 C3 C4 C5 C5 G4 C5 E5 G5 |
  D3 D4 F5 F5 D3 D4 E5 D5 D3 D4 A4 A4 D5 F5 A5 F5 | E2 E3 B4 B4 E2 E3 G#4 B4 E5 D5 C5 B4 A4 G#4 F4 E4 |
  F2 F3 A4 C5 F2 F3 F5 F5 F2 F3 E5 F5 A5 F5 C5 A4 | G2 G3 B4 D5 G2 G3 G5 G5 G2 G3 F5 G5 B5 G5 D5 B4 |
  C3 C4 E5 G5 C3 C4 C6 C6 C3 C4 G5 E5 C5 E5 G5 C6 | A2 A3 E5 C5 A2 A3 A5 A5 A2 A3 E5 C5 A4 C5 E5 A5 |
  D3 D4 D5 F5 D3 D4 A5 A5 D3 D4 F5 D5 A4 D5 F5 A5 | A2 A3 C5 E5 A2 A3 A5 A5 A2 A3 E5 C5 A4 C5 E5 A5 |
  E2 E3 G#5 E5 E2 E3 D5 B4 E2 E3 G#4 B4 D5 E5 G#5 B5 | A5 E5 C5 A4 E5 C5 A4 E4 A3 . A3 . A2 . . .`;

/** The title's motif in A minor, as an old terminal's beeper would play it. */
export const undercroft: Piece = {
  bpm: 112,
  beatsPerBar: 4,
  chords: "Am Am F E  Am C Dm E  F G C Am  Dm Am E Am",
  layers: [
    { moods: ["calm"], parts: [[BEEPER, 2.6, 0, CALM]] },
    {
      moods: ["fight"],
      parts: [
        [BEEPER, 3.1, 0, FIGHT],
        [KEY, 1, 0, ". x . x"],
      ],
    },
  ],
};
