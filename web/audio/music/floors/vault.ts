import {
  BASS,
  BLADE,
  CHOIR,
  GLASS,
  GROWL,
  HARP,
  HARPSICHORD,
  HAT,
  HAZE,
  KICK,
  SNARE,
  TOM,
} from "../instruments.ts";
import type { Piece } from "../score.ts";

const VERSE = `
  B5 - F#5 G5 D5 | C#5 - E5 A5 - | B5 - F#5 G5 D6 | C#6 - A5 - . |
  D6 - C#6 B5 F#5 | A5 - F#5 C#5 - | D5 G5 B5 C#6 B5 | A5 - E5 - .`;
const REFRAIN = `
  G5 - B5 E6 - | D6 - B5 F#5 - | G5 A5 B5 D6 C#6 | A5 - F#5 - . |
  E5 G5 B5 A5 G5 | F#5 - A5 C#6 - | E6 - C#6 B5 A5 | E5 - C#5 - .`;
const BOSS_VERSE = `
  G5 D5 G5 B5 G5 D5 C#6 - B5 - | A5 E5 C#5 E5 A5 E5 G5 - F#5 - | G5 D5 G5 B5 G5 D5 C#6 - D6 - | E6 C#6 A5 E5 A5 C#6 E6 - - . |
  B5 F#5 D5 F#5 B5 F#5 D6 - C#6 - | A5 F#5 C#5 F#5 A5 F#5 C#6 - A5 - | B5 G5 D5 G5 B5 D6 C#6 B5 A5 G5 | A5 - E5 C#5 A4`;
/** The Glass Huntress stalks: a few high notes, a silence, and then a run like a volley. */
const SECOND_VERSE = `
  D6 . . G5 . . C#6 D6 . . | E6 C#6 B5 A5 E5 C#5 A4 . . . | D6 . . G5 . . B5 C#6 . . | A4 C#5 E5 A5 B5 C#6 E6 . . . |
  F#6 . . B5 . . C#6 D6 . . | C#6 A5 F#5 E5 C#5 A4 F#4 . . . | G5 . B5 . D6 . C#6 B5 G5 D5 | E5 A5 C#6 E6 - - . . . .`;
const TUNE = `${VERSE} | ${REFRAIN}`;
const BOSS_TUNE = `${BOSS_VERSE} | ${REFRAIN}`;
const SECOND_TUNE = `${SECOND_VERSE} | ${REFRAIN}`;

/** A music box under the ice: G Lydian, five beats to the bar. */
export const vault: Piece = {
  bpm: 120,
  beatsPerBar: 5,
  chords: "G A G A  Bm F#m G A  Em Bm G D  Em F#m A A",
  layers: [
    {
      moods: ["calm", "fight"],
      parts: [
        [GLASS, 0.9, 0, TUNE],
        [HAZE, 0.9, 4, "c"],
        [HARP, 0.7, 3, "1 . 5 8 ."],
      ],
    },
    {
      moods: ["fight"],
      parts: [
        [HARPSICHORD, 0.6, 4, "1 5 8 3 5 8 1 5 3 5"],
        [BASS, 1, 2, "1 . . 1 . . 5 . 8 ."],
        [KICK, 0.9, 0, "x . . x . . x . . ."],
        [SNARE, 0.7, 0, ". . . . x"],
        [HAT, 1, 0, ". x x . x x . x . x"],
      ],
    },
    {
      moods: ["boss"],
      parts: [
        [BLADE, 1.3, -1, BOSS_TUNE],
        [GLASS, 0.6, 0, BOSS_TUNE],
        [CHOIR, 0.7, 4, "c"],
        [GROWL, 1.1, 2, "1 . 1 1 8 . 1 . 1 1 8 . 1 1 5 . 1 1 8 ."],
        [KICK, 1, 0, "x . . x . . x . x ."],
        [SNARE, 0.9, 0, ". . x . . x . x . x"],
        [HAT, 0.8, 0, "x . x x x . x x x . x x x . x x x . x x"],
      ],
    },
    {
      moods: ["second-boss"],
      parts: [
        [HARPSICHORD, 1.5, 0, SECOND_TUNE],
        [GLASS, 0.9, 0, SECOND_TUNE],
        [HARP, 0.9, 3, "1 5 8 5 1 5 8 5 3 5 1 5 8 5 1 5 8 5 3 5"],
        [BASS, 1.3, 2, "1 . . 1 . . 1 8 . ."],
        [TOM, 1, 0, "x . . x . . x x . ."],
        [HAT, 1, 0, ". x x . x x . . x x"],
      ],
    },
  ],
};
