import { expect, test } from "vitest";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { USUAL_KEYS, USUAL_SETTINGS } from "../../../client/career/settings.ts";
import { MemoryStorage } from "../../../client/host/memory-storage.ts";
import { isPlayable } from "../../../client/input/bindings.ts";
import { readSave, saveText } from "../../../client/storage/save-format.ts";
import { Player } from "../../support/player.ts";
import { promptOf } from "../../support/samples.ts";

const atKeys = () => new Player().click("Settings").click("Keys…");
const keysOf = (player) => player.store.save.settings.keys;

test("a key that is taken changes places, and fights and hints follow", () => {
  const player = atKeys().click("Attack").keys("KeyW");
  expect(player.words).toContain("Attack is now W. Move up had that key, and is now J.");
  player.keys("Escape", "Escape").click("New Run").keys("Enter").see();
  player.down("KeyJ");
  expect(player.worker.controls).toMatchObject({ moveY: -1, attack: false });
  expect(player.worker.controlsHelp[0].keys).toBe("JASD");
});

test.each(["Enter", "ArrowUp", "Digit1", "F5", "Tab", "CapsLock", "MetaLeft", ""])(
  "%j cannot be bound",
  (code) => {
    const player = atKeys().click("Dash").keys(code);
    expect(player.words).toContain("That key is kept for the");
    expect([player.keys("Escape").screen, keysOf(player)]).toEqual(["keys", USUAL_KEYS]);
  },
);

test("no run of rebindings leaves an action without a key, and Reset undoes them", () => {
  const player = atKeys();
  const codes = [...Object.values(USUAL_KEYS), "KeyK", "ShiftLeft", "Slash"];
  for (let nth = 0; nth < 40; nth++) {
    player
      .tap("Enter")
      .tap(codes[(nth * 7) % codes.length])
      .tap("ArrowDown");
    if ((nth + 1) % Object.keys(USUAL_KEYS).length === 0) player.tap("ArrowDown").tap("ArrowDown");
    expect(isPlayable(keysOf(player))).toBe(true);
  }
  expect(keysOf(player)).not.toEqual(USUAL_KEYS);
  expect(keysOf(player.click("Reset Keys"))).toEqual(USUAL_KEYS);
});

test("keys are named as the layout prints them", () => {
  const player = new Player();
  player.game.input.learn("KeyW", "z");
  player.down("KeyA", { key: "q" });
  expect(player.wait(50).worker.controlsHelp[0].keys).toBe("ZQSD");
});

test("settings reach the engine, the speaker and the window, and another visit", async () => {
  const profile = new MemoryStorage();
  const player = new Player({ profile }).click("Settings").keys("ArrowDown", "ArrowLeft", "ArrowLeft");
  await player.click("Mute").click("Text size").keys("ArrowRight").click("Flashes").sync();
  for (const each of [player, await new Player({ profile }).sync()]) {
    expect(each.heard.volumes).toEqual({ master: 1, music: 0.8, effects: 1, muted: true });
    expect(each.worker.effects).toEqual({ shake: true, flashes: false, damageNumbers: true });
    expect(each.textScale).toBe(1.25);
  }
});

test("with storage denied they last for the visit", async () => {
  const player = new Player({ denied: ["saves"] });
  await player.click("Settings").click("Screen shake").sync();
  expect(player.keys("Escape").worker.effects.shake).toBe(false);
});

test("an impossible setting falls back, and costs the save nothing else", () => {
  const settings = { ...USUAL_SETTINGS, music: 30, master: 900, keys: { ...USUAL_KEYS, dash: "KeyW" } };
  const { save } = readSave(saveText({ ...NEW_SAVE, gold: 7, settings }));
  expect(save).toMatchObject({ gold: 7, settings: { ...USUAL_SETTINGS, music: 30 } });
  expect(readSave(saveText({ ...NEW_SAVE, settings: undefined })).save).toEqual(NEW_SAVE);
});

test("reduced motion freezes the title and sets the defaults, which the player may overrule", () => {
  const player = new Player();
  expect(player.game.view()).toMatchObject({ backdrop: "moving", animating: true });
  player.game.host.terminal.reducedMotion = true;
  expect(player.game.view()).toMatchObject({ backdrop: "still", animating: false });
  expect(player.worker.effects).toMatchObject({ shake: false, flashes: false });
  expect(player.click("Settings").click("Screen shake").worker.effects).toMatchObject({
    shake: true,
    flashes: false,
  });
  player
    .keys("Escape")
    .click("New Run")
    .keys("Enter")
    .see({ prompt: promptOf("level-up") });
  expect([player.screen, player.game.view().animating]).toEqual(["level-up", false]);
});

test("assist begins with the next run, and its result and link say so", async () => {
  const player = new Player().startRun().keys("Escape").click("Settings").click("Assist mode");
  player.keys("Escape").click("Give Up").click("Give Up");
  expect(player.words).not.toContain("assist");
  player.click("Retry Seed").see({ outcome: "death" }).wait(2500);
  expect(player.worker.runs.map(({ loadout }) => loadout.assist)).toEqual([false, true]);
  expect(player.words).toContain("assist on");
  await player.click("Copy Link").click("Copy Result").sync();
  expect(player.clipboard).toContain("assist on");
  expect(new Player().follow(player.clipboard.split("\n").at(-1)).words).toContain("Rank 0, assist");
});

test("a screen is announced whole as it opens, and after that only what changes", () => {
  const player = new Player();
  expect(player.said).toEqual([expect.stringMatching(/New Run, Daily Run.*\. New Run, 1 of/)]);
  expect(player.keys("ArrowDown").wait(2000).said.slice(1)).toEqual([
    expect.stringMatching(/^Daily Run, 2 of/),
  ]);
  player
    .keys("ArrowUp")
    .startRun({ prompt: promptOf("level-up") })
    .wait(500);
  expect(player.said.at(-1)).toMatch(/^LEVEL UP!.*Card 1 of/);
  expect(player.keys("ArrowRight").said.at(-1)).toMatch(/^[^,]+, (common|rare|legendary) .*Card 2 of/);
});
