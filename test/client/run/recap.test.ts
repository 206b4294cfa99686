import { describe, expect, test } from "vitest";
import { adviceOn, describeBlow, escapeFrom } from "../../../client/run/recap/advice.ts";
import { killingBlowIn } from "../../../client/run/recap/killing-blow.ts";
import { recapOf } from "../../../client/run/recap/recap.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { Engine } from "../../../worker/engine/engine.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { changeRoom } from "../../../worker/sim/room/changes.ts";
import { watchHastyDash } from "../../../worker/sim/room/pacts.ts";
import { addProp, lightFuse } from "../../../worker/sim/room/props.ts";
import { sub } from "../../../worker/sim/world.ts";
import { quickDeath } from "../../support/deaths.ts";
import { kernel } from "../../support/kernel.ts";
import { Player } from "../../support/player.ts";
import { canvas, countOf } from "../../worker/scene/frames.ts";
import { arena, hall, LEAST_TELEGRAPH, NORTH, WEST } from "../../worker/sim/arena.ts";

const ROOM = hall("........@....a........", 13);

/** A hero with one heart plays until he dies, or for `most` ticks. */
function lastStand(options, inputAt = () => IDLE, { room = ROOM, most = 3000 } = {}) {
  const fight = arena(room, { awake: "a", ...options });
  fight.runState.hearts = 1;
  const snapshots = [];
  while (!fight.roomState.outcome && snapshots.length < most) {
    fight.play(1, inputAt(fight, snapshots.length));
    snapshots.push({ picture: fight.picture, status: fight.status, events: fight.events.splice(0) });
  }
  const blow = killingBlowIn(snapshots);
  return { fight, snapshots, blow, advice: blow && adviceOn(blow, snapshots) };
}

/** All but the healer, who keeps away from a hero who does not come to it. */
const ATTACKERS = ENEMIES.rows.filter(({ id }) => id !== "acolyte");

test.each(ATTACKERS.map(({ id }) => id))(
  "a hero who stands still before %s is shown who did it, and how long he had",
  (id) => {
    const { blow, fight, advice } = lastStand({ kinds: { a: id } });
    expect(blow.source).toBe(fight.status.tally.killedBy);
    expect(["blow", "shot", "lunge"]).toContain(blow.form);
    expect(blow.enemy.kind).toBe(blow.source);
    expect(blow.warningTicks).toBeGreaterThanOrEqual(LEAST_TELEGRAPH);
    expect(describeBlow(blow)).toMatch(/ you.*, after \d\.\ds of warning\.$/);
    expect(advice).toContain("Your dash was ready");
  },
);

test.each(["skeleton", "archer", "frost-golem", "watcher"])(
  "the way out that it shows from %s really is one",
  (id) => {
    const { blow, snapshots } = lastStand({ kinds: { a: id } });
    const way = escapeFrom(blow);
    const leavesAt = snapshots.length - Math.ceil(way.walkTicks) - 3;
    const again = lastStand(
      { kinds: { a: id } },
      (_, tick) => (tick >= leavesAt ? { move: way.angle } : IDLE),
      { most: snapshots.length + 3 },
    );
    expect(again.fight.status.hearts).toBe(1);
  },
);

test("a killer that dies of its own blow is still marked", () => {
  const { blow, fight } = lastStand({ kinds: { a: "bat" }, health: { a: 1 }, boons: ["retaliation"] });
  expect([blow.form, blow.enemy?.kind, fight.picture.enemies]).toEqual(["lunge", "bat", []]);
});

test("of two of a kind, it marks the one that struck", () => {
  const room = hall(".....b..@....a........", 13);
  const { blow, fight } = lastStand({ kinds: { a: "archer", b: "archer" } }, undefined, { room });
  expect(blow.enemy.id).toBe(fight.enemies.a.id);
});

describe("the advice", () => {
  const golem = { kinds: { a: "frost-golem" } };
  const ticksToDie = lastStand(golem).snapshots.length;

  test("tells of a dash that came too early", () => {
    const { x, y } = arena(ROOM).hero;
    const { advice } = lastStand(golem, ({ hero }, tick) => {
      // He is held in place, so that the dash leaves him under the blow.
      Object.assign(hero, { x, y });
      return tick === ticksToDie - 25 ? { dash: true, move: NORTH } : IDLE;
    });
    expect(advice).toMatch(/^You dashed 0\.[1-3]s too early\. Wait until just before the mark fills\.$/);
  });

  test.each([
    ["no breath", { breath: 0 }, "You were winded"],
    ["no dash", { dashes: 0, recharge: 0 }, "You had no dash left"],
  ])("tells of %s", (_, state, words) => {
    expect(lastStand(golem, ({ hero }) => Object.assign(hero, state) && IDLE).advice).toContain(words);
  });

  test("tells how a hazard works", () => {
    const { blow, advice } = lastStand({ awake: "" }, (_, tick) => (tick < 8 ? { move: 0 } : IDLE), {
      room: hall("..@^^......a"),
    });
    expect([describeBlow(blow), advice]).toEqual([
      "Spikes took your last heart.",
      expect.stringContaining("show their tips"),
    ]);
  });
});

describe("the Bulwark is advised of his shield, and never of a dash", () => {
  const golem = { hero: "bulwark", kinds: { a: "frost-golem" } };
  const ticksToDie = lastStand(golem).snapshots.length;
  const raisedAt = (before, state) => (fight, tick) =>
    Object.assign(fight.hero, state) && { dash: tick === ticksToDie - before };

  test.each([
    ["unused", () => IDLE, /^Your shield was ready: raise it just before/],
    ["early", raisedAt(TUNING.shieldTicks + 15, {}), /^You raised your shield 0\.2s too early/],
    ["raised while winded", raisedAt(5, { breath: 0 }), /^You raised your shield while winded/],
    ["winded", raisedAt(-9, { breath: 0 }), /your shield could not save you/],
    ["spent", raisedAt(-9, { dashes: 0, recharge: 0 }), /^Your shield was not ready/],
  ])("%s", (_, inputAt, words) => {
    const { advice } = lastStand(golem, inputAt);
    expect(advice).toMatch(words);
    expect(advice).not.toMatch(/dash/i);
  });
});

describe("killers that are not enemies", () => {
  const DEADLY = ROOM_CHANGES.rows.filter(({ mark }) => mark && mark !== TILE.pillar).map(({ id }) => id);
  const once = (act) => (fight, tick) => {
    if (tick === 0) act(fight);
    return IDLE;
  };
  const square = (kind) => ({ kind, shape: "squares", size: 2, warnsTicks: 30, lastsTicks: 900 });

  test.each([
    [
      "scythe",
      ({ world }) => watchHastyDash({ ...world, difficulty: { ...world.difficulty, watchedDashes: 1 } }),
      /^The scythe struck you, after/,
    ],
    [
      "keg",
      ({ world, hero }) => lightFuse(world, addProp(world, "powder-keg", hero)),
      /^A powder keg burst beside you, after/,
    ],
  ])("the %s is a blow with a warning and a way out", (_, act, words) => {
    const { blow, advice } = lastStand({ awake: "" }, once(act));
    expect([describeBlow(blow), blow.enemy]).toEqual([expect.stringMatching(words), undefined]);
    expect(advice).toContain("just before the mark fills");
    expect(escapeFrom(blow)).toBeDefined();
  });

  test.each(DEADLY)("%s that comes under the hero is named, and the way out leads off it", (kind) => {
    const { blow, advice } = lastStand(
      { awake: "" },
      once(({ world, hero }) => changeRoom(world, square(kind), hero)),
    );
    expect(describeBlow(blow)).toBe(`${ROOM_CHANGES.get(kind).name} took your last heart.`);
    expect(advice).toMatch(
      kind === "rot" ? /^A pool hurts only if you stay/ : /^Ground is marked before it changes/,
    );
    const [{ x, y, width, height }] = blow.before.picture.changes;
    const way = escapeFrom(blow);
    expect(way.x < x || way.x >= x + width || way.y < y || way.y >= y + height).toBe(true);
  });

  test.each(DEADLY)("%s that is walked into has advice for a dash, or for a shield", (kind) => {
    const [knight, bulwark] = ["knight", "bulwark"].map(
      (hero) =>
        lastStand({ hero, awake: "" }, (fight, tick) => {
          const ahead = { x: fight.hero.x - sub(24), y: fight.hero.y };
          if (tick === 0) changeRoom(fight.world, square(kind), ahead);
          const [{ x, width } = {}] = fight.picture.changes;
          return tick > 120 && fight.at.x > x + width / 2 ? { move: WEST } : IDLE;
        }).advice,
    );
    expect(knight).toMatch(/dash/);
    expect(bulwark).toMatch(/^(?!.*dash).{20}/);
  });
});

test("a run that has not ended in death has no recap", () => {
  const replay = quickDeath(0);
  expect(recapOf({ ...replay, segments: replay.segments.slice(0, -1) })).toBeNull();
  expect(recapOf({ ...replay, segments: [] })).toBeNull();
});

test.each([0, 1, 2])("a recap plays its last seconds slowly, and stops with the blow marked (%i)", (nth) => {
  const { replay, marks } = recapOf(quickDeath(nth));
  const raster = kernel.raster();
  const engine = new Engine({ raster: () => raster, physics: () => kernel.physics() });
  engine.resize({ cols: 80, rows: 24, epoch: 1, colours: "true" });
  engine.show({ serial: 1, backdrop: "run", hudRows: { top: 1, bottom: 3 }, ops: [], animating: true });
  engine.startReplay(1, replay.segments, marks);
  engine.setReplaySpeed(1);
  const shown = Array.from({ length: 700 }, () => {
    engine.tick();
    return engine.frame().status.tick;
  });
  const played = marks.tick - shown[0];
  expect(played).toBeGreaterThan(140);
  expect(shown.indexOf(marks.tick)).toBeGreaterThan(2.2 * played);
  expect(shown.at(-1)).toBe(marks.tick);
  expect(raster.snapshot().text.join("")).toContain("KILLING BLOW");
});

test("a lunge's lane and the enemy that stands on the hero both show at the blow", () => {
  const { blow } = lastStand({ kinds: { a: "skeleton" } });
  const { picture, status } = blow.before;
  const whitesWith = (marks) => {
    const scene = new Scene(canvas, picture);
    canvas.raster.resize(160, 40, "true");
    scene.draw({
      view: { x: 0, y: 0, width: 160, height: 80 },
      effects: {},
      controlsHelp: [],
      status,
      recap: { tick: status.tick, ...marks },
    });
    return countOf(canvas.raster.snapshot(), PALETTE.white);
  };
  const [plain, killer, lane] = [{}, { enemy: blow.enemy.id }, { lane: blow.lane }].map(whitesWith);
  // The killer covers part of the hero's white outline, and the lane has a white edge.
  expect(killer).toBeLessThan(plain);
  expect(lane).toBeGreaterThan(plain + 10);
});

test("the results lead to the recap and back", async () => {
  const { status, segments } = quickDeath(0);
  const player = await new Player().startRun().see(status, segments).wait(3000).sync();
  player.click("Recap").see(status);
  expect([player.screen, player.words]).toEqual([
    "recap",
    expect.stringMatching(/of warning\..*dash.*Again.*Results/),
  ]);
  expect((await player.keys("Escape").sync()).screen).toBe("death");
});
