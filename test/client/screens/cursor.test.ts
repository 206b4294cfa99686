// Coming back to a menu lands on the row that the player left by.
import { expect, test } from "vitest";
import { Player } from "../../support/player.ts";
import { WAYS, WEALTHY } from "../../support/tour.ts";

const selected = (player) => player.painted.news.at(-1).replace(/, \d+ of \d+$/, "");

test.each(["Daily Run", "Enter Seed", "Upgrades", "Feats", "Codex", "Stats", "Settings", "Benchmark"])(
  "the title is on %s after it, with or without a run to continue",
  (label) => {
    const suspending = new Player().startRun().keys("Escape").click("Save and Exit");
    for (const player of [new Player(), suspending])
      expect([player.click(label).keys("Escape").screen, selected(player)]).toEqual(["title", label]);
  },
);

test("after a run or Quit, the title is on the row that plays", () => {
  const daily = () => new Player().click("Daily Run").keys("Enter").see();
  expect(selected(daily().keys("Escape").click("Save and Exit"))).toBe("Continue");
  expect(selected(daily().see({ outcome: "death" }).wait(2500).keys("Escape"))).toBe("New Run");
  expect(selected(new Player().click("Quit").keys("KeyZ"))).toBe("New Run");
});

test("an Enter that is held from Back does not open Stats again", () => {
  const player = new Player().click("Stats");
  player.down("Enter");
  for (let nth = 0; nth < 30; nth++) player.wait(50).down("Enter", { repeat: true });
  expect([player.screen, selected(player)]).toEqual(["title", "Stats"]);
});

test.each([
  ["Upgrades", (player) => WAYS.death(player).click("Upgrades")],
  ["Feats", (player) => WAYS.death(player).click("Feats")],
  ["Recap", WAYS.recap],
])("the results are on %s after it, and the next run's are on New Run", (label, open) => {
  const player = open(new Player({ save: WEALTHY })).keys("Escape");
  expect([player.screen, selected(player), player.game.view().backdrop]).toEqual(["death", label, "still"]);
  expect(selected(WAYS.death(player))).toBe("New Run");
});

test("Stats is on Watch after a replay, and on Back when it is opened afresh", async () => {
  const player = (await WAYS["past-run"](new Player({ save: WEALTHY }))).keys("Escape");
  await player.click("Watch").reaches("replay");
  expect([player.see().keys("Escape").screen, selected(player)]).toEqual(["stats", "Watch"]);
  expect(selected(player.keys("Escape", "Enter"))).toBe("Back");
});
