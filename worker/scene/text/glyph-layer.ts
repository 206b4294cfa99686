import { GLOWING } from "../../../core/art/sheet.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Canvas, OPAQUE } from "../canvas.ts";

const RGB = 0xffffff;
/** How much of its own colour a lit glyph keeps in the dark. */
const GLEAM = 96;
const OFF_WHITE = PALETTE.white - 1;

interface Glyph {
  readonly col: number;
  readonly row: number;
  readonly character: string;
  readonly isLit: boolean;
  readonly background: number | undefined;
  colour: number;
  /** Its cell when it was last looked at. */
  top: number;
  bottom: number;
}

/**
 * Real characters that lie among the pixels. A cell shows either a character or two pixels, so these are written last
 * of all, and only in the cells that nothing has been drawn on since they were laid. Points are in the room's pixels.
 */
export class GlyphLayer {
  readonly #canvas: Canvas;
  #view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #waiting: Glyph[] = [];
  #laid: Glyph[] = [];

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  begin(view: Rect): void {
    this.#view = view;
    this.#waiting = [];
    this.#laid = [];
  }

  /** Text that keeps its colour in any light. Without a background, it has that of the picture. */
  put(x: number, y: number, text: string, colour: number, background?: number): void {
    for (let nth = 0; nth < text.length; nth++)
      this.#add(x + nth, y, text.charAt(nth), colour, false, background);
  }

  /** A character that the room's lights fall on. */
  putLit(x: number, y: number, character: string, colour: number): void {
    this.#add(x, y, character, colour, true, undefined);
  }

  /** From now on, whatever is drawn hides the glyphs that have been put so far. */
  lay(): void {
    if (this.#waiting.length === 0) return;
    const { raster } = this.#canvas;
    // A lit glyph is a pixel until the end of the frame, and so is lit as any other is.
    for (const { col, row, colour, isLit } of this.#waiting) {
      if (!isLit) continue;
      raster.rect(col, 2 * row, 1, 1, colour, OPAQUE);
      raster.rect(col, 2 * row, 1, 1, colour | ~RGB, GLEAM);
    }
    this.#remember(this.#waiting);
    this.#laid = this.#laid.concat(this.#waiting);
    this.#waiting = [];
  }

  /** Runs drawing that changes the colour of everything and hides nothing. */
  recolour(draw: () => void): void {
    this.#dropHidden();
    draw();
    this.#remember(this.#laid);
  }

  /** Writes what still shows. */
  finish(): void {
    this.#dropHidden();
    for (const { col, row, character, colour, isLit, background, top, bottom } of this.#laid)
      this.#canvas.raster.text(
        col,
        row,
        character,
        (isLit ? top : colour) & RGB,
        (background ?? bottom) & RGB,
      );
  }

  #add(x: number, y: number, character: string, colour: number, isLit: boolean, background?: number): void {
    const view = this.#view;
    const [col, row] = [this.#canvas.x + Math.round(x), (this.#canvas.y + Math.round(y)) >> 1];
    if (character === " " && background === undefined) return;
    if (col >= view.x && col < view.x + view.width && 2 * row >= view.y && 2 * row < view.y + view.height)
      this.#waiting.push({ col, row, character, colour, isLit, background, top: 0, bottom: 0 });
  }

  #remember(glyphs: readonly Glyph[]): void {
    if (glyphs.length === 0) return;
    const cells = this.#canvas.raster.exactCells();
    for (const glyph of glyphs) {
      const at = this.#indexOf(glyph);
      glyph.top = this.#offWhite(glyph.col, 2 * glyph.row, cells[at] ?? 0);
      glyph.bottom = this.#offWhite(glyph.col, 2 * glyph.row + 1, cells[at + 1] ?? 0);
    }
  }

  /**
   * Drawing is noticed by a change of colour, and white is the one colour that danger shares with what lies under it.
   * So a white pixel under a glyph is made a shade darker. Returns the pixel's colour after that.
   */
  #offWhite(x: number, y: number, colour: number): number {
    if (colour !== PALETTE.white) return colour;
    this.#canvas.raster.rect(x, y, 1, 1, (GLOWING | OFF_WHITE) >>> 0, OPAQUE);
    return OFF_WHITE;
  }

  #dropHidden(): void {
    if (this.#laid.length === 0) return;
    const cells = this.#canvas.raster.exactCells();
    this.#laid = this.#laid.filter((glyph) => {
      const at = this.#indexOf(glyph);
      return cells[at] === glyph.top && cells[at + 1] === glyph.bottom;
    });
  }

  /** A scene is always as wide as the grid. */
  #indexOf({ col, row }: Glyph): number {
    return 2 * (row * this.#view.width + col);
  }
}
