import { expect, test } from "vitest";
import { hasSprite } from "../../../core/art/sprites.ts";
import { SHOT_CORES } from "../../../core/art/text/incantations.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOL_IDS } from "../../../core/content/boons/school.ts";
import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { PRIZES } from "../../../core/content/dungeon/doors.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { specOf } from "../../../core/protocol/run.ts";
import { playOut } from "../../../worker/engine/headless/bot-run.ts";
import { Canvas } from "../../../worker/scene/canvas.ts";
import { Scene } from "../../../worker/scene/scene.ts";
import { Simulation } from "../../../worker/sim/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { arena, EAST, hall } from "../sim/arena.ts";

const canvas = new Canvas(kernel.raster());
const VIEW = { x: 0, y: 0, width: 160, height: 90 };
const ON = { shake: true, flashes: true, damageNumbers: true };
canvas.raster.resize(160, 45, "true");

function snapshotOf(scene, effects = ON) {
  scene.draw({ view: VIEW, effects, controlsHelp: [] });
  return canvas.raster.snapshot();
}

const countOf = ({ pixels }, colour) => pixels.filter((pixel) => pixel === colour).length;

/** The frames of a fight in which the hero is struck twenty times a second. */
function framesUnderAttack(effects) {
  const { picture } = arena(hall("....@...."));
  const scene = new Scene(canvas, picture);
  const hurt = { type: "hurt", kind: "skeleton", x: picture.hero.x, y: picture.hero.y, angle: 0, amount: 1 };
  return Array.from({ length: 180 }, (_, tick) => {
    scene.observe(picture, tick % 3 === 0 ? [hurt] : []);
    const { dCols } = scene.draw({ view: VIEW, effects, controlsHelp: [] });
    return { corner: canvas.raster.snapshot().pixels[0], shaken: tick > 0 && dCols !== 0 };
  });
}

test("twenty hits a second make at most three large flashes a second", () => {
  const frames = framesUnderAttack(ON);
  const onsets = frames.flatMap(({ corner }, tick) =>
    corner > (frames[tick - 1]?.corner ?? PALETTE.black) ? [tick] : [],
  );
  expect(onsets.length).toBeGreaterThan(5);
  expect(onsets.slice(1).every((tick, nth) => tick - onsets[nth] >= 20)).toBe(true);
  expect(frames.some(({ shaken }) => shaken)).toBe(true);
});

test("flash and shake can be turned off", () => {
  const frames = framesUnderAttack({ ...ON, shake: false, flashes: false });
  expect([new Set(frames.map(({ corner }) => corner)).size, frames.some(({ shaken }) => shaken)]).toEqual([
    1,
    false,
  ]);
});

test("a telegraph and an enemy shot are as bright on the darkest floor as on the first", () => {
  const brightOn = (floor) => {
    const { picture } = arena(hall("....@..a....."), { floor, awake: "a" }).play(5);
    const frame = snapshotOf(
      new Scene(canvas, { ...picture, shots: [{ id: 9, kind: "hex", x: 90, y: 20, angle: 0, since: 0 }] }),
    );
    return [countOf(frame, PALETTE.red4), countOf(frame, PALETTE.pink1)];
  };
  expect(Math.min(...brightOn(1))).toBeGreaterThan(4);
  expect(brightOn(5)).toEqual(brightOn(1));
});

test("a hit shows its damage, unless numbers are off", () => {
  const fight = arena(hall("@.a"), { boons: ["berserkers-rage"] }).attack();
  const scene = new Scene(canvas, fight.picture);
  scene.observe(fight.picture, fight.all("hit"));
  expect(snapshotOf(scene).text.join("")).toContain("3");
  expect(
    snapshotOf(scene, { ...ON, damageNumbers: false })
      .text.join("")
      .trim(),
  ).toBe("");
});

test("each enemy has one running total, which is a whole number", () => {
  const fight = arena(hall("....@.a...")).attack();
  const scene = new Scene(canvas, fight.picture);
  const [hit] = fight.all("hit");
  const totalsAfter = (...hits) => {
    scene.observe(
      fight.picture,
      hits.map(([amount, dx]) => ({ ...hit, amount, x: hit.x + dx })),
    );
    return snapshotOf(scene).text.join(" ").trim().split(/\s+/).sort();
  };
  expect(totalsAfter([400, 0], [410, 0], [12_350, 20])).toEqual(["124", "8"]);
  expect(totalsAfter([939, 4])).toEqual(["124", "17"]);
});

test("each weapon is swung in its own way, through several poses", () => {
  const swings = WEAPONS.ids.map((weapon) => {
    const fight = arena(hall("....@...."), { weapon });
    return Array.from({ length: 9 }, () =>
      snapshotOf(new Scene(canvas, fight.play(1, { aim: EAST, attack: true }).picture)).pixels.join(),
    );
  });
  for (const poses of swings) expect(new Set(poses).size).toBeGreaterThan(2);
  expect(new Set(swings.map((poses) => poses.join())).size).toBe(WEAPONS.ids.length);
});

test("every enemy, shot, weapon, special, card and door has its art", () => {
  const wanted = [
    ...ENEMIES.ids.map((id) => `${id}.death`),
    ...SHOTS.rows
      .filter(({ id, patch, glyphs }) => !patch && !glyphs && !SHOT_CORES[id])
      .map(({ id }) => `shot.${id}`),
    ...WEAPONS.ids.flatMap((id) => [`held.${id}`, `icon.${id}`]),
    ...[...BOONS.ids, ...TEMPERINGS.ids].map((id) => `icon.${id}`),
    ...MOVESETS.rows.map(({ special }) => `hero.${special.id}`),
    ...[...SCHOOL_IDS, ...Object.keys(PRIZES)].map((id) => `sign.${id}`),
    ...UPGRADES.rows.map(({ icon }) => `icon.${icon}`),
  ];
  expect(wanted.filter((id) => !hasSprite(id))).toEqual([]);
});

test("a run through all five floors can be drawn, and drawing it changes nothing", () => {
  const boons = BOONS.ids.filter((id) => id !== "deaths-bargain");
  const spec = specOf("K7QM-2XPD", { upgrades: UPGRADES.ids, boons, assist: true });
  const unseen = playOut(new Simulation(kernel.physics(), spec), { skill: "expert" });
  const simulation = new Simulation(kernel.physics(), spec);
  const scene = new Scene(canvas, simulation.picture());
  const watch = (_, events) => {
    scene.observe(simulation.picture(), events);
    if (simulation.tick % 7 === 0) scene.draw({ view: VIEW, effects: ON, controlsHelp: [] });
  };
  expect(playOut(simulation, { skill: "expert", watch })).toEqual(unseen);
  expect(unseen.outcome).toBe("victory");
});
