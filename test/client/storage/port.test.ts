import "fake-indexeddb/auto";
import { describe, expect, test, vi } from "vitest";
import { MemoryStorage } from "../../../client/host/memory-storage.ts";
import { browserStorage } from "../../../web/host/indexed-db.ts";
import { fill, fixture, stored } from "../../support/fixtures.ts";
import { Tab } from "../../support/tab.ts";

function inMemory() {
  const memory = new MemoryStorage();
  return () => memory.open();
}

function inIndexedDb() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  return browserStorage;
}

const entriesOf = (database) => database.transact("readonly", (transaction) => transaction.entries());

describe.each([inMemory, inIndexedDb])("%o", (begin) => {
  test("a transaction sees its own writes, and what it stores is a copy", async () => {
    const { run } = begin()();
    const value = { bytes: Uint8Array.of(1, 2) };
    const seen = await run.transact("readwrite", async (transaction) => {
      transaction.put("gone", 1);
      transaction.clear();
      transaction.put(0, value);
      return [await transaction.get("gone"), await transaction.get(0)];
    });
    expect(seen).toEqual([undefined, value]);
    value.bytes[0] = 9;
    expect(await entriesOf(run)).toEqual(new Map([[0, { bytes: Uint8Array.of(1, 2) }]]));
  });

  test("one that fails stores nothing, and the next goes on", async () => {
    const { saves } = begin()();
    await fill(saves, [["kept", 1]]);
    const failing = saves.transact("readwrite", async (transaction) => {
      transaction.clear();
      transaction.put("half", 2);
      throw new Error("Half way.");
    });
    await expect(failing).rejects.toThrow("Half way.");
    expect(await entriesOf(saves)).toEqual(new Map([["kept", 1]]));
  });

  test("two games that count at once lose no count", async () => {
    const open = begin();
    const count = ({ saves }) =>
      saves.transact("readwrite", async (transaction) => {
        transaction.put("count", ((await transaction.get("count")) ?? 0) + 1);
      });
    await Promise.all([open(), open()].flatMap((game) => Array.from({ length: 10 }, () => count(game))));
    expect(await stored(open().saves, "count")).toBe(20);
  });

  test("a game is told of another's write, and not of its own", async () => {
    const open = begin();
    const [writer, other] = [open(), open()];
    const heard = [];
    const stops = [
      writer.subscribe(() => heard.push("own")),
      other.subscribe((change) => heard.push(change)),
    ];
    writer.notify("run");
    await vi.waitFor(() => expect(heard).toEqual(["run"]), 10_000);
    for (const stop of stops) stop();
  });
});

test("the browser's databases have the released names", async () => {
  const { saves, run, ghosts } = inIndexedDb()();
  for (const database of [saves, run, ghosts]) await entriesOf(database);
  const stores = (await indexedDB.databases()).map(
    ({ name, version }) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target }) =>
          resolve([name, version, ...target.result.objectStoreNames]);
      }),
  );
  expect(await Promise.all(stores)).toEqual([
    ["cryptfall", 1, "saves"],
    ["cryptfall-run", 1, "run"],
    ["cryptfall-ghosts", 1, "ghosts"],
  ]);
});

test("a suspended run and a best ghost are stored under the released field names, and those that rules 2 added", async () => {
  const fields = (value) =>
    Array.isArray(value)
      ? value.flatMap(fields)
      : value?.constructor === Object
        ? Object.entries(value).flatMap(([key, each]) =>
            /^(deeds|figures)$/.test(key) ? [key] : [key, ...fields(each)],
          )
        : [];
  const tab = new Tab().follow("#seed=first steps").keys("Enter");
  const fighting = ({ enemies }) => enemies > 0;
  await tab.playUntil(fighting).giveUp().click("Retry Seed").playUntil(fighting).sync();
  const released = [fixture("rules-1/suspended-fight.json.gz").entries, fixture("rules-1/best-ghosts.json")];
  const written = [[...(await entriesOf(tab.profile.run))], [...(await entriesOf(tab.profile.ghosts))]];
  const names = new Set(fields(written));
  expect([...names]).toEqual(expect.arrayContaining(["film", "chart", "marks", "rival", "dungeon"]));
  const added = [...names].filter((name) => !fields(released).includes(name));
  expect(added.sort()).toEqual(
    "banished bossHealth danger deeds figures hero keepsakes onward pacts rank reward temperings unlocks".split(
      " ",
    ),
  );
});
