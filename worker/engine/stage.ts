import type { Effects, Frame, ResumedAt } from "../../core/protocol/engine-api.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { RecapMarks } from "../../core/protocol/recap.ts";
import type { Segment, StoredSegment } from "../../core/protocol/recording.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import type { ControlsHelpLine, Rect, View } from "../../core/protocol/ui.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Physics } from "../kernel/physics.ts";
import type { Scroll } from "../kernel/raster-api.ts";
import type { Canvas } from "../scene/canvas.ts";
import { Scene } from "../scene/scene.ts";
import { resume } from "./rerun.ts";
import { Demo } from "./sources/demo.ts";
import { LiveRun } from "./sources/live-run.ts";
import { Playback } from "./sources/playback.ts";
import type { SceneSource } from "./sources/scene-source.ts";

const NO_EFFECTS: Effects = { shake: false, flashes: false, damageNumbers: false };

/** How the run or the replay is drawn. */
export interface Presentation {
  readonly view: Rect;
  readonly effects: Effects;
  readonly controlsHelp: readonly ControlsHelpLine[];
  readonly status: Frame["status"];
}

interface ShownSource {
  readonly source: SceneSource;
  readonly scene: Scene;
}

/**
 * Everything behind the UI: the run or the replay, the demo, and the scene that shows one of them. The engine reaches
 * the simulation, the scene, the bot and the game's art only through this file, which a worker fetches after the title.
 */
export class Stage {
  readonly #canvas: Canvas;
  readonly #physics: Physics;
  readonly demo: Demo;
  run: LiveRun | null = null;
  playback: Playback | null = null;
  #shown: ShownSource | null = null;

  constructor(kernel: Kernel, canvas: Canvas) {
    this.#canvas = canvas;
    this.#physics = kernel.physics();
    this.demo = new Demo(kernel.physics());
  }

  get playing(): SceneSource | null {
    return this.run ?? this.playback;
  }

  startRun(spec: RunSpec, visit: readonly StoredSegment[]): ResumedAt {
    const { simulation, from } = resume(this.#physics, spec, visit);
    this.run = new LiveRun(simulation, from);
    return from;
  }

  startReplay(segments: readonly Segment[], recap?: RecapMarks): void {
    this.playback = new Playback(segments, recap);
  }

  stop(): void {
    this.run = null;
    this.playback = null;
  }

  /** Plays a tick of the source, into the scene if the backdrop shows it. Null if it is waiting. */
  step(source: SceneSource, backdrop: View["backdrop"]): readonly GameEvent[] | null {
    const shown = this.#shownAs(backdrop);
    return source.step(shown?.source === source ? shown.scene : null);
  }

  /** Null if the backdrop has nothing to show. */
  draw(backdrop: View["backdrop"], how: Presentation): { readonly scroll: Scroll | undefined } | null {
    const shown = this.#shownAs(backdrop);
    if (!shown) return null;
    const scroll = shown.scene.draw(
      shown.source === this.demo
        ? { view: how.view, effects: NO_EFFECTS, controlsHelp: [], teaches: false, status: null }
        : { ...how, teaches: shown.source === this.run, recap: this.playback?.recap },
    );
    return { scroll };
  }

  /** Only the source on the screen has a scene, since the raster holds one room's ground at a time. */
  #shownAs(backdrop: View["backdrop"]): ShownSource | null {
    const source = { run: this.playing, moving: this.demo, still: this.demo, none: null }[backdrop];
    if (!source) return null;
    if (this.#shown?.source !== source)
      this.#shown = { source, scene: new Scene(this.#canvas, source.picture()) };
    return this.#shown;
  }
}
