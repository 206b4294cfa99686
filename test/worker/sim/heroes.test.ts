import { describe, expect, test } from "vitest";
import { powerAt, RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { HEROES, KEEPER_RELICS, KEEPER_RINGS } from "../../../core/content/heroes.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { levelUpPool, temperingPool } from "../../../core/rules/pool.ts";
import { fireShot } from "../../../worker/sim/combat/shots.ts";
import { windUp } from "../../../worker/sim/enemies/ai.ts";
import { beginFight } from "../../../worker/sim/room/fight.ts";
import { inSubpixels } from "../../../worker/sim/world.ts";
import { promptOf } from "../../support/samples.ts";
import { arena, EAST, hall, WEST } from "./arena.ts";

const NEAR = hall("......@.a......");
const FAR = hall("@...........a");
const shootAtHero = (fight) =>
  fireShot(fight.world, "hex", inSubpixels({ x: fight.at.x + 28, y: fight.at.y }), WEST, {
    source: "ghost-mage",
  });

test("each hero has a rule and a figure of its own", () => {
  expect(new Set(HEROES.rows.map(({ rule }) => rule)).size).toBe(6);
  expect(new Set(HEROES.ids.map((hero) => arena(NEAR, { hero }).picture.hero.kind)).size).toBe(6);
});

describe("the Knight", () => {
  const wounded = (hero, hearts) => {
    const fight = arena(NEAR, { hero });
    fight.runState.hearts = hearts;
    fight.hero.specialWait = 10_000;
    return fight.suffer().play(2);
  };

  test("alone makes a last stand, on the wound that leaves him one more", () => {
    const fight = wounded("knight", 2);
    expect([fight.status.specialCharge, fight.picture.hero.looks & LOOKS.surging]).toEqual([
      100,
      LOOKS.surging,
    ]);
    expect([wounded("knight", 3).count("last-stand"), wounded("twin", 2).count("last-stand")]).toEqual([
      0, 0,
    ]);
  });

  test("makes it once a room", () => {
    const fight = wounded("knight", 2);
    fight.runState.hearts = 2;
    expect(fight.play(120).suffer().count("last-stand")).toBe(1);
  });
});

describe("the Bulwark", () => {
  test("goes nowhere when he presses dash, and stuns what is near", () => {
    const fight = arena(NEAR, { hero: "bulwark" });
    const { x } = fight.at;
    fight
      .play(1)
      .play(1, { dash: true, aim: WEST })
      .until(() => !fight.hero.dash);
    expect([fight.at.x - x, fight.count("stagger")]).toEqual([0, 1]);
  });

  test("sends back a shot that would have hurt him", () => {
    const outcome = (raises) => {
      const fight = arena(FAR, { hero: "bulwark" });
      shootAtHero(fight);
      fight.play(10).play(1, { dash: raises }).play(90);
      return [fight.count("hurt"), fight.damageBy("bulwark") > 0];
    };
    expect([outcome(false), outcome(true)]).toEqual([
      [1, false],
      [0, true],
    ]);
  });

  test("falls into a pit with it raised", () => {
    const fight = arena(hall("@_.......a"), { hero: "bulwark" }).play(12, { dash: true, move: EAST });
    expect([fight.count("fall") > 0, fight.hero.dash === null]).toEqual([true, false]);
  });

  test("cannot hide behind it", () => {
    const fight = arena(FAR, { hero: "bulwark", upgrades: ["twin-dash"] });
    let safe = 0;
    fight.play(1800, () => {
      safe += Number(fight.roomState.time < fight.hero.untouchableUntil);
      return { dash: true };
    });
    expect(safe / 1800).toBeLessThan(0.4);
  });
});

describe("the Keeper", () => {
  const dealt = (weapon, input, boons = []) =>
    arena(NEAR, { hero: "keeper", weapon, boons }).play(900, { aim: EAST, ...input });

  test.each(WEAPONS.ids)(
    "deals nothing with the %s, and far more with its relic while she rings",
    (weapon) => {
      const [idle, ringing] = [dealt(weapon, {}), dealt(weapon, { attack: true })];
      expect(ringing.damageBy(weapon)).toBe(0);
      expect(ringing.damageBy(KEEPER_RELICS[weapon])).toBeGreaterThan(
        3 * idle.damageBy(KEEPER_RELICS[weapon]),
      );
    },
  );

  test("loses none of a ring that is worth more than a volley", () => {
    const volleys = (input) => dealt("hammer", input).count("bolt");
    const rings = dealt("hammer", { attack: true }).count("toll");
    const { damage } = powerAt(RELICS.get(KEEPER_RELICS.hammer), TUNING.keeperRelicLevel);
    expect(volleys({ attack: true }) - volleys({})).toBeGreaterThanOrEqual(
      Math.floor((rings * KEEPER_RINGS.hammer) / damage) - 1,
    );
  });

  test("gets the boons of an attack through her relics, while she rings", () => {
    const arcs = (input) =>
      arena(hall("......@.a.b...."), { hero: "keeper", boons: ["chain-lightning"] })
        .play(900, { aim: EAST, ...input })
        .damageBy("chain-lightning");
    expect([arcs({}), arcs({ attack: true }) > 0]).toEqual([0, true]);
  });

  test("fires every relic with a peal", () => {
    const relics = ["storm-bell", "grave-light"].map((id) => ({ id, level: 1 }));
    const fight = arena(NEAR, { hero: "keeper", build: { relics } })
      .play(1, { special: true, aim: EAST })
      .play(12, { aim: EAST });
    expect([fight.count("bolt"), fight.count("beam")]).toEqual([1, 1]);
  });

  test("has four relics, and is offered nothing for a weapon", () => {
    const poolWith = (count) => {
      const relics = RELICS.ids.slice(0, count).map((id) => ({ id, level: 1 }));
      const { build } = arena(NEAR, { hero: "keeper", build: { relics } }).runState;
      return [...levelUpPool(build), ...temperingPool(build)].filter(
        ({ kind, id }) => kind !== "charm" && !relics.some((held) => held.id === id),
      );
    };
    expect([[...new Set(poolWith(3).map(({ kind }) => kind))], poolWith(4)]).toEqual([["relic"], []]);
  });
});

describe("the Shepherd", () => {
  test("begins a fight with a servant, which fights while she does nothing", () => {
    const fight = arena(FAR, { hero: "shepherd" });
    beginFight(fight.world);
    expect(fight.play(300).damageBy("servant")).toBeGreaterThan(0);
  });

  test("raises the slain, and calls more with her special, up to a limit", () => {
    const fight = arena(hall("@.a.........b"), { hero: "shepherd", health: { a: 1 } }).attackUntilDead("a");
    const flock = [fight.picture.allies.length];
    for (const _ of [1, 2]) {
      fight.hero.specialWait = 0;
      flock.push(fight.play(1, { special: true }).play(40).picture.allies.length);
    }
    expect(flock).toEqual([1, 3, TUNING.mostServants]);
  });

  test("loses a servant to the shot that it swallows", () => {
    const fight = arena(FAR, { hero: "shepherd" });
    beginFight(fight.world);
    fight.play(200);
    fireShot(fight.world, "hex", fight.roomState.allies[0], WEST, { source: "ghost-mage" });
    expect([fight.play(2).picture.allies, fight.picture.shots]).toEqual([[], []]);
  });
});

describe("the Penitent", () => {
  const twice = (hero, hearts) => {
    const fight = arena(FAR, { hero });
    fight.runState.hearts = hearts;
    fight.play(1, { special: true }).play(TUNING.bloodGapTicks).play(1, { special: true });
    return [fight.count("special"), 100 * fight.runState.hearts + fight.runState.mend];
  };

  test("alone buys his special early, and never with his last two hearts", () => {
    expect([twice("penitent", 4), twice("penitent", 2), twice("knight", 4)]).toEqual([
      [2, 400 - TUNING.bloodPrice],
      [1, 200],
      [1, 400],
    ]);
  });

  test("wins blood back by a kill", () => {
    const fight = arena(hall("@.a.........b"), { hero: "penitent", health: { a: 1 } });
    fight.runState.hearts = 2;
    expect(fight.attackUntilDead("a").runState.mend).toBe(TUNING.bloodPerKill);
  });

  test("is asked for hearts, and no gold, for the merchant's boons", () => {
    const { build } = arena(NEAR, { hero: "penitent" }).runState;
    const boons = offerFor(promptOf("merchant", { build })).filter(({ kind }) => kind === "boon");
    expect(boons.map(({ price, hearts }) => [price, hearts > 0])).toEqual(Array(3).fill([undefined, true]));
  });
});

describe("the Twin", () => {
  test("leaves one reflection, which strikes as she does from where she was", () => {
    const fight = arena(hall("........@.a"), { hero: "twin" }).dash(WEST).play(30).attack(WEST);
    expect([fight.picture.allies.map(({ kind }) => kind), fight.damageTo("a")]).toEqual([
      ["reflection"],
      fight.world.powers.stats.damage / 100,
    ]);
    expect(fight.play(60).dash(WEST).picture.allies.length).toBe(1);
  });

  test("draws some attacks to it", () => {
    const fight = arena(hall("......a.@......."), { hero: "twin" }).dash(64);
    const aims = new Set();
    for (let nth = 0; nth < 20; nth++) {
      windUp(fight.world, fight.enemies.a, ENEMIES.get("skeleton").moves[0]);
      aims.add(fight.enemies.a.aim === EAST);
    }
    expect(aims).toEqual(new Set([true, false]));
  });
});
