// Heroes, pacts, keepsakes and feats, as a player meets them.
import { expect, test } from "vitest";
import { bank } from "../../../client/career/career.ts";
import { dailyPlan, linkPlan } from "../../../client/career/plan.ts";
import { shortLink } from "../../../client/run/message.ts";
import { Race } from "../../../client/run/race.ts";
import { PACTS } from "../../../core/content/dungeon/pacts.ts";
import { FEATS } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { readLink, writeLink } from "../../../core/formats/link.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { rankOf } from "../../../core/rules/pacts.ts";
import { Player, statusOf } from "../../support/player.ts";
import { recordOf, SEED } from "../../support/samples.ts";
import { WAYS, WEALTHY } from "../../support/tour.ts";
import { faultsIn } from "../ui/faults.ts";

const tallyWith = (rest) => ({ tally: { ...statusOf().tally, ...rest } });
const lastLoadout = (player) => player.worker.runs.at(-1).loadout;
const die = (player, status = {}) => player.see({ outcome: "death", ...status }).wait(2500);

test("a locked hero shows its feat and cannot be chosen; the results that unlock it say so, once", () => {
  const player = new Player().keys("Enter", "KeyR", "ArrowRight", "Enter");
  expect([player.screen, player.store.save.hero]).toEqual(["hero-select", "knight"]);
  expect(player.words).toContain("Lose 12 hearts in all. 0/12");
  die(player.keys("Escape", "Enter"), tallyWith({ damageTaken: 7 }));
  expect(player.words).toMatch(/Next hero, The Bulwark: .* 7\/12/);
  die(player.keys("Enter", "Enter"), tallyWith({ damageTaken: 5 }));
  expect(player.words).toContain("New hero in New Run: The Bulwark");
  expect(player.heard.menu).toContain("feat");
  die(player.keys("Enter", "KeyR", "ArrowRight", "Enter", "Enter"));
  expect(lastLoadout(player).hero).toBe("bulwark");
  expect(player.words).not.toContain("New hero");
});

test("an abandoned run keeps its deeds, even from another tab, and the next results tell of its feat", async () => {
  const first = new Player().startRun();
  const segment = { door: null, room: null, buildAndMap: null, samples: [], tick: 1, hash: "" };
  const bytes = { steps: new Uint8Array(), packedSnapshots: new Uint8Array() };
  await first.see(tallyWith({ deeds: { undercrofts: 1 } }), [{ ...segment, ...bytes }]).sync();
  const second = await new Player({ profile: first.profile }).sync();
  die(second.click("New Run").keys("Enter").click("End It and Start"));
  expect(second.words).toContain("new boon, Null");
  await second.sync();
  expect((await first.sync()).store.save.deeds).toMatchObject({ undercrofts: 1, "played:knight": 2 });
});

test("the Keeper chooses a relic", () => {
  const player = new Player({ save: { feats: ["reliquarian"], hero: "keeper" } }).keys("Enter");
  expect(player.words).toMatch(/Choose Your Relic.*Bone Shards.*Grave Light/);
  expect(lastLoadout(player.keys("Digit2"))).toMatchObject({ hero: "keeper", weapon: "spear" });
});

test("pacts open with a victory, add up as they are signed, and start from a tier", () => {
  expect(new Player().keys("Enter", "KeyB").screen).toBe("weapon-select");
  const player = WAYS.pacts(new Player({ save: WEALTHY })).keys("KeyR", "KeyR");
  expect(player.words).toMatch(/Rank 2 of \d+ · Tier 2/);
  expect(player.click("Drought").words).toMatch(/Rank 4 of/);
  expect(player.keys("Enter").words).toMatch(/Rank 5 of/);
  expect(player.keys("Enter").words).toContain("Tier 2");
  player.click("Lights Out").keys("Escape", "Enter");
  expect(lastLoadout(player).pacts.map(({ id }) => id)).toEqual(["lights-out", "thick-hides", "champions"]);
  expect(player.see().keys("Escape").words).toMatch(/Rank 3.*Every fight is in the dark/);
});

const buyKeepsake = (player) => player.click("Upgrades").click("Crown of Ribs").keys("Escape");

test("a keepsake can be returned until a run takes it, and Retry does not bring it again", async () => {
  const player = buyKeepsake(new Player({ save: WEALTHY }));
  expect(player.store.save.gold).toBe(8850);
  expect(buyKeepsake(player).store.save).toMatchObject({ gold: 9000, keepsakes: [] });
  buyKeepsake(player).click("New Run").keys("Enter");
  expect(lastLoadout(player).keepsakes).toEqual(["rib-crown"]);
  expect((await player.sync()).store.stored).toMatchObject({ gold: 8850, keepsakes: [] });
  expect(lastLoadout(die(player, { bankable: 0 }).click("Retry Seed")).keepsakes).toEqual([]);
  expect(player.store.save.gold).toBe(8850);
});

test("a keepsake bought during a suspended run is for the next, and a daily run leaves it alone", () => {
  const player = buyKeepsake(new Player({ save: WEALTHY }))
    .click("New Run")
    .keys("Enter")
    .see();
  buyKeepsake(player.keys("Escape").click("Save and Exit"));
  player.click("Daily Run").keys("Enter").click("End It and Start");
  expect([lastLoadout(player).keepsakes, player.store.save.keepsakes]).toEqual([[], ["rib-crown"]]);
});

test("a run whose start was never stored gives up its keepsakes as it is banked", () => {
  const spec = specOf(SEED, { keepsakes: ["rib-crown"] });
  const save = { ...WEALTHY, keepsakes: ["rib-crown"] };
  expect(bank(save, recordOf("own", { spec })).keepsakes).toEqual([]);
  expect(bank(save, recordOf("lent", { spec, origin: { kind: "link" } })).keepsakes).toEqual(["rib-crown"]);
});

test("Give Up warns only a run that began with a keepsake", () => {
  const asked = (player) => player.click("New Run").keys("Enter").see().keys("Escape").click("Give Up").words;
  expect(asked(buyKeepsake(new Player({ save: WEALTHY })))).toContain(
    "keepsakes that it began with are used up",
  );
  expect(asked(new Player({ save: WEALTHY }))).toMatch(/is banked\. Keep Fighting/);
});

test("the shop opens at the first upgrade that is not owned", () => {
  const player = WAYS.shop(new Player({ save: { gold: 60, upgrades: ["vitality-1"] } }));
  expect(player.keys("Enter").store.save.upgrades).toEqual(["vitality-1", "vitality-2"]);
});

test("with every upgrade bought, the shop opens at a keepsake", () => {
  const player = WAYS.shop(new Player({ save: { ...WEALTHY, upgrades: UPGRADES.ids } }));
  expect(player.keys("Enter").store.save.keepsakes).toEqual(["rib-crown"]);
});

test("a keepsake of a boss that has not been slain is not sold", () => {
  expect(new Player({ save: WEALTHY }).click("Upgrades").click("Grave Spade").store.save.gold).toBe(9000);
});

test("a friend with a new save gets the same run, and keeps none of it", () => {
  const chosen = {
    hero: "twin",
    tier: 3,
    pacts: [{ id: "drought", level: 2 }],
    keepsakes: ["red-pen", "rib-crown"],
  };
  const sender = new Player({ save: { ...WEALTHY, feats: FEATS.ids, ...chosen } }).keys("Enter", "Enter");
  const [spec] = sender.worker.runs;
  expect(spec.loadout.unlocks).toHaveLength(FEATS.rows.length - 5);
  const friend = new Player().follow(shortLink("", { spec, result: recordOf("") }));
  expect(friend.words).toMatch(/Hero Twin.*Rank 6/);
  die(friend.keys("Enter"));
  expect(friend.worker.runs).toEqual([spec]);
  expect(lastLoadout(friend.keys("Enter", "Enter"))).toMatchObject({
    hero: "knight",
    unlocks: [],
    keepsakes: [],
  });
});

test("the daily run takes every hero with each first weapon, at a small rank, and its link is known as the daily", () => {
  const days = Array.from({ length: 66 }, (_, nth) => 21_000 + nth);
  const loadouts = days.map((day) => dailyPlan(day).spec.loadout);
  expect(new Set(loadouts.slice(0, 18).map(({ hero, weapon }) => hero + weapon)).size).toBe(18);
  expect(new Set(loadouts.map(rankOf))).toEqual(new Set([1, 2, 3]));
  for (const day of days) {
    const { spec, result } = readLink(writeLink(dailyPlan(day).spec, recordOf("")));
    expect(linkPlan(spec, { result, ghost: null }, day).origin).toEqual({ kind: "daily", day });
    const eased = { ...spec, loadout: { ...spec.loadout, pacts: [] } };
    expect(linkPlan(eased, { result, ghost: null }, day).origin).toEqual({ kind: "link" });
  }
});

test("the first release's link to today's daily run is still the daily run", () => {
  const loadout = { weapon: "spear", legendaryStart: true };
  const spec = { ...specOf(dailyPlan(21_001).spec.seed, loadout), rules: 1, generator: 1 };
  expect(linkPlan(spec, { result: recordOf(""), ghost: null }, 21_001).origin.kind).toBe("daily");
});

test("a stored best is raced as the hero who set it", async () => {
  const player = new Player({ save: { ...WEALTHY, hero: "bulwark" } });
  const { seed } = die(player.keys("Enter", "Enter")).worker.runs[0];
  await player.sync();
  expect(player.ghosts.rivalOn(specOf(seed)).hero).toBe("bulwark");
  const visits = [{ floor: 1, room: 0, col: 0, row: 0, ticks: 6, samples: [] }];
  const race = new Race({ stepTicks: 6, visits }, false, "bulwark");
  expect(race.enter([{ room: { floor: 1, id: 0 }, tick: 0 }]).hero).toBe("bulwark");
});

test("a suspended run with an unknown hero is refused by name, and its gold is banked", async () => {
  const first = new Player();
  const spec = specOf(SEED, { hero: "jester" });
  await first.suspendedRun.begin({ spec, origin: { kind: "own" }, rival: null }, recordOf("odd", { spec }));
  const player = await new Player({ profile: first.profile }).sync();
  await player.click("Continue").reaches("resume-refused");
  expect(player.words).toContain('the hero "jester"');
  expect(player.store.save.gold).toBe(20);
  expect(player.keys("Enter").click("Stats").click("Copy Link").screen).toBe("no-link");
});

test("Stats shows the highest rank of each hero and weapon", () => {
  const { words } = WAYS.stats(new Player({ save: { ranks: { "keeper:spear": 12 } } }));
  expect(words).toMatch(/Knight Bulwark Keeper Shepherd Penitent Twin Sword( ·){6} Spear · · ★ 12 · · ·/);
});

test.each([
  { cols: 48, rows: 38 },
  { cols: 80, rows: 24 },
  { cols: 160, rows: 45 },
])("at %j the words of every hero, pact, feat and ware fit", (grid) => {
  const counts = {
    "hero-select": HEROES.rows.length,
    pacts: PACTS.rows.length,
    feats: FEATS.rows.length,
    shop: UPGRADES.rows.length + TROPHIES.length,
  };
  for (const [screen, count] of Object.entries(counts)) {
    const player = WAYS[screen](new Player({ grid, save: WEALTHY }));
    for (let nth = 0; nth < count; nth++)
      expect(faultsIn(player.tap("ArrowRight").game.view().ops, grid), `${screen} ${nth}`).toEqual([]);
  }
});

test("a new save is shown every keepsake with its price, and a boss's name only once it has been met", () => {
  const shop = (deeds) =>
    new Player({ save: { deeds, gold: 9000 } }).click("Upgrades").click("Crown of Ribs");
  const player = shop({});
  expect(player.words).toMatch(
    /Keepsake, 150 a run Crown of Ribs Slay a new floor 1 boss.*once you slay its boss/,
  );
  expect(shop({ "met:bone-king": 1 }).words).toMatch(
    /Crown of Ribs Slay the Bone King.*150 gold a run, once you slay the Bone King/,
  );
  for (const { name } of TROPHIES) expect(player.click(name).store.save.gold).toBe(9000);
});
