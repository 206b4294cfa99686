// Renders the README's animation: the busiest moments of one bot run, through the real scene, HUD and terminal.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { createServer } from "vite";
import { drawHud } from "../../client/ui/hud/hud.ts";
import { Painter } from "../../client/ui/painter.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { PALETTE, PALETTE_COLOURS } from "../../core/content/palette.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { type RunSpec, specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { sceneArea } from "../../core/protocol/ui.ts";
import { TICKS_PER_SECOND, ticks, USUAL_GRID } from "../../core/protocol/units.ts";
import { bossOf } from "../../core/rules/bosses.ts";
import type { Display } from "../../web/terminal/display.ts";
import { type BotOptions, playOut } from "../../worker/engine/headless/bot-run.ts";
import { Kernel } from "../../worker/kernel/kernel.ts";
import { Canvas } from "../../worker/scene/canvas.ts";
import { Scene } from "../../worker/scene/scene.ts";
import { drawUi } from "../../worker/scene/ui.ts";
import { planFloor } from "../../worker/sim/dungeon/plan.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { launchOptions } from "../browsers/chromium.ts";

const OUTPUT_FILE = "docs/play.webp";
const LOADOUT = { upgrades: UPGRADES.ids, boons: ["chain-lightning"] };
const SEEDS_TO_TRY = 200;
/** A floor and a kind of room for each clip. */
const CLIPS = ["1 combat", "1 undercroft", "2 combat", "3 boss", "4 combat", "5 boss"];
/** This floor's boss is shown as it enters. */
const ENTRANCE_FLOOR = 3;
const CLIP_TICKS = ticks(2.6);
const TICKS_PER_FRAME = 3;
const ZOOM = 6;
const EFFECTS = { shake: true, flashes: true, damageNumbers: true };

const kernel = await Kernel.compile(readFileSync("build/kernel.wasm"));

/** The first run that goes down to the undercroft on floor 1, and meets the Archivist. */
function chooseSpec(): RunSpec {
  for (let nth = 0; nth < SEEDS_TO_TRY; nth++) {
    const spec = specOf(seedFromText(`readme ${nth}`), LOADOUT);
    if (bossOf(spec, FLOORS.length) !== "archivist" || planFloor(spec, 1).at(-1)?.kind !== "undercroft")
      continue;
    const simulation = new Simulation(kernel.physics(), spec);
    playOut(simulation, { skill: "expert" });
    const { deeds } = simulation.status().tally;
    if (deeds.undercrofts && deeds["met:archivist"]) return spec;
  }
  throw new Error(`None of ${SEEDS_TO_TRY} bot runs shows every clip.`);
}

const SPEC = chooseSpec();

function playWith(watcherOf: (simulation: Simulation) => BotOptions["watch"]): void {
  const simulation = new Simulation(kernel.physics(), SPEC);
  playOut(simulation, { skill: "expert", watch: watcherOf(simulation) });
}

/** For each clip, the last tick of the busiest stretch in its kind of room. */
function chooseClips(): number[] {
  const best = new Map<string, { tick: number; activity: number }>();
  let entranceEnd = 0;
  const activityByTick: number[] = [];
  playWith((simulation) => (_, events) => {
    const { room, time, warnings, changes } = simulation.picture();
    activityByTick.push(
      events.filter(({ type }) => type === "kill").length * 40 +
        events.length +
        Math.min(warnings.length, 2) +
        changes.length,
    );
    const clip = `${room.floor} ${room.kind}`;
    if (room.kind === "boss" && room.floor === ENTRANCE_FLOOR && time === CLIP_TICKS)
      entranceEnd = simulation.tick;
    const activity =
      time > CLIP_TICKS ? activityByTick.slice(-CLIP_TICKS).reduce((sum, each) => sum + each) : 0;
    if (activity > (best.get(clip)?.activity ?? 0)) best.set(clip, { tick: simulation.tick, activity });
  });
  return [entranceEnd, ...CLIPS.flatMap((clip) => best.get(clip)?.tick ?? [])];
}

function encodeFrames(ends: readonly number[]): Uint8Array[] {
  const canvas = new Canvas(kernel.raster());
  const { cols, rows } = USUAL_GRID;
  canvas.raster.resize(cols, rows, "true");
  const frames: Uint8Array[] = [];
  playWith((simulation) => {
    const scene = new Scene(canvas, simulation.picture());
    return (played, events) => {
      const { tick } = simulation;
      if ("prompt" in played) return;
      scene.observe(simulation.picture(), events);
      if (tick % TICKS_PER_FRAME !== 0 || !ends.some((end) => tick <= end && tick > end - CLIP_TICKS)) return;
      const ui = new Painter(USUAL_GRID, 0);
      drawHud(ui, simulation.status());
      scene.draw({
        view: sceneArea(USUAL_GRID, ui.hudRows),
        effects: EFFECTS,
        controlsHelp: [],
        status: simulation.status(),
      });
      drawUi(canvas, ui.ops, USUAL_GRID);
      frames.push(canvas.raster.encode());
    };
  });
  return frames;
}

async function screenshotFrames(frames: readonly Uint8Array[]): Promise<Buffer[]> {
  const server = await (await createServer({ server: { port: 0, hmr: false, watch: null } })).listen();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({
      viewport: { width: ZOOM * USUAL_GRID.cols, height: 2 * ZOOM * USUAL_GRID.rows },
    });
    const address = `${server.resolvedUrls?.local[0]}film`;
    await page.route(address, (route) =>
      route.fulfill({ contentType: "text/html", body: '<div style="position:fixed;inset:0"></div>' }),
    );
    await page.goto(address);
    const options = JSON.stringify({ palette: PALETTE_COLOURS, background: PALETTE.black, grid: USUAL_GRID });
    const display = await page.evaluateHandle<Display>(
      `import("/terminal/display.ts").then(({ Display }) => Display.open(document.querySelector("div"), ${options}))`,
    );
    const screenshots: Buffer[] = [];
    for (const frame of frames) {
      await display.evaluate(
        (shown, bytes) => shown.write(bytes).then(() => new Promise(requestAnimationFrame)),
        frame,
      );
      screenshots.push(await page.screenshot());
    }
    return screenshots;
  } finally {
    await browser.close();
    await server.close();
  }
}

const screenshots = await screenshotFrames(encodeFrames(chooseClips()));
const delay = screenshots.map(() => (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND);
const { size } = await sharp(screenshots, { join: { animated: true } })
  .webp({ lossless: true, delay })
  .toFile(OUTPUT_FILE);
console.log(`Wrote ${screenshots.length} frames, ${Math.round(size / 1000)} kB, to ${OUTPUT_FILE}.`);
