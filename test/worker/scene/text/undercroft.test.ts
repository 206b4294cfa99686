import { describe, expect, test } from "vitest";
import { floorAt } from "../../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { TUNING } from "../../../../core/content/tuning.ts";
import { distanceOutside } from "../../../../core/protocol/telegraph-shape.ts";
import { ARRIVAL_TICKS } from "../../../../worker/scene/text/undercroft/arrival.ts";
import { letterOf } from "../../../../worker/scene/text/undercroft/signs.ts";
import { atUndercroft, simulationAt } from "../../../support/places.ts";
import { arena } from "../../sim/arena.ts";
import { GRIDS, HALL, lettersIn, watch } from "./watch.ts";

const [skeleton] = arena(HALL).picture.enemies;
const simulation = simulationAt(atUndercroft());
const status = simulation.status();
const start = { ...simulation.picture(), time: ARRIVAL_TICKS };
const { hero } = start;
const heroIn = (frame) =>
  lettersIn(frame).find(({ character, paper }) => character === "@" && paper === PALETTE.white);
const movedBy = (x, y) => ({ ...start, hero: { ...hero, x: hero.x + x, y: hero.y + y } });
const REDS = [PALETTE.red0, PALETTE.red1, PALETTE.red2, PALETTE.red3];

test("it is drawn in the old signs, and the HUD names it", () => {
  const { view, text } = watch(start, status).frame();
  const map = view.slice(1, -1).join("\n");
  for (const sign of [/@/, /-{10}/, /\|\.{10}/, /\+/, /#{4}/]) expect(map).toMatch(sign);
  expect(text[0]).toContain("The Undercroft");
  expect(text[0]).not.toContain(floorAt(1).name);
  expect(view.at(-1)).toMatch(/the way out, to the (north|south|east|west)/);
});

test("no two monsters share a letter", () => {
  const letters = ENEMIES.rows.filter((kind) => !isBoss(kind)).map(({ id }) => letterOf(id));
  expect(new Set(letters).size).toBe(letters.length);
});

test("the pixels give way to letters, and the @ appears where the figure stood", () => {
  const watched = watch({ ...start, time: 0 }, status);
  const frames = [8, 60, ARRIVAL_TICKS - 1, ARRIVAL_TICKS].map((time) =>
    watched.show({ ...start, time }, [], 8).frame(),
  );
  const [pixels, mosaic, nearly, map] = frames;
  expect(lettersIn(pixels).length).toBeLessThan(50);
  expect(lettersIn(mosaic).length).toBeGreaterThan(3000);
  expect(heroIn(nearly).col).toBe(pixels.origin.x + hero.x);
  expect(Math.abs(heroIn(map).col - heroIn(nearly).col)).toBeLessThan(3);
});

test("a monster behind a wall is unseen unless it attacks, and what was seen is remembered dimly", () => {
  const hidden = { ...skeleton, x: hero.x + 120, y: hero.y + 70 };
  const mapWith = (enemy) =>
    watch({ ...start, enemies: [enemy] }, status)
      .frame()
      .view.slice(1, -1)
      .join();
  expect(mapWith({ ...hidden, x: hero.x + 16, y: hero.y })).toContain(" s ");
  expect(mapWith(hidden)).not.toContain("s");
  expect(mapWith({ ...hidden, pose: "windup", using: "lunge" })).toContain(" s ");

  const remembered = (watched) =>
    lettersIn(watched.frame()).filter(({ ink }) => ink === PALETTE.blue1).length;
  expect(remembered(watch(start, status))).toBe(0);
  expect(remembered(watch(start, status).show(movedBy(144, 0)))).toBeGreaterThan(100);
});

describe.each(GRIDS)("at $cols×$rows", (grid) => {
  test("the @ stays in view, and the pointer aims from it", () => {
    const watched = watch(start, status, grid);
    for (const [x, y] of [
      [0, 0],
      [144, 0],
      [-144, 96],
      [0, -96],
    ]) {
      const { col, row } = heroIn(watched.show(movedBy(x, y)).frame());
      expect(watched.scene.fromHero({ x: col + 10, y: 2 * row })).toEqual({ x: 20, y: 0 });
      expect(watched.scene.fromHero({ x: col - 6, y: 2 * row + 6 })).toEqual({ x: -12, y: 12 });
    }
  });

  test("the message line tells of the fight", () => {
    const enemy = { ...skeleton, x: hero.x + 12, y: hero.y };
    const event = (type, kind) => ({ type, kind, x: enemy.x, y: enemy.y, angle: 0, amount: 14 });
    const watched = watch(start, status, grid);
    const lineAfter = (...events) => watched.show({ ...start, enemies: [enemy] }, events).frame().view[0];
    expect(lineAfter(event("hit", "sword"))).toContain("You hit the skeleton.");
    expect(lineAfter(event("hit", "sword"))).toContain("You hit the skeleton. (x2)");
    expect(lineAfter(event("hurt", "skeleton"))).toContain("The skeleton hits!");
    expect(lineAfter(event("kill", "skeleton"))).toContain("You slay the skeleton.");
  });
});

test.each([
  { kind: "circle", reach: 11, width: 0 },
  { kind: "lane", reach: 22, width: 4 },
  { kind: "cone", reach: 18, width: 30 },
])("wherever a $kind would strike the hero, his cell is red, and it fills", (shape) => {
  const warning = { id: 1, x: hero.x + 9, y: hero.y - 7, angle: 20, since: start.time, lasts: 40, ...shape };
  const frameAt = (ticks) =>
    watch({ ...start, time: start.time + ticks, warnings: [warning] }, status).frame();
  const frame = frameAt(4);
  const at = heroIn(frame);
  const struck = new Set();
  for (let y = hero.y - 24; y < hero.y + 20; y++)
    for (let x = hero.x - 30; x < hero.x + 38; x++)
      if (distanceOutside(warning, { x, y }) <= TUNING.heroRadius)
        struck.add(
          frame.pixels[
            (2 * (at.row + (y >> 2) - (hero.y >> 2)) + 1) * 160 + at.col + (x >> 1) - (hero.x >> 1)
          ],
        );
  expect([...struck].filter((paper) => paper !== PALETTE.white).sort()).toEqual(
    [PALETTE.red1, PALETTE.red2].sort(),
  );
  const filled = (each) =>
    lettersIn(each).filter(({ character, paper }) => character === "!" && REDS.includes(paper)).length;
  expect(filled(frameAt(28))).toBeGreaterThan(3 * filled(frame));
});

test("a thrust is drawn in the stroke that lies along it", () => {
  for (const [angle, stroke] of [
    [0, "---"],
    [32, "\\"],
    [96, "/"],
  ]) {
    const swing = { type: "swing", kind: "spear", x: hero.x, y: hero.y, angle, amount: 18 };
    const white = lettersIn(watch(start, status).show(start, [swing]).frame()).filter(
      ({ ink }) => ink === PALETTE.white,
    );
    expect(white.map(({ character }) => character).join("")).toContain(stroke);
  }
});
