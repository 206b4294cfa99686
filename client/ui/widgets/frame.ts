import { spriteSize } from "../../../core/art/loaded-sprites.ts";
import type { Rarity } from "../../../core/content/boons/boon.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import { type Box, centred, grown, type Painter, pixelsOf, type Span } from "../painter.ts";

/** One hue, from its highlight to its deepest shade. */
export interface Trim {
  readonly bright: ColourName;
  readonly plain: ColourName;
  readonly dark: ColourName;
  readonly deep: ColourName;
}

export const STONE: Trim = { bright: "stone4", plain: "stone2", dark: "stone1", deep: "dusk" };
export const BLOOD: Trim = { bright: "red4", plain: "red2", dark: "red1", deep: "red0" };
export const GOLD: Trim = { bright: "gold3", plain: "gold1", dark: "gold0", deep: "earth1" };

export const RARITY_TRIMS: Readonly<Record<Rarity, Trim>> = {
  common: { bright: "white", plain: "stone4", dark: "stone2", deep: "stone0" },
  rare: { bright: "blue5", plain: "blue3", dark: "blue2", deep: "blue0" },
  legendary: GOLD,
};

/** A solid panel in a bevelled border lit from above. Text may use all but its outermost cells. */
export function drawFrame(ui: Painter, box: Box, trim: Trim, fill: ColourName = "ink"): void {
  const area = pixelsOf(box);
  ui.rounded(grown(area, 1), "black");
  ui.rounded(area, trim.dark);
  ui.fill({ ...area, x: area.x + 1, width: area.width - 2, height: 1 }, trim.plain);
  ui.fill({ ...area, y: area.y + 1, height: Math.floor(area.height / 3) }, trim.plain);
  ui.rounded(grown(area, -1), fill);
}

/** Jewels on a frame's corners. */
export function drawStuds(ui: Painter, box: Box, trim: Trim): void {
  const { x, y, width, height } = pixelsOf(box);
  for (const left of [x - 1, x + width - 2])
    for (const top of [y - 1, y + height - 2])
      ui.sprite("ornament.stud", left, top, { tint: PALETTE[trim.plain], tintAmount: 128 });
}

export function drawWindow(ui: Painter, box: Box, trim: Trim = STONE): void {
  drawFrame(ui, box, trim);
  drawStuds(ui, box, trim);
}

/** A title in a winged frame, with its text on `row`. It also covers the rows above and below. */
export function drawBanner(ui: Painter, row: number, words: string, trim: Trim): void {
  const cols = Math.min(textWidth(words) + 8, ui.cols - 2);
  const box = { col: centred(ui.cols, cols), row: row - 1, cols, rows: 3 };
  const style = { tint: PALETTE[trim.plain], tintAmount: 110 };
  drawFrame(ui, box, trim, trim.deep);
  const wing = spriteSize("ornament.wing").width;
  if (box.col >= wing) {
    ui.sprite("ornament.wing", box.col - wing, box.row * 2, style);
    ui.sprite("ornament.wing", box.col + cols, box.row * 2, { ...style, flip: true });
  }
  ui.centredText(box, row, words, trim === STONE ? "white" : trim.bright);
}

/** A dividing line through a row, fading at its ends. */
export function drawDivider(ui: Painter, { col, cols }: Pick<Box, "col" | "cols">, row: number): void {
  const line = { x: col, y: row * 2 + 1, width: cols, height: 1 };
  ui.fill(line, "night");
  ui.fill(grown(line, -Math.floor(cols / 5), 0), "dusk");
}

export type LabelledValue = readonly [label: string, value: string, colour?: ColourName];

/** Labels and values in up to `most` columns, filled across. Returns the rows used. */
export function drawLabelledValues(
  ui: Painter,
  box: Span,
  values: readonly LabelledValue[],
  most: number,
): number {
  const gap = ui.narrow ? 3 : 4;
  const fitsIn = (count: number): boolean =>
    values.every(
      ([label, value]) => textWidth(`${label} ${value}`) <= Math.floor((box.cols + gap) / count) - gap,
    );
  let columns = most;
  while (columns > 1 && !fitsIn(columns)) columns--;
  const cols = Math.floor((box.cols + gap) / columns) - gap;
  values.forEach(([label, value, colour = "white"], index) => {
    const col = box.col + (index % columns) * (cols + gap);
    const row = box.row + Math.floor(index / columns);
    ui.text(col, row, label, "stone3");
    ui.textUpTo(col + cols, row, value, colour);
  });
  return Math.ceil(values.length / columns);
}
