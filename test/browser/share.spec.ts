import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { seedFromText } from "../../core/protocol/seed.ts";
import { GamePage, startRun } from "./game.ts";

/** The pixels that are as green-blue as the ghost, which nothing in the first room's middle is. */
async function ghostPixels(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  let count = 0;
  for (let y = Math.floor(height * 0.3); y < height * 0.6; y++)
    for (let x = Math.floor(width * 0.4); x < width * 0.6; x++) {
      const [red, green, blue] = data.subarray(4 * (y * width + x));
      if (green > red + 25 && green > blue - 10) count++;
    }
  return count;
}

async function giveUp(game) {
  await game.press(["Escape"], "paused");
  await game.press(["ArrowUp", "Enter"], "give-up");
  await game.press(["ArrowRight", "Enter"], "death");
}

test("a friend with another save plays the sender's run against its ghost, and sees who did better", async ({
  browser,
  baseURL,
}) => {
  const profile = async () => {
    const context = await browser.newContext({ baseURL, permissions: ["clipboard-read", "clipboard-write"] });
    return new GamePage(await context.newPage());
  };
  const sender = await profile();
  const clipboard = () => sender.page.evaluate(() => navigator.clipboard.readText());
  await sender.open("#seed=first%20steps");
  await sender.press(["Digit2"], "playing");
  // The sender waits where the run begins, so that the ghost will be found there.
  await sender.page.waitForFunction(() => window.cryptfall.inspect().run.tick > 600);
  const withoutGhost = await ghostPixels(sender.page);
  await sender.playUntil(({ run, screen }) => run.tally.kills > 0 && screen === "playing", { attack: true });
  await giveUp(sender);
  const sent = (await sender.inspect()).run;
  await sender.press(["ArrowRight", "ArrowRight", "Enter"], "share");
  await sender.reads("Short link copied");
  expect(await clipboard()).toBe(sent.link);
  for (const size of [
    { width: 1280, height: 720 },
    { width: 640, height: 384 },
  ]) {
    await sender.page.setViewportSize(size);
    await expect(async () => {
      const { data, width, height } = PNG.sync.read(await sender.page.screenshot());
      expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(sent.link);
    }).toPass();
  }
  await sender.press(["ArrowUp", "Enter"], "share");
  await sender.reads("Ghost link copied");
  const link = await clipboard();
  await sender.page.context().close();

  const friend = await profile();
  await friend.open(`${new URL(link).hash}).`);
  await friend.reads("The sender's ghost runs beside you");
  await friend.press(["Enter"], "playing");
  expect((await friend.inspect()).run).toMatchObject({ seed: sent.seed, build: { weapon: { id: "spear" } } });
  const { y } = (await friend.inspect()).run;
  await friend.hold(["KeyS"]);
  await friend.page.waitForFunction((from) => window.cryptfall.inspect().run.y > from + 8, y);
  await friend.hold([]);
  expect(await ghostPixels(friend.page)).toBeGreaterThan(withoutGhost + 200);
  await friend.playUntil(({ run }) => run.room !== 0, { attack: false });
  await friend.reads(/\d s (ahead|behind)/);
  await giveUp(friend);
  await friend.reads("The sender did better");
  expect([...sender.errors, ...friend.errors]).toEqual([]);
  await friend.page.context().close();
});

test("a reload returns to the same fight, paused, and a second tab takes the run over", async ({
  page,
  context,
}) => {
  const game = new GamePage(page);
  await game.open("#seed=first%20steps");
  await game.press(["Enter"], "playing");
  await game.playUntil(({ run }) => run.enemies > 0, { attack: false });
  const before = (await game.inspect()).run;
  await page.reload();
  await page.waitForFunction(() => window.cryptfall);
  await game.reads("Continue");
  await game.press(["Enter"], "paused");
  const after = (await game.inspect()).run;
  expect(after).toMatchObject({ seed: before.seed, room: before.room });
  expect(after.tick).toBeGreaterThanOrEqual(before.tick - 120);

  const other = new GamePage(await context.newPage());
  await other.open();
  await other.press(["Enter"], "paused");
  expect((await other.inspect()).run).toEqual(after);
  await game.reaches("overtaken");
  expect([...game.errors, ...other.errors]).toEqual([]);
});

test("one key on the results copies a tombstone, which opens the run when pasted into Enter Seed", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await startRun(page);
  await giveUp(game);
  await game.rest();
  await game.press(["KeyC"], "post");
  await game.reads("Tombstone copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^```\n.+R\.I\.P\..+```\n.+#run=\w+$/s,
  );
  await game.open();
  await game.click("Enter Seed");
  await expect(page.getByLabel("Seed")).toBeFocused();
  await page.keyboard.press("Control+V");
  await game.reads("A link");
  await game.press(["Enter"], "challenge");
  await game.reads(seedFromText("first steps"));
});

test("Enter Seed takes any script, and a denied clipboard leaves the link selected", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied.", "NotAllowedError"));
  });
  const game = new GamePage(page);
  await game.open();
  await game.click("Enter Seed");
  await expect(page.getByLabel("Seed")).toBeFocused();
  await page.keyboard.type("was d");
  await page.keyboard.insertText("Склеп墓");
  await game.reads("was dСклеп");
  await game.press(["Enter"], "weapon-select");
  await game.press(["Enter"], "playing");
  await game.press(["Escape", "ArrowDown", "Enter"], "share");
  const field = page.getByLabel("Text to copy");
  await expect(field).toHaveValue(/#run=\w+$/);
  expect(await field.evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length)).toBe(
    true,
  );
  expect((await game.inspect()).run.seed).toBe(seedFromText("WASDСКЛЕП墓"));
  await game.press(["Escape"], "paused");
  await expect(field).toHaveCount(0);
});

test("a replay opens by drop or by picker, and a cut one is refused", async ({ page }) => {
  const buffer = readFileSync("test/fixtures/replay-v1.cryptfall");
  const game = new GamePage(page);
  await game.open();
  await game.chooseFile(() => game.click("Watch Replay"), {
    name: "cut.cryptfall",
    mimeType: "",
    buffer: buffer.subarray(0, 900),
  });
  await game.reads("It is cut short");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "run.cryptfall"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...buffer],
  );
  await game.reaches("replay");
  await game.press(["ArrowUp", "ArrowUp", "ArrowUp"], "replay");
  await game.reads("The end: floor 1");
  expect(game.errors).toEqual([]);
});

test("the chosen file arrives after garbage was collected under the open picker", async ({ page }) => {
  // A picker that Playwright intercepts is kept alive by Playwright, so this one never opens.
  await page.addInitScript(() => {
    HTMLInputElement.prototype.click = function () {
      window.picker = new WeakRef(this);
    };
  });
  const game = new GamePage(page);
  await game.open();
  await game.click("Watch Replay");
  await page.waitForFunction(() => "picker" in window);
  await page.requestGC();
  const picker = (await page.evaluateHandle(() => window.picker.deref())).asElement();
  expect(picker).not.toBeNull();
  await picker.setInputFiles("test/fixtures/replay-v1.cryptfall");
  await game.reaches("replay");
  await expect(page.locator("input[type=file]")).toHaveCount(0);
});
