// What a clip shows, the same in the game and for `cryptfall export`.
import type { ClipFormat, ClipJob, ClipRenderer, ClipStretch, ClipUi } from "../../core/protocol/clip.ts";
import type { Effects } from "../../core/protocol/engine-api.ts";
import type { Replay, Segment } from "../../core/protocol/recording.ts";
import { type Grid, SMALLEST_GRID, ticks, USUAL_GRID } from "../../core/protocol/units.ts";
import { rankOf } from "../../core/rules/pacts.ts";
import { KeyLabels } from "../input/key-labels.ts";
import { drawHud } from "../ui/hud/hud.ts";
import { Painter } from "../ui/painter.ts";

export const USUAL_CLIP_TICKS = ticks(10);
export const LONGEST_CLIP_SECONDS = 120;
/** A clip may go on this long after the run's end, to show the hero or the last boss fall. */
const FALL_TICKS = { death: ticks(1), victory: ticks(2.5), "gave-up": 0, unfinished: 0 };
/** By then the last blow's sparks are gone. */
const SETTLED_TICKS = ticks(3);
/** Of a longer stay in one room, only this much before a clip is played to set the scene. */
const LONGEST_LEAD_IN_TICKS = ticks(300);

const GRIDS: Readonly<Record<ClipFormat, Grid>> = {
  // At the usual grid, a late fight would need more than a GIF's limit, and would lose frames.
  gif: { cols: 144, rows: 40 },
  cast: SMALLEST_GRID,
  png: USUAL_GRID,
};

export interface ClipRequest extends ClipStretch {
  readonly replay: Replay;
  readonly format: "gif" | "cast";
  readonly effects: Effects;
  /** Told the share that is done. To cancel, throw. */
  readonly onProgress: (progress: number) => void;
}

/** All of a replay that a clip can show. */
export function wholeOf({ segments, result }: Replay): ClipStretch {
  const from = segments[0]?.tick ?? 0;
  const end = (segments.at(-1)?.tick ?? 0) + FALL_TICKS[result.ending];
  return { from, to: Math.max(end, from + 1) };
}

/** The ten seconds before a tick, or before the end. There are fewer near the start. */
export function stretchUpTo(replay: Replay, to = wholeOf(replay).to): ClipStretch {
  return { from: Math.max(to - USUAL_CLIP_TICKS, wholeOf(replay).from), to };
}

export function isTooLong({ from, to }: ClipStretch): boolean {
  return to - from > ticks(LONGEST_CLIP_SECONDS);
}

/** The segments that show a stretch, from the door of the room that it starts in. */
function segmentsFor({ segments }: Replay, { from, to }: ClipStretch): Segment[] {
  const door = segments.findLastIndex(({ room, tick }, nth) => nth === 0 || (room && tick <= from));
  const past = segments.findIndex(({ tick }) => tick > to);
  const visits = segments.slice(door, past < 0 ? undefined : past + 1);
  // The door's segment holds the room, and later ones any change of build.
  return visits.filter(({ buildAndMap, tick }) => buildAndMap || tick >= from - LONGEST_LEAD_IN_TICKS);
}

function jobOf(replay: Replay, format: ClipFormat, { from, to }: ClipStretch, effects: Effects): ClipJob {
  const segments = segmentsFor(replay, { from, to });
  return {
    format,
    from,
    to,
    grid: GRIDS[format],
    segments,
    effects,
    controlsHelp: new KeyLabels().controlsHelp,
  };
}

function uiOf(grid: Grid, now: number, draw: (ui: Painter) => void): ClipUi {
  const ui = new Painter(grid, now, { forPicture: true });
  draw(ui);
  return { hudRows: ui.hudRows, ops: ui.ops };
}

/** A stretch of a replay under its HUD, as a file's bytes. */
export function renderClip(render: ClipRenderer, request: ClipRequest): Promise<Uint8Array<ArrayBuffer>> {
  const { replay, format, effects, onProgress } = request;
  const job = jobOf(replay, format, request, effects);
  return render(job, async (status, progress) => {
    onProgress(progress);
    const now = (1000 * status.tick) / ticks(1);
    return uiOf(job.grid, now, (ui) => drawHud(ui, status, { tier: rankOf(replay.spec.loadout) }));
  });
}

/** A screen as it is drawn at the time `now`, over the room that the run ended in, as a PNG's bytes. */
export function renderPicture(
  render: ClipRenderer,
  replay: Replay,
  now: number,
  draw: (ui: Painter) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const at = (replay.segments.at(-1)?.tick ?? 0) + SETTLED_TICKS;
  const effects = { shake: false, flashes: false, damageNumbers: false };
  // With no controls to show, the scene has no signs either.
  const job = { ...jobOf(replay, "png", { from: at, to: at }, effects), controlsHelp: [] };
  const ui = uiOf(job.grid, now, draw);
  return render(job, async () => ui);
}
