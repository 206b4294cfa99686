import { expect, test } from "vitest";
import { specOf } from "../../../core/protocol/run.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { BareEngine } from "../../../worker/engine/bare-engine.ts";
import { Engine } from "../../../worker/engine/engine.ts";
import { Stage } from "../../../worker/engine/stage.ts";
import { kernel } from "../../support/kernel.ts";

const SPEC = specOf(seedFromText("bare"));
const TITLE = { serial: 1, backdrop: "moving", hudRows: { top: 0, bottom: 0 }, ops: [], animating: false };

/** The whole screen, as a repaint draws it after so many ticks. */
function screenAfter(engine, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) engine.tick();
  engine.resize({ cols: 80, rows: 24, epoch: 1, colours: "true" });
  return new TextDecoder().decode(engine.frame().ansi);
}

function brightest(ansi: string) {
  return Math.max(
    ...[...ansi.matchAll(/[34]8;2;(\d+);(\d+);(\d+)/g)].flatMap(([, ...rgb]) => rgb.map(Number)),
  );
}

test("a run cannot start before the stage is installed, and outlasts a second install", () => {
  const engine = new BareEngine(kernel);
  expect(() => engine.startRun(1, SPEC, [])).toThrow("not been loaded");
  engine.install(Stage);
  engine.startRun(1, SPEC, []);
  engine.install(Stage);
  engine.resize({ cols: 80, rows: 24, epoch: 1, colours: "true" });
  expect(engine.frame().status).toMatchObject({ floor: 1 });
});

test("a demo that arrives after the title fades in, and is then the same as one that was always there", () => {
  const [late, whole] = [new BareEngine(kernel), new Engine(kernel)];
  for (const engine of [late, whole]) engine.show(TITLE);
  const dark = brightest(screenAfter(late, 10));
  late.install(Stage);
  const [dim, full] = [late, whole].map((engine) => brightest(screenAfter(engine, 1)));
  expect(dark).toBeLessThan(dim);
  expect(dim).toBeLessThan(full / 2);
  expect(screenAfter(late, 30)).toBe(screenAfter(whole, 30));
});
