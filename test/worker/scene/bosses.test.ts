import { describe, expect, test } from "vitest";
import { phaseSheetName } from "../../../core/art/bosses/phases.ts";
import { hasSprite, spriteFrames } from "../../../core/art/sprites.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { showEntrance, showPhase } from "../../../worker/scene/effects/entrances.ts";
import { VisualEffects } from "../../../worker/scene/effects/visual-effects.ts";
import { ARRIVAL_SHARE, ARRIVALS } from "../../../worker/scene/figures/arrivals.ts";
import { drawEnemy, lastSheetOf, poseFrame } from "../../../worker/scene/figures/figures.ts";
import { drawPixel, pixelsOf } from "../../../worker/scene/figures/pixels.ts";
import { arena, EAST, hall, WEST } from "../sim/arena.ts";
import { canvas } from "./frames.ts";

const BOSSES = ENEMIES.rows.filter(isBoss);
const ROOM = hall("@......a......", 11);
const SPOT = { x: 60, y: 60 };
const FAR_HERO = { x: 0, y: 200 };

/** What a drawing leaves on an empty screen. */
function drawn(draw) {
  Object.assign(canvas, { x: 0, y: 0 });
  canvas.raster.resize(120, 40, "true");
  canvas.raster.begin(1000, 1000, PALETTE.dusk);
  draw();
  const { pixels, text } = canvas.raster.snapshot();
  return { pixels: [...pixels], words: text.join("\n").trim() };
}

const figureOf = (kind, changes) => ({
  ...arena(ROOM, { kinds: { a: kind } }).picture.enemies[0],
  ...SPOT,
  ...changes,
});
const shown = (figure, time = 0, hero = FAR_HERO) => drawn(() => drawEnemy(canvas, figure, hero, time, true));
const differences = (one, other) => one.filter((each, at) => each !== other[at]).length;
const shapeOf = (id) => [...spriteFrames(id)[0].pixels].map(Boolean);

describe.each(BOSSES)("$name", ({ id, moves, phasesAt }) => {
  test("has a wind-up of its own for each move that changes the room, and no two of its poses are alike", () => {
    for (const move of moves.filter(({ changesRoom }) => changesRoom))
      expect(spriteFrames(`${id}.${move.id}`), move.id).toHaveLength(2);
    const strips = [...new Set(["idle", ...moves.map((move) => move.id)])].filter((strip) =>
      hasSprite(`${id}.${strip}`),
    );
    const first = (strip) => spriteFrames(`${id}.${strip}`)[0].pixels;
    for (const [nth, one] of strips.entries())
      for (const other of strips.slice(nth + 1))
        expect(differences(first(one), first(other)), `${one} and ${other}`).toBeGreaterThan(30);
  });

  test("takes a new shape as each phase begins, and dies in the last", () => {
    const fight = arena(ROOM, { kinds: { a: id }, awake: "a" });
    const { a: boss } = fight.enemies;
    const idle = () => poseFrame(canvas, { ...fight.picture.enemies[0], pose: "idle", id: 0, using: "" }, 0);
    expect(idle()).toBe(canvas.frame(`${id}.idle`));
    for (const [nth, percent] of phasesAt.entries()) {
      const [before, after] = [1, 2].map((phase) => `${phaseSheetName(id, nth + phase)}.idle`);
      boss.health = Math.floor((boss.maxHealth * percent) / 100);
      fight.until(() => boss.phase === nth + 2);
      expect(idle()).toBe(canvas.frame(after));
      expect(differences(shapeOf(before), shapeOf(after))).toBeGreaterThan(20);
    }
    expect(idle()).toBe(canvas.frame(`${lastSheetOf(id)}.idle`));
  });

  test("sheds its old look at a change of phase, and nothing for a phase that it lacks", () => {
    const boss = figureOf(id, { looks: LOOKS.enraged });
    const piecesAt = (amount) => {
      const vfx = new VisualEffects(canvas);
      showPhase(vfx, { ...boss, type: "phase", amount }, { enemies: [boss] });
      return drawn(() => vfx.draw("strike")).pixels.filter((pixel) => pixel !== PALETTE.dusk).length;
    };
    expect([piecesAt(2), piecesAt(99)]).toEqual([pixelsOf(`${id}.idle`, false).length, 0]);
  });

  test("is seen to arrive, step by step, and roars once it has", () => {
    const boss = figureOf(id, { pose: "spawn", since: 0, lasts: TUNING.bossEntranceTicks });
    const ticks = Math.round(ARRIVAL_SHARE * boss.lasts);
    const frames = [0.15, 0.35, 0.6, 0.9, 1].map((share) => shown(boss, Math.round(share * ticks)).pixels);
    for (const [nth, frame] of frames.slice(1).entries())
      expect(differences(frame, frames[nth])).toBeGreaterThan(20);

    const vfx = new VisualEffects(canvas);
    showEntrance(vfx, { ...boss, type: "spawn" }, { enemies: [boss] });
    while (vfx.flashColour === null && vfx.clock < boss.lasts) vfx.step();
    expect(vfx.clock).toBe(ticks);
  });
});

test("no two bosses arrive in the same way", () => {
  expect(new Set(BOSSES.map(({ id }) => ARRIVALS[id]).filter(Boolean)).size).toBe(BOSSES.length);
});

test("the Archivist arrives in real letters, and none covers the hero", () => {
  const boss = figureOf("archivist", { pose: "spawn", since: 0, lasts: 100 });
  const lettersWith = (hero) => shown(boss, 50, hero).words.replace(/\s/g, "").length;
  expect(shown(boss, 50).words).toContain("ALL THAT YOU");
  expect(lettersWith({ x: SPOT.x, y: SPOT.y - 10 })).toBeLessThan(lettersWith(FAR_HERO) - 60);
});

test("a boss turns to face the hero, unless that would mirror its writing", () => {
  const turns = (kind, changes) => {
    const [east, west] = [EAST, WEST].map((angle) => shown(figureOf(kind, { angle, ...changes })).pixels);
    return differences(east, west) > 0;
  };
  const backspacing = { pose: "windup", using: "backspace", lasts: 40 };
  expect([turns("hollow-sovereign"), turns("hollow-sovereign", backspacing), turns("archivist")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a boss leaves the ground before it lands somewhere else, and only then", () => {
  const risenBy = (using) => {
    const boss = figureOf("gravedigger", { pose: "windup", using, since: 0, lasts: 58 });
    const [early, late] = [40, 56].map((time) =>
      shown(boss, time).pixels.findLastIndex((pixel) => pixel !== PALETTE.dusk),
    );
    return (early - late) / 120;
  };
  expect([risenBy("vault") > 10, risenBy("chop")]).toEqual([true, 0]);
});

test.each([false, true])("a sprite's pixels are drawn where the sprite is, mirrored: %s", (flip) => {
  const whole = drawn(() => canvas.stand(canvas.frame("briar-stag.idle"), SPOT.x, SPOT.y, { flip }));
  const apart = drawn(() => {
    for (const pixel of pixelsOf("briar-stag.idle", flip)) drawPixel(canvas, SPOT, pixel);
  });
  expect(differences(whole.pixels, apart.pixels)).toBe(0);
});
