// When one of these fails, behaviour has changed without its version. docs/formats.md says what to do.
import { expect, test } from "vitest";
import { seedCatalog } from "../../scripts/seed-catalog.ts";
import { SUSPENSION_VERSION } from "../../web/storage/suspension.ts";
import { FLOORS } from "../../worker/content/floors.ts";
import { resultOf } from "../../worker/contract/result.ts";
import { GENERATOR_VERSION, RULES_VERSION } from "../../worker/contract/run.ts";
import { GHOST_VERSION, readGhost } from "../../worker/formats/ghost.ts";
import { LINK_VERSION, readLink } from "../../worker/formats/link.ts";
import { REPLAY_VERSION, readReplay } from "../../worker/formats/replay.ts";
import { stillsOf } from "../../worker/playback.ts";
import { rerun } from "../../worker/rerun.ts";
import { hashOf } from "../../worker/sim/hash.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { kernel } from "../kernel/load.ts";
import { bytesOf, fixture, fixturesLike } from "./fixtures.ts";

const upTo = (version) => Array.from({ length: version }, (_, nth) => nth + 1);

test.each(upTo(GENERATOR_VERSION))("generator %i still gives the floor plans of its catalog", (generator) => {
  expect(seedCatalog(generator)).toBe(bytesOf(`seeds-g${generator}.txt`).toString());
});

test("today's rules give the recorded hashes on every floor", { timeout: 120_000 }, () => {
  const { spec, result, reels } = fixture(`run-r${RULES_VERSION}.json.gz`);
  const simulation = new Simulation(kernel.physics(), spec);
  expect(rerun(simulation, reels)?.tick, "the tick at which the run went astray").toBeUndefined();
  expect(resultOf(simulation.status())).toEqual(result);
  expect(result.floor).toBe(FLOORS.length);
});

test.each(upTo(LINK_VERSION))("a link of version %i opens the same run", (version) => {
  const { code, spec, result } = fixture(`link-v${version}.json`);
  expect(readLink(code)).toMatchObject({ spec, result });
});

test.each(upTo(GHOST_VERSION))("a ghost of version %i has the same poses", (version) => {
  const { code, digest } = fixture(`ghost-v${version}.json`);
  expect(hashOf(readGhost(code))).toBe(digest);
});

test.each(upTo(REPLAY_VERSION))("a replay of version %i shows the same pictures", async (version) => {
  const { result, reels } = await readReplay(new Blob([bytesOf(`replay-v${version}.cryptfall`)]));
  const digest = hashOf([...stillsOf(reels)].map(({ picture }) => picture));
  expect({ result, digest }).toEqual(fixture(`replay-v${version}.json`));
});

test("every version of the suspended run has a fixture", () => {
  expect(fixturesLike(/^suspended/)).toHaveLength(SUSPENSION_VERSION);
});
