import { expect, test } from "vitest";
import { promptTitle } from "../../../client/ui/cards/prompt-title.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { buildOf, promptOf } from "../../support/samples.ts";

const TOP_WEAPON = buildOf({}, { weapon: { id: "sword", level: 9 } });

test.each([
  ["fountain", { hearts: 4 }, "Drink, or Hone Your Weapon"],
  ["fountain", { hearts: 5 }, "Hone Your Weapon, or Take the Gold"],
  ["fountain", { hearts: 4, build: TOP_WEAPON }, "Drink, or Take the Gold"],
  ["fountain", { hearts: 5, build: TOP_WEAPON }, "Take the Gold"],
  ["boon", {}, "Choose a Boon"],
  ["tempering", {}, "Choose a Tempering"],
  ["anvil", { build: buildOf({}, { relics: [{ id: "bone-shards", level: 1 }] }) }, "Raise a Weapon or Relic"],
  ["anvil", {}, "Your Weapon Gains a Level"],
  ["anvil", { build: buildOf({ hero: "keeper" }) }, "Your Relic Gains a Level"],
  ["anvil", { build: TOP_WEAPON }, "Choose a Reward"],
  ["level-up", {}, "LEVEL UP!"],
  ["legendary", { place: [] }, "Choose Your Starting Legendary"],
  ["legendary", { place: [2, 5] }, "Choose a Legendary"],
  ["trophy", { about: "hollow-sovereign" }, "The Hollow Sovereign Has Fallen"],
  ["treasure", {}, "Treasure"],
  ["shrine", {}, "The Shrine Wants Blood"],
  ["merchant", { gold: 999_999 }, "The Merchant · you have 999999 gold"],
])("a %s offer is titled for what it holds (%#)", (kind, standing, title) => {
  const prompt = promptOf(kind, standing);
  expect(promptTitle(prompt, offerFor(prompt))).toBe(title);
  expect(textWidth(title)).toBeLessThanOrEqual(36);
});

test("an offer of boons with a fallback card in it is a reward", () => {
  const offer = [
    { kind: "boon", id: BOONS.ids[0] },
    { kind: "boost", id: "might" },
  ];
  for (const cards of [offer, offer.slice(1)])
    expect(promptTitle(promptOf("boon"), cards)).toBe("Choose a Reward");
});
