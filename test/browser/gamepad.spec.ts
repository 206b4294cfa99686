import { expect, test } from "@playwright/test";
import { GamePage } from "./game.ts";

const [A, B] = [0, 1];

test("a gamepad plugged in at the title starts and steers a run, and pulling it out pauses", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { pads: [null], polls: 0 });
    navigator.getGamepads = () => {
      window.polls++;
      return window.pads;
    };
  });
  const game = new GamePage(page);
  const plug = (connected) =>
    page.evaluate((connected) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pads = [connected ? { axes: [0.15, -0.1, 0, 0], buttons } : null];
      dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    }, connected);
  async function press(button) {
    for (const pressed of [true, false]) {
      const polls = await page.evaluate(
        ({ button, pressed }) => {
          window.pads[0].buttons[button] = { pressed };
          return window.polls;
        },
        { button, pressed },
      );
      await page.waitForFunction((polls) => window.polls > polls, polls);
    }
  }

  await game.open();
  await plug(true);
  await press(A);
  await game.reads(/A +Descend/);
  await press(A);
  await game.reads("Left stick");
  const { x, tick } = (await game.inspect()).run;
  await page.waitForFunction((tick) => window.cryptfall.inspect().run.tick > tick + 20, tick);
  expect((await game.inspect()).run.x).toBe(x);
  await page.evaluate(() => window.pads[0].axes.splice(0, 1, 1));
  await page.waitForFunction((x) => window.cryptfall.inspect().run.x > x, x);

  await plug(false);
  const polls = await page.evaluate(() => window.polls);
  await game.reads("Give Up");
  expect(await page.evaluate(() => window.polls)).toBe(polls);
  await plug(true);
  await expect(async () => {
    await press(B);
    expect((await game.inspect()).screen).toBe("playing");
  }).toPass({ intervals: [500] });
  expect(game.errors).toEqual([]);
});
