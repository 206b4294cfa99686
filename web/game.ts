import type { Remote } from "comlink";
import type { Point } from "../worker/contract/angle.ts";
import type { Frame, GameApi } from "../worker/contract/api.ts";
import type { Controls } from "../worker/contract/input.ts";
import { specOf } from "../worker/contract/run.ts";
import { SEED_SYMBOLS, seedFromSymbols } from "../worker/contract/seed.ts";
import type { View } from "../worker/contract/ui.ts";
import { type Grid, USUAL_GRID } from "../worker/contract/units.ts";
import type { Action } from "./input/bindings.ts";
import { Input, type InputListener } from "./input/input.ts";
import { loadoutOf } from "./progression/shop.ts";
import { Run } from "./run.ts";
import type { Context, Routes } from "./screens/context.ts";
import { routesOf } from "./screens/routes.ts";
import { ScreenStack } from "./screens/stack.ts";
import type { Files } from "./storage/files.ts";
import type { SaveStore } from "./storage/store.ts";
import { contains, Painter, type Target } from "./ui/painter.ts";

export type Engine = Pick<
  Remote<GameApi>,
  "show" | "startRun" | "stopRun" | "setPaused" | "setControls" | "grant"
>;

/** Joins input, the screens and the worker. It touches no DOM, so tests drive it as a player would. */
export class Game implements Context, InputListener {
  readonly store: SaveStore;
  readonly files: Files;
  readonly now: () => number;
  readonly stack: ScreenStack;
  readonly input: Input;
  readonly go: Routes;
  grid: Grid = USUAL_GRID;
  askedSeed: string | null = null;
  rendererNotice: string | null = null;
  readonly #engine: Engine;
  #run: Run | null = null;
  #runNumber = 0;
  #serial = 0;
  #targets: readonly Target[] = [];
  #hovered = -1;

  constructor(engine: Engine, store: SaveStore, files: Files, now: () => number) {
    this.#engine = engine;
    this.store = store;
    this.files = files;
    this.now = now;
    this.input = new Input(this, now);
    this.stack = new ScreenStack(now, () => this.#changeScreen());
    this.go = routesOf(this, { start: (seed) => this.#startRun(seed), stop: () => this.#stopRun() });
    store.onSync(() => this.refresh());
    this.go.title();
  }

  get run(): Run | null {
    return this.#run;
  }

  get warning(): string | null {
    return this.store.warning ?? this.rendererNotice;
  }

  take({ run, status }: Pick<Frame, "run" | "status">): void {
    if (status && run === this.#runNumber) this.#run?.report(status);
  }

  view(): View {
    this.stack.update();
    const ui = new Painter(this.grid, this.now());
    this.stack.draw(ui);
    this.#targets = ui.targets;
    const { ops, hudRows, animating } = ui;
    return { serial: ++this.#serial, backdrop: this.stack.top.backdrop, hudRows, ops, animating };
  }

  refresh(): void {
    void this.#engine.show(this.view());
  }

  press(action: Action | undefined): void {
    const screen = this.stack.listening;
    this.#hovered = -1;
    screen?.anyKey?.();
    if (action) screen?.press?.(action);
    // In a fight the next frame fetches the view anyway.
    if (!this.#live) this.refresh();
  }

  point(at: Point): void {
    const index = this.#targets.findLastIndex(({ area }) => contains(area, at));
    if (index === this.#hovered) return;
    this.#hovered = index;
    this.#targets[index]?.hover?.();
    this.refresh();
  }

  click(at: Point): void {
    const target = this.#targets.findLast(({ area }) => contains(area, at));
    if (!target) return;
    target.hover?.();
    target.click();
    this.refresh();
  }

  steer(controls: Controls): void {
    if (this.#live) void this.#engine.setControls(controls);
  }

  loseFocus(): void {
    // A run that is just fading in must not start unattended.
    this.stack.finishFade();
    this.stack.top.loseFocus?.();
    this.refresh();
  }

  get #live(): boolean {
    return this.stack.listening?.live ?? false;
  }

  #changeScreen(): void {
    this.#targets = [];
    this.#hovered = -1;
    if (this.#run) void this.#engine.setPaused(!this.#live);
    this.input.release();
  }

  #startRun(seed?: string): Run {
    const fresh = seedFromSymbols(crypto.getRandomValues(new Uint8Array(SEED_SYMBOLS)));
    const spec = specOf(seed ?? this.askedSeed ?? fresh, loadoutOf(this.store.save));
    if (!seed) this.askedSeed = null;
    this.#run = new Run(spec, this.store, (grant) => this.#engine.grant(grant));
    void this.#engine.startRun(++this.#runNumber, spec);
    return this.#run;
  }

  #stopRun(): void {
    if (this.#run) void this.#engine.stopRun();
    this.#run = null;
  }
}
