import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { SHEETS } from "../../core/art/sheets.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import { EVENTS } from "../../core/content/dungeon/events.ts";
import { PACTS } from "../../core/content/dungeon/pacts.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { FEATS } from "../../core/content/feats.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { ENDING_QUESTION } from "../../core/content/story/endings.ts";
import { GamePage } from "./game.ts";
import { BUILD, test } from "./host.ts";

const MOST_BYTES_BEFORE_TITLE = 350_000;
/** Text that the build keeps of each kind of content. */
const CONTENT = {
  enemies: ENEMIES.get("archivist").name,
  heroes: HEROES.get("bulwark").description,
  boons: BOONS.get("chain-lightning").description,
  pacts: PACTS.rows[0].levels[0].description,
  feats: FEATS.rows[0].name,
  story: ENDING_QUESTION,
  events: EVENTS.rows[0].name,
  art: SHEETS.skeleton.strips.idle.trim().replace(/\n +/g, "\n"),
};

/** The kinds of content that these files hold. */
function contentIn(files: Set<string>) {
  const text = [...files].map((file) => readFileSync(join(BUILD, file), "utf8")).join();
  return Object.keys(CONTENT).filter((kind) => text.includes(CONTENT[kind]));
}

function sizeOf(file: string) {
  const { width, height } = PNG.sync.read(readFileSync(join(BUILD, file)));
  return `${width}x${height}`;
}

/**
 * Holds back each file that is asked for once the title shows. The page is asked at each request, so a file counts as
 * early if the title could have waited for it, however fast the machine is.
 */
function holdAfterTitle(page, host) {
  let release: () => void;
  const promise = new Promise<void>((resolve) => {
    release = resolve;
  });
  const [early, held] = [new Set<string>(), new Set<string>()];
  const titleShows = () => page.evaluate(() => window.cryptfall?.inspect().text.join().includes("New Run"));
  host.delay = async (file) => {
    const late = file !== "index.html" && (await titleShows().catch(() => false));
    (late ? held : early).add(file);
    if (late) await promise;
  };
  return { early, held, release };
}

/** The picture to the left of the title's menu, which is one flat colour without the demo. */
async function coloursBehindTitle(page) {
  const { width, height } = page.viewportSize();
  const clip = { x: width * 0.1, y: height * 0.45, width: width * 0.25, height: height * 0.4 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  return new Set(Array.from({ length: data.length / 4 }, (_, nth) => data.readUInt32LE(4 * nth))).size;
}

test("the title needs at most 350 kB, gzipped, and none of the content, and the demo follows it", async ({
  page,
  host,
}) => {
  const { early, held, release } = holdAfterTitle(page, host);
  const game = new GamePage(page);
  await game.open();
  const bytes = [...early].reduce((sum, file) => sum + gzipSync(readFileSync(join(BUILD, file))).length, 0);
  console.log(`${bytes} bytes in ${early.size} files before the title`);
  expect([...early]).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(bytes).toBeLessThanOrEqual(MOST_BYTES_BEFORE_TITLE);

  // Nothing has been pressed, and the title's own screens work without the rest.
  await expect.poll(() => held.size).toBeGreaterThan(0);
  await game.click("Settings");
  await game.reaches("settings");
  await game.press(["Escape"], "title");
  await expect.poll(() => coloursBehindTitle(page)).toBe(1);
  release();
  await expect.poll(() => coloursBehindTitle(page)).toBeGreaterThan(10);
  await game.click("New Run");
  await game.reaches("weapon-select");

  expect(contentIn(early)).toEqual([]);
  expect(contentIn(held)).toEqual(Object.keys(CONTENT));
  expect(game.errors).toEqual([]);
});

test("a run that is asked for before the game has arrived waits for it, unless the player goes back", async ({
  page,
  host,
}) => {
  const { release } = holdAfterTitle(page, host);
  const game = new GamePage(page);
  await game.open();
  await game.click("Stats");
  await game.reads("Opening the crypt");
  await game.press(["Escape"], "title");
  await game.click("New Run");
  await game.reads("Opening the crypt");
  release();
  await game.reaches("weapon-select");
  await game.rest();
  await game.press(["Enter"], "playing");
  await expect.poll(async () => (await game.inspect()).run.tick).toBeGreaterThan(10);
  expect(game.errors).toEqual([]);
});

test("a worker that fails while it fetches the game is replaced, and the next one fetches it", async ({
  page,
  host,
}) => {
  const { held, release } = holdAfterTitle(page, host);
  const game = new GamePage(page);
  await game.open();
  await expect.poll(() => [...held].join()).toContain("stage-");
  await game.click("Upgrades");
  await game.reads("Opening the crypt");
  await page.workers()[0].evaluate("void setTimeout(() => { throw new Error('Injected fault'); })");
  await game.reaches("restarted");
  release();
  await game.press(["Escape"], "shop");
  await game.press(["Escape"], "title");
  await expect.poll(() => coloursBehindTitle(page)).toBeGreaterThan(10);
});

for (const [part, file] of [
  ["the page's", /later-screens-/],
  ["the worker's", /stage-/],
]) {
  test(`when ${part} part of the game cannot be fetched it says so, and can be tried again`, async ({
    page,
    context,
  }) => {
    await context.route(file, (route) => route.abort());
    const game = new GamePage(page);
    await game.open();
    await game.click("New Run");
    await game.reads("could not be fetched");
    await game.press(["Escape"], "title");
    await game.click("New Run");
    await game.reads("could not be fetched");
    await context.unrouteAll();
    await Promise.all([page.waitForEvent("load"), game.click("Try Again")]);
    await page.waitForFunction(() => window.cryptfall);
    await game.click("New Run");
    await game.reaches("weapon-select");
    await game.rest();
    await game.press(["Enter"], "playing");
    expect(game.errors).toEqual([]);
  });
}

test("the rest of the font is fetched only once a letter of it is drawn", async ({ page, host }) => {
  const game = new GamePage(page);
  const fonts = () => host.asked.filter((file) => file.endsWith(".woff2")).length;
  await game.open();
  await game.click("Enter Seed");
  await expect(page.getByLabel("Seed")).toBeFocused();
  expect(fonts()).toBe(1);
  await page.keyboard.insertText("Склеп");
  await expect.poll(fonts).toBe(2);
});

test("the benchmark says so if it cannot be fetched, and leads back to the title", async ({ page, host }) => {
  const game = new GamePage(page);
  await game.open();
  host.down = true;
  await game.click("Benchmark");
  await game.reads("could not be fetched");
  await game.press(["Escape"], "title");
  expect(game.errors).toEqual([]);
});

test("play breaks no rule of the security policy, and no request leaves the game's folder", async ({
  page,
  context,
  host,
  baseURL,
}) => {
  const requests = [];
  const violations = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.exposeFunction("violated", (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => window.violated(event.effectiveDirective)),
  );
  const game = new GamePage(page);
  await game.open();
  await game.press(["Enter"], "weapon-select");
  await game.press(["Enter"], "playing");
  await game.press(["KeyJ", "Space", "Escape"], "paused");
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  expect([...violations, ...host.missed, ...game.errors]).toEqual([]);

  // The policy is in force, and a violation would have been heard.
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "0" })),
  );
  await expect.poll(() => violations).toEqual(["script-src-elem"]);
});

test("the page shows something while its scripts load", async ({ page, host }) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  host.delay = async (file) => file.endsWith(".js") && released;
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Opening the crypt")).toBeVisible();
  release();
  await expect(page.locator("#loading")).toHaveCount(0);
});

test("the page says so when the game's script cannot be fetched", async ({ page }) => {
  await page.route(/\/main-[^/]*\.js/, (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("could not be loaded")).toBeVisible();
});

test("Chromium finds the app installable, and its pictures are the sizes they claim", async ({ page }) => {
  await page.goto("./");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  expect([...errors, ...obstacles]).toEqual([]);

  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) expect(sizeOf(src)).toBe(sizes);
  expect(sizeOf(await page.locator("[rel=apple-touch-icon]").getAttribute("href"))).toBe("180x180");
  const og = (key) => page.locator(`[property="og:${key}"]`).getAttribute("content");
  expect(sizeOf((await og("image")).split("/").at(-1))).toBe(
    `${await og("image:width")}x${await og("image:height")}`,
  );
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page asks for it", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript")).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ isMobile: true, hasTouch: true, viewport: { width: 844, height: 390 } });
  test("a pinch does not zoom", async ({ page }) => {
    await new GamePage(page).open();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.synthesizePinchGesture", { x: 60, y: 195, scaleFactor: 2 });
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
