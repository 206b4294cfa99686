import { expect, vi } from "vitest";
import { bank } from "../../client/career/career.ts";
import { featsDone, withFeatsTold } from "../../client/career/feats.ts";
import { NEW_SAVE } from "../../client/career/save.ts";
import { shortLink } from "../../client/run/message.ts";
import { openReplay } from "../../client/screens/navigation/interruptions.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { quickDeath } from "./deaths.ts";
import { bytesOf } from "./fixtures.ts";
import { canTravel, findMoment, momentOf } from "./moments.ts";
import { buildOf, EVERYTHING, PROMPT_KINDS, promptOf, recordOf } from "./samples.ts";

const BOSSES_SLAIN = { "slain:bone-king": 1, "slain:briar-stag": 1, "slain:archivist": 1 };
const RUNS = Array.from({ length: 20 }, (_, nth) =>
  recordOf(`${nth}`, nth ? { figures: { wounds: 5 } } : { ending: "victory", floor: 5, deeds: BOSSES_SLAIN }),
);
const BANKED = RUNS.reduce(bank, NEW_SAVE);

/** Gold to spend, upgrades to buy and to equip, a history, every weapon, a second hero, keepsakes to buy, and the pacts. */
export const WEALTHY = {
  ...withFeatsTold(BANKED, featsDone(BANKED)),
  gold: 9000,
  upgrades: UPGRADES.ids.filter((id) => /unlock|swift|reroll/.test(id)),
};

/** Most of a floor, with its doors open. */
export const EXPLORED = findMoment(canTravel(7)).status;

const DEATH = quickDeath(0);
const FIRST_ROOM = momentOf(RUNS[0].spec);

const fight = (player, status) => player.click("New Run").keys("Enter").see(status).wait(1100);
const cards = (kind) => (player) => fight(player, { prompt: promptOf(kind, { rerolls: 2, gold: 999 }) });
const paused = (player, build = EVERYTHING) => fight(player, { build }).keys("Escape");
const ended = (outcome) => (player) => fight(player, { outcome, build: EVERYTHING }).wait(9000);
const click =
  (...words) =>
  (player) =>
    words.reduce((each, word) => each.click(word), player);

/** Lets a post that has been asked for be fetched and copied. */
export async function posting(player) {
  await import("../../client/screens/sharing/post.ts");
  await vi.waitFor(() => expect(player.screen).toBe("post"));
  return player.sync();
}

/** For each screen, by its name, the way to it from the title. */
export const WAYS = {
  title: (player) => player,
  "weapon-select": click("New Run"),
  "hero-select": click("New Run", "Heroes"),
  pacts: click("New Run", "Pacts"),
  feats: click("Feats"),
  codex: click("Codex"),
  "codex-search": click("Codex", "Search"),
  daily: click("Daily Run"),
  "enter-seed": click("Enter Seed"),
  shop: click("Upgrades"),
  stats: click("Stats"),
  async "past-run"(player) {
    const { segments } = FIRST_ROOM;
    await player.replays.add(RUNS[0], segments, async () => [RUNS[0]]);
    return player.click("Stats").click("Victory");
  },
  "no-replay": (player) => player.click("Stats").click("Watch").reaches("no-replay"),
  settings: click("Settings"),
  keys: click("Settings", "Keys…"),
  benchmark: click("Benchmark"),
  quit: click("Quit"),
  challenge: (player) => player.follow(shortLink("", { spec: RUNS[0].spec, result: RUNS[0] })),
  "link-refused": (player) => player.follow("#run=x"),
  "link-unclear": (player) => player.follow("YHDR-A9QQ, or 01D0-01D0, or 7K2M-0000"),
  async replay(player) {
    await openReplay(player.game, new Blob([bytesOf("replay-v1.cryptfall")]));
    return player.wait(700).see();
  },
  playing: (player) => fight(player, { build: EVERYTHING }),
  map: (player) => fight(player, EXPLORED).keys("KeyM", "ArrowLeft", "ArrowUp"),
  paused,
  "give-up": (player) => paused(player, buildOf()).click("Give Up"),
  abandon: (player) => paused(player, buildOf()).click("Save and Exit").click("Daily Run").keys("Enter"),
  async share(player) {
    paused(player, buildOf()).click("Copy Link");
    await import("uqr");
    return player.sync();
  },
  ...Object.fromEntries(PROMPT_KINDS.map((kind) => [kind, cards(kind)])),
  death: ended("death"),
  post: (player) => posting(ended("death")(player).tap("KeyC")),
  clip: (player) => ended("death")(player).click("Save Clip").reaches("clip"),
  recap(player) {
    const { status, segments } = DEATH;
    return fight(player).see(status, segments).wait(9000).click("Recap").see(status);
  },
  ending: ended("victory"),
  victory: (player) => ended("victory")(player).keys("Enter"),
};
