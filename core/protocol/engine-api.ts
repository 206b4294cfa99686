import type { GameEvent } from "./event.ts";
import type { GhostPlayback } from "./ghost.ts";
import type { Controls } from "./input.ts";
import type { Grant } from "./prompt.ts";
import type { RecapMarks } from "./recap.ts";
import type { Segment, StoredSegment } from "./recording.ts";
import type { Result } from "./result.ts";
import type { RunSpec } from "./run.ts";
import type { Status } from "./status.ts";
import type { ControlsHelpLine, View } from "./ui.ts";
import type { Grid } from "./units.ts";

/** The terminal that the engine encodes frames for. */
export interface Surface extends Grid {
  /** Rises with each change. Frames of an older epoch are not written. */
  readonly epoch: number;
  /** `palette` is for xterm.js's stock renderers, which are slow with many colours. `256` is the standard 256. */
  readonly colours: "true" | "palette" | "256";
  /** The terminal's own size, if it is larger than the grid. The picture is then at `originIn(screen, grid)`. */
  readonly screen?: Grid;
}

/** What the player may turn off. None of it changes the game. */
export interface Effects {
  readonly shake: boolean;
  readonly flashes: boolean;
  readonly damageNumbers: boolean;
}

/** What the engine spent on a frame, in milliseconds. */
export interface FrameCost {
  /** The total for all ticks since the last frame. */
  readonly simulate: number;
  readonly raster: number;
  readonly encode: number;
  /** When it was done, as `performance.timeOrigin + performance.now()`, which threads can compare. */
  readonly doneAt: number;
}

export interface Frame {
  readonly cost: FrameCost;
  readonly epoch: number;
  /** One complete frame; empty if only the status changed or the view asked for it. */
  readonly ansi: Uint8Array<ArrayBuffer>;
  /** The number given to `startRun`, so that a late frame of the last run is not taken for this one. */
  readonly run: number;
  readonly status: Status | null;
  /** The events of every tick since the last frame. */
  readonly events: readonly GameEvent[];
  /** What has been recorded of the run since the last frame. */
  readonly segments: readonly StoredSegment[];
  /** In a run, the result at the end of the last segment. The status may be up to a second ahead of it. */
  readonly recorded?: Result;
}

/** Resolves, with the next view, once the terminal has taken the frame. No other is sent until then. */
export type FrameSink = (frame: Frame) => Promise<View>;

/** Where in the room's visit a run starts or resumes. */
export type ResumedAt = "door" | "mid-visit";

/** The engine's API. Every method is synchronous, so calls take effect in the order made. */
export interface EngineApi {
  /** Repaints in full. Nothing is drawn before the first call. */
  resize(surface: Surface): void;
  show(view: View): void;
  setEffects(effects: Effects): void;
  setControlsHelp(controlsHelp: readonly ControlsHelpLine[]): void;
  /**
   * Replaces any run with a paused one: new, or resumed from the segments of its last visit. If today's rules
   * do not reproduce those, it restarts at the visit's door. Throws if they are damaged.
   */
  startRun(run: number, spec: RunSpec, visit: readonly StoredSegment[]): ResumedAt;
  /** Sets the ghost for the visit in progress. */
  setGhost(ghostPlayback: GhostPlayback | null): void;
  /** Replaces any run with a paused replay, from the door that the segments begin at. With `recap`, it is a death's recap. */
  startReplay(run: number, segments: readonly Segment[], recap?: RecapMarks): void;
  /** 1 is normal speed, and 0 pauses. */
  setReplaySpeed(speed: number): void;
  /** Drops the run or the replay. */
  stopRun(): void;
  /** Pausing and unpausing both release every control. */
  setPaused(paused: boolean): void;
  setControls(controls: Controls): void;
  /** Answers the open prompt. Returns false, and changes nothing, if the rules do not allow the answer. */
  grant(grant: Grant): boolean;
}

/** The engine as the client calls it, whether it runs in a worker or in the same thread. */
export type RemoteEngine = {
  readonly [Name in keyof EngineApi]: (
    ...args: Parameters<EngineApi[Name]>
  ) => Promise<ReturnType<EngineApi[Name]>>;
};

/** A RemoteEngine that hands every call to one function, so that no connection has to list the methods. */
export function remoteEngine(
  call: (name: keyof EngineApi, args: unknown[]) => Promise<unknown>,
): RemoteEngine {
  const method =
    (_: unknown, name: keyof EngineApi) =>
    (...args: unknown[]) =>
      call(name, args);
  return new Proxy({}, { get: method }) as RemoteEngine;
}

/** What a connection needs from the game when the engine fails. */
export interface RecoveryHooks {
  /** The segments of the run's last visit, which a new engine resumes from. */
  rewind(): readonly StoredSegment[];
  onRestart(cause: string): void;
  /** The engine has failed, and will not be started again. */
  onGiveUp(cause: string): void;
}

export interface EngineConnection {
  /** Only `startRun` can reject. Any other failure is reported to the hooks. */
  readonly api: RemoteEngine;
  /** Only for an engine that starts with no more than the title needs. It can play nothing until this has loaded. */
  readonly game?: {
    readonly loaded: boolean;
    /** Rejects if it cannot be fetched, and may then be called again. */
    load(): Promise<void>;
  };
  /** Starts the clock and the frames. */
  connect(sink: FrameSink, hooks: RecoveryHooks): void;
  /** Stops the engine. No frame arrives afterwards. */
  dispose(): void;
}
