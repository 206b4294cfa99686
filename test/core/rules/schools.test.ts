// Choosing means giving something up: infusions, levels, the limit of schools and their legendaries.

import { describe, expect, test } from "vitest";
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOL_IDS } from "../../../core/content/boons/school.ts";
import { AILMENT_IDS } from "../../../core/content/combat/ailments.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { pick, streamOf } from "../../../core/math/random.ts";
import { schoolsOf, withCard } from "../../../core/rules/build.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { boonPool } from "../../../core/rules/pool.ts";
import { statsOf } from "../../../core/rules/stats.ts";
import { triggersOf } from "../../../core/rules/triggers.ts";
import { rulesCatalog } from "../../../scripts/fixtures/rules-catalog.ts";
import { fixture } from "../../support/fixtures.ts";
import { buildOf, promptOf } from "../../support/samples.ts";

const card = (id) => ({ kind: "boon", id });
const poolOf = (...boons) => boonPool(buildOf({ boons, unlocks: BOONS.ids })).map(({ id }) => id);
const boonsIn = (offer) => offer.filter(({ kind }) => kind === "boon").map(({ id }) => BOONS.get(id));
const times = (count, make) => Array.from({ length: count }, (_, nth) => make(nth));
const ofSchool = (school) => BOONS.rows.filter(({ schools }) => `${schools}` === school);

test("every boon of the first rules is still there, and the fixed 22 keep their rarity and values", () => {
  const { order: _, ...then } = fixture("rules-r1.json").tables.boons;
  expect(BOONS.ids).toEqual(expect.arrayContaining(Object.keys(then)));
  const now = rulesCatalog().tables.boons;
  const plain = BOONS.rows.filter(({ schools }) => !schools).map(({ id }) => id);
  expect(plain).toHaveLength(22);
  expect(plain.filter((id) => now[id] !== then[id])).toEqual([]);
});

test("each school has an infusion for each move, and each pair of schools one legendary from the start", () => {
  for (const school of SCHOOL_IDS) {
    expect(
      ofSchool(school)
        .flatMap(({ infuses }) => infuses ?? [])
        .sort(),
    ).toEqual(["attack", "dash", "special"]);
    for (const other of SCHOOL_IDS.filter((each) => each !== school)) {
      const duos = BOONS.rows.filter(
        ({ schools = [], locked }) => !locked && schools.includes(school) && schools.includes(other),
      );
      expect(duos.map(({ rarity }) => rarity)).toEqual(["legendary"]);
    }
  }
});

test("an infusion replaces that of the same move, and keeps its level", () => {
  const build = withCard(buildOf({ boons: ["venom-coat", "venom-coat", "pyre"] }), card("frostbite"));
  expect(build.boons).toEqual([
    { id: "pyre", level: 1 },
    { id: "frostbite", level: 2 },
  ]);
  expect(schoolsOf(build)).toEqual(["fire", "frost"]);
});

test("a run from the first rules keeps its several infusions of one move, until it takes a new one", () => {
  const build = buildOf({ boons: ["venom-coat", "ember-edge"] });
  expect(withCard(build, card("ember-edge")).boons).toEqual([
    { id: "venom-coat", level: 1 },
    { id: "ember-edge", level: 2 },
  ]);
  expect(withCard(build, card("frostbite")).boons).toEqual([{ id: "frostbite", level: 1 }]);
});

test("a school's boon comes again as a level, up to the top one", () => {
  const offeredAt = (level) => poolOf(...Array(level).fill("pyre")).includes("pyre");
  expect([offeredAt(TUNING.topBoonLevel - 1), offeredAt(TUNING.topBoonLevel)]).toEqual([true, false]);
});

test.each(BOONS.rows.filter(({ stacks }) => stacks))(
  "a second level of $name changes a stat or a trigger",
  ({ id }) => {
    const powers = (boons) => [statsOf(buildOf({ boons })), triggersOf(buildOf({ boons }))];
    expect(powers([id, id])).not.toEqual(powers([id]));
  },
);

test.each(BOONS.rows.filter(({ schools }) => schools?.length === 2))(
  "$name needs both of its schools",
  ({ id, schools }) => {
    const [one, other] = schools.map((school) =>
      ofSchool(school)
        .filter(({ infuses }) => !infuses)
        .map((boon) => boon.id),
    );
    // These give the lightning and the crits that some need, without a school.
    const opens = (boons) => poolOf("chain-lightning", "critical-edge", ...boons).includes(id);
    expect([opens(one), opens(other), opens([...one, ...other])]).toEqual([false, false, true]);
  },
);

test("a boon that needs an ailment, a crit or an arc is offered only beside one that brings it", () => {
  const brings = ({ triggers = [], modifiers = [] }) => {
    const ailmentOf = (kind) => kind && (kind.afflicts ?? ailmentOf(SHOTS.find(kind.spits?.shot)));
    const ailments = triggers.map(({ ailment, shot }) => ailment ?? ailmentOf(SHOTS.find(shot)));
    const crits =
      ailments.includes("dread") ||
      triggers.some((each) => each.do === "prime") ||
      modifiers.some(({ stat }) => stat === "critChance");
    return [
      ...ailments,
      crits && "crit",
      triggers.some((each) => ["chain", "bolt"].includes(each.do)) && "lightning",
    ];
  };
  for (const perk of [...BOONS.rows, ...TEMPERINGS.rows, ...CHARMS.rows]) {
    const promised = perk.provides?.filter((tag) => tag !== "dash" && tag !== "one-heart") ?? [];
    expect(brings(perk), perk.id).toEqual(expect.arrayContaining(promised));
  }
  const SCALED = {
    poisonDamage: "poison",
    poisonDoses: "poison",
    burnDamage: "burn",
    brittleness: "chill",
    critDamage: "crit",
    extraArcs: "lightning",
    relicDamage: "relic",
  };
  for (const boon of BOONS.rows) {
    const { id, triggers = [], modifiers = [], requires = [] } = boon;
    const needs = [
      ...modifiers.flatMap(({ stat }) => SCALED[stat] ?? []),
      ...triggers.flatMap(({ on, when = [] }) =>
        on === "relic-hit" ? ["relic"] : when.filter((each) => [...AILMENT_IDS, "crit"].includes(each)),
      ),
    ];
    const unmet = needs.filter((need) => ![...requires, ...brings(boon)].includes(need));
    // Blade Dancer's blades need nothing, and its crits are a bonus.
    expect(unmet, id).toEqual(id === "blade-dancer" ? ["crit"] : []);
  }
});

describe("a door's school", () => {
  test.each(SCHOOL_IDS)("%s is always on offer, beside no other new school", (school) => {
    for (const place of times(200, (nth) => [nth])) {
      const schools = boonsIn(offerFor(promptOf("boon", { school, place }))).flatMap(
        (boon) => boon.schools ?? [],
      );
      expect(new Set(schools)).toEqual(new Set([school]));
    }
  });

  test("is not offered as a fourth", () => {
    const build = buildOf({ boons: ["pyre", "frostbite", "miasma"] });
    const offered = times(50, (nth) =>
      boonsIn(offerFor(promptOf("boon", { school: "bone", place: [nth], build }))),
    );
    expect(offered.flat().filter(({ schools }) => schools?.includes("bone"))).toEqual([]);
  });
});

test("however a run takes its boons, it has at most three schools, one infusion a move, and offers by the rules", () => {
  const kinds = ["boon", "boon", "treasure", "shrine", "merchant"];
  const sizes = times(25, (run) => {
    const stream = streamOf(`run ${run}`, "test");
    let build = buildOf();
    for (let room = 0; room < 30; room++) {
      const kind = pick(stream, kinds);
      const school = kind === "boon" ? pick(stream, SCHOOL_IDS) : undefined;
      const prompt = promptOf(kind, { seed: `run ${run}`, place: [room], school, build });
      const boons = boonsIn(offerFor(prompt));
      expect(new Set(boons).size).toBe(3);
      expect(
        new Set(boons.map(({ category }) => category)).size,
        `${boons.map(({ id }) => id)}`,
      ).toBeGreaterThan(1);
      build = withCard(build, card(pick(stream, boons).id));
      const infused = build.boons.flatMap(({ id }) => BOONS.get(id).infuses ?? []);
      expect(infused).toEqual([...new Set(infused)]);
      expect(schoolsOf(build).length).toBeLessThanOrEqual(TUNING.mostSchools);
    }
    return schoolsOf(build).length;
  });
  expect(sizes).toContain(TUNING.mostSchools);
});
