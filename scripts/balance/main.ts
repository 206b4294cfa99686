import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parentPort } from "node:worker_threads";
import { markdownTable, withTables } from "../../bench/report/markdown.ts";
import { type Command, helpOf, JSON_OPTION, parse, UsageError } from "../../cli/commands/command.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { studyTables } from "./report.ts";
import type { SeedSet } from "./seeds.ts";
import { everyRun, PARTS, runStudy, type StudyPart, USUAL_PARTS } from "./study.ts";
import { serveJobs, WorkerPool } from "./worker-pool.ts";

const DOC = "docs/balance-pass.md";

const balance: Command = {
  name: "balance",
  summary: 'Measures the balance with bot runs. Run it as "npm run balance -- OPTIONS".',
  options: {
    seeds: {
      value: "N",
      help: "for each hero and weapon of the average bot; the other parts scale with it (default 100)",
    },
    pairs: { value: "N", help: "runs with and without each boon (default 100)" },
    careers: { value: "N", help: "careers of 60 runs (default 6)" },
    only: { value: "PART", help: `play just this; may be repeated: ${PARTS.join(", ")}` },
    hero: { value: "ID", help: "play just this hero; may be repeated" },
    boon: { value: "ID", help: "pair just this boon; may be repeated" },
    threads: { value: "N", help: "default: one for each core" },
    write: { help: `play the published seeds, not the tuning ones, and put the tables into ${DOC}` },
    json: JSON_OPTION,
  },
  async run(given) {
    const only = given.choices("only", PARTS);
    const boons = given.choices("boon", BOONS.ids);
    const heroes = given.choices("hero", HEROES.ids);
    if (only.length + boons.length + heroes.length > 0 && given.flag("write"))
      throw new UsageError("--write needs the whole study, so it cannot go with --only, --hero or --boon");
    const parts: readonly StudyPart[] =
      boons.length > 0 ? [...only, "boons"] : only.length > 0 ? only : USUAL_PARTS;
    const size = (name: string, fallback: number): number => given.whole(name, 2, 100_000) ?? fallback;
    const seedSet: SeedSet = given.flag("write") ? "published" : "tuning";
    const sizes = {
      seedSet,
      heroes: heroes.length > 0 ? heroes : HEROES.ids,
      seeds: size("seeds", 100),
      pairs: size("pairs", 100),
      careers: size("careers", 6),
    };
    const pool = new WorkerPool(
      new URL(import.meta.url),
      given.whole("threads", 1, 256) ?? availableParallelism(),
    );
    const study = await runStudy(pool, parts, boons.length > 0 ? boons : BOONS.ids, sizes).finally(() =>
      pool.terminate(),
    );
    for (const { seed, hero, weapon, floor, outcome, broken } of everyRun(study)) {
      const faults = outcome === "stuck" ? ["it ends", ...broken] : broken;
      if (faults.length > 0)
        console.error(`Untrue of ${seed}, ${hero} with ${weapon}, to floor ${floor}: ${faults.join("; ")}`);
    }
    const tables = studyTables(study);
    if (given.flag("write")) writeFileSync(DOC, withTables(readFileSync(DOC, "utf8"), tables));
    console.log(
      given.flag("json")
        ? JSON.stringify(study)
        : Object.values(tables)
            .map((table) => markdownTable(table))
            .join("\n\n"),
    );
  },
};

async function main(): Promise<void> {
  const given = parse(balance, process.argv.slice(2));
  return given.flag("help") ? console.log(helpOf(balance)) : balance.run(given);
}

(parentPort ? serveJobs(parentPort) : main()).catch((error: Error) => {
  console.error(`balance: ${error.message}`);
  process.exit(error instanceof UsageError ? 2 : 1);
});
