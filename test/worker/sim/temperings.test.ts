// Every tempering must change what its weapon does, as its card says. A tempering with no case fails.

import { expect, test } from "vitest";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { temperingPool } from "../../../core/rules/pool.ts";
import { buildOf } from "../../support/samples.ts";
import { duel } from "./perk-cases/scenes.ts";
import { TEMPERING_CASES } from "./perk-cases/temperings.ts";
import { tryOut } from "./perk-cases/trial.ts";
import { UNLOCKED_TEMPERING_CASES } from "./perk-cases/unlocked-temperings.ts";

const CASES = { ...TEMPERING_CASES, ...UNLOCKED_TEMPERING_CASES };
const holding = (weapon, ...ids) => ({ weapon, build: { temperings: ids.map((id) => ({ id, level: 1 })) } });

test("every tempering has a case, and every weapon four open temperings and two locked", () => {
  expect(Object.keys(CASES).sort()).toEqual([...TEMPERINGS.ids].sort());
  for (const id of WEAPONS.ids)
    expect(
      TEMPERINGS.rows.filter(({ weapon }) => weapon === id).map(({ locked }) => locked === true),
    ).toEqual([false, false, false, false, true, true]);
});

test.each(TEMPERINGS.rows)("$name does what its card says", (tempering) => {
  const { id, weapon } = tempering;
  tryOut(tempering, CASES[id], holding(weapon), holding(weapon, id));
});

test.each(TEMPERINGS.rows)("$name leaves a full offer of others, none of which undoes it", (tempering) => {
  const changed = ({ moves = {}, special = {} }) => [...Object.keys(moves), ...Object.keys(special)];
  const { weapon, build } = holding(tempering.weapon, tempering.id);
  const offered = temperingPool(buildOf({ weapon, unlocks: TEMPERINGS.ids }, build));
  const clashes = offered
    .flatMap(({ id }) => changed(TEMPERINGS.get(id)))
    .filter((move) => changed(tempering).includes(move));
  expect([clashes, offered.length >= TUNING.offerSize]).toEqual([[], true]);
});

test("another weapon keeps the level, and loses the temperings", () => {
  const fight = duel(holding("sword", "cleaver")).take("weapon", "sword").take("swap", "spear").attack();
  expect(fight.status.build).toMatchObject({ weapon: { id: "spear", level: 2 }, temperings: [] });
  expect([fight.count("cleave"), fight.count("swing", "spear")]).toEqual([0, 1]);
});
