// Storage that is cleared, slow, failing or damaged, and games that close before it has caught up.
import { afterEach, expect, test, vi } from "vitest";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { MemoryStorage } from "../../../client/host/memory-storage.ts";
import { saveText } from "../../../client/storage/save-format.ts";
import { Stores } from "../../../client/storage/stores.ts";
import { fill, fixture, stored } from "../../support/fixtures.ts";
import { headlessHost } from "../../support/headless-host.ts";
import { Player } from "../../support/player.ts";
import { recordOf } from "../../support/samples.ts";
import { Tab } from "../../support/tab.ts";
import { faultIn } from "../../support/verify.ts";

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.restoreAllMocks());

const NAMES = ["saves", "run", "ghosts"];
const start = (options) => new Tab(options).follow("#seed=first steps").keys("Enter").settle();
const midFight = ({ tally, enemies, prompt }) => tally.goldEarned > 0 && enemies > 0 && !prompt;
const playOn = (tab, ticks) => {
  const until = tab.status.tick + ticks;
  return tab.playUntil(({ tick }) => tick >= until);
};
const pause = (tab) => tab.keys("Escape").settle();
const entriesOf = (database) => database.transact("readonly", (transaction) => transaction.entries());
const clear = (database) => database.transact("readwrite", async (transaction) => transaction.clear());
const fail = (database) => vi.spyOn(database, "transact").mockRejectedValue(new Error("Denied."));
const storedSave = async (profile) => JSON.parse(await stored(profile.saves, "save"));

/** The databases stop answering until the returned function is called, which is when the game is taken to close. */
function stall(profile) {
  const spies = NAMES.map((name) =>
    vi.spyOn(profile[name], "transact").mockReturnValue(new Promise(() => {})),
  );
  return async () => {
    await new Promise(setImmediate);
    for (const spy of spies) spy.mockRestore();
  };
}

/** The next game, with its storage opened as `createGame` does it. */
async function reopen(profile) {
  const { host } = headlessHost(profile);
  const stores = new Stores(host);
  await stores.open();
  await stores.dispose();
  host.engine.dispose();
  return new Tab({ profile }).sync();
}

test.each([[NAMES], [["saves"]], [["run"]], [["ghosts"]]])(
  "with %j cleared under a game that has only read them, all is written back and it says so",
  async (names) => {
    const profile = new MemoryStorage();
    const first = start({ profile, save: { gold: 777 } })
      .playUntil(midFight)
      .giveUp()
      .click("Retry Seed");
    await pause(first.playUntil(midFight)).sync();
    const idle = await new Tab({ profile }).sync();
    const contents = () =>
      Promise.all([storedSave(profile), entriesOf(profile.run), entriesOf(profile.ghosts)]);
    const before = await contents();
    for (const name of names) await clear(profile[name]);
    await idle.sync();
    expect(await contents()).toEqual(before);
    expect(idle.words).toContain("Storage was cleared");
  },
);

test("a run goes on being stored after a clearing in mid-fight, and a change adds to the old save", async () => {
  const profile = new MemoryStorage();
  const tab = await start({ profile, save: { gold: 777 } })
    .playUntil(midFight)
    .sync();
  for (const name of NAMES) await clear(profile[name]);
  await tab.store.change((save) => ({ ...save, gold: save.gold + 1 }));
  await pause(playOn(tab, 70)).sync();
  const next = await new Tab({ profile }).resume();
  expect([next.store.save.gold, next.status]).toEqual([778, tab.status]);
});

test("a run that another game has ended is not taken for one that was cleared", async () => {
  const profile = new MemoryStorage();
  const first = await pause(start({ profile }).playUntil(midFight)).sync();
  await (await new Tab({ profile }).resume()).click("Give Up").keys("ArrowRight", "Enter").sync();
  await first.suspendedRun.sync();
  expect([await stored(profile.run, "head"), first.game.warning]).toEqual([undefined, null]);
});

test.each([
  ["in its own game", (first) => first],
  ["after a restart", (first) => new Tab({ profile: first.profile }).sync()],
])("a run ended by End It and Start %s is the best and the ghost of the next", async (_, next) => {
  const first = await pause(start().playUntil(midFight)).sync();
  const { kills, ticks } = first.game.run.score;
  const tab = (await next(first)).follow("#seed=first steps").keys("Enter").click("End It").settle();
  const { result, ghost } = tab.game.run.plan.rival;
  expect(result).toMatchObject({ kills, ticks });
  expect(ghost.visits.reduce((sum, visit) => sum + visit.ticks, 0)).toBe(ticks);
});

test("a run displaced by a game that had not heard of it is banked with its ghost", async () => {
  const profile = new MemoryStorage();
  const unaware = await new Tab({ profile }).sync();
  const { game } = await pause(start({ profile }).playUntil(midFight)).sync();
  await unaware.follow("#daily").keys("Enter").sync();
  expect(await storedSave(profile)).toMatchObject({ gold: game.suspended.gold });
  expect(unaware.ghosts.ghostOfRun(game.run.id).visits.length).toBeGreaterThan(1);
});

test("a run that could not be banked stays suspended in storage until it can be", async () => {
  const tab = await start().playUntil(midFight).sync();
  const failing = fail(tab.profile.saves);
  await (await tab.giveUp().sync()).sync();
  expect((await stored(tab.profile.run, "head")).record.id).toBe(tab.game.run.id);
  failing.mockRestore();
  await (await tab.sync()).sync();
  expect(await stored(tab.profile.run, "head")).toBeUndefined();
  expect((await storedSave(tab.profile)).gold).toBe(tab.status.bankable);
});

test("writing after a failed write leaves no gap in the stored run", async () => {
  const tab = await start().playUntil(midFight).sync();
  const failing = fail(tab.profile.run);
  await playOn(tab, 130).sync();
  expect(tab.game.warning).toMatch(/may not resume/);
  failing.mockRestore();
  await pause(playOn(tab, 130)).sync();
  expect([tab.game.warning, tab.profile.journal.keys()]).toEqual([null, []]);
  const next = await new Tab({ profile: tab.profile }).resume();
  expect(next.status).toEqual(tab.status);
  expect(await faultIn(next.game.run.replay)).toBeNull();
});

test.each([
  ["first", () => 0],
  ["middle", (batches) => batches >> 1],
  ["last", (batches) => batches - 1],
])("a run without its %s batch is not resumed, but banked with its result", async (_, nthOf) => {
  const first = start();
  for (let second = 0; second < 5; second++) playOn(first, 61);
  const entries = await entriesOf((await pause(first).sync()).profile.run);
  entries.delete(nthOf(entries.get("head").batches));
  const profile = new MemoryStorage();
  await fill(profile.run, entries);
  const tab = await (await new Tab({ profile }).sync()).click("Continue").sync();
  expect([tab.screen, tab.store.save.career.runs]).toEqual(["resume-refused", 1]);
  expect(tab.ghosts.rivalOn(first.game.run.spec).result.ticks).toBe(first.status.tick);
});

test("a run is continued although storage has become too full to claim it", async () => {
  const first = await pause(start().playUntil(midFight)).sync();
  const tab = await new Tab({ profile: first.profile }).sync();
  fail(first.profile.run);
  expect((await tab.resume()).status).toEqual(first.status);
});

test("writes that wait for a slow database share one transaction", async () => {
  const tab = await start().sync();
  const transact = vi.spyOn(tab.profile.run, "transact");
  for (let second = 0; second < 5; second++) playOn(tab, 61);
  await tab.suspendedRun.sync();
  expect(transact).toHaveBeenCalledTimes(1);
  expect((await stored(tab.profile.run, "head")).batches).toBeGreaterThan(5);
});

test("a game that closes seconds ahead of its database loses none of them", async () => {
  const tab = await start().playUntil(midFight).sync();
  const close = stall(tab.profile);
  pause(playOn(playOn(tab, 130), 130));
  await close();
  const next = await (await reopen(tab.profile)).resume();
  expect(next.status).toEqual(tab.status);
  expect(await faultIn(next.game.run.replay)).toBeNull();
  expect(tab.profile.journal.keys()).toEqual([]);
});

test("a game that closes before its new run is stored at all keeps that run, and banks the old", async () => {
  const tab = await pause(start().playUntil(midFight)).sync();
  const { gold } = tab.game.suspended;
  const close = stall(tab.profile);
  pause(playOn(tab.follow("#seed=second steps").keys("Enter").click("End It").settle(), 130));
  await close();
  const next = await (await reopen(tab.profile)).resume();
  expect([next.store.save.gold, next.status]).toEqual([gold, tab.status]);
});

function report(tab, outcome) {
  tab.game.run.report({ ...tab.status, outcome }, [], undefined);
  return tab;
}

test.each([
  ["death", (tab) => report(tab, "death")],
  ["victory", (tab) => report(tab, "victory")],
  ["gave-up", (tab) => tab.giveUp()],
])("a game that closes at the moment of %s has banked the run", async (ending, end) => {
  const tab = await start().playUntil(midFight).sync();
  const close = stall(tab.profile);
  const { id } = end(tab).game.run;
  await close();
  const next = await reopen(tab.profile);
  expect([next.game.suspended, next.store.save.recent]).toMatchObject([null, [{ id, ending }]]);
  expect(next.ghosts.ghostOfRun(id)).not.toBeNull();
  expect(tab.profile.journal.keys()).toEqual([]);
});

test("a run that ended as an earlier release closed is banked by this one", async () => {
  const tab = await start().playUntil(midFight).sync();
  const close = stall(tab.profile);
  const { id } = tab.giveUp().game.run;
  await close();
  const { journal } = tab.profile;
  const key = journal.keys().find((each) => each.startsWith("ended-"));
  journal.put(`ended-1 ${id}`, journal.get(key));
  journal.remove(key);
  const next = await reopen(tab.profile);
  expect([next.store.save.recent, journal.keys()]).toMatchObject([[{ id, ending: "gave-up" }], []]);
});

test("an import says that the suspended run goes with the old save, and never banks it", async () => {
  const player = (await new Player().startRun().sync()).keys("Escape").click("Save and Exit").click("Stats");
  expect((await player.click("Export Save").sync()).words).toMatch(
    /suspended run is not in the file.*12 gold/,
  );
  player.file = new Blob([saveText({ ...NEW_SAVE, gold: 500 })]);
  player.keys("Enter").click("Import Save");
  await vi.waitFor(
    () => expect(player.words).toMatch(/suspended run and its 12 gold go with the old/),
    10_000,
  );
  await (await player.keys("ArrowRight", "Enter").sync()).sync();
  expect(await stored(player.profile.run, "head")).toBeUndefined();
  await player.keys("Escape").click("New Run").keys("Enter").see().sync();
  expect([player.screen, player.store.save.gold, player.store.save.career.runs]).toEqual(["playing", 500, 0]);
});

test("a run whose head is damaged is reported", async () => {
  const profile = new MemoryStorage();
  await fill(profile.run, [["head", { version: 1, rules: 1, generator: 1, record: recordOf("") }]]);
  expect((await new Player({ profile }).sync()).words).toContain("suspended run was damaged");
});

/** The path to each field, through only the first and last items of a list. */
function pathsIn(value, path = []) {
  if (typeof value !== "object" || !value || value instanceof Uint8Array) return [path];
  const keys = Object.keys(value);
  const followed = Array.isArray(value) ? [...new Set([keys[0], keys.at(-1)])].filter(Boolean) : keys;
  return [path, ...followed.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function damagedForms(value) {
  if (typeof value === "number") return [null, -1, 31, 2 ** 40];
  if (typeof value === "string") return [null, "constructor"];
  if (value instanceof Uint8Array) return [null, Uint8Array.of(255, 255)];
  return Array.isArray(value) ? [null, []] : [value === null ? {} : null];
}

test("whichever field of a stored run is damaged, Continue plays it or says so", {
  timeout: 400_000,
}, async () => {
  const entries = new Map(fixture("rules-1/suspended-fight.json.gz").entries);
  const batches = [...entries].filter(([key]) => typeof key === "number").map(([, batch]) => batch);
  const visit = batches.slice(batches.findLastIndex(([{ door }]) => door)).slice(0, 2);
  const plan = entries.get("plan");
  plan.rival.ghost.visits = plan.rival.ghost.visits.filter(
    ({ floor, room }) => floor === visit[0][0].room.floor && room === visit[0][0].room.id,
  );
  const sound = { plan, head: { ...entries.get("head"), batches: 2 }, 0: visit[0], 1: visit[1] };
  const faults = [];
  const seen = new Set();
  for (const path of pathsIn(sound).slice(1)) {
    const parentIn = (root) => path.slice(0, -1).reduce((value, key) => value[key], root);
    for (const form of damagedForms(parentIn(sound)[path.at(-1)])) {
      const damaged = structuredClone(sound);
      parentIn(damaged)[path.at(-1)] = form;
      const profile = new MemoryStorage();
      await fill(profile.run, [
        ["plan", damaged.plan],
        ["head", damaged.head],
        [0, damaged[0]],
        [1, damaged[1]],
      ]);
      try {
        const tab = await new Tab({ profile }).sync();
        if (tab.game.suspended) (await (await tab.click("Continue").sync()).sync()).settle();
        seen.add(tab.screen);
        if (tab.screen !== "paused") expect(tab.words).toMatch(/damaged|newer release/);
        else {
          tab.keys("Escape");
          for (let tick = 0; tick < 3; tick++) tab.engine.tick();
          tab.settle().game.run.giveUp();
          expect(tab.wait(1000).screen).toBe("death");
        }
      } catch (error) {
        faults.push(`${path.join(".")} = ${JSON.stringify(form)}: ${error}`.slice(0, 200));
      }
    }
  }
  expect(faults).toEqual([]);
  expect([...seen].sort()).toEqual(["paused", "resume-refused", "title"]);
});
