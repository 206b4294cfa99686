import { expect, test } from "vitest";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOLS } from "../../../core/content/boons/school.ts";
import { GIFT_LEVELS, RELICS } from "../../../core/content/combat/relics.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { withCard } from "../../../core/rules/build.ts";
import { boonPool } from "../../../core/rules/pool.ts";
import { buildOf, promptOf } from "../../support/samples.ts";

const boon = ({ id }) => ({ kind: "boon", id });
const textOf = (card, build = buildOf()) => cardTextOf(card, promptOf("boon", { build }));
const traitsOf = (card, build) => textOf(card, build).traits.map(({ label, to }) => `${label} ${to}`);
const trait = (card, build, wanted) => textOf(card, build).traits.find(({ label }) => label === wanted)?.to;
const INFUSIONS = BOONS.rows.filter(({ infuses }) => infuses);

test("a boon names each of its schools and what it infuses, and a plain one names none", () => {
  for (const each of BOONS.rows) {
    const [first = ""] = traitsOf(boon(each));
    const named = Object.keys(SCHOOLS).filter(
      (id) => !first.startsWith("Leads") && first.includes(SCHOOLS[id].name),
    );
    expect(named.sort(), each.name).toEqual([...(each.schools ?? [])].sort());
    expect(/^Infuses (\w+) /.exec(first)?.[1], each.name).toBe(each.infuses);
  }
});

test("an infusion names the one that taking it would really remove", () => {
  for (const held of INFUSIONS)
    for (const offered of INFUSIONS) {
      const build = withCard(buildOf(), boon(held));
      const isLost = !withCard(build, boon(offered)).boons.some(({ id }) => id === held.id);
      expect(isLost).toBe(held !== offered && held.infuses === offered.infuses);
      expect(trait(boon(offered), build, "Replaces")).toBe(isLost ? held.name : undefined);
    }
});

test("what a boon leads to cannot be offered without it, and can be with it", () => {
  const build = withCard(buildOf(), boon(INFUSIONS[0]));
  const offered = (each) => boonPool(each).map(({ name }) => name);
  const leads = boonPool(build).flatMap((each) => {
    const next = trait(boon(each), build, "Leads to");
    if (!next) return [];
    expect(offered(build)).not.toContain(next);
    expect(offered(withCard(build, boon(each)))).toContain(next);
    return BOONS.rows.filter(({ name }) => name === next);
  });
  expect(leads.some(({ schools }) => schools?.length === 2)).toBe(true);
});

test("a relic says when it next changes, and at that level how", () => {
  const { id, gifts } = RELICS.get("wisp-lantern");
  const at = (level) => buildOf({}, { relics: [{ id, level: level - 1 }] });
  const card = { kind: "relic", id };
  expect(textOf(card).outlook).toMatchObject([{ to: `Lvl ${GIFT_LEVELS[0]}`, detail: gifts[0].description }]);
  expect(textOf(card, at(GIFT_LEVELS[0] - 1))).toMatchObject({
    description: `At level ${GIFT_LEVELS[0]}: ${gifts[0].description}`,
    outlook: [],
  });
  expect(GIFT_LEVELS.map((level) => textOf(card, at(level)).description)).toEqual(
    gifts.map(({ description }) => description),
  );
  expect(textOf(card, at(GIFT_LEVELS.at(-1))).outlook).toEqual([]);
});

test("another weapon warns of the temperings that go with the old one", () => {
  const { id, name } = TEMPERINGS.rows.find(({ weapon }) => weapon === "sword");
  const [build, swap] = [withCard(buildOf(), { kind: "tempering", id }), { kind: "swap", id: "spear" }];
  expect(traitsOf(swap, build)).toEqual([`Loses ${name}`]);
  expect(withCard(build, swap).temperings).toEqual([]);
});
