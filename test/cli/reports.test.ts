import { join } from "node:path";
import { expect, test } from "vitest";
import { UNLOCKS } from "../../core/content/perks/unlocks.ts";
import { scratchFolder } from "../support/scratch.ts";
import { cryptfall } from "./built.ts";

const LISTS = ["weapons", "relics", "charms", "boons", "upgrades", "enemies", "bosses", "rooms"].concat([
  "heroes",
  "feats",
  "pacts",
  "events",
  "temperings",
]);
const COUNTS = ["floor", "ticks", "kills", "damageDealt", "damageTaken", "gold", "level"];

test("content lists every table, by id and name, as JSON and as text", () => {
  const content = cryptfall.json("content");
  const text = cryptfall.run("content").stdout;
  for (const list of LISTS) {
    expect(text).toContain(`${list} (${content[list].length})`);
    expect(content[list].length).toBeGreaterThan(0);
    for (const row of content[list]) {
      expect(row).toMatchObject({ id: expect.any(String), name: expect.any(String) });
      expect(text).toContain(row.name);
    }
  }
});

test("simulate reports each run in the documented shape, and any run can be played again by its seed", () => {
  const options = ["--weapon", " Spear", "--skill", "novice", "--boon", "lucky"];
  const { runs } = cryptfall.json("simulate", "--seed", "shape", "--runs", "2", ...options);
  expect(new Set(runs.map(({ seed }) => seed)).size).toBe(2);
  for (const run of runs) {
    expect(run).toMatchObject({
      ...Object.fromEntries(COUNTS.map((name) => [name, expect.any(Number)])),
      weapon: "spear",
      outcome: expect.stringMatching(/^(death|victory|stuck)$/),
      boons: expect.arrayContaining(["lucky"]),
      killedBy: run.outcome === "death" ? expect.any(String) : null,
      hash: expect.any(String),
    });
    expect(run.floors).toHaveLength(run.floor);
    for (const floor of run.floors)
      expect(floor).toMatchObject({ ticks: expect.any(Number), bossTicks: expect.any(Number) });
  }
  for (const text of [runs[1].seed, `Seed ${runs[1].seed}.`])
    expect(cryptfall.json("simulate", "--seed", text, ...options).runs).toEqual([runs[1]]);
});

test("simulate plays a hero under pacts, and --upgrades all opens every unlock", () => {
  const file = join(scratchFolder(), "pacts.cryptfall");
  const pacts = ["--pact", "drought", "--pact", "Last-Words", "--pact", "drought:2", "--tier", "10"];
  const options = ["--hero", "twin", "--skill", "novice", "--upgrades", "all", "--record", file];
  expect(cryptfall.json("simulate", ...options, ...pacts).runs[0].hero).toBe("twin");
  expect(cryptfall.json("verify", file).spec.loadout).toMatchObject({
    tier: 10,
    pacts: [
      { id: "last-words", level: 1 },
      { id: "drought", level: 2 },
    ],
    unlocks: UNLOCKS.map(({ id }) => id).sort(),
  });
});

test.each([
  [1, /^still +80×24( +\d+\.\d+ +– +–){3} /m],
  [20, /^still +80×24(( +\d+\.\d+){2} +–){3} /m],
  [100, /^still +80×24( +\d+\.\d+){9} /m],
])("bench prints only the percentiles that %i frames can give, and keeps every JSON field", (frames, row) => {
  const args = ["bench", "--scene", "still", "--frames", String(frames)];
  expect(cryptfall.run(...args).stdout).toMatch(row);
  const [mean, median, p95, p99] = Array(4).fill(expect.any(Number));
  expect(cryptfall.json(...args).results[0].raster).toEqual({ samples: frames, mean, median, p95, p99 });
});
