// Every holding by name, in its group.
import type { ColourName } from "../../../core/content/palette.ts";
import type { Build, Holding } from "../../../core/protocol/run.ts";
import { centred, type Painter, pixelsOf, type Span } from "../painter.ts";
import { type BuildGroup, buildGroups, holdingName, isLegendary } from "./groups.ts";

/** A column for each group, with icons; each group on rows of its own; or one after another, without a break. */
export type BuildLayout = "columns" | "rows" | "packed";

const COLUMN_PITCH = { least: 23, most: 38 };
const HEADING_COLS = 8;
const ICON_PITCH = 9;
/** For the count of those whose icons do not fit, such as "+12". */
const MORE_COLS = 3;

function wordsOf({ id, level }: Holding): string {
  return `${isLegendary(id) ? "★" : ""}${holdingName(id) ?? id}${level > 1 ? ` ${level}` : ""}`;
}

function inkOf({ id }: Holding, otherwise: ColourName): ColourName {
  return isLegendary(id) ? "gold3" : otherwise;
}

function drawColumn(ui: Painter, at: Span, { name, colour, held }: BuildGroup, rows: number): void {
  const { col, row, cols } = at;
  ui.fill(pixelsOf({ ...at, rows }), "night");
  ui.fill(pixelsOf({ ...at, rows: 1 }), colour);
  ui.text(col + 1, row, name, "black");
  ui.textUpTo(col + cols - 1, row, `${held.length}`, "black");
  const icons =
    held.length * ICON_PITCH < cols ? held.length : Math.floor((cols - 1 - MORE_COLS) / ICON_PITCH);
  for (const [nth, { id }] of held.slice(0, icons).entries())
    ui.sprite(`icon.${id}`, col + 1 + ICON_PITCH * nth, 2 * row + 3);
  if (icons < held.length) ui.text(col + 1 + ICON_PITCH * icons, row + 3, `+${held.length - icons}`, colour);
  for (const [nth, each] of held.entries())
    ui.text(col + 1, row + 6 + nth, wordsOf(each), inkOf(each, "stone5"));
}

/** Groups that are too many to lie side by side take endless rows, so that another layout is chosen. */
function drawColumns(ui: Painter, at: Span, groups: readonly BuildGroup[]): number {
  const pitch = Math.min(Math.floor((at.cols + 1) / groups.length), COLUMN_PITCH.most);
  if (pitch < COLUMN_PITCH.least) return Number.POSITIVE_INFINITY;
  const left = at.col + centred(at.cols + 1, groups.length * pitch);
  const rows = 6 + Math.max(...groups.map(({ held }) => held.length));
  for (const [nth, group] of groups.entries())
    drawColumn(ui, { col: left + nth * pitch, row: at.row, cols: pitch - 1 }, group, rows);
  return rows;
}

function drawFlowing(ui: Painter, at: Span, groups: readonly BuildGroup[], isPacked: boolean): number {
  const end = at.col + at.cols;
  const indent = isPacked ? at.col : at.col + HEADING_COLS + 1;
  let [col, row] = [end, at.row - 1];
  for (const { name, colour, held } of groups) {
    const cols = isPacked ? name.length + 2 : HEADING_COLS;
    const names = held.map((each, nth) => wordsOf(each) + (nth < held.length - 1 ? "," : ""));
    // A heading stays with its first name.
    if (!isPacked || col + cols + 1 + (names[0]?.length ?? 0) > end) [col, row] = [at.col, row + 1];
    ui.fill(pixelsOf({ col, row, cols, rows: 1 }), colour);
    ui.text(col + 1, row, name, "black");
    col += cols + 1;
    for (const [nth, each] of held.entries()) {
      const words = names[nth] ?? "";
      if (col + words.length > end) [col, row] = [indent, row + 1];
      col = ui.text(col, row, words, inkOf(each, colour)) + 1;
    }
  }
  return row + 1 - at.row;
}

/** Returns the rows used. */
export function drawBuildList(ui: Painter, at: Span, build: Build, layout: BuildLayout): number {
  const groups = buildGroups(build);
  return layout === "columns"
    ? drawColumns(ui, at, groups)
    : drawFlowing(ui, at, groups, layout === "packed");
}
