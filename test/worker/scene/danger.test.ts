// The colours and shapes that mean danger.

import { describe, expect, test } from "vitest";
import { spriteFrames } from "../../../core/art/sprites.ts";
import { SHOT_CORES } from "../../../core/art/text/incantations.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { AILMENT_IDS } from "../../../core/content/combat/ailments.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { dimmed } from "../../../worker/scene/canvas.ts";
import { DANGER_COLOURS } from "../../../worker/scene/colours.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { arena, EAST, hall, SOUTH } from "../sim/arena.ts";
import { canvas, colourAt, countOf, frameOf, lumaOf, wordsIn } from "./frames.ts";

const ROOM = hall(".........@........", 9);
const { picture } = arena(ROOM);
const { x, y } = picture.hero;
const REDS = new Set(DANGER_COLOURS.flatMap((name) => [PALETTE[name], dimmed(PALETTE[name])]));
const redsIn = ({ pixels }) => pixels.filter((pixel) => REDS.has(pixel)).length;
const shown = (changes, options) => frameOf(new Scene(canvas, { ...picture, ...changes }), options);
const circle = (dx, due, rest) => ({
  id: dx,
  kind: "circle",
  x: x + dx,
  y,
  angle: 0,
  since: 0,
  lasts: due,
  reach: 12,
  width: 0,
  ...rest,
});

describe("red and pink", () => {
  const calm = redsIn(shown({}));

  test("are in every enemy shot, and in none of the hero's", () => {
    for (const { id, hostile } of SHOTS.rows.filter(({ patch, glyphs }) => !patch && !glyphs))
      expect(
        spriteFrames(`${SHOT_CORES[id] ? "glyph-shot" : "shot"}.${id}`).some(({ pixels }) =>
          pixels.some((pixel) => REDS.has(pixel & 0xffffff)),
        ),
        id,
      ).toBe(hostile);
  });

  test("are in nothing that a weapon, relic, boon or ailment does", () => {
    const sources = [...RELICS.ids, ...BOONS.ids, ...AILMENT_IDS];
    const events = [
      ...["hit", "crit", "blast", "arc", "beam", "bolt", "empower", "parry"].flatMap((type) =>
        sources.map((kind) => [type, kind]),
      ),
      ...["swing", "sweep", "cleave", "finisher", "dash-attack"].flatMap((type) =>
        WEAPONS.ids.map((kind) => [type, kind]),
      ),
      ...["dodge", "block", "revive", "power-up", "ready", "xp", "dash"].map((type) => [type, ""]),
    ];
    const reddened = events.filter(([type, kind]) => {
      const scene = new Scene(canvas, picture);
      scene.observe(picture, [{ type, kind, x: x + 20, y, angle: EAST, amount: 16 }]);
      scene.observe(picture, []);
      return redsIn(frameOf(scene, { cols: 80, rows: 20 })) > calm;
    });
    expect(reddened).toEqual([]);
  });

  test.each(ENEMIES.ids)("are not in the sparks of a blow on %s, and outline it as it winds up", (id) => {
    const { enemies } = arena(ROOM.replace("@....", "@...a"), { kinds: { a: id } }).picture;
    const scene = new Scene(canvas, { ...picture, enemies });
    const before = redsIn(frameOf(scene));
    scene.observe({ ...picture, enemies }, [{ ...enemies[0], type: "crit", kind: "sword", amount: 1 }]);
    for (let tick = 0; tick < 8; tick++) scene.observe({ ...picture, enemies }, []);
    expect(redsIn(frameOf(scene))).toBeLessThanOrEqual(before);
    const windingUp = [{ ...enemies[0], pose: "windup", using: ENEMIES.get(id).moves[0].id, lasts: 30 }];
    expect(redsIn(shown({ enemies: windingUp }))).toBeGreaterThan(before + 12);
  });

  test.each(ELITES.ids)("do not outline a %s elite", (elite) => {
    const { enemies } = arena(ROOM.replace("@....", "@...a")).picture;
    expect(redsIn(shown({ enemies: [{ ...enemies[0], elite }] }))).toBe(redsIn(shown({ enemies })));
  });
});

describe("telegraphs", () => {
  test("that overlap have one outline, and are no darker where they do", () => {
    const [one, both] = [[circle(30, 60)], [circle(30, 60), circle(44, 60)]].map((warnings) =>
      shown({ warnings }),
    );
    expect(colourAt(one, x + 42, y + 1)).toBe(PALETTE.red4);
    expect(colourAt(both, x + 42, y + 1)).not.toBe(PALETTE.red4);
    expect(colourAt(both, x + 37, y + 3)).toBe(colourAt(one, x + 37, y + 3));
  });

  test("fill towards their moment", () => {
    const filled = [10, 30, 50].map((time) => {
      const [frame, empty] = [0, time].map((since) => shown({ time, warnings: [circle(40, 70, { since })] }));
      return frame.pixels.filter((pixel, at) => pixel !== empty.pixels[at]).length;
    });
    expect(filled[0]).toBeGreaterThan(0);
    expect(filled[1]).toBeGreaterThan(2 * filled[0]);
    expect(filled[2]).toBeGreaterThan(2 * filled[1]);
  });

  test("are bright only if they are next, in the room or for the hero", () => {
    const warnings = [
      circle(-60, 5),
      circle(-30, 5),
      circle(0, 50, { reach: 14 }),
      circle(30, 40),
      circle(60, 20),
    ];
    const edgesOf = (all) => all.map((each) => colourAt(shown({ warnings: all }), each.x + each.reach, y));
    const { white, red4, red2 } = PALETTE;
    expect(edgesOf(warnings)).toEqual([white, white, red4, red2, red2]);
    expect(edgesOf(warnings.slice(2))).toEqual([red4, red2, red4]);
  });

  test.each([1, 2, 3, 4, 5])("show their order and their edge by lightness alone, on floor %i", (floor) => {
    const { room } = arena(ROOM, { floor }).picture;
    const frame = shown({ room, warnings: [circle(-50, 5), circle(0, 50, { reach: 14 })] });
    const later = shown({ room, warnings: [circle(-50, 5), circle(50, 50)] });
    const lumas = [colourAt(frame, x - 38, y), colourAt(frame, x + 14, y), colourAt(later, x + 62, y)].map(
      lumaOf,
    );
    expect(lumas[0] - lumas[1]).toBeGreaterThan(60);
    expect(lumas[1] - lumas[2]).toBeGreaterThan(60);
    expect(lumas[1] - lumaOf(colourAt(frame, x + 16, y))).toBeGreaterThan(60);
  });

  test("of ground that hurts now are striped, and no others are", () => {
    const stripesIn = (kind) => {
      const frame = shown({ warnings: [circle(40, 60, { kind })] });
      const lumas = Array.from({ length: 16 }, (_, nth) => lumaOf(colourAt(frame, x + 32 + nth, y + 4)));
      return lumas.filter((luma, nth) => luma - lumas[nth - 1] > 25).length;
    };
    expect(stripesIn("ground")).toBeGreaterThanOrEqual(3);
    expect(stripesIn("circle")).toBeLessThanOrEqual(1);
  });

  test("make a number move aside, and it is never cut", () => {
    for (let dy = -30; dy <= 0; dy += 3) {
      const lane = circle(10, 60, { kind: "lane", y: y + dy, reach: 60, width: 3 });
      const scene = new Scene(canvas, { ...picture, warnings: [lane] });
      const before = countOf(frameOf(scene), PALETTE.red4);
      scene.observe({ ...picture, warnings: [lane] }, [
        { type: "hit", kind: "sword", x: x + 40, y, angle: 0, amount: 12_300 },
      ]);
      const frame = frameOf(scene);
      expect(countOf(frame, PALETTE.red4)).toBe(before);
      expect(["123", ""]).toContain(wordsIn(frame));
    }
  });
});

describe("beyond the view", () => {
  const far = arena(hall(`@${".".repeat(30)}a`)).picture;
  const atRightEdge = (changes, colour) =>
    frameOf(new Scene(canvas, { ...far, ...changes })).pixels.filter(
      (pixel, at) => at % 160 > 154 && pixel === PALETTE[colour],
    ).length;

  test("an enemy has a small marker, which grows and fills as it winds up", () => {
    const windingUp = (time) => ({
      time,
      enemies: [{ ...far.enemies[0], pose: "windup", since: 0, lasts: 30 }],
    });
    expect([
      atRightEdge({}, "stone4"),
      atRightEdge({}, "red3"),
      atRightEdge({ enemies: [] }, "stone4"),
    ]).toEqual([4, 0, 0]);
    expect([0, 15, 30].map((time) => atRightEdge(windingUp(time), "red3"))).toEqual([25, 16, 0]);
  });

  test("a shot has one only if it is coming at the hero", () => {
    const markerOf = (angle) =>
      countOf(
        shown({ shots: [{ id: 1, kind: "hex", x, y: y - 34, angle, since: 0 }] }, { cols: 80, rows: 20 }),
        PALETTE.pink1,
      );
    expect([markerOf(SOUTH), markerOf(EAST)]).toEqual([9, 0]);
  });
});
