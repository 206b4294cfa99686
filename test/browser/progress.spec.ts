import { expect, test } from "@playwright/test";
import { GamePage } from "./game.ts";

test("a first run's gold buys an upgrade that is still there after a reload", async ({ page }) => {
  const game = new GamePage(page);
  await game.open();

  // A purse and a sharper sword from a file, so that one short run is enough to afford something.
  await game.click("Stats");
  await game.reaches("stats");
  const download = page.waitForEvent("download");
  await game.press(["ArrowRight", "Enter"], "stats");
  const exported = JSON.parse(
    Buffer.concat(await (await (await download).createReadStream()).toArray()).toString(),
  );
  const chooser = page.waitForEvent("filechooser");
  await game.press(["ArrowRight", "Enter"], "stats");
  const buffer = Buffer.from(
    JSON.stringify({ ...exported, gold: 29, upgrades: ["strength-1", "strength-2"] }),
  );
  await (await chooser).setFiles({ name: "save.json", mimeType: "application/json", buffer });
  await game.reads("The file: gold 29");
  await game.press(["ArrowRight", "Enter", "Escape"], "title");

  await page.evaluate(() => location.assign("#seed=steps6"));
  await game.reaches("weapon-select");
  await game.press(["Digit1"], "playing");
  expect((await game.inspect()).run).toMatchObject({ hp: 5, prompt: null });
  await game.playUntil(({ screen }) => screen === "level-up", { attack: true });
  await game.reads("LEVEL UP!");
  const before = (await game.inspect()).run.build;
  await game.answerCards("Digit2");
  expect((await game.inspect()).run.build).not.toEqual(before);

  await game.playUntil(({ screen }) => screen === "death", { attack: false });
  const { gold } = (await game.inspect()).run;
  await game.press(["ArrowLeft", "ArrowLeft", "Enter"], "shop");
  await game.press(["Enter"], "shop");
  await game.reads("Purchased");

  await game.open();
  await game.reads(new RegExp(`\\b${29 + gold - 30} gold`));
  await game.press(["Enter"], "weapon-select");
  await game.press(["Enter"], "legendary");
  await game.reads("Choose Your Starting Legendary");
  await game.answerCards("Escape");
  await game.reaches("playing");
  expect((await game.inspect()).run).toMatchObject({ hp: 6, build: { boons: [] } });
  expect(game.errors).toEqual([]);
});
