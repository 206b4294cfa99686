import { expect, test } from "vitest";
import { KeyLabels } from "../../../client/input/key-labels.ts";
import { TouchInput } from "../../../client/input/touch.ts";
import { drawHud } from "../../../client/ui/hud/hud.ts";
import { drawTouchControls } from "../../../client/ui/hud/touch-controls.ts";
import { Painter } from "../../../client/ui/painter.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { helpLineFor } from "../../../core/content/hero-buttons.ts";
import { KEEPER_RELICS } from "../../../core/content/heroes.ts";
import { arena, hall } from "../../worker/sim/arena.ts";
import { faultsIn } from "./faults.ts";

const ROOM = hall("..@.........a.");
const RELICS = Object.values(KEEPER_RELICS)
  .slice(0, 4)
  .map((id) => ({ id, level: 9 }));

function iconsIn(grid, build) {
  const ui = new Painter(grid, 0);
  drawHud(ui, arena(ROOM, { hero: "keeper", build }).status);
  expect(faultsIn(ui.ops, grid)).toEqual([]);
  return JSON.stringify(ui.ops).match(/(?<=icon\.)[\w-]+/g) ?? [];
}

test.each([
  [48, 38],
  [80, 24],
  [160, 45],
])("at %i×%i the Keeper's arsenal shows her relics, and no weapon", (cols, rows) => {
  expect(iconsIn({ cols, rows }, {})).toEqual([KEEPER_RELICS.sword]);
  expect(iconsIn({ cols, rows }, { relics: RELICS })).toEqual(RELICS.map(({ id }) => id));
  const boons = BOONS.ids.filter((_, nth) => nth % 6 === 0).map((id) => ({ id, level: 1 }));
  expect(iconsIn({ cols, rows }, { relics: RELICS, boons })).not.toContain("sword");
});

test("the touch buttons show a shield, a bell, and a heart while blood buys the special", () => {
  const faceOf = ({ status }) => {
    const ui = new Painter({ cols: 48, rows: 38 }, 0);
    drawTouchControls(ui, new TouchInput({}, () => {}), status);
    return JSON.stringify(ui.ops);
  };
  const rested = (hero) => faceOf(arena(ROOM, { hero }));
  const spent = (hero) => faceOf(arena(ROOM, { hero }).play(1, { special: true }).play(80));
  expect(rested("penitent")).toBe(rested("knight"));
  const faces = [...["knight", "bulwark", "keeper"].map(rested), ...["knight", "penitent"].map(spent)];
  expect(new Set(faces).size).toBe(faces.length);
});

test("the help calls a touch button by what it shows", () => {
  const linesOf = (rule) =>
    new KeyLabels("touch").controlsHelp.map((line) => Object.values(helpLineFor(rule, line)).join(": "));
  expect(linesOf("last-stand")).toContain("Dash: Arrow button");
  expect(linesOf("shield")).toContain("Shield: Shield button");
  expect(linesOf("only-relics")).toEqual(expect.arrayContaining(["Ring: Bell button", "Peal: Star button"]));
});
