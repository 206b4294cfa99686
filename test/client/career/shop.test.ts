import { expect, test } from "vitest";
import { bank, recordsBeaten } from "../../../client/career/career.ts";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { buy, equip, loadoutOf, rowState } from "../../../client/career/shop.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { recordOf } from "../../support/samples.ts";

const rich = (gold) => ({ ...NEW_SAVE, gold });

test("a row is purchased, affordable, too dear or locked", () => {
  const save = buy(rich(90), "vitality-1");
  const states = ["vitality-1", "vitality-2", "twin-dash", "vitality-3"].map((id) =>
    rowState(save, UPGRADES.get(id)),
  );
  expect(states).toEqual(["purchased", "affordable", "too-dear", "locked"]);
  expect(save.gold).toBe(60);
  for (const id of ["vitality-1", "twin-dash", "vitality-3"]) expect(buy(save, id)).toBe(save);
});

test("the whole shop can be bought for exactly the sum of its prices", () => {
  const total = UPGRADES.rows.reduce((sum, { price }) => sum + price, 0);
  expect(UPGRADES.ids.reduce(buy, rich(total))).toMatchObject({ gold: 0, upgrades: UPGRADES.ids });
});

test("one purchased starting boon is equipped at a time", () => {
  const save = ["start-swift-feet", "start-venom-coat", "twin-dash"].reduce(buy, rich(5000));
  expect(loadoutOf(save).boons).toEqual(["venom-coat"]);
  expect(loadoutOf(equip(save, "start-swift-feet")).boons).toEqual(["swift-feet"]);
  expect(loadoutOf(equip(save, null)).boons).toEqual([]);
  for (const id of ["start-critical-edge", "twin-dash"]) expect(equip(save, id)).toBe(save);
});

test("what only a later release knows stays out of the loadout", () => {
  const save = { ...NEW_SAVE, upgrades: ["jetpack", "twin-dash"], weapon: "laser", equipped: "jetpack" };
  expect(loadoutOf(save)).toEqual({
    hero: "knight",
    unlocks: [],
    keepsakes: [],
    pacts: [],
    assist: false,
    tier: 0,
    weapon: "sword",
    upgrades: ["twin-dash"],
    boons: [],
    legendaryStart: false,
  });
});

test.each(["death", "victory", "gave-up"])(
  "a run that ends in %s pays once and opens the legendary start",
  (ending) => {
    const run = recordOf("a", { ending, gold: 33 });
    const save = bank(bank(NEW_SAVE, run), run);
    const career = { runs: 1, deaths: Number(ending === "death"), victories: Number(ending === "victory") };
    expect(save).toMatchObject({ gold: 33, career, recent: [run] });
    expect(loadoutOf(save).legendaryStart).toBe(true);
  },
);

test("a run is not paid again after it has left the recent list", () => {
  const runs = Array.from({ length: 50 }, (_, i) => recordOf(`run-${i}`));
  const save = runs.reduce(bank, NEW_SAVE);
  expect(save.recent).toHaveLength(20);
  expect(bank(save, runs[0]).gold).toBe(1000);
});

test("only what beats the career is a record", () => {
  const save = bank(NEW_SAVE, recordOf("a", { ending: "victory" }));
  expect(recordsBeaten(save, recordOf("b", { ticks: 10 }))).toEqual([]);
  const better = recordOf("b", { ending: "victory", ticks: 10, kills: 13 });
  expect(recordsBeaten(save, better)).toEqual(["most kills", "fastest victory"]);
});
