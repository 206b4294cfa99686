import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { docTables } from "../../bench/node/tables.ts";
import { Meter } from "../../bench/page/meter.ts";
import { withTables } from "../../bench/report/markdown.ts";
import { peerChart } from "../../bench/report/peer-chart.ts";
import { SCENES } from "../../bench/scenes/api.ts";
import { USUAL_GRID } from "../../core/protocol/units.ts";

const figures = new Meter().figures();
const renderers = { fast: figures, stock: figures, floor: figures };
const times = { base: 1, other: 4, ratio: 4 };
const bytes = { frames: 60, ours: 1000, classic: 4000 };
const load = (players) => ({
  players,
  fps: 60,
  wireBytesPerSecond: 9e4,
  processorMs: 50 * players,
  residentBytes: 1e7 * players,
});
const pace = (fps) => ({ fps, busyMs: 1, frameMs: [1000 / fps] });
const peerResult = (scene, fps) => ({
  scene,
  grid: USUAL_GRID,
  paces: { fast: pace(100), dom: pace(5), hterm: pace(fps) },
});
// biome-ignore format: related measures share a line
const MEASURES = {
  node: "Node 20 on a test", machine: { browser: "Chromium 156", gpu: "a GPU", fineTimers: true },
  boss: renderers, lights: renderers, bosses: [figures], results: SCENES.map((scene) => ({ scene, grid: USUAL_GRID, ...renderers })),
  peers: [peerResult("boss", 20), peerResult("logs", 125), peerResult("fire", 10)],
  busiestFloor: 1, bossBytes: [bytes], scrollBytes: bytes,
  kernels: times, terminalKit: times, swarm: times, grid: times,
  latencyMs: { p95: 20 }, stillMenuFrames: 0, heapGrowthBytes: 0, wasmGrowthBytes: 0, simulationSpeed: 300,
  ssh: { near: load(2), far: load(2), crowd: load(20), capped: load(2), stallFrames: 12 },
};

test("--write finds a place for every table in the docs", () => {
  const written = Object.entries(docTables(MEASURES))
    .map(([name, tables]) =>
      withTables(readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8"), tables),
    )
    .join("");
  expect(written).toMatch(/\| fpsVsBestPeer +\| 5 +\| ≥ 2.5 +\| met /);
  expect(written).toMatch(/\| leastFpsVsBestPeer +\| 0.800 +\| ≥ 1 +\| MISSED .*hterm.*plain logs/);
  expect(written).toContain("| Node 20 on a test |");
  expect(written).toMatch(/\| wasmVsJs +\| 4 +\| ≥ 3 +\| met /);
  expect(written).toMatch(/\| sshGrowth +\| 10 +\| ≤ 11 +\| met /);
});

test("the chart's bars are as long as the frame rates, the fastest first", () => {
  const bars = peerChart([peerResult("logs", 125)]).matchAll(/>([\w ]+)<\/text>\n<rect [^>]*width="(\d+)"/g);
  expect(Array.from(bars, ([, name, width]) => `${name} ${width}`)).toEqual([
    "hterm 150",
    "fast path 120",
    "xterm DOM 6",
  ]);
});
