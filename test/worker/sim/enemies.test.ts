import { describe, expect, test } from "vitest";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { distance } from "../../../core/math/angle.ts";
import { NO_ANGLE } from "../../../core/protocol/input.ts";
import { windUp } from "../../../worker/sim/enemies/ai.ts";
import { spawn } from "../../../worker/sim/enemies/spawn.ts";
import { arena, EAST, hall, LEAST_TELEGRAPH, WEST } from "./arena.ts";

/** A quarter of a second passes before the hero responds. */
const REACTION = 15;
const MOVES = ENEMIES.rows.flatMap((kind) =>
  kind.moves.map((move, nth) => [`${kind.name}: ${move.id} (${nth})`, kind, move]),
);
const HARMFUL = ["lunge", "shoot", "smite"];

/** The enemy begins this move, from the near end of its range, and then makes no other. */
function facing(kind, move) {
  const tiles = Math.max(
    Math.ceil((move.rangePx?.[0] ?? 0) / 8),
    Math.min(2, Math.floor((move.rangePx?.[1] ?? 16) / 8)),
  );
  const side = ".".repeat(11);
  const fight = arena(hall(`${side}@${".".repeat(tiles - 1)}a${side}`, 21), {
    kinds: { a: kind.id },
    awake: "a",
  });
  windUp(fight.world, fight.enemies.a, move);
  const live = (input) => {
    const { a } = fight.enemies;
    const isOver = () =>
      (a.mode === "roam" || a.health === 0 || a.move !== kind.moves.indexOf(move)) &&
      fight.roomState.shots.length === 0;
    return fight.until(isOver, () => {
      if (a.mode === "recover") a.until = fight.roomState.shots.length > 0 ? 1e6 : 0;
      return input(fight.roomState.time);
    });
  };
  return { fight, live };
}

describe.each(MOVES)("%s", (_, kind, move) => {
  test("is telegraphed for at least 0.35 s", () => {
    const { fight } = facing(kind, move);
    const { warnings, enemies } = fight.picture;
    expect([enemies[0].pose, warnings.length > 0, fight.world.events[0].type]).toEqual([
      "windup",
      true,
      "windup",
    ]);
    expect(Math.min(...warnings.map(({ lasts }) => lasts))).toBeGreaterThanOrEqual(LEAST_TELEGRAPH);
    expect(fight.play(LEAST_TELEGRAPH - 1).count("hurt")).toBe(0);
  });

  test.runIf(move.acts.some((act) => HARMFUL.includes(act.do)))(
    "hurts a hero who does nothing, and can be dodged after a human reaction",
    () => {
      const hurts = (input) => facing(kind, move).live(input).count("hurt");
      expect(hurts(() => ({}))).toBeGreaterThan(0);

      const ways = Array.from({ length: 16 }, (_, nth) => nth * 16);
      const escapes = [-1, REACTION].flatMap((dashAt) =>
        [12, 30, 60].flatMap((ticks) =>
          ways.map((way) => (time) => ({
            move: time >= REACTION && time < REACTION + ticks ? way : NO_ANGLE,
            dash: time === dashAt,
          })),
        ),
      );
      expect(escapes.some((plan) => hurts(plan) === 0)).toBe(true);
    },
  );
});

describe("finding the hero", () => {
  test.each(ENEMIES.rows.filter((kind) => kind.pxPerSecond > 0))(
    "$name comes round a wall and attacks",
    ({ id }) => {
      const fight = arena(
        `
      ##############
      #......#.....#
      #..@...#..a..#
      #......#.###.#
      #......#.#...#
      #......#.#.###
      #........#...#
      ##############`,
        { kinds: { a: id }, awake: "a" },
      );
      const { a } = fight.enemies;
      fight.until(
        () =>
          fight.count("hurt") > 0 ||
          (a.x < 60 * 256 && distance(a, fight.hero) < 60 * 256) ||
          fight.roomState.time > 1200,
      );
      expect(fight.roomState.time).toBeLessThanOrEqual(1200);
    },
  );
});

describe("each enemy needs its own tactic", () => {
  const alone = (id, row = "@.a......", options = {}) => arena(hall(row), { kinds: { a: id }, ...options });

  test("a spawn is announced, and can neither hurt nor be hurt until it is done", () => {
    const fight = arena(hall("@..b"));
    const slime = spawn(fight.world, "slime", fight.hero);
    fight.play(LEAST_TELEGRAPH, { aim: EAST, attack: true });
    expect([fight.picture.enemies[1].pose, slime.health, fight.count("hurt")]).toEqual([
      "spawn",
      slime.maxHealth,
      0,
    ]);
  });

  test("a slime splits in two", () => {
    expect(
      alone("slime")
        .attackUntilDead("a")
        .picture.enemies.map(({ kind }) => kind),
    ).toEqual(["slimelet", "slimelet"]);
  });

  test("a ghost mage backs away", () => {
    const fight = alone("ghost-mage", "@.a.........", { awake: "a" });
    fight.enemies.a.rest = 1e6;
    expect(distance(fight.play(120).hero, fight.enemies.a) / 256).toBeGreaterThan(30);
  });

  test("a shield stops blows from the front, but not from behind", () => {
    expect(alone("shield-bearer").attack().damageTo("a")).toBe(0);
    const fight = alone("shield-bearer");
    fight.enemies.a.aim = EAST;
    expect(fight.attack().damageTo("a")).toBe(2);
  });

  test("a grave worm can be hurt only while it is up", () => {
    expect(alone("grave-worm").attack().damageTo("a")).toBe(0);
    const fight = alone("grave-worm", "....@.a", { awake: "a" })
      .play(40, { move: WEST })
      .play(22, { move: EAST });
    expect(fight.attack().damageTo("a")).toBe(2);
  });

  test("a golem shrugs off most damage, except after it has struck", () => {
    expect(alone("frost-golem").attack().damageTo("a")).toBe(0.6);
    const fight = alone("frost-golem", "@.a", { awake: "a" });
    Object.assign(fight.enemies.a, { mode: "recover", until: 1e6 });
    expect(fight.attack().damageTo("a")).toBe(2);
  });

  test("a boar that meets a wall lies dazed", () => {
    const rest = (row) =>
      alone("tomb-boar", row, { awake: "a" }).until((f) => f.enemies.a.mode === "recover").picture.enemies[0]
        .lasts;
    expect(rest(".@...a") - rest(`${".".repeat(16)}@...a`)).toBe(70);
  });

  test("an ember skull's blast hurts its friends", () => {
    const fight = alone("ember-skull", "@ab", { awake: "a" }).play(60);
    expect([fight.enemies.a.health, fight.damageTo("b")]).toEqual([0, 6]);
  });

  test("an acolyte heals the wounded", () => {
    const fight = alone("acolyte", "@.....a.b", { awake: "a", health: { b: 10 } });
    fight.enemies.b.health = 100;
    expect(fight.until(() => fight.count("mend") > 0).enemies.b.health).toBe(500);
  });

  test("what a necromancer raises leaves no gold or XP", () => {
    const fight = alone("necromancer", "@.........a", { awake: "a" }).until(
      (f) => f.roomState.enemies.length === 3,
    );
    for (const raised of fight.roomState.enemies.slice(1)) raised.health = 0;
    expect(fight.play(1).status).toMatchObject({ enemies: 1, gold: 0 });
    expect(fight.picture.pickups).toEqual([]);
  });

  test("a wraith reappears at the hero's back", () => {
    const fight = alone("wraith", "....@....a", { awake: "a" }).until((f) => f.count("blink") > 0);
    expect(fight.enemies.a.x).toBeLessThan(fight.hero.x);
  });

  test("bats fly over pits that walkers go round", () => {
    const crosses = (id) =>
      arena(hall("@.__.a", 1), { kinds: { a: id }, awake: "a" })
        .play(200)
        .count("hurt") > 0;
    expect([crosses("bat"), crosses("slimelet")]).toEqual([true, false]);
  });
});

describe("elites", () => {
  const elite = (id, options = {}) =>
    arena(hall("@.a..........b"), { kinds: { a: "skeleton" }, elites: { a: id }, ...options });
  const CASES = {
    swift() {
      const walked = (id) =>
        arena(hall("@.............a"), { elites: { a: id }, awake: "a" }).play(60).picture.enemies[0].x;
      expect(walked("") - walked("swift")).toBe(15);
    },
    steadfast() {
      const fight = elite("steadfast", { awake: "a" });
      Object.assign(fight.enemies.a, { mode: "recover", until: 1e6 });
      expect(fight.attack().play(30).picture.enemies[0].x).toBe(28);
    },
    undying: () => expect(elite("undying").attack().play(150).damageTo("a")).toBe(0),
    volatile: () => expect(elite("volatile").attackUntilDead("a").play(70).count("hurt")).toBe(1),
    spiteful: () => expect(elite("spiteful").attackUntilDead("a").play(70).count("shoot", "hex")).toBe(6),
  };

  test.each(ELITES.ids)("%s is tougher, shows what it is, and does as it says", (id) => {
    const fight = elite(id);
    expect([
      fight.picture.enemies[0].elite,
      fight.enemies.a.maxHealth > ENEMIES.get("skeleton").health,
    ]).toEqual([id, true]);
    CASES[id]();
  });
});

describe.each(FLOORS.flatMap(({ bosses }) => bosses.map((id) => ENEMIES.get(id))))("$name", (kind) => {
  test("has at least four harmful attacks, and something new in a later phase", () => {
    const attacks = kind.moves.filter(({ acts }) => acts.some((act) => HARMFUL.includes(act.do)));
    expect(isBoss(kind)).toBe(true);
    expect(new Set(attacks.map(({ id }) => id)).size).toBeGreaterThanOrEqual(4);
    expect(attacks.some(({ phases }) => phases?.[0] > 1)).toBe(true);
  });

  test("roars into its second phase, pays 25 gold, and takes its minions with it", () => {
    const fight = arena(hall("@.a....b"), { kinds: { a: kind.id }, health: { a: 20 } });
    fight.attackUntilDead("a");
    expect([fight.count("phase") > 0, fight.all("gold", kind.id)[0].amount, fight.status.enemies]).toEqual([
      true,
      25,
      0,
    ]);
  });
});
