import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Accounts } from "../../../cli/ssh/accounts.ts";
import { boardsFolder, PlayerBoard } from "../../../cli/ssh/board.ts";
import { USUAL_LIMITS } from "../../../cli/ssh/limits.ts";
import { dayOf } from "../../../client/career/plan.ts";
import { dateText } from "../../../client/run/message.ts";
import { readLink } from "../../../core/formats/link.ts";
import { RULES_VERSION } from "../../../core/protocol/run.ts";
import { fixture } from "../../support/fixtures.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { newKey, playing, served } from "./served.ts";

const { ghost: GHOST } = readLink(fixture("rules-1/victory-link.json").link.replace("#run=", ""));
const NO_GHOST = { stepTicks: GHOST.stepTicks, visits: [] };
const TODAY = dayOf(Date.now());
const resultOf = (kills) => ({ ending: "death", floor: 1, rooms: 2, level: 3, kills, ticks: 900 });

async function boards(count) {
  const data = scratchFolder();
  mkdirSync(boardsFolder(data));
  const accounts = Object.assign(new Accounts(data, USUAL_LIMITS), { freeBytes: 1e9 });
  const keys = Array.from({ length: count }, (_, nth) => Buffer.alloc(32, nth));
  return {
    data,
    all: await Promise.all(keys.map(async (key) => new PlayerBoard(data, await accounts.open(key)))),
  };
}

test("players who post at once are all ranked by their best, with the leader's ghost", async () => {
  const { all } = await boards(6);
  for (const [nth, { member }] of all.entries())
    for (const kills of [nth, 10 + nth, 1])
      member.post(TODAY, resultOf(kills), kills === 15 ? GHOST : NO_GHOST);
  await Promise.all(all.map((board) => board.settled()));
  await all[4].member.rename("  Zoë’s   竜 ");
  const { entries, leaderGhost } = await all[4].read(TODAY);
  expect(entries.map(({ result }) => result.kills)).toEqual([15, 14, 13, 12, 11, 10]);
  expect(entries.slice(0, 2)).toMatchObject([
    { name: "Nameless", tag: "#0505", isOwn: false },
    { name: "Zoë's 竜", tag: "#0404", isOwn: true },
  ]);
  expect(leaderGhost).toEqual(GHOST);
  expect((await all[4].read(TODAY - 1)).entries).toEqual([]);
});

test.each([
  "",
  " ",
  "a\x1b[2J",
  "a\x9bb",
  "a\u202eb",
  "../../x",
  "Bob #0505 (you)",
  "x".repeat(17),
  "竜".repeat(9),
  "🐉",
  "z\u0336\u0336",
])("the name %j is refused with a reason", async (name) => {
  const [{ member }] = (await boards(1)).all;
  await expect(member.rename(name)).rejects.toThrow(/name/);
  expect(await member.name()).toBe("");
});

test("a stored board and name open", async () => {
  const { data, all } = await boards(1);
  copyFileSync(
    "test/fixtures/files-v1/board.jsonl",
    `${boardsFolder(data)}/${dateText(TODAY)}-rules-${RULES_VERSION}.jsonl`,
  );
  copyFileSync("test/fixtures/files-v1/profile.jsonl", `${data}/players/${"00".repeat(32)}/profile.jsonl`);
  expect(await all[0].member.name()).toBe("Grave Digger");
  expect(await all[0].read(TODAY)).toMatchObject({
    entries: [{ name: "Grave Digger", tag: "#86EF", result: { ticks: 139 } }],
    leaderGhost: { visits: [{ floor: 1 }] },
  });
});

test("boards of more than thirty days ago are removed", async () => {
  const { data, all } = await boards(1);
  writeFileSync(`${boardsFolder(data)}/2001-01-01-rules-1.jsonl`, "");
  for (const ago of [29, 0]) all[0].member.post(TODAY - ago, resultOf(1), NO_GHOST);
  await all[0].settled();
  expect(readdirSync(boardsFolder(data))).toHaveLength(2);
  expect((await all[0].read(TODAY - 29)).entries).toHaveLength(1);
});

test("a daily run over SSH is ranked under a chosen name, and a guest races its ghost without being ranked", async () => {
  const server = await served();
  const skipLegendary = async (player) => {
    await player.reads("Starting Legendary");
    await player.press("x", "Escape");
    await player.reads("Start With No Legendary?");
    await player.press("Escape");
    await player.reads("The Crypt");
  };
  const leader = await playing(server, newKey(), "daily");
  await leader.click("Descend");
  await skipLegendary(leader);
  await leader.press("a");
  await leader.giveUp();
  await leader.click("Board");
  await leader.reads(/1\. Nameless \(you\) +Floor 1/);
  await leader.reads("You have no name yet");
  await leader.click("Your Name");
  await leader.reads("sees this name");
  await leader.press("Grave Digger\r");
  await leader.reads("1. Grave Digger");

  const guest = await playing(server, undefined, "daily");
  await guest.click("Board");
  await guest.reads("1. Grave Digger");
  await guest.click("Race the Leader");
  await skipLegendary(guest);
  await guest.press("m");
  await guest.reads(/Ghost \w+ on floor 1/);
  await guest.press("m");
  await guest.giveUp();
  await guest.reads(/the leader/i);
  await guest.click("Board");
  await guest.reads("Guests are not ranked");
  expect(guest.text).not.toContain("2.");
});
