import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { gifFacts, rgbOf } from "../support/images.ts";
import { startRun } from "./game.ts";
import { test } from "./host.ts";

test.use({ serviceWorkers: "allow" });

async function download(game, button) {
  const started = game.page.waitForEvent("download");
  await game.click(button);
  const file = await started;
  await game.reads(`Saved as ${file.suggestedFilename()}`);
  return readFileSync(await file.path());
}

test("offline, the results save as a GIF and a picture, and after a reload Stats clips the run", async ({
  page,
  host,
}) => {
  const game = await startRun(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  host.down = true;
  await page.waitForFunction(() => window.cryptfall.inspect().run.tick > 120);
  await game.giveUp();
  const { tick } = (await game.inspect()).run;
  await game.click("Save Clip");
  expect((await gifFacts(await download(game, "Save GIF"))).ms).toBe(50 * Math.ceil(Math.min(tick, 600) / 3));
  expect((await rgbOf(await download(game, "Save Picture"))).length).toBe(3 * 1600 * 900);

  await game.open();
  await game.click("Stats");
  await game.click("►");
  await game.reaches("past-run");
  await game.rest();
  await game.press(["ArrowRight", "ArrowRight", "Enter"], "clip");
  const [header] = String(await download(game, "Save Asciicast")).split("\n");
  expect(JSON.parse(header).duration).toBeCloseTo(Math.min(tick / 60, 10));
  expect(game.errors).toEqual([]);
});

test("Cancel ends the worker of a long clip, and downloads nothing", async ({ page }) => {
  const game = await startRun(page);
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await page.evaluate(
    (base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "run"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    readFileSync("test/fixtures/rules-1/victory.cryptfall", "base64"),
  );
  await game.reads("Replay of");
  await game.press(["KeyR"], "clip");
  await game.click("Mark Start Here");
  await game.press(["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "KeyR"], "clip");
  await game.click("Save GIF");
  await game.reads(/Making the GIF… +[1-9]/);
  expect(page.workers()).toHaveLength(2);
  await game.press(["Escape"], "clip");
  await game.reads("Nothing was saved");
  await expect.poll(() => page.workers().length).toBe(1);
  expect([...downloads, ...game.errors]).toEqual([]);
});
