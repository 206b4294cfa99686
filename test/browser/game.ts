import { expect, type Page } from "@playwright/test";
import { NEW_SAVE } from "../../client/career/save.ts";
import { MemoryStorage } from "../../client/host/memory-storage.ts";
import { BURST_GAP_MS, FIGHT_GAP_MS } from "../../client/input/press-filter.ts";
import { saveText } from "../../client/storage/save-format.ts";
import { suspend } from "../support/moments.ts";
import { keysToNextFight, SIDE_KEYS } from "./walker.ts";

const CARDS = ["level-up", "boon", "treasure", "tempering", "anvil"];
const DECLINED = ["legendary", "merchant", "shrine", "fountain"];
const RESULTS = ["death", "victory"];

/** Enough hearts and damage that standing and swinging makes the first kills. */
export const STURDY = ["vitality-1", "vitality-2", "strength-1", "strength-2"];
/** Standing gets as far as a level-up only with a weapon that reaches the mages, who keep their distance. */
export const STURDY_ARCHER = { upgrades: [...STURDY, "unlock-crossbow"], weapon: "crossbow" };
const TRIES = 4;

/** Runs in the page. It replaces the stored save if given a text, and returns what is stored. */
function exchangeSave(text) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cryptfall");
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
    opening.onsuccess = () => {
      const store = opening.result.transaction("saves", "readwrite").objectStore("saves");
      if (text) store.put(text, "save");
      const reading = store.get("save");
      store.transaction.oncomplete = () => resolve(reading.result);
      opening.result.close();
    };
  });
}

/** Runs in the page. */
function storeRun(entries) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cryptfall-run");
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore("run");
    opening.onsuccess = () => {
      const store = opening.result.transaction("run", "readwrite").objectStore("run");
      store.clear();
      for (const [key, value] of entries) store.put(value, key);
      store.transaction.oncomplete = resolve;
      opening.result.close();
    };
  });
}

/** Plays the real page with real key presses, and sees it through `?inspect`. */
export class GamePage {
  readonly page: Page;
  readonly errors: string[] = [];
  #held = new Set<string>();

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** Loads the page afresh, also when only the hash differs. */
  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`./?inspect${hash}`);
    await this.page.waitForFunction(() => window.cryptfall);
    await this.reads(hash.includes("#") ? /\w{4}/ : "New Run");
  }

  /** Leaves a save in the browser, for the next `open`. */
  async bringSave(save) {
    await this.page.goto("./third-party-notices.txt");
    await this.page.evaluate(exchangeSave, saveText({ ...NEW_SAVE, ...save }));
  }

  /** Opens the game with a moment of test/support/moments.ts as its suspended run, and continues it. */
  async continueFrom(moment) {
    const { run } = new MemoryStorage();
    await suspend(run, moment);
    await this.page.goto("./third-party-notices.txt");
    await this.page.evaluate(storeRun, [...(await run.transact("readonly", ({ entries }) => entries()))]);
    await this.open();
    await this.reads("Continue");
    await this.press(["Enter"], moment.status.prompt?.kind ?? "paused");
  }

  /** The save as storage holds it. */
  async storedSave() {
    return JSON.parse(await this.page.evaluate(exchangeSave, null));
  }

  inspect() {
    return this.page.evaluate(() => window.cryptfall.inspect());
  }

  async text() {
    return (await this.inspect()).text.join("\n");
  }

  async reads(words: string | RegExp) {
    await expect.poll(() => this.text()).toMatch(words);
  }

  async reaches(screen: string) {
    await expect.poll(async () => (await this.inspect()).screen).toBe(screen);
  }

  /** Waits until the next press cannot be taken for a repeat of the last, or for an attack. */
  async rest() {
    const { screen } = await this.inspect();
    const followsFight = [...RESULTS, ...CARDS, ...DECLINED, "paused"].includes(screen);
    await this.page.waitForTimeout(followsFight ? FIGHT_GAP_MS : BURST_GAP_MS);
  }

  /** Presses keys in turn, then waits for the screen that they lead to. */
  async press(keys: string[], screen: string) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.reaches(screen);
  }

  /** Where words are on the page, once they show. */
  async placeOf(words: string) {
    await this.reads(words);
    const { text } = await this.inspect();
    const row = text.findLastIndex((line) => line.includes(words));
    const box = await this.page.locator(".xterm-screen").first().boundingBox();
    const x = box.x + ((text[row].indexOf(words) + 0.5) * box.width) / text[row].length;
    return { x, y: box.y + ((row + 0.5) * box.height) / text.length };
  }

  async click(words: string) {
    await this.reads(words);
    await this.rest();
    const { x, y } = await this.placeOf(words);
    await this.page.mouse.click(x, y);
  }

  /** Gives a file to the chooser that `open` brings up. */
  async chooseFile(open: () => Promise<void>, file) {
    const chooser = this.page.waitForEvent("filechooser");
    // Playwright does not wait for the page to begin catching choosers, and a key press can get there first.
    // A question to the page is answered only once it has begun.
    await this.inspect();
    await open();
    await (await chooser).setFiles(file);
  }

  /** Presses a key on open cards, again if they took it for a slip. */
  async answerCards(key: string) {
    const prompt = async () => (await this.inspect()).run.prompt?.number;
    const open = await prompt();
    await this.hold([]);
    await expect(async () => {
      await this.rest();
      if ((await prompt()) === open) await this.page.keyboard.press(key);
      await expect.poll(prompt, { timeout: 2000 }).not.toBe(open);
    }).toPass();
  }

  /** From a fight or its pause, to the results. */
  async giveUp() {
    if ((await this.inspect()).screen !== "paused") await this.press(["Escape"], "paused");
    await this.click("Give Up");
    await this.reaches("give-up");
    await this.press(["ArrowRight", "Enter"], "death");
  }

  /** Has exactly these keys down. */
  async hold(keys: string[]) {
    for (const key of this.#held) if (!keys.includes(key)) await this.page.keyboard.up(key);
    for (const key of keys) if (!this.#held.has(key)) await this.page.keyboard.down(key);
    this.#held = new Set(keys);
  }

  /**
   * Walks from room to room until `done`, and takes the first of any cards. In a fight it stands and swings
   * or, without `attack`, shuffles until it is killed.
   */
  async playUntil(done, { attack }: { attack: boolean }) {
    for (;;) {
      const seen = await this.inspect();
      const { run, screen } = seen;
      if (done(seen)) break;
      if (RESULTS.includes(screen)) throw new Error(`The run ended early, in ${screen}.`);
      if (CARDS.includes(screen)) await this.answerCards("Digit1");
      else if (DECLINED.includes(screen)) await this.answerCards("Escape");
      else if (run.wave || run.boss) await this.hold([...(attack ? ["KeyJ"] : []), ...turnAt(run.tick)]);
      else await this.hold(keysToNextFight(run));
      await this.page.waitForFunction(
        ({ tick, screen }) => {
          const now = window.cryptfall.inspect();
          return now.screen !== screen || now.run.tick !== tick || now.run.prompt;
        },
        { tick: run.tick, screen },
      );
    }
    await this.hold([]);
  }

  /** Fights until `done`, in a new dungeon each time that it dies first. */
  async fightUntil(done) {
    for (let tries = 1; ; tries++) {
      await this.playUntil((seen) => seen.screen === "death" || done(seen), { attack: true });
      if ((await this.inspect()).screen !== "death") return;
      expect(tries, "runs that ended too early").toBeLessThan(TRIES);
      await this.press(["Enter"], "weapon-select");
      await this.press(["Enter"], "legendary");
    }
  }
}

/** A new game in the first room of a fixed dungeon. */
export async function startRun(page: Page) {
  const game = new GamePage(page);
  await game.open("#seed=first%20steps");
  await game.press(["Enter"], "playing");
  return game;
}

/** A short step now and then, each time to another side, since the aim snaps only to what is in front. */
function turnAt(tick: number) {
  return tick % 40 < 6 ? [SIDE_KEYS[[0, 2, 1, 3][Math.floor(tick / 40) % 4]]] : [];
}
