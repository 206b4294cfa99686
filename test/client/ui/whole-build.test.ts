// The HUD, the pause screen and the results account for all of a late build, on every grid.
import { describe, expect, test, vi } from "vitest";
import { KeyLabels } from "../../../client/input/key-labels.ts";
import { shortLink } from "../../../client/run/message.ts";
import { storyOf } from "../../../client/run/story.ts";
import { layOutReport } from "../../../client/screens/run/report.ts";
import { holdingName } from "../../../client/ui/holdings/groups.ts";
import { labelOf } from "../../../client/ui/hud/floor-map.ts";
import { drawHud } from "../../../client/ui/hud/hud.ts";
import { Painter } from "../../../client/ui/painter.ts";
import { Menu } from "../../../client/ui/widgets/menu.ts";
import { Sheet } from "../../../client/ui/widgets/sheet.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOL_IDS, SCHOOLS } from "../../../core/content/boons/school.ts";
import { lateRun, releasedBuilds } from "../../support/late-runs.ts";
import { Player, statusOf, wordsIn } from "../../support/player.ts";
import { EVERYTHING, recordOf } from "../../support/samples.ts";
import { faultsIn } from "./faults.ts";

const GRIDS = "48×38 60×51 80×24 100×30 115×26 123×35 124×36 90×60 160×45 240×68".split(" ");
const gridOf = (size) => ({ cols: Number(size.split("×")[0]), rows: Number(size.split("×")[1]) });
const RUNS = ["spear", "hammer"].map(lateRun);
const BUILDS = [...RUNS.map(({ status }) => status.build), ...(await releasedBuilds())];
const namesIn = ({ weapon, relics, temperings, charms, boosts, boons }) =>
  [weapon, ...relics, ...temperings, ...charms, ...boosts, ...boons].map(({ id }) => holdingName(id));

function hudOf(grid, status, extras) {
  const ui = new Painter(grid, 0);
  drawHud(ui, statusOf(status), extras);
  expect(faultsIn(ui.ops, grid)).toEqual([]);
  return ui.ops;
}

/** Everything that the screen on top says, as it is scrolled to its end. */
function allWords(player) {
  let words = "";
  for (let page = "▼"; page.includes("▼"); player.game.input.wheel({ x: 0, y: 0 }, 8)) {
    const { ops } = player.game.view();
    expect(faultsIn(ops, player.game.grid)).toEqual([]);
    page = wordsIn(ops);
    words += ` ${page}`;
  }
  return words;
}

function resultsOf(grid, status, segments = []) {
  const player = new Player({ grid }).startRun().see({ ...status, outcome: "death" }, segments);
  return player.wait(2500);
}

test("the builds are late ones", () => {
  for (const { boons } of BUILDS) expect(boons.length).toBeGreaterThan(14);
});

test("from the narrowest grid to the widest, the HUD pictures or counts all that is held, and names each school", () => {
  const early = RUNS[0].segments.flatMap(({ buildAndMap }) => buildAndMap?.build ?? []);
  const builds = [...BUILDS, EVERYTHING, ...early.filter((_, nth) => nth % 50 === 0)];
  for (let cols = 48; cols <= 240; cols += 4)
    for (const rows of cols < 80 ? [38] : [24, 45])
      for (const build of builds) {
        const ops = hudOf({ cols, rows }, { build });
        const shown = new Set(ops.map(({ text, id }) => text ?? id));
        const inSchool = (school) => build.boons.filter(({ id }) => BOONS.get(id).schools?.[0] === school);
        const missing = [
          ...SCHOOL_IDS.map((school) => [SCHOOLS[school].name, inSchool(school), false]),
          ["Plain", inSchool(undefined), true],
          ["Charms", build.charms, true],
          ["Temper", build.temperings, true],
          ["Relics", build.relics, true],
          ["Weapon", build === EVERYTHING ? [] : [build.weapon], true],
        ].filter(([name, held, iconsDo]) => {
          const isPictured = iconsDo && held.every(({ id }) => shown.has(`icon.${id}`));
          return held.length > 0 && !isPictured && !shown.has(`${name} ${held.length}`);
        });
        expect(missing, `${cols}×${rows}`).toEqual([]);
      }
});

describe.each(GRIDS)("at %s", (size) => {
  const grid = gridOf(size);

  test("the results and the pause screen name everything", () => {
    for (const build of BUILDS) {
      const results = allWords(resultsOf(grid, { build }));
      const paused = allWords(new Player({ grid }).startRun({ build }).keys("Escape"));
      for (const words of [results, paused])
        expect(namesIn(build).filter((name) => !words.includes(name))).toEqual([]);
    }
  });

  test("the results show the build's name, its chart and all of it without scrolling", () => {
    for (const { status, segments } of RUNS) {
      const { name, shares } = storyOf(segments, status);
      const { words } = resultsOf(grid, status, segments);
      const chart = grid.cols > 48 ? [`${shares[0].name} ${Math.round(shares[0].percent)}%`] : [];
      // On 24 rows, the trophies and bargains, which come last, may need a scroll.
      const build = grid.rows > 24 ? status.build : { ...status.build, boosts: [] };
      expect([name, ...chart, ...namesIn(build)].filter((each) => !words.includes(each))).toEqual([]);
    }
  });

  test("however long the build, the verdict on a race shows without scrolling", () => {
    const player = new Player({ grid }).follow(shortLink("", { spec: RUNS[0].spec, result: RUNS[0].result }));
    player.keys("Enter").see({ build: EVERYTHING, outcome: "death" });
    expect(player.wait(2500).words).toContain("The sender did better");
  });

  test("a daily run's share sheet, which has the most choices, fits beside its code", async () => {
    const player = new Player({ grid }).click("Daily Run").keys("Enter").see({ outcome: "death" });
    player.wait(2500).click("Copy Link");
    await vi.dynamicImportSettled();
    expect(allWords(await player.sync())).toMatch(/Copy Strip.*Copy Tombstone.*Back/);
  });

  test("in every room of a run, the minimap says in a whole word what lies behind each door, on that side", () => {
    let dangers = 0;
    for (const { room, buildAndMap } of RUNS.flatMap(({ segments }) => segments).filter(({ room }) => room)) {
      const { map } = buildAndMap;
      const race = { place: { col: room.id - 4, row: (room.id % 5) - 2 }, split: null, whereabouts: "" };
      const ops = hudOf(grid, { map, room: room.id, doors: room.doors }, { race });
      const you = ops.find(({ text }) => text === "You" || text === "@");
      const here = map.find(({ id }) => id === room.id);
      for (const { to, danger } of room.doors) {
        const next = map.find(({ id }) => id === to);
        if (next.spent) continue;
        dangers += Number(Boolean(danger));
        const word = (danger ? "!" : "") + labelOf(next).word;
        const isThere = ({ text, col, row }) =>
          text === word &&
          Math.sign(row - you.row) === next.row - here.row &&
          (next.col === here.col || Math.sign(col - you.col) === next.col - here.col);
        expect(ops.some(isThere), `${word} from room ${room.id} of floor ${room.floor}`).toBe(true);
      }
    }
    expect(dangers).toBeGreaterThan(0);
  });

  test("the map names a door's danger", () => {
    const { room, buildAndMap } = RUNS[0].segments.find(({ room }) =>
      room?.doors.some(({ danger }) => danger),
    );
    const status = { ...buildAndMap, room: room.id, doors: room.doors };
    const player = new Player({ grid }).startRun(status).keys("KeyM");
    expect(allWords(player)).toMatch(/Danger: (Elites|Horde)/);
    expect(player.words).toContain(" ! ");
    expect(player.see({ ...status, doors: [] }).words).not.toContain("Danger");
  });

  test.each(["keyboard", "touch"])("ten buttons fit under the results, for %s", (device) => {
    const labels =
      "New Run,Retry Today's,Recap,Copy Link,Copy Tombstone,Save Clip,Save Picture,Board,Upgrades,Title";
    const items = labels.split(",").map((label) => ({ label, choose() {} }));
    const sheet = new Sheet({ menu: new Menu("packed", () => items) });
    const ui = new Painter(grid, 0, { keyLabels: new KeyLabels(device) });
    const story = storyOf(RUNS[0].segments, RUNS[0].status);
    const lines = ["Slain.", "Seed"].map((words) => [words, "white"]);
    const report = { title: "YOU DIED", record: recordOf("run"), story, lines, values: [] };
    sheet.draw(ui, { cols: 156, ...layOutReport(ui, sheet.bodySpace(ui, 156), report) });
    expect(ui.touch).toBe(device === "touch");
    expect(faultsIn(ui.ops, grid)).toEqual([]);
    expect(ui.targets).toHaveLength(10);
    const wanted = [story.name, ...(ui.touch ? [] : namesIn(story.build))];
    expect(wanted.filter((name) => !wordsIn(ui.ops).includes(name))).toEqual([]);
  });
});
