// Each test makes a change that a later release is likely to make, and opens what the first release stored.
import { beforeAll, describe, expect, test } from "vitest";
import { MemoryStorage } from "../../client/host/memory-storage.ts";
import { readLink } from "../../core/formats/link.ts";
import { GENERATOR_VERSION, RULES_VERSION } from "../../core/protocol/run.ts";
import { faultIn } from "../../worker/engine/headless/verify-replay.ts";
import { fill, fixture } from "../support/fixtures.ts";
import { NEW_GENERATOR, NEW_RULES, nextRelease } from "./next-release.ts";
import { MOMENTS, veteran, victoryFile } from "./released.ts";

const FIRST = "rules-1";
const VICTORY = fixture(`${FIRST}/victory-link.json`);
/** As it is read, with the fields that later releases added. */
const VICTORY_SPEC = readLink(VICTORY.link.slice("#run=".length)).spec;
const TEST_BOON = `{ id: "test-boon", name: "Test Boon", rarity: "rare", category: "defense", description: "",
  triggers: [{ on: "hurt", do: "explode", damage: 300, radiusPx: 18 }] },`;
const NEW_BOON = ["core/content/boons/defense.ts", /(?<=Boon\[\] = \[)/, TEST_BOON];
const SLOWER_LEVELS = ["core/content/tuning.ts", /(?<=levelXpStep: \[)\d+/, (step) => `${Number(step) + 1}`];
const playOn = (tab, ticks = 240) => {
  const until = tab.status.tick + ticks;
  return tab.keys("Escape").playUntil(({ tick, prompt }) => tick >= until && !prompt);
};

describe("the version guard", () => {
  test("names tuning.levelXpStep, and the recorded run no longer plays", async () => {
    const next = await nextRelease(SLOWER_LEVELS);
    expect(next.changesSince(fixture(`rules-r${RULES_VERSION}.json`))).toContain("tuning.levelXpStep");
    const { spec, segments } = fixture(`run-r${RULES_VERSION}.json.gz`);
    expect(next.rerun(new next.Simulation(next.kernel.physics(), spec), segments)).toBeGreaterThan(0);
  });

  test.each([
    ["boons.test-boon", NEW_BOON],
    ["prices.legendary", ["core/rules/prices.ts", /(?<=legendary: )\d+/, "81"]],
    ["offers.shrine", ["core/rules/offer.ts", '["rare", "legendary"]', '["rare"]']],
  ])("names %s, which a recorded run may never meet", async (change, edit) => {
    expect((await nextRelease(edit)).changesSince(fixture(`rules-r${RULES_VERSION}.json`))).toContain(change);
  });

  test("lets a card be reworded", async () => {
    const next = await nextRelease(["core/content/boons/defense.ts", /(?<=description: ")/, "Now: "]);
    expect(next.changesSince(fixture(`rules-r${RULES_VERSION}.json`))).toEqual([]);
  });
});

describe("with a new boon, another XP curve and more fields in the checkpoint", () => {
  let next;
  beforeAll(async () => {
    next = await nextRelease(
      NEW_RULES,
      NEW_BOON,
      SLOWER_LEVELS,
      ["worker/sim/run-state.ts", "goldDust: 0,", "goldDust: 0, steps: 0,"],
      ["worker/sim/run-state.ts", "kills: 0,", "kills: 0, steps: 0,"],
      ["worker/sim/run-state.ts", "taken: false,", "taken: false, steps: 0,"],
      [
        "worker/sim/tick.ts",
        "runState.tick++;",
        "runState.tick++; runState.steps++; runState.tally.steps++; world.record.steps++;",
      ],
    );
  }, 120_000);
  const resumed = async (moment) => {
    const stored = await veteran(FIRST, moment);
    return { ...stored, tab: await new next.Tab(stored).resume() };
  };
  const savedReplay = async (tab) => next.readReplay(new Blob([await next.writeReplay(tab.game.run.replay)]));

  test("an honest replay still verifies, and a false result does not", async () => {
    const replay = await next.readReplay(victoryFile(FIRST));
    expect(await next.faultIn(replay)).toBeNull();
    expect(await next.faultIn({ ...replay, result: { ...replay.result, ticks: 9 } })).toMatch(
      /another result/,
    );
  });

  test.each(MOMENTS)(
    "the run suspended at the %s resumes at its door, claims the new rules and verifies",
    async (moment) => {
      const { tab, checkpoint } = await resumed(moment);
      const { tick, room, build, gold, hearts } = checkpoint;
      expect(tab.status).toMatchObject({ tick, room, build, gold, hearts });
      expect(tab.words).toContain("The game has been updated");
      playOn(tab).giveUp();
      await tab.click("Copy Link").sync();
      expect(next.readLink(tab.clipboard.split("=")[1]).spec.rules).toBe(next.RULES_VERSION);
      const replay = await savedReplay(tab);
      expect([replay.spec.rules, replay.segments[0].olderRules]).toEqual([next.RULES_VERSION, 1]);
      expect(await next.faultIn(replay)).toBeNull();
    },
  );

  test("a mixed run survives another reload, in mid-visit", async () => {
    const { tab, profile } = await resumed("fight");
    await playOn(tab, 90).keys("Escape").settle().sync();
    const again = await new next.Tab({ profile }).resume();
    expect([again.status, again.game.run.notice]).toEqual([tab.status, null]);
    expect(await next.faultIn(await savedReplay(again))).toBeNull();
  });

  test("a mixed run names the part that fails, or that cannot be checked", async () => {
    const { tab, checkpoint } = await resumed("cards");
    const replay = await savedReplay(playOn(tab).giveUp());
    const { segments } = replay;
    const falsified = (nth) => ({
      ...replay,
      segments: segments.with(nth, { ...segments.at(nth), hash: "0" }),
    });
    const [older, newer] = [
      `0 to ${checkpoint.tick}, played under rules 1`,
      `${checkpoint.tick} to ${replay.result.ticks}`,
    ];
    expect(await next.faultIn(falsified(5))).toContain(`(in ticks ${older})`);
    expect(await next.faultIn(falsified(-1))).toContain(`(in ticks ${newer}`);
    expect(await faultIn(replay, async () => null)).toContain(`cannot check ticks ${older}`);

    const door = segments.findIndex(({ room, olderRules }) => room && olderRules === undefined);
    expect(await next.faultIn({ ...replay, segments: segments.toSpliced(door - 1, 1) })).toMatch(
      /away from a door/,
    );
    const allOlder = segments.slice(0, door);
    expect(await next.faultIn({ ...replay, segments: allOlder })).toMatch(/did not end under them/);
  });

  test("a run suspended in its first room begins again, wholly under the new rules", async () => {
    const profile = new MemoryStorage();
    const entries = fixture("suspended-v1.json");
    await fill(
      profile.run,
      entries.map(([key, value]) => [key, key === 0 ? value.slice(0, 2) : value]),
    );
    const tab = await new next.Tab({ profile }).resume();
    const replay = await savedReplay(tab.playUntil(({ tick }) => tick > 200));
    expect(replay.segments.filter(({ olderRules }) => olderRules)).toEqual([]);
    expect(await next.faultIn(replay)).toBeNull();
  });

  test("an old link plays today's balance, and its result is shown but not ranked", () => {
    const lowly = next.writeLink(VICTORY_SPEC, {
      ending: "death",
      floor: 1,
      rooms: 0,
      level: 1,
      kills: 0,
      ticks: 9999,
    });
    const tab = new next.Tab().follow(`#run=${lowly}`);
    expect(tab.words).toMatch(/today's balance.*not ranked/);
    tab
      .keys("Enter")
      .playUntil(({ tally, prompt }) => tally.kills > 0 && !prompt)
      .giveUp();
    expect(tab.game.run.spec).toEqual({ ...VICTORY_SPEC, rules: next.RULES_VERSION });
    expect(tab.words).toContain("The sender, under other rules: floor 1");
    expect(tab.store.save.challenges).toMatchObject({ runs: 1, won: 0 });
  });

  test("an old best is raced unranked, and is kept beside the first under the new rules", async () => {
    const tab = await new next.Tab(await veteran(FIRST)).sync();
    tab
      .follow(`#seed=${VICTORY.spec.seed}`)
      .keys("Enter")
      .click("Race It There")
      .playUntil(({ tick }) => tick > 30);
    expect(tab.link.ghostPlayback.visit.room).toBe(0);
    expect(tab.giveUp().words).toContain("Your best, under other rules: victory");
    await tab.sync();
    expect(tab.click("Retry Seed").game.run.plan.rival).toMatchObject({ result: { ending: "gave-up" } });
    expect(tab.ghosts.ghostOfRun("victory")).not.toBeNull();
  });
});

describe("with a new generator", () => {
  let next;
  beforeAll(async () => {
    const row = `{ since: ${GENERATOR_VERSION + 1}, combatRooms: [9, 9], pathToBoss: [3, 3], choiceRooms: ["trial"], lateDepth: 2,
      mostColsFromStart: 5, mostRowsFromStart: 3, wallTiles: 3 },`;
    next = await nextRelease(NEW_GENERATOR, ["core/content/dungeon/generators.ts", /(?<=\n)(?=\];)/, row]);
  }, 120_000);

  test("old specs keep their rooms, and new ones get others", () => {
    const [[seed, digests]] = Object.entries(fixture(`${FIRST}/layouts.json`).floors);
    expect(next.layoutDigests({ seed, generator: 1 }, 5)).toEqual(digests);
    expect(next.layoutDigests({ seed, generator: next.GENERATOR_VERSION }, 5)).not.toEqual(digests);
  });

  test("Retry Seed on a resumed run has the same floors, and races the stored best", async () => {
    const tab = await new next.Tab(await veteran(FIRST, "fight")).resume();
    const { spec, rival } = tab.click("Give Up").keys("ArrowRight", "Enter").click("Retry Seed").game
      .run.plan;
    expect(spec).toMatchObject({ seed: VICTORY.spec.seed, generator: 1 });
    // Under later rules the old best is unranked, and the run just given up is the best.
    expect(rival.result).toMatchObject(
      RULES_VERSION === VICTORY.spec.rules ? VICTORY.result : { ending: "gave-up" },
    );
  });

  test.each([
    ["Race It There", true],
    ["Play Today's Floors", false],
  ])("a typed seed whose best is on the old floors asks, and %s is as it says", async (choice, isOld) => {
    const tab = await new next.Tab(await veteran(FIRST)).sync();
    const { spec, rival } = tab.follow(`#seed=${VICTORY.spec.seed}`).keys("Enter").click(choice).game
      .run.plan;
    expect([spec.generator, rival?.result]).toEqual(
      isOld ? [1, VICTORY.result] : [next.GENERATOR_VERSION, undefined],
    );
  });
});

describe("with a sixth floor, an eleventh tier and a fourth Vitality", () => {
  let next;
  beforeAll(async () => {
    const shapes = `...[...QUIET_ROOMS, ...LAIRS, ...CRYPT_ROOMS].map((shape) =>
      ({ ...shape, id: shape.id + "-6", floors: [6], since: ${GENERATOR_VERSION + 1} })),`;
    const edits = [
      NEW_RULES,
      NEW_GENERATOR,
      ["core/content/dungeon/floors.ts", /\n\];/, "\n];\nFLOORS.push({ ...FLOORS[0] });"],
      ["core/content/rooms/all.ts", /(?=\]\);)/, shapes],
      ["core/content/dungeon/pacts.ts", /(?<=\n)(?=\];)/, '"champions",'],
      ["core/content/perks/upgrades.ts", '"Vitality III": 120', '"Vitality III": 120, "Vitality IV": 240'],
      ["core/formats/link-ids.ts", /(?<=\n)(?=\];)/, '{ id: "vitality-4" },'],
      [
        "core/formats/limits.ts",
        /(?<=tiers: \d+ \})(?=,?\s*\];)/,
        `, { since: ${RULES_VERSION + 1}, floors: 6, tiers: 11 }`,
      ],
    ];
    next = await nextRelease(...edits);
  }, 120_000);

  test("old links and replays open as they were", async () => {
    const { code, spec, result } = fixture("link-v1.json");
    expect(next.readLink(code)).toMatchObject({ spec, result });
    const { link, ...victory } = VICTORY;
    expect(next.readLink(link.split("=")[1])).toMatchObject({ ...victory, ghostFault: null });
    expect(await next.faultIn(await next.readReplay(victoryFile(FIRST)))).toBeNull();
  });

  test("an old link's run can go on to the new floor", () => {
    expect(next.layoutDigests(VICTORY.spec, 6)).toHaveLength(6);
  });

  test("a new link holds the new content, and a victory must be on the new last floor", () => {
    const loadout = {
      ...VICTORY_SPEC.loadout,
      tier: 11,
      upgrades: [...VICTORY.spec.loadout.upgrades, "vitality-4"],
    };
    const spec = { ...VICTORY.spec, rules: next.RULES_VERSION, loadout };
    expect(next.readLink(next.writeLink(spec, { ...VICTORY.result, floor: 6 })).spec).toEqual(spec);
    expect(() => next.readLink(next.writeLink(spec, VICTORY.result))).toThrow(/floor/);
  });
});

describe("with one more row in the table of actions", () => {
  let next;
  beforeAll(async () => {
    const row = `testAction: { name: "Test", key: "KeyH", fixed: ["Mouse1"], pad: ["LS"], recorded: { bit: 9, held: false },
      touch: { name: "Middle button", x: -40, y: -15, radius: 4, icon: ["##", "##"] } },`;
    // The mouse and the pad have no button left, so it takes two of the special's.
    next = await nextRelease(
      ["core/protocol/actions.ts", 'fixed: ["Mouse1"],', ""],
      ["core/protocol/actions.ts", '["RS", "LS"]', '["RS"]'],
      ["core/protocol/actions.ts", /(?= {2}map: \{)/, row],
    );
  }, 120_000);

  test("the player's keys stay, and it gets a free one where its own is taken", async () => {
    const { keys } = fixture(`${FIRST}/save.json`).settings;
    const { testAction, ...others } = (await new next.Tab(await veteran(FIRST)).sync()).store.save.settings
      .keys;
    expect(others).toMatchObject(keys);
    expect([keys.left, Object.values(others).includes(testAction)]).toEqual(["KeyH", false]);
    const untouched = next.readSave(JSON.stringify(fixture("save-v1.json")));
    expect(untouched.save.settings.keys.testAction).toBe("KeyH");
  });

  test("it is in the settings, and in the first room's help on every device", () => {
    const tab = new next.Tab().click("Settings").click("Keys…").click("Test").keys("KeyP");
    expect(tab.words).toContain("Test is now P");
    const help = ["keyboard", "gamepad", "touch"].map((device) => {
      tab.game.input.use(device);
      return tab.game.keyLabels.controlsHelp.find(({ action }) => action === "Test").keys;
    });
    expect(help).toEqual(["P or middle click", "LS", "Middle button"]);
  });

  test("a key, the mouse, the pad and a finger each press it, and the recording has every press", () => {
    const tab = new next.Tab().follow("#seed=button").keys("Enter").settle();
    const { input, grid } = tab.game;
    const button = next.touchButtons(grid).find(({ action }) => action === "testAction");
    for (const press of [
      () => tab.tap("KeyH"),
      () => [input.pointerDown(1, { x: 0, y: 0 }), input.pointerUp(1)],
      () => tab.pad(["LS"]).pad([]),
      () => [input.touch.down(1, button), input.touch.up(1)],
    ]) {
      press();
      for (const _ of [1, 2]) tab.engine.tick();
    }
    const steps = tab
      .keys("Escape")
      .settle()
      .game.run.segments.flatMap(({ steps }) => next.unpackSteps(steps));
    expect(steps.map(({ testAction }) => Number(testAction)).join("")).toBe("10101010");
  });

  test("old replays still play their inputs", async () => {
    expect(await next.faultIn(await next.readReplay(victoryFile(FIRST)))).toBeNull();
  });
});
