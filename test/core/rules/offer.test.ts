import { describe, expect, test } from "vitest";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { withCard } from "../../../core/rules/build.ts";
import { grantFor } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { evolutionPool } from "../../../core/rules/pool.ts";
import { statsOf } from "../../../core/rules/stats.ts";
import { xpToLeave } from "../../../core/rules/xp.ts";
import { buildOf, FULL_SLOTS, promptOf } from "../../support/samples.ts";

const offers = (count, kind, rest) =>
  Array.from({ length: count }, (_, i) => offerFor(promptOf(kind, { seed: `seed ${i}`, ...rest })));
const levelUps = (count, rest) => offers(count, "level-up", { level: 9, ...rest });
const idsIn = (all) => new Set(all.flat().map(({ id }) => id));
const holding = (...boons) => ({ build: buildOf({ boons }) });
const LEGENDARIES = BOONS.rows
  .filter(({ rarity, locked }) => rarity === "legendary" && !locked)
  .map(({ id }) => id);

describe("boons", () => {
  test.each([
    ["without Lucky", "iron-shield", { common: 60, rare: 30, legendary: 10 }],
    ["with Lucky", "lucky", { common: 40, rare: 40, legendary: 20 }],
  ])("20,000 offers %s meet the weights and the rules", (_, held, weights) => {
    const all = offers(20_000, "boon", holding(held)).map((offer) => offer.map(({ id }) => BOONS.get(id)));
    const broken = all.filter(
      (offer) =>
        new Set(offer).size !== 3 ||
        new Set(offer.map(({ category }) => category)).size < 2 ||
        offer.some(({ id, requires, schools }) => id === held || requires || schools?.length > 1),
    );
    expect(broken).toEqual([]);
    for (const [rarity, percent] of Object.entries(weights)) {
      const share = all.flat().filter((boon) => boon.rarity === rarity).length / 600;
      expect(Math.abs(share - percent)).toBeLessThan(1);
    }
  });

  test("a held boon comes again only if it stacks", () => {
    const ids = idsIn(offers(500, "boon", holding("fury", "gold-magnet")));
    expect([ids.has("fury"), ids.has("gold-magnet")]).toEqual([true, false]);
  });

  test("no healing is offered after Death's Bargain", () => {
    const ids = idsIn(offers(500, "boon", holding("deaths-bargain")));
    expect(["tough-skin", "vampiric-touch", "life-steal"].filter((id) => ids.has(id))).toEqual([]);
  });

  test("a stat at its limit is not offered again", () => {
    const ids = idsIn(
      offers(500, "boon", holding(...Array(5).fill("swift-feet"), ...Array(11).fill("tough-skin"))),
    );
    expect(["swift-feet", "tough-skin", "fury"].filter((id) => ids.has(id))).toEqual(["fury"]);
  });

  test("an offer depends on its place and attempt, not on how many came before", () => {
    const offer = (rest) => offerFor(promptOf("boon", rest));
    expect(offer({ number: 9 })).toEqual(offer({}));
    expect(offer({ attempt: 1 })).not.toEqual(offer({}));
    expect(offer({ place: [2] })).not.toEqual(offer({}));
  });

  test("treasure is three boons, and sometimes another weapon", () => {
    const all = offers(200, "treasure");
    const swaps = all.flatMap((offer) => offer.slice(3));
    expect(new Set(all.flatMap((offer) => offer.slice(0, 3).map(({ kind }) => kind)))).toEqual(
      new Set(["boon"]),
    );
    expect(idsIn(swaps)).toEqual(new Set(["spear", "daggers"]));
    expect(swaps.length).toBeLessThan(all.length);
  });
});

describe("the legendary start", () => {
  test("draws three different legendaries evenly", () => {
    const all = offers(6000, "legendary");
    const open = LEGENDARIES.filter((id) => !BOONS.get(id).requires && BOONS.get(id).schools?.length !== 2);
    expect(all.every((offer) => idsIn(offer).size === 3)).toBe(true);
    expect(idsIn(all)).toEqual(new Set(open));
    for (const id of open)
      expect(all.flat().filter((card) => card.id === id).length / (18_000 / open.length)).toBeCloseTo(1, 0.7);
  });

  test.each([
    ["venom-coat", "toxic-apocalypse"],
    ["critical-edge", "assassins-mark"],
  ])("starting with %s opens %s", (boon, legendary) => {
    expect(idsIn(offers(100, "legendary", holding(boon)))).toContain(legendary);
  });

  test.each([2, 1, 0])("shows just the %i that are eligible", (count) => {
    const left = ["chain-lightning", "dash-strike"].slice(0, count);
    const banished = LEGENDARIES.filter((id) => !left.includes(id));
    const [offer] = offers(1, "legendary", { place: [], build: buildOf({}, { banished }) });
    expect(offer.map(({ id }) => id).sort()).toEqual(left);
  });
});

describe("level-ups", () => {
  test.each(WEAPONS.ids)(
    "the first with the %s offers only new things to do: a tempering and relics",
    (weapon) => {
      for (const [first, ...others] of offers(50, "level-up", { level: 2, build: buildOf({ weapon }) })) {
        expect([first.kind, TEMPERINGS.get(first.id).weapon]).toEqual(["tempering", weapon]);
        expect(others.length).toBeGreaterThanOrEqual(2);
        expect(others.filter(({ kind }) => kind !== "relic")).toEqual([]);
      }
    },
  );

  test.each(RELICS.rows.filter((relic) => relic.evolvesFrom))(
    "one who aims for $name is never kept waiting",
    ({ id, evolvesFrom }) => {
      const { relic, charm } = evolvesFrom;
      let build = buildOf({ unlocks: [relic] }, { relics: [{ id: relic, level: 2 }] });
      // Seven levels, the charm and the evolution.
      for (let level = 3; level < 12; level++) {
        const offer = offerFor(promptOf("level-up", { level, place: [level], build }));
        const wanted = [id, relic, charm].flatMap((each) => offer.filter((card) => card.id === each));
        build = withCard(build, wanted[0]);
      }
      expect(build.relics).toEqual([{ id, level: 9 }]);
    },
  );

  test("a long run's offers are three or four distinct cards that keep to the slots and levels", () => {
    const sizes = new Set();
    for (let run = 0; run < 20; run++) {
      let build = buildOf();
      for (let level = 2; level < 70; level++) {
        const offer = offerFor(promptOf("level-up", { seed: `run ${run}`, place: [level], level, build }));
        expect(idsIn(offer).size).toBe(offer.length);
        sizes.add(offer.length);
        build = withCard(build, offer[0]);
      }
      const levels = [build.weapon, ...build.relics, ...build.charms].map(({ level }) => level);
      expect(levels).toEqual([9, 9, 9, 9, 5, 5, 5]);
    }
    expect(sizes).toEqual(new Set([3, 4]));
  });

  test("with every slot full and at its top level, three distinct cards are still useful", () => {
    const full = buildOf({ boons: Array(5).fill("swift-feet") }, FULL_SLOTS);
    const build = evolutionPool(full).reduce(withCard, full);
    for (const offer of levelUps(100, { build })) {
      expect(idsIn(offer).size).toBe(3);
      for (const card of offer.filter(({ id }) => id !== "gold"))
        expect(statsOf(withCard(build, card))).not.toEqual(statsOf(build));
    }
    expect(idsIn(levelUps(100, { build, hearts: 2 }))).toContain("heal");
  });

  test.each(RELICS.rows.filter((relic) => relic.evolvesFrom))(
    "$name is offered at level 9 with its charm, and only then",
    (evolved) => {
      const { relic, charm } = evolved.evolvesFrom;
      const holding = (level, charms) => buildOf({}, { relics: [{ id: relic, level }], charms });
      const ripe = holding(9, [{ id: charm, level: 1 }]);
      const card = { kind: "evolution", id: evolved.id };
      for (const offer of levelUps(20, { build: ripe })) expect(offer).toContainEqual(card);
      for (const build of [holding(8, ripe.charms), holding(9, [])])
        expect(idsIn(levelUps(50, { build }))).not.toContain(evolved.id);

      const after = withCard(ripe, card);
      expect(after.relics).toEqual([{ id: evolved.id, level: 9 }]);
      expect(
        [...idsIn(levelUps(100, { build: after }))].filter((id) => id === relic || id === evolved.id),
      ).toEqual([]);
    },
  );

  test("the grant names the card and the next threshold", () => {
    const prompt = promptOf("level-up", { number: 7, level: 4 });
    const offer = offerFor(prompt);
    expect(grantFor(prompt, offer, offer[1])).toEqual({ prompt: 7, card: offer[1], nextXp: xpToLeave(4) });
    expect(() => grantFor(prompt, offer, { kind: "boon", id: "fury" })).toThrow("not on offer");
    expect(() => grantFor(prompt, offer, "reroll")).toThrow("cannot be rerolled");
    expect(grantFor({ ...prompt, rerolls: 1 }, offer, "reroll")).toEqual({ prompt: 7, reroll: true });
  });
});

test("the merchant keeps what is unsold, and shows his draught only to the wounded", () => {
  const first = promptOf("merchant");
  const offer = offerFor(first);
  expect(offer.map(({ kind, price }) => [kind, price > 0])).toEqual(Array(3).fill(["boon", true]));
  const { stock } = grantFor(first, offer, offer[0]);
  const again = offerFor(promptOf("merchant", { stock, hearts: 1 }));
  expect(again.map(({ id }) => id)).toEqual([offer[1].id, offer[2].id, "heal"]);
});

describe("temperings and the anvil", () => {
  const tempered = (...ids) => ({ build: buildOf({}, { temperings: ids.map((id) => ({ id, level: 1 })) }) });

  test("only the weapon's own are offered, none twice, and two in a run", () => {
    expect(idsIn(offers(30, "tempering"))).toEqual(
      new Set(["cleaver", "whirlwind", "crescent", "mirror-guard"]),
    );
    expect(idsIn(offers(30, "tempering", tempered("cleaver")))).toEqual(
      new Set(["whirlwind", "crescent", "mirror-guard"]),
    );
    const kinds = offers(30, "tempering", tempered("cleaver", "crescent")).flatMap((offer) =>
      offer.map(({ kind }) => kind),
    );
    expect(new Set(kinds)).toEqual(new Set(["boost", "supply"]));
  });

  test("the anvil levels what is held and can still grow, and never comes empty", () => {
    const relics = [
      { id: "censer", level: 2 },
      { id: "storm-bell", level: 9 },
    ];
    expect(idsIn(offers(1, "anvil", { build: buildOf({}, { relics }) }))).toEqual(
      new Set(["sword", "censer"]),
    );
    expect(offers(1, "anvil", { build: buildOf({}, FULL_SLOTS) })[0]).toHaveLength(3);
  });
});
