import {
  BRASS,
  DROPLET,
  GROWL,
  HAT,
  HAZE,
  HOOF,
  HORN,
  KALIMBA,
  KICK,
  MUD,
  REED,
  SNARE,
  TOM,
} from "../instruments.ts";
import type { Piece } from "../score.ts";

const VERSE = `
  E5 - - G5 F#5 E5 | C#5 - A4 | B4 - E5 - G5 B5 | A5 - . |
  B5 - - A5 G5 D5 | F#5 - A5 | F#5 - E5 D5 C#5 D5 | B4 - .`;
const REFRAIN = `
  D5 G5 B5 | C#6 - - B5 A5 E5 | F#5 - B5 | G5 - F#5 - E5 . |
  D5 - - E5 G5 B5 | A5 F#5 D5 | E5 - C#5 - A4 C#5 | E5 - .`;
const BOSS_VERSE = `
  E5 E5 G5 E5 Bb5 B5 | A5 E5 C#5 E5 A4 - | E5 E5 G5 E5 Bb5 B5 | C#6 B5 A5 G5 E5 - |
  G5 G5 B5 G5 D5 G5 | F#5 F#5 A5 F#5 D5 A4 | B4 D5 F#5 B5 A5 F#5 | F5 F#5 D5 C#5 B4 -`;
/** The Briar Stag is a hunt: horn calls over a gallop. */
const SECOND_VERSE = `
  B4 . B4 E5 - B4 E5 . G5 | A5 - - E5 - C#5 E5 - - | B4 . B4 E5 - G5 B5 . G5 | A5 - E5 A5 - - - - . |
  D5 . D5 G5 - D5 G5 . B5 | A5 - - F#5 - D5 A5 - - | B5 . F#5 D5 - F#5 B5 . A5 | F#5 - D5 B4 - - - - .`;
const TUNE = `${VERSE} | ${REFRAIN}`;
const BOSS_TUNE = `${BOSS_VERSE} | ${REFRAIN}`;
const SECOND_TUNE = `${SECOND_VERSE} | ${REFRAIN}`;

/** A damp waltz in E Dorian, with water dripping off the beat. */
export const blight: Piece = {
  bpm: 132,
  beatsPerBar: 3,
  chords: "Em A Em A  G D Bm Bm  G A Bm Em  G D A Em",
  layers: [
    {
      moods: ["calm", "fight"],
      parts: [
        [KALIMBA, 1, 0, TUNE],
        [HAZE, 1, 3, "c"],
        [MUD, 0.7, 2, "1 . . | 1 . 5"],
      ],
    },
    {
      moods: ["calm", "fight", "boss", "second-boss"],
      parts: [[DROPLET, 0.6, 5, ". . . 5 . . | . 8 . . . 3 | . | . . 1 . 5 ."]],
    },
    {
      moods: ["fight"],
      parts: [
        [REED, 0.8, -1, TUNE],
        [MUD, 0.4, 3, ". c c"],
        [KICK, 0.8, 0, "x . . . . x"],
        [TOM, 0.7, 0, ". . x . x . | . . x x . x"],
        [HAT, 0.8, 0, ". x . x x x"],
      ],
    },
    {
      moods: ["boss"],
      parts: [
        [REED, 1.6, 0, BOSS_TUNE],
        [BRASS, 1, -1, BOSS_TUNE],
        [GROWL, 1.1, 2, "1 . 1 8 . 1 1 . 1 5 . 2"],
        [KICK, 1, 0, "x . . x . ."],
        [SNARE, 0.9, 0, ". . x . . x"],
        [TOM, 0.7, 0, ". x . . x . | . . x . . . . . x x x x"],
        [HAT, 0.7, 0, "x x x x x x x x x x x x"],
      ],
    },
    {
      moods: ["second-boss"],
      parts: [
        [HORN, 1.5, 0, SECOND_TUNE],
        [HORN, 0.5, 3, "5 | 1"],
        [GROWL, 1.1, 2, "1 . 1 1 . 1 5 . 5"],
        [HOOF, 1, 0, "x x x x . x x x x"],
        [KICK, 1, 0, "x . . . . x x . ."],
        [TOM, 0.8, 0, ". x x"],
      ],
    },
  ],
};
