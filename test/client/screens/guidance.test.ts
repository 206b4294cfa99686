// What a new player must be told, where they will see it.
import { describe, expect, test } from "vitest";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { Manual } from "../../../client/codex/manual.ts";
import { Apropos } from "../../../client/codex/search.ts";
import { gainsOf } from "../../../client/screens/run/gains.ts";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { roundedFact } from "../../../client/ui/cards/rounding.ts";
import { drawBuildList } from "../../../client/ui/holdings/list.ts";
import { contains, Painter } from "../../../client/ui/painter.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { SCRAPS } from "../../../core/content/story/scraps.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { quickDeath } from "../../support/deaths.ts";
import { Player, statusOf, wordsIn } from "../../support/player.ts";
import { buildOf, FULL_SLOTS, promptOf, recordOf } from "../../support/samples.ts";
import { EVERYTHING_MET } from "../codex/deeds.ts";
import { faultsIn } from "../ui/faults.ts";

const tallyWith = (rest) => ({ tally: { ...statusOf().tally, ...rest } });
const died = (status, options = {}) =>
  new Player(options).startRun({ outcome: "death", ...status }).wait(2500);
const faultsOf = ({ game }) => faultsIn(game.view().ops, game.grid);

describe.each([
  [160, 45],
  [134, 45],
  [80, 24],
  [48, 38],
])("at %i×%i", (cols, rows) => {
  const grid = { cols, rows };

  test.each(["level-up", "boon"])(
    "a mashed Enter takes no %s card, and the selected card says why",
    (kind) => {
      const player = new Player({ grid }).startRun({ prompt: promptOf(kind) });
      for (let nth = 0; nth < 6; nth++) player.wait(150).tap("Enter");
      const { col, row } = player.game.view().ops.find(({ text }) => text?.startsWith("Too quick"));
      expect(contains(player.painted.targets[0].area, { x: col, y: 2 * row })).toBe(true);
      expect([player.worker.grants, faultsOf(player)]).toEqual([[], []]);
    },
  );

  test("a new hero is on the results and the weapon screen, and Enter twice still starts the Knight", () => {
    const player = died(tallyWith({ damageTaken: 12 }), { grid });
    const { ops } = player.game.view();
    expect(ops.map(({ text }) => text)).toContain("★ New hero in New Run: The Bulwark ★");
    expect(ops.some(({ id }) => id === `${HEROES.get("bulwark").sheet}.idle`)).toBe(rows > 40);
    expect(faultsOf(player)).toEqual([]);
    expect(player.keys("Enter").words).toContain("New hero: The Bulwark");
    expect(faultsOf(player)).toEqual([]);
    expect(player.keys("Enter").worker.runs.map(({ loadout }) => loadout.hero)).toEqual(["knight", "knight"]);
  });
});

test("a hero has a page in the codex once unlocked, and not before", () => {
  const heroesAfter = (damageTaken) =>
    died(tallyWith({ damageTaken })).click("Title").click("Codex").click("heroes(1)").words;
  expect(heroesAfter(11)).not.toContain("bulwark(1)");
  expect(heroesAfter(12)).toContain("bulwark(1)");
});

test("no card, weapon or holding tells the Bulwark of a dash", () => {
  const textsFor = (hero) =>
    Object.entries({ boon: BOONS, tempering: TEMPERINGS, boost: BOOSTS }).flatMap(([kind, { ids }]) =>
      ids.flatMap((id) => {
        const text = cardTextOf({ kind, id }, promptOf("boon", { build: buildOf({ hero }) }));
        return [text.description, ...[...text.traits, ...text.facts].map(({ label }) => label)];
      }),
    );
  const ofDash = (hero) => textsFor(hero).filter((words) => /dash/i.test(words));
  expect(ofDash("knight").length).toBeGreaterThan(20);
  expect(ofDash("bulwark")).toEqual([]);
  const player = new Player({ save: { feats: ["black-and-blue"], hero: "bulwark" } }).keys("Enter");
  expect(player.words).toContain("its shield attack");
  player.keys("Enter").see({ build: buildOf({ hero: "bulwark", boons: ["storm-step"] }) });
  expect(player.keys("Escape").words).toMatch(/Infuses shield: Storm Your shield ends/);
});

test("the Keeper's pause screen has no weapon's figures", () => {
  const paused = (hero) => new Player().startRun({ build: buildOf({ hero }) }).keys("Escape").words;
  expect(paused("knight")).toContain("Reach");
  expect(paused("keeper")).not.toMatch(/Reach|Speed/);
});

test("the pause screen gives a relic's figures", () => {
  const build = buildOf({}, { relics: [{ id: "wisp-lantern", level: 1 }] });
  expect(new Player().startRun({ build }).keys("Escape").words).toMatch(/Wisp Lantern.*Damage [\d.]+, Every/);
});

test("Long Reach tells the Keeper that it is for her peal", () => {
  const prompt = promptOf("boon", { build: buildOf({ hero: "keeper" }) });
  expect(cardTextOf({ kind: "boon", id: "long-reach" }, prompt).description).toContain("peal reach");
});

test("Copy Link opens on the link that it copied, and says what the other adds", async () => {
  const { status, segments } = quickDeath(0);
  const player = await new Player().startRun().see(status, segments).wait(9000).click("Copy Link").sync();
  expect(player.words).toContain("Short link copied. The ghost link adds your ghost");
  expect(player.painted.news.join()).toContain("Copy Short Link, 2 of");
});

test("the results say how close a boss was to death", () => {
  expect(died({ boss: { id: "gravedigger", health: 100, maxHealth: 300 } }).words).toContain(
    "The Gravedigger had 33% health left.",
  );
  expect(died({}).words).not.toContain("health left");
});

test("the results point at Upgrades for as long as the gold would buy one", () => {
  const player = died({ bankable: 30 });
  expect(player.words).toContain("You can afford Vitality I in Upgrades");
  expect(player.click("Upgrades").keys("Enter", "Escape").words).not.toContain("afford");
});

test("the next goal is a hero who is near, before a nearer feat; other goals take turns", () => {
  const goalAfter = (runs, wounds) => {
    const save = { ...NEW_SAVE, career: { ...NEW_SAVE.career, runs } };
    const deeds = { "slain:ghost-mage": 45, dodges: 200 };
    return gainsOf(save, recordOf("run", { deeds, figures: { wounds } })).others.at(-1)[0];
  };
  expect(goalAfter(0, 6)).toContain("Next hero, The Bulwark");
  expect(goalAfter(0, 1)).toContain("Ghost Mages");
  expect(goalAfter(1, 1)).toContain("Dodge");
});

test("the next goal is never one that is far off, and a hero who has stalled takes turns with others", () => {
  const goalsAfter = (totals, deeds) =>
    [0, 1].map((runs) => {
      const save = { ...NEW_SAVE, career: { ...NEW_SAVE.career, runs }, proofs: { totals, bests: {} } };
      return gainsOf(save, recordOf("run", { deeds })).others.at(-1)[0];
    });
  for (const goal of goalsAfter({ "slain:ghost-mage": 31 }, { elites: 1 }))
    expect(goal).toContain("Ghost Mages");
  const [first, second] = goalsAfter({ wounds: 7 }, { dodges: 200 });
  expect([first, second]).toEqual([expect.stringContaining("Bulwark"), expect.stringContaining("Dodge")]);
});

test("the results name the dearest upgrade that the gold would buy", () => {
  expect(died({ bankable: 85 }).words).toContain("You can afford Twin Dash in Upgrades");
});

test("the results lead to each new scrap, then to the codex, and back", () => {
  const player = died(tallyWith({ deeds: { scraps: 1 } }));
  for (const { text } of SCRAPS.rows.slice(0, 2)) {
    expect(player.click("Read Scrap").wait(9000).words).toContain(text.slice(0, 25));
    expect(player.keys("Escape").screen).toBe("death");
  }
  expect(player.click("Codex").words).toContain("intro(1)");
  expect(player.keys("KeyQ").screen).toBe("death");
});

test.each([
  [undefined, "17.76", "18"],
  [undefined, "74.3%", "74%"],
  [undefined, "4.43, 0.35s", "4.4, 0.35s"],
  ["2", "2.5", "2 → 2.5"],
  ["2.9/s", "2.0/s", "2.9/s → 2.0/s"],
  ["17.76", "18.21", "17.8 → 18.2"],
  ["2.31s", "2.28s", "2.31s → 2.28s"],
])("from %s to %s reads %s", (before, after, shown) => {
  const { from, to } = roundedFact({ label: "Damage", from: before, to: after });
  expect(from ? `${from} → ${to}` : to).toBe(shown);
});

test("a new relic's card says what its first change is, where there is room", () => {
  const prompt = promptOf("level-up");
  const { id } = offerFor(prompt).find(({ kind }) => kind === "relic");
  expect(new Player().startRun({ prompt }).wait(700).words).toContain(
    `Lvl 3 ${RELICS.get(id).gifts[0].description}`,
  );
});

test("a group of the build counts those whose icons do not fit", () => {
  const ui = new Painter({ cols: 160, rows: 45 }, 0);
  drawBuildList(ui, { col: 0, row: 0, cols: 150 }, buildOf({}, FULL_SLOTS), "columns");
  expect(ui.ops.filter(({ op }) => op === "sprite")).toHaveLength(3);
  expect(wordsIn(ui.ops)).toContain("Gear 7 +4");
});

test("a search puts a whole word before a part of one", () => {
  const notes = new Apropos(new Manual(EVERYTHING_MET))
    .find("heal")
    .map(({ note }) => /\bheal\b/i.test(note));
  expect([notes[0], notes.at(-1)]).toEqual([true, false]);
  expect(notes.lastIndexOf(true)).toBeLessThan(notes.indexOf(false));
});
