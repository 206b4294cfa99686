import { rankOf } from "../../../core/rules/pacts.ts";
import { scoreText } from "../../run/message.ts";
import type { ReplayControls } from "../../run/replay-controls.ts";
import { drawHud } from "../../ui/hud/hud.ts";
import { type Painter, pixelsOf } from "../../ui/painter.ts";
import { drawHints, type Hint } from "../../ui/widgets/bars.ts";
import { clockText, firstThatFits } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { canSaveClips, openClipSheet } from "./save-clip.ts";

const LEAST_TOUCH_HUD_ROWS = 32;

/** The run from end to end, with a notch at each boss. A click goes to the room that was being played then. */
function drawTimeline(ui: Painter, row: number, controls: ReplayControls, mark: number | null): void {
  const { doors, lastTick, tick, over, replay } = controls;
  ui.fill(pixelsOf({ col: 0, row, cols: ui.cols, rows: 1 }), "ink");
  const clock = `${clockText(tick).padStart(clockText(lastTick).length)} / ${clockText(lastTick)}`;
  const marked = mark === null ? [] : [`Clip from ${clockText(mark)}  ${clock}`, `Clip ${clock}`];
  const wordings = over
    ? [`The end: ${scoreText(replay.result)}`, "The end"]
    : [`Replay of ${replay.spec.seed}  ${clock}`, clock];
  const words = firstThatFits(ui.cols - 20, ...marked, ...wordings);
  const x = ui.text(2, row, words, over || mark !== null ? "gold2" : "stone4") + 2;
  const width = ui.cols - 2 - x;
  const xOf = (at: number): number =>
    x + Math.floor(((width - 1) * Math.min(at, lastTick)) / Math.max(lastTick, 1));
  ui.fill({ x, y: 2 * row + 1, width, height: 1 }, "stone1");
  ui.fill({ x, y: 2 * row + 1, width: xOf(tick) - x + 1, height: 1 }, "blue3");
  const last = new Map(doors.map((door, nth) => [xOf(door.tick), { door, nth }]));
  for (const [left, { door, nth }] of last) {
    if (door.room?.kind === "boss") ui.fill({ x: left, y: 2 * row + 1, width: 1, height: 1 }, "red3");
    if (!ui.touch)
      ui.targets.push({
        area: { x: left, y: 2 * row, width: x + width - left, height: 2 },
        click: () => controls.seek(nth),
      });
  }
  // The notches are too fine for a finger, so it has a row of larger places, which reach down over the scene.
  for (let left = x; ui.touch && left + ui.tapPx <= x + width; left += ui.tapPx + 1) {
    const nth = doors.findLastIndex((door) => xOf(door.tick) <= left + (left > x ? ui.tapPx >> 1 : 0));
    ui.targets.push({
      area: { x: left, y: 2 * row + 1, width: ui.tapPx, height: ui.tapPx },
      click: () => controls.seek(nth),
    });
  }
  if (mark === null) return;
  const [start, now] = [xOf(mark), xOf(tick)];
  ui.fill({ x: Math.min(start, now), y: 2 * row, width: Math.abs(now - start) + 1, height: 2 }, "gold2");
}

export function replayScreen(context: Context, controls: ReplayControls, leave: () => void): Screen {
  /** The tick at one end of the stretch to save. The other end is wherever the replay has got to. */
  let mark: number | null = null;
  const toggle = (): void => {
    const { over, paused } = controls;
    if (over) controls.seek(0);
    controls.setPaused(!over && !paused);
  };
  const next = (): void => controls.seek(controls.visit + 1);
  const setMark = (tick: number | null): void => {
    mark = tick;
    if (tick !== null) controls.setPaused(false);
  };
  const clip = (): void => {
    const { replay, over, tick, doors } = controls;
    const [from, to] =
      mark === null || mark === tick ? [undefined, tick] : [Math.min(mark, tick), Math.max(mark, tick)];
    const choices = [
      ...(over ? [] : [{ label: "Mark Start Here", choose: () => setMark(tick) }]),
      ...(mark === null ? [] : [{ label: "Clear Mark", choose: () => setMark(null) }]),
    ];
    // Nothing has played at the very start, so there too the clip is of the run's end.
    const isEnd = over || to === doors[0]?.tick;
    controls.setPaused(true);
    void openClipSheet(context, { replay, from, to: isEnd ? undefined : to, choices });
  };
  return {
    name: "replay",
    loseFocus: () => controls.setPaused(true),
    get backdrop() {
      return controls.status ? "run" : "none";
    },
    press(action) {
      if (action === "back") leave();
      else if (action === "dash" || action === "confirm") toggle();
      else if (action === "up" || action === "down") controls.changeSpeed(action === "up" ? 1 : -1);
      else if (action === "left") controls.back();
      else if (action === "right") next();
      else if (action === "reroll" && canSaveClips(context)) clip();
    },
    draw(ui) {
      const { status, paused, over, speed, visit, doors } = controls;
      if (!status) {
        ui.animating = true;
        return;
      }
      // Under a touch screen's buttons, a short grid has room for the fight or the HUD, but not both.
      if (!ui.touch || ui.rows >= LEAST_TOUCH_HUD_ROWS)
        drawHud(ui, status, { tier: rankOf(controls.replay.spec.loadout) });
      const rooms: Hint[] = ui.touch
        ? [
            { keys: "left", label: "Previous Room", shortLabel: "Prev", click: () => controls.back() },
            { keys: "right", label: "Next Room", shortLabel: "Next", click: next },
          ]
        : [
            {
              keys: { text: "← →" },
              label: `Room ${visit + 1} of ${doors.length}`,
              shortLabel: "Room",
              click: next,
            },
          ];
      const playing: Hint[] = [
        { keys: "dash", label: over ? "Again" : paused ? "Play " : "Pause", click: toggle },
        {
          keys: { text: "↑ ↓" },
          label: `Speed ${speed}×`.padEnd(ui.touch ? 0 : 10),
          shortLabel: `${speed}×`,
          click: () => controls.changeSpeed(1, true),
        },
        ...rooms,
      ];
      const others: Hint[] = [{ keys: "back", label: "Exit", click: leave }];
      if (canSaveClips(context))
        others.unshift({ keys: "reroll", label: mark === null ? "Clip" : "Save", click: clip });
      const lines = ui.narrow && others.length > 1 ? [playing, others] : [[...playing, ...others]];
      const { top } = ui.hudRows;
      const rows = lines.length * ui.hintRows;
      ui.hudRows = { ...ui.hudRows, top: top + rows + 1 };
      ui.fill(pixelsOf({ col: 0, row: top, cols: ui.cols, rows }), "ink");
      for (const [nth, hints] of lines.entries()) drawHints(ui, hints, top + nth * ui.hintRows);
      drawTimeline(ui, top + rows, controls, mark);
      ui.announce(
        `${over ? "Ended" : paused ? "Paused" : "Playing"}, speed ${speed}, room ${visit + 1} of ${doors.length}`,
      );
    },
  };
}
