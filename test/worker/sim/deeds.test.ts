import { expect, test } from "vitest";
import { TUNING } from "../../../core/content/tuning.ts";
import { killEnemy } from "../../../worker/sim/combat/damage-enemy.ts";
import { spawn } from "../../../worker/sim/enemies/spawn.ts";
import { arena, hall, WEST } from "./arena.ts";

test("a kill counts by enemy and by what struck last, and a summoned one does not", () => {
  const fight = arena(hall("...@.a.......b"), { health: { a: 1 } })
    .attackUntilDead("a")
    .dash(WEST);
  killEnemy(fight.world, spawn(fight.world, "bat", fight.enemies.b, { summoned: true }), "sword", 0);
  expect(fight.status.tally.deeds).toEqual({ "slain:skeleton": 1, "slain-by:sword": 1, dashes: 1 });
});

test("a massacre is many kills at once, and not as many in turn", () => {
  const massacres = (gapTicks) => {
    const fight = arena(hall("@...abcde...n"));
    for (const mark of "abcde") killEnemy(fight.world, fight.play(gapTicks).enemies[mark], "sword", 0);
    return fight.status.tally.deeds.massacres;
  };
  expect([massacres(1), massacres(20)]).toEqual([1, undefined]);
});

test("a boss counts as slain unhurt, swiftly or on the last heart only when it was", () => {
  const honours = (before) => {
    const fight = arena(hall("@.b.......a"), { kinds: { a: "bone-king" } });
    before(fight);
    killEnemy(fight.world, fight.enemies.a, "sword", 0);
    return ["unhurt", "swift", "last-heart"].filter((name) => fight.status.tally.deeds[`${name}:bone-king`]);
  };
  const limp = (fight) => {
    fight.runState.hearts = 2;
    fight.suffer("b").play(TUNING.swiftBossTicks);
  };
  expect([honours(() => {}), honours(limp)]).toEqual([["unhurt", "swift"], ["last-heart"]]);
});
