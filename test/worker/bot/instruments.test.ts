import { expect, test } from "vitest";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { playTrial } from "../../../scripts/balance/boss-trial.ts";
import { boonsShared, endedByBoss } from "../../../scripts/balance/figures.ts";
import { careerSeed, heroSeed, nthSeed } from "../../../scripts/balance/seeds.ts";
import { CHEAP_POLICIES, cheapPilot } from "../../../worker/bot/cheap-policies.ts";
import { playOut } from "../../../worker/engine/headless/bot-run.ts";
import { userPilot } from "../../../worker/engine/headless/user-pilot.ts";
import { Simulation } from "../../../worker/sim/simulation.ts";
import { kernel } from "../../support/kernel.ts";

const physics = kernel.physics();
/** Enough that how far a run gets is no matter of luck. */
const STURDY = { upgrades: UPGRADES.ids, assist: true };
const simulationOf = (seed, loadout = {}) => new Simulation(physics, specOf(seedFromText(seed), loadout));

test("damage is put down to the weapon, its special, relics and boons, and with hazards adds up to all that was dealt", () => {
  const simulation = simulationOf("damage", { boons: ["ember-edge", "executioner"] });
  const { damageBy, damageDealt } = playOut(simulation, { skill: "average", picks: "relics" });
  const parts = Object.values(damageBy);
  expect(Math.min(...parts)).toBeGreaterThan(0);
  expect(parts.reduce((sum, each) => sum + each) / damageDealt).toBeGreaterThan(0.9);
  expect(simulation.damageBySource().reduce((sum, [, damage]) => sum + damage, 0) / 100).toBe(damageDealt);

  const bare = playOut(simulationOf("damage"), {
    skill: "average",
    pilot: () => ({ play() {}, choose: () => null }),
  });
  const some = expect.toSatisfy((points) => points > 0);
  expect(bare.damageBy).toEqual({ weapon: some, special: some, relics: 0, boons: 0 });
});

test("building for relics evolves more of them than sensible picks do", () => {
  const evolutions = (picks) =>
    ["a", "b", "c", "d"].flatMap((seed) => {
      const simulation = simulationOf(seed, { upgrades: UPGRADES.ids });
      playOut(simulation, { skill: "expert", picks });
      return simulation.status().build.relics.filter(({ id }) => RELICS.get(id).evolvesFrom);
    }).length;
  expect(evolutions("relics")).toBeGreaterThan(evolutions("sensible") + 2);
});

test("a user's bot that only watches leaves two floors of a run as they were, although all that it sees is frozen", () => {
  const play = (pilot) => playOut(simulationOf("watched", STURDY), { skill: "expert", untilFloor: 3, pilot });
  const watched = play(() => userPilot(() => ({ play() {}, choose() {} })));
  expect(watched.floor).toBeGreaterThan(2);
  expect(watched).toEqual(play());
});

test.each(CHEAP_POLICIES)(
  "%s wins fights, and plays the same when telegraphs and shots are hidden from it",
  (policy) => {
    // No other weapon reaches as far as that circle keeps.
    const weapon = policy === "far-circle" ? "crossbow" : "sword";
    const play = (hidden) => {
      const pilot = cheapPilot(policy);
      const blinkered = { play: (view) => pilot.play({ picture: () => ({ ...view.picture(), ...hidden }) }) };
      return playOut(simulationOf("cheap", { ...STURDY, weapon }), {
        untilFloor: 2,
        skill: "expert",
        pilot: () => blinkered,
      });
    };
    expect(play({}).rooms).toBeGreaterThan(1);
    expect(play({ warnings: [], shots: [] })).toEqual(play({}));
  },
);

test("a trial measures the time untouchable, which boons that refund the dash cannot raise past 40%", () => {
  const boons = ["ambush", "assassins-mark"];
  const share = playTrial(physics, {
    trial: { seed: nthSeed("tuning", 0), weapon: "daggers", boons },
  }).untouchable;
  expect([share > 0.02, share <= 0.4]).toEqual([true, true]);
});

test("no published seed is a tuning seed, and no two heroes share one", () => {
  const seedsOf = (set) =>
    Array.from({ length: 1000 }, (_, nth) => [
      heroSeed(nthSeed(set, nth), "knight"),
      heroSeed(nthSeed(set, nth), "twin"),
      careerSeed(set, nth % 30, nth),
    ]).flat();
  expect(new Set([...seedsOf("tuning"), ...seedsOf("published")]).size).toBe(6000);
});

test("wins' shared boons and a boss's toll are counted as the docs say", () => {
  const win = (...boons) => ({ outcome: "victory", boons });
  expect(boonsShared([win("a", "a", "b", "c"), win("a"), { outcome: "death", boons: ["z"] }])).toBe(50);
  const run = (floor, bossTicks) => ({ outcome: "death", floor, floors: [{ bossTicks }] });
  expect(endedByBoss([run(1, 0), run(1, 60), run(2, 60), run(3, 60), run(2, 60)], 1).value).toBe(25);
});
