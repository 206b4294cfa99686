// What keeps the next blow and the safe ground plain in a crowd.
import { expect, test } from "vitest";
import { PALETTE } from "../../../core/content/palette.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { arena, hall } from "../sim/arena.ts";
import { canvas, colourAt, countOf, frameOf, lumaOf } from "./frames.ts";

const { picture } = arena(hall(`${".".repeat(15)}@a${".".repeat(15)}`, 31));
const { hero, time } = picture;
const enemyAt = (id, dx, dy, pose) => ({
  ...picture.enemies[0],
  id,
  x: hero.x + dx,
  y: hero.y + dy,
  pose,
  since: time,
  lasts: 60,
});
/** The edge of this blow passes behind the first enemy of each fight. */
const BLOW = {
  id: 9,
  kind: "circle",
  x: hero.x,
  y: hero.y,
  angle: 0,
  reach: 16,
  width: 0,
  since: time,
  lasts: 60,
};
const fightOf = (attackers) => ({
  ...picture,
  sealed: true,
  warnings: [BLOW],
  enemies: [
    enemyAt(1, 16, 3, "idle"),
    ...[0, 1, 2, 3].map((nth) => enemyAt(2 + nth, -30 - 10 * nth, 20, nth < attackers ? "windup" : "idle")),
  ],
});

/** The frame after each picture has lasted for its ticks. */
function frameAfter(...spells) {
  const scene = new Scene(canvas, picture);
  for (const [seen, count] of spells) for (let tick = 0; tick < count; tick++) scene.observe(seen, []);
  return frameOf(scene);
}

const floorOf = (frame) => lumaOf(colourAt(frame, hero.x, hero.y - 22));

test("the floor dims in a crowd, and the hero and the telegraph do not", () => {
  const [few, crowd] = [3, 4].map((attackers) => frameAfter([fightOf(attackers), 30]));
  expect(floorOf(crowd)).toBeLessThan(0.75 * floorOf(few));
  for (const [dx, dy] of [
    [0, -4],
    [-16, 0],
  ])
    expect(colourAt(crowd, hero.x + dx, hero.y + dy)).toBe(colourAt(few, hero.x + dx, hero.y + dy));
});

test("in a crowd, the edge of the blow that the hero stands in shows through a figure", () => {
  const edgeOf = (attackers) => colourAt(frameAfter([fightOf(attackers), 30]), hero.x + 16, hero.y);
  expect(edgeOf(3)).not.toBe(PALETTE.red4);
  expect(edgeOf(4)).toBe(PALETTE.red4);
});

test("the floor stays dim through a lull, and is lit again after a long one or once the fight is won", () => {
  const crowd = [fightOf(4), 30];
  const [lit, dim] = [[fightOf(0), 30], crowd].map((spell) => floorOf(frameAfter(spell)));
  expect(floorOf(frameAfter(crowd, [fightOf(0), ticks(5)]))).toBe(dim);
  expect(floorOf(frameAfter(crowd, [fightOf(0), ticks(7)]))).toBe(lit);
  expect(floorOf(frameAfter(crowd, [{ ...fightOf(0), sealed: false }, 30]))).toBe(lit);
});

test("a low view marks only the three nearest of those that wait beyond it", () => {
  const markedPixels = (count) => {
    const enemies = Array.from({ length: count }, (_, nth) => enemyAt(nth, 10 * nth - 30, 70, "idle"));
    return countOf(
      frameOf(new Scene(canvas, { ...picture, enemies }), { cols: 80, rows: 20 }),
      PALETTE.stone4,
    );
  };
  expect([3, 7].map((count) => markedPixels(count) - markedPixels(0))).toEqual([12, 12]);
});
