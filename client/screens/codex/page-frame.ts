import { wrap } from "../../../core/protocol/text.ts";
import { type Box, centred, type Painter, pixelsOf } from "../../ui/painter.ts";
import { drawWarning } from "../../ui/widgets/bars.ts";

/** Longer lines are hard to read. */
const WIDEST_COLS = 132;

/** Clears the screen, and returns the room that is left between any warning and the hints. */
export function drawBlankPage(ui: Painter, warning: string | null): Box {
  const cols = Math.min(ui.cols - 2, WIDEST_COLS);
  const row = warning ? wrap(warning, ui.cols).length : Number(ui.rows >= 32);
  ui.fill(pixelsOf({ col: 0, row: 0, cols: ui.cols, rows: ui.rows }), "black");
  drawWarning(ui, warning);
  return { col: centred(ui.cols, cols), row, cols, rows: ui.rows - ui.hintRows - row };
}
