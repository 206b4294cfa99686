import { describe, expect, test } from "vitest";
import { WALL_PASSAGES } from "../../../../core/art/text/passages.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { wrap } from "../../../../core/protocol/text.ts";
import { arena } from "../../sim/arena.ts";
import { colourAt, countOf, lumaOf } from "../frames.ts";
import { GRIDS, HALL, lettersIn, watch } from "./watch.ts";

const { picture: fight, status } = arena(HALL);
const [enemy] = fight.enemies;
const WARNS = 50;
const change = (kind, x, y, width, height, id = 1) => ({
  id,
  kind,
  x,
  y,
  width,
  height,
  angle: 192,
  since: 0,
  warns: WARNS,
  lasts: 200,
});
const at = (time, changes, enemies = []) => ({ ...fight, time, changes, enemies });
const frameAt = (...picture) => watch(at(...picture), status).frame();
const wordsOf = ({ view }) => view.map((line) => line.trim()).filter(Boolean);

describe("a typed wall", () => {
  const wall = [0, 1, 2].map((nth) => change("typed", 80 + 16 * nth, 16, 16, 8, nth));

  test("every passage fits the wall that it is for", () => {
    for (const [size, passages] of WALL_PASSAGES.entries())
      for (const passage of passages)
        expect(wrap(passage, 46 - 16 * size).length, passage).toBeLessThanOrEqual(3);
  });

  test("is a blank while it warns, and whole words on the tick that it turns solid", () => {
    expect(wordsOf(frameAt(20, wall))).toEqual([]);
    expect(colourAt(frameAt(20, wall), 82, 23)).toBe(PALETTE.violet3);
    expect(WALL_PASSAGES[0]).toContain(wordsOf(frameAt(WARNS, wall)).join(" "));
  });

  test("keeps its words when a piece goes, and that piece falls to letters", () => {
    const watched = watch(at(60, wall), status);
    const inLast = (frame) => lettersIn(frame).filter(({ col }) => col - frame.origin.x >= 112);
    const before = inLast(watched.frame());
    const frame = watched.show(at(61, wall.slice(1)), [], 6).frame();
    expect(inLast(frame)).toEqual(before);
    expect(lettersIn(frame).filter(({ col }) => col - frame.origin.x < 96).length).toBeGreaterThan(15);
  });
});

test("erased floor is selected in red, is blank by the tick that it gives way, and is typed in again", () => {
  const piece = [change("erased", 96, 16, 16, 16)];
  const redness = (time) => {
    const colour = colourAt(frameAt(time, piece), 97, 25);
    return (colour >> 16) - ((colour >> 8) & 255);
  };
  expect(frameAt(5, piece).view.join()).toContain("floor floor");
  expect(redness(5)).toBeGreaterThan(50);
  expect(redness(40)).toBeGreaterThan(redness(5) + 40);
  const watched = watch(at(WARNS, piece), status);
  const blank = watched.frame();
  expect([97, 104, 110].map((x) => colourAt(blank, x, 25))).toEqual(Array(3).fill(PALETTE.black));
  expect(watched.show(at(250, []), [], 10).frame().view.join()).toContain("floor floor");
  expect(wordsOf(watched.show(at(251, []), [], 30).frame())).toEqual([]);
});

test.each(GRIDS)(
  "at $cols×$rows the page scrolls as fast as it drags, and leaves obstacles plain",
  (grid) => {
    const room = { ...fight.room, tiles: fight.room.tiles.with(5, "#........_...........#") };
    const [first, later] = [60, 75].map((time) =>
      watch({ ...at(time, [change("scroll", 8, 8, 160, 72)]), room }, status, grid).frame(),
    );
    const rowOf = ({ view }) => view.findIndex((line) => line.includes("908"));
    expect(rowOf(later)).toBeGreaterThanOrEqual(0);
    expect(rowOf(first) - rowOf(later)).toBe(4);
    const plain = watch({ ...at(60, []), room }, status, grid).frame();
    expect(colourAt(first, 75, 44)).toBe(colourAt(plain, 75, 44));
  },
);

describe.each(GRIDS)("a torn heart at $cols×$rows", (grid) => {
  const boss = { ...enemy, kind: "archivist", pose: "windup", using: "tear", since: 0, lasts: 50 };
  const slotOf = ({ ops }) => ops.find(({ op }) => op === "heart-slot");
  const round = (frame, { x, y, width, height }) =>
    Array.from({ length: height + 4 }, (_, down) => [
      ...frame.pixels.subarray(
        (y - 4 + down) * grid.cols + x - 1,
        (y - 4 + down) * grid.cols + x + width + 1,
      ),
    ]).flat();

  test("trembles in its place on the HUD, unless shake is off", () => {
    const looks = (shake) =>
      [20, 22].map((time) => {
        const frame = watch(at(time, [], [boss]), status, { ...grid, shake }).frame();
        return round(frame, slotOf(frame)).map((pixel) => pixel === PALETTE.gold2);
      });
    const [[shaken, shakenLater], [still, stillLater]] = [looks(true), looks(false)];
    expect(still).toContain(true);
    expect(stillLater).toEqual(still);
    expect(shakenLater).not.toEqual(shaken);
  });

  test("leaves from the place that it had, and comes down on its target", () => {
    const target = { x: fight.hero.x + 16, y: fight.hero.y };
    const flight = [change("torn-heart", target.x, target.y, 0, 0)];
    const slot = slotOf(watch(at(0, []), status, grid).frame());
    const [leaving, landing] = [0, WARNS - 1].map((time) =>
      watch(at(time, flight), { ...status, hearts: status.hearts - 1 }, grid).frame(),
    );
    expect(round(leaving, slot)).toContain(PALETTE.pink2);
    expect([-3, -2, -1, 0].map((up) => colourAt(landing, target.x, target.y + up))).toContain(PALETTE.red3);
  });
});

test("the dark comes by steps, and leaves the hero, a telegraph, an attacker and eyes plain", () => {
  const far = { ...enemy, x: enemy.x + 30 };
  const warning = {
    id: 9,
    kind: "circle",
    x: far.x,
    y: 20,
    angle: 0,
    since: 0,
    reach: 8,
    width: 0,
    lasts: 300,
  };
  const frameOf = (time, figure = far) =>
    watch({ ...at(time, [change("dark", 8, 8, 160, 72)], [figure]), warnings: [warning] }, status).frame();
  const [lit, dusk, dark] = [0, 25, 60].map((time) => frameOf(time));
  const [bright, dim, black] = [lit, dusk, dark].map((frame) => lumaOf(colourAt(frame, 150, 70)));
  expect(bright).toBeGreaterThan(dim);
  expect(dim).toBeGreaterThan(black);
  expect(countOf(dark, PALETTE.red4)).toBe(countOf(lit, PALETTE.red4));
  expect(colourAt(dark, fight.hero.x, fight.hero.y - 3)).toBe(colourAt(lit, fight.hero.x, fight.hero.y - 3));
  expect(countOf(dark, PALETTE.bone2)).toBeLessThan(countOf(lit, PALETTE.bone2));
  expect(countOf(dark, PALETTE.gold3) - countOf(lit, PALETTE.gold3)).toBe(2);
  const attacking = { ...far, pose: "windup", using: "lunge", lasts: 300 };
  expect(countOf(frameOf(60, attacking), PALETTE.bone2)).toBe(countOf(frameOf(0, attacking), PALETTE.bone2));
});

test.each(["typed", "erased", "scroll", "torn-heart", "dark"])(
  "a replay's %s of any size can be drawn",
  (kind) => {
    for (const size of [-5, 0, 3, 1e7]) {
      const odd = { ...change(kind, -size, 3, size, size), since: -size, warns: size, lasts: size };
      expect(() =>
        watch(at(1, [odd]), status)
          .show(at(2, [odd]))
          .frame(),
      ).not.toThrow();
    }
  },
);
