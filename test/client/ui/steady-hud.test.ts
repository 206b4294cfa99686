// The HUD keeps its shape through a fight, and uses the room that it has.
import { expect, test } from "vitest";
import { drawHud } from "../../../client/ui/hud/hud.ts";
import { Painter } from "../../../client/ui/painter.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { arena, hall } from "../../worker/sim/arena.ts";
import { faultsIn } from "./faults.ts";

const { status } = arena(hall("..@...a."));
const USUAL = { cols: 160, rows: 45 };
const GRIDS = [USUAL, { cols: 124, rows: 36 }, { cols: 80, rows: 24 }, { cols: 48, rows: 38 }];

function opsOf(grid, changes) {
  const ui = new Painter(grid, 0);
  drawHud(ui, { ...status, ...changes });
  expect(faultsIn(ui.ops, grid)).toEqual([]);
  return ui.ops;
}

test.each(GRIDS)("at $cols×$rows, shields are pictured or counted, and change nothing else", (grid) => {
  for (const maxHearts of [1, 5, 6, 7, 8, 9, 12, 20, 60]) {
    const opsWith = (shield) =>
      opsOf(grid, { maxHearts, hearts: maxHearts, shield }).map((op) => JSON.stringify(op));
    const bare = opsWith(0);
    for (const shield of [1, 2, 3, 9]) {
      const ops = opsWith(shield);
      expect(ops).toEqual(expect.arrayContaining(bare));
      const added = ops.filter((op) => !bare.includes(op));
      expect(added.length >= shield || added.join().includes(`■${shield}`)).toBe(true);
    }
  }
});

const held = (ids, count) => ids.slice(0, count).map((id) => ({ id, level: 1 }));
const boonsOf = (school, count) =>
  held(
    BOONS.ids.filter((id) => BOONS.get(id).schools?.[0] === school),
    count,
  );

function arsenalOf(boons, charms, temperings) {
  const gear = { charms: held(CHARMS.ids, charms), temperings: held(TEMPERINGS.ids, temperings) };
  const ops = opsOf(USUAL, { build: { ...status.build, relics: held(RELICS.ids, 1), boons, ...gear } });
  return {
    icons: ops.filter(({ id }) => id?.startsWith("icon.")).length,
    counts: ops.flatMap(({ text }) => (/^(Plain|Charms|Temper) /.test(text) ? text : [])),
  };
}

test("at 160×45 a build is counted only as far as it must be", () => {
  const storm = boonsOf("storm", 2);
  expect(arsenalOf([...storm, ...boonsOf(undefined, 1)], 1, 2)).toEqual({ icons: 7, counts: [] });
  expect(arsenalOf([...storm, ...boonsOf("frost", 2), ...boonsOf("bone", 2)], 4, 2)).toEqual({
    icons: 4,
    counts: ["Charms 4", "Temper 2"],
  });
  expect(arsenalOf(storm, 6, 2)).toEqual({ icons: 6, counts: ["Charms 6", "Temper 2"] });
});

test.each(GRIDS)("at $cols×$rows, a corridor parts the minimap's You from the next word", (grid) => {
  const room = { kind: "combat", row: 0, visited: false, spent: false };
  const map = [
    { ...room, id: 0, col: 0, exits: [1] },
    { ...room, id: 1, col: 1, exits: [0], reward: "tempering" },
  ];
  const ops = opsOf(grid, { room: 0, map, doors: [] });
  const [you, next] = ["You", "Temper"].map((word) => ops.find(({ text }) => text === word).col);
  expect(next - you - "You".length).toBe(3);
});
