import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { saveAfterRun } from "../../../client/career/after-run.ts";
import { bank } from "../../../client/career/career.ts";
import {
  featsDone,
  newFeats,
  progressOf,
  unlockedHeroes,
  untriedHeroes,
  withFeatsTold,
} from "../../../client/career/feats.ts";
import { dailyPlan } from "../../../client/career/plan.ts";
import { bestRankOf } from "../../../client/career/proofs.ts";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { loadoutOf } from "../../../client/career/shop.ts";
import { readSave, saveText } from "../../../client/storage/save-format.ts";
import { SCHOOL_IDS } from "../../../core/content/boons/school.ts";
import { AILMENT_IDS } from "../../../core/content/combat/ailments.ts";
import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { FEATS, featOf } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { UNLOCKS } from "../../../core/content/perks/unlocks.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { isArmed } from "../../../core/rules/build.ts";
import { bytesOf } from "../../support/fixtures.ts";
import { statusOf } from "../../support/player.ts";
import { buildOf, recordOf, SEED } from "../../support/samples.ts";

const after = (...runs) => runs.map((run, nth) => recordOf(`${nth}`, run)).reduce(bank, NEW_SAVE);
const prizes = (feats) => feats.map(({ prize }) => prize);
const victory = (loadout, rest = {}) => ({
  ending: "victory",
  floor: 5,
  spec: specOf(SEED, loadout),
  ...rest,
});

test("each locked hero and card has exactly one feat", () => {
  expect(prizes(FEATS.rows).sort()).toEqual([...HEROES.ids.slice(1), ...UNLOCKS.map(({ id }) => id)].sort());
});

test("every feat counts things that exist, and states its goal", () => {
  const specials = MOVESETS.rows.map(({ special }) => special.id);
  const ids = {
    ...Object.fromEntries(["slain", "swift", "unhurt", "last-heart"].map((deed) => [deed, ENEMIES.ids])),
    "slain-by": [...AILMENT_IDS, ...PROPS.ids, ...specials, "servant", "pit", "blaze"],
    broke: PROPS.ids,
    event: EVENTS.ids,
    school: SCHOOL_IDS,
    cleared: [...HEROES.ids, ...WEAPONS.ids],
    victories: HEROES.ids,
  };
  for (const { measure, goal, description } of FEATS.rows) {
    for (const [kind, id] of measure.of.map((name) => name.split(":")))
      if (id) expect(ids[kind]).toContain(id);
    if (measure.by === "kinds") expect(measure.of.length).toBeGreaterThanOrEqual(goal);
    if (goal > 2) expect(description).toContain(`${goal}`);
  }
});

test("the manual gives each hero's feat as the game does", () => {
  const manual = readFileSync("docs/feats.md", "utf8");
  for (const hero of HEROES.ids.slice(1)) expect(manual).toContain(featOf(hero).description);
});

test("a total adds up runs, a best takes one, and kinds are counted once each", () => {
  const run = { deeds: { dodges: 7, "unhurt-fights": 4, "slain:bone-king": 1 } };
  const save = after(run, run);
  const progress = ["backslash", "clean-sheet", "parenthesis"].map((id) => progressOf(save, featOf(id)));
  expect(progress).toEqual([14, 4, 1]);
});

test("three deaths with the first five hearts bring the second hero", () => {
  const status = statusOf({ outcome: "death", tally: { ...statusOf().tally, damageTaken: 5 } });
  const save = [1, 2, 3].reduce((each) => saveAfterRun(each, specOf(SEED), status), NEW_SAVE);
  expect([unlockedHeroes(NEW_SAVE), unlockedHeroes(save)]).toEqual([["knight"], ["knight", "bulwark"]]);
  expect(save.feats).toEqual(["black-and-blue"]);
});

test("a loadout has only what is unlocked", () => {
  const save = {
    ...after({ deeds: { undercrofts: 1 } }),
    hero: "twin",
    pacts: [{ id: "drought", level: 1 }],
  };
  expect(loadoutOf(save)).toMatchObject({ hero: "knight", unlocks: ["null"], pacts: [] });
});

test("a victory is counted with its hero, weapon, pacts and boosts", () => {
  const loadout = { hero: "keeper", weapon: "spear", tier: 2, pacts: [{ id: "drought", level: 1 }] };
  const build = buildOf({ ...loadout, keepsakes: ["red-pen"] });
  const save = saveAfterRun(
    NEW_SAVE,
    specOf(SEED, loadout),
    statusOf({ outcome: "victory", floor: 5, build }),
  );
  const deeds = ["won:keeper", "played:keeper", "floor:5", "held:red-pen", "pact:champions"];
  for (const deed of [...deeds, "held:grave-light"]) expect(save.deeds[deed], deed).toBe(1);
  expect([save.ranks, save.career.highestTier]).toEqual([{ "keeper:spear": 4 }, 4]);
  expect(prizes(featsDone(save))).toEqual(expect.arrayContaining(["bottled-storm", "semicolon"]));
  expect(readSave(saveText(save)).save).toEqual(save);
});

test("the grid keeps the highest rank won", () => {
  const save = after(victory({}, { rank: 7 }), victory({}, { rank: 2 }), { rank: 9 });
  expect(save.ranks).toEqual({ "knight:sword": 7 });
});

test("a run from a link fills the codex, and proves nothing", () => {
  const save = after(
    victory({ hero: "twin" }, { origin: { kind: "link" }, rank: 20, deeds: { dodges: 999 } }),
  );
  expect(save).toMatchObject({ deeds: { dodges: 999, "won:twin": 1 } });
  expect([save.proofs, save.ranks]).toEqual([NEW_SAVE.proofs, {}]);
});

test("a daily run counts, but not for what it lends", () => {
  const { spec, origin } = dailyPlan(5);
  const save = after({
    spec,
    origin,
    ending: "victory",
    floor: 5,
    rank: 12,
    deeds: { dodges: featOf("backslash").goal },
  });
  expect(spec.loadout.hero).toBe("twin");
  expect([prizes(featsDone(save)), save.ranks]).toEqual([["backslash"], {}]);
});

test("on the third run with no feat, one that only takes time is granted early", () => {
  const near = {
    deeds: { "broke:urn": featOf("gargoyle").goal - 10, "unhurt-fights": 19 },
    figures: { wounds: 11 },
  };
  expect(newFeats(after(near, {}))).toEqual([]);
  expect(newFeats(after({ deeds: { "broke:urn": featOf("gargoyle").goal / 2 } }, {}, {}))).toEqual([]);
  const save = after(near, {}, {});
  const told = withFeatsTold(save, newFeats(save));
  expect(loadoutOf(told).unlocks).toEqual(["gargoyle"]);
  // A hero, or a feat of skill, never is.
  expect(newFeats(["a", "b", "c"].map((id) => recordOf(id)).reduce(bank, told))).toEqual([]);
});

test("giving up at the door counts as no run", () => {
  const runs = (rooms) => after({ ending: "gave-up", rooms }).proofs.totals.runs ?? 0;
  expect([runs(0), runs(1)]).toEqual([0, 1]);
});

test("a hero is new from its feat until it has been played", () => {
  const earned = { figures: { wounds: 12 } };
  const played = { spec: specOf("TEST-TEST", { hero: "bulwark" }) };
  expect([after({}), after(earned), after(earned, played)].map(untriedHeroes)).toEqual([[], ["bulwark"], []]);
});

test("a veteran of the first release keeps everything, and is credited with what the records prove", () => {
  const text = bytesOf("rules-1/save.json").toString();
  const { format, version, settings, ...stored } = JSON.parse(text);
  const { save } = readSave(text);
  expect(save).toMatchObject(stored);
  expect(prizes(featsDone(save))).toEqual(expect.arrayContaining(["full-stop", "firewall"]));
  expect(progressOf(save, featOf("danse-macabre"))).toBe(5);
  expect(Object.keys(save.ranks)).toEqual(["knight:", expect.stringMatching(/^knight:\w/)]);
  expect(readSave(saveText(save)).save).toEqual(save);
});

test("an old save is credited from its figures when the runs have left its list", () => {
  const old = JSON.parse(bytesOf("save-v1.json").toString());
  const career = { ...old.career, runs: 40, deaths: 36, victories: 4, bestFloor: 5, highestTier: 4 };
  const { save } = readSave(JSON.stringify({ ...old, career, recent: [], tier: 5 }));
  expect(prizes(featsDone(save))).toEqual(["bulwark", "full-stop", "epitaph", "firewall", "bottled-storm"]);
  expect(loadoutOf(save)).toMatchObject({ hero: "knight", tier: 5, pacts: [] });
  expect([bestRankOf(save, "knight"), bestRankOf(save, "twin")]).toEqual([4, null]);
});

test.each(HEROES.ids)("the %s clears floors with a weapon only by holding one", (hero) => {
  const save = after(victory({ hero, weapon: "spear" }));
  const credited = [prizes(featsDone(save)).includes("garrotte"), "wielded:spear" in save.deeds];
  expect(credited).toEqual([isArmed({ hero }), isArmed({ hero })]);
});

test("a save that has been told of every feat can be read again", () => {
  const save = withFeatsTold(NEW_SAVE, FEATS.rows);
  expect(readSave(saveText(save)).save).toEqual(save);
});
