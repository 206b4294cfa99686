import { describe, expect, test } from "vitest";
import { GIFT_LEVELS, RELICS, relicAt } from "../../../core/content/combat/relics.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { percentOf } from "../../../worker/sim/world.ts";
import { arena, EAST, hall, NORTH, SOUTH, WEST } from "./arena.ts";
import { GIFT_CASES } from "./perk-cases/gifts.ts";
import { about, gapPx, looking, marksLooking, odds, textIn, whenLucky } from "./perk-cases/measures.ts";
import { duel, elsewhere, loose, relicHit, relicsCharged, scene, wait } from "./perk-cases/scenes.ts";
import { tryOut } from "./perk-cases/trial.ts";

const RING = `
  #############
  #...........#
  #...........#
  #...........#
  #...f.g.h...#
  #...........#
  #...e.@.a...#
  #...........#
  #...d.c.b...#
  #...........#
  #...........#
  #...........#
  #############`;
/** Walks on the spot, for the relics that charge only so. */
const pacing = ({ roomState }) => ({ aim: EAST, move: roomState.time % 2 ? EAST : WEST });
const holding = (id, level, rest = {}) => ({ ...rest, build: { relics: [{ id, level }] } });
const volley = scene(duel, relicsCharged, wait(60));
const firstHit = (fight, id) =>
  fight.events.find(({ type, kind }) => kind === id && ["hit", "crit"].includes(type));

describe.each(RELICS.rows)("$name", (relic) => {
  const { id } = relic;

  test.each(relic.levels.map((power, nth) => ({ ...power, level: nth + 1 })))(
    "at level $level fires $count for $damage every $cooldownTicks ticks",
    ({ level, count, damage, cooldownTicks }) => {
      const fight = arena(RING, holding(id, level));
      const firing = relicAt({ id, level });
      const volleys = () => {
        const each = firing.shape ? SHOTS.get(firing.shot).glyphs.length : 1;
        if (firing.shot) return fight.count("shoot", firing.shot) / count / each;
        return fight.count({ beam: "beam", pulse: "blast", bolt: "bolt" }[firing.fires], id) / count;
      };
      fight.play(3 * cooldownTicks - 1, pacing);
      expect(volleys()).toBe(2);
      fight.play(1, pacing);
      expect([volleys(), firstHit(fight, id).amount]).toEqual([3, damage]);
      if (firing.afflicts) expect(marksLooking(fight.play(30), firing.afflicts)).not.toBe("");
    },
  );

  test("grows stronger with every level", () => {
    const strengths = relic.levels.map(
      ({ damage, count, cooldownTicks }) => (damage * count) / cooldownTicks,
    );
    expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => a - b));
  });

  test("hits harder with the build, and can be critical", () => {
    const { damage } = relic.levels[0];
    expect(firstHit(volley(holding(id, 1, { boons: ["berserkers-rage"] })), id).amount).toBe(
      percentOf(damage, 125),
    );
    const keen = volley(holding(id, 1, { boons: Array(100).fill("keen-eye") }));
    expect(firstHit(keen, id)).toMatchObject({ type: "crit", amount: 2 * damage });
  });

  test("may bring the ailment of the attack's infusion", () => {
    expect(whenLucky(looking(volley, "chill"))(holding(id, 1, { boons: ["frostbite"] }))).toBe("a");
  });
});

test("a relic brings that ailment as often as the rules say, and never that of another move's infusion", () => {
  const chills = odds(looking(relicHit, "chill"));
  expect([chills({ boons: ["frostbite"] }), chills({ boons: ["winter-step"] })]).toEqual([
    about(TUNING.relicAilmentChance),
    0,
  ]);
});

describe.each(RELICS.rows.filter(({ evolvesFrom }) => !evolvesFrom))(
  "the gifts of $name",
  ({ id, gifts }) => {
    test.each(GIFT_LEVELS.map((level, nth) => [level, gifts[nth].description, nth]))(
      "level %i: %s",
      (level, _, nth) => {
        const { onHit } = gifts[nth];
        tryOut(
          { id, triggers: onHit && [onHit] },
          GIFT_CASES[id][nth],
          holding(id, level - 1),
          holding(id, level),
        );
      },
    );
  },
);

test("a relic's gift follows its own hits only", () => {
  const relics = [
    { id: "coffin-nail", level: 3 },
    { id: "storm-bell", level: 1 },
  ];
  const fight = duel({ build: { relics } });
  fight.hero.relicCharges = [0, 1e6];
  expect([fight.play(30).count("hit", "storm-bell"), fight.count("stagger")]).toEqual([1, 0]);
});

test("an evolved relic keeps what followed the hits of the one that it comes from", () => {
  const fight = volley(holding("last-nail", 9));
  expect([
    fight.count("stagger"),
    fight.count("shoot", "shard"),
    fight.count("shoot", "spurs"),
  ]).not.toContain(0);
});

test.each([EAST, SOUTH, WEST, NORTH, 32, 100, 150, 230])(
  "the Grimoire's curse can be read when it is aimed at %i",
  (aim) => {
    const fight = arena(hall("a.......@.......", 15), holding("grimoire", 3)).play(1, { aim });
    relicsCharged(fight);
    expect(textIn(fight.play(3, { aim }))).toBe("ANATHEMA");
  },
);

test("the Full Stop lands where its target stood, and misses one that has left", () => {
  const damageAfter = (stepPx) => {
    const fight = scene(loose("@...a......"), relicsCharged, wait(2))(holding("full-stop", 1));
    fight.enemies.a.x += 256 * stepPx;
    return fight.play(40).damageTo("a");
  };
  expect([damageAfter(0), damageAfter(30)]).toEqual([RELICS.get("full-stop").levels[0].damage / 100, 0]);
});

test("the Question Hook goes for the farthest enemy, strikes it twice, and drags it nearer", () => {
  const fight = scene(loose("a..@.......b...."), relicsCharged, wait(90))(holding("question-hook", 1));
  expect([fight.damageTo("a"), fight.count("hit", "question-hook"), gapPx(fight, "b") < 56]).toEqual([
    0,
    2,
    true,
  ]);
});

test("a Gargoyle stays where it was set, and spits after the hero has gone", () => {
  const fight = scene(elsewhere("..............@....a"), relicsCharged)(holding("gargoyle", 1));
  const { x } = fight.at;
  fight.play(1).play(150, { move: WEST });
  expect([
    fight.picture.shots[0].x,
    gapPx(fight, "a") > TUNING.relicRange,
    fight.count("hit", "gargoyle"),
  ]).toEqual([x, true, 4]);
});

test("the Pilgrim's Staff does not charge while the hero stands", () => {
  const waves = (input) => duel(holding("pilgrims-staff", 1)).play(400, input).count("shoot", "wave");
  expect([waves({}), waves(pacing) > 0]).toEqual([0, true]);
});
