// The cards of events and trophies tell the truth, fit, and are not taken by a slip.
import { describe, expect, test } from "vitest";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { hasSprite } from "../../../core/art/sprites.ts";
import { EVENT_OPTIONS, EVENTS } from "../../../core/content/dungeon/events.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { angleTo } from "../../../core/math/angle.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { grantFor } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { atEvent, simulationAt } from "../../support/places.ts";
import { Player, wordsIn } from "../../support/player.ts";
import { buildOf, promptOf } from "../../support/samples.ts";
import { faultsIn } from "./faults.ts";

const HELD = {
  weapon: { id: "sword", level: 3 },
  boons: [{ id: "fury", level: 1 }],
  relics: [
    { id: "wisp-lantern", level: 4 },
    { id: "grave-light", level: 2 },
  ],
};
const eventPrompt = (about, rest = {}) =>
  promptOf("event", { about, build: buildOf({}, HELD), hearts: 3, gold: 100, ...rest });
const eventOf = (option) => EVENTS.rows.find(({ options }) => options.some(({ id }) => id === option)).id;

function textOf(option, prompt = eventPrompt(eventOf(option))) {
  return cardTextOf(
    offerFor(prompt).find(({ id }) => id === option),
    prompt,
  );
}

const factsOf = (...args) =>
  textOf(...args).facts.map(({ label, from, to }) => `${label} ${from ? `${from} → ` : ""}${to}`);

test.each([
  ["feed-boon", ["Lose Fury"]],
  ["melt-relic", ["Lose Grave Light", "Sword 3 → 6"]],
  ["melt-purse", ["Wisp Lantern 4 → 6", "Gold 100 → 0"]],
  ["confess", ["Lose Fury", "Max hearts 5 → 6", "Health 3 → 6"]],
  ["listen", ["Goes well 50%", "Health at worst 3 → 1"]],
  ["borrow", ["Gold found 100% → 50%", "Gold 100 → 220"]],
])("%s names what this build would lose and gain", (option, facts) => {
  expect(factsOf(option)).toEqual(facts);
});

test("a price that cannot be paid shows no figure below nothing", () => {
  const poor = (option) => eventPrompt(eventOf(option), { gold: 3, hearts: 2 });
  for (const option of ["make-wish", "undermine"]) {
    expect(textOf(option, poor(option)).needs).toMatch(/^needs/);
    expect(factsOf(option, poor(option)).join()).not.toMatch(/Gold|Health/);
  }
});

test("every option has an icon of its own", () => {
  const icons = EVENT_OPTIONS.ids.map((id) => textOf(id).icon);
  expect(icons.filter((icon) => !hasSprite(icon))).toEqual([]);
  expect(new Set(icons).size).toBe(icons.length);
});

// The lectern lies behind the undercroft's fights.
test.each(EVENTS.ids.filter((id) => id !== "lectern"))(
  "the health and gold on the cards of %s are what the hero then has",
  (event) => {
    const { spec, checkpoint } = atEvent(event, { build: HELD });
    for (const { id } of EVENTS.get(event).options.filter(({ gamble }) => !gamble)) {
      const simulation = simulationAt({ spec, checkpoint: { ...structuredClone(checkpoint), hearts: 3 } });
      for (let tick = 0; tick < 600 && !simulation.status().prompt; tick++) {
        const { hero, fixture } = simulation.picture();
        simulation.step({ ...IDLE, move: angleTo(hero, fixture) });
      }
      const { prompt } = simulation.status();
      const offer = offerFor(prompt);
      const card = offer.find((each) => each.id === id);
      const told = (name, otherwise) =>
        Number(cardTextOf(card, prompt).facts.find(({ label }) => label === name)?.to ?? otherwise);
      simulation.grant(grantFor(prompt, offer, card));
      const { hearts, gold } = simulation.status();
      expect([told("Health", prompt.hearts), told("Gold", prompt.gold)], id).toEqual([hearts, gold]);
    }
  },
);

describe.each(["48×38", "80×24", "126×25", "160×45", "240×68"])("at %s", (size) => {
  const [cols, rows] = size.split("×").map(Number);
  const grid = { cols, rows };

  /** What is drawn for each prompt in turn, once it has been checked for fit. */
  function viewsOf(prompts) {
    const player = new Player({ grid }).startRun();
    return prompts.map((prompt, nth) => {
      const { ops } = player
        .see({ prompt: { ...prompt, number: nth + 1 } })
        .wait(700)
        .game.view();
      expect(faultsIn(ops, grid), prompt.about).toEqual([]);
      player.keys("Digit1");
      return ops;
    });
  }

  test("every event shows its name, its words and all its options, and its picture on a large screen", () => {
    for (const [nth, ops] of viewsOf(EVENTS.ids.map((id) => eventPrompt(id))).entries()) {
      const { id, name, description, options } = EVENTS.rows[nth];
      for (const words of [name, description, ...options.flatMap((each) => [each.name, each.description])])
        expect(wordsIn(ops)).toContain(words);
      if (rows >= 45) expect(ops.map((op) => op.id)).toContain(`event.${id}`);
    }
  });

  test("every trophy is shown as one, under its boss's name", () => {
    for (const [nth, ops] of viewsOf(
      TROPHIES.map(({ boss }) => promptOf("trophy", { about: boss })),
    ).entries())
      for (const words of [ENEMIES.get(TROPHIES[nth].boss).name, TROPHIES[nth].name, "Trophy"])
        expect(wordsIn(ops)).toContain(words);
  });

  test("the Penitent's merchant asks for hearts", () => {
    const [ops] = viewsOf([promptOf("merchant", { build: buildOf({}, { hero: "penitent" }), gold: 20 })]);
    expect(wordsIn(ops)).toMatch(/5 hearts, 20 gold.*takes your hearts.*\d hearts?/);
  });
});

test.each([
  [48, 38],
  [126, 25],
])("on a touch screen of %i×%i, every event fits, and a tap takes its last option", (cols, rows) => {
  const player = new Player({ grid: { cols, rows } }).startRun();
  player.game.input.touch.down(0, { x: 20, y: 20 });
  player.game.input.touch.up(0);
  for (const [nth, { id, options }] of EVENTS.rows.entries()) {
    player.see({ prompt: eventPrompt(id, { number: nth + 1 }) }).wait(2000);
    expect([player.painted.touch, faultsIn(player.game.view().ops, { cols, rows })], id).toEqual([true, []]);
    expect(player.touch(options.at(-1).name).worker.grants.at(-1).card.id).toBe(options.at(-1).id);
  }
});

test("attack, mashed as an event opens, takes no option", () => {
  const player = new Player().startRun();
  player.tap("KeyJ").see({ prompt: eventPrompt("moth") });
  for (let press = 0; press < 10; press++) player.wait(200).tap("KeyJ");
  expect([player.screen, player.worker.grants]).toEqual(["event", []]);
});

test("Esc pauses over a legendary that has been paid for, and does not throw it away", () => {
  const player = new Player().startRun().see({ prompt: promptOf("legendary", { place: [2, 5] }) });
  expect([player.wait(700).keys("Escape").screen, player.worker.grants]).toEqual(["paused", []]);
});

test("the map says that the undercroft is on no map", () => {
  const { map, room } = simulationAt(atEvent("lectern")).status();
  const player = new Player({ grid: { cols: 48, rows: 38 } }).startRun({ map, room }).keys("KeyM");
  expect(player.words).toContain("The Undercroft No map shows this place.");
  expect(faultsIn(player.game.view().ops, { cols: 48, rows: 38 })).toEqual([]);
});
