// A room that changes is as honest about what hurts as one that does not, and costs little to send.
import { describe, expect, test } from "vitest";
import { ROOM_CHANGES, tilesUnder } from "../../../core/content/dungeon/room-changes.ts";
import { DROP, flagsOf, HARMFUL, middlesOf, TALL, TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { DANGER_COLOURS } from "../../../worker/scene/colours.ts";
import { changedTiles } from "../../../worker/scene/room/changed-tiles.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { atRoom, simulationAt } from "../../support/places.ts";
import { canvas, colourAt, countOf, frameOf } from "./frames.ts";

/** These are drawn in letters. */
const LETTERED = ["dark", "typed", "erased", "scroll", "torn-heart"];
const kindsWith = (flags) =>
  ROOM_CHANGES.rows
    .filter(({ id, mark = "" }) => flagsOf(mark) & flags && !LETTERED.includes(id))
    .map(({ id }) => id);
const [GROUNDS, WALLS] = [kindsWith(HARMFUL | DROP), kindsWith(TALL)];
const WHOLE_ROOM = { cols: 240, rows: 68 };
const [WARNS, LASTS] = [60, 300];
const BEGUN = simulationAt(atRoom(1, ({ kind }) => kind === "event")).picture();
const QUIET = { ...BEGUN, fixture: null, props: [], hero: { ...BEGUN.hero, x: 140, y: 80 } };
const AREA = { x: 64, y: 40, width: 32, height: 24 };

const changeOf = (kind, rest = {}) => ({
  id: 1,
  kind,
  angle: 0,
  since: 0,
  warns: WARNS,
  lasts: LASTS,
  ...AREA,
  ...rest,
});

/** Plays the changes up to a time, as the simulation would show them, and draws a frame each second and at that time. */
function frameAt(time, changes, rest = {}) {
  const scene = new Scene(canvas, QUIET);
  for (let now = 0; ; now++) {
    const left = changes.filter(({ since, warns, lasts }) => now < since + warns + lasts);
    scene.observe({ ...QUIET, ...rest, time: now, changes: left }, []);
    if (now === time) return frameOf(scene, WHOLE_ROOM);
    if (now % 60 === 0) frameOf(scene, WHOLE_ROOM);
  }
}

function pointsIn({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);
}

/** The share of an area that differs between two frames. */
function changedShare(a, b, area = AREA) {
  const points = pointsIn(area);
  return points.filter((point) => colourAt(a, ...point) !== colourAt(b, ...point)).length / points.length;
}

const dangerIn = (frame) => DANGER_COLOURS.reduce((sum, name) => sum + countOf(frame, PALETTE[name]), 0);

test("there are five kinds of harmful ground and three of wall", () => {
  expect([GROUNDS.length, WALLS.length]).toEqual([5, 3]);
});

test("the tiles that are drawn changed are those that the rules change", () => {
  const changes = [
    changeOf("lava", { x: -16, y: 8, width: 90, height: 400 }),
    changeOf("briars", { x: 36, y: 28 }),
  ];
  const tiles = tilesUnder(QUIET.room.tiles, changes);
  const drawn = (kind) =>
    changedTiles(QUIET.room, changes)
      .filter(({ change }) => change.kind === kind)
      .map(({ x, y }) => ({ x, y }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
  expect(drawn("lava")).toEqual(middlesOf(tiles, (mark) => mark === TILE.fire));
  const pillars = (of) => middlesOf(of, (mark) => mark === TILE.pillar).length;
  expect(drawn("briars")).toHaveLength(pillars(tiles) - pillars(QUIET.room.tiles));
});

describe.each(GROUNDS)("%s", (kind) => {
  const changes = [changeOf(kind)];

  test("is warned of by a red outline that fills, and is white at the last", () => {
    const [early, middle, late] = [2, 30, WARNS - 2].map((time) => frameAt(time, changes));
    const edge = [AREA.x - 2, AREA.y + 12];
    expect([colourAt(early, ...edge), colourAt(late, ...edge)]).toEqual([PALETTE.red4, PALETTE.white]);
    expect(changedShare(early, middle)).toBeGreaterThan(0.2);
    expect(changedShare(early, middle)).toBeLessThan(0.6);
  });

  test("covers all its tiles from its first tick to its last, shrinks, and leaves no trace", () => {
    const shareAt = (time) => changedShare(frameAt(time, changes), frameAt(time, []));
    expect([shareAt(WARNS), shareAt(WARNS + LASTS - 1)]).toEqual([1, 1]);
    const ending = shareAt(WARNS + LASTS + 16);
    expect(ending > 0 && ending < 0.9, `${ending}`).toBe(true);
    expect(shareAt(WARNS + LASTS + 30)).toBe(0);
  });

  test("looks the same in two pieces as in one", () => {
    const halves = [0, 16].map((east) => changeOf(kind, { id: east, x: AREA.x + east, width: 16 }));
    expect(changedShare(frameAt(WARNS, halves), frameAt(WARNS, changes))).toBe(0);
  });

  test("changes few of its pixels in a tick", () => {
    const shares = [0, 1, 2].map((tick) =>
      changedShare(frameAt(WARNS + tick, changes), frameAt(WARNS + tick + 1, changes)),
    );
    expect(Math.max(...shares)).toBeLessThan(kind === "blaze" ? 0.12 : 0.03);
  });
});

test("a grave has a headstone, and keeps its corner where a brazier stands", () => {
  const square = { x: 64, y: 40, width: 16, height: 16 };
  const changes = [changeOf("open-grave", square)];
  const tiles = QUIET.room.tiles.map((line, row) =>
    row === 6 ? line.slice(0, 8) + TILE.brazier + line.slice(9) : line,
  );
  const room = { ...QUIET.room, tiles };
  const [dug, plain] = [changes, []].map((each) => frameAt(WARNS, each, { room }));
  expect(changedTiles(room, changes)).toHaveLength(3);
  expect(changedShare(dug, plain, { x: 63, y: 57, width: 9, height: 1 })).toBe(1);
  const above = pointsIn({ x: 68, y: 34, width: 8, height: 6 }).map((point) => colourAt(dug, ...point));
  expect(above).toContain(PALETTE.stone4);
});

describe.each(WALLS)("%s", (kind) => {
  const row = { ...AREA, height: 8 };
  const changes = [changeOf(kind, row)];

  test("has an omen with no colour of danger, then stands, and then is gone", () => {
    const [omen, plain] = [frameAt(10, changes), frameAt(10, [])];
    expect(countOf(omen, PALETTE.violet3)).toBeGreaterThan(countOf(plain, PALETTE.violet3) + 20);
    expect(dangerIn(omen)).toBe(dangerIn(plain));
    const shareAt = (time) => changedShare(frameAt(time, changes), frameAt(time, []), row);
    expect(shareAt(WARNS + 10)).toBeGreaterThan(0.7);
    expect(shareAt(WARNS + LASTS + 60)).toBe(0);
  });

  test("lets a telegraph show through it", () => {
    const lane = { id: 2, kind: "lane", x: 50, y: 42, angle: 0, since: 0, lasts: 200, reach: 60, width: 2 };
    const [over, alone] = [{ warnings: [lane] }, { warnings: [{ ...lane, reach: 20, x: 60 }] }].map((rest) =>
      frameAt(WARNS + 10, changes, rest),
    );
    const far = { x: 84, y: 40, width: 12, height: 5 };
    expect(changedShare(over, alone, far)).toBe(1);
  });
});

test("a gust shows which way it will blow, in no colour of danger", () => {
  const whole = { x: 16, y: 16, width: 160, height: 80 };
  for (const time of [30, WARNS + 30]) {
    const [east, west] = [0, 128].map((angle) => frameAt(time, [changeOf("gust", { ...whole, angle })]));
    expect(changedShare(east, west, whole)).toBeGreaterThan(0.02);
    expect(dangerIn(east)).toBe(dangerIn(frameAt(time, [])));
  }
});

test.each([...GROUNDS, ...WALLS, "gust"])("%s is drawn with any numbers that a replay may hold", (kind) => {
  const odd = [
    { x: -9999, y: -9999, width: 65535, height: 65535, warns: 0 },
    { x: 9999, y: 3, width: 0, height: 5, angle: 255, lasts: 0 },
    { x: 3, y: 61, width: 999, height: 1, since: 9999, warns: 1 },
    { x: -5, y: 61, width: 999, height: 3, warns: 2, lasts: 1 },
  ];
  expect(() =>
    frameAt(
      4,
      odd.map((rest, id) => changeOf(kind, { id, ...rest })),
    ),
  ).not.toThrow();
});
