// No press that is repeated or held spends gold or a choice.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { touchButtons } from "../../../client/input/touch.ts";
import { Player } from "../../support/player.ts";
import { promptOf } from "../../support/samples.ts";
import { WAYS, WEALTHY } from "../../support/tour.ts";

const CARDS = ["legendary", "level-up", "boon", "treasure", "merchant", "shrine", "fountain"];
const GRIDS = [
  { cols: 160, rows: 45 },
  { cols: 112, rows: 25 },
  { cols: 58, rows: 49 },
];
/** From 10 presses a second to 2, and never quite even. */
const gaps = fc.array(fc.integer({ min: 100, max: 500 }), { minLength: 6, maxLength: 6 });

function spent({ store: { save }, worker }) {
  const { gold, upgrades, equipped, career, settings } = save;
  return { gold, upgrades, equipped, runs: career.runs, keys: settings.keys, grants: worker.grants.length };
}

const key = (code) => ({
  down: (player, repeat) => player.down(code, { repeat }),
  up: ({ game }) => game.input.keyUp(code),
});
const pad = (button) => ({ down: (player) => player.pad([button]), up: (player) => player.pad([]) });
const mouse = (at) => ({
  down: ({ game }, repeat) => repeat || game.input.pointerDown(0, at),
  up: ({ game }) => game.input.pointerUp(0),
});
const finger = (at) => ({
  down: ({ game }, repeat) => repeat || game.input.touch.down(1, at),
  up: ({ game }) => game.input.touch.up(1),
});

function press(player, button) {
  button.down(player, false);
  button.up(player);
}

/** The engine's part: whenever no cards are open in a run, it deals the next, so that every slip would cost one. */
function deal(player, kind) {
  if (player.game.run && !player.game.run.result && !player.game.run.prompt)
    player.see({
      prompt: promptOf(kind, { number: player.worker.grants.length + 1, rerolls: 9, gold: 999 }),
    });
}

/** Returns what was spent before the first repeat that a screen heard. What follows a fade is the first press's doing. */
function repeat(player, button, pauses, kind, held) {
  let before;
  for (const ms of pauses) {
    deal(player, kind);
    if (player.wait(ms).game.stack.listening) before ??= spent(player);
    if (held) button.down(player, true);
    else press(player, button);
  }
  return before;
}

const BUTTONS = {
  keyboard: () => ["Enter", "KeyJ", "Space", "Escape", "Digit1", "KeyR"].map(key),
  gamepad: () => ["A", "B", "Y", "Start"].map(pad),
  mouse: (player) => player.painted.targets.map(({ area }) => mouse({ x: area.x + 1, y: area.y + 1 })),
  touch: (player) => player.painted.targets.map(({ area }) => finger({ x: area.x + 1, y: area.y + 1 })),
};

describe.each(Object.keys(BUTTONS))("by %s", (device) => {
  test.each(Object.keys(WAYS))(
    "whatever follows %s, only the first of a burst of presses can spend",
    async (screen) => {
      const choices = fc.record({
        grid: fc.constantFrom(...GRIDS),
        kind: fc.constantFrom(...CARDS),
        moves: fc.array(fc.constantFrom("Down", "Right"), { maxLength: 6 }),
        which: fc.nat(),
        held: fc.boolean(),
        gaps,
      });
      await fc.assert(
        fc.asyncProperty(choices, async ({ grid, kind, moves, which, held, gaps }) => {
          const player = await WAYS[screen](new Player({ grid, save: WEALTHY }));
          player.game.input.use(device === "mouse" ? "keyboard" : device);
          for (const move of moves) if (device === "keyboard") player.tap(`Arrow${move}`);
          for (const move of moves) if (device === "gamepad") player.buttons(move);
          const buttons = BUTTONS[device](player.wait(1100));
          const button = buttons[which % buttons.length];
          if (!button) return;
          button.down(player, false);
          // A finger acts as it lifts.
          if (!held || device === "touch") button.up(player);
          const before = repeat(player, button, gaps, kind, held);
          expect(spent(player.wait(600))).toEqual(before);
        }),
        { seed: 24, numRuns: 8 },
      );
    },
  );
});

test("mashing attack or dash at any pace, down to the hammer's, answers no cards and leaves no results", () => {
  const somewhere = fc.record({ x: fc.integer({ min: 0, max: 111 }), y: fc.integer({ min: 14, max: 49 }) });
  const [attack] = touchButtons(GRIDS[1]);
  const buttons = fc.oneof(
    fc.constantFrom(key("KeyJ"), key("Space"), key("KeyK"), pad("A"), pad("B"), finger(attack)),
    somewhere.map(mouse),
    somewhere.map(finger),
  );
  fc.assert(
    fc.property(
      buttons,
      fc.integer({ min: 100, max: 850 }),
      fc.constantFrom(...CARDS, "death"),
      fc.boolean(),
      (button, gap, kind, began) => {
        const player = WAYS.playing(new Player({ grid: GRIDS[1], save: WEALTHY }));
        if (began) press(player, button);
        player.see(
          kind === "death" ? { outcome: kind } : { prompt: promptOf(kind, { rerolls: 9, gold: 999 }) },
        );
        // One who had not begun yet starts before they can have read anything.
        player.wait(began ? gap : Math.min(gap, 500));
        for (let nth = 0; nth < 25; nth++) {
          press(player, button);
          player.wait(gap);
        }
        expect([player.screen, player.worker.grants]).toEqual([kind, []]);
      },
    ),
    { seed: 24, numRuns: 120 },
  );
});

test.each([
  ["attack key", () => key("KeyJ")],
  ["pad", () => pad("A")],
  ["mouse", (at) => mouse(at)],
  ["finger", (at) => finger(at)],
])("the %s takes a card once it has rested, and until then the player is told to stop", (_, make) => {
  const player = WAYS.playing(new Player());
  const button = make({ x: 80, y: 45 });
  press(player, button);
  press(player.see({ prompt: promptOf("boon") }).wait(350), button);
  expect(player.words).toContain("Stop attacking");
  press(player.wait(1000), button);
  expect(player.worker.grants).toHaveLength(1);
});

test.each([
  ["Enter", (player) => player.keys(...Array(4).fill("ArrowDown")) && key("Enter")],
  ["a click", (player) => mouse(player.placeOf("Upgrades"))],
])("%s twice on Upgrades buys nothing, and a later one does", (_, make) => {
  const player = new Player({ save: { gold: 9000 } });
  const button = make(player);
  press(player, button);
  press(player.wait(170), button);
  expect([player.wait(700).screen, player.store.save.gold]).toEqual(["shop", 9000]);
  expect(player.click("Twin Dash").store.save.upgrades).toEqual(["twin-dash"]);
});

test("a double click on a starting boon buys it and leaves it on, and purchases can be undone until the shop is left", () => {
  const save = { gold: 2000, upgrades: ["start-swift-feet"], equipped: "start-swift-feet" };
  const player = new Player({ save }).click("Upgrades");
  const button = mouse(player.placeOf("Venom Coat"));
  press(player, button);
  press(player.wait(150), button);
  expect(player.store.save).toMatchObject({ gold: 1050, equipped: "start-venom-coat" });
  player.click("Twin Dash").keys("KeyR").click("Undo");
  expect(player.store.save).toMatchObject(save);
  player.click("Twin Dash").keys("Escape").click("Upgrades").keys("KeyR");
  expect(player.store.save.upgrades).toContain("twin-dash");
});

test("a second click after the layout has changed under it does nothing", () => {
  const player = new Player().click("Settings");
  const mute = mouse(player.placeOf("Mute"));
  press(player, mute);
  player.game.resize({ cols: 128, rows: 36 });
  const { settings } = player.store.save;
  press(player.wait(150), mouse(player.placeOf("Flashes")));
  expect(player.store.save.settings).toEqual(settings);
});

test("quick clicks on one button all count", () => {
  const player = new Player().click("Settings");
  const { col, row } = player.game.view().ops.find(({ text }) => text === "-");
  for (let nth = 0; nth < 4; nth++) press(player.wait(120), mouse({ x: col, y: 2 * row }));
  expect(player.store.save.settings.master).toBe(60);
});

test.each(CARDS)("the pad's Start pauses over the %s cards", (kind) => {
  const player = WAYS[kind](new Player()).buttons("Start");
  expect([player.screen, player.worker.grants]).toEqual(["paused", []]);
  expect(player.buttons("Start").screen).toBe(kind);
});

test("each quick press of Undo refunds one more purchase", () => {
  const player = new Player({ save: { gold: 2000 } }).click("Upgrades").keys("Enter").click("Twin Dash");
  for (const _ of [1, 2]) player.tap("KeyR").wait(150);
  expect(player.store.save).toMatchObject({ gold: 2000, upgrades: [] });
});

test("a pause that the player asks for ignores only an attack that was on its way", () => {
  const player = WAYS.playing(new Player());
  for (const button of ["A", "Start", "A"]) press(player.wait(150), pad(button));
  expect(player.screen).toBe("paused");
  press(player.wait(300), pad("A"));
  expect(player.screen).toBe("playing");
});
