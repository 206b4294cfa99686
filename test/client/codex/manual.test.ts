import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Manual } from "../../../client/codex/manual.ts";
import { codexNews, codexProgress, metTopics, TOPICS, WHOLE_CODEX } from "../../../client/codex/progress.ts";
import { Apropos } from "../../../client/codex/search.ts";
import { pageIdOf } from "../../../client/codex/topic.ts";
import { readSave } from "../../../client/storage/save-format.ts";
import { hasSprite } from "../../../core/art/sprites.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { ROOM_CHANGE_DESCRIPTIONS } from "../../../core/content/story/hazards.ts";
import { MARGIN_NOTES } from "../../../core/content/story/margins.ts";
import { REMARKS } from "../../../core/content/story/remarks.ts";
import { SCRAPS } from "../../../core/content/story/scraps.ts";
import { EVERYTHING_MET, FIRST_DEATH, textOf } from "./deeds.ts";

const WHOLE = new Manual(EVERYTHING_MET);
const PAGE_IDS = TOPICS.map(pageIdOf);
const linksOn = ({ parts }) => parts.flatMap(({ blocks }) => blocks).flatMap(({ links = [] }) => links);

test("every row has a page with a name of its own, and every link leads to the page that it names", () => {
  const ids = TOPICS.map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining([BOONS, RELICS, TEMPERINGS, ENEMIES].flatMap((table) => table.ids)),
  );
  expect(codexProgress(EVERYTHING_MET)).toEqual(WHOLE_CODEX);
  const labels = WHOLE.links.map(({ label }) => label);
  expect(labels.filter((label, nth) => labels.indexOf(label) < nth)).toEqual([]);
  for (const { to } of WHOLE.links) {
    expect(textOf(WHOLE.page(to))).not.toMatch(/undefined|NaN|Infinity|\[object/);
    for (const link of linksOn(WHOLE.page(to))) expect(WHOLE.page(link.to).label).toBe(link.label);
  }
});

test("all that is written belongs to a page, and all that needs words or a picture has them", () => {
  const remarked = TOPICS.filter(({ kind }) => ["hero", "enemy", "boss", "floor", "event"].includes(kind));
  expect(Object.keys(REMARKS).sort()).toEqual(remarked.map(pageIdOf).sort());
  expect(Object.keys(ROOM_CHANGE_DESCRIPTIONS).sort()).toEqual(ROOM_CHANGES.ids.sort());
  expect(MARGIN_NOTES.filter(({ page, after }) => !PAGE_IDS.includes(page) || !SCRAPS.find(after))).toEqual(
    [],
  );
  expect(TOPICS.flatMap(({ sprite }) => (sprite && !hasSprite(sprite) ? sprite : []))).toEqual([]);
});

test("a page says how often its subject was slain, and how often it killed", () => {
  expect(textOf(new Manual(FIRST_DEATH).page("enemy:skeleton"))).toContain(
    "Slain 7 times. Has killed you once.",
  );
  const deaths = new Manual({ ...FIRST_DEATH, "killed-by:spikes": 2 });
  expect(textOf(deaths.page("intro"))).toContain(
    "spikes(4) has killed you twice skeleton(6) has killed you once",
  );
});

test("what has not been met is counted, and is named on no page", () => {
  const manual = new Manual(FIRST_DEATH);
  expect(textOf(manual.page("enemies"))).toMatch(/enemies – 1 of (\d+) .* No manual entry for \d+ more/);
  expect(manual.page("boss:bone-king").label).toBe("intro(1)");
  const written = manual.links.map(({ to }) => textOf(manual.page(to))).join(" ");
  const secrets = TOPICS.filter(
    ({ kind, id }) => ["boss", "enemy", "event"].includes(kind) && id !== "skeleton",
  );
  expect(secrets.filter(({ name }) => written.includes(name))).toEqual([]);
  expect(written).not.toMatch(/first word|undercroft/i);
  expect(codexProgress({})).toEqual({ pages: 0, scraps: 0 });
});

test("a margin is written in once its scrap is known", () => {
  const met = { "met:bone-king": 1 };
  expect(new Manual(met).page("boss:bone-king").margin).toBeUndefined();
  expect(new Manual({ ...met, "slain:bone-king": 1 }).page("boss:bone-king").margin).toContain("The cat");
});

test("a run's news is what it opened", () => {
  const after = { ...FIRST_DEATH, "slain:skeleton": 30, "took:fury": 1, "event:moth": 1, scraps: 1 };
  expect(codexNews(FIRST_DEATH, after)).toEqual({ pages: 2, scraps: 1 });
});

test("a winner's save from before deeds has the floors, their enemies and the first five bosses", () => {
  const { save } = readSave(readFileSync("test/fixtures/rules-1/save.json", "utf8"));
  const met = metTopics(save.deeds).map(pageIdOf);
  expect(met).toEqual(
    expect.arrayContaining(["hero:knight", "floor:5", "enemy:wraith", "boss:hollow-sovereign"]),
  );
  expect(met).not.toContain("boss:archivist");
});

const APROPOS = new Apropos(WHOLE);
const found = (text) => APROPOS.find(text).map(({ label }) => label);

test.each([
  "bone king",
  "  BONE   King ",
  "bône-kíng",
  "The Bone King",
  "boneking",
  "bone-king(6)",
  "man 6 bone-king",
  "ＢＯＮＥ ＫＩＮＧ",
])("%j finds the Bone King first", (text) => expect(found(text)[0]).toBe("bone-king(6)"));

test("a search reads the text too, shows the sentence, and takes no patterns", () => {
  expect(APROPOS.find("CARROT")).toMatchObject([
    { label: "frost-golem(6)", note: "Somewhere inside is a carrot." },
  ]);
  expect(found("berserker’s")[0]).toBe("berserkers-rage(3)");
  expect([found("mage").includes("ghost-mage(6)"), found("mage").includes("fury(3)")]).toEqual([true, false]);
  for (const text of ["", "  ", ".*", "(", "\\", "zzzz"]) expect(found(text)).toEqual([]);
  expect(new Apropos(new Manual(FIRST_DEATH)).find("carrot")).toEqual([]);
});

test("nothing that the title needs imports the codex or the story", () => {
  const reached = new Set(["client/app/create-game.ts"]);
  for (const file of reached)
    for (const [, path] of readFileSync(file, "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]*?"(\.[^"]+\.ts)";/gm,
    ))
      reached.add(join(dirname(file), path));
  expect(reached).toContain("client/screens/menus/title.ts");
  expect([...reached].filter((file) => /client\/(screens\/)?codex|content\/story/.test(file))).toEqual([]);
});

test("keepsakes have a page from the start, and each has its own once its boss is slain", () => {
  expect(textOf(new Manual({}).page("intro"))).toContain("keepsakes(3)");
  expect(textOf(new Manual({}).page("keepsakes"))).toMatch(
    /No manual entries yet: 10 to find.*Floor 5 750 gold/,
  );
  const manual = new Manual({ "slain:briar-stag": 1 });
  expect(textOf(manual.page("keepsakes"))).toMatch(/briar-antler\(3\) 300 gold.*for 9 more/);
  expect(textOf(manual.page("trophy:briar-antler"))).toContain("as a keepsake: 300 gold");
  expect(found("keepsake")[0]).toBe("keepsakes(3)");
});

test("a search that finds nothing quotes a little of it, and no control codes", () => {
  for (const text of [`qq${"😀".repeat(300)}`, "qq\x1b[2J\x07", "qq\ud83d", "ﷺ".repeat(9000)]) {
    const words = textOf(APROPOS.page(text));
    expect(words).toMatch(/^No manual entry for \P{C}{1,31} $/u);
  }
});
