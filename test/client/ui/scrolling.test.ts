import { describe, expect, test } from "vitest";
import { BOONS } from "../../../core/content/boons/all.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { Player } from "../../support/player.ts";
import { buildOf, recordOf } from "../../support/samples.ts";
import { WAYS, WEALTHY } from "../../support/tour.ts";

const SIDEWAYS = { cols: 112, rows: 25 };
const UPRIGHT = { cols: 48, rows: 41 };
const LONG_BUILD = buildOf({ boons: BOONS.ids.slice(0, 20) });
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

const SCROLLERS = {
  wheel: (player, { area }) => player.game.input.wheel(middleOf(area), 3),
  swipe({ game: { input } }, { area }) {
    const from = middleOf(area);
    input.touch.down(1, from);
    input.touch.move(1, { ...from, y: from.y - 7 });
    input.touch.up(1);
  },
  keys: (player) => player.tap(player.screen === "paused" ? "ArrowRight" : "ArrowDown"),
};

describe.each([SIDEWAYS, UPRIGHT])("at %j", (grid) => {
  describe.each(Object.keys(SCROLLERS))("by %s", (how) => {
    test.each(["stats", "shop", "feats", "paused"])(
      "the list in %s shows that there is more, and reaches its end",
      (screen) => {
        const player = WAYS[screen](new Player({ grid, save: WEALTHY }), LONG_BUILD);
        const { save } = player.store;
        if (how === "swipe") player.game.input.use("touch");
        expect(player.words).toContain("▼");
        for (let left = 300; left > 0 && player.words.includes("▼"); left--)
          SCROLLERS[how](player, player.painted.scrollAreas[0]);
        expect([player.screen, player.store.save]).toEqual([screen, save]);
        expect(player.words).not.toContain("▼");
        expect(player.words).toContain("▲");
      },
    );
  });
});

test("all twenty recent runs can be reached by a finger, and a tap shares the one under it", async () => {
  const recent = WEALTHY.recent.with(-1, recordOf("oldest", { spec: specOf("01D0-01D0") }));
  const player = new Player({ grid: SIDEWAYS, save: { recent } }).touch("Stats");
  player.game.input.wheel({ x: 0, y: 0 }, 999);
  await player.touch("01D0-01D0").sync();
  expect(new Player().follow(player.clipboard).words).toContain("01D0-01D0");
});

test.each([{ cols: 80, rows: 24 }, SIDEWAYS, UPRIGHT, { cols: 160, rows: 45 }])(
  "at %j, 5 picks the fifth weapon",
  (grid) => {
    const player = new Player({ grid, save: { upgrades: UPGRADES.ids } }).click("New Run");
    if (grid.cols > 80) expect(player.words).toMatch(/Sword.*Crossbow/);
    expect(player.keys("Digit5").worker.runs[0].loadout.weapon).toBe("crossbow");
  },
);

test("a player who has bound 5 keeps it", () => {
  const player = new Player()
    .click("Settings")
    .click("Keys…")
    .click("Dash")
    .keys("Digit5", "Escape", "Escape");
  player.click("New Run").keys("Enter").see().down("Digit5");
  expect(player.worker.controls.dash).toBe(true);
});

test("on the usual grid every upgrade is in view, and the first keepsakes", () => {
  const { words } = WAYS.shop(new Player());
  for (const { name } of UPGRADES.rows) expect(words).toContain(name);
  expect(words).toContain("Crown of Ribs");
});
