import { BELL, BRASS, CHOIR, DRONE, FLUTE, GLASS, HARP, HAZE, ORGAN, TIMPANI } from "./instruments.ts";
import type { Part, Piece } from "./score.ts";

const oneLayer = (...parts: Part[]): Piece["layers"] => [{ moods: ["calm"], parts }];

// The three share a motif, up from the root to the fifth. Victory has it in the major, and death reverses it.
const TITLE = `
  A4 - - B4 C5 - E5 -  | F5 - - E5 C5 - A4 - | G4 - C5 - E5 - - D5 | D5 - B4 . |
  A4 - - B4 C5 - E5 -  | A5 - - G5 F5 - C5 - | D5 - F5 - E5 - D5 - | B4 - G#4 . |
  A4 - C5 - F5 - - E5  | D5 - - B4 G5 - - F5 | E5 - B4 - G5 - E5 - | A5 - E5 . |
  F5 - - E5 D5 - A4 -  | C5 - - B4 A4 - E5 - | B4 - - A4 G#4 - B4 - | A4 - - .`;

/** A minor. */
export const title: Piece = {
  bpm: 80,
  beatsPerBar: 4,
  chords: "Am F C G  Am F Dm E  F G Em Am  Dm Am E Am",
  layers: oneLayer(
    [FLUTE, 1, 0, TITLE],
    [HARP, 0.8, 3, "1 5 8 5 3 5 8 5"],
    [CHOIR, 0.6, 3, "c"],
    [DRONE, 0.8, 2, "1"],
    [BELL, 0.7, 3, "1 | . | . | ."],
  ),
};

export const victory: Piece = {
  bpm: 126,
  beatsPerBar: 4,
  chords: "A F G A",
  once: true,
  layers: oneLayer(
    [BRASS, 1.2, 0, "A4 - - B4 C#5 - E5 - | F5 - - C5 F5 - A5 - | G5 - - D5 G5 - B5 - | A5"],
    [ORGAN, 0.5, 4, "c"],
    [HARP, 0.7, 4, "1 3 5 8 1 3 5 8 | 1 3 5 8 1 3 5 8 | 1 3 5 8 1 3 5 8 | c"],
    [TIMPANI, 0.8, 2, "1 . 1 5 | 1 . 1 5 | 1 . 1 . 1 1 1 1 | 1"],
    [BELL, 1, 4, ". | . | . | 1"],
  ),
};

/** The title's tune loses its notes until one is left, and then comes back whole, in the major, with the dawn. */
export const trueEnding: Piece = {
  bpm: 72,
  beatsPerBar: 4,
  chords: "Am F C G  Am F Dm E  E E A D  F#m D E A",
  once: true,
  layers: oneLayer(
    [
      GLASS,
      1.4,
      0,
      `A4 - - B4 C5 - E5 - | F5 - - E5 C5 - A4 - | G4 . C5 . E5 . . . | D5 . B4 . | A4 . . E5 | . . C5 . | . F5 . . | E5 |
       E5 | E5 | A4 - - B4 C#5 - E5 - | F#5 - - E5 D5 - A4 - | A4 - C#5 - F#5 - - E5 | D5 - F#5 A5 | B5 - G#5 E5 | A5`,
    ],
    [HAZE, 1.4, 3, "c | c | c | c | c | c | . | . | . | . | c | c | c | c | c | c"],
    [CHOIR, 0.8, 3, ". | . | . | . | . | . | . | . | . | c | c | c | c | c | c | c"],
    [
      HARP,
      0.8,
      3,
      ". | . | . | . | . | . | . | . | . | . | 1 5 8 5 | 1 5 8 5 | 1 5 8 5 | 1 5 8 5 | 1 3 5 8 | c",
    ],
  ),
};

export const death: Piece = {
  bpm: 84,
  beatsPerBar: 3,
  chords: "Am E Am",
  once: true,
  layers: oneLayer(
    [ORGAN, 1.1, 0, ". E5 C5 | B4 - G#4 | A4"],
    [CHOIR, 0.8, 3, "c"],
    [BELL, 1.1, 3, "1 | . | 1"],
    [DRONE, 0.8, 2, "1"],
  ),
};
