import { writeFile } from "node:fs/promises";
import { destinationOf } from "../../client/run/address.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { PACTS, TIERS } from "../../core/content/dungeon/pacts.ts";
import { FEATS } from "../../core/content/feats.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { writeReplay } from "../../core/formats/replay/file.ts";
import { FIRST_HERO, type Holding, type Loadout, type RunSpec, specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import { pactsOf } from "../../core/rules/pacts.ts";
import { PICK_STRATEGIES, type RunReport, SKILL_NAMES } from "../../worker/engine/headless/bot-run.ts";
import { type BotRunner, createBotRunner } from "../../worker/engine/headless/bot-runner.ts";
import { BotFault, userPilot } from "../../worker/engine/headless/user-pilot.ts";
import { messageOf } from "../messages.ts";
import { withBotFile } from "./bot-file.ts";
import { type Command, columns, type Given, JSON_OPTION, type Output, UsageError } from "./command.ts";
import { readKernel } from "./kernel.ts";

const MOST_RUNS = 100_000;
const MOST_BOONS = 64;

/** A seed's link, or its code among other words, gives the seed that it does in the game. */
function seedOf(text: string): string {
  const destination = destinationOf(text);
  return destination?.to === "seed" ? destination.seed : seedFromText(text);
}

/** The first run uses the seed unchanged, so passing any run's seed to `--seed` repeats that run. */
function nthSeed(seed: string, nth: number): string {
  return nth === 0 ? seed : seedFromText(`${seed}/${nth}`);
}

/** `ID` or `ID:LEVEL`. */
function pactOf(text: string): Holding {
  const [, id = "", level = "1"] = /^([^:]*)(?::(.*))?$/s.exec(text.trim().toLowerCase()) ?? [];
  const most = PACTS.find(id)?.levels.length;
  if (!most)
    throw new UsageError(`--pact cannot be ${JSON.stringify(text)}; it takes ${PACTS.ids.join(", ")}`);
  if (!/^\d+$/.test(level) || Number(level) < 1 || Number(level) > most)
    throw new UsageError(
      `--pact ${id} takes ${most > 1 ? `a level from 1 to ${most}` : "only level 1"}, not ${JSON.stringify(level)}`,
    );
  return { id, level: Number(level) };
}

function loadoutOf(given: Given): Partial<Loadout> {
  const boons = given.choices("boon", BOONS.ids);
  const twice = boons.find((id, nth) => boons.indexOf(id) < nth && !BOONS.get(id).stacks);
  if (twice) throw new UsageError(`--boon names ${twice} twice, but it does not stack`);
  if (boons.length > MOST_BOONS) throw new UsageError(`--boon may be given at most ${MOST_BOONS} times`);
  const hasAll = given.choice("upgrades", ["none", "all"]) === "all";
  const prizes = FEATS.rows.map(({ prize }) => prize);
  return {
    boons,
    hero: given.choice("hero", HEROES.ids) ?? FIRST_HERO,
    weapon: given.choice("weapon", WEAPONS.ids) ?? "sword",
    upgrades: hasAll ? UPGRADES.ids : [],
    unlocks: hasAll ? prizes.filter((id) => !HEROES.find(id)).sort() : [],
    // Reversed, so that the last level given for a pact counts.
    pacts: pactsOf({ tier: 0, pacts: given.texts("pact").map(pactOf).reverse() }),
    tier: given.whole("tier", 0, TIERS.length) ?? 0,
  };
}

function tableOf(runs: readonly RunReport[]): string {
  const clock = (ticks: number): string => {
    const seconds = Math.floor(ticks / TICKS_PER_SECOND);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  return columns([
    ["seed", "hero", "weapon", "outcome", "floor", "time", "level", "kills", "gold", "killed by"],
    ...runs.map((run) => [
      run.seed,
      run.hero,
      run.weapon,
      run.outcome,
      run.floor,
      clock(run.ticks),
      run.level,
      run.kills,
      run.gold,
      run.killedBy ?? "",
    ]),
  ]);
}

async function playAndSave(bot: BotRunner, spec: RunSpec, path: string): Promise<RunReport> {
  const { report, replay } = bot.record(spec);
  await writeFile(path, await writeReplay(replay)).catch((error: unknown) => {
    throw new UsageError(`--record cannot write its file: ${messageOf(error)}`);
  });
  return report;
}

/** `startUserBot` is the default export of the user's own bot. */
async function playRuns(given: Given, startUserBot?: () => unknown): Promise<RunReport[]> {
  const count = given.whole("runs", 1, MOST_RUNS) ?? 1;
  const loadout = loadoutOf(given);
  const bot = await createBotRunner(await readKernel(), {
    skill: given.choice("skill", SKILL_NAMES) ?? "average",
    picks: given.choice("picks", PICK_STRATEGIES),
    pilot: startUserBot && (() => userPilot(startUserBot)),
  });
  const seed = seedOf(given.text("seed") ?? "cryptfall");
  const record = given.text("record");
  const runs: RunReport[] = [];
  for (let nth = 0; nth < count; nth++) {
    if (nth > 0 && nth % Math.ceil(count / 10) === 0 && count >= 20)
      console.error(`${nth} of ${count} runs played`);
    const spec = specOf(nthSeed(seed, nth), loadout);
    try {
      runs.push(nth === 0 && record !== undefined ? await playAndSave(bot, spec, record) : bot.play(spec));
    } catch (error) {
      if (error instanceof BotFault) error.message = `with seed ${spec.seed}, ${error.message}`;
      throw error;
    }
  }
  return runs;
}

export const simulate: Command<Output> = {
  name: "simulate",
  summary: "Lets the bot play runs without a browser, and reports how each ended.",
  options: {
    seed: {
      value: "TEXT",
      help: 'the first run\'s seed, from which the others derive (default "cryptfall")',
    },
    runs: { value: "N", help: `how many runs, up to ${MOST_RUNS} (default 1)` },
    hero: { value: "ID", help: `${HEROES.ids.join(", ")} (default ${FIRST_HERO})` },
    weapon: { value: "ID", help: `${WEAPONS.ids.join(", ")} (default sword)` },
    skill: { value: "NAME", help: `${SKILL_NAMES.join(", ")} (default average)` },
    picks: { value: "NAME", help: `how it chooses cards: ${PICK_STRATEGIES.join(", ")} (default sensible)` },
    bot: {
      value: "FILE",
      help: "your own bot, as an ES module; what it leaves open, the built-in bot plays",
    },
    upgrades: { value: "WHICH", help: "none, or all of the shop and all that feats unlock (default none)" },
    boon: { value: "ID", help: 'start with this boon; may be repeated ("cryptfall content" lists them)' },
    tier: { value: "N", help: `the difficulty tier, 0 to ${TIERS.length} (default 0)` },
    pact: { value: "ID[:LEVEL]", help: 'add this pact; may be repeated ("cryptfall content" lists them)' },
    record: { value: "FILE", help: "save the first run as a replay" },
    json: JSON_OPTION,
  },
  async run(given) {
    const path = given.text("bot");
    const runs = await (path === undefined
      ? playRuns(given)
      : withBotFile(path, (start) => playRuns(given, start)));
    return { text: tableOf(runs), json: { runs } };
  },
};
