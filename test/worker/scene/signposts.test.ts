import { describe, expect, test } from "vitest";
import { TUNING } from "../../../core/content/tuning.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { beginRun } from "../../../worker/sim/run-state.ts";
import { Simulation } from "../../../worker/sim/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { arena, hall } from "../sim/arena.ts";
import { canvas, frameOf, HELP, textOverHero, wordsIn } from "./frames.ts";

const physics = kernel.physics();
const ARROWS = "→↓←↑";

/** A new run's first room, or its first fight once that is won, which is a fork. */
function pictureIn(room, seed) {
  // Only in generator 1 can the first door be on any side.
  const spec = { ...specOf(seedFromText(seed)), ...(room === 0 && { generator: 1 }) };
  const runState = { ...beginRun(spec), room };
  Object.assign(runState.rooms[0], { visited: true });
  Object.assign(runState.rooms[room], { cleared: true });
  return new Simulation(physics, spec, runState).picture();
}

/** One for each side that the first door can be on. */
const SEEDS = [0, 1, 2, 3].map((side) =>
  Array.from({ length: 24 }, (_, nth) => `${nth}`).find(
    (seed) => pictureIn(0, seed).room.doors[0].side === side,
  ),
);
const FORK = pictureIn(1, "signs");
const shown = (picture, grid) => frameOf(new Scene(canvas, picture), { withHelp: true, ...grid });
const withDoor = (door) => ({
  ...FORK,
  room: {
    ...FORK.room,
    doors: [{ ...FORK.room.doors[0], side: 0, x: FORK.room.tiles[0].length * 8 - 12, ...door }],
  },
});

test.each([
  ["a school", { reward: "frost" }, "Frost boon →"],
  [
    "a prize and a danger",
    { reward: "tempering", danger: "horde" },
    `Weapon tempering → Horde, +${TUNING.dangerGold} gold`,
  ],
  ["a room without a fight", { leadsTo: "merchant" }, "Merchant →"],
  ["the boss", { leadsTo: "boss" }, "Boss →"],
  [
    "what only another release knows",
    { leadsTo: "combat", reward: "constructor", danger: "fog" },
    "Way on →",
  ],
])("the door to %s says so", (_, door, words) => {
  expect(wordsIn(shown(withDoor({ ...door, onward: true })))).toBe(words);
});

test.each([
  [1, true],
  [2, false],
])("on floor %i, whether a fork says what a tempering is: %s", (floor, explains) => {
  const doors = FORK.room.doors.map((door) => (door.onward ? { ...door, reward: "tempering" } : door));
  const words = wordsIn(shown({ ...FORK, room: { ...FORK.room, floor, doors } }));
  expect(words).toContain("Weapon tempering");
  expect(words.includes("A new weapon trick")).toBe(explains);
});

test("the way back has no sign, and no door has one during a fight", () => {
  expect(wordsIn(shown(withDoor({ onward: undefined })))).toBe("");
  expect(wordsIn(shown({ ...FORK, sealed: true }))).toBe("");
});

test("stairs beyond the view are pointed to", () => {
  const { picture } = arena(hall(`@${".".repeat(40)}`), { room: "boss" });
  const fixture = { kind: "stairs", x: 300, y: picture.hero.y, spent: false };
  expect(wordsIn(shown({ ...picture, fixture }))).toBe("Stairs →");
});

test("a north door that is out of sight to the west is pointed to westwards, until it is in view", () => {
  const { picture } = arena(hall(`@${".".repeat(30)}`));
  const door = { side: 3, x: 60, y: picture.hero.y - 12, to: 1, leadsTo: "treasure", onward: true };
  const wordsFrom = (x) =>
    wordsIn(
      shown(
        { ...picture, sealed: false, hero: { ...picture.hero, x }, room: { ...picture.room, doors: [door] } },
        { cols: 80, rows: 20 },
      ),
    );
  expect([160, 85].map(wordsFrom)).toEqual(["← Treasure", "Treasure ↑"]);
});

/** Those to each side of the view that a door lies beyond or, if there is none, that of its wall. */
function fairArrows({ x, y, side }, { origin, text }) {
  const [col, row] = [origin.x + x, (origin.y + y) >> 1];
  const isBeyond = [col >= text[0].length, row >= text.length, col < 0, row < 0];
  return isBeyond.includes(true) ? [...ARROWS].filter((_, nth) => isBeyond[nth]) : [ARROWS[side]];
}

describe.each([
  [48, 30],
  [80, 20],
  [160, 40],
])("at %i×%i", (cols, rows) => {
  const PLAQUE = HELP.map(({ action, keys }) => `${action} ${keys}`);
  const plaqueIn = (frame) => PLAQUE.filter((line) => wordsIn(frame).includes(line));

  test("a run begins with all the controls in sight, whichever side its door is on", () => {
    for (const seed of SEEDS) expect(plaqueIn(shown(pictureIn(0, seed), { cols, rows }))).toEqual(PLAQUE);
  });

  test.each([
    ["the first room", 0],
    ["a fork", 1],
  ])("from anywhere in %s, each way on is marked and nothing hides the hero", (_, room) => {
    for (const seed of SEEDS) {
      const picture = pictureIn(room, seed);
      const { tiles, doors } = picture.room;
      const onward = doors.filter((door) => door.onward);
      const scene = new Scene(canvas, picture);
      for (let x = 20; x < tiles[0].length * 8 - 18; x += 17)
        for (let y = 20; y < tiles.length * 8 - 18; y += 13) {
          const moved = { ...picture, hero: { ...picture.hero, x, y } };
          scene.observe(moved, []);
          const frame = frameOf(scene, { withHelp: true, cols, rows });
          expect([[], PLAQUE], `${seed} ${x} ${y}`).toContainEqual(plaqueIn(frame));
          const arrows = [...wordsIn(frame)].filter((mark) => ARROWS.includes(mark));
          const fair = onward.map((door) => fairArrows(door, frame));
          const areFair = (order) => order.every((arrow, nth) => fair[nth].includes(arrow));
          expect([seed, x, y, arrows.length, textOverHero(frame, moved)]).toEqual([
            seed,
            x,
            y,
            onward.length,
            "",
          ]);
          expect([arrows, arrows.toReversed()].some(areFair), `${seed} ${x} ${y}: ${arrows}`).toBe(true);
        }
    }
  });
});
