import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { destinationOf } from "../../../client/run/address.ts";
import { readSave } from "../../../client/storage/save-format.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { Player, statusOf } from "../../support/player.ts";

test("a death banks at once and once only, and the results follow the death scene", () => {
  const player = new Player().startRun({ outcome: "death" });
  expect([player.screen, player.store.save.gold]).toEqual(["playing", 12]);
  player.see({ outcome: "death" }).wait(2000);
  expect([player.screen, player.store.save.gold]).toEqual(["death", 12]);
});

test("Retry Seed plays the same seed, now with the legendary start; New Run another", () => {
  const player = new Player().startRun({ outcome: "victory" }).wait(3500).keys("Enter").click("Retry Seed");
  player.see({ outcome: "death" }).wait(2500).keys("Enter", "Enter");
  const [first, retry, next] = player.worker.runs;
  expect(retry.seed).toBe(first.seed);
  expect(next.seed).not.toBe(first.seed);
  expect([first, retry].map(({ loadout }) => loadout.legendaryStart)).toEqual([false, true]);
});

test("a late frame of the last run does not end the next", () => {
  const player = new Player().startRun({ outcome: "death" }).wait(2500).startRun();
  player.game.receive({ run: 1, status: statusOf({ outcome: "death" }), segments: [], events: [] });
  expect([player.wait(2500).screen, player.store.save.career.runs]).toEqual(["playing", 1]);
});

test("Give Up asks first, then banks", () => {
  const player = new Player().startRun().keys("Escape", "ArrowUp", "Enter", "Enter");
  expect([player.screen, player.store.save.gold]).toEqual(["paused", 0]);
  player.keys("Enter", "ArrowRight", "Enter");
  expect(player.store.save).toMatchObject({ gold: 12, recent: [{ ending: "gave-up" }] });
  expect(player.words).toContain("YOU GAVE UP");
});

test("a purchase and the chosen weapon reach the next run", () => {
  const player = new Player({ save: { gold: 40 } });
  player.click("Upgrades").keys("Enter", "Escape").click("New Run").keys("Digit2");
  expect(player.worker.runs[0].loadout).toMatchObject({ weapon: "spear", upgrades: ["vitality-1"] });
});

test("any key restarts after Quit", () => {
  expect(new Player().click("Quit").keys("KeyZ").screen).toBe("title");
});

test("a still menu asks for no frames, even under a wandering pointer", () => {
  for (const item of ["New Run", "Upgrades", "Stats", "Quit"]) {
    const { game, worker } = new Player().click(item);
    game.input.pointerMove({ x: 0, y: 0 });
    const { shows } = worker;
    game.input.pointerMove({ x: 1, y: 1 });
    expect(worker.shows).toBe(shows);
    expect(game.view()).toMatchObject({ animating: false, backdrop: expect.stringMatching(/still|none/) });
  }
});

test("an import shows what it replaces and asks first; a bad file changes nothing", async () => {
  const player = new Player({ save: { gold: 7 } }).click("Stats");
  async function choose(content, screen) {
    player.file = new Blob([content]);
    player.click("Import Save");
    await vi.waitFor(() => expect(player.screen).toBe(screen), 10_000);
  }
  await choose("hello", "import-refused");
  expect(player.words).toContain("It is not JSON.");
  player.keys("Enter");
  await choose(readFileSync("test/fixtures/save-v1.json"), "import");
  expect(player.words).toMatch(/Yours now: gold 7.*The file: gold 45/);
  expect(player.store.save.gold).toBe(7);
  expect(player.keys("ArrowRight", "Enter").store.save.gold).toBe(45);
});

test("with storage denied, the results warn and offer the export", async () => {
  const player = new Player({ denied: ["saves"] }).startRun({
    outcome: "death",
  });
  await player.store.sync();
  expect(player.wait(2500).words).toContain("progress is not saved");
  expect(readSave(player.click("Export Save").downloads[0]).save.gold).toBe(12);
});

test.each([
  ["#seed=k7qm%202xpd", "K7QM-2XPD"],
  ["#seed=100%", seedFromText("100%")],
  ["#seed=a+b&c", seedFromText("a+b&c")],
  ["#seed=%E5%A2%93", seedFromText("墓")],
  ["#seed=%20", null],
  ["#other", null],
])("the address %s asks for the seed %s", (hash, seed) => {
  expect(destinationOf(hash)?.seed ?? null).toBe(seed);
});
