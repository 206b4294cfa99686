import type { Point } from "../../core/math/angle.ts";
import type { Action } from "../../core/protocol/actions.ts";
import type { Frame } from "../../core/protocol/engine-api.ts";
import type { Controls } from "../../core/protocol/input.ts";
import type { View } from "../../core/protocol/ui.ts";
import type { Grid } from "../../core/protocol/units.ts";
import type { RunRecord } from "../career/save.ts";
import type { Keys } from "../career/settings.ts";
import type { Host } from "../host/host.ts";
import { InputRouter } from "../input/input.ts";
import type { KeyLabels } from "../input/key-labels.ts";
import type { InputListener } from "../input/listener.ts";
import type { Press } from "../input/press-filter.ts";
import type { Run } from "../run/run.ts";
import { RunController } from "../run/run-controller.ts";
import type { Context, Routes } from "../screens/navigation/context.ts";
import { interrupt } from "../screens/navigation/interruptions.ts";
import type { Screen } from "../screens/navigation/screen.ts";
import { ScreenStack } from "../screens/navigation/stack.ts";
import { Soundtrack } from "../sound/soundtrack.ts";
import type { MenuSound } from "../sound/speaker.ts";
import type { BestGhosts } from "../storage/best-ghosts.ts";
import type { KeptReplays } from "../storage/kept-replays.ts";
import type { SaveStore } from "../storage/save-store.ts";
import type { Stores } from "../storage/stores.ts";
import type { RotateHint } from "../ui/hud/touch-controls.ts";
import { Narrator } from "../ui/narrator.ts";
import { Painter } from "../ui/painter.ts";
import { withScreens } from "./load-screens.ts";
import { MenuInput } from "./menu-input.ts";
import { Preferences } from "./preferences.ts";
import { routesOf } from "./routes.ts";

/** The benchmark's parts, which an entry file may add to the game. */
export interface GameTools {
  readonly benchmark?: (context: Context) => Screen;
  /** Drawn over every screen. */
  readonly overlay?: (refresh: () => void) => { received(frame: Frame): void; draw(ui: Painter): void };
}

const STOPPED: Screen = { name: "stopped", backdrop: "none", draw: () => {} };

/** Joins input, the screens and the engine. Hosts reach it through `createGame`. */
export class Game implements Context, InputListener {
  readonly host: Host;
  readonly store: SaveStore;
  readonly ghosts: BestGhosts;
  readonly replays: KeptReplays;
  readonly now = (): number => this.host.clock.now();
  readonly stack: ScreenStack;
  readonly input: InputRouter;
  readonly go: Routes;
  #grid: Grid;
  readonly #stores: Stores;
  readonly #runs: RunController;
  readonly #preferences: Preferences;
  readonly #soundtrack: Soundtrack;
  readonly #overlay: ReturnType<NonNullable<GameTools["overlay"]>> | undefined;
  readonly #menuInput: MenuInput;
  readonly #narrator = new Narrator();
  #rotateHint: RotateHint | undefined;
  #serial = 0;
  /** Counts resizes, so that a frame made for an earlier size is not written. */
  #epoch = 0;
  #disposal: Promise<void> | null = null;

  constructor(host: Host, stores: Stores, tools: GameTools = {}) {
    this.host = host;
    this.store = stores.store;
    this.ghosts = stores.ghosts;
    this.replays = stores.replays;
    this.#grid = host.terminal.grid;
    this.#stores = stores;
    this.#runs = new RunController(host, stores, (cause) => this.crash(cause));
    this.#preferences = new Preferences(host);
    this.#soundtrack = new Soundtrack(host.speaker);
    this.#overlay = tools.overlay?.(() => this.refresh());
    this.input = new InputRouter(this, host.clock);
    this.stack = new ScreenStack(this.now, () => this.#changeScreen());
    this.#menuInput = new MenuInput(this.stack, this.#soundtrack, this.now);
    this.go = routesOf(this, this.#runs, tools.benchmark);
    for (const each of [stores.store, stores.suspendedRun]) each.onSync(() => this.#onStorageSync());
    stores.replays.onChange(() => this.#refreshMenu());
    this.go.title();
  }

  get grid(): Grid {
    return this.#grid;
  }

  get run(): Run | null {
    return this.#runs.run;
  }

  get suspended(): RunRecord | null {
    return this.#runs.suspended;
  }

  get warning(): string | null {
    const { files, terminal } = this.host;
    return (
      this.store.warning(files !== undefined) ??
      this.host.storage.warning ??
      this.#stores.suspendedRun.warning ??
      terminal.warning ??
      null
    );
  }

  get terminalNote(): string | null {
    if (!this.host.terminal.keys) return null;
    const scheme = this.tapsOnly
      ? `No key releases here: tap a direction to walk, ${this.keyLabels.stopKey} to stop.`
      : "Key releases work here: hold a direction to walk.";
    return `${scheme} There is no sound.`;
  }

  get tapsOnly(): boolean {
    return this.host.terminal.keys === "taps";
  }

  get fighting(): boolean {
    const { wave, boss } = this.run?.status ?? {};
    return Boolean(wave ?? boss);
  }

  get live(): boolean {
    return this.stack.listening?.live ?? false;
  }

  get easyPadSpecial(): boolean {
    return this.store.save.settings.easyPadSpecial;
  }

  get keys(): Keys {
    return this.store.save.settings.keys;
  }

  get keyLabels(): KeyLabels {
    return this.input.keyLabels;
  }

  resize({ cols, rows }: Grid): void {
    const { engine, terminal } = this.host;
    this.#grid = { cols, rows };
    this.#menuInput.changeGrid();
    void engine.api.resize({
      cols,
      rows,
      epoch: ++this.#epoch,
      colours: terminal.colours,
      screen: terminal.screen,
    });
    this.refresh();
  }

  /** Handles a frame from the engine, and resolves once it is written to the terminal. */
  async receive(frame: Frame): Promise<void> {
    this.#overlay?.received(frame);
    this.#runs.receive(frame);
    this.#soundtrack.playEvents(frame.status, frame.events);
    if (frame.epoch === this.#epoch && frame.ansi.length > 0) await this.host.terminal.write(frame.ansi);
  }

  /** Ends all input, sound and drawing, and resolves once storage is up to date. A run stays suspended. */
  dispose(): Promise<void> {
    if (this.#disposal) return this.#disposal;
    this.#disposal = this.#stores.dispose();
    this.stack.freezeOn(STOPPED);
    this.host.speaker?.setTheme({ play: "silence" });
    this.host.showField?.(null);
    this.host.engine.dispose();
    return this.#disposal;
  }

  crash(cause: string): void {
    if (this.#disposal) return;
    const { run } = this;
    void this.dispose();
    this.host.onCrash(cause, run?.segments.length ? run.replay : null);
  }

  view(): View {
    const { terminal, showField } = this.host;
    this.#preferences.apply(this.store.save.settings, this.keyLabels);
    this.stack.update();
    showField?.(this.stack.listening?.field ?? null);
    this.#soundtrack.follow(this.stack.top, this.run?.result?.record.ending === "gave-up");
    const ui = new Painter(this.grid, this.now(), {
      keyLabels: this.keyLabels,
      still: terminal.reducedMotion,
      cellCssPx: terminal.cellCssPx,
      pointing: this.#menuInput.pointing,
    });
    this.stack.draw(ui);
    const announcement = this.#narrator.tell(this.stack.listening, ui);
    if (announcement) terminal.announce?.(announcement);
    if (this.live) this.#drawFightAids(ui);
    this.#overlay?.draw(ui);
    this.#menuInput.finishDrawing(ui);
    const { ops, hudRows, animating } = ui;
    const { backdrop } = this.stack.top;
    return {
      serial: ++this.#serial,
      backdrop: (ui.still || terminal.hidden) && backdrop === "moving" ? "still" : backdrop,
      hudRows,
      ops,
      animating: animating && !terminal.hidden,
    };
  }

  refresh(): void {
    if (!this.#disposal) void this.host.engine.api.show(this.view());
  }

  cue(sound: MenuSound | null): void {
    this.#soundtrack.cue(sound);
  }

  takeKey(code: string): boolean {
    const taken = this.stack.listening?.takeKey?.(code) ?? false;
    if (taken) this.refresh();
    return taken;
  }

  isDeliberate(): boolean {
    return this.#menuInput.isDeliberate();
  }

  press(action: Action | undefined, press: Press): void {
    this.#menuInput.press(action, press);
    this.#refreshMenu();
  }

  point(at: Point): void {
    if (this.#menuInput.point(at)) this.#refreshMenu();
  }

  click(at: Point, device: "mouse" | "touch"): void {
    this.#menuInput.click(at, device);
    this.#refreshMenu();
  }

  scroll(at: Point, rows: number): void {
    this.#menuInput.scroll(at, rows);
    this.#refreshMenu();
  }

  steer(controls: Controls): void {
    if (this.live) void this.host.engine.api.setControls(controls);
  }

  loseFocus(): void {
    // A run that is just fading in must not start unattended.
    this.stack.finishFade();
    this.stack.top.loseFocus?.();
    this.refresh();
  }

  /** A fight's screen has loaded with their code, so they are drawn at once. */
  #drawFightAids(ui: Painter): void {
    withScreens(this, ({ drawTouchControls, RotateHint }) => {
      if (ui.touch && this.run?.status) drawTouchControls(ui, this.input.touch, this.run.status);
      this.#rotateHint ??= new RotateHint();
      this.#rotateHint.draw(ui, true);
    });
  }

  /** In a fight the next frame redraws anyway. */
  #refreshMenu(): void {
    if (!this.live) this.refresh();
  }

  #changeScreen(): void {
    this.#menuInput.changeScreen();
    if (this.run) void this.host.engine.api.setPaused(!this.live);
    this.input.changeScreen();
  }

  #onStorageSync(): void {
    if (this.#disposal) return;
    if (this.#runs.overtaken) {
      const paragraphs = ["This run has been continued or ended in another game, and its gold goes with it."];
      interrupt(this, { name: "overtaken", title: "Playing Elsewhere", paragraphs }, this.go.title);
    } else this.#refreshMenu();
  }
}
