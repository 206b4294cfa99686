import { expect, test, vi } from "vitest";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { shortLink } from "../../../client/run/message.ts";
import { openReplay } from "../../../client/screens/navigation/interruptions.ts";
import { openShare } from "../../../client/screens/sharing/share.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { compareResults } from "../../../core/protocol/result.ts";
import { RULES_VERSION, specOf } from "../../../core/protocol/run.ts";
import { bytesOf } from "../../support/fixtures.ts";
import { Player } from "../../support/player.ts";
import { recordOf, SEED } from "../../support/samples.ts";
import { Tab } from "../../support/tab.ts";

vi.setConfig({ testTimeout: 120_000 });

const cleared =
  (rooms) =>
  ({ tally, prompt }) =>
    tally.roomsCleared >= rooms && !prompt;
const RUN = recordOf("one");

test("one link is the same run on a fresh save and a maxed one, and changes neither's purchases", async () => {
  const sender = new Tab({ save: { upgrades: ["vitality-1"] } }).follow("#seed=first steps").keys("Digit2");
  sender.playUntil(cleared(1)).giveUp().click("Copy Link").click("Copy Ghost Link");
  const link = sender.clipboard;
  const hashes = [];
  for (const upgrades of [[], UPGRADES.ids]) {
    const friend = new Tab({ save: { upgrades } });
    // A run that was abandoned first must leave no trace in the next.
    if (upgrades.length > 0)
      friend
        .keys("Enter", "Enter")
        .playUntil(({ tick }) => tick > 99)
        .giveUp();
    const before = friend.store.save;
    expect(friend.follow(link).screen).toBe("challenge");
    friend.keys("Enter").playUntil(({ room }) => room !== 0);
    expect(friend.game.run.spec).toEqual(sender.game.run.spec);
    expect(friend.link.ghostPlayback.visit.room).toBe(friend.status.room);
    expect(friend.words).toContain("0.0 s ahead");
    friend.playUntil(cleared(2)).giveUp();
    expect(friend.words).toContain("You beat the sender");
    expect(friend.store.save).toMatchObject({
      upgrades,
      weapon: "sword",
      gold: before.gold + friend.status.bankable,
      challenges: { runs: 1, won: 1 },
      career: { mostKills: before.career.mostKills },
    });
    hashes.push(friend.game.run.segments.at(-1).hash);
  }
  expect(hashes[0]).toBe(hashes[1]);
});

test("Retry Seed races the best run on the seed, not the last", () => {
  const tab = new Tab().follow("#seed=first steps").keys("Enter").playUntil(cleared(1)).giveUp();
  const { kills, ticks } = tab.game.run.score;
  tab
    .click("Retry Seed")
    .playUntil(({ tick }) => tick > 30)
    .giveUp();
  expect(tab.words).toContain("Your best did better");
  expect(tab.click("Retry Seed").game.run.plan.rival.result).toMatchObject({ kills, ticks });
  expect(tab.settle().link.ghostPlayback.visit.room).toBe(0);
});

test("a link that arrives in a fight leaves the run suspended; a bad one only pauses it", () => {
  const player = new Player().startRun();
  expect(player.follow("#run=oops").words).toContain("cut short");
  expect(player.keys("Enter").screen).toBe("paused");
  expect(player.follow(shortLink("", { spec: RUN.spec, result: RUN })).screen).toBe("challenge");
  expect(player.click("Not Now").words).toContain("Continue");
  expect(player.store.save).toEqual(NEW_SAVE);
});

test("a link under older rules says so, and plays today's", () => {
  const player = new Player().follow(
    shortLink("", { spec: { ...RUN.spec, rules: RULES_VERSION - 1 }, result: RUN }),
  );
  expect(player.words).toContain("today's balance");
  expect(player.keys("Enter").worker.runs).toEqual([RUN.spec]);
});

test("Enter Seed shows typed text as text, and plays its seed", () => {
  const player = new Player().click("Enter Seed");
  expect(player.keys("Enter").screen).toBe("enter-seed");
  player.field.onInput("\x1b[2Jk", 5);
  expect(player.words).not.toContain("\x1b");
  player.field.onInput("k7qm 2xpd", 9);
  expect(player.keys("Enter", "Enter").worker.runs[0].seed).toBe(SEED);
  expect(player.field).toBeNull();
});

test("history copies the chosen run's link, as selectable text where the clipboard is denied", async () => {
  const older = recordOf("two", { spec: specOf("0000-0000") });
  const player = new Player({ save: { recent: [RUN, older] } });
  player.clipboard = null;
  await player.click("Stats").keys("ArrowDown").click("Copy Link").sync();
  expect(player.field.text).toBe(shortLink(player.game.host.address, { spec: older.spec, result: older }));
  expect(player.keys("Escape").field).toBeNull();
});

test("a ghost link too long for chats says so", async () => {
  const samples = Array.from({ length: 9000 }, (_, nth) => ({ x: (nth * 7) % 200, y: 9, act: "move" }));
  const ghost = { stepTicks: 6, visits: [{ floor: 1, room: 0, col: 0, row: 0, ticks: 54_000, samples }] };
  const player = new Player();
  openShare(player.game, { ...RUN, result: RUN, ghost, replay: null });
  await player.keys("ArrowUp", "Enter").sync();
  expect(player.words).toContain(`At ${player.clipboard.length} characters it is too long for many chats`);
});

test("victories rank by time, and other runs by floor, rooms, kills and time", () => {
  const won = { ending: "victory", floor: 5 };
  const ranked = [
    { ...won, ticks: 1, kills: 0 },
    won,
    { floor: 5, rooms: 0 },
    { rooms: 3, kills: 0 },
    { kills: 13 },
    { ticks: 1 },
    {},
  ];
  const results = ranked.map((rest) => ({ ...RUN, ...rest }));
  expect(results.toReversed().sort((a, b) => compareResults(b, a))).toEqual(results);
});

test("a replay pauses, runs from half to eight times speed, and seeks by room", async () => {
  const tab = new Tab();
  await openReplay(tab.game, new Blob([bytesOf("replay-v1.cryptfall")]));
  const pace = (...keys) => {
    tab.keys(...keys).settle();
    const tickAfter = (ticks) => {
      for (let nth = 0; nth < ticks; nth++) tab.engine.tick();
      tab.engine.resize({ cols: 80, rows: 24, epoch: 1, colours: "true" });
      return tab.engine.frame().status.tick;
    };
    return (-tickAfter(0) + tickAfter(2)) / 2;
  };
  tab.wait(500);
  expect([pace(), pace("Space"), pace("Space", "KeyS", "KeyS"), pace(...Array(5).fill("KeyW"))]).toEqual([
    1, 0, 0.5, 8,
  ]);
  expect(tab.keys("ArrowRight").settle().words).toContain("Room 2 of");
  expect(tab.keys("ArrowLeft").settle().words).toContain("Room 1 of");
  await openReplay(tab.game, new Blob(["hello"]));
  expect([tab.screen, tab.store.save]).toEqual(["replay-refused", NEW_SAVE]);
});

test("the word daily, typed as a seed, opens the daily run", () => {
  const player = new Player().click("Enter Seed");
  player.field.onInput(" Daily ", 7);
  expect(player.keys("Enter").screen).toBe(new Player().follow("#daily").screen);
});
