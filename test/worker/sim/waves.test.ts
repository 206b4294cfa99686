import { describe, expect, test } from "vitest";
import { FIRST_WAVES } from "../../../core/content/dungeon/waves.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { wavesOf } from "../../../worker/sim/room/encounter.ts";
import { arena, hall } from "./arena.ts";

const CROWD = Array(6).fill("skeleton");

/** A room with these waves, once the first has come. */
function fightOf(waves, danger) {
  const fight = arena(hall(".........@.........", 11));
  const { world } = fight;
  Object.assign(world, { waves, plan: world.plan.with(0, { ...world.plan[0], danger }) });
  fight.roomState.stage = "fight";
  fight.runState.nextXp = fight.hero.untouchableUntil = 1e6;
  return fight.play(1);
}

function leave(fight, alive) {
  for (const enemy of fight.roomState.enemies.slice(alive)) enemy.health = 0;
  return fight.play(1);
}

const waveOf = (fight) => fight.status.wave.number;

describe("waves overlap", () => {
  test("the next comes while the last few of a wave still stand", () => {
    const fight = fightOf([CROWD, CROWD]).play(TUNING.waveGapTicks);
    expect(waveOf(leave(fight, TUNING.waveOverlap + 1).play(60))).toBe(1);
    expect([waveOf(leave(fight, TUNING.waveOverlap)), fight.status.enemies]).toEqual([
      2,
      TUNING.waveOverlap + CROWD.length,
    ]);
  });

  test("but not hard on the heels of the last, unless the room is empty", () => {
    const fight = leave(fightOf([CROWD, CROWD]), 1);
    expect([waveOf(fight.play(TUNING.waveGapTicks - 2)), waveOf(fight.play(1))]).toEqual([1, 2]);
    expect(waveOf(leave(fightOf([CROWD, CROWD]), 0))).toBe(2);
  });

  test("a lone enemy is fought alone", () => {
    expect(waveOf(fightOf([["skeleton"], CROWD]).play(3 * TUNING.waveGapTicks))).toBe(1);
  });

  test("the doors open only when every wave is dead", () => {
    const fight = leave(leave(fightOf([CROWD, CROWD]), 0), 1);
    expect(fight.play(200).status.sealed).toBe(true);
    expect(leave(fight, 0).play(200).status.sealed).toBe(false);
  });
});

describe("a door's danger", () => {
  test("an elite leads every wave", () => {
    const leaders = (danger) => {
      const fight = fightOf([CROWD, CROWD], danger);
      return [fight.picture.enemies[0].elite, leave(fight, 0).picture.enemies[0].elite].filter(Boolean)
        .length;
    };
    expect([leaders("elites"), leaders(undefined)]).toEqual([2, 0]);
  });

  test("a horde makes every wave half as large again", () => {
    const { difficulty } = fightOf([CROWD]).world;
    const sizes = (danger) =>
      wavesOf(specOf("TEST"), 2, { id: 4, kind: "combat", depth: 3, danger }, difficulty).map(
        ({ length }) => length,
      );
    expect(sizes("horde")).toEqual(sizes().map((size) => Math.floor(1.5 * size)));
    expect(sizes("horde")).not.toEqual(sizes());
  });
});

test("a run's first fight begins with one enemy, and a later floor's does not", () => {
  const { difficulty } = fightOf([CROWD]).world;
  const firstOn = (floor) => wavesOf(specOf("TEST"), floor, { id: 1, kind: "combat", depth: 1 }, difficulty);
  expect(firstOn(1).map((wave) => wave.join(" "))).toEqual(FIRST_WAVES);
  expect([firstOn(1)[0].length, firstOn(2)[0].length > 1]).toEqual([1, true]);
});

describe("a run's first fight is for learning", () => {
  function firstFight(depth) {
    const fight = arena(hall(".........@.........", 11));
    const { world } = fight;
    const room = { ...world.plan[0], kind: "combat", depth };
    Object.assign(world, { waves: [["skeleton"]], plan: world.plan.with(0, room) });
    Object.assign(world.room, { kind: "combat" });
    fight.roomState.stage = "fight";
    return fight;
  }

  test("its first enemy gives time to read, and a later fight's does not", () => {
    const windups = (depth) => firstFight(depth).play(TUNING.firstRestTicks).count("windup");
    expect([windups(1), windups(2) > 0]).toEqual([0, true]);
  });

  test("winning it restores every heart", () => {
    const fight = firstFight(1).play(2);
    fight.runState.hearts = 1;
    fight.roomState.enemies.length = 0;
    expect(fight.play(600).runState.hearts).toBe(5);
  });
});
