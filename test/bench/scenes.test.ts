import { expect, test } from "vitest";
import { BenchEngine } from "../../bench/engine/bench-engine.ts";
import { playFrames } from "../../bench/engine/play-frames.ts";
import { SCENES } from "../../bench/scenes/api.ts";
import { BENCH_SPEC } from "../../bench/scenes/bench-scene.ts";
import { swarmWorld } from "../../bench/scenes/swarm.ts";
import { FIGHTS } from "../../bench/ssh/scripted-player.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { SMALLEST_GRID as grid } from "../../core/protocol/units.ts";
import { bossOf } from "../../core/rules/bosses.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { kernel } from "../support/kernel.ts";

const engine = new BenchEngine(kernel);
const SLOW = { timeout: 120_000 };

test.each(SCENES)("%s moves, and gives the same frames each time it is played", SLOW, (scene) => {
  const play = () =>
    Array.from(playFrames(engine, { scene, grid, floor: 1 }, { from: 0.1, count: 30 }), ({ ansi }) =>
      Buffer.from(ansi).toString(),
    );
  const first = play();
  expect(first.slice(2).join("")).not.toBe("");
  expect(play()).toEqual(first);
});

test.each(FLOORS.map((_, nth) => [bossOf(BENCH_SPEC, nth + 1), nth + 1]))(
  "the recording holds a fight with %s",
  SLOW,
  (id, floor) => {
    const [{ status }] = playFrames(engine, { scene: "boss", grid, floor }, { from: 0.6, count: 1 });
    expect(status.boss.id).toBe(id);
    expect(status.boss.health).toBeLessThan(status.boss.maxHealth);
    expect(status.hearts).toBeGreaterThan(0);
  },
);

test("a boss fight begins again after its last blow", SLOW, () => {
  const frames = [...playFrames(engine, { scene: "boss", grid, floor: 1 }, { from: 0.999, count: 30 })];
  expect(frames.at(-1).status.tick).toBeLessThan(30);
});

test("swarms of any size are equally dense", () => {
  const groundEach = (actors) => {
    const { roomState, ground } = swarmWorld(kernel.physics(2 * actors), actors);
    expect(roomState.enemies).toHaveLength(actors);
    return ground.open.length / actors;
  };
  expect(groundEach(1000) / groundEach(100)).toBeCloseTo(1, 1);
});

test.each(["text", "braille", "quadrants"])("%s seldom repeats a character in the same colours", (scene) => {
  const frames = Array.from(playFrames(engine, { scene, grid }, { count: 20 }), ({ ansi }) =>
    Buffer.from(ansi),
  );
  const cells = frames.slice(1).join("").split("[38;2;");
  expect(new Set(cells).size / cells.length).toBeGreaterThan(0.95);
});

test.each(Object.entries(FIGHTS))(
  "the SSH benchmark's players find the %s fight by walking east",
  (_, spec) => {
    const simulation = new Simulation(kernel.physics(), spec);
    for (let tick = 0; tick < 120; tick++) simulation.step({ move: 0, aim: -1 });
    expect(simulation.status().wave).toMatchObject({ number: 1 });
  },
);
