// How each hero, the allies and the heroes' rules are drawn, from real fights.
import { describe, expect, test } from "vitest";
import { spriteFrames } from "../../../core/art/sprites.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { DANGER_COLOURS } from "../../../worker/scene/colours.ts";
import { showEvent } from "../../../worker/scene/effects/event-visuals.ts";
import { VisualEffects } from "../../../worker/scene/effects/visual-effects.ts";
import { drawAllies } from "../../../worker/scene/figures/allies.ts";
import { drawGhost, ghostPoseAt } from "../../../worker/scene/figures/ghost.ts";
import { drawAfterimage, drawHero, drawHeroSigns, heroArea } from "../../../worker/scene/figures/hero.ts";
import { drawReadiness, readinessArea } from "../../../worker/scene/figures/readiness.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { arena, EAST, hall, WEST } from "../sim/arena.ts";
import { canvas, frameOf, wordsIn } from "./frames.ts";

const ROOM = hall("......@.a.....", 9);
const WIDTH = 140;
const BACKDROP = 0x010203;

/** The pixels that `draw` paints on an empty screen, whose corner is the room's. */
function painted(draw) {
  canvas.raster.resize(WIDTH, 45, "true");
  canvas.raster.begin(-10_000, 0, BACKDROP);
  Object.assign(canvas, { x: 0, y: 0 });
  draw();
  return [...canvas.raster.snapshot().pixels].flatMap((colour, at) =>
    colour === BACKDROP ? [] : [{ x: at % WIDTH, y: Math.floor(at / WIDTH), colour }],
  );
}

const keyOf = (pixels) => JSON.stringify(pixels);
const has = (pixels, name) => pixels.some(({ colour }) => colour === PALETTE[name]);
const figureOf = ({ hero, time }) => painted(() => drawHero(canvas, hero, time, false));
const isInside = (area) => (pixel) =>
  pixel.x >= area.x && pixel.x < area.x + area.width && pixel.y >= area.y && pixel.y < area.y + area.height;

test("any two heroes differ in outline by a row's worth of pixels, and in their main colour", () => {
  const looks = HEROES.ids.map((hero) => {
    const picture = arena(ROOM, { hero }).picture;
    const pixels = figureOf({ ...picture, hero: { ...picture.hero, looks: LOOKS.unarmed } });
    const tones = pixels.filter(({ colour }) => colour !== PALETTE.black && colour !== PALETTE.white);
    const mean = (shift) =>
      tones.reduce((sum, { colour }) => sum + ((colour >> shift) & 255), 0) / tones.length;
    return { hero, shape: new Set(pixels.map(({ x, y }) => `${x},${y}`)), tone: [16, 8, 0].map(mean) };
  });
  for (const [nth, one] of looks.entries()) {
    for (const other of looks.slice(nth + 1)) {
      const shared = [...one.shape].filter((pixel) => other.shape.has(pixel)).length;
      const pair = `${one.hero} and ${other.hero}`;
      expect(one.shape.size + other.shape.size - 2 * shared, pair).toBeGreaterThanOrEqual(12);
      expect(Math.hypot(...one.tone.map((part, at) => part - other.tone[at])), pair).toBeGreaterThan(15);
    }
  }
});

describe.each(HEROES.rows)("$name", ({ id, sheet }) => {
  test.each(WEAPONS.ids)("makes every move of the %s from its own sheet, outlined in white", (weapon) => {
    const fight = arena(ROOM, { hero: id, weapon });
    const own = new Set(spriteFrames(`${sheet}.idle`).flatMap(({ pixels }) => [...pixels]));
    const moves = new Map();
    for (let tick = 0; tick < 260; tick++) {
      const { picture } = fight.play(1, {
        aim: EAST,
        attack: tick < 170,
        dash: tick === 130,
        special: tick === 215,
      });
      moves.set(`${picture.hero.pose} ${picture.hero.looks & ~LOOKS.unarmed}`, picture);
    }
    expect(moves.size).toBeGreaterThanOrEqual(7);
    for (const [move, picture] of moves) {
      const body = figureOf({
        ...picture,
        hero: { ...picture.hero, looks: picture.hero.looks | LOOKS.unarmed },
      });
      const familiar = body.filter(({ colour }) => own.has(0x01000000 | colour) || colour === PALETTE.white);
      expect(familiar.length / body.length, move).toBeGreaterThan(0.85);
      expect([body[0].colour, body.at(-1).colour], move).toEqual([PALETTE.white, PALETTE.white]);
      expect(body.every(isInside(heroArea(picture))), move).toBe(true);
    }
  });
});

test("a ghost is drawn as its own hero, and as the Knight if that is missing or unknown", () => {
  const visit = { floor: 1, room: 0, col: 0, row: 0, ticks: 6, samples: [{ x: 40, y: 40, act: "move" }] };
  for (const tick of [0, 100]) {
    const ghostOf = (hero) =>
      keyOf(
        painted(() =>
          drawGhost(canvas, ghostPoseAt({ enteredAt: 0, stepTicks: 6, visit, falls: true, hero }, tick)),
        ),
      );
    expect(new Set(HEROES.ids.map(ghostOf)).size).toBe(HEROES.ids.length);
    expect([ghostOf(undefined), ghostOf("constructor")]).toEqual([ghostOf("knight"), ghostOf("knight")]);
  }
});

describe("the Bulwark's shield", () => {
  test.each([
    ["with breath", {}, true],
    ["without", { breath: 0 }, false],
  ])("%s, is bright and walled round exactly while it protects", (_, state, protects) => {
    const fight = arena(ROOM, { hero: "bulwark" });
    Object.assign(fight.hero, state);
    for (fight.play(1, { dash: true }); fight.hero.dash; fight.play(1)) {
      const { hero, time } = fight.picture;
      expect(time < fight.hero.untouchableUntil).toBe(protects);
      expect(has(figureOf(fight.picture), "blue4")).toBe(protects);
      expect(
        has(
          painted(() => drawHeroSigns(canvas, hero, time)),
          "blue4",
        ),
      ).toBe(protects);
    }
    expect(fight.count("dash")).toBe(1);
  });

  test("leaves no afterimage, where each other hero's dash leaves its own", () => {
    const images = HEROES.ids.map((hero) => {
      const { picture } = arena(ROOM, { hero }).play(1, { dash: true, move: WEST });
      return painted(() => drawAfterimage(canvas, picture.hero, 0));
    });
    expect(HEROES.ids.filter((_, nth) => images[nth].length === 0)).toEqual(["bulwark"]);
    expect(new Set(images.map(keyOf)).size).toBe(HEROES.ids.length);
  });
});

test("the Keeper holds the same bell whatever weapon she was given, and peals the same", () => {
  const looks = WEAPONS.ids.map((weapon) => {
    const fight = arena(ROOM, { hero: "keeper", weapon });
    const resting = figureOf(fight.picture);
    fight.play(1, { special: true }).until(() => fight.count("release"));
    const vfx = new VisualEffects(canvas);
    showEvent(vfx, fight.all("sweep")[0], fight.picture);
    const peal = painted(() => ["floor", "burst", "air"].map((layer) => vfx.draw(layer)));
    expect(has(resting, "gold0") && peal.length > 0).toBe(true);
    return keyOf([resting, figureOf(fight.picture), peal]);
  });
  expect(new Set(looks).size).toBe(1);
});

describe("allies", () => {
  test.each([
    ["shepherd", { special: true }],
    ["twin", { dash: true, move: WEST }],
  ])("of the %s show in every pose, with neither the hero's white nor a colour of danger", (hero, call) => {
    const fight = arena(ROOM, { hero }).play(1, call);
    const poses = new Set();
    for (let tick = 0; tick < 90; tick += 3) {
      const { picture } = fight.play(3, { attack: tick > 30, aim: EAST });
      for (const { pose } of picture.allies) poses.add(pose);
      const pixels = painted(() => drawAllies(canvas, picture, picture.time));
      expect(pixels.length).toBeGreaterThan(8);
      expect(["white", ...DANGER_COLOURS].filter((name) => has(pixels, name))).toEqual([]);
    }
    expect([...poses]).toEqual(expect.arrayContaining(["spawn", "attack"]));
  });

  test("are in the scene", () => {
    const { picture } = arena(ROOM, { hero: "twin" }).dash(WEST);
    const frames = [picture, { ...picture, allies: [] }].map(
      (each) => frameOf(new Scene(canvas, each)).pixels,
    );
    expect(frames[0].filter((pixel, at) => pixel !== frames[1][at]).length).toBeGreaterThan(80);
  });

  test("of a replay are drawn with any hero, and only so many", () => {
    const { picture } = arena(ROOM, { hero: "twin" }).dash(WEST);
    const [ally] = picture.allies;
    const flock = (length) =>
      Array.from({ length }, (_, id) => ({ ...ally, kind: "servant", id, x: 9 * id }));
    const drawn = (changes) => painted(() => drawAllies(canvas, { ...picture, ...changes }, 0));
    for (const { sheet } of HEROES.rows)
      expect(drawn({ hero: { ...picture.hero, kind: sheet } })).not.toEqual([]);
    expect(drawn({ allies: flock(5000) })).toEqual(drawn({ allies: flock(12) }));
  });
});

test("each rule's effect has its own shape, no colour of danger, and is gone within 0.7 s", () => {
  const events = [
    ["toll", ""],
    ["sweep", "sword"],
    ["rise", "servant"],
    ["rise", "reflection"],
    ["nip", "servant"],
    ["crumble", "servant"],
    ["crumble", "reflection"],
    ["reflect", "arrow"],
    ["bleed", ""],
    ["last-stand", ""],
  ];
  const { picture } = arena(ROOM, { hero: "keeper" });
  const shapes = events.map(([type, kind]) => {
    const vfx = new VisualEffects(canvas);
    showEvent(vfx, { type, kind, x: 60, y: 44, angle: 0, amount: 28 }, picture);
    const frames = Array.from({ length: ticks(0.7) / 6 + 1 }, () => {
      const pixels = painted(() => vfx.draw("air"));
      for (let tick = 0; tick < 6; tick++) vfx.step();
      return pixels;
    });
    expect([frames[1].length > 4, frames.at(-1)], `${type} ${kind}`).toEqual([true, []]);
    const isRed = ({ colour }) => colour >> 16 > 170 && ((colour >> 8) & 255) < 90;
    expect(frames.flat().filter(isRed), type).toEqual([]);
    return frames[1].map(({ x, y }) => [x, y]).join();
  });
  expect(new Set(shapes).size).toBe(events.length);
});

test.each([
  ["penitent", 5, 5, false],
  ["penitent", 5, 80, true],
  ["penitent", 3, 80, true],
  ["penitent", 2, 80, false],
  ["knight", 5, 80, false],
])(
  "the %s with %i hearts, %i ticks after a special, has a heart underfoot if blood buys one",
  (hero, hearts, wait, buys) => {
    const fight = arena(hall("..@.........a.", 9), { hero, weapon: "hammer" });
    fight.runState.hearts = hearts;
    const { picture, status } = fight.play(1, { special: true, aim: WEST }).play(wait);
    const marks = painted(() => drawReadiness(canvas, picture, status));
    expect(marks.every(isInside(readinessArea(picture, status)))).toBe(true);
    expect(has(marks, "gold2")).toBe(buys);
    expect(fight.play(2, { special: true }).count("bleed")).toBe(Number(buys));
  },
);

test("the heart waits as long as the rule does, however much of the special has been given back", () => {
  const fight = arena(hall("..@.........a.", 9), { hero: "penitent", weapon: "hammer" });
  fight.play(1, { special: true, aim: WEST }).play(40);
  fight.hero.specialWait >>= 2;
  const { picture, status } = fight.play(1);
  expect(status.specialCharge).toBeGreaterThan(70);
  const marks = painted(() => drawReadiness(canvas, picture, status));
  expect(has(marks, "gold2")).toBe(false);
  expect(fight.play(2, { special: true }).count("bleed")).toBe(0);
});

describe("words", () => {
  /** Each thing said in a minute of the first fight, in which the hero only once presses the dash's button, winded. */
  function saidTo(hero) {
    const fight = arena(hall("........@.........a", 15), { hero });
    const scene = new Scene(canvas, fight.picture);
    fight.hero.breath = 0;
    const said = new Set();
    for (let tick = 0; tick < ticks(80); tick++) {
      const events = tick === 10 ? fight.play(1, { dash: true }).events : [];
      scene.observe(fight.picture, events);
      if (tick % ticks(4) === 5)
        said.add(wordsIn(frameOf(scene, { withHelp: true, teaches: true, cols: 48 })));
    }
    return [...said].join("\n");
  }

  test.each([
    ["bulwark", /Raise your shield with Space.*does not protect.*sends shots back/s, /dash/i],
    ["keeper", /Ring with J.*Peal, with E/s, /Attack|Parry/],
    ["shepherd", /The slain rise/, /Ring|shield/],
    ["penitent", /buys your special with blood/, /Ring|shield/],
    ["twin", /leave your reflection/, /Ring|shield/],
  ])("the %s is taught its own rule, and no other's", (hero, own, foreign) => {
    const said = saidTo(hero);
    expect(said).toMatch(own);
    expect(said).not.toMatch(foreign);
  });

  test.each([
    ["knight", ["Attack", "Dash", "Special"]],
    ["bulwark", ["Attack", "Shield", "Special"]],
    ["keeper", ["Ring", "Dash", "Peal"]],
  ])("the first room names the %s's buttons", (hero, names) => {
    const { picture } = arena(hall(".........@.........", 15), { hero, room: "start" });
    const words = wordsIn(frameOf(new Scene(canvas, picture), { withHelp: true }));
    expect(words.match(/\w+(?= (J|Space|E) or)/g)).toEqual(names);
  });

  test.each([
    ["knight", "dodge", "D O D G E !"],
    ["bulwark", "dodge", "B L O C K !"],
    ["knight", "last-stand", "LAST STAND"],
    ["knight", "revive", "R E V I V E D"],
  ])("the %s's %s is called out", (hero, type, words) => {
    const { picture } = arena(ROOM, { hero });
    const scene = new Scene(canvas, picture);
    scene.observe(picture, [{ ...picture.hero, type, kind: "", amount: 0 }]);
    expect(wordsIn(frameOf(scene, { withHelp: true }))).toBe(words);
  });
});
