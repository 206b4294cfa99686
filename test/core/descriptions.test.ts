// A description is shown beside any build, so it may state only the numbers that no build changes.

import { expect, test } from "vitest";
import { BOONS } from "../../core/content/boons/all.ts";
import { RELICS } from "../../core/content/combat/relics.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { PACTS } from "../../core/content/dungeon/pacts.ts";
import { FEATS } from "../../core/content/feats.ts";
import { CHARMS } from "../../core/content/perks/charms.ts";
import { BOOSTS, FILLERS, SUPPLIES, VIGOUR } from "../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { STAT_RULES } from "../../core/rules/stats.ts";

const COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MULTIPLES = { half: 0.5, halve: 0.5, twice: 2, double: 2, triple: 3, quadruple: 4 };
const NUMBER = new RegExp(
  `\\d+(?:\\.\\d+)?%?|\\b(?:${COUNTS.join("|")})\\b(?: times)?|\\b(?:${Object.keys(MULTIPLES).join("|")})s?\\b`,
  "g",
);

/** Each number in a text, as "3", "25%" or "×2", whether it is written in digits or in words. */
function numbersIn(text) {
  return (text.toLowerCase().replace("half-circle", "").match(NUMBER) ?? []).map((written) => {
    const [word, times] = written.split(" ");
    const multiple = MULTIPLES[word] ?? MULTIPLES[word.slice(0, -1)];
    if (multiple) return `×${multiple}`;
    return COUNTS.includes(word) ? `${times ? "×" : ""}${COUNTS.indexOf(word) + 2}` : word;
  });
}

/** Bonuses add up, so none is a multiple. Flat damage scales, unless it is said of the Sword's base. */
function ofModifier({ stat, flat, percent, override }, description) {
  const scales = stat === "damage" && !description.includes("base damage for the Sword");
  return [
    percent && `${Math.abs(percent)}%`,
    flat && !scales && `${Math.abs(flat)}${STAT_RULES[stat].unit === "percent" ? "%" : ""}`,
    flat && !scales && stat === "damage" && `${flat / 100}`,
    override && `${override}`,
  ];
}

/** Left out, since builds change them: `damage`, `targets`, a chance on an attack, and an ailment's damage and time. */
function ofTrigger({ on, chance, share, belowPercent, count, doses, percent, heartsPerRoom }) {
  const fraction = (part) => (part ? [`${part}%`, `×${part / 100}`] : []);
  return [
    ...fraction(share),
    ...fraction(belowPercent),
    chance && on !== "hit" && on !== "attack" && `${chance}%`,
    count && `${count}`,
    doses && `${doses}`,
    percent && `${percent}%`,
    heartsPerRoom && (heartsPerRoom === 0.5 ? "×0.5" : `${heartsPerRoom}`),
  ];
}

/** The numbers of a description that are not fixed by its row. Each of the row's may be stated once. */
function unfixedNumbers(row) {
  const { description, boon, levels, hearts } = row;
  const { modifiers = [], triggers = [] } = boon ? BOONS.get(boon) : row;
  const fixed = [
    ...modifiers.flatMap((modifier) => ofModifier(modifier, description)),
    ...triggers.flatMap(ofTrigger),
    levels?.every(({ count }) => count === levels[0].count) && `${levels[0].count}`,
    hearts && description.includes(`up to ${hearts} `) && `${hearts}`,
  ];
  return numbersIn(description).filter((number) => {
    const at = fixed.indexOf(number);
    if (at >= 0) fixed.splice(at, 1);
    return at < 0;
  });
}

const ROWS = [BOONS, TEMPERINGS, CHARMS, BOOSTS, RELICS, SUPPLIES, UPGRADES, WEAPONS].flatMap(
  ({ rows }) => rows,
);

test.each(ROWS)("$id states no number that a build changes", (row) => {
  expect(unfixedNumbers(row)).toEqual([]);
});

test.each([...BOONS.rows.filter(({ stacks }) => stacks), ...CHARMS.rows, ...FILLERS, BOOSTS.get(VIGOUR)])(
  "$id, which has levels, says that any number is for one level",
  ({ description, triggers = [] }) => {
    // A level adds no shots, so their count holds for all.
    const growing = numbersIn(description).filter(
      (number) => !triggers.some(({ count }) => `${count}` === number),
    );
    expect(growing.length === 0 || /a level|per stack/.test(description), description).toBe(true);
  },
);

test.each([
  [BOONS, "thunderclap", "Lightning leaps to 2 enemies for 2.", ["2", "2"]],
  [BOONS, "venom-coat", "35% chance to poison for three seconds.", ["35%", "3"]],
  [BOONS, "sharpened-blade", "+1 damage.", ["1"]],
  [BOONS, "critical-edge", "20% chance of double damage.", ["×2"]],
  [BOONS, "toxic-apocalypse", "Poison does five times the damage.", ["×5"]],
  [BOONS, "black-ice", "Slays at half. Poison triples.", ["×3"]],
  [BOONS, "berserkers-rage", "+30% damage.", ["30%"]],
  [RELICS, "bone-shards", "Three splinters.", ["3"]],
  [SUPPLIES, "heal", "Restores 2 hearts.", ["2"]],
])("the check catches untrue wording %#", (table, id, description, caught) => {
  expect(unfixedNumbers({ ...table.get(id), description })).toEqual(caught);
});

test("no two cards, pacts or feats share a name", () => {
  const names = [BOONS, BOOSTS, CHARMS, RELICS, TEMPERINGS, PACTS, FEATS].flatMap(({ rows }) =>
    rows.map(({ name }) => name),
  );
  expect(names.filter((name, nth) => names.indexOf(name) < nth)).toEqual([]);
});
