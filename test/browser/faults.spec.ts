import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { GamePage, STURDY } from "./game.ts";
import { appendToGame } from "./own-faults.ts";

const BANKED = { gold: 123, upgrades: STURDY };
/** A segment is a second long, and that is the most that a fault may undo. */
const SEGMENT_TICKS = 60;

// The smallest grid, which is the hardest for a notice to fit and the cheapest to draw.
test.use({ viewport: { width: 640, height: 384 } });

const runOf = async (game) => (await game.inspect()).run;
const inWorker = (page, fault) => page.workers().at(-1).evaluate(`void setTimeout(${fault})`);

const THROW = () => {
  throw new Error("Injected fault");
};
const REJECT = () => void Promise.reject(new Error("Injected fault"));

async function openTitle(page) {
  const game = new GamePage(page);
  await game.bringSave(BANKED);
  await game.open();
  return game;
}

async function startFight(page) {
  const game = new GamePage(page);
  await game.bringSave(BANKED);
  await game.open("#seed=first%20steps");
  await game.press(["Enter"], "playing");
  await game.playUntil(({ run }) => run.enemies > 0, { attack: true });
  return game;
}

async function playsOn(game) {
  const { tick } = await runOf(game);
  await game.press(["Escape"], "playing");
  await expect.poll(async () => (await runOf(game)).tick).toBeGreaterThan(tick + 10);
}

/** After a reload the bank is as it was, and Continue leads back into the room. */
async function nothingIsLost(game, { room, seed }) {
  await game.open();
  await game.reads(`${BANKED.gold} gold`);
  expect(await game.storedSave()).toMatchObject(BANKED);
  await game.click("Continue");
  await game.reaches("paused");
  expect(await runOf(game)).toMatchObject({ room, seed });
}

/** Returns the file that `save` downloads, and what `cryptfall verify` makes of it. */
async function verified(page, save) {
  const download = page.waitForEvent("download");
  await save();
  const path = await (await download).path();
  const report = execFileSync(process.execPath, ["dist/cli/cryptfall.js", "verify", "--json", path]);
  return { path, ...JSON.parse(report.toString()) };
}

for (const [name, fault, cause] of [
  ["throws", THROW, "Injected fault"],
  ["leaves a rejection unhandled", REJECT, "Injected fault"],
  ["dies without a word", () => close(), "stopped answering"],
  ["hangs", "() => { for (;;); }", "stopped answering"],
]) {
  test(`a worker that ${name} in a fight is replaced, and the run resumes paused`, async ({ page }) => {
    const game = await startFight(page);
    const before = await runOf(game);
    await inWorker(page, fault);
    await game.reads("Your run is paused");
    await game.reads(cause);
    const after = await runOf(game);
    expect(after).toMatchObject({ room: before.room, seed: before.seed });
    expect(after.tick).toBeGreaterThan(before.tick - SEGMENT_TICKS);
    await game.press(["Escape"], "paused");
    await playsOn(game);

    // The segments from both workers form one replay that verifies.
    await game.press(["Escape"], "paused");
    await game.click("Copy Link");
    const report = await verified(page, () => game.click("Save Replay"));
    expect(report.result.ticks).toBeGreaterThan(after.tick);
    await nothingIsLost(game, before);
    expect(game.errors.filter((error) => !error.includes("Injected"))).toEqual([]);
  });
}

test("a worker that fails under a replay is replaced, and the replay goes on in the same room", async ({
  page,
}) => {
  const game = await startFight(page);
  await inWorker(page, THROW);
  const { path } = await verified(page, () => game.click("Save Replay"));
  await game.open();
  await game.chooseFile(() => game.click("Watch Replay"), path);
  await game.reads("The end");
  await game.reads("Room 2 of 2");
  await inWorker(page, THROW);
  await game.reads("Has Recovered");
  await game.press(["Escape"], "replay");
  await game.reads("Room 2 of 2");
  await game.press(["Escape"], "title");
  await game.reads(`${BANKED.gold} gold`);
});

test("a worker that fails on a menu is replaced, but not for ever", async ({ page }) => {
  const game = await openTitle(page);
  await game.click("Upgrades");
  await game.reaches("shop");
  for (let nth = 0; nth < 3; nth++) {
    await inWorker(page, THROW);
    await game.reads("Has Recovered");
    await game.press(["Escape"], "shop");
    await expect.poll(() => game.text()).not.toContain("Has Recovered");
  }
  await inWorker(page, THROW);
  await expect(page.getByRole("alert")).toContainText("Injected fault");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.waitForFunction(() => window.cryptfall?.inspect().screen === "title");
  await game.reads(`${BANKED.gold} gold`);
});

test("a worker that cannot start again ends in the message, with the replay", async ({ page, context }) => {
  const game = await startFight(page);
  const before = await runOf(game);
  await context.route(/\.wasm$/, (route) => route.fulfill({ status: 503 }));
  await inWorker(page, THROW);
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await verified(page, () => page.getByRole("button", { name: "Save Replay" }).click());
  await context.unrouteAll();
  await nothingIsLost(game, before);
});

for (const [name, fault] of [
  ["error", THROW],
  ["rejection", REJECT],
]) {
  test(`an unexpected ${name} in the game's script shows a message and offers a replay that verifies`, async ({
    page,
  }) => {
    await appendToGame(page, `window.fault = ${fault};`);
    const game = await startFight(page);
    const before = await runOf(game);
    await page.waitForFunction((tick) => window.cryptfall.inspect().run.tick > tick, before.tick + 20);
    await page.evaluate("void setTimeout(fault)");
    await expect(page.getByRole("alert")).toContainText("Injected fault");
    const { spec, result } = await verified(page, async () => {
      for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
    });
    expect(spec.seed).toBe(before.seed);
    expect(result.ticks).toBeGreaterThan(before.tick - SEGMENT_TICKS);
    await nothingIsLost(game, before);
  });
}

test("when the GL context is lost for good, the run pauses and goes on without WebGL", async ({ page }) => {
  const game = await startFight(page);
  const before = await runOf(game);
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll("canvas"))
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context").loseContext();
  });
  await game.reaches("paused");
  await expect.poll(async () => (await game.inspect()).renderer).toBe("dom");
  await expect(page.locator(".xterm-rows")).toContainText("Give Up");
  await playsOn(game);
  await nothingIsLost(game, before);
  expect(game.errors).toEqual([]);
});

test("a tab that is hidden for ten minutes comes back paused, on the same tick and worker", async ({
  page,
}) => {
  await page.clock.install();
  const game = await startFight(page);
  const [worker] = page.workers();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.keyboard.down("KeyA");
  await setHidden(true);
  await game.reads("Give Up");
  const before = await runOf(game);

  // The worker is frozen, as a browser may do, while ten minutes of the page's timers go by.
  await worker.evaluate(() => {
    const frozen = (event) => {
      event.stopImmediatePropagation();
      held.push(event.data);
    };
    const held = [];
    addEventListener("message", frozen, true);
    self.thaw = () => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 600_000;
      removeEventListener("message", frozen, true);
      for (const data of held) dispatchEvent(new MessageEvent("message", { data }));
      return held.length;
    };
  });
  for (let nth = 0; nth < 10; nth++) await page.clock.fastForward(60_000);
  expect(await worker.evaluate(() => self.thaw())).toBeGreaterThan(0);
  await setHidden(false);

  expect(await game.inspect()).toMatchObject({ screen: "paused", run: { tick: before.tick } });
  await playsOn(game);
  expect(page.workers()).toEqual([worker]);
  expect((await runOf(game)).tick).toBeLessThan(before.tick + 600);
  await nothingIsLost(game, before);
  expect(game.errors).toEqual([]);
});

test("a window dragged through tiny and huge sizes ends with the picture that it began with", async ({
  page,
}) => {
  const game = await startFight(page);
  await game.press(["Escape"], "paused");
  await game.reads("Give Up");
  const before = await runOf(game);
  const words = async () => (await game.text()).replace(/[▀▄█]/g, " ");
  const first = await words();
  // biome-ignore format: a drag
  const sizes = [[320, 200], [40, 30], [1, 1], [2, 900], [3000, 2], [1921, 1083], [3840, 2160], [333, 777]];
  for (const [width, height] of [...sizes, [640, 384]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await game.reads("Give Up");
  }
  await expect.poll(words).toBe(first);
  await playsOn(game);
  for (const [width, height] of [...sizes.slice(0, 5), [640, 384]])
    await page.setViewportSize({ width, height });
  await expect(page.getByRole("alert")).toBeHidden();
  await nothingIsLost(game, before);
  expect(game.errors).toEqual([]);
});

for (const how of ["throws", "aborts"]) {
  test(`storage that ${how} in the middle of banking loses nothing, and banks once`, async ({ page }) => {
    const game = await startFight(page);
    await game.fightUntil(({ run, screen }) => run.bankable > 0 && screen === "playing");
    await game.press(["Escape"], "paused");
    await game.reads("Give Up");
    const before = await game.storedSave();
    // The save is written and then its copy, so this fails between the two.
    await page.evaluate((how) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key !== "last-good") return put.call(this, value, key);
        if (how === "throws") throw new DOMException("No room.", "QuotaExceededError");
        const request = put.call(this, value, key);
        request.onsuccess = () => this.transaction.abort();
        return request;
      };
    }, how);
    await game.giveUp();
    await game.reads("progress is not saved");
    await game.reads("Export Save");
    const { bankable } = await runOf(game);
    expect(await game.storedSave()).toEqual(before);
    expect(game.errors).toEqual([]);

    for (const _ of ["banks it", "does not bank it again"]) {
      await game.open();
      await game.reads(`${before.gold + bankable} gold`);
      await expect.poll(async () => (await game.storedSave()).gold).toBe(before.gold + bankable);
      expect(await game.text()).not.toContain("Continue");
    }
  });
}

test("the loading screen stays until the worker has arrived", async ({ page, context }) => {
  const asked = new Promise((resolve) => context.route(/\.wasm$/, resolve));
  await page.goto("./");
  const route = await asked;
  await page.locator(".xterm").waitFor({ state: "attached" });
  await expect(page.locator("#loading")).toBeVisible();
  await route.continue();
  await expect(page.locator("#loading")).toHaveCount(0);
});
