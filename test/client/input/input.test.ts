import { expect, test } from "vitest";
import { RELEASED } from "../../../core/protocol/input.ts";
import { Player } from "../../support/player.ts";
import { promptOf } from "../../support/samples.ts";

test("keys count by their place, whatever letter they type", () => {
  const player = new Player().startRun();
  player.down("KeyW", { key: "Z" });
  player.down("KeyA", { key: "ф" });
  expect(player.worker.controls).toMatchObject({ moveX: -1, moveY: -1 });
});

test("an action stays held until the last of its buttons is let go", () => {
  const player = new Player().startRun();
  player.down("KeyD");
  expect(player.tap("ArrowRight").worker.controls.moveX).toBe(1);
  player.game.input.keyUp("KeyD");
  expect(player.worker.controls.moveX).toBe(0);
});

test.each([
  ["KeyR", { ctrlKey: true }],
  ["KeyW", { metaKey: true }],
  ["ArrowLeft", { altKey: true }],
  ["F5", {}],
  ["Tab", {}],
])("%s with %j is left to the browser", (code, modifiers) => {
  const player = new Player().startRun();
  expect(player.down(code, modifiers)).toBe(false);
  expect(player.worker.controls).toEqual(RELEASED);
  expect(player.down("Space")).toBe(true);
});

test("losing focus with a key down pauses, and nothing is held on return", () => {
  const player = new Player().startRun();
  player.down("KeyD");
  player.game.input.loseFocus();
  expect([player.screen, player.worker.paused]).toEqual(["paused", true]);
  player.keys("Escape").down("KeyD", { repeat: true });
  expect(player.worker).toMatchObject({ paused: false, controls: RELEASED });
});

test("losing focus while a run fades in pauses it", () => {
  const player = new Player().keys("Enter").tap("Enter");
  player.game.input.loseFocus();
  expect([player.wait(500).see().screen, player.worker.paused]).toEqual(["paused", true]);
});

test("the key that resumes does not attack", () => {
  const player = new Player().startRun().keys("Escape");
  player.down("KeyJ");
  expect(player.worker).toMatchObject({ paused: false, controls: RELEASED });
});

test("the mouse aims, attacks and dashes, and hands the aim back to the keys once it rests", () => {
  const player = new Player().startRun();
  const at = { x: 10.5, y: 20 };
  player.game.input.pointerDown(0, at);
  player.game.input.pointerDown(2, at);
  expect(player.worker.controls).toMatchObject({ attack: true, dash: true, aim: { by: "pointer", ...at } });
  expect(player.tap("KeyJ").worker.controls.aim.by).toBe("pointer");
  expect(player.wait(1500).tap("KeyJ").worker.controls.aim.by).toBe("keys");
});

test.each([
  [
    "cards",
    (player) =>
      player
        .see({ prompt: promptOf("boon") })
        .wait(700)
        .keys("Digit1"),
  ],
  ["a pause", (player) => player.keys("Escape", "Escape")],
  ["the map", (player) => player.keys("KeyM", "KeyM")],
])("a direction held through %s goes on moving the hero, and an attack does not", (_, interrupt) => {
  const player = new Player().startRun();
  player.down("KeyD");
  player.down("KeyJ");
  expect(interrupt(player).worker).toMatchObject({ paused: false, controls: { moveX: 1, attack: false } });
});

test("a direction held from the fight does not run through a menu", () => {
  const player = new Player().startRun();
  player.down("KeyS");
  player.keys("Escape").down("KeyS", { repeat: true });
  expect(player.keys("Enter").screen).toBe("playing");
});

test("a mouse that trembles does not take the selection from the keys", () => {
  const player = new Player();
  const at = player.placeOf("Stats");
  player.game.input.pointerMove(at);
  player.keys("ArrowUp").game.input.pointerMove({ x: at.x + 0.2, y: at.y });
  expect(player.keys("Enter").screen).toBe("codex");
});
