import { describe, expect, test } from "vitest";
import { DILEMMAS, EVENTS } from "../../../core/content/dungeon/events.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { FlowField } from "../../../core/content/dungeon/flow-field.ts";
import { middlesOf, STOPS_WALKERS, TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { angleTo, distance, stepFrom } from "../../../core/math/angle.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { decline, grantFor } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { Bot } from "../../../worker/bot/bot.ts";
import { Pathfinder } from "../../../worker/bot/pathfinding.ts";
import { planFloor } from "../../../worker/sim/dungeon/plan.ts";
import { undercroftOf } from "../../../worker/sim/dungeon/undercroft.ts";
import { atBoss, atCrack, atEvent, simulationAt } from "../../support/places.ts";
import { promptOf } from "../../support/samples.ts";

const held = (...ids) => ids.map((id) => ({ id, level: 1 }));
const build = {
  boons: [{ id: "iron-shield", level: 99 }, ...held("venom-coat")],
  relics: held("censer"),
  boosts: [{ id: "might", level: 400 }],
};

/** The bot plays, and declines every prompt, until the check passes. */
function playUntil(simulation, isDone) {
  const bot = new Bot(simulation.spec.seed, "expert");
  for (let left = 20_000; !isDone(simulation); left--) {
    if (left === 0 || simulation.outcome) throw new Error("It never happened.");
    if (simulation.prompt) simulation.grant(decline(simulation.prompt));
    else simulation.step(bot.play(simulation));
  }
  return simulation;
}

function meet(id) {
  const start = atEvent(id, { build });
  start.checkpoint.hearts = 3;
  return playUntil(simulationAt(start), ({ prompt }) => prompt?.about === id);
}

function take(simulation, id) {
  const { prompt } = simulation;
  expect(simulation.grant(grantFor(prompt, offerFor(prompt), { kind: "option", id }))).toBe(true);
  return simulation;
}

const gist = (simulation) => {
  const { gold, hearts, build, sealed, level, tally } = simulation.status();
  return { gold, hearts, build, sealed, level, scraps: tally.deeds.scraps };
};

describe.each(EVENTS.rows)("$name", ({ id, options }) => {
  test("has options that each do something different, once, at their price", () => {
    const outcomes = options.map((option) => {
      const simulation = meet(id);
      const before = gist(simulation);
      take(simulation, option.id);
      const { spent } = simulation.picture().fixture;
      if (option.price) expect(simulation.status().gold).toBe(before.gold - option.price);
      if (option.hearts) expect(simulation.status().hearts).toBe(before.hearts - option.hearts);
      simulation.step(IDLE);
      const after = [gist(simulation), simulation.prompt?.kind, simulation.picture().room.kind];
      expect([spent, simulation.status().tally.deeds[`event:${id}`]]).toEqual([true, 1]);
      return JSON.stringify(after);
    });
    const left = meet(id);
    left.grant(decline(left.prompt));
    outcomes.push(JSON.stringify([gist(left), undefined, left.picture().room.kind]));
    expect([new Set(outcomes).size, left.picture().fixture.spent]).toEqual([options.length + 1, false]);
  });
});

test("an option is left out when it could take nothing or give nothing", () => {
  const open = (about, standing) =>
    offerFor(promptOf("event", { about, gold: 0, hearts: 5, ...standing })).map(({ id }) => id);
  expect([open("moth"), open("crucible"), open("banquet"), open("banquet", { hearts: 3 })]).toEqual([
    ["save-page"],
    ["stir-crucible"],
    ["fast"],
    ["eat", "fast"],
  ]);
});

test("an event's treasure waits until its fight is won", () => {
  const simulation = take(meet("own-grave"), "dig-up");
  expect([simulation.prompt, simulation.status().sealed]).toEqual([null, true]);
  expect(
    playUntil(simulation, ({ prompt }) => prompt?.kind === "treasure").status().tally.deeds.elites,
  ).toBeGreaterThan(1);
});

test("what an event does to the boss shows in its health", () => {
  const paid = playUntil(
    take(meet("informer"), "pay-informer"),
    ({ checkpoint }) => checkpoint.bossHealth !== 0,
  ).checkpoint;
  const start = atBoss("bone-king");
  start.checkpoint.bossHealth = paid.bossHealth;
  const { boss } = playUntil(simulationAt(start), (each) => each.status().boss).status();
  expect(boss.maxHealth).toBe(0.8 * ENEMIES.get("bone-king").health);
});

test("every floor has an event, and one of the first three has the undercroft", () => {
  expect(DILEMMAS.length).toBeGreaterThanOrEqual(12);
  for (let nth = 0; nth < 200; nth++) {
    const plans = FLOORS.map((_, floor) => planFloor(specOf(seedFromText(`${nth}`)), floor + 1));
    const counts = (kind) => plans.map((plan) => plan.filter((room) => room.kind === kind).length);
    expect([counts("event"), counts("undercroft").toSorted(), counts("undercroft").slice(3)]).toEqual([
      [1, 1, 1, 1, 1],
      [0, 0, 0, 0, 1],
      [0, 0],
    ]);
  }
});

test("a secret room is on no door or map until its crack has been struck and walked through", () => {
  const simulation = simulationAt(atCrack({ build }));
  const knows = () =>
    [
      ...simulation.status().map.map(({ kind }) => kind),
      ...simulation.status().doors.map(({ leadsTo }) => leadsTo),
    ].includes("secret");
  const crack = () => simulation.picture().props.find(({ kind }) => kind === "crack");
  expect([crack().state, knows()]).toEqual(["still", false]);
  playUntil(simulation, (each) => !each.status().sealed && !each.prompt);
  const way = new Pathfinder(simulation.picture().room);
  const pressOn = (attack) => {
    for (let tick = 0; tick < 600 && crack(); tick++) {
      const { hero } = simulation.picture();
      const aim = angleTo(hero, crack());
      const move =
        distance(hero, crack()) < 12 ? aim : way.towards(hero, stepFrom(crack(), crack().angle, -8));
      simulation.step({ ...IDLE, move, aim, attack });
    }
    return simulation.picture().room.kind;
  };
  expect([pressOn(false), pressOn(true)]).toEqual(["combat", "secret"]);
  expect([knows(), simulation.status().tally.deeds["secret-rooms"]]).toEqual([true, 1]);
  playUntil(simulation, (each) => each.picture().room.kind === "combat");
  expect([crack(), simulation.status().doors.some(({ leadsTo }) => leadsTo === "secret")]).toEqual([
    undefined,
    true,
  ]);
});

describe("the undercroft", () => {
  test("can all be walked to, on any seed", () => {
    for (let nth = 0; nth < 100; nth++) {
      const { tiles, lectern } = undercroftOf(seedFromText(`${nth}`), 1);
      const field = new FlowField(tiles, STOPS_WALKERS);
      field.setGoal(lectern);
      expect(middlesOf(tiles, (mark) => mark !== TILE.wall).every((spot) => field.reaches(spot))).toBe(true);
    }
  });

  test("is entered by the hatch, fought through, and left with the First Word, once", () => {
    const simulation = playUntil(take(meet("hatch"), "descend"), ({ prompt }) => prompt?.about === "lectern");
    expect([simulation.status().map.map(({ kind }) => kind), simulation.status().tally.kills > 0]).toEqual([
      ["undercroft"],
      true,
    ]);
    playUntil(take(simulation, "take-word"), (each) => each.picture().room.kind === "secret");
    const { build: after, tally } = simulation.status();
    expect([after.boosts.at(-1).id, tally.deeds.undercrofts, simulation.picture().fixture.spent]).toEqual([
      "first-word",
      1,
      true,
    ]);
  });
});
