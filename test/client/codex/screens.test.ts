import { expect, test } from "vitest";
import { USUAL_SETTINGS } from "../../../client/career/settings.ts";
import { Manual } from "../../../client/codex/manual.ts";
import { codexScreen } from "../../../client/screens/codex/codex.ts";
import { layOutPage } from "../../../client/screens/codex/layout.ts";
import { Player } from "../../support/player.ts";
import { faultsIn } from "../ui/faults.ts";
import { EVERYTHING_MET, FIRST_DEATH } from "./deeds.ts";

const SMALL = { cols: 80, rows: 24 };
const PHONE = { cols: 48, rows: 38 };
const GRIDS = [SMALL, PHONE, { cols: 126, rows: 25 }, { cols: 160, rows: 45 }, { cols: 240, rows: 68 }];

function reader({ grid = SMALL, deeds = EVERYTHING_MET, settings = USUAL_SETTINGS, ...rest } = {}) {
  const player = new Player({ grid, save: { deeds, settings }, ...rest });
  player.game.stack.push(codexScreen(player.game));
  return player.wait(700);
}

function typed(player, text) {
  player.field.onInput(text, text.length);
  return player;
}

const opened = (player, name) => typed(player.keys("Slash"), name).keys("Enter");
const placeIn = ({ words }) => /(\S+\(\d\)) line (\d+)/.exec(words).slice(1).join(" ");

test.each(GRIDS)("at $cols×$rows, nothing on any page is off it or under anything else", ({ cols, rows }) => {
  const manual = new Manual(EVERYTHING_MET);
  const faults = [];
  for (const linkRows of [1, 4])
    for (const { to } of manual.links) {
      const space = {
        cols: Math.min(cols - 2, 132),
        rows: rows - 2 - linkRows,
        linkRows,
        linkCols: linkRows > 1 ? 7 : 0,
      };
      const { runs, links, picture } = layOutPage(manual.page(to), space);
      const texts = [
        ...runs,
        ...links.flatMap(({ at, label, aside }) => [{ ...at, text: label }, aside ?? []].flat()),
      ];
      const boxes = texts
        .map(({ col, row, text }) => ({ col, row, cols: text.length, rows: 1 }))
        .concat(picture ?? []);
      const taken = new Set();
      for (const box of boxes) {
        if (box.col < 0 || box.col + box.cols > space.cols) faults.push(`${to} is too wide`);
        for (let cell = 0; cell < box.cols * box.rows; cell++) {
          const place = 1000 * (box.row + Math.floor(cell / box.cols)) + box.col + (cell % box.cols);
          if (taken.has(place)) faults.push(`${to} overlaps itself`);
          taken.add(place);
        }
      }
    }
  expect([...new Set(faults)]).toEqual([]);
});

test.each(GRIDS)("at $cols×$rows, a boss's page and the search are drawn cleanly on every device", (grid) => {
  for (const player of [opened(reader({ grid }), "archivist"), typed(reader({ grid }).keys("Slash"), "dash")])
    for (const device of ["keyboard", "gamepad", "touch"])
      for (const rows of [-999, 5, 999]) {
        player.game.input.use(device);
        player.game.input.wheel({ x: 0, y: 0 }, rows);
        expect(faultsIn(player.game.view().ops, grid)).toEqual([]);
      }
});

test("a new save has the introduction, and Esc leads to the title", () => {
  const player = reader({ deeds: {} });
  expect(player.words).toMatch(
    /^INTRO\(1\) User Commands INTRO\(1\) NAME intro – the manual of the crypt, 0 of \d+ pages/,
  );
  expect(player.keys("Escape").screen).toBe("title");
});

test("the arrows choose a link, Enter follows it, and Esc comes back to the same place", () => {
  const player = reader().keys("ArrowRight", "Enter");
  expect(placeIn(player)).toBe("heroes(1) 1");
  expect(placeIn(player.keys("ArrowDown", "Enter"))).toBe("bulwark(1) 1");
  expect(placeIn(player.keys("Escape", "ArrowDown", "Enter"))).toBe("keeper(1) 1");
  expect(player.keys("KeyQ").screen).toBe("title");
});

test("Down alone reaches the end of the longest list, and Up its top", () => {
  const player = opened(reader(), "boons");
  for (let press = 0; press < 200; press++) player.tap("ArrowDown");
  expect(player.words).toContain("(END)");
  for (let press = 0; press < 200; press++) player.tap("ArrowUp");
  expect(placeIn(player)).toBe("boons(3) 1");
});

test("a pager's own keys work, unless the player moves with them", () => {
  const player = opened(reader(), "boons");
  const lines = ["KeyJ", "KeyJ", "KeyK", "Space", "KeyB", "PageDown", "KeyG"].map(
    (key) => placeIn(player.keys(key)).split(" ")[1],
  );
  expect(lines).toEqual(["2", "3", "2", "23", "2", "23", "1"]);
  expect(player.keys("KeyG").words).toContain("(END)");
  expect(placeIn(player.keys("KeyH"))).toBe("less(1) 1");
  const settings = { ...USUAL_SETTINGS, keys: { ...USUAL_SETTINGS.keys, right: "KeyQ" } };
  expect(placeIn(reader({ settings }).keys("KeyQ", "Enter"))).toBe("heroes(1) 1");
});

test("the mouse, the wheel and a finger reach a link at the foot of a page", () => {
  expect(placeIn(reader().click("enemies(6)").click("watcher(6)").click("hollow-throne(4)"))).toBe(
    "hollow-throne(4) 1",
  );
  const phone = reader({ grid: PHONE });
  phone.game.input.use("touch");
  expect(placeIn(typed(phone.touch("Search"), "slime").touch("Find").touch("slimelet(6)"))).toBe(
    "slimelet(6) 1",
  );
});

test("a pad spells a search", () => {
  const player = reader({ deeds: FIRST_DEATH }).buttons("Y");
  expect(player.field).toBeNull();
  // S and K, which only one page has a word for.
  player.buttons("Down", ...Array(6).fill("Right"), "A", "Up", ...Array(4).fill("Right"), "A", "Y");
  expect(placeIn(player)).toBe("skeleton(6) 1");
  expect(player.buttons("Select").screen).toBe("title");
});

test("the selection among results survives a key that types nothing, and the search survives a visit", () => {
  const player = typed(typed(reader().keys("Slash"), "slime").keys("ArrowDown"), "slime");
  expect(placeIn(player.keys("Enter"))).toBe("slimelet(6) 1");
  expect(player.keys("Escape").field.text).toBe("slime");
});

test.each(["\u001b[2J\u0007<b>x</b>", "墓".repeat(90), `qz${"\u0301".repeat(60_000)}`, "💀\u202ezq"])(
  "typed text %# stays text",
  (text) => {
    const player = typed(reader({ grid: PHONE }).keys("Slash"), text).keys("Enter");
    expect(player.screen).toBe("codex-search");
    expect(player.words).toContain("No manual entry for");
    expect(player.words).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    expect(faultsIn(player.game.view().ops, PHONE)).toEqual([]);
  },
);

test("a screen reader hears the page, the lines that scroll in, the link and the count of results", () => {
  const player = opened(reader(), "skeleton");
  expect(player.said.at(-1)).toContain("Skeleton – enemy of the Crypt");
  expect(player.keys("End").said.at(-1)).toMatch(/Has had one idea.*Link: crypt\(4\)/);
  expect(player.said.at(-1)).not.toContain("Slain");
  expect(player.keys("ArrowRight").said.at(-1)).toBe("Link: ghost-mage(6)");
  expect(typed(player.keys("Slash"), "carrot").said.at(-1)).toContain("1 page");
});
