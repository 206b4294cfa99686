import {
  BASS,
  BELL,
  BONES,
  DRONE,
  GROWL,
  HARPSICHORD,
  KICK,
  ORGAN,
  RATTLE,
  SNARE,
  SPADE,
  WHISTLE,
} from "../instruments.ts";
import type { Piece } from "../score.ts";

const VERSE = `
  D5 . A4 . D5 E5 F5 . | E5 D5 C#5 D5 A4 - . . | Bb4 . D5 . G5 F5 E5 D5 | C#5 - E5 - A4 - . . |
  D5 . A4 . D5 E5 F5 . | F5 G5 F5 D5 Bb4 - . D5 | G5 . E5 . D5 . Bb4 . | A4 - - .`;
const REFRAIN = `
  G5 - - A5 Bb5 - G5 - | A5 - F5 - D5 - . F5 | E5 - - F5 G5 - E5 - | F5 - D5 - A4 - . . |
  Bb4 D5 F5 - Bb5 - A5 - | G5 - D5 - Bb4 - D5 - | C#5 D5 E5 F5 G5 F5 E5 D5 | C#5 - A4 .`;
const BOSS_VERSE = `
  D5 D5 A5 D5 Bb5 D5 A5 G5 | F5 E5 D5 C#5 D5 - A4 - | G4 G4 D5 G4 E5 G4 D5 Bb4 | A4 C#5 E5 G5 Bb5 - A5 - |
  D5 D5 A5 D5 Bb5 D5 A5 G5 | F5 D5 Bb4 D5 F5 - Bb5 - | Bb5 A5 G5 F5 E5 D5 C#5 D5 | E5 - A5 -`;
/** The Gravedigger whistles a swung work song, in time with his spade. */
const SECOND_VERSE = `
  D5 - F5 A5 - A5 A5 - G5 F5 - E5 | F5 - D5 A4 - - . . . A4 - C#5 | D5 - G5 Bb5 - Bb5 Bb5 - A5 G5 - F5 | E5 - C#5 A4 - - . . . A4 - C#5 |
  D5 - F5 A5 - A5 D6 - C#6 D6 - A5 | Bb5 - F5 D5 - - . . . D5 - F5 | G5 - Bb5 A5 - G5 F5 - E5 D5 - E5 | C#5 - E5 A5 - - - - - . . .`;
const TUNE = `${VERSE} | ${REFRAIN}`;
const BOSS_TUNE = `${BOSS_VERSE} | ${REFRAIN}`;
const SECOND_TUNE = `${SECOND_VERSE} | ${REFRAIN}`;

/** A dance of bones over a chapel organ, in D harmonic minor. */
export const crypt: Piece = {
  bpm: 116,
  beatsPerBar: 4,
  chords: "Dm Dm Gm A  Dm Bb Gm A  Gm Dm A Dm  Bb Gm A A",
  layers: [
    {
      moods: ["calm", "fight"],
      parts: [
        [BONES, 1, 0, TUNE],
        [ORGAN, 0.4, 3, "c"],
        [DRONE, 0.6, 2, "1"],
        [RATTLE, 0.6, 0, ". . . x | . . . . . x x x"],
      ],
    },
    {
      moods: ["fight"],
      parts: [
        [BASS, 1, 2, "1 . 5 1 8 . 5 1"],
        [HARPSICHORD, 0.7, 4, ". 3 . 5 . 3 1 5"],
        [KICK, 0.8, 0, "x . . . x x . ."],
        [SNARE, 0.7, 0, ". x . x"],
      ],
    },
    {
      moods: ["fight", "boss", "second-boss"],
      parts: [[RATTLE, 0.7, 0, ". . x x . . x . . . x x . x x ."]],
    },
    {
      moods: ["boss"],
      parts: [
        [ORGAN, 1.3, 0, BOSS_TUNE],
        [HARPSICHORD, 0.7, 3, "8 5 3 5 1 5 3 5 8 5 3 5 1 3 5 8"],
        [GROWL, 1, 2, "1 . 1 1 1 . 1 1 1 . 1 1 8 . 5 5"],
        [KICK, 1, 0, "x x x x"],
        [SNARE, 1, 0, ". x . x | . . x . . x x x"],
        [BELL, 0.8, 3, "1 | ."],
      ],
    },
    {
      moods: ["second-boss"],
      parts: [
        [WHISTLE, 1.15, 0, SECOND_TUNE],
        [BONES, 0.55, -1, SECOND_TUNE],
        [GROWL, 1.2, 2, "1 . . 3 . . 5 . . 8 . 5"],
        [ORGAN, 0.5, 3, ". . c . . c . . c . . c"],
        [KICK, 1, 0, "x . . . . x x . . . . ."],
        [SPADE, 1.4, 0, ". x . x"],
      ],
    },
  ],
};
