import { expect, test } from "vitest";
import { knownScraps } from "../../../client/career/scraps.ts";
import { USUAL_SETTINGS } from "../../../client/career/settings.ts";
import { missingStory } from "../../../client/codex/story.ts";
import { codexScreen } from "../../../client/screens/codex/codex.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { CLIMBS, FALLS, LAST_WORDS } from "../../../core/content/story/endings.ts";
import { SCRAPS } from "../../../core/content/story/scraps.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import { bossOf } from "../../../core/rules/bosses.ts";
import { Player, statusOf } from "../../support/player.ts";
import { buildOf } from "../../support/samples.ts";
import { faultsIn } from "../ui/faults.ts";
import { EVERYTHING_MET, FIRST_DEATH } from "./deeds.ts";

const SMALL = { cols: 80, rows: 24 };
const PHONE = { cols: 48, rows: 38 };
const BOSSES = FLOORS.flatMap(({ bosses }) => bosses);
const EVERY_BOSS = Object.fromEntries(BOSSES.map((id) => [`slain:${id}`, 1]));
const WORD = [{ id: "first-word", level: 1 }];

/** At the first moment of the ending. */
function winner({
  deeds = EVERYTHING_MET,
  boosts = WORD,
  hero = "knight",
  grid = SMALL,
  settings = USUAL_SETTINGS,
} = {}) {
  const player = new Player({ grid, save: { deeds, settings } }).startRun();
  player.see({ outcome: "victory", floor: 5, build: buildOf({ hero }, { boosts }) });
  for (let waits = 0; waits < 100 && player.screen === "playing"; waits++) player.wait(150);
  return player.wait(700);
}

test("each boss and hero has a scrap and its line of the ending, and no scrap ends in a full stop", () => {
  expect(SCRAPS.rows.flatMap(({ source }) => source.boss ?? []).sort()).toEqual(BOSSES.toSorted());
  expect(SCRAPS.rows.flatMap(({ source }) => source.hero ?? [])).toEqual(HEROES.ids);
  expect(Object.keys(CLIMBS)).toEqual(HEROES.ids);
  expect(Object.keys(FALLS)).toEqual(FLOORS.at(-1).bosses);
  expect(SCRAPS.rows.filter(({ text }) => !/\w$/.test(text))).toEqual([]);
});

test("every find is a new scrap until all are known, and none is lost by earning another", () => {
  for (let scraps = 0; scraps < SCRAPS.rows.length; scraps++) {
    const known = knownScraps({ ...FIRST_DEATH, scraps });
    expect(known).toHaveLength(scraps + 1);
    expect(knownScraps({ ...FIRST_DEATH, scraps, "slain:bone-king": 1 })).toEqual(
      expect.arrayContaining(known),
    );
  }
});

test("one hero can learn enough, but not without the scraps that are found", () => {
  const knight = { ...FIRST_DEATH, ...EVERY_BOSS, "won:knight": 1, undercrofts: 1 };
  expect(missingStory({ ...knight, scraps: 6 })).toBeNull();
  expect(missingStory({ ...knight, scraps: 5 })).toBe("1 more scrap from events or secret rooms");
  expect(missingStory({ ...FIRST_DEATH, scraps: 2 })).toBe(
    "13 more scraps, 4 of them from events or secret rooms",
  );
  expect(missingStory({ ...FIRST_DEATH, scraps: 12 })).toBe("3 more scraps");
});

test.each([
  ["hatch, and 14 more scraps", { deeds: {}, boosts: [], hero: "twin" }],
  ["You cannot read the First Word yet. Find 8 more scraps", { deeds: { scraps: 6 }, hero: "keeper" }],
  ["You know enough. Next time, bring the First Word.", { boosts: [] }],
])("an ordinary ending fits its boss and hero, and says: %s", (missing, terms) => {
  for (const grid of [SMALL, PHONE]) {
    const player = winner({ ...terms, grid }).wait(6000);
    expect(player.screen).toBe("ending");
    for (const words of [FALLS[bossOf(player.game.run.spec, 5)], CLIMBS[terms.hero ?? "knight"], missing])
      expect(player.words).toContain(words);
    expect(faultsIn(player.game.view().ops, grid)).toEqual([]);
    expect(player.store.save.deeds["true-endings"]).toBeUndefined();
  }
});

test.each([SMALL, PHONE])(
  "at $cols×$rows the true ending stays on the grid, waits for its answer, and is read out",
  (grid) => {
    const player = winner({ grid });
    const watch = (seconds) => {
      for (let second = 0; second < seconds; second++) {
        const texts = player
          .wait(1000)
          .game.view()
          .ops.filter(({ op }) => op === "text");
        const isOff = ({ col, row, text }) =>
          col < 0 || row < 0 || col + textWidth(text) > grid.cols || row >= grid.rows;
        expect(texts.filter(isOff)).toEqual([]);
      }
    };
    watch(45);
    expect(player.words).toMatch(/Here.*\.@ +I give up.*Answer/);
    player.keys("Enter");
    watch(4);
    expect(player.words).toMatch(/^Here\. /);
    watch(25);
    for (const words of Object.values(LAST_WORDS)) expect(player.said.join(" ")).toContain(words);
    expect(player.game.view().animating).toBe(false);
    expect(player.keys("Enter").screen).toBe("victory");
  },
);

test("mashing attack does not skip it, Esc does, and the codex shows it again", () => {
  const before = new Player({ save: { deeds: EVERYTHING_MET } });
  before.game.stack.push(codexScreen(before.game));
  expect(before.wait(700).keys("Enter").words).not.toContain("ending(5)");

  const player = winner().keys("KeyJ", "Space", "KeyJ");
  expect(player.words).toContain(LAST_WORDS.morning);
  expect(player.keys("Escape").screen).toBe("victory");
  player.game.stack.push(codexScreen(player.game));
  expect(player.wait(700).keys("Enter").click("ending(5)").screen).toBe("true-ending");
  expect(player.keys("Escape").words).toContain("story(5)");
});

test("with less motion it is a few stills, and with no flashes its cursor does not blink", () => {
  const framesOf = (settings, fromMs, count) => {
    const player = winner({ settings: { ...USUAL_SETTINGS, ...settings } }).wait(fromMs);
    return new Set(Array.from({ length: count }, () => player.wait(300).words)).size;
  };
  expect(framesOf({}, 15_000, 30)).toBeGreaterThan(15);
  expect(framesOf({ shake: false }, 15_000, 30)).toBeLessThanOrEqual(3);
  expect(framesOf({}, 40_000, 8)).toBe(2);
  expect(framesOf({ flashes: false }, 40_000, 8)).toBe(1);
});

const TRUE_VICTORY = { outcome: "victory", floor: 5, build: buildOf({}, { boosts: WORD }) };
const trueEndingsIn = async (profile) =>
  (await new Player({ profile }).sync()).store.save.deeds["true-endings"];

test("the true ending is banked with its run, so closing the game before it shows loses nothing", async () => {
  const player = new Player({ save: { deeds: EVERYTHING_MET } }).startRun(TRUE_VICTORY);
  await player.store.sync();
  expect([player.screen, await trueEndingsIn(player.profile)]).toEqual(["playing", 1]);
});

test("it counts once, though two tabs end the same run, the results are reopened and the codex shows it again", async () => {
  const first = await new Player({ save: { deeds: EVERYTHING_MET } }).startRun().sync();
  const second = await new Player({ profile: first.profile }).sync();
  await second.click("Continue").reaches("loading");
  for (const tab of [first, second]) expect(tab.see(TRUE_VICTORY).wait(4000).screen).toBe("true-ending");
  first.keys("Escape").click("Upgrades").keys("Escape", "Escape").click("Codex");
  expect(first.keys("Enter").click("ending(5)").screen).toBe("true-ending");
  for (const tab of [first, second]) await tab.sync();
  expect(await trueEndingsIn(first.profile)).toBe(1);
});

test("a scrap that the winning run itself found counts towards it, and a death with the First Word does not", () => {
  const endingsAfter = (scraps, outcome) => {
    const player = new Player({ save: { deeds: { ...EVERYTHING_MET, scraps: 5 } } });
    const tally = { ...statusOf().tally, deeds: { scraps } };
    return player.startRun({ ...TRUE_VICTORY, outcome, tally }).store.save.deeds["true-endings"] ?? 0;
  };
  expect([endingsAfter(1, "victory"), endingsAfter(0, "victory"), endingsAfter(1, "death")]).toEqual([
    1, 0, 0,
  ]);
});
