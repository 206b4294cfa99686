import fc from "fast-check";
import { expect, test } from "vitest";
import { BOONS } from "../../../core/content/boons/all.ts";
import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { fireShot } from "../../../worker/sim/combat/shots.ts";
import { percentOf } from "../../../worker/sim/world.ts";
import { arena, EAST, hall } from "./arena.ts";
import { bite, biteWith, SWORD } from "./perk-cases/measures.ts";
import { ailing, crowd, special } from "./perk-cases/scenes.ts";

test("stacks add up, and flat damage comes before percents", () => {
  const blow = (boons) => arena(hall("@.a"), { boons }).attack().damageTo("a");
  expect(blow(["sharpened-blade", "sharpened-blade", "sharpened-blade"])).toBe(5);
  expect(blow(["berserkers-rage", "sharpened-blade", "sharpened-blade"])).toBe(5);
  expect(arena(hall("@"), { boons: ["tough-skin", "tough-skin"] }).status.hearts).toBe(7);
});

test("damage that a boon states grows with the weapon's", () => {
  const fight = arena(hall("@.a.b"), {
    boons: ["killing-blow", "sharpened-blade"],
    health: { a: 3 },
  });
  expect(fight.attack().damageTo("b")).toBe(6);
  expect(bite("poison")({ boons: ["sharpened-blade"] })).toEqual(biteWith("poison", 50));
});

test("Tough Skin heals the heart that it adds", () => {
  expect(arena(hall("@.a")).suffer().take("boon", "tough-skin").status).toMatchObject({
    hearts: 5,
    maxHearts: 6,
  });
});

test("flat damage is worth the same over time to every weapon", () => {
  const gain = (weapon) => {
    const dealt = (boons) => arena(hall("@a"), { weapon, boons }).attack().play(30).damageTo("a");
    return (dealt(["sharpened-blade"]) - dealt([])) / WEAPONS.get(weapon).cooldownTicks;
  };
  for (const weapon of WEAPONS.ids) expect(gain(weapon) / gain("sword")).toBeCloseTo(1, 1);
});

test("daggers with Life Steal heal by hundredths that never round away, up to the room's cap", () => {
  const fight = arena(hall("@a"), { weapon: "daggers", boons: ["life-steal"] });
  fight.runState.hearts = 1;
  expect(fight.attack("a", 3).status).toMatchObject({ hearts: 1, mend: 45 });
  expect(fight.attack("a", 100).status).toMatchObject({ hearts: 2, mend: 0 });
});

test("daggers with Killing Blow set off a whole row, and each death counts once", () => {
  const health = { a: 1, b: 4, c: 4, d: 5 };
  const fight = arena(hall("@a.b.c.d.e"), { weapon: "daggers", boons: ["killing-blow"], health }).attack();
  expect([fight.status.tally.kills, fight.count("blast"), fight.damageTo("d"), fight.damageTo("e")]).toEqual([
    3, 3, 4, 0,
  ]);
});

test("a spear with Chain Lightning arcs from each enemy that it skewers, and arcs cause no arcs", () => {
  const fight = arena(hall("@.ab..c..d"), { weapon: "spear", boons: ["chain-lightning"] }).attack();
  expect([fight.count("hit", "spear"), fight.count("arc"), fight.damageBy("chain-lightning")]).toEqual([
    2,
    4,
    4 * 1.5,
  ]);
});

test("a sword with Projectile Slash sends one slash a swing, hit or miss", () => {
  const fight = arena(hall("@......a"), { boons: ["projectile-slash"] })
    .attack("a", 5)
    .play(60);
  expect([fight.count("shoot"), fight.damageTo("a")]).toEqual([5, 8]);
});

test("Death's Bargain overrides Vitality", () => {
  const fight = arena(hall("@.a"), { upgrades: ["vitality-1", "vitality-2"] });
  expect(fight.take("boon", "deaths-bargain").status).toMatchObject({ hearts: 1, maxHearts: 1 });
  expect(fight.suffer().suffer().status.outcome).toBeNull();
  expect(fight.suffer().status.outcome).toBe("death");
});

test("Death's Bargain with Second Wind has a shield and two revivals, and no more", () => {
  const fight = arena(hall("@.a"), { boons: ["deaths-bargain", "second-wind"] });
  expect(fight.suffer().suffer().suffer().status).toMatchObject({ hearts: 1, outcome: null });
  expect([fight.count("block"), fight.count("revive")]).toEqual([1, 2]);
  expect(fight.suffer().status).toMatchObject({ outcome: "death", tally: { killedBy: "skeleton" } });
});

test("triggers that feed each other stop at the depth cap", () => {
  const fight = arena(hall("@.a"));
  const triggers = [{ source: "loop", trigger: { on: "damage", do: "strike", damage: 1 } }];
  fight.world.powers = { ...fight.world.powers, triggers: new Map([["damage", triggers]]) };
  expect(fight.attack().count("hit", "loop")).toBe(TUNING.effectDepth);
});

test("only the boons that keep acting by themselves keep a fight from falling quiet", () => {
  const ids = BOONS.rows
    .filter(({ triggers = [] }) => triggers.every(({ on }) => on !== "pulse" && on !== "beat"))
    .map(({ id }) => id);
  const crowd = `
    ########
    #.abcd.#
    #@efgh.#
    #.ijkl.#
    ########`;
  const health = Object.fromEntries([..."abcdef"].map((mark) => [mark, 3]));
  fc.assert(
    fc.property(fc.subarray(ids), fc.constantFrom(...WEAPONS.ids), (boons, weapon) => {
      const fight = arena(crowd, { boons, weapon, health })
        .attack(EAST, 6)
        .dash(EAST)
        .play(1, { special: true })
        .play(1200);
      const { length } = fight.events;
      expect(fight.play(120).events.length).toBe(length);
    }),
    { seed: 1, numRuns: 25, examples: [[ids, "daggers"]] },
  );
});

test("an enemy killed by bursting its poison still lets out Contagion's gnats", () => {
  const fight = crowd({ boons: ["lance-the-boil", "contagion"], health: { a: 1000 } });
  fight.enemies.a.health = percentOf(SWORD, MOVESETS.get("sword").special.blow.share) + 100;
  ailing("poison")(fight);
  special(fight);
  expect([fight.count("kill"), fight.count("hit", "lance-the-boil")]).toEqual([1, 1]);
  expect(fight.count("shoot", "gnat")).toBe(BOONS.get("contagion").triggers[0].count);
});

test("a boon's oldest patch makes way for a new one", () => {
  const fight = crowd({ boons: ["caltrops"] });
  for (let nth = 0; nth < TUNING.mostLingering + 2; nth++)
    fireShot(fight.world, "spurs", fight.hero, EAST, { source: "caltrops" });
  const newest = fight.picture.shots.slice(2);
  expect(fight.play(1).picture.shots).toEqual(newest);
});

test("relics do not play the game: a hero who stands still with three at their top level loses to the first boss", () => {
  const relics = ["grave-light", "wisp-lantern", "coffin-nail"].map((id) => ({ id, level: 9 }));
  const fight = arena(hall("....@....a...."), { build: { relics }, kinds: { a: "bone-king" }, awake: "a" });
  expect(
    fight.until(() => fight.roomState.outcome || fight.roomState.enemies.length === 0).roomState.outcome,
  ).toBe("death");
});
