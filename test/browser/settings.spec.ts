import { expect, test } from "@playwright/test";
import { GamePage } from "./game.ts";

function storedSave() {
  return new Promise((resolve) => {
    indexedDB.open("cryptfall").onsuccess = ({ target: { result: database } }) => {
      database.transaction("saves").objectStore("saves").get("save").onsuccess = ({ target }) =>
        resolve(target.result);
      database.close();
    };
  });
}

test("a rebound key and the text size outlast a reload, and the live region tells of them", async ({
  page,
}) => {
  const game = new GamePage(page);
  const region = page.locator("#announcer[aria-live=polite]");
  const rows = async () => (await game.inspect()).text.length;
  await game.open();
  await expect(region).toContainText("New Run, 1 of");
  await game.click("Settings");
  await game.click("Keys…");
  await game.click("Move right");
  await page.keyboard.press("KeyL");
  await expect(region).toContainText("Move right is now L.");
  await game.press(["Escape"], "settings");
  await game.click("Text size");
  const usualRows = await rows();
  await page.keyboard.press("ArrowRight");
  await expect.poll(rows).toBeLessThan(usualRows);
  await expect.poll(() => page.evaluate(storedSave)).toContain('"textPercent": 125');

  await game.open();
  await expect.poll(rows).toBeLessThan(usualRows);
  await game.click("New Run");
  await game.click("Spear");
  await game.reads("WASL");
  const { x } = (await game.inspect()).run;
  await page.keyboard.down("KeyL");
  await page.waitForFunction((x) => window.cryptfall.inspect().run.x > x, x);
  expect(game.errors).toEqual([]);
});

test("sound waits for the first gesture, and then plays", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  await new GamePage(page).open();
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => window.notes > 3);
});
