import { describe, expect, test } from "vitest";
import { spriteFrames } from "../../../core/art/sprites.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { arena, hall } from "../sim/arena.ts";
import { canvas, colourAt, countOf, frameOf, wordsIn } from "./frames.ts";

const ROOM = hall(`${".".repeat(14)}@...a${".".repeat(10)}`, 15);
const withBoss = (id) => arena(ROOM, { kinds: { a: id } }).picture;
const shown = (picture, options) => frameOf(new Scene(canvas, picture), options);

test("a boss that stands in front of the hero thins, and he shows whole", () => {
  const picture = withBoss("hollow-sovereign");
  const { hero } = picture;
  const warnings = [{ ...hero, kind: "circle", reach: 30, lasts: 60, width: 0 }];
  const framesAt = (dy) =>
    [[], warnings].map((each) =>
      shown({
        ...picture,
        warnings: each,
        enemies: [{ ...picture.enemies[0], x: hero.x + 8, y: hero.y + dy }],
      }),
    );
  const seenThrough = (dy) =>
    new Set(framesAt(dy).map((frame) => colourAt(frame, hero.x + 9, hero.y + dy - 10))).size === 2;
  expect([seenThrough(6), seenThrough(-1)]).toEqual([true, false]);
  const alone = shown({ ...picture, enemies: [] });
  for (const colour of [PALETTE.skin, PALETTE.blue3])
    expect(countOf(framesAt(6)[0], colour)).toBeGreaterThanOrEqual(countOf(alone, colour));
});

test("a boss that winds up in front of the hero shows the telegraph through it, and keeps a red edge", () => {
  const picture = withBoss("archivist");
  const { hero } = picture;
  const boss = {
    ...picture.enemies[0],
    x: hero.x + 14,
    y: hero.y + 16,
    pose: "windup",
    using: "type",
    lasts: 60,
  };
  const [bare, warned] = [[], [{ ...hero, kind: "circle", reach: 40, lasts: 60, width: 0 }]].map((warnings) =>
    shown({ ...picture, warnings, enemies: [boss] }),
  );
  expect(colourAt(warned, boss.x, boss.y - 15)).not.toBe(colourAt(bare, boss.x, boss.y - 15));
  expect(countOf(bare, PALETTE.red3)).toBeGreaterThan(
    countOf(shown({ ...picture, enemies: [] }), PALETTE.red3) + 60,
  );
});

test("a hit does not tint a wind-up", () => {
  const picture = withBoss("skeleton");
  const pixelsOf = (pose, looks) =>
    shown({ ...picture, enemies: [{ ...picture.enemies[0], pose, looks, lasts: 30 }] }).pixels.join();
  expect(pixelsOf("windup", LOOKS.struck)).toBe(pixelsOf("windup", 0));
  expect(pixelsOf("idle", LOOKS.struck)).not.toBe(pixelsOf("idle", 0));
});

test("a corpse stays on the floor, but not over a pit", () => {
  const leavesCorpse = (row) => {
    const { picture } = arena(hall(row));
    const empty = { ...picture, enemies: [] };
    const after = (events) => {
      const scene = new Scene(canvas, empty);
      // Until the letters that it burst into have faded.
      for (let tick = 0; tick < 720; tick++) scene.observe(empty, tick === 0 ? events : []);
      return frameOf(scene).pixels.join();
    };
    return after([{ ...picture.enemies[0], type: "kill", amount: 0 }]) !== after([]);
  };
  expect([leavesCorpse("@....a...."), leavesCorpse("@....a_...")]).toEqual([true, false]);
});

test("marks under the hero show each dash and the special, and go when all is calm and ready", () => {
  const { picture, status } = arena(ROOM);
  const { x, y } = picture.hero;
  const SIGNS = {
    [PALETTE.teal4]: "D",
    [PALETTE.gold2]: "S",
    [PALETTE.gold0]: "s",
    [PALETTE.stone0]: "-",
    [PALETTE.black]: " ",
  };
  const marksOf = (changes, sealed = true) => {
    const frame = shown(
      { ...picture, sealed, enemies: [] },
      { status: { ...status, maxDashes: 2, ...changes } },
    );
    const lift = colourAt(frame, x - 3, y + 4) === PALETTE.black ? 1 : 0;
    return Array.from(
      { length: 11 },
      (_, nth) => SIGNS[colourAt(frame, x - 5 + nth, y + 6 - lift)] ?? "",
    ).join("");
  };
  expect(marksOf({ dashes: 2, specialCharge: 100 })).toBe("DD DD SSSSS");
  expect(marksOf({ dashes: 1, specialCharge: 40 })).toBe("DD -- ss---");
  expect(marksOf({ dashes: 1, specialCharge: 100 }, false)).toBe("DD -- SSSSS");
  expect(marksOf({ dashes: 2, specialCharge: 100 }, false)).not.toContain("D");
});

describe.each([
  [48, 30],
  [80, 20],
  [160, 39],
  [240, 62],
])("at %i×%i", (cols, rows) => {
  /** The pixels of a name's large letters, by the colour of their top rows. */
  const letterPixels = (name) =>
    [...name.replace(/^The | /g, "").toUpperCase()]
      .flatMap((letter) => [...spriteFrames(`capital.${letter}`)[0].pixels])
      .filter((pixel) => (pixel & 0xffffff) === PALETTE.gold3).length;

  /** The large letters in the band, which is black from side to side. */
  function bandLetters({ pixels }) {
    const lines = Array.from({ length: 2 * rows }, (_, y) => pixels.slice(y * cols, (y + 1) * cols));
    const top = lines.findLastIndex(
      (line) => line[0] !== PALETTE.black && line.every((pixel) => pixel === line[0]),
    );
    return top < 0
      ? 0
      : lines
          .slice(top + 1)
          .reduce((sum, line) => sum + line.filter((pixel) => pixel === PALETTE.gold3).length, 0);
  }

  function framesOver(count, pictureAt, events = []) {
    const scene = new Scene(canvas, pictureAt(0));
    const frames = [frameOf(scene, { cols, rows })];
    for (let tick = 0; tick < count; tick++) {
      scene.observe(pictureAt(tick), tick === 0 ? events : []);
      if (tick % 10 === 9) frames.push(frameOf(scene, { cols, rows }));
    }
    return frames;
  }

  test.each(ENEMIES.rows.filter(isBoss))(
    "$name has its whole name across the view as it comes, and its fall is told",
    ({ id, name, description }) => {
      const picture = withBoss(id);
      const boss = { ...picture.enemies[0], pose: "spawn", since: 0, lasts: TUNING.bossEntranceTicks };
      const whole = [1, 4].map((area) => area * letterPixels(name));
      const entrance = framesOver(boss.lasts, (time) => ({ ...picture, time, enemies: [boss] }));
      expect(whole).toContain(bandLetters(entrance[4]));
      expect(wordsIn(entrance[4])).toContain(description);
      expect(entrance[4].origin).not.toEqual(entrance[0].origin);
      expect(bandLetters(entrance.at(-1))).toBe(0);

      const fall = framesOver(TUNING.bossClearTicks, () => ({ ...picture, enemies: [] }), [
        { ...boss, type: "kill", amount: 0 },
      ]);
      expect([1, 4].map((area) => area * letterPixels("Slain"))).toContain(bandLetters(fall[4]));
      expect(wordsIn(fall[4])).toBe(`${name} has fallen.`);
      expect(wordsIn(fall.at(-1))).not.toContain("has fallen");
      expect(bandLetters(fall.at(-1))).toBe(0);
    },
  );
});
