import { inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { faultIn } from "../../cli/verify.ts";
import { ghostLink } from "../../web/share/message.ts";
import { ghostOf } from "../../web/share/race.ts";
import { drawHud } from "../../web/ui/hud/hud.ts";
import { Painter } from "../../web/ui/painter.ts";
import { radiansOf } from "../../worker/contract/angle.ts";
import { mix } from "../../worker/contract/random.ts";
import { isGrant } from "../../worker/contract/recording.ts";
import { RULES_VERSION } from "../../worker/contract/run.ts";
import { ticks } from "../../worker/contract/units.ts";
import { Engine } from "../../worker/engine.ts";
import { packFilm, unpackFilm } from "../../worker/formats/film.ts";
import { readLink } from "../../worker/formats/link.ts";
import { Refusal } from "../../worker/formats/refusal.ts";
import { REPLAY_VERSION, readReplay, seal, writeReplay } from "../../worker/formats/replay.ts";
import { packSteps, unpackSteps } from "../../worker/formats/steps.ts";
import { stillsOf } from "../../worker/playback.ts";
import { Recorder } from "../../worker/recorder.ts";
import { apparitionAt } from "../../worker/scene/ghost.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { kernel } from "../kernel/load.ts";
import { bytesOf, fixture } from "./fixtures.ts";

const FILE = bytesOf(`replay-v${REPLAY_VERSION}.cryptfall`);
const HEAD_BYTES = 29;
const read = (bytes) => readReplay(new Blob([bytes]));
const SAMPLE = await read(FILE);
const int = (min, max) => fc.integer({ min, max });
const refusal = (error) => void expect(error).toBeInstanceOf(Refusal);

const engine = new Engine(kernel);
let serial = 0;
/** Shows a replay to its end at 8×, HUD and all, and returns the last tick shown. */
function watch({ reels }) {
  const grid = { cols: 80, rows: 24 };
  engine.resize({ ...grid, epoch: 1, colours: "true" });
  engine.startReplay(1, reels);
  engine.setReplaySpeed(8);
  let status = null;
  for (let nth = 0; nth <= reels.length * 8; nth++) {
    const ui = new Painter(grid, 0);
    if (status) drawHud(ui, status);
    engine.show({ serial: serial++, backdrop: "run", hudRows: ui.hudRows, ops: ui.ops, animating: true });
    engine.tick();
    status = engine.frame().status;
  }
  return status.tick;
}

describe("the recorded run of every floor", { timeout: 180_000 }, () => {
  const { spec, result, reels: recorded } = fixture(`run-r${RULES_VERSION}.json.gz`);
  const simulation = new Simulation(kernel.physics(), spec);
  const recorder = new Recorder(simulation, "door");
  const seen = new Map();
  for (const step of recorded.flatMap(({ steps }) => unpackSteps(steps))) {
    if (isGrant(step)) {
      if (simulation.grant(step)) recorder.granted(step);
      continue;
    }
    simulation.step(step);
    const events = simulation.takeEvents();
    recorder.stepped(step, events);
    if (simulation.tick % 7 === 0)
      seen.set(simulation.tick, JSON.parse(JSON.stringify({ picture: simulation.picture(), events })));
  }
  recorder.cut();
  const reels = recorder.handOver();

  test("comes back from its file picture for picture, and 25 minutes of it take under half of 3 MB", async () => {
    const file = await writeReplay({ spec, result, reels });
    expect((file.length * ticks(25 * 60)) / result.ticks).toBeLessThan(1_500_000);
    let compared = 0;
    for (const { picture, events, status } of stillsOf((await read(file)).reels)) {
      if (!seen.has(status.tick)) continue;
      expect({ picture, events }).toEqual(seen.get(status.tick));
      compared++;
    }
    expect(compared).toBe(seen.size);
  });

  test.each([15, 30, 240])(
    "scaled to %i minutes, gives a ghost link of at most 6,000 characters",
    (minutes) => {
      const { visits, stepTicks } = ghostOf(reels);
      const scaled = [];
      for (let clock = 0; clock < ticks(minutes * 60); clock += scaled.at(-1).ticks)
        scaled.push(visits[scaled.length % visits.length]);
      const link = ghostLink(
        "https://example.org/cryptfall/",
        { spec, result },
        { stepTicks, visits: scaled },
      );
      expect(link.length).toBeLessThanOrEqual(6000);
      if (minutes > 30) return;
      const { ghost } = readLink(link.split("=")[1]);
      const misses = scaled.flatMap(({ marks }, nth) =>
        marks.map(({ x, y }, mark) => {
          const at = apparitionAt(
            { enteredAt: 0, stepTicks: ghost.stepTicks, visit: ghost.visits[nth] },
            mark * stepTicks,
          );
          return Math.hypot(at.x - x, at.y - y);
        }),
      );
      const held = { id: "gone", level: 1 };
    const build = { ...chart.build, weapon: held, relics: [held], boons: [held] };
    return { ...reel, film: packFilm(stills), chart: reel.chart && { ...reel.chart, build } };
  });
  const old = await read(
    await writeReplay({ ...SAMPLE, spec: { ...SAMPLE.spec, rules: RULES_VERSION - 1 }, reels }),
  );
  expect(watch(old)).toBe(SAMPLE.result.ticks);
  expect(faultIn(kernel.physics(), old)).toMatch(/played under rules/);
});
