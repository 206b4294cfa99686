import { describe, expect, test } from "vitest";
import { bank } from "../../../client/career/career.ts";
import { NEW_SAVE } from "../../../client/career/save.ts";
import { shortLink } from "../../../client/run/message.ts";
import { openReplay } from "../../../client/screens/navigation/interruptions.ts";
import { cardsScreen } from "../../../client/screens/run/cards.ts";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { roundedFact } from "../../../client/ui/cards/rounding.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { TIERS } from "../../../core/content/dungeon/pacts.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS, SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { writeGhost } from "../../../core/formats/ghost.ts";
import { writeLink } from "../../../core/formats/link.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { bytesOf } from "../../support/fixtures.ts";
import { Player, statusOf, wordsIn } from "../../support/player.ts";
import { buildOf, EVERYTHING, promptOf, recordOf } from "../../support/samples.ts";
import { EXPLORED } from "../../support/tour.ts";
import { faultsIn } from "./faults.ts";

const GRIDS = [
  "48×38",
  "58×49",
  "80×24",
  "100×30",
  "130×29",
  "124×36",
  "90×60",
  "160×45",
  "170×40",
  "240×68",
];
const TABLES = {
  boon: BOONS,
  relic: RELICS,
  charm: CHARMS,
  boost: BOOSTS,
  supply: SUPPLIES,
  swap: WEAPONS,
  tempering: TEMPERINGS,
};
const CARDS = [
  { kind: "weapon", id: "sword" },
  ...RELICS.rows.filter((relic) => relic.evolvesFrom).map(({ id }) => ({ kind: "evolution", id })),
  ...Object.entries(TABLES).flatMap(([kind, table]) => table.ids.map((id) => ({ kind, id }))),
];
const VETERAN = ENEMIES.ids
  .flatMap((killedBy) => Array(8).fill({ killedBy, gold: 9999, kills: 9999, ticks: 999_999 }))
  .reduce((save, run, i) => bank(save, recordOf(`${i}`, run)), NEW_SAVE);
/** Every kind of room, and three doors' promises. */
const MANY_SIGNS = [
  ...["start", "combat", "treasure", "merchant", "shrine", "fountain", "trial", "boss"].map((kind) => ({
    kind,
  })),
  ...["shadow", "tempering", "level"].map((reward) => ({ kind: "combat", reward })),
].map((room, id) => ({
  ...room,
  id,
  col: id % 6,
  row: Math.floor(id / 6),
  visited: true,
  spent: false,
  exits: [],
}));

const LATE = {
  build: EVERYTHING,
  hearts: 11,
  maxHearts: 19,
  shield: 4,
  maxDashes: 3,
  level: 48,
  gold: 2345,
  tick: 250_000,
};

test("the check notices text that overflows, overlaps or leaves the grid", () => {
  const panel = { op: "panel", x: 0, y: 0, width: 6, height: 2, colour: 0xffffff };
  const text = (col, words) => ({
    op: "text",
    col,
    row: 0,
    text: words,
    colour: 0xffffff,
    background: 0xffffff,
  });
  const faults = (...ops) => faultsIn([panel, ...ops], { cols: 10, rows: 1 });
  expect(faults(text(0, "too long"))).toEqual(["too long is off its panel"]);
  expect(faults(text(0, "ab"), text(1, "c"))).toEqual(["ab meets c", "c meets ab"]);
  expect(faults(text(9, "out"))).toEqual(["out is off the grid"]);
});

describe.each(GRIDS)("at %s", (size) => {
  const [cols, rows] = size.split("×").map(Number);
  const grid = { cols, rows };
  /** Returns the words on the screen. */
  function expectFit(player, screen) {
    expect(player.screen).toBe(screen);
    const { ops } = player.game.view();
    expect(faultsIn(ops, grid), screen).toEqual([]);
    return wordsIn(ops);
  }

  test.each([
    ["a new save", {}],
    [
      "a long career that cannot be stored",
      { save: { ...VETERAN, upgrades: UPGRADES.ids }, denied: ["saves"] },
    ],
  ])("the menus fit %s", async (_, options) => {
    const player = new Player({ grid, ...options });
    await player.store.sync();
    expectFit(player, "title");
    expectFit(player.click("New Run"), "weapon-select");
    expectFit(player.keys("Escape").click("Stats"), "stats");
    player.keys("Escape").click("Upgrades");
    // With every upgrade bought, it opens at the first keepsake.
    if (options.save) player.keys(...UPGRADES.ids.map(() => "ArrowLeft"));
    for (const { description } of UPGRADES.rows) {
      expectFit(player, "shop");
      expect(player.words).toContain(description);
      player.keys("ArrowRight");
    }
    expectFit(player.keys("Escape").click("Quit"), "quit");
  });

  test.each([
    ["an early run", {}],
    ["a run that holds everything", LATE],
  ])("the HUD, map and pause fit %s", (_, status) => {
    const player = new Player({ grid }).startRun();
    for (let floor = 1; floor <= FLOORS.length; floor++)
      expectFit(player.see({ ...status, floor }), "playing");
    for (const { id } of ENEMIES.rows.filter(isBoss))
      expectFit(player.see({ ...status, boss: { id, health: 50, maxHealth: 100 } }), "playing");

    const { hudRows, ops } = player.game.view();
    const inBands = ({ y, row, height = 1 }) =>
      (y ?? row * 2) + height <= hudRows.top * 2 || (y ?? row * 2) >= (rows - hudRows.bottom) * 2;
    expect(ops.filter((op) => !inBands(op))).toEqual([]);
    expect(hudRows.top + hudRows.bottom).toBeLessThanOrEqual(cols < 80 ? 8 : rows < 36 ? 4 : 6);

    expectFit(player.keys("KeyM"), "map");
    expectFit(player.see({ ...status, ...EXPLORED }).keys("ArrowLeft"), "map");
    expectFit(player.see({ ...status, map: MANY_SIGNS }), "map");
    player.see(status).keys("KeyM", "Escape");
    let read = "";
    let page: string;
    do {
      page = expectFit(player, "paused");
      read += page;
      player.game.input.wheel({ x: 0, y: 0 }, Math.floor(rows / 3));
    } while (page.includes("▼"));
    for (const { id } of statusOf(status).build.boons) expect(read).toContain(BOONS.get(id).description);
    expectFit(player.click("Give Up"), "give-up");
  });

  test.each(["https://example.org/", `https://example.org/${"deep/".repeat(40)}`])(
    "sharing fits at %s",
    async (address) => {
      const loadout = {
        weapon: "hammer",
        upgrades: UPGRADES.ids,
        boons: ["critical-edge"],
        tier: TIERS.length,
        assist: true,
      };
      const spec = { ...specOf("K7QM-2XPD", loadout), rules: 0 };
      const result = { ending: "death", floor: 2, rooms: 160, level: 999, kills: 999_999, ticks: 999_999 };
      const visit = { floor: 1, room: 0, col: 4, row: -2, ticks: 999_999, samples: [] };
      const ghost = writeGhost({ stepTicks: 6, visits: [visit, { ...visit, room: 1 }] }, 6000);
      const link = `#run=${writeLink(spec, result, ghost)}`;
      const player = new Player({ grid, address, denied: ["saves"] });
      await player.sync();

      expectFit(player.follow("#daily"), "daily");
      expectFit(player.follow("#seed=x"), "weapon-select");
      expectFit(player.follow("#run=x"), "link-refused");
      expectFit(player.follow(link.slice(0, -9)), "challenge");
      player.keys("Escape").click("Enter Seed").field.onInput("墓x".repeat(99), 99);
      expectFit(player, "enter-seed");
      await openReplay(player.game, new Blob([bytesOf("replay-v1.cryptfall")]));
      for (const tick of [0, 999_999]) expectFit(player.wait(500).see({ ...LATE, tick }), "replay");

      const door = { room: { floor: 1, id: 1 }, door: {}, tick: 500, samples: [] };
      player.follow(link).keys("Enter");
      for (const tick of [600, 9999]) expectFit(player.see({ tick }, [door]), "playing");
      expectFit(player.keys("Escape").click("Save and Exit"), "title");
      expectFit(player.follow(shortLink("", { spec, result })).keys("Enter"), "abandon");
      player.keys("ArrowRight", "Enter").see({ ...LATE, floor: 2, outcome: "death" });
      expectFit(player.wait(2500), "death");
      player.clipboard = null;
      expectFit(await player.click("Copy Link").sync(), "share");
    },
  );

  test("banishing fits", () => {
    const player = new Player({ grid }).startRun({ prompt: promptOf("boon", { rerolls: 2 }) }).wait(700);
    expect(expectFit(player, "boon")).toContain("Banish (");
    expect(expectFit(player.keys("KeyB"), "boon")).toContain("Keep All");
  });

  test("the results fit, whatever ended the run", async () => {
    for (const killedBy of [...ENEMIES.ids, null]) {
      const player = new Player({ grid, denied: ["saves"] }).startRun();
      const outcome = killedBy ? "death" : "victory";
      player.see({ ...LATE, outcome, tally: { ...statusOf().tally, killedBy, damageDealt: 12_345_600 } });
      await player.store.sync();
      player.wait(killedBy ? 2500 : 9000);
      if (!killedBy) expectFit(player, "ending");
      expectFit(killedBy ? player : player.keys("Enter"), outcome);
    }
  });

  test.each([
    ["level-up", 4, ({ kind }) => kind !== "boon" && kind !== "tempering"],
    ["merchant", 4, () => true],
    ["shrine", 3, ({ kind }) => kind === "boon"],
    ["boon", 3, ({ kind }) => ["boon", "boost", "supply"].includes(kind)],
    ["legendary", 3, ({ id }) => BOONS.find(id)?.rarity === "legendary"],
    ["tempering", 3, ({ kind }) => kind === "tempering"],
    ["anvil", 4, ({ kind }) => kind === "weapon" || kind === "relic"],
  ])("every card fits whole in a %s offer of %i", (kind, count, isOffered) => {
    const player = new Player({ grid }).startRun();
    const { game } = player;
    const strong = buildOf(
      {
        weapon: "spear",
        boons: [...Array(9).fill("sharpened-blade"), "static-charge", "eye-of-the-storm", "cinder-trail"],
      },
      { relics: RELICS.rows.filter((relic) => !relic.evolvesFrom).map(({ id }) => ({ id, level: 8 })) },
    );
    for (const build of [buildOf(), strong])
      for (const card of CARDS.filter(isOffered)) {
        const prompt = promptOf(kind, { build, rerolls: 2, hearts: 1 });
        const offer = Array(count).fill({
          ...card,
          ...{ merchant: { price: 80 }, shrine: { hearts: 2 } }[kind],
        });
        game.stack.push(cardsScreen(game, game.run, prompt, offer, () => {}));
        player.time += 500;
        const shown = expectFit(player, kind);
        const { name, description, traits, facts } = cardTextOf(card, prompt);
        for (const words of [name, description, ...[...traits, ...facts].map((fact) => roundedFact(fact).to)])
          expect(shown).toContain(words);
        game.stack.pop();
      }
  });
});
