import { expect, test } from "vitest";
import { wordsFor } from "../../../client/ui/cards/hero-words.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { EVENT_OPTIONS } from "../../../core/content/dungeon/events.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";

const ABOUT_DASHES = [BOONS, CHARMS, TEMPERINGS, BOOSTS, UPGRADES, EVENT_OPTIONS]
  .flatMap(({ rows }) => rows)
  .filter(({ description }) => /dash/i.test(description));

// A card that is added or reworded changes this list. Read its line before updating it.
test("the Bulwark's cards speak of his shield, as listed", async () => {
  const lines = ABOUT_DASHES.map(({ id, description }) => `${id}: ${wordsFor("bulwark", description)}\n`);
  expect(lines.filter((line) => /: .*dash/i.test(line))).toEqual([]);
  await expect(lines.join("")).toMatchFileSnapshot("bulwark-cards.txt");
});

test("a hero who dashes reads those cards unchanged", () => {
  const descriptions = ABOUT_DASHES.map(({ description }) => description);
  expect(descriptions.map((words) => wordsFor("knight", words))).toEqual(descriptions);
});
