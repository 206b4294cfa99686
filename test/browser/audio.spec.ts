import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, type PreviewServer, preview } from "vite";
import { floorAt } from "../../core/content/dungeon/floors.ts";

const outDir = join(tmpdir(), `cryptfall-audio-${process.pid}`);
const FULL = { master: 1, music: 1, effects: 1, muted: false };
let server: PreviewServer;

test.beforeAll(async () => {
  const root = join(import.meta.dirname, "../web/audio/harness");
  const config = { configFile: false, root, logLevel: "error", build: { outDir } };
  await build(config);
  server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
});
test.afterAll(async () => {
  await server.close();
  rmSync(outDir, { recursive: true });
});
test.beforeEach(({ page }) => page.goto(server.resolvedUrls.local[0]));

test("every effect is as loud as its rank, unclipped and free of clicks", async ({ page }) => {
  const DECIBELS = { faint: [-36, -29], plain: [-28, -22], urgent: [-21, -14] };
  const effects = await page.evaluate(() => harness.effects());
  expect(effects.length).toBeGreaterThan(60);
  const faulty = effects.filter(({ rank, loudestDb, peak, edge }) => {
    const [least, most] = DECIBELS[rank];
    return !(loudestDb > least && loudestDb < most && peak < 0.8 && edge < 0.01);
  });
  expect(faulty).toEqual([]);
});

test("every piece is level with the others, and fights are louder than calm", async ({ page }) => {
  const levelOf = async (theme) => {
    const { meanDb, peak } = await page.evaluate((theme) => harness.music(theme, 4), theme);
    expect(Math.abs(meanDb + 29.5), JSON.stringify(theme)).toBeLessThan(3);
    expect(peak).toBeLessThan(0.6);
    return meanDb;
  };
  for (const play of ["title", "victory", "true-ending", "death"]) await levelOf({ play });
  for (const floor of [1, 2, 3, 4, 5]) {
    const calm = await levelOf({ play: "floor", floor, mood: "calm" });
    for (const mood of ["fight", "boss"])
      expect(await levelOf({ play: "floor", floor, mood })).toBeGreaterThan(calm);
    const [, boss] = floorAt(floor).bosses;
    expect(await levelOf({ play: "floor", floor, mood: "boss", boss })).toBeGreaterThan(calm);
  }
  const below = await levelOf({ play: "undercroft", mood: "calm" });
  expect(await levelOf({ play: "undercroft", mood: "fight" })).toBeGreaterThan(below);
});

test("ducking lowers the music, a hit is panned, and many sounds at once do not clip", async ({ page }) => {
  const open = await page.evaluate(() => harness.music({ play: "title" }, 2));
  const ducked = await page.evaluate(() => harness.music({ play: "title" }, 2, true));
  expect(open.meanDb - ducked.meanDb).toBeGreaterThan(5);
  const hit = await page.evaluate(() => harness.hitAt(-70));
  expect(hit.leftDb - hit.rightDb).toBeGreaterThan(6);
  const { peak } = await page.evaluate(() => harness.uproar());
  expect(peak).toBeGreaterThan(0.6);
  expect(peak).toBeLessThan(0.96);
});

/** Wires a Sound to the keyboard as the game does, and keeps the contexts it makes with a meter on each. */
function wire() {
  window.contexts = [];
  window.AudioContext &&= class extends AudioContext {
    meter = this.createAnalyser();
    constructor() {
      super();
      contexts.push(this);
      this.meter.connect(super.destination);
    }
    get destination() {
      return this.meter;
    }
  };
  window.sound = new harness.Sound();
  window.useAll = () => {
    sound.setVolumes({ master: 1, music: 1, effects: 1, muted: false });
    sound.setTheme({ play: "title" });
    sound.setDucked(true);
    sound.events([harness.event("hit")], { x: 0, y: 0 });
    sound.menu("move");
    sound.setDucked(false);
  };
  addEventListener("keydown", () => sound.unlock());
  useAll();
}

test("starts at the first gesture, and sleeps while muted or hidden", async ({ page }) => {
  const state = () =>
    page.evaluate(() => {
      const [{ state, meter }] = contexts;
      const samples = new Float32Array(2048);
      meter.getFloatTimeDomainData(samples);
      return state === "running" && samples.some((sample) => Math.abs(sample) > 0.01) ? "sounding" : state;
    });
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await page.evaluate(wire);
  expect(await page.evaluate(() => contexts.length)).toBe(0);
  await page.keyboard.press("j");
  await expect.poll(state).toBe("sounding");
  await page.evaluate((volumes) => sound.setVolumes(volumes), { ...FULL, muted: true });
  await page.keyboard.press("j");
  await expect.poll(state).toBe("suspended");
  await page.evaluate((volumes) => sound.setVolumes(volumes), FULL);
  await expect.poll(state).toBe("sounding");
  await hide(true);
  await expect.poll(state).toBe("suspended");
  await hide(false);
  await expect.poll(state).toBe("sounding");
  expect(await page.evaluate(() => contexts.length)).toBe(1);
});

for (const [fault, cause] of Object.entries({
  "no AudioContext": "window.AudioContext = undefined",
  "a failing AudioContext":
    "BaseAudioContext.prototype.createOscillator = () => { throw new Error('lost') }; 0",
})) {
  test(`with ${fault}, it warns once and nothing throws`, async ({ page }) => {
    const messages = [];
    page.on("pageerror", (error) => messages.push(error.message));
    page.on("console", (message) => messages.push(message.text()));
    await page.evaluate(cause);
    await page.evaluate(wire);
    for (const key of "jk") {
      await page.keyboard.press(key);
      await page.evaluate(() => useAll());
    }
    expect(messages).toEqual([expect.stringContaining("the game goes on without sound")]);
  });
}
