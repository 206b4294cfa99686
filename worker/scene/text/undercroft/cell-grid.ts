import { PALETTE } from "../../../../core/content/palette.ts";
import type { Point } from "../../../../core/math/angle.ts";
import type { Rect } from "../../../../core/protocol/ui.ts";
import type { Raster } from "../../../kernel/raster-api.ts";

/** The room's pixels in one cell of the undercroft, so a tile is four cells by two and keeps its shape. */
export const CELL_PX = { x: 2, y: 4 } as const;
const SPACE = 0x20;

export function cellOf({ x, y }: Point): Point {
  return { x: Math.floor(x / CELL_PX.x), y: Math.floor(y / CELL_PX.y) };
}

/** In the room's pixels. */
export function middleOfCell(col: number, row: number): Point {
  return { x: (col + 0.5) * CELL_PX.x - 0.5, y: (row + 0.5) * CELL_PX.y - 0.5 };
}

/** A view's worth of characters. Columns and rows are the map's, and whatever falls outside the view is dropped. */
export class CellGrid {
  /** The part of the map that it holds. */
  readonly area: Rect;
  readonly #characters: Uint16Array;
  readonly #inks: Uint32Array;
  readonly #papers: Uint32Array;

  constructor(area: Rect) {
    this.area = area;
    this.#characters = new Uint16Array(area.width * area.height).fill(SPACE);
    this.#inks = new Uint32Array(this.#characters.length);
    this.#papers = new Uint32Array(this.#characters.length).fill(PALETTE.black);
  }

  holds(col: number, row: number): boolean {
    const { x, y, width, height } = this.area;
    return col >= x && col < x + width && row >= y && row < y + height;
  }

  /** Without `paper`, each cell keeps its background. */
  write(col: number, row: number, text: string, ink: number, paper?: number): void {
    for (let nth = 0; nth < text.length; nth++) {
      if (!this.holds(col + nth, row)) continue;
      const at = this.#indexOf(col + nth, row);
      this.#characters[at] = text.charCodeAt(nth);
      this.#inks[at] = ink;
      if (paper !== undefined) this.#papers[at] = paper;
    }
  }

  /** As `write`, centred on a point of the room. */
  writeAt(at: Point, text: string, ink: number, paper?: number): void {
    const { x, y } = cellOf(at);
    this.write(x - (text.length >> 1), y, text, ink, paper);
  }

  /** Colours a cell, and keeps its character. */
  colour(col: number, row: number, ink: number, paper: number): void {
    if (!this.holds(col, row)) return;
    this.#inks[this.#indexOf(col, row)] = ink;
    this.#papers[this.#indexOf(col, row)] = paper;
  }

  /** Visits the cells in view whose middles may lie within `reach` pixels of a point. */
  around({ x, y }: Point, reach: number, visit: (col: number, row: number) => void): void {
    const { area } = this;
    const [first, last] = [cellOf({ x: x - reach, y: y - reach }), cellOf({ x: x + reach, y: y + reach })];
    for (let row = Math.max(first.y, area.y); row <= Math.min(last.y, area.y + area.height - 1); row++)
      for (let col = Math.max(first.x, area.x); col <= Math.min(last.x, area.x + area.width - 1); col++)
        visit(col, row);
  }

  /** Writes it on a black view. With `only`, it writes just those cells of the screen, over whatever is there. */
  show(raster: Raster, view: Rect, only?: (col: number, row: number) => boolean): void {
    const { width, height } = this.area;
    for (let row = view.y / 2, at = 0; row < view.y / 2 + height; row++) {
      for (let col = view.x; col < view.x + width; col++, at++) {
        const character = this.#characters[at] ?? SPACE;
        const paper = this.#papers[at] ?? 0;
        if (only ? only(col, row) : character !== SPACE || paper !== PALETTE.black)
          raster.text(col, row, String.fromCharCode(character), this.#inks[at] ?? 0, paper);
      }
    }
  }

  #indexOf(col: number, row: number): number {
    return (row - this.area.y) * this.area.width + col - this.area.x;
  }
}
