import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { launchOptions, TIMING_FLAGS } from "../../scripts/browsers/chromium.ts";
import { GamePage, startRun } from "./game.ts";

test.use({ viewport: { width: 640, height: 384 } });

const devtoolsOf = (page) => page.context().newCDPSession(page);
const runOf = async (game) => (await game.inspect()).run;

async function playsOn(game) {
  const { tick } = await runOf(game);
  await expect.poll(async () => (await runOf(game)).tick).toBeGreaterThan(tick + 10);
  expect((await game.inspect()).screen).toBe("playing");
  expect(game.errors).toEqual([]);
}

async function isPausedAndResumes(game) {
  await game.reads("Give Up");
  await game.press(["Escape"], "playing");
  await playsOn(game);
}

test("leaving full screen pauses", async ({ page }) => {
  const game = await startRun(page);
  await page.evaluate(() => document.documentElement.requestFullscreen());
  await isPausedAndResumes(game);
  await page.evaluate(() => document.exitFullscreen());
  await isPausedAndResumes(game);
});

test("printing pauses", async ({ page }) => {
  const game = await startRun(page);
  await page.pdf();
  await isPausedAndResumes(game);
});

test("a frozen page wakes paused", async ({ page }) => {
  const game = await startRun(page);
  // Playwright keeps its pages visible, and Chromium freezes only hidden ones.
  await page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  await isPausedAndResumes(game);
});

test("a page that comes out of the back/forward cache is paused, and plays on", async ({ baseURL }) => {
  // Playwright turns that cache off.
  const { executablePath, args } = launchOptions([...TIMING_FLAGS, "--no-sandbox"]);
  const browser = await launch({ executablePath, args, defaultViewport: { width: 640, height: 384 } });
  try {
    let game: GamePage;
    // Chromium may decline to keep a page, as when a write is under way, and then loads it afresh.
    await expect(async () => {
      await game?.page.close();
      const page = await (await browser.createBrowserContext()).newPage();
      game = new GamePage(page);
      // As over plain HTTP. Elsewhere the game holds a Web Lock, which keeps it out of the cache.
      await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
      await page.goto(`${baseURL}?inspect#seed=first%20steps`);
      await page.waitForFunction(() => window.cryptfall);
      await game.press(["Enter"], "playing");
      await page.evaluate(() =>
        addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })),
      );
      await page.goto(`${baseURL}third-party-notices.txt`);
      await page.goBack();
      await expect.poll(() => page.evaluate(() => window.persisted), { timeout: 10_000 }).toBe(true);
    }).toPass();
    await isPausedAndResumes(game);
  } finally {
    await browser.close();
  }
});

test.describe("on a phone", () => {
  test.use({ isMobile: true, hasTouch: true });

  test("turning it pauses, by a quarter or by a half", async ({ page }) => {
    const game = await startRun(page);
    const devtools = await devtoolsOf(page);
    for (const [width, height, type, angle] of [
      [640, 384, "landscapeSecondary", 270],
      [384, 640, "portraitPrimary", 0],
    ]) {
      const metrics = {
        width,
        height,
        mobile: true,
        deviceScaleFactor: 1,
        screenOrientation: { type, angle },
      };
      await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
      await isPausedAndResumes(game);
    }
  });

  test("a long press opens no menu and selects nothing", async ({ page }) => {
    const game = await startRun(page);
    const devtools = await devtoolsOf(page);
    await devtools.send("Input.synthesizeTapGesture", {
      x: 200,
      y: 200,
      duration: 1500,
      gestureSourceType: "touch",
    });
    expect(await page.evaluate(() => `${getSelection()}`)).toBe("");
    expect(await isPrevented(page, "MouseEvent", "contextmenu")).toBe(true);
    await playsOn(game);
  });
});

/** For actions that a headless Chromium does not take. */
function isPrevented(page, kind: string, type: string, fields = {}) {
  return page.evaluate(
    ([kind, type, fields]) =>
      !document.body.dispatchEvent(new window[kind](type, { ...fields, bubbles: true, cancelable: true })),
    [kind, type, fields],
  );
}

test("the mouse's Back and Forward buttons do not leave the page", async ({ page }) => {
  const game = await startRun(page);
  await page.keyboard.press("KeyJ");
  // Gives Forward somewhere to go.
  await page.evaluate(() => {
    history.pushState(null, "");
    history.back();
    return new Promise((resolve) => addEventListener("popstate", () => resolve()));
  });
  await isPausedAndResumes(game);
  const devtools = await devtoolsOf(page);
  const placeInHistory = async () => (await devtools.send("Page.getNavigationHistory")).currentIndex;
  const before = await placeInHistory();
  for (const button of ["forward", "back"]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await devtools.send("Input.dispatchMouseEvent", { type, button, x: 200, y: 200, clickCount: 1 });
    await playsOn(game);
    expect(await placeInHistory()).toBe(before);
  }
});

test("a Back that cannot be cancelled pauses a fight, and a second one leaves", async ({ page }) => {
  const game = await startRun(page);
  for (let nth = 0; nth < 2; nth++) {
    await page.keyboard.press("KeyJ");
    await page.goBack();
    await isPausedAndResumes(game);
  }
  await page.goBack();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a middle click neither scrolls nor pastes", async ({ page }) => {
  const game = await startRun(page);
  await page.evaluate(() => addEventListener("paste", () => Object.assign(window, { pasted: true })));
  await page.mouse.click(200, 200, { button: "middle" });
  await playsOn(game);
  expect(await page.evaluate(() => window.pasted)).toBeUndefined();
  expect(await isPrevented(page, "MouseEvent", "mousedown", { button: 1 })).toBe(true);
});

test("characters never reach the browser's quick find, and its shortcuts still reach it", async ({
  page,
}) => {
  await startRun(page);
  const isKept = (fields) => isPrevented(page, "KeyboardEvent", "keydown", fields);
  expect(await isKept({ code: "Quote", key: "'" })).toBe(true);
  expect(await isKept({ code: "Digit7", key: "/", shiftKey: true })).toBe(true);
  expect(await isKept({ code: "KeyF", key: "f", ctrlKey: true })).toBe(false);
  expect(await isKept({ code: "F5", key: "F5" })).toBe(false);
});

test("a mouse button that went up unseen stops attacking at the next move", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === "setControls") window.attacking = message.argumentList[0].value.attack;
      postMessage.call(this, message, ...rest);
    };
  });
  await startRun(page);
  const devtools = await devtoolsOf(page);
  const isAttacking = () => page.evaluate(() => window.attacking);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(210, 200);
  await expect.poll(isAttacking).toBe(true);
  await devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 220, y: 200, buttons: 0 });
  await expect.poll(isAttacking).toBe(false);
});

test("a browser zoom refits the picture, and the run goes on", async ({ page }) => {
  const game = await startRun(page);
  const devtools = await devtoolsOf(page);
  const zoomed = { width: 320, height: 192, deviceScaleFactor: 2, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    ...zoomed,
    screenOrientation: await page.evaluate(() => ({
      type: screen.orientation.type.replace("-p", "P"),
      angle: screen.orientation.angle,
    })),
  });
  await expect
    .poll(() => page.locator(".xterm-screen").boundingBox())
    .toEqual({ x: 0, y: 0, width: 320, height: 192 });
  await playsOn(game);
});

test("after the window shrinks, the inspected text is what the screen shows", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const game = new GamePage(page);
  await game.open();
  await page.setViewportSize({ width: 560, height: 336 });
  await expect
    .poll(async () => (await game.inspect()).text.map((row) => row.length))
    .toEqual(Array(24).fill(80));
  await expect.poll(async () => (await game.text()).match(/New Run/g)).toHaveLength(1);
});

test("a contrast theme, a translator and Dark Reader leave the DOM renderer's picture alone", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  const game = await startRun(page);
  await game.press(["Escape"], "paused");
  const words = page.locator(".xterm-rows > div", { hasText: "Give Up" });
  const colours = () =>
    words.evaluate((row) => [...row.children].map((span) => getComputedStyle(span).color));
  const before = await colours();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await colours()).toEqual(before);
  expect(await words.evaluate((row) => row.translate)).toBe(false);
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
});

const SCREENS = {
  title: (page) => new GamePage(page).open(),
  fight: startRun,
  async replay(page) {
    const game = new GamePage(page);
    await game.open();
    await game.chooseFile(() => game.click("Watch Replay"), "test/fixtures/replay-v1.cryptfall");
    await game.reaches("replay");
  },
};

for (const [name, open] of Object.entries(SCREENS)) {
  test(`a hidden tab draws nothing: ${name}`, async ({ page }) => {
    await open(page);
    const worker = page.workers().at(-1);
    /** How many frames the engine sends while its clock wakes thirty times. */
    const framesSent = () =>
      worker.evaluate(
        () =>
          new Promise((resolve) => {
            const [{ postMessage }, later] = [MessagePort.prototype, setTimeout];
            let [frames, wakes] = [0, 0];
            MessagePort.prototype.postMessage = function (...args) {
              frames++;
              postMessage.apply(this, args);
            };
            self.setTimeout = (...args) => {
              if (++wakes === 30) {
                [MessagePort.prototype.postMessage, self.setTimeout] = [postMessage, later];
                resolve(frames);
              }
              return later(...args);
            };
          }),
      );
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await expect.poll(framesSent).toBeGreaterThan(0);
    await setHidden(true);
    await expect.poll(framesSent).toBe(0);
    await setHidden(false);
    // A fight and a replay wait to be resumed.
    if (name === "fight") await page.keyboard.press("Escape");
    if (name === "replay") await page.keyboard.press("Space");
    await expect.poll(framesSent).toBeGreaterThan(0);
  });
}
