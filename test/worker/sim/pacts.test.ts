import { expect, test } from "vitest";
import { PACTS, TIERS } from "../../../core/content/dungeon/pacts.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { decline } from "../../../core/rules/grant.ts";
import { difficultyOf, rankOf } from "../../../core/rules/pacts.ts";
import { Bot } from "../../../worker/bot/bot.ts";
import { takeStairs } from "../../../worker/sim/room/stairs.ts";
import { atBoss, atRoom, simulationAt } from "../../support/places.ts";
import { arena, EAST, hall, WEST } from "./arena.ts";

const build = { boons: [{ id: "iron-shield", level: 99 }] };
const isFight = ({ kind, depth }) => kind === "combat" && depth === 3;
const kills = (pacts) => {
  const fight = arena(hall("@.a.b.c.d.e.f.g.h.i.........n"), { pacts });
  for (const mark of "abcdefghi") fight.enemies[mark].health = 0;
  return fight.play(60);
};

/** The events of a room in which the hero stands still. */
function waitIn(start, ticks) {
  const simulation = simulationAt(start);
  for (let tick = 0; tick < ticks; tick++) simulation.step(IDLE);
  const events = simulation.takeEvents();
  return {
    simulation,
    count: (type, kind) =>
      events.filter((each) => each.type === type && (!kind || each.kind === kind)).length,
  };
}

const fight = (pacts, ticks) => waitIn(atRoom(1, isFight, { pacts, build }), ticks);
const boss = (pacts) => waitIn(atBoss("bone-king", { pacts, build }), 10).simulation;

/** For each pact that changes more than a number, a figure that it raises. */
const MEASURES = {
  "light-sleepers": (pacts) => kills(pacts).count("spawn"),
  "last-words": (pacts) => kills(pacts).count("shoot", "letter"),
  "lights-out": (pacts) => fight(pacts, 100).count("change", "dark"),
  "running-sand": (pacts) => fight(pacts, 4000).count("block", "scythe"),
  "blind-doors": (pacts) => {
    const { doors, map } = simulationAt(atRoom(1, ({ kind }) => kind === "start", { pacts })).status();
    return Number([...doors, ...map].every(({ reward }) => !reward));
  },
  drought(pacts) {
    const start = atRoom(1, isFight, { pacts, build: { ...build, boosts: [{ id: "might", level: 400 }] } });
    start.checkpoint.hearts = 2;
    const simulation = simulationAt(start);
    const bot = new Bot("drought", "expert");
    while (simulation.status().sealed)
      if (simulation.prompt) simulation.grant(decline(simulation.prompt));
      else simulation.step(bot.play(simulation));
    return Number(simulation.takeEvents().every(({ type }) => type !== "heal"));
  },
  "unquiet-ground": (pacts) => fight(pacts, TUNING.unquietEveryTicks + 200).count("change", "open-grave"),
  "old-grudges": (pacts) => boss(pacts).picture().enemies[0].looks,
  "honour-guard": (pacts) =>
    boss(pacts)
      .picture()
      .enemies.filter(({ elite }) => elite).length,
  "watched-steps": (pacts) =>
    arena(hall("......@.........a"), { pacts, upgrades: ["twin-dash"] })
      .dash(WEST)
      .dash(EAST)
      .play(60)
      .count("hurt", "scythe"),
  "torn-purse"(pacts) {
    const each = arena(hall("@.a"), { pacts });
    each.runState.gold = 100;
    return 100 - each.suffer().status.gold;
  },
  "live-powder": (pacts) =>
    fight(pacts, 5)
      .simulation.picture()
      .props.filter(({ state }) => state === "lit").length,
  "fickle-hand": (pacts) =>
    ["knight", "keeper"].filter((hero) => {
      const { world, runState } = arena(hall("@"), { pacts, hero });
      const arms = () => (hero === "keeper" ? runState.build.relics[0].id : runState.build.weapon.id);
      const before = arms();
      takeStairs(world);
      return arms() !== before;
    }).length - 1,
};

test.each(PACTS.ids.filter((id) => !TIERS.includes(id)))("%s changes the run", (id) => {
  expect([MEASURES[id]([]) > 0, MEASURES[id]([{ id, level: 1 }]) > 0]).toEqual([false, true]);
});

test("a tier has its number as its rank, and adds up as it did in the first release", () => {
  expect(TIERS.map((_, nth) => rankOf({ tier: nth + 1, pacts: [] }))).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  const added = (tier) =>
    Object.fromEntries(Object.entries(difficultyOf({ tier, pacts: [] })).filter(([, value]) => value > 0));
  expect([added(0), added(3)]).toEqual([{}, { enemyHealth: 15, eliteChance: 10, enemySpeed: 15 }]);
  expect(added(10)).toEqual({
    enemyHealth: 40,
    bossHealth: 50,
    enemySpeed: 15,
    aggression: 25,
    shotSpeed: 20,
    eliteChance: 30,
    extraWaves: 2,
    reinforcement: 100,
  });
});

test("pacts add up to a rank, and one that the tier has too counts once", () => {
  const pacts = [
    { id: "thick-hides", level: 1 },
    { id: "light-sleepers", level: 2 },
  ];
  expect([rankOf({ tier: 0, pacts }), rankOf({ tier: 2, pacts })]).toEqual([5, 6]);
});
