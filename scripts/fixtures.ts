/**
 * Writes the fixtures that today's versions lack. Run it with `npx tsx scripts/fixtures.ts`.
 * `--force` also rewrites today's existing ones, which is right only for versions that were never released.
 */
import "fake-indexeddb/auto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { createStore, entries, update } from "idb-keyval";
import { playOut } from "../cli/bot-run.ts";
import { recordOut } from "../cli/record.ts";
import { ghostOf } from "../web/share/race.ts";
import { SUSPENSION_VERSION, Suspension } from "../web/storage/suspension.ts";
import { FLOORS } from "../worker/content/floors.ts";
import { UPGRADES } from "../worker/content/upgrades.ts";
import type { Step, Take } from "../worker/contract/recording.ts";
import { resultOf } from "../worker/contract/result.ts";
import { GENERATOR_VERSION, RULES_VERSION, type RunSpec, specOf } from "../worker/contract/run.ts";
import { seedFromText } from "../worker/contract/seed.ts";
import { ticks } from "../worker/contract/units.ts";
import { GHOST_VERSION, readGhost, writeGhost } from "../worker/formats/ghost.ts";
import { LINK_VERSION, writeLink } from "../worker/formats/link.ts";
import { REPLAY_VERSION, writeReplay } from "../worker/formats/replay.ts";
import { packSteps, unpackSteps } from "../worker/formats/steps.ts";
import { Kernel } from "../worker/kernel/kernel.ts";
import { stillsOf } from "../worker/playback.ts";
import { rerun } from "../worker/rerun.ts";
import { hashOf } from "../worker/sim/hash.ts";
import { Simulation } from "../worker/sim/simulation.ts";
import { seedCatalog } from "./seed-catalog.ts";

const SEEDS_TO_TRY = 200;
const TAKES_A_HASH = 10;
const ROOT = resolve(import.meta.dirname, "..");
const NAMES = {
  seeds: `seeds-g${GENERATOR_VERSION}.txt`,
  run: `run-r${RULES_VERSION}.json.gz`,
  link: `link-v${LINK_VERSION}.json`,
  ghost: `ghost-v${GHOST_VERSION}.json`,
  replay: `replay-v${REPLAY_VERSION}.cryptfall`,
  replayed: `replay-v${REPLAY_VERSION}.json`,
  suspended: `suspended-v${SUSPENSION_VERSION}.json`,
};
const pathOf = (name: string): string => resolve(ROOT, "test/fixtures", name);

const { force } = parseArgs({ options: { force: { type: "boolean" } } }).values;
const wanted = Object.entries(NAMES).filter(([, name]) => force || !existsSync(pathOf(name)));
if (wanted.length === 0) {
  console.error(
    "Today's versions all have fixtures. Raise a version, or rewrite unreleased ones with --force.",
  );
  process.exit(1);
}
const physics = (await Kernel.compile(readFileSync(resolve(ROOT, "build/kernel.wasm")))).physics();

function deepSpec(): RunSpec {
  for (let nth = 0; nth < SEEDS_TO_TRY; nth++) {
    const spec = specOf(seedFromText(`fixture ${nth}`), {
      upgrades: UPGRADES.ids,
      boons: ["venom-coat"],
      legendaryStart: true,
    });
    const { floor, outcome } = playOut(new Simulation(physics, spec), { skill: "expert" });
    if (floor === FLOORS.length && outcome !== "stuck") return spec;
  }
  throw new Error(`The expert bot reached the last floor on none of ${SEEDS_TO_TRY} seeds.`);
}

/** Bytes become `{ base64 }`. */
function json(value: unknown): string {
  const plain = (_: string, each: unknown): unknown =>
    each instanceof Uint8Array ? { base64: Buffer.from(each).toString("base64") } : each;
  return `${JSON.stringify(value, plain)}\n`;
}

/** The steps alone, with fewer hashes, which keeps a whole run small. */
function thinned(takes: readonly Take[]): unknown[] {
  const steps: Step[] = [];
  return takes.flatMap(({ steps: packed, tick, hash }, nth) => {
    steps.push(...unpackSteps(packed));
    const kept = nth % TAKES_A_HASH === 0 || nth === takes.length - 1;
    return kept ? [{ steps: packSteps(steps.splice(0)), tick, hash }] : [];
  });
}

const spec = deepSpec();
const { result, reels } = recordOut(new Simulation(physics, spec), { skill: "expert" }).replay;

// The short fixtures stop in the middle of a fight, a quarter of a minute or so into the run.
const early = new Simulation(physics, spec);
const stop = reels.findIndex(
  (take) => !rerun(early, [take]) && take.tick > ticks(15) && !early.halted && early.status().enemies > 1,
);
const opening = { spec, result: resultOf(early.status()), reels: reels.slice(0, stop + 1) };
const code = writeGhost(ghostOf(opening.reels), 1000);

const database = createStore("fixture", "run");
const suspension = new Suspension(database, () => {});
const origin = { kind: "own" } as const;
const banked = { gold: early.status().bankable, killedBy: null, beatSender: false, endedAt: 0 };
const record = { ...opening.result, ...banked, id: "fixture", spec, origin, ending: "gave-up" } as const;
await suspension.begin({ spec, origin, rival: null }, record);
await suspension.add(opening.reels, record);
// A tab's name is random, and the fixture must not be.
await update<object>("head", (head) => ({ ...head, owner: "fixture" }), database);

const contents: Record<string, string | Uint8Array> = {
  seeds: seedCatalog(GENERATOR_VERSION),
  run: gzipSync(json({ spec, result, reels: thinned(reels) })),
  link: json({ code: writeLink(spec, result), spec, result }),
  ghost: json({ code, digest: hashOf(readGhost(code)) }),
  replay: await writeReplay(opening),
  replayed: json({
    result: opening.result,
    digest: hashOf([...stillsOf(opening.reels)].map(({ picture }) => picture)),
  }),
  suspended: json(await entries(database)),
};
for (const [key, name] of wanted) {
  writeFileSync(pathOf(name), contents[key] ?? "");
  console.log(`Wrote test/fixtures/${name}`);
}
