// What stands between a banner and its cards: a few words, beside a picture if there is room.
import { spriteSize } from "../../../core/art/sprites.ts";
import { textWidth, wrap } from "../../../core/protocol/text.ts";
import { centred, type Painter, pixelsOf } from "../painter.ts";
import { drawFrame, type Trim } from "../widgets/frame.ts";

export interface Preface {
  readonly words: string;
  /** A sprite's id. */
  readonly picture?: string;
}

export interface PrefaceLayout {
  readonly rows: number;
  /** Draws it in the middle of the screen, from a row down. */
  readonly draw: (row: number, trim: Trim) => void;
}

export const NO_PREFACE: PrefaceLayout = { rows: 0, draw: () => {} };

const WORD_COLS = { least: 14, most: 34 };
/** The frame and its margins, and the gap between the picture and the words. */
const TRIM_COLS = 8;
/** A screen of this many rows may have a picture of twice the size. */
const TALL_ROWS = 60;
/** And one of this many may have a gap under the banner. */
const SPACED_ROWS = 36;

function wordsAlone(ui: Painter, words: string, gapRows: number): PrefaceLayout {
  const lines = wrap(words, ui.cols - 4);
  const cols = Math.max(...lines.map(textWidth)) + 2;
  return {
    rows: gapRows + lines.length,
    draw(top) {
      const row = top + gapRows;
      const box = { col: centred(ui.cols, cols), row, cols, rows: lines.length };
      ui.fill(pixelsOf(box), "black");
      for (const [nth, line] of lines.entries()) ui.centredText(box, row + nth, line, "bone2");
    },
  };
}

function withPicture(ui: Painter, words: string, picture: string, scale: number): PrefaceLayout[] {
  const size = spriteSize(picture);
  const [width, height] = [size.width * scale, size.height * scale];
  const wordCols = Math.min(WORD_COLS.most, ui.cols - 2 - TRIM_COLS - width);
  if (wordCols < WORD_COLS.least) return [];
  const lines = wrap(words, wordCols);
  const cols = width + Math.max(...lines.map(textWidth)) + TRIM_COLS;
  const rows = Math.max(Math.ceil(height / 2) + 1, lines.length + 2);
  const draw = (top: number, trim: Trim): void => {
    const box = { col: centred(ui.cols, cols), row: top + 1, cols, rows };
    drawFrame(ui, box, { ...trim, plain: trim.dark, dark: trim.deep }, "night");
    ui.sprite(picture, box.col + 2, 2 * box.row + centred(2 * rows, height), { scale });
    for (const [nth, line] of lines.entries())
      ui.text(box.col + width + 5, box.row + centred(rows, lines.length) + nth, line, "bone2");
  };
  return [{ rows: rows + 1, draw }];
}

/** The roomiest way to show it that passes `fits`, or else its words alone. */
export function layOutPreface(
  ui: Painter,
  { words, picture }: Preface,
  fits: (rows: number) => boolean,
): PrefaceLayout {
  const scales = ui.rows >= TALL_ROWS ? [2, 1] : [1];
  const pictured = picture ? scales.flatMap((scale) => withPicture(ui, words, picture, scale)) : [];
  return (
    [...pictured, wordsAlone(ui, words, Number(ui.rows >= SPACED_ROWS))].find(({ rows }) => fits(rows)) ??
    wordsAlone(ui, words, 0)
  );
}
