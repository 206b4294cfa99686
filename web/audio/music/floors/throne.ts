import {
  BASS,
  BEEPER,
  BELL,
  BLADE,
  BRASS,
  CHOIR,
  DRONE,
  GLASS,
  GROWL,
  HARPSICHORD,
  HAT,
  KEY,
  KICK,
  ORGAN,
  SNARE,
  TIMPANI,
} from "../instruments.ts";
import type { Piece } from "../score.ts";

const VERSE = `
  F4 - - G4 Ab4 - C5 - | B4 - C5 . | Db5 - - C5 Ab4 - F4 - | G4 - E4 . |
  F4 - - G4 Ab4 - C5 - | E5 - - Db5 Ab4 - Db5 - | C5 - B4 - Ab4 - G4 - | C5 - - .`;
const REFRAIN = `
  F5 - - E5 F5 - Db5 - | C5 - Ab4 - F4 - C5 - | B4 - - E5 G5 - E5 - | E5 - C5 . |
  Ab4 - Db5 - F5 - Ab5 - | Ab5 - - G5 E5 - Db5 - | C5 Db5 E5 F5 G5 - E5 - | C5 B4 C5 .`;
const BOSS_VERSE = `
  F5 C5 F5 G5 Ab5 G5 F5 C5 B4 C5 - . | F5 C5 F5 G5 Ab5 B5 C6 - B5 C6 - . | Db6 C6 Ab5 F5 Ab5 F5 Db5 F5 Db5 Ab4 - . | C5 E5 G5 Ab5 G5 E5 C5 - B4 C5 - . |
  F5 C5 F5 G5 Ab5 G5 F5 C5 B4 C5 - . | E5 Db5 E5 Ab5 E5 Ab5 Db6 - Ab5 E5 - . | C6 B5 Ab5 G5 F5 E5 Db5 C5 B4 C5 E5 G5 | C6 - G5 E5`;
/** The Archivist types a toccata, and the margin bell ends each line. */
const SECOND_VERSE = `
  F5 C5 Ab4 C5 F5 C5 G5 C5 Ab5 C5 G5 C5 F5 C5 E5 C5 | F5 C5 Ab5 C5 B5 C5 C6 C5 B5 C5 Ab5 G5 F5 - . . |
  F5 Db5 Ab4 Db5 F5 Db5 G5 Db5 Ab5 Db5 G5 Db5 F5 Db5 C5 Db5 | E5 C5 G4 C5 E5 C5 G5 C5 B4 C5 E5 G5 C6 - . . |
  C6 F5 B5 F5 Ab5 F5 G5 F5 C6 F5 B5 F5 Ab5 G5 F5 E5 | Db6 E5 Ab5 E5 Db5 E5 Ab5 E5 Db6 C6 Ab5 E5 Db5 - . . |
  C5 E5 G5 E5 Db5 F5 Ab5 F5 E5 G5 B5 G5 C6 G5 E5 C5 | C6 . C6 . C6 . . .`;
const TUNE = `${VERSE} | ${REFRAIN}`;
const BOSS_TUNE = `${BOSS_VERSE} | ${REFRAIN}`;
const SECOND_TUNE = `${SECOND_VERSE} | ${REFRAIN}`;

/** A funeral march for choir, bell and timpani, in F Hungarian minor. */
export const throne: Piece = {
  bpm: 100,
  beatsPerBar: 4,
  chords: "Fm Fm Db C  Fm Dbm C C  Db Fm Em C  Db Dbm C C",
  layers: [
    {
      moods: ["calm", "fight"],
      parts: [
        [ORGAN, 0.9, 0, TUNE],
        [DRONE, 0.7, 2, "1"],
        [TIMPANI, 0.6, 2, "1 . . . . . . 1"],
      ],
    },
    {
      moods: ["calm", "fight", "boss", "second-boss"],
      parts: [
        [CHOIR, 0.7, 3, "c"],
        [BELL, 0.7, 3, "1 | ."],
      ],
    },
    {
      moods: ["fight"],
      parts: [
        [BRASS, 0.8, -1, TUNE],
        [BASS, 1, 2, "1 . 1 1 1 . 5 . 1 . 1 1 8 . 5 ."],
        [KICK, 0.8, 0, "x . x ."],
        [SNARE, 0.6, 0, ". . . . x . . x . . . . x . x x"],
      ],
    },
    {
      moods: ["boss"],
      parts: [
        [BLADE, 1.3, 0, BOSS_TUNE],
        [GROWL, 1.1, 2, "1 1 1 8 1 1 1 1 1 5 2 1"],
        [TIMPANI, 0.6, 2, "1 . . . . 5 1 . . 5 5 5"],
        [KICK, 0.9, 0, "x x x x"],
        [SNARE, 0.9, 0, ". . . x . . . . . x . x"],
        [HAT, 0.9, 0, "x x x x x x x x x x x x"],
      ],
    },
    {
      moods: ["second-boss"],
      parts: [
        [HARPSICHORD, 2, 0, SECOND_TUNE],
        [BEEPER, 0.9, -1, SECOND_TUNE],
        [GROWL, 1.1, 2, "1 . 8 . 1 1 8 . 1 . 8 . 5 . 2 ."],
        [KICK, 0.9, 0, "x x x x"],
        [KEY, 1.2, 0, "x x . x x x . x x . x x x . x x | x . x x x x . x x x x x . . . ."],
        [GLASS, 0.5, 6, ". | . . . 5"],
      ],
    },
  ],
};
