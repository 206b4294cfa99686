import { expect, test } from "vitest";
import { cardsScreen } from "../../../client/screens/run/cards.ts";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { levelOf } from "../../../core/rules/build.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { boonPool } from "../../../core/rules/pool.ts";
import { findMoment, suspend } from "../../support/moments.ts";
import { Player } from "../../support/player.ts";
import { buildOf, promptOf } from "../../support/samples.ts";
import { Tab } from "../../support/tab.ts";

function offered(kind, rest) {
  const prompt = promptOf(kind, rest);
  const player = new Player().startRun({ prompt });
  return { player, prompt, offer: offerFor(prompt), grants: player.worker.grants };
}

test.each([
  [["Digit2"], 1],
  [["Numpad3"], 2],
  [["ArrowRight", "Enter"], 1],
  [["KeyA", "KeyJ"], 2],
])("%j picks card %i, and play resumes at once", (keys, index) => {
  const { player, offer, grants } = offered("boon");
  player.wait(600);
  for (const key of keys) player.tap(key);
  expect(grants).toEqual([{ prompt: 1, card: offer[index] }]);
  expect([player.screen, player.worker.paused]).toEqual(["playing", false]);
  expect(player.wait(500).screen).toBe("playing");
});

test("the pointer selects by hovering and picks by clicking", () => {
  const hovering = offered("boon");
  const { name } = cardTextOf(hovering.offer[2], hovering.prompt);
  hovering.player.wait(600).game.input.pointerMove(hovering.player.placeOf(name));
  hovering.player.tap("Enter");
  const clicking = offered("boon");
  clicking.player.wait(600).click(name);
  for (const { grants, offer } of [hovering, clicking]) expect(grants[0].card).toEqual(offer[2]);
});

test("nothing is picked in the first 300 ms", () => {
  const { player, grants } = offered("level-up");
  player.wait(299).tap("Digit1").tap("Enter").tap("KeyJ");
  expect(grants).toEqual([]);
});

test("an attack key held from the fight picks nothing", () => {
  const player = new Player().startRun();
  player.down("KeyJ");
  player
    .see({ prompt: promptOf("level-up") })
    .wait(1000)
    .down("KeyJ", { repeat: true });
  expect(player.worker.grants).toEqual([]);
});

test("R spends a reroll only if there is one", () => {
  const [none, one] = [offered("boon"), offered("boon", { rerolls: 1 })];
  for (const { player } of [none, one]) player.wait(300).tap("KeyR");
  expect([none.grants, one.grants]).toEqual([[], [{ prompt: 1, reroll: true }]]);
});

test("the merchant sells nothing that is unaffordable, and can be left", () => {
  const { player, grants } = offered("merchant", { gold: 1 });
  expect(player.wait(300).keys("Digit1").screen).toBe("merchant");
  player.keys("Escape");
  expect(grants).toEqual([{ prompt: 1, stock: expect.any(Array) }]);
});

test("the legendary start can be skipped, and never opens with nothing to offer", () => {
  const skipped = offered("legendary", { place: [] });
  skipped.player.wait(600).click("Skip");
  const empty = offered("legendary", { place: [], build: buildOf({}, { banished: BOONS.ids }) });
  for (const { player, grants } of [skipped, empty])
    expect([player.screen, grants]).toEqual(["playing", [{ prompt: 1 }]]);
});

test("Esc asks before it skips the legendary start, and any other key takes the question back", () => {
  const { player, grants } = offered("legendary", { place: [] });
  const pressed = (key) => player.wait(700).keys(key).words;
  expect(pressed("Escape")).toMatch(/Start With No Legendary\?.*Yes, Skip/);
  expect(pressed("ArrowRight")).toContain("Choose Your Starting Legendary");
  pressed("Escape");
  expect(grants).toEqual([]);
  pressed("Escape");
  expect([player.screen, grants]).toEqual(["playing", [{ prompt: 1 }]]);
});

test.each([
  ["tempering", "Choose a Tempering", ({ temperings }, { id }) => levelOf(temperings, id)],
  ["anvil", "Raise a Weapon or Relic", ({ weapon, relics }, { id }) => levelOf([weapon, ...relics], id)],
])(
  "in a real run, the %s cannot be declined, and gives the card that is picked",
  async (kind, title, levelIn) => {
    const moment = findMoment(({ prompt }) => prompt?.kind === kind && offerFor(prompt).length > 1);
    const card = offerFor(moment.status.prompt)[1];
    const player = new Tab();
    await suspend(player.profile.run, moment);
    expect((await player.resume()).words).toContain(title);
    expect(player.keys("Escape").screen).toBe("paused");
    player.keys("Escape", "Digit2").settle();
    expect(levelIn(player.status.build, card)).toBe(levelIn(moment.status.build, card) + 1);
    expect(player.keys("Escape").status.prompt?.kind).not.toBe(kind);
  },
);

test("at 80×24 every offer of boons shows its three cards whole, with their schools, without scrolling", () => {
  const player = new Player({ grid: { cols: 80, rows: 24 } }).startRun();
  const { game } = player;
  const prompt = promptOf("boon", { build: buildOf({ boons: ["venom-coat", "nightfall"] }) });
  for (const { id } of boonPool(prompt.build)) {
    const card = { kind: "boon", id };
    game.stack.push(cardsScreen(game, game.run, prompt, [card, card, card], () => {}));
    player.time += 500;
    expect(player.painted.scrollAreas, id).toEqual([]);
    for (const { to } of cardTextOf(card, prompt).traits) expect(player.words).toContain(to);
    game.stack.pop();
  }
});

const BARGAIN = { kind: "boon", id: "deaths-bargain" };

test("Enter passes over Death's Bargain when it is the first starting legendary, and its number still takes it", () => {
  const openings = Array.from({ length: 999 }, (_, nth) => ({ place: [], seed: `AAAA-${1000 + nth}` }));
  const opening = openings.find((each) => offerFor(promptOf("legendary", each))[0].id === BARGAIN.id);
  for (const [key, index] of Object.entries({ Enter: 1, KeyJ: 1, Digit1: 0 })) {
    const { player, offer, grants } = offered("legendary", opening);
    player.wait(700).tap(key);
    expect(grants[0].card).toEqual(offer[index]);
  }
});

test("nor is an event's option preselected if it lowers max hearts", () => {
  const { player, offer, grants } = offered("event", { about: "heartsmith" });
  player.wait(700).keys("Enter");
  expect([offer[0].id, grants[0].card.id]).toEqual(["fit-glass", "fit-lead"]);
});

test("if Death's Bargain is all that a merchant has left, nothing is selected until the player moves", () => {
  const { player, grants } = offered("merchant", { gold: 99, stock: [{ ...BARGAIN, price: 80 }] });
  expect([player.wait(700).keys("Enter").screen, grants]).toEqual(["merchant", []]);
  player.keys("ArrowLeft", "Enter");
  expect(grants[0].card).toMatchObject(BARGAIN);
});

test("a level with nothing else to give it to reads as a gift, and any of its buttons takes it", () => {
  for (const take of [(p) => p.keys("Enter"), (p) => p.keys("Digit1"), (p) => p.click("Take")]) {
    const { player, grants } = offered("anvil");
    expect(player.wait(700).words).toContain("Your Weapon Gains a Level");
    expect(player.words).not.toContain("Choose");
    take(player);
    expect(grants).toEqual([{ prompt: 1, card: { kind: "weapon", id: "sword" } }]);
  }
});

test("a screen reader hears when a new relic next changes", () => {
  const { player, offer } = offered("level-up");
  const nth = offer.findIndex(({ kind }) => kind === "relic");
  player.wait(700).keys(...Array(nth).fill("ArrowRight"));
  expect(player.said.at(-1)).toMatch(/rare relic\..* Changes at Lvl \d\./);
});
