import { expect, test } from "vitest";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { isLoss } from "../../../client/ui/cards/preview.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { BOON_PRICES } from "../../../core/rules/prices.ts";
import { buildOf, promptOf } from "../../support/samples.ts";

const relic = (level) => ({ relics: [{ id: "grave-light", level }] });
const shown = (hundredths) => Math.round(hundredths) / 100;
const BEAM = RELICS.get("grave-light").levels;
const [CLAP] = BOONS.get("thunderclap").triggers;
const gainOf = (id) => BOONS.get(id).modifiers[0].flat;

// biome-ignore format: one card a line
test.each([
  ["boon", "berserkers-rage", buildOf(), "NEW", ["Damage 2 → 2.5"]],
  ["boon", "sharpened-blade", buildOf({ boons: ["sharpened-blade", "berserkers-rage"] }), "Lvl 2", ["Damage 3.75 → 5"]],
  ["boon", "sharpened-blade", buildOf({ weapon: "daggers" }), "NEW", ["Damage 1 → 1.43"]],
  ["boon", "deaths-bargain", buildOf({ upgrades: ["vitality-1"] }), "NEW", ["Damage 2 → 5", "Hearts 6 → 1", "Shield 0 → 1", "Revives 0 → 1"]],
  ["boon", "shadow-step", buildOf(), "NEW", ["Recharge 0.8s → 0.4s"]],
  ["boon", "chain-lightning", buildOf(), "NEW", ["Arc damage 1", "Targets 2"]],
  ["boon", "thunderclap", buildOf({ boons: ["chain-lightning", "conductor", "berserkers-rage"] }), "NEW", [`Arc damage ${shown(1.25 * CLAP.damage)}`, `Targets ${CLAP.targets + gainOf("conductor")}`]],
  ["boon", "thunderclap", buildOf({ boons: ["thunderclap"] }), "Lvl 2", [`Arc damage ${shown(CLAP.damage)} → ${shown(CLAP.damage * (1 + TUNING.boonLevelDamage / 100))}`]],
  ["boon", "venom-coat", buildOf({ weapon: "hammer" }), "NEW", [/^Poison 100% → \d+%$/, /^Chance [\d.]+%$/, /^Dose damage [\d.]+\/s$/, /^Lasts [\d.]+s$/].map((form) => expect.stringMatching(form))],
  ["boon", "life-steal", buildOf({ boons: ["vampiric-touch"] }), "NEW", ["Hit heals 0.3"]],
  ["boon", "critical-edge", buildOf({ boons: ["keen-eye", "deep-cuts"] }), "NEW", [`Crit ${gainOf("keen-eye")}% → ${gainOf("keen-eye") + 20}%`, `Crit hit ${200 + gainOf("deep-cuts")}%`]],
  ["boon", "swift-feet", buildOf({ boons: Array(4).fill("swift-feet") }, { boosts: [{ id: "stride", level: 4 }] }), "Lvl 5", ["Move (max) 108 → 112"]],
  ["weapon", "sword", buildOf(), "Lvl 2", [`Damage 2 → ${shown(2 * (100 + TUNING.weaponLevelDamage))}`]],
  ["swap", "spear", buildOf(), "Lvl 1", ["Damage 2 → 3", "Speed 2.9/s → 2.0/s", "Reach 12 → 18"]],
  ["relic", "grave-light", buildOf(), "NEW", [`Damage ${shown(BEAM[0].damage)}`, `Every ${shown(BEAM[0].cooldownTicks / 0.6)}s`, "Beams 1"]],
  ["relic", "grave-light", buildOf({ boons: ["berserkers-rage"] }, relic(1)), "Lvl 2", [`Damage ${shown(1.25 * BEAM[0].damage)} → ${shown(1.25 * BEAM[1].damage)}`]],
  ["relic", "grave-light", buildOf({}, relic(8)), "Lvl 9", expect.arrayContaining([`Beams 1 → ${BEAM[8].count}`])],
  ["supply", "heal", buildOf(), "", ["Health 4 → 5"]],
])("the %s %s shows its true change", (kind, id, build, tag, changes) => {
  const text = cardTextOf({ kind, id }, promptOf("boon", { build, hearts: 4 }));
  expect(text.tag).toBe(tag);
  expect(text.facts.map(({ label, from, to }) => `${label} ${from ? `${from} → ` : ""}${to}`)).toEqual(changes);
});

test("fewer hearts are a loss, and a shorter wait is not", () => {
  const losses = (id) => cardTextOf({ kind: "boon", id }, promptOf("boon")).facts.map(isLoss);
  expect([losses("deaths-bargain"), losses("shadow-step")]).toEqual([[false, true, false, false], [false]]);
});

test("a longer wait between volleys is a loss, even beside more shots", () => {
  const level = RELICS.get("wisp-lantern").levels.findIndex(({ count }) => count > 1);
  const build = buildOf({}, { relics: [{ id: "wisp-lantern", level }] });
  const { facts } = cardTextOf({ kind: "relic", id: "wisp-lantern" }, promptOf("level-up", { build }));
  expect(facts.map((fact) => [fact.label, isLoss(fact)]).slice(-2)).toEqual([
    ["Every", true],
    ["Shots", false],
  ]);
});

test.each([
  [{ hearts: 2 }, { hearts: 1 }, "2 hearts", "needs 3 hearts"],
  [{ hearts: 2 }, { hearts: 2 }, "2 hearts", "needs 3 hearts"],
  [{ hearts: 2 }, { hearts: 3 }, "2 hearts", undefined],
  [{ price: BOON_PRICES.common }, { gold: 24 }, "25 gold", "needs 25 gold"],
  [{ price: BOON_PRICES.common }, { gold: 25 }, "25 gold", undefined],
  [{}, { hearts: 1 }, undefined, undefined],
])("a card priced %j, to a hero with %j, says what is needed", (price, standing, cost, needs) => {
  const text = cardTextOf({ kind: "boon", id: "lucky", ...price }, promptOf("shrine", standing));
  expect([text.cost, text.needs, text.tooDear]).toEqual([cost, needs, needs !== undefined]);
});
