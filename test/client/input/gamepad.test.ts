import { expect, test } from "vitest";
import { RELEASED } from "../../../core/protocol/input.ts";
import { Player } from "../../support/player.ts";

test("a drifting stick neither moves, aims nor takes over the hints", () => {
  const player = new Player().startRun().pad([], [0.17, -0.17, 0.2, 0.2]);
  expect(player.worker.controls).toEqual(RELEASED);
  expect(player.game.keyLabels.device).toBe("keyboard");
});

test("the dead zone is round, and the sticks keep their exact directions", () => {
  const player = new Player().startRun().pad([], [0.2, 0.2, -0.9, 0.1]);
  expect(player.worker.controls).toMatchObject({
    moveX: 0.2,
    moveY: 0.2,
    aim: { by: "stick", x: -0.9, y: 0.1 },
  });
  expect(player.pad(["Left", "RT", "LT"]).worker.controls).toEqual({
    ...RELEASED,
    moveX: -1,
    attack: true,
    dash: true,
  });
  expect(player.pad([]).worker.controls).toEqual(RELEASED);
});

test("the button that resumes does not fight", () => {
  const player = new Player().startRun().buttons("Start");
  expect(player.screen).toBe("paused");
  expect(player.pad(["A"]).pad(["A"]).worker).toMatchObject({ paused: false, controls: RELEASED });
});

test("a held stick steps through a menu once, and then repeats", () => {
  const player = new Player();
  const hold = (ms) => {
    for (let left = ms; left > 0; left -= 50) player.pad([], [0, 0.9, 0, 0]).wait(50);
    return player.said.at(-1);
  };
  expect(hold(300)).toMatch(/^Daily Run/);
  expect(hold(150)).toMatch(/^Enter Seed/);
});

test("a stick that jitters takes nothing from a held key, nor the hints from the keyboard", () => {
  const player = new Player().startRun();
  player.down("KeyD");
  for (const push of [0.37, 0.36, 0.38, 0, 0.37]) {
    expect(player.pad([], [0, push, push, 0]).worker.controls).toEqual({ ...RELEASED, moveX: 1 });
    expect(player.game.keyLabels.device).toBe("keyboard");
  }
  player.game.input.keyUp("KeyD");
  expect(player.pad([], [0, 0.36, 0, 0]).worker.controls).toEqual(RELEASED);
});

test("once the pad is in use, a gentle push moves, also straight after a pause", () => {
  const player = new Player().startRun().buttons("LS").pad([], [0.3, 0, 0, 0]);
  expect(player.keys("Escape").pad(["Start"], [0.3, 0, 0, 0]).worker.controls.moveX).toBe(0.3);
});

test("on a pad of unknown layout, an axis that rests at one end moves nothing, and the others work", () => {
  const player = new Player();
  const poll = (...axes) => player.game.input.pad.poll([{ mapping: "", axes, buttons: [] }]);
  for (let nth = 0; nth < 20; nth++) player.wait(100) && poll(0, -1, -1, -1);
  player.startRun();
  expect([player.screen, player.worker.controls]).toEqual(["playing", RELEASED]);
  poll(0.9, -1, -1, -1);
  expect(player.worker.controls).toEqual({ ...RELEASED, moveX: 0.9 });
});

test("a pad types a seed, and finds its way back from Quit", () => {
  const player = new Player().buttons("Down", "Down", "A");
  expect([player.screen, player.field]).toEqual(["enter-seed", null]);
  player.buttons("A", "Right", "A", "A", "Up", "A");
  expect(player.said.at(-1)).toBe("Typed: AB");
  expect(player.buttons("Left", "A").screen).toBe("weapon-select");
  expect(player.buttons("B", "Up", "Up", "Up", "A").words).toContain("Press any button");
  expect(player.buttons("X").screen).toBe("title");
});

test("hints and the first room's help follow the device in use", () => {
  const player = new Player().buttons("A");
  expect(player.words).toContain("A Descend B Back");
  expect(player.worker.controlsHelp).toContainEqual({ action: "Move", keys: "Left stick" });
  expect(player.keys("ArrowRight").words).toContain("Enter Descend Esc Back");
  expect(player.worker.controlsHelp).toContainEqual({ action: "Move", keys: "WASD" });
});
