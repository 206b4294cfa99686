// What the screens say is what is so.

import { expect, test } from "vitest";
import { shortLink } from "../../../client/run/message.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { Player, statusOf } from "../../support/player.ts";
import { promptOf, recordOf } from "../../support/samples.ts";
import { WAYS, WEALTHY } from "../../support/tour.ts";

const GRIDS = [
  { cols: 160, rows: 45 },
  { cols: 80, rows: 24 },
  { cols: 48, rows: 38 },
];

test("only the first victory says that the pacts are open", () => {
  const first = WAYS.victory(new Player());
  expect(first.words).toContain("Pacts are now open");
  expect(WAYS.victory(first.keys("Escape")).words).not.toContain("now open");
});

test("the results call the gold that is banked by that name", () => {
  const player = WAYS.death(new Player());
  expect(player.words).toContain(`Gold banked +${player.store.save.gold}`);
});

test.each([
  [630, /You beat the sender, by 0\.33 s/],
  [605, /The sender did better, by 0\.08 s/],
  [610, /A dead heat with the sender/],
])("a victory in 610 ticks against one in %i, both shown as 0:10, says why", (ticks, verdict) => {
  const result = { ending: "victory", floor: 5, rooms: 1, level: 2, kills: 6, ticks };
  const player = new Player().follow(shortLink("", { spec: WEALTHY.recent[0].spec, result })).keys("Enter");
  player.see({ outcome: "victory", floor: 5, tick: 610 }).wait(9000).wait(9000).keys("Enter");
  expect(player.words).toMatch(verdict);
});

test.each(GRIDS)(
  "at %j the rank shows where it is chosen, under a warning too, and in the run",
  async (grid) => {
    const player = await new Player({ grid, save: WEALTHY, denied: ["saves"] }).sync();
    player.click("New Run").keys("KeyB", "KeyR", "Escape");
    expect(player.words).toMatch(/Rank 1/);
    expect(player.keys("Enter").see().words).toMatch(/\b(Rank 1|R1)\b/);
    expect(player.keys("Escape").words).toMatch(/Rank 1/);
  },
);

test("a shrine that costs two hearts says that it needs three", () => {
  const player = WAYS.playing(new Player()).see({ hearts: 2, prompt: promptOf("shrine", { hearts: 2 }) });
  expect(player.wait(1000).words).toContain("needs 3 hearts");
});

test.each(GRIDS)("at %j a trial counts down, and then says that it is too late", (grid) => {
  const map = statusOf().map.map((room) => (room.id === 1 ? { ...room, kind: "trial" } : room));
  const player = WAYS.playing(new Player({ grid }));
  expect(player.words).not.toContain("Too late");
  expect(player.see({ map, trialTicks: 61 }).words).toContain("2 s left");
  expect(player.see({ map, trialTicks: null }).words).toContain("Too late");
});

test("after an import, the selected run is one of the new save's", async () => {
  const player = new Player({ save: WEALTHY }).click("Stats").keys("ArrowUp");
  const recent = [recordOf("only", { spec: specOf("01D0-01D0") })];
  await player.store.change((save) => ({ ...save, recent }));
  await player.click("Copy Link").sync();
  expect(new Player().follow(player.clipboard).words).toContain("01D0-01D0");
});

test("leaving Upgrades returns to the results that it was opened from", () => {
  const player = WAYS.death(new Player()).click("Upgrades").keys("Escape");
  expect([player.screen, player.store.save.career.runs]).toEqual(["death", 1]);
});

test("the daily card counts its last hour in minutes, and the day's first run is no record", () => {
  const player = new Player();
  player.game.host.clock.date = () => Date.UTC(2030, 0, 1, 23, 57, 30);
  expect(player.click("Daily Run").words).toContain("ends within 3 minutes");
  const die = (floor) => player.see({ outcome: "death", floor }).wait(9000).words;
  player.keys("Enter");
  expect(die(1)).not.toContain("New record");
  player.click("Retry Seed");
  expect(die(2)).toContain("New record: best of the day");
  expect(player.keys("Escape").click("Stats").words).toContain("Best floor –");
});
