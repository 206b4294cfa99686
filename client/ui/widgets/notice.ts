import { wrap } from "../../../core/protocol/text.ts";
import { centred, grown, type Painter, pixelsOf } from "../painter.ts";
import { drawStrip } from "./bars.ts";

/** Says why a press was ignored: on the selected card if there is one, and otherwise along the top. */
export function drawNotice(ui: Painter, words: string): void {
  const box = ui.noticeBox;
  if (!box) {
    drawStrip(ui, words, "gold3", "earth1");
    return;
  }
  const rows = wrap(words, box.cols).length;
  const plaque = { ...box, row: box.row + Math.max(centred(box.rows, rows), 0), rows };
  ui.cover(grown(pixelsOf(plaque), 0, box.rows >= rows + 2 ? 2 : 0), "gold2");
  ui.paragraph(plaque, words, "black");
}
