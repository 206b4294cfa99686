import { expect, test } from "vitest";
import { spriteSize } from "../../../core/art/sprites.ts";
import { Camera } from "../../../worker/scene/camera.ts";
import { arena, EAST, hall, NORTH } from "../sim/arena.ts";

const VIEW = { x: 0, y: 0, width: 160, height: 78 };
const { picture } = arena(hall(`${".".repeat(20)}@a${".".repeat(20)}`, 31));
const { hero } = picture;
const enemyAt = (dy, pose = "idle") => ({ ...picture.enemies[0], x: hero.x, y: hero.y + dy, pose });

/** The room's top on the screen, on each tick after these enemies have come. */
function topsWith(enemies, count = 120) {
  const camera = new Camera();
  return Array.from(
    { length: count },
    (_, tick) => camera.frame({ ...picture, enemies: tick ? enemies : [] }, VIEW, tick, null).y,
  );
}

const shows = (top, { y }) => top + y - 3 >= 0 && top + y - 3 < VIEW.height;

test("it stands still while everyone is in view", () => {
  expect(new Set(topsWith([enemyAt(-20, "windup"), enemyAt(20)])).size).toBe(1);
});

test("it turns to an attacker well within the shortest telegraph, though a nearer enemy then drops out", () => {
  const [attacker, idler] = [enemyAt(-60, "windup"), enemyAt(30)];
  const tops = topsWith([attacker, idler]);
  expect([attacker, idler, hero].map((each) => shows(tops[0], each))).toEqual([false, true, true]);
  expect([attacker, idler, hero].map((each) => shows(tops[8], each))).toEqual([true, false, true]);
  expect(Math.max(...tops.slice(1).map((top, tick) => Math.abs(top - tops[tick])))).toBeLessThanOrEqual(6);
});

test("it drifts to an enemy that has yet to attack", () => {
  const enemy = enemyAt(-50);
  const tops = topsWith([enemy]);
  expect([shows(tops[8], enemy), shows(tops.at(-1), enemy)]).toEqual([false, true]);
});

test("it does not leave the hero, or move at all, for an attacker that it cannot show", () => {
  expect(new Set(topsWith([enemyAt(-100, "windup")])).size).toBe(1);
});

test("it shows a tall boss from head to foot", () => {
  const boss = { ...enemyAt(-30, "windup"), kind: "archivist" };
  const top = topsWith([boss])[10];
  expect(top + boss.y - spriteSize("archivist.idle").height + 1).toBeGreaterThanOrEqual(0);
});

test.each([
  ["scroll", NORTH, { x: 0, y: -1 }, { width: 80, height: 40 }],
  ["gust", EAST, { x: 1, y: 0 }, { width: 48, height: 60 }],
])(
  "while a %s drags the hero from a boss, a small view shows three tiles ahead of him",
  (kind, angle, way, size) => {
    const boss = {
      ...picture.enemies[0],
      kind: "great-bellows",
      x: hero.x - 22 * way.x,
      y: hero.y - 22 * way.y,
    };
    /** On each tick of a second of dragging, after the warning. */
    const showsAhead = (changes) => {
      const camera = new Camera();
      return Array.from({ length: 105 }, (_, tick) => {
        const dragged = Math.max(0, tick - 45) >> 1;
        const at = { ...hero, x: hero.x + dragged * way.x, y: hero.y + dragged * way.y };
        const seen = { ...picture, hero: at, enemies: [boss], changes: tick ? changes : [] };
        const corner = camera.frame(seen, { ...VIEW, ...size }, tick, null);
        const [x, y] = [corner.x + at.x + 24 * way.x, corner.y + at.y + 24 * way.y];
        return x >= 0 && x < size.width && y >= 0 && y < size.height;
      }).slice(45);
    };
    expect(showsAhead([{ kind, angle, since: 0, warns: 45, lasts: 200 }])).not.toContain(false);
    expect(showsAhead([])).toContain(false);
  },
);

test("the ground that the hero is dragged towards comes before a far attacker behind him", () => {
  const changes = [{ kind: "scroll", angle: NORTH, since: 0, warns: 0, lasts: 200 }];
  const corner = new Camera().frame({ ...picture, enemies: [enemyAt(64, "windup")], changes }, VIEW, 0, null);
  expect(corner.y + hero.y).toBeGreaterThanOrEqual(24);
});

const SMALL = { ...VIEW, width: 80, height: 40 };

test.each(["idle", "windup"])(
  "a small view gives up the margin under the hero to show a boss's head (%s)",
  (pose) => {
    const boss = { ...enemyAt(-8, pose), kind: "bone-king" };
    const { y } = new Camera().frame({ ...picture, enemies: [boss] }, SMALL, 0, null);
    expect(y + boss.y + 4 - spriteSize("bone-king.idle").height).toBeGreaterThanOrEqual(0);
    expect(y + hero.y + 3).toBeLessThan(SMALL.height);
  },
);

test("in a fight by a wall, a small view shows the floor rather than the wall, and a large one shows both", () => {
  const wallPx = (view, sealed) =>
    16 + new Camera().frame({ ...picture, sealed, enemies: [], hero: { ...hero, x: 28 } }, view, 0, null).x;
  expect([wallPx(SMALL, true), wallPx(SMALL, false), wallPx(VIEW, true)]).toEqual([4, 15, 15]);
});
