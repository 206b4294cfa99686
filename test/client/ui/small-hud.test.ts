import { describe, expect, test } from "vitest";
import { drawHud } from "../../../client/ui/hud/hud.ts";
import { Painter } from "../../../client/ui/painter.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { arena, hall } from "../../worker/sim/arena.ts";
import { faultsIn } from "./faults.ts";

const { status } = arena(hall("..@...a."));

describe.each([
  { cols: 80, rows: 24 },
  { cols: 48, rows: 38 },
])("at $cols×$rows", (grid) => {
  function opsOf(changes) {
    const ui = new Painter(grid, 0);
    drawHud(ui, { ...status, ...changes });
    expect(faultsIn(ui.ops, grid)).toEqual([]);
    return ui.ops;
  }

  test.each([5, 9, 20])("each of %i hearts is a ♥, and those that are lost are grey", (maxHearts) => {
    const ops = opsOf({ maxHearts, hearts: maxHearts - 2, mend: 50, shield: 1 });
    const hearts = ops.filter(({ text }) => text === "♥");
    const isGrey = ({ colour }) => colour === PALETTE.stone1 || colour === PALETTE.stone2;
    expect(hearts.map(isGrey)).toEqual([...Array(maxHearts - 2).fill(false), true, true]);
    const slot = ops.find(({ op }) => op === "heart-slot");
    expect(slot.x + (slot.width >> 1)).toBe(hearts.at(-3).col);
  });

  test("the minimap's longest words are whole, all round the hero", () => {
    const room = { kind: "combat", visited: false, spent: false, exits: [] };
    const map = [
      { ...room, id: 0, col: 0, row: 0, visited: true, spent: true, exits: [1, 2, 3, 4] },
      { ...room, id: 1, col: -1, row: 0, reward: "poison" },
      { ...room, id: 2, col: 1, row: 0, reward: "shadow" },
      { ...room, id: 3, col: 0, row: -1, reward: "tempering" },
      { ...room, id: 4, col: 0, row: 1, kind: "shrine" },
    ];
    const doors = [1, 2, 3].map((to) => ({ to, danger: "horde" }));
    expect(opsOf({ room: 0, map, doors }).map(({ text }) => text)).toEqual(
      expect.arrayContaining(["!Poison", "!Shadow", "!Temper", "Shrine"]),
    );
  });
});

test.each([10, 16])("at 160×45, %i hearts are too many for icons, and each is still a ♥", (maxHearts) => {
  const ui = new Painter({ cols: 160, rows: 45 }, 0);
  drawHud(ui, { ...status, maxHearts, hearts: 3 });
  expect(ui.ops.filter(({ text }) => text === "♥")).toHaveLength(maxHearts);
});
