import { describe, expect, test } from "vitest";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { distance } from "../../../core/math/angle.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { addTelegraph } from "../../../worker/sim/combat/telegraphs.ts";
import { indexBodies } from "../../../worker/sim/space.ts";
import { sub } from "../../../worker/sim/world.ts";
import { arena, EAST, hall, NORTH, SOUTH, WEST } from "./arena.ts";

const FIELD = hall("..........@.........a", 15);

/** A blow that falls round the hero in this many ticks. */
function threaten(fight, ticks, reachPx = 12) {
  const { hero, world, roomState } = fight;
  const blow = { shape: "circle", source: "skeleton", brings: "blow", reach: sub(reachPx) };
  addTelegraph(world, { ...blow, x: hero.x, y: hero.y, until: roomState.time + 1 + ticks });
  indexBodies(world);
  return fight;
}

describe("a dash at the last moment", () => {
  test("is a dodge, and one a tick sooner is not", () => {
    const dodges = (ticks) => threaten(arena(FIELD), ticks).dash(NORTH).count("dodge");
    expect([0, TUNING.dodgeTicks, TUNING.dodgeTicks + 1].map(dodges)).toEqual([1, 1, 0]);
  });

  test("is never hit by the blow that it dodged, even if it ends inside it", () => {
    for (let ticks = 0; ticks <= TUNING.dodgeTicks; ticks++)
      expect(threaten(arena(FIELD), ticks, 60).dash(NORTH).play(30).count("hurt"), `${ticks} ticks`).toBe(0);
  });

  test("is no dodge for a hero who stood clear", () => {
    const fight = threaten(arena(FIELD), 5);
    fight.roomState.telegraphs[0].x += sub(20);
    expect(fight.dash(NORTH).count("dodge")).toBe(0);
  });

  test.each([
    ["a lunge", "skeleton", (fight) => fight.enemies.a.mode === "strike"],
    [
      "a shot",
      "ghost-mage",
      ({ roomState: { shots }, hero }) => shots.some((shot) => distance(shot, hero) < sub(9)),
    ],
  ])("dodges %s that is on its way", (_, kind, isComing) => {
    const fight = arena(hall(".....@..a....", 11), { kinds: { a: kind }, awake: "a" })
      .until(isComing)
      .dash(NORTH);
    expect([fight.count("dodge"), fight.play(15).count("hurt")]).toEqual([1, 0]);
  });

  test("stops time, gives the dash back and brings the special sooner", () => {
    const after = (ticks) => {
      const fight = arena(FIELD).play(1, { special: true }).play(40);
      threaten(fight, ticks).play(1, { move: NORTH, dash: true });
      return { stop: fight.roomState.hitStop, ...fight.status };
    };
    const [late, early] = [after(5), after(40)];
    expect([late.stop, late.dashes, early.stop, early.dashes]).toEqual([TUNING.dodgeStopTicks, 1, 0, 0]);
    expect(late.specialCharge - early.specialCharge).toBe(TUNING.dodgeQuickens);
  });

  test("makes the next attack that lands critical, and only that one", () => {
    const fight = threaten(arena(hall("@....a")), 5)
      .dash(EAST)
      .attack(WEST)
      .attack("a", 2);
    expect(fight.events.map(({ type }) => type).filter((type) => type === "hit" || type === "crit")).toEqual([
      "crit",
      "hit",
    ]);
  });
});

describe("invulnerability cannot be chained", () => {
  const MOST_SHARE = 0.4;
  const TICKS = 900;
  const RECHARGERS = ["assassins-mark", "blade-dancer"];

  test("however many critical hits and dodges there are, a dash is given back only now and then", () => {
    const fight = arena(hall("@a", 1), { weapon: "daggers", boons: RECHARGERS });
    const { powers } = fight.world;
    fight.world.powers = { ...powers, stats: { ...powers.stats, critChance: 100, dashRecharge: 1e6 } };
    fight.play(TICKS, ({ hero }) => ({ aim: EAST, move: WEST, attack: true, dash: hero.dashes > 0 }));
    const refunds = fight.count("dash") - 1;
    expect(refunds).toBeGreaterThan(TICKS / TUNING.dashRefundTicks / 2);
    expect(refunds).toBeLessThanOrEqual(Math.ceil(TICKS / TUNING.dashRefundTicks));
  });

  test.each(WEAPONS.ids)(
    "with the %s, endless dashes and specials leave the hero open for most of a fight",
    (weapon) => {
      const fight = arena(hall("..@.a..", 3), { weapon, upgrades: UPGRADES.ids, health: { a: 1e6 } });
      const untouchable = new Set();
      fight.play(TICKS, ({ hero, roomState: { time } }) => {
        if (time < hero.untouchableUntil) untouchable.add(time);
        Object.assign(hero, { dashes: 1, specialWait: 0 });
        return { aim: fight.aimAt("a"), move: fight.aimAt("a"), dash: time % 24 === 0, special: true };
      });
      expect(untouchable.size / TICKS).toBeGreaterThan(0.1);
      expect(untouchable.size / TICKS).toBeLessThanOrEqual(MOST_SHARE);
    },
  );

  test("a hero out of breath looks winded, his dash does not protect him, and rest restores it", () => {
    const fight = arena(FIELD);
    const dash = () => {
      fight.hero.dashes = 1;
      return fight.dash(fight.count("dash") % 2 ? EAST : WEST);
    };
    while (fight.count("dash", "winded") === 0) dash();
    fight.hero.breath = 0;
    expect(fight.play(TUNING.dashGraceTicks).picture.hero.looks & LOOKS.winded).toBe(LOOKS.winded);
    threaten(fight, 3, 60);
    expect([dash().count("hurt"), fight.count("dodge")]).toEqual([1, 0]);
    threaten(fight.play(300), 3, 60);
    expect([dash().count("hurt"), fight.count("dodge")]).toEqual([1, 1]);
  });

  test("wounds in a row protect for less and less, but never for less than the least", () => {
    const fight = arena(hall("@a", 1), { kinds: { a: "slime" } });
    fight.runState.hearts = 99;
    const times = Array.from({ length: 6 }, (_, nth) => {
      fight.until(
        () => fight.count("hurt") > nth,
        () => {
          fight.hero.x = fight.enemies.a.x;
          return {};
        },
      );
      return fight.roomState.time;
    });
    const gaps = times.slice(1).map((time, nth) => time - times[nth]);
    expect([gaps[0], Math.min(...gaps), gaps.at(-1)]).toEqual([
      TUNING.hurtGraceTicks,
      TUNING.leastHurtGraceTicks,
      TUNING.leastHurtGraceTicks,
    ]);
  });
});

describe("a hasty dash", () => {
  const twice = (fight, gapTicks, between = () => {}) => {
    fight.dash(NORTH).until(() => fight.roomState.time >= gapTicks);
    fight.hero.dashes = 1;
    between(fight);
    return fight.dash(SOUTH);
  };
  const boss = (id) => arena(FIELD, { kinds: { a: id } });

  test("earns nothing, even at the last moment", () => {
    const dodges = (gapTicks) => twice(arena(FIELD), gapTicks, (fight) => threaten(fight, 5)).count("dodge");
    expect([dodges(TUNING.hastyDashTicks - 1), dodges(TUNING.hastyDashTicks)]).toEqual([0, 1]);
  });

  test.each(FLOORS.flatMap(({ bosses }) => bosses))(
    "is punished by %s with a telegraphed blow, and a patient one is not",
    (id) => {
      expect(twice(boss(id), TUNING.hastyDashTicks).picture.warnings).toEqual([]);
      const fight = twice(boss(id), 20);
      expect(fight.count("windup", "punish")).toBe(1);
      expect(fight.picture.warnings[0].lasts).toBe(ENEMIES.get(id).punishes.windupTicks);
      expect(fight.play(fight.picture.warnings[0].lasts).count("hurt", id)).toBe(1);
    },
  );

  test("does not include one that follows a dodge", () => {
    const fight = twice(threaten(boss("bone-king"), 5), TUNING.dashTicks + TUNING.dodgeTicks, (each) =>
      threaten(each, 5),
    );
    expect([fight.count("dodge"), fight.count("windup", "punish")]).toEqual([2, 0]);
  });

  test("is not punished by a staggered boss", () => {
    const fight = boss("bone-king");
    fight.enemies.a.strain = ENEMIES.get("bone-king").poise;
    expect([twice(fight, 20).count("stagger"), fight.count("windup")]).toEqual([1, 0]);
  });
});
