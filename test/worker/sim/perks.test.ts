// Every charm, boost, trophy, bargain, supply and upgrade must change a fight by what its card says. A row with no case fails.

import { expect, test } from "vitest";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { loadoutOf } from "../../../client/career/shop.ts";
import { AILMENTS } from "../../../core/content/combat/ailments.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { BARGAINS } from "../../../core/content/perks/bargains.ts";
import { CHARMS, TOP_CHARM_LEVEL } from "../../../core/content/perks/charms.ts";
import { BOOSTS, SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { raisePrompt } from "../../../worker/sim/room/prompts.ts";
import { percentOf } from "../../../worker/sim/world.ts";
import { arena, EAST, hall } from "./arena.ts";
import {
  about,
  all,
  bite,
  biteWith,
  blow,
  critOdds,
  harm,
  hitsSurvived,
  marksLooking,
  SWORD,
  seen,
  status,
  swingsIn35s,
  walkedIn1s,
} from "./perk-cases/measures.ts";
import { ailing, duel, relicsCharged, scene, TRACK, wait, wounded } from "./perk-cases/scenes.ts";
import { SPOIL_CASES } from "./perk-cases/spoils.ts";
import { tryOut } from "./perk-cases/trial.ts";

const level = (id, value = 1) => [{ id, level: value }];
const promptAfterFight = (options) => {
  const fight = duel({ ...options, health: { a: 2 } }).attack();
  raisePrompt(fight.world, "boon");
  return fight;
};
const BELL = RELICS.get("storm-bell").levels[0];
const withBell = (options) => duel({ build: { ...options.build, relics: level("storm-bell") } });
const tolls = seen(withBell, (fight) => fight.play(100 * BELL.cooldownTicks).count("bolt"));
const chillTicks = seen(
  scene(duel, ailing("chill")),
  (fight) => fight.until(() => !marksLooking(fight, "chill")).roomState.time - 1,
);
const near = (value) => expect.toSatisfy((found) => Math.abs(found - value) <= 1, `near ${value}`);

/** By charm or boost: a measure, and what it gives for the sums of the row's modifiers, in their order. */
const STAT_CASES = {
  whetstone: [blow, (percent) => percentOf(SWORD, 100 + percent)],
  "raven-feather": [walkedIn1s, (percent) => percentOf(TUNING.moveSpeed, 100 + percent)],
  hourglass: [all(swingsIn35s, tolls), (attacks, relics) => [near(100 + attacks), near(100 + relics)]],
  "loaded-die": [critOdds, about],
  "witch-candle": [
    all(bite("poison"), bite("burn"), chillTicks),
    (poison, burn, time) => [
      biteWith("poison", poison),
      biteWith("burn", burn),
      percentOf(AILMENTS.chill.lastsTicks, 100 + time),
    ],
  ],
  "silver-mirror": [
    harm(scene(withBell, relicsCharged, wait(2)), "a", "storm-bell"),
    (percent) => [percentOf(BELL.damage, 100 + percent)],
  ],
  might: [blow, (percent) => percentOf(SWORD, 100 + percent)],
  haste: [swingsIn35s, (percent) => near(100 + percent)],
  stride: [walkedIn1s, (percent) => percentOf(TUNING.moveSpeed, 100 + percent)],
  vigour: [status(duel, "maxHearts"), (hearts) => TUNING.hearts + hearts],
};

function expectAt(held, { id, modifiers }, levels) {
  const [measure, expected] = STAT_CASES[id];
  const sums = modifiers.map(({ flat, percent }) => levels * (flat ?? percent));
  expect(measure({ build: { [held]: level(id, levels) } })).toEqual(expected(...sums));
}

test.each(CHARMS.rows)("the charm $name does what its card says at every level", (charm) => {
  for (let levels = 1; levels <= TOP_CHARM_LEVEL; levels++) expectAt("charms", charm, levels);
});

const SPOILS = [...TROPHIES, ...BARGAINS];

test.each(BOOSTS.rows.filter((row) => !SPOILS.includes(row)))(
  "the boost $name does what its card says",
  (boost) => expectAt("boosts", boost, 2),
);

test.each(SPOILS)("$name does what its card says", (row) => {
  tryOut(row, SPOIL_CASES[row.id], {}, { keepsakes: [row.id] });
});

test.each(SUPPLIES.rows)("$name does what its card says", ({ id, hearts, gold }) => {
  expect(scene(duel, wounded)({}).take("supply", id).status).toMatchObject({ hearts: 1 + hearts, gold });
});

test("each level of the aimed weapon adds the same share of its base damage", () => {
  for (let levels = 0; levels < 9; levels++)
    expect(blow({ build: { weapon: { id: "sword", level: 1 + levels } } })).toBe(
      percentOf(SWORD, 100 + TUNING.weaponLevelDamage * levels),
    );
});

const rerollsHad = (options) => {
  const fight = promptAfterFight(options);
  let count = 0;
  for (; fight.roomState.prompt.rerolls > 0; count++) fight.choose("reroll");
  return count;
};
/** The gold that can be spent, but not banked. */
const purse = (options) => {
  const { gold, bankable } = promptAfterFight(options).status;
  return gold - bankable;
};

/** How many ticks the parry takes to come back. */
const specialWait = (options) => {
  const fight = arena(TRACK, options).play(1, { special: true });
  return fight.until(() => fight.count("ready") > 0).roomState.time - 1;
};
/** What the sword's finisher does to a boss's poise. */
const strain = (options) =>
  arena(hall("@.a"), { ...options, kinds: { a: "bone-king" } }).attack("a", 3).enemies.a.strain;

/** By upgrade: a measure, and what it gives without and with it, once the tiers before it are bought. */
const UPGRADE_CASES = {
  "vitality-1": [hitsSurvived, 5, 6],
  "vitality-2": [hitsSurvived, 6, 7],
  "vitality-3": [hitsSurvived, 7, 8],
  "strength-1": [blow, 200, 300],
  "strength-2": [blow, 300, 400],
  "twin-dash": [(o) => arena(TRACK, o).dash(EAST).play(1, { dash: true }).play(9).count("dash"), 1, 2],
  "reroll-1": [rerollsHad, 0, 1],
  "reroll-2": [rerollsHad, 1, 2],
  "purse-1": [purse, 0, 25],
  "purse-2": [purse, 25, 50],
  "focus-1": [specialWait, 150, 131],
  "focus-2": [specialWait, 131, 116],
  "heavy-hand-1": [strain, 6, 7],
  "heavy-hand-2": [strain, 7, 8],
  "unlock-hammer": [blow, 200, WEAPONS.get("hammer").damage],
  "unlock-crossbow": [(o) => arena(hall("@....a"), o).attack().damageTo("a") > 0, false, true],
};

test.each(UPGRADES.rows.filter(({ boon }) => !boon))(
  "the upgrade $name does what the shop says",
  (upgrade) => {
    const [measure, without, withIt] = UPGRADE_CASES[upgrade.id];
    const tiersBefore = ({ after }) => (after ? [...tiersBefore(UPGRADES.get(after)), after] : []);
    const bought = (upgrades) =>
      loadoutOf({ ...NEW_SAVE, upgrades, equipped: upgrade.id, weapon: upgrade.weapon ?? "sword" });
    expect(measure(bought(tiersBefore(upgrade)))).toEqual(without);
    expect(measure(bought([...tiersBefore(upgrade), upgrade.id]))).toEqual(withIt);
  },
);

test.each(UPGRADES.rows.filter(({ boon }) => boon))(
  "the upgrade $name starts a run with its boon",
  ({ id, boon }) => {
    expect(duel(loadoutOf({ ...NEW_SAVE, upgrades: [id], equipped: id })).status.build.boons).toEqual(
      level(boon),
    );
  },
);
