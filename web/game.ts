import type { Point } from "../worker/contract/angle.ts";
import type { Frame } from "../worker/contract/api.ts";
import type { Controls } from "../worker/contract/input.ts";
import type { View } from "../worker/contract/ui.ts";
import { type Grid, USUAL_GRID } from "../worker/contract/units.ts";
import { Soundtrack } from "./audio/soundtrack.ts";
import { type Action, controlHints } from "./input/bindings.ts";
import { Input, type InputListener } from "./input/input.ts";
import type { RunRecord } from "./progression/save.ts";
import type { Run } from "./run.ts";
import type { Context, Routes } from "./screens/context.ts";
import { interrupt } from "./screens/interruptions.ts";
import { routesOf } from "./screens/routes.ts";
import { ScreenStack } from "./screens/stack.ts";
import type { Page } from "./share/page.ts";
import { type Engine, Stage } from "./stage.ts";
import type { Files } from "./storage/files.ts";
import type { BestGhosts } from "./storage/ghosts.ts";
import type { Stores } from "./storage/open.ts";
import type { SaveStore } from "./storage/store.ts";
import type { Suspension } from "./storage/suspension.ts";
import { contains, Painter, type Target } from "./ui/painter.ts";

/** What the browser provides. */
export interface Surroundings extends Stores {
  readonly files: Files;
  readonly page: Page;
  readonly now: () => number;
}

/** Joins input, the screens and the worker. It touches no DOM, so tests drive it as a player would. */
export class Game implements Context, InputListener {
  readonly store: SaveStore;
  readonly ghosts: BestGhosts;
  readonly files: Files;
  readonly page: Page;
  readonly now: () => number;
  readonly stack: ScreenStack;
  readonly input: Input;
  readonly go: Routes;
  readonly soundtrack = new Soundtrack();
  grid: Grid = USUAL_GRID;
  rendererNotice: string | null = null;
  /** Drawn over every screen. */
  overlay: { draw(ui: Painter): void } | null = null;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #suspension: Suspension;
  #serial = 0;
  #targets: readonly Target[] = [];
  #hovered = -1;

  constructor(engine: Engine, surroundings: Surroundings) {
    const { store, suspension, ghosts, files, page, now } = surroundings;
    this.#engine = engine;
    this.#stage = new Stage(engine, surroundings);
    this.#suspension = suspension;
    this.ghosts = ghosts;
    this.page = page;
    this.store = store;
    this.files = files;
    this.now = now;
    this.input = new Input(this, now);
    this.stack = new ScreenStack(now, () => this.#changeScreen());
    this.go = routesOf(this, this.#stage);
    for (const each of [store, suspension]) each.onSync(() => this.#hearFromStorage());
    this.go.title();
  }

  get run(): Run | null {
    return this.#stage.run;
  }

  get suspended(): RunRecord | null {
    return this.#stage.suspended;
  }

  get warning(): string | null {
    return this.store.warning ?? this.#suspension.warning ?? this.rendererNotice;
  }

  /** Tells a worker that has just started what it must know besides the run. */
  briefWorker(): void {
    void this.#engine.setHints(controlHints());
  }

  take(frame: Pick<Frame, "run" | "status" | "takes"> & Partial<Pick<Frame, "events">>): void {
    this.#stage.take(frame);
    this.soundtrack.hear(frame.status, frame.events ?? []);
  }

  view(): View {
    this.stack.update();
    this.page.showField(this.stack.listening?.field ?? null);
    this.soundtrack.follow(this.stack.top, this.run?.result?.record.ending === "gave-up");
    const ui = new Painter(this.grid, this.now());
    this.stack.draw(ui);
    this.overlay?.draw(ui);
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
    if (this.run) void this.#engine.setPaused(!this.#live);
    this.input.release();
  }

  #hearFromStorage(): void {
    if (this.#stage.overtaken) {
      const paragraphs = ["This run has been continued or ended in another tab, and its gold goes with it."];
      interrupt(this, { name: "overtaken", title: "Playing Elsewhere", paragraphs }, this.go.title);
    }
    // In a fight the next frame fetches the view anyway.
    else if (!this.#live) this.refresh();
  }
}
