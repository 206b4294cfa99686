import { expect, test } from "vitest";
import { buildGroups } from "../../../client/ui/holdings/groups.ts";
import { sourceLabel } from "../../../client/ui/holdings/sources.ts";
import { buildOf } from "../../support/samples.ts";

const listed = (loadout) =>
  buildGroups(buildOf(loadout)).map(({ name, held }) => `${name}: ${held.map(({ id }) => id).join(" ")}`);

test("trophies and then bargains are listed apart from the gear", () => {
  expect(listed({ keepsakes: ["debt", "vigour", "red-pen"], boons: ["pyre"] })).toEqual([
    "Gear: sword vigour",
    "Fire: pyre",
    "Spoils: red-pen debt",
  ]);
});

test("the Keeper's gear has her relic, and no weapon", () => {
  expect(listed({ hero: "keeper", weapon: "spear" })).toEqual(["Gear: grave-light"]);
});

test.each([
  ["servant", "Servants"],
  ["bulwark", "Shots sent back"],
  ["peal", "Peal"],
  ["urn", "Burial Urn"],
  ["grave-spade", "Grave Spade"],
  ["burn", "Burn"],
  ["spikes", undefined],
  ["constructor", undefined],
])("damage by %s is named %s", (id, name) => {
  expect(sourceLabel(id)?.name).toBe(name);
});
