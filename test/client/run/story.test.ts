import { expect, test } from "vitest";
import { MemoryStorage } from "../../../client/host/memory-storage.ts";
import { buildName } from "../../../client/run/build-name.ts";
import { damageShares } from "../../../client/run/damage-shares.ts";
import { storyOf } from "../../../client/run/story.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOL_IDS } from "../../../core/content/boons/school.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { addSegment, damageTotals, lastVisit } from "../../../core/protocol/recording.ts";
import { damageByOf } from "../../../worker/engine/headless/damage-report.ts";
import { veteran } from "../../releases/released.ts";
import { lateRun } from "../../support/late-runs.ts";
import { buildOf } from "../../support/samples.ts";
import { Tab } from "../../support/tab.ts";

const RUN = lateRun("crossbow");
const entriesOf = (shares) => shares.map(({ id, damage }) => [id, damage]);
const sumOf = (shares) => shares.reduce((sum, { damage }) => sum + damage, 0);
const hasDealt =
  (points) =>
  ({ tally, enemies, prompt }) =>
    tally.damageDealt > 100 * points && enemies > 0 && !prompt;

test("a whole run's shares add up to its damage dealt, and agree with simulate's report", () => {
  const { shares } = storyOf(RUN.segments, RUN.status);
  expect(shares.length).toBeGreaterThan(10);
  expect(sumOf(shares)).toBe(RUN.status.tally.damageDealt);
  expect(damageByOf(entriesOf(shares))).toEqual(RUN.report.damageBy);
  expect(shares.map(({ name }) => name)).toEqual(expect.arrayContaining(["Crossbow", "Charged Bolt"]));
  expect(shares.filter(({ name }) => !/^[A-Z]/.test(name) || name === "Not recorded")).toEqual([]);
});

test("hazards and enemies are one source", () => {
  const damage = Object.entries({ pit: 100, "ember-skull": 200, burn: 700 });
  expect(damageShares([{ damage }], 1000)).toMatchObject([
    { name: "Burn", percent: 70 },
    { name: "Traps and foes", percent: 30 },
  ]);
});

test("a run that crashes in two fights has the shares of the run that was finally played", async () => {
  const profile = new MemoryStorage();
  await new Tab({ profile })
    .follow("#seed=first steps")
    .keys("Enter")
    .settle()
    .playUntil(hasDealt(10))
    .sync();
  await (await new Tab({ profile }).resume()).keys("Escape").playUntil(hasDealt(90)).sync();
  const last = (await new Tab({ profile }).resume()).keys("Escape").playUntil(hasDealt(150)).giveUp();
  const { story, status } = last.game.run.result;
  expect(sumOf(story.shares)).toBe(status.tally.damageDealt);
  expect(story.shares.map(({ id }) => id)).not.toContain("unrecorded");
  expect(last.words).toContain(`Sword ${Math.round(story.shares.find(({ id }) => id === "sword").percent)}%`);
});

test("a room that starts again at its door forgets what was dealt in it", () => {
  const segments = RUN.segments.slice(0, RUN.segments.findLastIndex(({ damage }) => damage) + 1);
  const [opening] = lastVisit(segments);
  addSegment(segments, opening);
  const dealt = damageTotals(segments.flatMap(({ damage = [] }) => damage));
  expect([...dealt.values()].reduce((sum, each) => sum + each)).toBe(
    opening.door.checkpoint.tally.damageDealt,
  );
});

test("what an older release dealt is shown as not recorded", async () => {
  const { profile, checkpoint } = await veteran("rules-1", "fight");
  const before = checkpoint.tally.damageDealt;
  const tab = (await new Tab({ profile }).resume()).keys("Escape").playUntil(hasDealt(before / 100 + 5));
  const { shares } = tab.giveUp().game.run.result.story;
  expect(shares[0]).toMatchObject({ name: "Not recorded", damage: before });
  expect(shares.length).toBeGreaterThan(1);
});

const nameOf = (hero, boons, percents = {}) =>
  buildName(
    buildOf({ hero, boons }),
    Object.entries(percents).map(([id, percent]) => ({ id, percent })),
  );

test.each([
  ["Humble Knight", "knight", []],
  ["Steely Bulwark", "bulwark", ["fury"]],
  ["Blazing Shepherd of the Fireball", "shepherd", ["pyre", "fireball"], { pyre: 5, fireball: 9, spear: 80 }],
  ["Scalding Twin of the Meteor", "twin", ["meteor", "ice-lance"], { meteor: 6, "ice-lance": 9 }],
  ["Wintry Penitent of Absolute Zero", "penitent", ["brittle", "absolute-zero", "hoarfrost", "kindling"]],
])("a build is named %s", (name, ...build) => {
  expect(nameOf(...build)).toBe(name);
});

test("each hero, pair of schools and signature gives a short name of its own", () => {
  const common = (school) => BOONS.rows.find(({ schools }) => schools?.[0] === school).id;
  const pairs = SCHOOL_IDS.flatMap((first, nth) =>
    SCHOOL_IDS.slice(nth).map((second) => [...new Set([first, second])].map(common)),
  );
  const titles = HEROES.ids.flatMap((hero) => pairs.map((boons) => nameOf(hero, boons)));
  const signed = [...BOONS.ids, ...RELICS.ids].map((id) =>
    buildName(buildOf({}, { relics: [{ id, level: 1 }] }), [{ id, percent: 9 }]),
  );
  for (const name of titles) expect(name).toMatch(/^[A-Z][a-z]{3,8} [A-Z][a-z]{3,7}$/);
  for (const name of signed) expect(name).toMatch(/^Humble Knight of [\w' ]{4,20}$/);
  expect(new Set([...titles, ...signed]).size).toBe(titles.length + signed.length);
});
