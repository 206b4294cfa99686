import { describe, expect, test } from "vitest";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { flagsOf, markAt, TALL } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { distance } from "../../../core/math/angle.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { bossOf } from "../../../core/rules/bosses.ts";
import { decline } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { Bot } from "../../../worker/bot/bot.ts";
import { windUp } from "../../../worker/sim/enemies/ai.ts";
import { changeRoom } from "../../../worker/sim/room/changes.ts";
import { atBoss, simulationAt } from "../../support/places.ts";
import { arena, hall, LEAST_TELEGRAPH, SOUTH } from "./arena.ts";

const BOSSES = FLOORS.flatMap(({ bosses }) => bosses);
const FIELD = hall("..........@........a....", 15);
const change = (fight, kind, shape = "squares", more = {}) => {
  changeRoom(fight.world, { kind, shape, size: 3, warnsTicks: 30, lastsTicks: 200, ...more }, fight.hero);
  return fight;
};

test("the seed chooses each floor's boss, and the first generator's floors keep theirs", () => {
  const met = (generator) =>
    new Set(
      Array.from({ length: 40 }, (_, nth) =>
        FLOORS.map((_, floor) => bossOf({ seed: seedFromText(`${nth}`), generator }, floor + 1)),
      ).flat(),
    );
  expect([met(2), met(1)]).toEqual([new Set(BOSSES), new Set(FLOORS.map(({ bosses }) => bosses[0]))]);
});

describe.each(BOSSES)("%s", (id) => {
  const plans = ENEMIES.get(id).moves.flatMap(({ acts }) => acts.filter((act) => act.do === "change"));

  test("warns of each change to its room", () => {
    expect(Math.min(...plans.map(({ warnsTicks }) => warnsTicks))).toBeGreaterThanOrEqual(LEAST_TELEGRAPH);
  });

  test("changes its room in a real fight, which it leaves as it was, with its own trophy", () => {
    const floor = 1 + FLOORS.findIndex(({ bosses }) => bosses.includes(id));
    const boosts = [{ id: "might", level: 20 * floor ** 2 }];
    const simulation = simulationAt(
      atBoss(id, { assist: true, build: { boosts, boons: [{ id: "iron-shield", level: 99 }] } }),
    );
    const bot = new Bot(simulation.spec.seed, "expert");
    const kinds = new Set();
    while (!simulation.outcome && simulation.prompt?.kind !== "trophy" && simulation.tick < 30_000) {
      if (simulation.prompt) simulation.grant(decline(simulation.prompt));
      else simulation.step(bot.play(simulation));
      for (const { type, kind } of simulation.takeEvents()) if (type === "change") kinds.add(kind);
    }
    expect(plans.some(({ kind }) => kinds.has(kind))).toBe(true);
    expect(simulation.picture().changes).toEqual([]);
    const prize = simulation.outcome ?? offerFor(simulation.prompt)[0].id;
    expect(prize).toBe(floor === FLOORS.length ? "victory" : TROPHIES.find(({ boss }) => boss === id).id);
  });
});

const GROUND = ROOM_CHANGES.rows.filter(({ mark }) => mark);

test.each(GROUND.filter(({ mark }) => !(flagsOf(mark) & TALL)))(
  "$name hurts a hero who stays, once it holds, and not one who steps off",
  ({ id }) => {
    const stays = change(arena(FIELD), id).play(29);
    expect([stays.count("hurt"), stays.play(100).count("hurt", id) > 0]).toEqual([0, true]);
    expect(change(arena(FIELD), id).play(10).play(20, { move: SOUTH }).play(250).count("hurt")).toBe(0);
  },
);

test("a fall through changed ground ends on firm floor, and costs one wound", () => {
  expect(change(arena(FIELD), "open-grave").play(220).count("hurt")).toBe(1);
});

test.each(GROUND.filter(({ mark }) => flagsOf(mark) & TALL))(
  "$name moves the hero aside unhurt, stops him, and goes again",
  ({ id }) => {
    const fight = change(arena(FIELD), id).play(31);
    expect([flagsOf(markAt(fight.world.ground.tiles, fight.at.x, fight.at.y)), fight.count("hurt")]).toEqual([
      0, 0,
    ]);
    const caged = change(arena(FIELD), id, "cage").play(31);
    const { x } = caged.at;
    expect([
      caged.play(150, { move: 128 }).at.x > x - 48,
      caged.play(120, { move: 128 }).at.x > x - 48,
    ]).toEqual([true, false]);
  },
);

test("a wall gives way under a boss, and a pit takes an ordinary enemy", () => {
  const under = (kind, enemy) => {
    const fight = arena(FIELD, { kinds: { a: enemy } });
    changeRoom(
      fight.world,
      { kind, shape: "squares", size: 3, warnsTicks: 30, lastsTicks: 200 },
      fight.enemies.a,
    );
    return fight.play(32);
  };
  expect(under("briars", "briar-stag").picture.changes).toEqual([]);
  expect(under("open-grave", "skeleton").status.tally.deeds["slain-by:pit"]).toBe(1);
});

/** The boss has begun this move, a tile from the hero. */
function facing(boss, moveId) {
  const fight = arena(hall("..........@a............", 15), { kinds: { a: boss }, awake: "a", floor: 4 });
  const move = ENEMIES.get(boss).moves.find(({ id }) => id === moveId);
  windUp(fight.world, fight.enemies.a, move);
  return fight;
}

test("a scroll drags the hero upward, more slowly than he walks, towards an edge that is erased", () => {
  const scrolling = () => facing("archivist", "scroll").until((fight) => fight.count("change") > 0);
  const moved = (input) => {
    const fight = scrolling();
    const { y } = fight.at;
    return Math.sign(fight.play(20, input).at.y - y);
  };
  expect([moved({}), moved({ move: SOUTH })]).toEqual([-1, 1]);
  const [page, edge] = scrolling().picture.changes;
  expect(edge).toMatchObject({ kind: "erased", y: page.y, width: page.width });
});

test("the Huntress's pillars stand between her volley and a hero who was beside her", () => {
  const fight = facing("glass-huntress", "raise").until(
    ({ picture }) => picture.enemies[0].using === "volley",
  );
  const gaps = fight.picture.changes.map((pillar) => distance(fight.at, pillar));
  expect(distance(fight.at, fight.picture.enemies[0])).toBeGreaterThan(Math.min(...gaps) + TILE_PX);
});

describe("a torn heart", () => {
  const torn = (hearts) => {
    const fight = arena(FIELD, { kinds: { a: "archivist" }, floor: 5 });
    const tear = ENEMIES.get("archivist").moves.find(({ id }) => id === "tear");
    fight.runState.hearts = hearts;
    windUp(fight.world, fight.enemies.a, tear);
    return fight.play(tear.windupTicks + 1);
  };

  test("is thrown at the hero, and comes back to one who keeps clear of it", () => {
    const fight = torn(5);
    expect([fight.status.hearts, fight.picture.changes[0].kind, fight.picture.pickups]).toEqual([
      4,
      "torn-heart",
      [],
    ]);
    fight.play(60, { move: 128 });
    expect([fight.count("hurt"), fight.picture.pickups.length]).toEqual([0, 1]);
    expect(fight.play(TUNING.tornHeartTicks + 90).status.hearts).toBe(5);
  });

  test("is never taken from a hero whom its blow could then kill", () => {
    expect([torn(3).status.hearts, torn(4).play(90).status.outcome]).toEqual([3, null]);
  });
});
