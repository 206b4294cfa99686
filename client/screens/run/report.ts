// The body of the results, in the richest layout that the grid shows whole.

import { hasSprite, spriteFrames, spriteSize } from "../../../core/art/sprites.ts";
import type { Feat } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { wrap } from "../../../core/protocol/text.ts";
import type { RunRecord } from "../../career/save.ts";
import type { RunStory } from "../../run/story.ts";
import { drawDamageChart } from "../../ui/holdings/damage-chart.ts";
import { type BuildLayout, drawBuildList } from "../../ui/holdings/list.ts";
import { type Box, centred, grown, type Painter, pixelsOf, type Span } from "../../ui/painter.ts";
import { drawDivider, drawLabelledValues, type LabelledValue } from "../../ui/widgets/frame.ts";
import { drawHeroFigure, FIGURE_PX } from "../../ui/widgets/hero-figure.ts";
import { type Content, rowsOf } from "../../ui/widgets/scroller.ts";
import type { SheetContent } from "../../ui/widgets/sheet.ts";

/** With a `plaque`, the words stand on a panel of that colour. */
export type ResultLine = readonly [words: string, colour: ColourName, plaque?: ColourName];

export interface ResultsReport {
  readonly title: string;
  readonly record: RunRecord;
  readonly story: RunStory;
  /** How it ended, its seed, how it did against any rival, and then any news. */
  readonly lines: readonly ResultLine[];
  /** How many of them stay above the build, however few rows there are. */
  readonly leadingLines: number;
  readonly values: readonly LabelledValue[];
  /** The feat that has just unlocked a hero, who then takes the picture's place. */
  readonly heroFeat?: Feat | undefined;
}

interface ReportLayout {
  readonly picture?: "beside" | "above";
  readonly build: BuildLayout;
  /** No rows are left empty, and on a wide grid the build's name joins the title. */
  readonly tight?: true;
}

const LAYOUTS: readonly ReportLayout[] = [
  { picture: "beside", build: "columns" },
  { picture: "beside", build: "rows" },
  { picture: "above", build: "rows" },

  { build: "rows" },
  { build: "rows", tight: true },
];
const PICTURE_ROWS = 15;
/** The least width for the picture, the figures and the chart side by side. */
const THREE_PANES_COLS = 126;
const NEW_HERO_TEXT_COLS = 12;
const VALUES_COLS = 35;
const CHART_ROWS = { least: 5, most: 9 };

/** The hero as the run left him, and what killed him. */
function drawIllustration(ui: Painter, box: Box, { ending, killedBy, spec }: RunRecord): void {
  const ground = (box.row + box.rows) * 2 - 2;
  const hero = `${HEROES.get(spec.loadout.hero).sheet}.${ending === "death" ? "death" : "idle"}`;
  const sprites = ending === "death" && hasSprite(`${killedBy}.idle`) ? [hero, `${killedBy}.idle`] : [hero];
  const plainWidth = sprites.reduce((sum, id) => sum + spriteSize(id).width, 0);
  const scale =
    2 * plainWidth + 4 <= box.cols && sprites.every((id) => spriteSize(id).height < box.rows) ? 2 : 1;
  // A boss that is too wide to stand beside the hero stands over him.
  const gap = Math.min(box.cols - 4 - plainWidth * scale, 4);
  const width = plainWidth * scale + gap * (sprites.length - 1);
  let x = box.col + centred(box.cols, width);
  ui.rounded({ x: box.col, y: ground - 3, width: box.cols, height: 5 }, "night");
  ui.rounded({ x: x - 2, y: ground - 2, width: width + 4, height: 3 }, ending === "death" ? "red0" : "dusk");

  for (const left of [box.col + 1, box.col + box.cols - 9])
    ui.sprite("crypt-props.brazier", left, ground - 11);
  for (const id of sprites) {
    const size = spriteSize(id);
    const frame = id === hero && ending === "death" ? spriteFrames(id).length - 1 : 0;
    const clip = { x: box.col, y: box.row * 2, width: box.cols, height: box.rows * 2 };
    ui.sprite(id, x, ground - size.height * scale, { scale, frame, flip: id !== hero, clip });
    x += size.width * scale + gap;
  }
}

function drawNewHero(ui: Painter, box: Box, feat: Feat): void {
  const { id, name, motto } = HEROES.get(feat.prize);
  const scale = box.cols >= 2 * FIGURE_PX + NEW_HERO_TEXT_COLS + 3 ? 2 : 1;
  const side = scale * FIGURE_PX;
  const area = pixelsOf(box);
  ui.rounded(area, "gold2");
  ui.rounded(grown(area, -1), "night");
  drawHeroFigure(ui, id, box.col + 1, area.y + centred(area.height, side), { scale });
  const lines: ResultLine[] = [
    ["NEW HERO", "gold2"],
    [name, "white"],
    [motto, "stone4"],
  ];
  const text = { col: box.col + 1 + side, cols: box.cols - side - 3 };
  const used = drawLines(ui, { ...text, row: box.row + 3 }, lines);
  ui.paragraph({ ...text, row: box.row + 4 + used }, `Feat: ${feat.name}`, "stone3");
}

function drawPicture(ui: Painter, box: Box, { record, heroFeat }: ResultsReport): void {
  if (heroFeat) drawNewHero(ui, box, heroFeat);
  else drawIllustration(ui, box, record);
}

/** Returns the rows used. */
function drawLine(ui: Painter, at: Span, [words, colour, plaque]: ResultLine): number {
  if (plaque) {
    const cols = Math.min(words.length + 4, at.cols);
    const rows = wrap(words, at.cols).length;
    ui.fill(pixelsOf({ col: at.col + centred(at.cols, cols), row: at.row, cols, rows }), plaque);
  }
  return ui.paragraph(at, words, colour);
}

function drawName(ui: Painter, at: Span, name: string): number {
  return drawLine(ui, at, [name, "gold3", "earth1"]);
}

function drawLines(ui: Painter, at: Span, lines: readonly ResultLine[]): number {
  return lines.reduce((used, line) => used + drawLine(ui, { ...at, row: at.row + used }, line), 0);
}

/** The picture, the words and figures, and the chart, side by side. */
function drawPanes(ui: Painter, at: Span, report: ResultsReport): number {
  const { story, lines, values } = report;
  const sideCols = Math.floor(at.cols * 0.29);
  const middle = { col: at.col + sideCols + 3, row: at.row, cols: at.cols - 2 * sideCols - 6 };
  drawPicture(ui, { ...at, cols: sideCols, rows: PICTURE_ROWS }, report);
  let row = at.row + drawName(ui, middle, story.name) + 1;
  row += drawLines(ui, { ...middle, row }, lines);
  row = Math.max(row + 1, at.row + PICTURE_ROWS - Math.ceil(values.length / 2) - 1);
  drawDivider(ui, middle, row - 1);
  row += drawLabelledValues(ui, { ...middle, row }, values, 2);
  const chart = { col: at.col + at.cols - sideCols, row: at.row, cols: sideCols, rows: PICTURE_ROWS - 1 };
  drawDamageChart(ui, chart, story.shares);
  return Math.max(row - at.row, PICTURE_ROWS);
}

/** The figures beside the chart, or on a narrow grid under it. */
function drawFigures(ui: Painter, at: Span, { story, values }: ResultsReport, chartRows: number): number {
  const cols = ui.narrow ? at.cols : Math.max(VALUES_COLS, Math.floor(at.cols * 0.42));
  const chart = ui.narrow ? at : { ...at, col: at.col + cols + 3, cols: at.cols - cols - 3 };
  const used = drawDamageChart(ui, { ...chart, rows: chartRows }, story.shares);
  const row = at.row + (ui.narrow ? used + 1 : 0);
  // The left column has the shorter labels.
  const leftCols = Math.floor(cols * 0.37);
  const half = (side: number): LabelledValue[] => values.filter((_, nth) => nth % 2 === side);
  drawLabelledValues(ui, { col: at.col, row, cols: leftCols }, half(0), 1);
  const right = { col: at.col + leftCols + 2, row, cols: cols - leftCols - 2 };
  return Math.max(used, row - at.row + drawLabelledValues(ui, right, half(1), 1));
}

function bodyOf(report: ResultsReport, { picture, build, tight }: ReportLayout, spareRows: number): Content {
  const { story } = report;
  // If rows are short, the last news goes under the build, so that the build shows without scrolling.
  const lines = report.lines.slice(0, Math.max(report.lines.length + spareRows, report.leadingLines));
  // The chart takes any spare rows, but for two that the window keeps as air.
  const chartRows = Math.min(CHART_ROWS.least + Math.max(spareRows - 2, 0), CHART_ROWS.most);
  return (ui, at) => {
    let { row } = at;
    const below = (draw: (span: Span) => number, gap = 0): void => {
      row += draw({ ...at, row }) + (tight ? 0 : gap);
    };
    if (picture === "beside") below((span) => drawPanes(ui, span, report), 1);
    else {
      if (picture) {
        drawPicture(ui, { ...at, rows: PICTURE_ROWS }, report);
        row += PICTURE_ROWS + 1;
      }
      if (!tight || ui.narrow) below((span) => drawName(ui, span, story.name));
      const [ending, terms, ...news] = lines;
      const joined = `${ending?.[0]} ${terms?.[0]}`;
      const isJoined = tight && joined.length <= at.cols;
      below((span) => drawLines(ui, span, isJoined ? [[joined, "bone2"], ...news] : lines), 1);
      if (!ui.narrow) below((span) => drawFigures(ui, span, report, chartRows), 1);
    }
    below((span) => drawBuildList(ui, span, story.build, build));
    if (ui.narrow) below((span) => drawFigures(ui, { ...span, row: span.row + 1 }, report, chartRows) + 1);
    below((span) => drawLines(ui, span, report.lines.slice(lines.length)));
    return row - at.row;
  };
}

/** `space` is what the body can have without scrolling. */
export function layOutReport(
  ui: Painter,
  space: Pick<Box, "cols" | "rows">,
  report: ResultsReport,
): Pick<SheetContent, "title" | "body"> {
  const spareWith = (layout: ReportLayout): number =>
    space.rows - rowsOf(ui, space.cols, bodyOf(report, layout, 0));
  const fits = (layout: ReportLayout): boolean =>
    (layout.picture !== "beside" || space.cols >= THREE_PANES_COLS) && spareWith(layout) >= 0;
  const layout = LAYOUTS.find(fits) ?? { build: "packed", tight: true };
  const title = layout.tight && !ui.narrow ? `${report.title} · ${report.story.name}` : report.title;
  return { title, body: bodyOf(report, layout, spareWith(layout)) };
}
