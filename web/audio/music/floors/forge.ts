import {
  ANVIL,
  BLADE,
  BRASS,
  DRONE,
  GROWL,
  HAT,
  KICK,
  SNARE,
  SQUEEZEBOX,
  STEAM,
  TOM,
} from "../instruments.ts";
import type { Piece } from "../score.ts";

const VERSE = `
  C4 - . C4 Eb4 - G4 - | G4 - F4 Eb4 G4 - . . | Ab4 - - F4 Db4 - F4 - | Eb4 Db4 C4 - - - . . |
  C4 - . C4 Eb4 - G4 - | Bb4 - Ab4 G4 Bb4 - . . | Ab4 - F4 - Eb4 - Db4 - | C4 - - .`;
const REFRAIN = `
  F4 - Ab4 - C5 - - C5 | Db5 - C5 - Ab4 - F4 - | G4 - - G4 C5 - G4 - | Eb4 F4 G4 - - - . . |
  Ab4 - C5 - Eb5 - - C5 | Db5 - - C5 Bb4 - F4 - | Ab4 - Db5 - F5 - Eb5 - | Db5 - Ab4 F4`;
const BOSS_VERSE = `
  C5 C5 . C5 Db5 . C5 . | G4 G4 . Bb4 C5 - Eb5 - | Db5 Db5 . Db5 F5 . Db5 . | Eb5 Db5 C5 Bb4 C5 - G4 - |
  C5 C5 . C5 Db5 . C5 . | Eb5 Eb5 . F5 G5 - Bb5 - | Ab5 G5 F5 Eb5 F5 Eb5 Db5 Bb4 | C5 - G5 -`;
/** The Great Bellows is a squeezebox, which draws a long breath and then pants. */
const SECOND_VERSE = `
  C5 - - - - - Db5 Eb5 | G5 . G5 . G5 F5 Eb5 . | F5 - - - - - Eb5 Db5 | C5 . C5 . G4 Bb4 C5 . |
  Eb5 - - - - - F5 G5 | Bb5 . Bb5 . Bb5 Ab5 G5 . | Ab5 - F5 - Db5 Eb5 F5 Db5 | C5 . G4 . C5 - - .`;
const TUNE = `${VERSE} | ${REFRAIN}`;
const BOSS_TUNE = `${BOSS_VERSE} | ${REFRAIN}`;
const SECOND_TUNE = `${SECOND_VERSE} | ${REFRAIN}`;

/** A work song for horns and anvils, in C Phrygian. */
export const forge: Piece = {
  bpm: 138,
  beatsPerBar: 4,
  chords: "Cm Cm Db Cm  Cm Eb Db Cm  Fm Fm Cm Cm  Ab Bbm Db Db",
  layers: [
    {
      moods: ["calm", "fight"],
      parts: [
        [BRASS, 1.4, 0, TUNE],
        [DRONE, 0.8, 2, "1"],
        [ANVIL, 0.8, 0, ". . x . | . . . . x . x x"],
        [STEAM, 1, 0, ". | . | . | . x"],
        [TOM, 0.6, 0, "x ."],
      ],
    },
    {
      moods: ["fight"],
      parts: [
        [GROWL, 1, 2, "1 1 . 1 1 . 8 1"],
        [KICK, 0.9, 0, "x . . x x . . ."],
        [SNARE, 0.8, 0, ". x . x"],
        [HAT, 0.9, 0, "x x x x x x x x"],
      ],
    },
    {
      moods: ["boss"],
      parts: [
        [BLADE, 1.5, 0, BOSS_TUNE],
        [GROWL, 1.1, 2, "1 1 1 . 1 1 2 . 1 1 1 . 8 . 5 1"],
        [BRASS, 0.5, 3, "c . . c . . c ."],
        [KICK, 0.9, 0, "x . x x . . x . x . x x . . x ."],
        [SNARE, 1, 0, ". x . x"],
        [ANVIL, 1, 0, "x . . x . . x ."],
      ],
    },
    {
      moods: ["second-boss"],
      parts: [
        [SQUEEZEBOX, 1.8, 0, SECOND_TUNE],
        [SQUEEZEBOX, 0.8, 3, ". c . c . c . c"],
        [GROWL, 1.3, 2, "1 . 5 . 1 . 5 2"],
        [KICK, 1, 0, "x x x x"],
        [STEAM, 2.2, 0, "x x"],
        [SNARE, 0.8, 0, ". . . x | . . . . . x x x"],
      ],
    },
  ],
};
