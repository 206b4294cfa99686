// Scenery is honest about what hurts, stays quiet, and shows the way out.

import { describe, expect, test } from "vitest";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { markAt, middlesOf, TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { ROOMS } from "../../../core/content/rooms/all.ts";
import { QUARTER_TURN, stepFrom } from "../../../core/math/angle.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { Canvas, FEET_PX } from "../../../worker/scene/canvas.ts";
import { layGround, RoomTiles } from "../../../worker/scene/room/ground.ts";
import { Props } from "../../../worker/scene/room/props.ts";
import { layOutRoom } from "../../../worker/sim/dungeon/layout.ts";
import { kernel } from "../../support/kernel.ts";

const [WIDTH, HEIGHT] = [240, 144];
const canvas = new Canvas(kernel.raster({ cols: WIDTH, rows: HEIGHT / 2 }));
const FLOOR_NUMBERS = FLOORS.map((_, nth) => nth + 1);
/** As an ambient light, these show the art as drawn, and only what glows. */
const [AS_DRAWN, UNLIT] = [0x808080, 0];

function roomOf(shape, floor, decor = 0, sides = [0, 1, 2, 3]) {
  const exits = sides.map((side) => ({ side, to: 1 }));
  const plan = [{ kind: shape.kinds[0], shape: shape.id, mirror: decor % 4, exits }, { kind: "combat" }];
  return { ...layOutRoom(specOf("TEST"), floor, plan, 0), decor };
}

/** The colour at each point of an empty room. With `ambient`, it has that light in place of its own. */
function view(room, { ambient = undefined, sealed = false, time = 0, spikes = 0, mode = "true" } = {}) {
  const { raster } = canvas;
  const tiles = new RoomTiles(room);
  const props = new Props(canvas, tiles);
  const picture = { room, sealed, time, spikes, fixture: null, warnings: [], props: [], changes: [] };
  raster.resize(WIDTH, HEIGHT / 2, mode);
  layGround(canvas, tiles);
  for (let tick = 0; tick < 10; tick++) props.step(sealed);
  raster.begin(0, 0, PALETTE.black);
  props.drawFlat(picture);
  if (ambient === undefined) props.light(picture, 0);
  raster.shade(ambient ?? tiles.floor.ambient);
  const pixels = raster.snapshot().pixels.slice();
  return ({ x, y }) => pixels[y * WIDTH + x];
}

function pointsOn({ tiles }, ...marks) {
  return middlesOf(tiles, (mark) => marks.includes(mark)).flatMap(({ x, y }) =>
    Array.from({ length: 64 }, (_, at) => ({ x: x - 4 + (at % 8), y: y - 4 + (at >> 3) })),
  );
}

const channels = (colour) => [16, 8, 0].map((shift) => (colour >> shift) & 255);
const luma = (colour) => channels(colour).reduce((sum, part, nth) => sum + part * [0.3, 0.59, 0.11][nth], 0);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const shapesWith = (mark) => ROOMS.rows.filter(({ drawing }) => drawing.includes(mark));
const feetOf = ({ x, y }) => ({ x, y: y + FEET_PX });

function isSlime(colour) {
  const [red, green, blue] = channels(colour);
  return green > red + 20 && green > blue + 30;
}

describe.each(shapesWith(TILE.pool))("the pools of $name", (shape) => {
  test.each([0, 1, 2, 3])("cover all that hurts, even unlit, and little more (decor %i)", (decor) => {
    const room = roomOf(shape, shape.floors[0], decor, []);
    const at = view(room, { ambient: UNLIT });
    const hurting = pointsOn(room, TILE.pool);
    const underfoot = [...hurting, ...hurting.map(feetOf)].filter(
      ({ x, y }) => markAt(room.tiles, x, y) !== TILE.wall,
    );
    expect(underfoot.filter((point) => !isSlime(at(point)) && at(point) !== PALETTE.ink)).toEqual([]);
    expect(mean(hurting.map((point) => Number(isSlime(at(point)))))).toBeGreaterThan(0.95);

    const middles = middlesOf(room.tiles, (mark) => mark === TILE.pool);
    const isFar = ({ x, y }) =>
      middles.every((pool) => Math.max(Math.abs(pool.x - x), Math.abs(pool.y - y)) > 12);
    expect(pointsOn(room, TILE.floor).filter((point) => isSlime(at(point)) && isFar(point))).toEqual([]);
  });
});

describe("a large pool", () => {
  const room = roomOf(ROOMS.get("sump"), 2);
  const points = pointsOn(room, TILE.pool);

  test("has a shore that wanders along a straight row of tiles", () => {
    const at = view(room, { ambient: UNLIT });
    const shore = points
      .filter(({ y }) => y === points[0].y)
      .map(({ x, y }) => [6, 5, 4, 3, 2, 1, 0, -1, -2].find((up) => isSlime(at({ x, y: y - up }))));
    expect(new Set(shore).size).toBeGreaterThan(2);
  });

  test("bubbles, in few of its pixels at a time", () => {
    const [before, after] = [0, 10].map((time) => view(room, { time }));
    const changed = mean(points.map((point) => Number(before(point) !== after(point))));
    expect(changed).toBeGreaterThan(0.005);
    expect(changed).toBeLessThan(0.08);
  });

  test("is green in 256 colours", () => {
    const at = view(room, { mode: "256" });
    const isGreen = ([red, green]) => green > red;
    expect(mean(points.map((point) => Number(isGreen(channels(at(point))))))).toBeGreaterThan(0.9);
  });
});

test.each([
  ...shapesWith(TILE.pit).map((shape) => ["pits", shape.name, shape, TILE.pit]),
  ...shapesWith(TILE.spikes).map((shape) => ["spikes", shape.name, shape, TILE.spikes]),
])("the %s of %s leave none of their tiles looking like floor", (_, __, shape, mark) => {
  for (const decor of [0, 1]) {
    const room = roomOf(shape, shape.floors[0], decor, []);
    const filled = { ...room, tiles: room.tiles.map((row) => row.replaceAll(mark, TILE.candles)) };
    const [at, plain] = [room, filled].map((shown) => view(shown, { ambient: AS_DRAWN }));
    const points = pointsOn(room, mark);
    expect(points.filter((point) => at(point) === plain(point))).toEqual([]);
    expect(mean(points.map((point) => luma(at(point))))).toBeLessThan(
      0.8 * mean(points.map((point) => luma(plain(point)))),
    );
  }
});

describe.each(FLOOR_NUMBERS)("floor %i", (floor) => {
  const shapes = ROOMS.rows.filter(({ floors }) => floors.includes(floor));
  const fights = shapes.filter(({ kinds }) => kinds.includes("combat"));

  test("dresses its fights as at least four kinds of place, and each other room as its own", () => {
    const placeOf = (shape, decor) => new RoomTiles(roomOf(shape, floor, decor)).place;
    const places = new Set(Array.from({ length: 40 }, (_, decor) => placeOf(fights[0], decor)));
    expect(places.size).toBeGreaterThanOrEqual(4);
    const others = shapes.filter((shape) => !fights.includes(shape));
    expect(new Set([...places, ...others.map((shape) => placeOf(shape, 0))]).size).toBe(
      places.size + others.length,
    );
  });

  test.each(["true", "256"])("has dim ground with no red on it, in %s colours", (mode) => {
    const isRed = ([red, green, blue]) => red > 90 && red > 2.4 * green && red > 1.5 * blue;
    for (const [decor, shape] of shapes.entries()) {
      const room = roomOf(shape, floor, decor);
      const colours = pointsOn(room, TILE.floor, TILE.carpet).map(view(room, { mode, sealed: true }));
      expect(colours.map(channels).filter(isRed), shape.id).toEqual([]);
      expect(mean(colours.map(luma)), shape.id).toBeLessThan(shape.kinds.includes("combat") ? 80 : 100);
    }
  });

  test.each([0, 1, 2, 3])(
    "has an arch on side %i, whose light spills in if it is open and leads on",
    (side) => {
      const room = roomOf(ROOMS.get("threshold"), floor, 0, [side]);
      const [door] = room.doors;
      const onward = { ...room, doors: [{ ...door, onward: true }] };
      const brightness = (shown, out, sealed = false) =>
        luma(view(shown, { sealed })(stepFrom(door, side * QUARTER_TURN, out)));
      const walled = roomOf(ROOMS.get("threshold"), floor, 0, []);
      const lamps = (shown) => {
        const at = view(shown, { ambient: UNLIT, sealed: true });
        const threshold = stepFrom(door, side * QUARTER_TURN, -2);
        return [-11, 11].map(
          (along) => luma(at(stepFrom(threshold, (side + 1) * QUARTER_TURN, along))) > 120,
        );
      };
      expect(brightness(onward, -3)).toBeGreaterThan(brightness(walled, -3) + 30);
      expect(brightness(onward, -17)).toBeGreaterThan(brightness(room, -17) + 20);
      expect(brightness(onward, -17, true)).toBe(brightness(room, -17, true));
      expect([lamps(room), lamps(walled)]).toEqual([
        [true, true],
        [false, false],
      ]);
    },
  );
});

test.each([["."], ["#"], ["~_^D=", "IoB,+"], ["???", "?~?"]])(
  "a room that no generator makes, such as %s, is still drawn",
  (...tiles) => {
    const door = { side: 3, x: 1024, y: 0, to: 1, leadsTo: "boss", onward: true };
    const room = { floor: 5, id: 0, kind: "boss", tiles, doors: [door], decor: 0xffffffff };
    expect(() => view(room)).not.toThrow();
  },
);
