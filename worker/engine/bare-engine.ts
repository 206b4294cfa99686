import { PALETTE, PALETTE_COLOURS } from "../../core/content/palette.ts";
import type { Effects, EngineApi, Frame, ResumedAt, Surface } from "../../core/protocol/engine-api.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { GhostPlayback } from "../../core/protocol/ghost.ts";
import type { Controls } from "../../core/protocol/input.ts";
import type { Grant } from "../../core/protocol/prompt.ts";
import type { RecapMarks } from "../../core/protocol/recap.ts";
import type { Segment, StoredSegment } from "../../core/protocol/recording.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";
import { type ControlsHelpLine, sceneArea, type View } from "../../core/protocol/ui.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Scroll } from "../kernel/raster-api.ts";
import { Canvas } from "../scene/canvas.ts";
import { drawUi } from "../scene/ui.ts";
import type { SceneSource } from "./sources/scene-source.ts";
import type { Stage } from "./stage.ts";
import { Stopwatch } from "./stopwatch.ts";

const BLANK: View = {
  serial: -1,
  backdrop: "none",
  hudRows: { top: 0, bottom: 0 },
  ops: [],
  animating: false,
};
/** How much of a demo that arrives after the title is hidden on each tick, out of 256. Each step is a full repaint. */
const FADE_IN = [30, 70, 110, 150, 190, 225].flatMap((amount) => Array<number>(5).fill(amount));

/**
 * An engine with no clock: it plays a tick when told to, and draws a frame when asked. Until it is given its stage it
 * draws only the UI, and cannot start a run or a replay.
 */
export class BareEngine implements EngineApi {
  readonly #kernel: Kernel;
  readonly #canvas: Canvas;
  #stage: Stage | null = null;
  /** What is left of `FADE_IN`, with the present amount last. */
  #fade: number[] = [];
  #runNumber = 0;
  #surface: Surface | null = null;
  #view = BLANK;
  #effects: Effects = { shake: true, flashes: true, damageNumbers: true };
  #controlsHelp: readonly ControlsHelpLine[] = [];
  #events: GameEvent[] = [];
  readonly #stopwatch = new Stopwatch();
  /** Whether the picture, and the status, may differ from the last frame's. */
  #stale = { picture: false, status: false };

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#canvas = new Canvas(kernel.raster());
    this.#canvas.raster.setPalette(PALETTE_COLOURS);
  }

  /** Takes the class, so that this file need not import it. If the title is showing, the demo fades in behind it. */
  install(StageClass: typeof Stage): void {
    if (this.#stage) return;
    this.#stage = new StageClass(this.#kernel, this.#canvas);
    if (this.#view.backdrop === "moving") this.#fade = [...FADE_IN];
    this.#stale.picture = true;
  }

  resize(surface: Surface): void {
    this.#surface = surface;
    const { cols, rows, colours, screen } = surface;
    this.#canvas.raster.resize(cols, rows, colours, screen && { screen, colour: PALETTE.black });
    this.#markStale();
  }

  show(view: View): void {
    if (view.serial <= this.#view.serial) return;
    this.#view = view;
    this.#stale.picture = true;
  }

  setEffects(effects: Effects): void {
    this.#effects = effects;
    this.#stale.picture = true;
  }

  setControlsHelp(controlsHelp: readonly ControlsHelpLine[]): void {
    this.#controlsHelp = controlsHelp;
    this.#stale.picture = true;
  }

  startRun(run: number, spec: RunSpec, visit: readonly StoredSegment[] = []): ResumedAt {
    this.stopRun();
    const from = this.#installed().startRun(spec, visit);
    this.#runNumber = run;
    return from;
  }

  setGhost(ghostPlayback: GhostPlayback | null): void {
    if (this.#run) this.#run.ghostPlayback = ghostPlayback;
  }

  startReplay(run: number, segments: readonly Segment[], recap?: RecapMarks): void {
    this.stopRun();
    this.#installed().startReplay(segments, recap);
    this.#runNumber = run;
  }

  setReplaySpeed(speed: number): void {
    if (this.#stage?.playback) this.#stage.playback.speed = speed;
  }

  stopRun(): void {
    this.#stage?.stop();
    this.#events = [];
    this.#markStale();
  }

  setPaused(paused: boolean): void {
    this.#run?.setPaused(paused);
    if (this.#run?.recorder.hasSegments) this.#markStale();
  }

  /** Returns true for a new press, so that the next tick can be played early. */
  setControls(controls: Controls): boolean {
    return this.#run?.latch.set(controls) ?? false;
  }

  grant(grant: Grant): boolean {
    this.#markStale();
    return this.#run?.grant(grant) ?? false;
  }

  /** One sixtieth of a second. A run or replay goes on unless it is paused, whatever the view shows. */
  tick(): void {
    const stage = this.#stage;
    if (!stage) return;
    if (stage.playing && this.#step(stage, stage.playing)) this.#stale.status = true;
    if (this.#view.backdrop === "moving") this.#step(stage, stage.demo);
    if (this.#fade.pop()) this.#stale.picture = true;
  }

  /** The next frame, which must reach the terminal; null if nothing has changed. */
  frame(): Frame | null {
    const surface = this.#surface;
    const stale = this.#stale;
    if (!surface || !(stale.picture || this.#view.animating)) return null;
    this.#stale = { picture: false, status: false };

    const status = this.#stage?.playing?.status() ?? null;
    const draw = (): Scroll | undefined => {
      const scroll = this.#drawBackdrop(surface, status);
      drawUi(this.#canvas, this.#view.ops, surface);
      return scroll;
    };
    const { ansi, cost } = this.#stopwatch.frame(draw, (scroll) => this.#canvas.raster.encode(scroll));
    if (ansi.length === 0 && !stale.status && !this.#view.animating) return null;
    return {
      cost,
      epoch: surface.epoch,
      ansi,
      run: this.#runNumber,
      status,
      segments: this.#run?.recorder.handOver() ?? [],
      ...(this.#run && { recorded: this.#run.recorder.result }),
      events: this.#events.splice(0),
    };
  }

  get #run(): Stage["run"] {
    return this.#stage?.run ?? null;
  }

  #installed(): Stage {
    if (!this.#stage) throw new Error("The game has not been loaded yet.");
    return this.#stage;
  }

  /** False if the source is waiting, so that nothing has changed. */
  #step(stage: Stage, source: SceneSource): boolean {
    const events = this.#stopwatch.simulate(() => stage.step(source, this.#view.backdrop));
    if (!events) return false;
    this.#events.push(...events);
    this.#stale.picture = true;
    return true;
  }

  #markStale(): void {
    this.#stale = { picture: true, status: true };
  }

  #drawBackdrop({ cols, rows }: Surface, status: Status | null): Scroll | undefined {
    const { backdrop, hudRows } = this.#view;
    const drawn = this.#stage?.draw(backdrop, {
      view: sceneArea({ cols, rows }, hudRows),
      effects: this.#effects,
      controlsHelp: this.#controlsHelp,
      status,
    });
    if (!drawn) {
      const { raster } = this.#canvas;
      raster.begin(0, 0, PALETTE.black);
      raster.rect(0, 0, cols, 2 * rows, PALETTE.black, 256);
      raster.shade(0x808080);
    }
    const amount = this.#fade.at(-1);
    if (amount) drawUi(this.#canvas, [{ op: "dim", amount, colour: PALETTE.black }], { cols, rows });
    return drawn?.scroll;
  }
}
