import { expect, test } from "vitest";
import { dailyPlan } from "../../../client/career/plan.ts";
import { destinationOf } from "../../../client/run/address.ts";
import { CHAT_CHARACTERS, shortLink } from "../../../client/run/message.ts";
import { postOf } from "../../../client/run/post.ts";
import { storyOf } from "../../../client/run/story.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { Player, statusOf } from "../../support/player.ts";
import { buildOf, EVERYTHING, recordOf, SEED } from "../../support/samples.ts";
import { posting, WAYS, WEALTHY } from "../../support/tour.ts";

const ADDRESS = "https://example.org/cryptfall/";
const RESULT = { ending: "death", floor: 4, rooms: 25, level: 20, kills: 612, ticks: 50_160 };
const arrival = (floor, damageTaken) => ({ door: { checkpoint: { floor, tally: { damageTaken } } } });
const STORY = storyOf(
  [
    arrival(1, 0),
    arrival(2, 0),
    arrival(2, 2),
    arrival(3, 3),
    { ...arrival(4, 11), damage: [["meteor", 2400]] },
  ],
  statusOf({ build: buildOf({ boons: ["meteor", "brittle"] }) }),
);
const POSTED = {
  spec: specOf(SEED),
  origin: { kind: "own" },
  result: RESULT,
  killedBy: "ember-skull",
  story: STORY,
};
const DAILY = { ...POSTED, ...dailyPlan(21_915) };
const ending = (posted, how, floor = 4) => ({ ...posted, result: { ...RESULT, ending: how, floor } });

test("a tombstone tells the build and the death", () => {
  expect(postOf(ADDRESS, POSTED, "Tombstone").text).toBe(String.raw`${"```"}
       _.-~~~~~~~~~~-._
    .-'  +  R.I.P.  +  '-.
   /      CRYPTFALL       \
  |                        |
  |    SCALDING KNIGHT     |
  |     of the Meteor      |
  |    Fire 1 + Frost 1    |
  |    Meteor did 100%     |
  |                        |
  |    slain on floor 4    |
  |   by an Ember Skull    |
  |   612 kills in 13:56   |
  |     Seed K7QM-2XPD     |
\,|_____\|/__________.,____|,/
${"```"}
Can you beat it? ${shortLink(ADDRESS, POSTED)}`);
});

const LONGEST = {
  ...POSTED,
  spec: specOf(SEED, { tier: 10, assist: true }),
  result: { ...RESULT, kills: 999_999, ticks: 999_999 },
  story: storyOf([{ damage: [["toxic-apocalypse", 2400]] }], statusOf({ build: EVERYTHING })),
};
const MONUMENTS = [
  ...[...ENEMIES.ids, "pit", "spikes", null].map((killedBy) => ({ ...LONGEST, killedBy })),
  ...[POSTED, LONGEST, DAILY, { ...POSTED, story: undefined }].flatMap((posted) => [
    ending(posted, "gave-up"),
    ending(posted, "victory", 5),
  ]),
];

test("every tombstone and banner is narrow ASCII with straight sides, in a fence with the link outside", () => {
  for (const posted of MONUMENTS) {
    const { text } = postOf(ADDRESS, posted, "Tombstone");
    const [before, art, after] = text.split("```");
    expect([before, after]).toEqual(["", `\nCan you beat it? ${shortLink(ADDRESS, posted)}`]);
    expect(text.length).toBeLessThan(CHAT_CHARACTERS);
    const lines = art.split("\n").slice(1, -1);
    for (const line of lines) expect(line).toMatch(/^[ -~]{1,30}$/);
    for (const line of lines.slice(3)) expect(line).toMatch(/^..\|.{24}\|/);
  }
});

test("a whole message opens its run, also from a field that drops or replaces its line breaks", () => {
  for (const [posted, kind] of [...MONUMENTS.map((each) => [each, "Tombstone"]), [DAILY, "Strip"]])
    for (const address of [ADDRESS, ""])
      for (const lineBreak of ["\n", "\r\n", " ", ""]) {
        const pasted = postOf(address, posted, kind).text.replaceAll("\n", lineBreak);
        expect(destinationOf(pasted)).toMatchObject({
          challenge: { spec: posted.spec, result: posted.result },
        });
      }
});

test.each([
  [DAILY, "⭐🟩🟥💀⬛ floor 4"],
  [ending(DAILY, "gave-up", 2), "⭐🚪⬛⬛⬛ floor 2"],
  [{ ...DAILY, story: undefined }, "🟦🟦🟦💀⬛ floor 4"],
  [
    {
      ...ending(DAILY, "victory", 5),
      story: { segments: [...STORY.segments, arrival(5, 11)], tally: { damageTaken: 15 } },
    },
    "⭐🟩🟥⭐🟨 won",
  ],
])("the daily strip tells the hearts lost on each floor, and nothing of the dungeon: %#", (posted, marks) => {
  expect(postOf(ADDRESS, posted, "Strip").text).toBe(
    `Cryptfall · Daily 2030-01-01 · rank 2 · Shepherd ${marks} in 13:56 ${shortLink(ADDRESS, posted)}`,
  );
});

const dailyDeath = (player) => player.click("Daily Run").keys("Enter").see({ outcome: "death" }).wait(9000);

test.each([
  ["Tombstone", WAYS.death, /R\.I\.P\./],
  ["Banner", WAYS.victory, /VICTORY/],
  ["Strip", dailyDeath, /^Cryptfall · Daily [^\n]+💀[^\n]+$/],
])("one key or one click on the results copies the %s, and shows it", async (kind, way, content) => {
  for (const press of [
    (player) => player.tap("KeyC").tap("KeyC"),
    (player) => player.click(`Copy ${kind}`),
  ]) {
    const player = way(new Player());
    const results = player.screen;
    await posting(press(player));
    expect(player.clipboard).toMatch(content);
    expect(player.words).toContain(`${kind} copied`);
    expect(player.keys("Escape").screen).toBe(results);
  }
});

test("where the clipboard is denied, the whole message is there to select", async () => {
  const player = WAYS.death(Object.assign(new Player(), { clipboard: null }));
  await posting(player.tap("KeyC"));
  expect(player.words).toContain("The clipboard is denied");
  expect(player.field.text).toMatch(/^```.+```.+#run=/s);
});

test("C copies nothing once it has been given to a control", async () => {
  const player = new Player();
  const { settings } = player.store.save;
  await player.store.change((save) => ({
    ...save,
    settings: { ...settings, keys: { ...settings.keys, map: "KeyC" } },
  }));
  WAYS.death(player).tap("KeyC");
  await import("../../../client/screens/sharing/post.ts");
  expect([(await player.sync()).screen, player.clipboard]).toEqual(["death", ""]);
});

test("a past run has its tombstone in Stats, and a run in progress has none", async () => {
  const player = new Player({ save: { ...WEALTHY, recent: [recordOf("past")] } });
  await posting(player.click("Stats").click("Copy Link").click("Copy Tombstone"));
  expect(player.clipboard).toMatch(/A BRAVE KNIGHT.+by a Skeleton/s);
  expect((await WAYS.share(new Player())).words).not.toMatch(/Tombstone|Banner|Strip/);
});
