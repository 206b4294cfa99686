import { expect, test } from "vitest";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { moodOf, pieceOf } from "../../../web/audio/music/music-player.ts";
import { notesOf } from "../../../web/audio/music/score.ts";

const sketch = (chords, octave, line) =>
  notesOf({
    bpm: 60,
    beatsPerBar: 4,
    chords,
    layers: [{ moods: ["calm"], parts: [[[], 1, octave, line]] }],
  }).notes.map(({ beat, beats, pitches }) => `${beat}+${beats} ${pitches.map(Math.round)}`);

test("tokens share their bar, and a hold crosses the bar line", () => {
  expect(sketch("Am Am", 0, "A4 . Bb4 C#5 | - A3")).toEqual(["0+1 440", "2+1 466", "3+3 554", "6+2 220"]);
});

test("a short line repeats and follows the chords", () => {
  expect(sketch("Am A", 3, "3 c")).toEqual(["0+2 262", "2+2 220,131,165", "4+2 277", "6+2 220,139,165"]);
});

test("a misspelt note is named", () => {
  expect(() => sketch("Am", 0, "H4")).toThrow('"H4" is neither a note nor a chord.');
});

test.each([
  ["title", { play: "title" }, "A B C D E F G G#"],
  ["true ending", { play: "true-ending" }, "A B C C# D E F F# G G#"],
  ["undercroft", { play: "undercroft" }, "A B C D E F G G#"],
  ["crypt", { play: "floor", floor: 1 }, "D E F G A A# C#"],
  ["blight", { play: "floor", floor: 2 }, "E F# G A B C# D F A#"],
  ["forge", { play: "floor", floor: 3 }, "C C# D# F G G# A#"],
  ["vault", { play: "floor", floor: 4 }, "G A B C# D E F#"],
  ["throne", { play: "floor", floor: 5 }, "F G G# B C C# E"],
])("the tunes of the %s last 16 bars and stay in key", (_, theme, scale) => {
  const names = "A A# B C C# D D# E F F# G G#".split(" ");
  const piece = pieceOf(theme);
  const { notes, beats } = notesOf(piece);
  const tunes = notes.filter(({ part }) => /[A-G]/.test(part[3]));
  expect(beats / piece.beatsPerBar).toBe(16);
  expect(new Set(tunes.map(({ part }) => part[3].split("|").length))).toEqual(new Set([16]));
  const used = new Set(tunes.map(({ pitches }) => names[Math.round(12 * Math.log2(pitches[0] / 55)) % 12]));
  expect(used).toEqual(new Set(scale.split(" ")));
});

test("each of the ten bosses is fought to a tune of its own", () => {
  const tunes = FLOORS.flatMap(({ bosses }, nth) =>
    bosses.map((boss) => {
      const theme = { play: "floor", floor: nth + 1, mood: "boss", boss };
      const heard = pieceOf(theme).layers.filter(({ moods }) => moods.includes(moodOf(theme)));
      return heard.flatMap(({ parts }) => parts).find(([, , , line]) => /[A-G]/.test(line))[3];
    }),
  );
  expect(new Set(tunes).size).toBe(10);
});

test("the undercroft's beeper never plays two notes at once", () => {
  const { notes } = notesOf(pieceOf({ play: "undercroft" }));
  for (const layer of [0, 1]) {
    const line = notes.filter((note) => note.layer === layer && note.pitches[0] !== 1);
    expect(line.length).toBeGreaterThan(60);
    const overlaps = line.filter(
      ({ beat, beats, pitches }, nth) => pitches.length > 1 || beat + beats > line[nth + 1]?.beat,
    );
    expect(overlaps).toEqual([]);
  }
});
