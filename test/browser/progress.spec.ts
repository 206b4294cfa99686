import { expect, test } from "@playwright/test";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { GamePage, STURDY_ARCHER } from "./game.ts";

const WANTED = UPGRADES.get("vitality-3");

test("a first run's gold buys an upgrade that is still there after a reload", async ({ page }) => {
  const game = new GamePage(page);
  await game.open();

  // A purse and a sturdy hero from a file, so that one short run is enough to afford something.
  await game.click("Stats");
  await game.reaches("stats");
  const download = page.waitForEvent("download");
  await game.press(["ArrowRight", "Enter"], "stats");
  const exported = JSON.parse(
    Buffer.concat(await (await (await download).createReadStream()).toArray()).toString(),
  );
  const buffer = Buffer.from(JSON.stringify({ ...exported, gold: WANTED.price - 1, ...STURDY_ARCHER }));
  await game.chooseFile(() => game.press(["ArrowRight", "Enter"], "stats"), {
    name: "save.json",
    mimeType: "application/json",
    buffer,
  });
  await game.reads(`The file: gold ${WANTED.price - 1}`);
  await game.press(["ArrowRight", "Enter", "Escape"], "title");

  await page.evaluate(() => location.assign("#seed=first%20steps"));
  await game.reaches("weapon-select");
  await game.press(["Enter"], "playing");
  const { hp } = (await game.inspect()).run;
  await game.fightUntil(({ run, screen }) => screen === "level-up" && run.bankable > 0);
  await game.reads("LEVEL UP!");
  const before = (await game.inspect()).run.build;
  await game.answerCards("Digit2");
  expect((await game.inspect()).run.build).not.toEqual(before);

  await game.playUntil(({ screen }) => screen === "playing", { attack: false });
  await game.giveUp();
  await game.click("Upgrades");
  await game.reaches("shop");
  const { gold, career } = await game.storedSave();
  expect(gold).toBe(WANTED.price - 1 + career.gold);
  // Its name also stands in the description at the foot, since the shop opens on it.
  await game.click(`Buy for ${WANTED.price} gold`);
  await expect.poll(async () => (await game.storedSave()).upgrades).toContain(WANTED.id);

  await game.open();
  await game.reads(new RegExp(`\\b${gold - WANTED.price} gold`));
  await game.press(["Enter"], "weapon-select");
  await game.press(["Enter"], "legendary");
  await game.reads("Choose Your Starting Legendary");
  await game.answerCards("Escape");
  await game.reaches("playing");
  expect((await game.inspect()).run).toMatchObject({ hp: hp + 1, build: { boons: [] } });
  expect(game.errors).toEqual([]);
});
