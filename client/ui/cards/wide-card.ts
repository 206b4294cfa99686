// A card lying on its side, for a list of them where there is no room to stand them in a row.
import { textWidth, wrap } from "../../../core/protocol/text.ts";
import type { Box, Painter } from "../painter.ts";
import { drawFrame, RARITY_TRIMS } from "../widgets/frame.ts";
import { capitalised, firstThatFits } from "../words.ts";
import { type CardState, drawFooter, factLines, type Line } from "./card.ts";
import { type CardText, factsOn } from "./card-text.ts";

/** The frame, the icon and a gap. */
const LEFT_COLS = 12;
const ICON_ROWS = 4;

function widthOf(line: Line): number {
  return textWidth(line.map(([words]) => words).join(""));
}

/** All below the name. Facts share a line while they fit. */
function linesOf(text: CardText, cardCols: number): Line[] {
  const cols = cardCols - LEFT_COLS - 2;
  const packed: Line[] = [];
  for (const line of factsOn(text).flatMap((fact) => factLines(fact, cols))) {
    const last = packed.at(-1);
    if (last && widthOf(last) + 2 + widthOf(line) <= cols)
      packed.splice(-1, 1, [...last, ["  ", "stone3"], ...line]);
    else packed.push(line);
  }
  return [...wrap(text.description, cols).map((words): Line => [[words, "stone4"]]), ...packed];
}

export function wideCardRows(text: CardText, cols: number): number {
  return 2 + Math.max(1 + linesOf(text, cols).length, ICON_ROWS);
}

/** The part under the name, and beside the icon. */
export function wideCardBody({ col, row, cols, rows }: Box): Box {
  return { col: col + LEFT_COLS - 1, row: row + 2, cols: cols - LEFT_COLS, rows: rows - 3 };
}

export function drawWideCard(ui: Painter, box: Box, text: CardText, state: CardState): void {
  const trim = RARITY_TRIMS[text.rarity];
  const { selected } = state;
  const [left, right] = [box.col + LEFT_COLS, box.col + box.cols - 2];
  drawFrame(
    ui,
    box,
    selected ? { ...trim, plain: trim.bright, dark: trim.plain } : trim,
    selected ? "night" : "ink",
  );
  ui.sprite(text.icon, box.col + 2, 2 * box.row + box.rows - ICON_ROWS);

  const named = ui.text(left, box.row + 1, text.name, trim.bright);
  const tagCol = right - textWidth(text.tag);
  const rarity = capitalised(text.rarity);
  const headings = text.heading ? [text.heading] : [`${rarity} ${text.noun}`, rarity];
  const heading = text.portrait ? "" : firstThatFits(tagCol - named - 2, ...headings);
  ui.textUpTo(tagCol - Number(text.tag !== ""), box.row + 1, heading, trim.plain);
  ui.text(tagCol, box.row + 1, text.tag, text.tag === "NEW" ? "gold2" : "green4");
  for (const [nth, line] of linesOf(text, box.cols).entries())
    line.reduce((col, [words, colour]) => ui.text(col, box.row + 2 + nth, words, colour), left);
  drawFooter(ui, box, text, state);
}
