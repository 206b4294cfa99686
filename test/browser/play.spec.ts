import { expect, test } from "@playwright/test";
import { GamePage, STURDY } from "./game.ts";

test("keys lead from the title to a kill, a pause, a death and another run", async ({ page }) => {
  const game = new GamePage(page);
  await game.bringSave({ upgrades: STURDY });
  await game.open("#seed=first%20steps");
  await game.reaches("weapon-select");
  await game.press(["Enter"], "playing");
  const { hp } = (await game.inspect()).run;
  await game.fightUntil(({ run, screen }) => run.tally.kills > 0 && run.enemies > 1 && screen === "playing");

  await game.press(["Escape"], "paused");
  await game.reads("Give Up");
  const { tick, seed } = (await game.inspect()).run;
  await game.press(["ArrowUp", "Enter"], "give-up");
  await game.reads("Keep Fighting");
  expect((await game.inspect()).run.tick).toBe(tick);
  await game.press(["Escape", "Escape"], "playing");

  await game.playUntil(({ screen }) => screen === "death", { attack: false });
  await game.reads(/Slain by \w+/);
  await game.press(["ArrowRight", "Enter"], "legendary");
  expect((await game.inspect()).run).toMatchObject({ seed, hp, level: 1 });
  expect(game.errors).toEqual([]);
});

test("the mouse alone starts a run, and losing focus pauses it with nothing held", async ({ page }) => {
  const game = new GamePage(page);
  await game.open();
  await game.click("New Run");
  await game.click("Spear");
  await game.reaches("playing");
  const start = (await game.inspect()).run;
  expect(start.build.weapon.id).toBe("spear");

  await page.keyboard.down("KeyD");
  await page.waitForFunction((x) => window.cryptfall.inspect().run.x > x, start.x);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.reads("Give Up");
  const paused = (await game.inspect()).run;
  await game.press(["Escape"], "playing");
  await page.waitForFunction((tick) => window.cryptfall.inspect().run.tick > tick + 30, paused.tick);
  expect((await game.inspect()).run.x).toBe(paused.x);
});
