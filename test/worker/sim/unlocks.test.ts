// What feats unlock: the list, its locks, and that no hero is offered a row that would do nothing for them.
import { describe, expect, test } from "vitest";
import { BOONS } from "../../../core/content/boons/all.ts";
import { AILMENTS } from "../../../core/content/combat/ailments.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { UNLOCKS } from "../../../core/content/perks/unlocks.ts";
import { boonPool, levelUpPool, temperingPool } from "../../../core/rules/pool.ts";
import { buildOf } from "../../support/samples.ts";
import { arena, EAST, hall } from "./arena.ts";
import {
  ailing,
  arriving,
  dash,
  dodge,
  holdIn,
  hostileShots,
  relicsCharged,
  scene,
  special,
  staggering,
  wait,
  windingUp,
} from "./perk-cases/scenes.ts";
import { isShown } from "./perk-cases/trial.ts";

test("there are 5 relics, 10 temperings and 34 boons, and each relic evolves", () => {
  const idsOf = (kind) => UNLOCKS.filter((each) => each.kind === kind).map(({ id }) => id);
  expect(["relic", "tempering", "boon"].map((kind) => idsOf(kind).length)).toEqual([5, 10, 34]);
  expect(RELICS.rows.map(({ evolvesFrom }) => evolvesFrom?.relic)).toEqual(
    expect.arrayContaining(idsOf("relic")),
  );
});

test.each(UNLOCKS)("$name is offered once it is unlocked, and not before", ({ kind, id }) => {
  const boons = BOONS.rows
    .filter(({ locked, schools }) => !locked && schools?.length === 1)
    .map((boon) => boon.id);
  const isOffered = (unlocks) => {
    const build = buildOf({ boons, unlocks, weapon: TEMPERINGS.find(id)?.weapon ?? "sword" });
    const pool = { boon: boonPool, relic: levelUpPool, tempering: temperingPool }[kind];
    return pool(build).some((card) => card.id === id);
  };
  const others = UNLOCKS.map((each) => each.id).filter((other) => other !== id);
  expect([isOffered(others), isOffered([id])]).toEqual([false, true]);
});

const inTurn =
  (...steps) =>
  (fight) =>
    scene(() => fight, ...steps)();
const LONE = hall("...@.a......");
const AMONG = `
  ###############
  #.............#
  #....b........#
  #.............#
  #..c.@.a.....f#
  #.............#
  #.............#
  ###############`;

/** One attack of this kind. The Keeper's relic is charged as it begins, so that it strikes during the ring. */
function strike(fight, when = []) {
  const { hero } = fight;
  if (when.includes("finisher"))
    Object.assign(hero, { combo: fight.world.powers.moves.combo - 1, comboUntil: 1e6 });
  if (when.includes("dashAttack")) hero.dashAttackUntil = 1e6;
  if (when.includes("crit")) hero.primed = -1;
  fight.play(1, { aim: EAST, attack: true });
  relicsCharged(fight);
  fight.until(() => !hero.swing, { aim: EAST });
}

/** How a player brings each event about. Only luck is taken out. */
const CAUSES = {
  attack: strike,
  hit: strike,
  kill(fight) {
    fight.enemies.a.health = 1;
    strike(fight);
  },
  special,
  dodge,
  "dash-start": dash,
  "dash-through": dash,
  stagger: staggering,
  hurt: (fight) => fight.suffer(),
  arrival: inTurn(arriving, wait(12)),
  windup: (fight, when) => windingUp(when.includes("far") ? "f" : "a")(fight),
  "poison-ends": inTurn(ailing("poison"), wait(AILMENTS.poison.lastsTicks)),
  "chill-ends": inTurn(ailing("chill"), wait(AILMENTS.chill.lastsTicks)),
  beat: (fight, when, everyTicks) =>
    fight.play(everyTicks, when.includes("walking") ? { move: EAST } : { aim: EAST }),
};

describe.each(HEROES.rows)("for $name", ({ id: hero }) => {
  test.each([...BOONS.rows.filter(({ locked }) => locked), ...TROPHIES])(
    "every trigger of $name acts",
    (row) => {
      const holding = row.boss ? { keepsakes: [row.id] } : { boons: [row.id] };
      const isLone = row.triggers.some(({ when }) => when?.includes("alone"));
      const fight = arena(isLone ? LONE : AMONG, { hero, ...holding }).play(1, { aim: EAST });
      for (const list of fight.world.powers.triggers.values())
        for (const each of list) each.trigger = { ...each.trigger, chance: undefined };
      hostileShots(34)(fight);
      for (const trigger of row.triggers) {
        const { on, when = [], everyTicks, onAll } = trigger;
        const { a } = fight.enemies;
        ailing(...[...when, onAll].filter((each) => each in AILMENTS))(fight);
        if (when.includes("attacking")) holdIn("windup")(fight);
        if (trigger.do === "execute") a.health = a.maxHealth / 10;
        if (!isShown(fight, row.id, trigger)) CAUSES[on](fight, when, everyTicks);
        expect(isShown(fight.play(2, { aim: EAST }), row.id, trigger), trigger.do).toBe(true);
      }
    },
  );

  test.each(RELICS.rows.filter(({ locked }) => locked))("$name does damage", ({ id }) => {
    const fight = arena(LONE, { hero }).take("relic", id);
    relicsCharged(fight);
    expect(fight.play(60, { aim: EAST }).damageBy(id)).toBeGreaterThan(0);
  });
});
