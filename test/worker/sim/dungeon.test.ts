import { expect, test } from "vitest";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { FlowField } from "../../../core/content/dungeon/flow-field.ts";
import {
  DROP,
  flagsOf,
  HARMFUL,
  LOW,
  markAt,
  middlesOf,
  TALL,
  TILE,
} from "../../../core/content/dungeon/tiles.ts";
import { ROOMS } from "../../../core/content/rooms/all.ts";
import { rowsOf } from "../../../core/content/rooms/shape.ts";
import { stepFrom } from "../../../core/math/angle.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { layoutDigests } from "../../../scripts/fixtures/digests.ts";
import { layOutRoom, middleOf } from "../../../worker/sim/dungeon/layout.ts";
import { planFloor } from "../../../worker/sim/dungeon/plan.ts";
import { opposite, SIDE_STEPS } from "../../../worker/sim/dungeon/planned-room.ts";
import { fixture } from "../../support/fixtures.ts";

const BLOCKS = TALL | LOW | DROP;

test.each([
  [1, 8, 13],
  [2, 14, 20],
])(
  "with generator %i, 500 seeds give connected floors of %i to %i rooms, with doors that match",
  (generator, least, most) => {
    const faults = [];
    for (let nth = 0; nth < 500; nth++) {
      for (let floor = 1; floor <= FLOORS.length; floor++) {
        // The undercroft is reached by a hatch, and has no place on the map.
        const plan = planFloor({ seed: seedFromText(`${nth}`), generator }, floor).filter(
          ({ kind }) => kind !== "undercroft",
        );
        const reached = new Set([0]);
        for (const id of reached) for (const { to } of plan[id].exits) reached.add(to);
        const count = (kind) => plan.filter((room) => room.kind === kind).length;
        const matches = (room) =>
          room.exits.every(
            ({ side, to }) =>
              plan[to].col === room.col + SIDE_STEPS[side][0] &&
              plan[to].row === room.row + SIDE_STEPS[side][1] &&
              plan[to].exits.some((back) => back.to === room.id && back.side === opposite(side)),
          );
        const sound =
          reached.size === plan.length &&
          plan.length >= least &&
          plan.length <= most &&
          ["start", "treasure", "merchant", "boss"].every((kind) => count(kind) === 1) &&
          new Set(plan.map(({ col, row }) => `${col},${row}`)).size === plan.length &&
          plan.every(matches);
        if (!sound) faults.push([nth, floor]);
      }
    }
    expect(faults).toEqual([]);
  },
);

test("generator 1 lays out its floors as it did when it was released, with no forks that close", () => {
  for (const [seed, digests] of Object.entries(fixture("rules-1/layouts.json").floors)) {
    expect(layoutDigests({ seed, generator: 1 }, digests.length)).toEqual(digests);
    expect(planFloor({ seed, generator: 1 }, 1).filter(({ closedBy, danger }) => closedBy || danger)).toEqual(
      [],
    );
  }
});

test("there are 40 shapes to fight in, 10 of them on floor 1, and no two alike", () => {
  const fights = ROOMS.rows.filter(({ kinds }) => kinds.includes("combat"));
  expect(new Set(fights.map(({ drawing }) => drawing)).size).toBeGreaterThanOrEqual(40);
  expect(fights.filter(({ floors }) => floors.includes(1)).length).toBeGreaterThanOrEqual(10);
});

test.each(ROOMS.rows)(
  "in $name, however mirrored, every door and all open ground can be walked to",
  (shape) => {
    const rows = rowsOf(shape.drawing);
    expect([rows.length % 2, rows[0].length % 2]).toEqual([0, 0]);
    expect([...rows.join("")].filter((mark) => !Object.values(TILE).includes(mark))).toEqual([]);
    for (const mirror of [0, 1, 2, 3]) {
      const exits = [0, 1, 2, 3].map((side) => ({ side, to: 0 }));
      const room = layOutRoom(
        { seed: "TEST", generator: 1 },
        1,
        [{ id: 0, kind: shape.kinds[0], shape: shape.id, mirror, exits }],
        0,
      );
      const paths = new FlowField(room.tiles, BLOCKS);
      paths.setGoal(room.doors[0]);
      expect(
        middlesOf(room.tiles, (mark) => !(flagsOf(mark) & BLOCKS)).filter((spot) => !paths.reaches(spot)),
      ).toEqual([]);

      const standings = room.doors.map((door) => stepFrom(door, door.side * 64 + 128, 9));
      if (!shape.kinds.includes("combat")) standings.push(middleOf(room));
      for (const { x, y } of standings) {
        for (const [dx, dy] of [
          [-3, -3],
          [2, -3],
          [-3, 2],
          [2, 2],
        ])
          expect(flagsOf(markAt(room.tiles, x + dx, y + dy)) & (BLOCKS | HARMFUL)).toBe(0);
      }
    }
  },
);
