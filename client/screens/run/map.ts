import { rewardName } from "../../../core/content/dungeon/doors.ts";
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { Action } from "../../../core/protocol/actions.ts";
import { NO_PROMPT } from "../../../core/protocol/prompt.ts";
import type { MapRoom, Status } from "../../../core/protocol/status.ts";
import { wrap } from "../../../core/protocol/text.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { canTravelTo } from "../../../core/rules/travel.ts";
import type { Run } from "../../run/run.ts";
import { dangerOf, drawFloorMap, signOf } from "../../ui/hud/floor-map.ts";
import { grown, pixelsOf, type Target } from "../../ui/painter.ts";
import { drawHints, type Hint } from "../../ui/widgets/bars.ts";
import { tilesIn } from "../../ui/widgets/lists.ts";
import { type Content, rowsOf } from "../../ui/widgets/scroller.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { capitalised } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { drawRunHud } from "./run-hud.ts";

const LEGEND_COLS = 15;
const UNMAPPED = "No map shows this place. The only way back is by the lectern, at its far end.";
const STEPS: Partial<Record<Action, readonly [east: number, south: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The nearest visited room that lies this way from another. Those straight ahead come first. */
function visitedRoomTowards(
  { map }: Status,
  fromId: number,
  [east, south]: readonly [number, number],
): MapRoom | undefined {
  const from = map.find(({ id }) => id === fromId) ?? { col: 0, row: 0 };
  const ahead = ({ col, row }: MapRoom): number => (col - from.col) * east + (row - from.row) * south;
  const aside = ({ col, row }: MapRoom): number =>
    Math.abs((col - from.col) * south + (row - from.row) * east);
  return map
    .filter((room) => room.visited && ahead(room) > 0)
    .sort((a, b) => ahead(a) + 2 * aside(a) - ahead(b) - 2 * aside(b))[0];
}

interface RoomPlace {
  readonly id: number;
  readonly area: Rect;
}

function nearestTo(at: Point, places: readonly RoomPlace[]): RoomPlace | undefined {
  const away = ({ area }: RoomPlace): number =>
    Math.hypot(area.x + area.width / 2 - at.x, area.y + area.height / 2 - at.y);
  return [...places].sort((a, b) => away(a) - away(b))[0];
}

export function mapScreen({ stack }: Context, run: Run): Screen {
  const close = (): void => stack.pop();
  const sheet = new Sheet({ veil: 170 });
  let selected = run.status?.room ?? 0;
  function travel(to: number): void {
    if (!run.status || !canTravelTo(run.status, to)) return;
    run.answer({ prompt: NO_PROMPT, travel: to });
    close();
  }
  /** A room is too small for a finger, so a tap anywhere in `tapArea` selects the nearest, and a button travels. */
  function targetsOf(places: readonly RoomPlace[], tapArea: Rect | null): Target[] {
    if (!tapArea)
      return places.map(({ id, area }) => ({ area, hover: () => (selected = id), click: () => travel(id) }));
    const hover = (at: Point): number => (selected = nearestTo(at, places)?.id ?? selected);
    return [{ area: tapArea, hover, click: () => {} }];
  }
  return {
    name: "map",
    backdrop: "run",
    press(action) {
      // The gamepad's map button rerolls in menus.
      if (action === "map" || action === "back" || action === "reroll") close();
      else if (action === "confirm") travel(selected);
      const step = STEPS[action];
      if (step && run.status) selected = visitedRoomTowards(run.status, selected, step)?.id ?? selected;
    },
    draw(ui) {
      const { status } = run;
      if (!status) return;
      drawRunHud(ui, run);
      const closing: Hint = { keys: "map", label: "Close", click: close };
      if (status.map.some(({ kind }) => kind === "undercroft")) {
        sheet.draw(ui, {
          title: "The Undercroft",
          cols: Math.min(ui.cols - 2, 46),
          reservedRows: ui.hintRows,
          body: (painter, at) => painter.paragraph(at, UNMAPPED, "stone4"),
        });
        drawHints(ui, [closing]);
        return;
      }
      const signed = status.map.filter(({ kind, spent }) => !(spent && kind === "combat"));
      const dangers = signed.flatMap((room) => {
        const danger = dangerOf(status, room);
        return danger ? [["danger", `Danger: ${danger}`] as const] : [];
      });
      const kinds = [
        ...dangers,
        ...[...new Set(signed.map(signOf))].map(
          (sign) => [sign, rewardName(sign) ?? capitalised(sign)] as const,
        ),
      ];
      const legend: Content = (painter, at) => {
        const { tiles } = tilesIn(at, kinds.length, LEGEND_COLS, 3);
        for (const [nth, { col, row }] of tiles.entries()) {
          const [sign, words = ""] = kinds[nth] ?? [];
          const lines = wrap(words, LEGEND_COLS - 6);
          painter.sprite(`sign.${sign}`, col, row * 2);
          for (const [down, line] of lines.entries())
            painter.text(col + 6, row + 2 - lines.length + down, line, "stone4");
        }
        return (tiles.at(-1)?.row ?? at.row) + 3 - at.row;
      };
      const cols = Math.min(ui.cols - 2, 130);
      // The legend goes where there is room: under the map on a narrow grid, and otherwise beside it.
      const space = ui.rows - ui.warningRows - ui.hintRows - 7;
      const across = Math.min(Math.ceil((3 * kinds.length) / (space + 2)), 3);
      const legendCols = ui.narrow ? cols - 4 : across * (LEGEND_COLS + 1) - 1;
      const free = space - (ui.narrow ? rowsOf(ui, legendCols, legend) : 0);
      const rows = Math.min(free, Math.floor(ui.rows * 0.6) + 3);
      sheet.draw(ui, {
        title: `Floor ${status.floor} · ${floorAt(status.floor).name}`,
        cols,
        reservedRows: ui.hintRows,
        ...(ui.narrow ? { foot: legend } : { side: { cols: legendCols, draw: legend } }),
        body(painter, at) {
          const race = run.standing;
          const whole = pixelsOf({ ...at, rows });
          const places: RoomPlace[] = [];
          drawFloorMap(painter, whole, status, race?.place, (room, area) => {
            if (!canTravelTo(status, room.id)) return;
            if (room.id === selected) painter.rounded(grown(area, 1), "gold2");
            places.push({ id: room.id, area });
          });
          painter.targets.push(...targetsOf(places, ui.touch ? whole : null));
          // The compact HUD has no room to say this.
          if (race) painter.textUpTo(at.col + at.cols, at.row + rows - 1, race.whereabouts, "teal3");
          return rows;
        },
      });
      const isChosen = canTravelTo(status, selected);
      const travelling: Hint[] = status.map.some(({ id }) => canTravelTo(status, id))
        ? [
            { keys: { text: "← ↑ ↓ →" }, label: "Choose a room", shortLabel: "Choose" },
            {
              keys: "confirm",
              label: ui.touch && !isChosen ? "Tap a room" : "Travel",
              click: () => travel(selected),
              disabled: !isChosen,
            },
          ]
        : [];
      drawHints(ui, [...travelling, closing]);
    },
  };
}
