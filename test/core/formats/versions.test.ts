// When one of these fails, behaviour has changed without its version. docs/versions.md says what to do.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { readSave, SAVE_VERSION } from "../../../client/storage/save-format.ts";
import { readHead, SUSPENSION_VERSION } from "../../../client/storage/suspended-run-format.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { TIERS } from "../../../core/content/dungeon/pacts.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { GHOST_VERSION, readGhost } from "../../../core/formats/ghost.ts";
import { limitsOf } from "../../../core/formats/limits.ts";
import { LINK_VERSION, readLink } from "../../../core/formats/link.ts";
import { LINK_UPGRADES, LINK_WEAPONS } from "../../../core/formats/link-ids.ts";
import { REPLAY_VERSION, readReplay } from "../../../core/formats/replay/file.ts";
import { resultOf } from "../../../core/protocol/result.ts";
import { GENERATOR_VERSION, RULES_VERSION } from "../../../core/protocol/run.ts";
import { ghostDigest, picturesDigest } from "../../../scripts/fixtures/digests.ts";
import { changesSince } from "../../../scripts/fixtures/rules-catalog.ts";
import { seedCatalog } from "../../../scripts/fixtures/seed-catalog.ts";
import { rerun } from "../../../worker/engine/rerun.ts";
import { Simulation } from "../../../worker/sim/simulation.ts";
import { bytesOf, fixture } from "../../support/fixtures.ts";
import { kernel } from "../../support/kernel.ts";

const upTo = (version) => Array.from({ length: version }, (_, nth) => nth + 1);

test.each(upTo(GENERATOR_VERSION))("generator %i still gives the floor plans of its catalog", (generator) => {
  const catalog = bytesOf(`seeds-g${generator}.txt`).toString();
  const floors = Math.max(...[...catalog.matchAll(/^ {2}(\d+):/gm)].map(([, floor]) => Number(floor)));
  expect(seedCatalog(generator, floors)).toBe(catalog);
});

test("today's tables, offers, prices and XP curve are those of their version", () => {
  expect(changesSince(fixture(`rules-r${RULES_VERSION}.json`))).toEqual([]);
});

test("today's rules give the recorded hashes on every floor", () => {
  const deepest = fixture(`run-r${RULES_VERSION}.json.gz`);
  const released = `rules-${RULES_VERSION}/other-runs.json.gz`;
  for (const { spec, result, segments } of [
    deepest,
    ...(existsSync(`test/fixtures/${released}`) ? fixture(released) : []),
  ]) {
    const simulation = new Simulation(kernel.physics(), spec);
    expect(rerun(simulation, segments), "the tick at which the run diverged").toBeNull();
    expect(resultOf(simulation.status())).toEqual(result);
  }
  expect(deepest.result.floor).toBe(FLOORS.length);
});

test("the formats have room for today's floors, tiers, weapons and upgrades", () => {
  expect(limitsOf(RULES_VERSION)).toMatchObject({ floors: FLOORS.length, tiers: TIERS.length });
  expect(LINK_WEAPONS).toEqual(expect.arrayContaining(WEAPONS.ids));
  for (const { id, boon, weapon } of UPGRADES.rows)
    expect(LINK_UPGRADES).toContainEqual({ id, boon, weapon });
});

test.each(upTo(LINK_VERSION))("a link of version %i opens the same run", (version) => {
  const { code, spec, result } = fixture(`link-v${version}.json`);
  expect(readLink(code)).toMatchObject({ version, spec, result });
});

test.each(upTo(GHOST_VERSION))("a ghost of version %i has the same poses", (version) => {
  const { code, digest } = fixture(`ghost-v${version}.json`);
  const read = readGhost(code);
  expect([read.version, ghostDigest(read.ghost)]).toEqual([version, digest]);
});

test.each(upTo(REPLAY_VERSION))("a replay of version %i shows the same pictures", async (version) => {
  const read = await readReplay(new Blob([bytesOf(`replay-v${version}.cryptfall`)]));
  expect({ result: read.result, digest: picturesDigest(read.segments) }).toEqual(
    fixture(`replay-v${version}.json`),
  );
  expect(read.version).toBe(version);
});

test.each(upTo(SUSPENSION_VERSION))("a suspended run of version %i is found", (version) => {
  expect(readHead(new Map(fixture(`suspended-v${version}.json`)).get("head"))).toMatchObject({ version });
});

test.each(upTo(SAVE_VERSION))("a save of version %i opens", (version) => {
  expect(readSave(bytesOf(`save-v${version}.json`).toString())).toMatchObject({
    version,
    save: { gold: expect.any(Number) },
  });
});
