// What can be struck, a cracked wall, and what stands in an event's room.
import { describe, expect, test } from "vitest";
import { spriteFrames } from "../../../core/art/sprites.ts";
import { EVENT_OPTIONS, EVENTS } from "../../../core/content/dungeon/events.ts";
import { CRACK, PROPS } from "../../../core/content/dungeon/props.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { angleTo, QUARTER_TURN } from "../../../core/math/angle.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { grantFor } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { Draught } from "../../../worker/scene/text/draught.ts";
import { GAMBLE_WORDS } from "../../../worker/scene/words/event-outcome.ts";
import { atEvent, atRoom, simulationAt } from "../../support/places.ts";
import { canvas, countOf, frameOf, wordsIn } from "./frames.ts";

const WHOLE_ROOM = { cols: 240, rows: 68, withHelp: true };
const BEGUN = simulationAt(atRoom(1, ({ kind }) => kind === "event")).picture();
const QUIET = { ...BEGUN, fixture: null, props: [], hero: { ...BEGUN.hero, x: 110, y: 56 } };

const propOf = (kind, rest = {}) => ({
  id: 1,
  kind,
  x: 94,
  y: 56,
  angle: 0,
  since: 0,
  state: "still",
  ...rest,
});
const eventOf = (type, kind) => ({ type, kind, x: 70, y: 56, angle: 0, amount: 12 });

/** The frame some ticks after these events. */
function frameAfter(ticks, rest, events = [], options = WHOLE_ROOM) {
  const picture = { ...QUIET, ...rest };
  const scene = new Scene(canvas, picture);
  for (let tick = 0; tick <= ticks; tick++) scene.observe(picture, tick === 0 ? events : []);
  return frameOf(scene, options);
}

const pixelsApart = (a, b) => a.pixels.filter((pixel, at) => pixel !== b.pixels[at]).length;

describe.each(PROPS.ids)("%s", (kind) => {
  test("is outlined in gold once it is in reach, and looks different as it slides", () => {
    const [near, far, sliding] = [{}, { x: 60 }, { state: "sliding", since: -4 }].map((rest) =>
      frameAfter(0, { props: [propOf(kind, rest)] }),
    );
    expect(countOf(near, PALETTE.gold2) - countOf(far, PALETTE.gold2)).toBeGreaterThan(20);
    expect(pixelsApart(near, sliding)).toBeGreaterThan(40);
  });

  test("is explained in a fight, until one has been struck or the words have had their time", () => {
    const fight = { sealed: true, props: [propOf(kind)] };
    expect(wordsIn(frameAfter(1, fight))).toContain("Strike it");
    expect(wordsIn(frameAfter(1, fight, [eventOf("kick", kind)]))).not.toContain("Strike it");
    expect(wordsIn(frameAfter(400, fight))).not.toContain("Strike it");
  });

  test("bursts, and leaves its pieces on the floor", () => {
    const apart = (ticks) =>
      pixelsApart(frameAfter(ticks, {}, [eventOf("shatter", kind)]), frameAfter(ticks, {}));
    expect(apart(120)).toBeGreaterThan(10);
    expect(apart(6)).toBeGreaterThan(20);
  });
});

test("a lit keg has the red outline of an attacker", () => {
  const redOf = (state) => countOf(frameAfter(0, { props: [propOf("powder-keg", { state })] }), PALETTE.red3);
  expect(redOf("lit") - redOf("still")).toBeGreaterThan(20);
});

test.each([
  [0, 180, 56, "Secret →"],
  [1, 96, 100, "Secret ↓"],
  [2, 12, 56, "← Secret"],
  [3, 96, 12, "Secret ↑"],
])("a crack in wall %i shows, and is signposted only once it is open", (side, x, y, sign) => {
  const room = { ...QUIET.room, doors: [] };
  const [plain, shut, open] = [[], ["still"], ["open"]].map((states) =>
    frameAfter(0, {
      room,
      props: states.map((state) => propOf(CRACK, { x, y, angle: side * QUARTER_TURN, state })),
    }),
  );
  expect(pixelsApart(plain, shut)).toBeGreaterThan(60);
  expect(pixelsApart(shut, open)).toBeGreaterThan(100);
  expect(wordsIn(shut)).not.toMatch(/\w/);
  expect(wordsIn(open)).toBe(sign);
});

describe.each([
  { cols: 160, rows: 39 },
  { cols: 80, rows: 20 },
  { cols: 48, rows: 30 },
])("at $cols columns, a crack", (grid) => {
  const WALLS = [
    [0, 180, 56, -1, 0],
    [1, 96, 100, 0, -1],
    [2, 12, 56, 1, 0],
    [3, 96, 12, 0, 1],
  ];
  /** With the hero `outPx` from the crack. */
  const wordsAfter = (ticks, [side, x, y, dx, dy], outPx, { state = "still", sealed = false } = {}) => {
    const props = [propOf(CRACK, { x, y, angle: side * QUARTER_TURN, state })];
    const hero = { ...QUIET.hero, x: x + dx * outPx, y: y + dy * outPx };
    const room = { ...QUIET.room, doors: [] };
    return wordsIn(frameAfter(ticks, { room, props, hero, sealed }, [], { ...grid, withHelp: true }));
  };

  test.each(WALLS)("in wall %i whispers to a far hero, and tells a near one to strike it", (...wall) => {
    expect(wordsAfter(70, wall, 70)).toContain("psst");
    expect(wordsAfter(220, wall, 70)).toContain("in the wall");
    expect(wordsAfter(70, wall, 70)).not.toContain("Strike");
    for (const outPx of [10, 30]) expect(wordsAfter(900, wall, outPx)).toContain("hollow. Strike it");
  });

  test("is silent in a fight and once it is open", () => {
    expect(wordsAfter(70, WALLS[0], 70, { sealed: true })).toBe("");
    expect(wordsAfter(70, WALLS[0], 70, { state: "open" })).toBe("Secret →");
  });
});

test("after four whispers, the draught leaves the hero alone", () => {
  const draught = new Draught();
  const props = [propOf(CRACK, { x: 180 })];
  const westEnds = [500, 200].map((ticks) => {
    for (let tick = 0; tick < ticks; tick++) draught.observe({ ...QUIET, props });
    const columns = [];
    draught.draw({ put: (x) => columns.push(x) }, { x: 0, y: 0, width: 200, height: 120 });
    return Math.min(...columns);
  });
  expect(westEnds[0]).toBeLessThan(QUIET.hero.x + 25);
  expect(westEnds[1]).toBeGreaterThan(QUIET.hero.x + 35);
});

test.each(EVENTS.rows)("$name is named until it is spent, and then looks it", ({ id, name }) => {
  const hero = { ...QUIET.hero, x: 110 };
  const [found, spent] = [false, true].map((spent) =>
    frameAfter(0, { hero, fixture: { kind: id, x: 96, y: 56, spent } }, [], { cols: 48, rows: 30 }),
  );
  expect([wordsIn(found), wordsIn(spent)]).toEqual([name, ""]);
  const [first, flickered, last] = spriteFrames(`event.${id}`);
  expect(pixelsApart(first, flickered)).toBeGreaterThan(0);
  expect(pixelsApart(first, last)).toBeGreaterThan(25);
});

test("no two events share a silhouette", () => {
  const silhouettes = EVENTS.ids.map((id) => spriteFrames(`event.${id}`)[0].pixels.map(Boolean).join());
  expect(new Set(silhouettes).size).toBe(EVENTS.ids.length);
});

test.each(EVENT_OPTIONS.rows.filter(({ gamble }) => gamble))("how $id fell is told afterwards", ({ id }) => {
  const simulation = simulationAt(
    atEvent(EVENTS.rows.find(({ options }) => options.some((each) => each.id === id)).id),
  );
  const scene = new Scene(canvas, simulation.picture());
  for (let tick = 0; tick < 600 && !simulation.status().prompt; tick++) {
    const { hero, fixture } = simulation.picture();
    simulation.step({ ...IDLE, move: angleTo(hero, fixture) });
  }
  simulation.takeEvents();
  const { prompt } = simulation.status();
  const offer = offerFor(prompt);
  simulation.grant(
    grantFor(
      prompt,
      offer,
      offer.find((card) => card.id === id),
    ),
  );
  const events = simulation.takeEvents();
  scene.observe(simulation.picture(), events);
  const { kind } = events.find(({ type }) => type === "luck");
  for (const grid of [
    { cols: 160, rows: 40 },
    { cols: 80, rows: 19 },
    { cols: 48, rows: 30 },
  ])
    expect(wordsIn(frameOf(scene, grid))).toContain(GAMBLE_WORDS[id][kind]);
});
