import { PALETTE } from "../../../../core/content/palette.ts";
import type { Painter } from "../../../ui/painter.ts";

/** Letters on black, set a cell at a time and drawn as runs of one colour. A cell that is not set shows what is under it. */
export class LetterGrid {
  readonly cols: number;
  readonly rows: number;
  readonly #letters: string[];
  readonly #colours: Int32Array;

  constructor(cols: number, rows: number) {
    this.cols = cols;
    this.rows = rows;
    this.#letters = Array<string>(cols * rows).fill("");
    this.#colours = new Int32Array(cols * rows);
  }

  /** What lies off the grid is left out. */
  write(col: number, row: number, text: string, colour: number): void {
    if (row < 0 || row >= this.rows) return;
    for (let nth = Math.max(-col, 0); nth < text.length && col + nth < this.cols; nth++) {
      this.#letters[row * this.cols + col + nth] = text.charAt(nth);
      this.#colours[row * this.cols + col + nth] = colour;
    }
  }

  /** Not by `ui.text`, which looks through everything drawn so far to find each run's background. */
  draw(ui: Painter): void {
    for (let row = 0; row < this.rows; row++) {
      const start = row * this.cols;
      for (let col = 0; col < this.cols; ) {
        const colour = this.#colours[start + col] ?? 0;
        let text = "";
        for (let at = start + col; at < start + this.cols; at++) {
          const letter = this.#letters[at];
          if (!letter || (letter !== " " && this.#colours[at] !== colour)) break;
          text += letter;
        }
        if (text) ui.ops.push({ op: "text", col, row, text, colour, background: PALETTE.black });
        col += text.length || 1;
      }
    }
  }
}
