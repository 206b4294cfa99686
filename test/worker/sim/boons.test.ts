// Every boon must change a fight by what its card says, and show that it does. A boon with no case fails.

import { describe, expect, test } from "vitest";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { STAT_RULES } from "../../../core/rules/stats.ts";
import { percentOf } from "../../../worker/sim/world.ts";
import { promptOf } from "../../support/samples.ts";
import { EAST } from "./arena.ts";
import { BONE_CASES } from "./perk-cases/bone.ts";
import { DUO_CASES } from "./perk-cases/duos.ts";
import { FIRE_CASES } from "./perk-cases/fire.ts";
import { FROST_CASES } from "./perk-cases/frost.ts";
import { PLAIN_CASES } from "./perk-cases/plain.ts";
import { POISON_CASES } from "./perk-cases/poison.ts";
import { crowd, dashAttack, elsewhere, finisher, scene, settle, special } from "./perk-cases/scenes.ts";
import { SHADOW_CASES } from "./perk-cases/shadow.ts";
import { STORM_CASES } from "./perk-cases/storm.ts";
import { tryOut } from "./perk-cases/trial.ts";
import { UNLOCKED_BOON_CASES } from "./perk-cases/unlocked-boons.ts";

const CASES = {
  ...PLAIN_CASES,
  ...POISON_CASES,
  ...FIRE_CASES,
  ...FROST_CASES,
  ...STORM_CASES,
  ...SHADOW_CASES,
  ...BONE_CASES,
  ...DUO_CASES,
  ...UNLOCKED_BOON_CASES,
};

test("every boon has a case, and every case a boon", () => {
  expect(Object.keys(CASES).sort()).toEqual([...BOONS.ids].sort());
});

test.each(BOONS.rows)("$name does what its card says", (boon) => {
  tryOut(boon, CASES[boon.id], { boons: [] }, { boons: [boon.id] });
});

test.each(BOONS.rows.filter(({ modifiers }) => modifiers))(
  "$name shows on its card each stat that it changes",
  ({ id, modifiers }) => {
    const { facts } = cardTextOf({ kind: "boon", id }, promptOf("boon"));
    const changes = facts
      .filter(({ from, to }) => from !== undefined && from !== to)
      .map(({ label }) => label);
    expect(changes).toEqual(expect.arrayContaining(modifiers.map(({ stat }) => STAT_RULES[stat].label)));
  },
);

test("each level of a boon adds the same to its damage, and does not fire it again", () => {
  const { damage, targets } = BOONS.get("storm-step").triggers[0];
  for (let level = 1; level <= TUNING.topBoonLevel; level++) {
    const fight = crowd({ boons: Array(level).fill("storm-step") }).dash(EAST);
    const amount = percentOf(damage, 100 + TUNING.boonLevelDamage * (level - 1));
    expect(fight.all("hit").map((hit) => hit.amount)).toEqual(Array(targets).fill(amount));
  }
});

describe.each(WEAPONS.ids)("with the %s", (weapon) => {
  const triggeredBy = (on, when) =>
    BOONS.rows.filter(({ triggers }) =>
      triggers?.some(
        (each) => each.on === on && `${each.when}` === `${when}` && "damage" in each && !each.onAll,
      ),
    );
  const harmless = (boons, ...steps) =>
    boons
      .filter(
        ({ id }) =>
          scene(elsewhere(".....@a.b.c"), ...steps, settle)({ weapon, boons: [id] }).damageBy(id) === 0,
      )
      .map(({ id }) => id);

  test.each([
    ["special", triggeredBy("special"), special],
    ["finisher", [...triggeredBy("attack", "finisher"), ...triggeredBy("hit", "finisher")], finisher],
    ["dash attack", triggeredBy("attack", "dashAttack"), dashAttack],
  ])("every boon of the %s does damage", (_, boons, move) => {
    expect(boons).not.toEqual([]);
    expect(harmless(boons, move)).toEqual([]);
  });
});
