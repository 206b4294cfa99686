import { describe, expect, test } from "vitest";
import { INCANTATIONS, RUNES, SHOT_CORES } from "../../../../core/art/text/incantations.ts";
import { glyphOf, SHOTS } from "../../../../core/content/combat/shots.ts";
import { ENEMIES, isBoss } from "../../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { wrap } from "../../../../core/protocol/text.ts";
import clipFont from "../../../../worker/engine/clip/clip-font.json" with { type: "json" };
import { glow, OPAQUE } from "../../../../worker/scene/canvas.ts";
import { DANGER_COLOURS } from "../../../../worker/scene/colours.ts";
import { GlyphLayer } from "../../../../worker/scene/text/glyph-layer.ts";
import { MOST_IN_SMALL_VIEW, MOST_LETTERS } from "../../../../worker/scene/text/loose-letters.ts";
import { arena, EAST, WEST } from "../../sim/arena.ts";
import { canvas, countOf, lumaOf } from "../frames.ts";
import { GRIDS, HALL, lettersIn, watch } from "./watch.ts";

const { picture: fight, status } = arena(HALL);
const [enemy] = fight.enemies;
const empty = { ...fight, enemies: [] };
const kill = (kind, angle = EAST, at = enemy) => ({ type: "kill", kind, x: at.x, y: at.y, angle, amount: 0 });
const after = (ticks, event, options) => watch(empty, status, options).show(empty, [event], ticks);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const capitalsIn = (frame) => lettersIn(frame).filter(({ character }) => /[A-Z]/.test(character));

describe("the slain", () => {
  test.each(ENEMIES.rows.filter((kind) => !isBoss(kind)))(
    "$name can be read for an instant",
    ({ id, name }) => {
      expect(after(6, kill(id), { mode: "256" }).frame().view.join()).toContain(name.toUpperCase());
    },
  );

  test("no letter of any body is red or pink", () => {
    const isRed = (ink) =>
      ink >> 16 > 2.5 * ((ink >> 8) & 255) + 10 &&
      ink >> 16 > (ink & 255) &&
      (ink & 255) > ((ink >> 8) & 255);
    for (const kind of ENEMIES.rows)
      expect(
        lettersIn(after(isBoss(kind) ? 50 : 6, kill(kind.id)).frame()).filter(({ ink }) => isRed(ink)),
        kind.id,
      ).toEqual([]);
  });

  test("a name moves aside for the hero", () => {
    const beside = { x: fight.hero.x - 6, y: fight.hero.y };
    expect(
      after(6, kill("necromancer", WEST, beside))
        .frame()
        .view.join(),
    ).toContain("NECROMANCER");
  });

  test("the letters are flung along the blow, lie a while, and are then gone", () => {
    const [east, west] = [EAST, WEST].map((angle) => after(120, kill("slime", angle)).frame());
    const offset = (frame) => mean(capitalsIn(frame).map(({ col }) => col - frame.origin.x - enemy.x));
    expect(offset(east)).toBeGreaterThan(10);
    expect(offset(west)).toBeLessThan(-10);
    expect(
      capitalsIn(east)
        .map(({ character }) => character)
        .sort(),
    ).toEqual([..."EILMS"]);
    expect(lettersIn(after(700, kill("slime")).frame())).toEqual([]);
  });

  test("they bounce off a wall", () => {
    const wall = 21 * 8;
    const frame = after(120, kill("slime", EAST, { x: wall - 8, y: enemy.y }), { cols: 200 }).frame();
    expect(capitalsIn(frame).filter(({ col }) => col - frame.origin.x <= wall).length).toBeGreaterThan(3);
  });

  test("they are lit by the room", () => {
    const brightnessWith = (hero) => {
      const dark = { ...empty, hero: { ...empty.hero, ...hero }, room: { ...empty.room, floor: 5 } };
      return mean(
        capitalsIn(
          watch(dark, status)
            .show(dark, [kill("slime")], 120)
            .frame(),
        ).map(({ ink }) => lumaOf(ink)),
      );
    };
    expect(brightnessWith({ x: enemy.x + 28, y: enemy.y + 22 })).toBeGreaterThan(1.2 * brightnessWith({}));
  });

  test("a dash scatters them", () => {
    const watched = after(120, kill("slime"));
    const before = watched.frame();
    const [{ col, row }] = capitalsIn(before);
    const place = { x: col - before.origin.x, y: 2 * row - before.origin.y };
    const now = watched
      .show({ ...empty, hero: { ...empty.hero, ...place, pose: "dash" } })
      .show(empty, [], 60)
      .frame();
    expect(
      capitalsIn(now).map((each) => [each.col - now.origin.x, 2 * each.row - now.origin.y]),
    ).not.toContainEqual([place.x, place.y]);
    expect(capitalsIn(now).length).toBeGreaterThan(3);
  });

  test.each(["true", "256"])(
    "a crowd's letters are bounded, and hide neither hero nor danger, in %s colours",
    (mode) => {
      const { hero } = empty;
      const danger = {
        ...empty,
        shots: [{ id: 1, kind: "bone", x: hero.x + 14, y: hero.y, angle: 0, since: 0 }],
        warnings: [
          {
            id: 2,
            kind: "circle",
            x: hero.x - 8,
            y: hero.y,
            angle: 0,
            since: 0,
            reach: 18,
            width: 0,
            lasts: 60,
          },
        ],
      };
      const kills = Array.from({ length: 200 }, (_, nth) =>
        kill("skeleton", 37 * nth, { x: hero.x - 30 + ((7 * nth) % 60), y: hero.y - 16 + (nth % 32) }),
      );
      const plain = watch(danger, status, { mode }).frame();
      const watched = watch(danger, status, { mode }).show(danger, kills);
      const brightest = mode === "true" ? [PALETTE.red4, PALETTE.pink1, PALETTE.white] : [0xffffff];
      for (const ticks of [4, 24, 80]) {
        const letters = lettersIn(watched.show(danger, [], ticks).frame());
        const hidden = letters.flatMap(({ col, row }) =>
          [0, 1].map((half) => plain.pixels[(2 * row + half) * 160 + col]),
        );
        expect(letters.length).toBeGreaterThan(40);
        expect(letters.length).toBeLessThanOrEqual(MOST_LETTERS);
        expect(hidden.filter((pixel) => brightest.includes(pixel))).toEqual([]);
      }
    },
  );

  test.each(ENEMIES.rows.filter(isBoss))(
    "$name spills, and gathers as an epitaph",
    ({ id, name, description }) => {
      const watched = after(85, kill(id));
      expect(lettersIn(watched.frame()).length).toBeGreaterThan(150);
      const words = watched.show(empty, [], 200).frame().view.join("\n");
      expect(words).toContain([...name.toUpperCase()].join(" "));
      for (const line of wrap(description, 42)) expect(words).toContain(line);
    },
  );
});

describe("spells", () => {
  test("every incantation belongs to a move, and every rune is in the clips' font", () => {
    const strays = Object.entries(INCANTATIONS).flatMap(([kind, moves]) =>
      Object.keys(moves).filter((move) => !ENEMIES.get(kind).moves.some(({ id }) => id === move)),
    );
    expect(strays).toEqual([]);
    expect([...RUNES].filter((rune) => !clipFont.characters.includes(rune))).toEqual([]);
  });

  test("a caster writes its ring and its incantation through the wind-up", () => {
    const [early, late] = [4, 34].map((time) => {
      const caster = { ...enemy, kind: "necromancer", pose: "windup", using: "raise", since: 0, lasts: 40 };
      return watch({ ...fight, time, enemies: [caster] }, status).frame();
    });
    const runesIn = (frame) => lettersIn(frame).filter(({ character }) => RUNES.includes(character)).length;
    expect(early.view.join()).not.toContain("ossa surgite");
    expect(late.view.join()).toContain("ossa surgite");
    expect(runesIn(late)).toBeGreaterThan(runesIn(early) + 10);
  });

  test("what is summoned is spelled out where it will arrive", () => {
    const frame = watch(
      { ...fight, time: 40, enemies: [{ ...enemy, pose: "spawn", since: 0, lasts: 48 }] },
      status,
    ).frame();
    expect(frame.view.join()).toContain("skeleton");
    expect(Math.abs(mean(lettersIn(frame).map(({ col }) => col)) - frame.origin.x - enemy.x)).toBeLessThan(2);
  });

  const frameWith = (kind, down = 0) =>
    watch(
      { ...empty, shots: [{ id: 7, kind, x: enemy.x, y: enemy.y + down, angle: 0, since: 0 }] },
      status,
    ).frame();

  test.each(Object.keys(SHOT_CORES))("the enemy's %s is a glyph, and no smaller than a bone", (kind) => {
    const sizeOf = (frame) => countOf(frame, PALETTE.pink1) + countOf(frame, PALETTE.pink2);
    for (const down of [0, 1]) {
      const frame = frameWith(kind, down);
      expect(SHOT_CORES[kind]).toContain(frame.view.join("").trim());
      expect(sizeOf(frame)).toBeGreaterThanOrEqual(sizeOf(frameWith("bone")));
    }
  });

  test("each of the hero's glyph shots is its character, where it is, and never red or pink", () => {
    for (const kind of SHOTS.rows.filter(({ glyphs }) => glyphs)) {
      const frame = frameWith(kind.id);
      const { text, origin } = frame;
      expect(
        DANGER_COLOURS.filter((name) =>
          lettersIn(frame).some(({ ink, paper }) => [ink, paper].includes(PALETTE[name])),
        ),
      ).toEqual([]);
      expect(text[(origin.y + enemy.y - 3) >> 1][origin.x + enemy.x], kind.id).toBe(glyphOf(kind, 7));
    }
  });
});

describe.each(GRIDS.slice(1))("at $cols×$rows", (grid) => {
  const near = { x: fight.hero.x + 16, y: fight.hero.y };

  test("the slain can be read, and leave few letters", () => {
    expect(
      after(6, kill("slime", EAST, near), grid)
        .frame()
        .view.join(),
    ).toContain("SLIME");
    const kills = Array.from({ length: 12 }, (_, nth) => kill("skeleton", 21 * nth, near));
    const letters = lettersIn(watch(empty, status, grid).show(empty, kills, 24).frame());
    expect(letters.length).toBeGreaterThan(4);
    expect(letters.length).toBeLessThanOrEqual(MOST_IN_SMALL_VIEW);
  });

  test("an arrival's name has no runes in it, and a caster's ring has few", () => {
    const frameWith = (time, figure) =>
      watch(
        { ...fight, time, enemies: [{ ...enemy, ...near, since: 0, lasts: 48, ...figure }] },
        status,
        grid,
      ).frame();
    expect(frameWith(13, { pose: "spawn" }).view.join("").trim()).toBe("skeleton");
    const casting = frameWith(40, { kind: "necromancer", pose: "windup", using: "raise" });
    const runes = lettersIn(casting).filter(({ character }) => RUNES.includes(character));
    expect(runes.length).toBeGreaterThan(2);
    expect(runes.length).toBeLessThan(11);
  });
});

test.each([0, 1])("a white edge hides a letter that lies over white, in half %i of its cell", (half) => {
  const { raster } = canvas;
  const drawWhite = () => raster.rect(4, 4 + half, 1, 1, glow("white"), OPAQUE);
  const textAfter = (draw) => {
    raster.resize(48, 38, "true");
    raster.begin(0, 0, PALETTE.black);
    Object.assign(canvas, { x: 0, y: 0 });
    const glyphs = new GlyphLayer(canvas);
    glyphs.begin({ x: 0, y: 0, width: 48, height: 76 });
    drawWhite();
    glyphs.put(4, 4, "A", PALETTE.gold2);
    glyphs.lay();
    draw();
    glyphs.finish();
    return raster.snapshot().text.join("").trim();
  };
  expect([() => {}, drawWhite].map(textAfter)).toEqual(["A", ""]);
});
