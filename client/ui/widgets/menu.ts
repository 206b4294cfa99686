import type { Action } from "../../../core/protocol/actions.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Box, centred, grown, type Painter, pixelsOf, type Span } from "../painter.ts";

const WIDEST_BUTTON_COLS = 26;

export interface MenuItem {
  readonly label: string;
  readonly choose: () => void;
  /** Something waits behind it, so it is written in gold. */
  readonly beckons?: boolean;
}

export function confirms(action: Action): boolean {
  return action === "confirm" || action === "attack" || action === "dash";
}

/** The row of a button's words, in a list that has one button to every `pitch` rows from `top`. */
export function buttonRow(top: number, nth: number, pitch: number): number {
  return top + nth * pitch + ((pitch - 1) >> 1);
}

/** What a button covers, given the row of its words. From a pitch of 3, a pixel separates it from the next. */
export function buttonArea(line: Span, pitch: number): Rect {
  const words = pixelsOf({ ...line, rows: 1 });
  if (pitch < 3) return grown(words, 0, pitch - 1);
  return { ...words, y: words.y - 2 * ((pitch - 1) >> 1), height: 2 * pitch - 1 };
}

/** A list of buttons, one of them selected, for keys and the pointer alike. */
export class Menu {
  readonly #items: () => readonly MenuItem[];
  readonly #back: Action;
  readonly #forward: Action;
  readonly #packed: boolean;
  #selected = 0;
  /** While it is drawn in two columns, the length of the first. */
  #columnLength: number | null = null;

  /**
   * `items` is called on every use, so the list may change. A `packed` menu goes across, and for keys and the
   * mouse takes as few rows as it can.
   */
  constructor(direction: "down" | "across" | "packed", items: () => readonly MenuItem[]) {
    this.#packed = direction === "packed";
    this.#items = items;
    this.#back = direction === "down" ? "up" : "left";
    this.#forward = direction === "down" ? "down" : "right";
  }

  get length(): number {
    return this.#items().length;
  }

  /** Selects the item with this label, or the first if there is none. */
  select(label: string | null): void {
    const index = this.#items().findIndex((item) => item.label === label);
    this.#selected = Math.max(index, 0);
  }

  press(action: Action): void {
    const { length } = this;
    if (action === this.#back) this.#selected = (this.#selected + length - 1) % length;
    else if (action === this.#forward) this.#selected = (this.#selected + 1) % length;
    else if (this.#columnLength && (action === "left" || action === "right"))
      this.#selected = Math.min((this.#selected + this.#columnLength) % (2 * this.#columnLength), length - 1);
    else if (confirms(action)) this.#items()[this.#selected % length]?.choose();
  }

  /** One item to every `pitch` rows, from the box's first. If there are two columns, left and right change between them. */
  drawColumn(ui: Painter, box: Span, pitch: 1 | 2, columns: 1 | 2 = 1): void {
    const down = Math.ceil(this.length / columns);
    const cols = Math.floor((box.cols + 2) / columns) - 2;
    this.#columnLength = columns > 1 ? down : null;
    this.#items().forEach((item, index) => {
      const col = box.col + Math.floor(index / down) * (cols + 2);
      this.#drawItem(ui, { col, row: box.row + (index % down) * pitch, cols, rows: 1 }, item, index, pitch);
    });
  }

  /** The rows that `draw` takes at this width. */
  rowsIn(ui: Painter, cols: number, across = this.#mostAcross(ui, cols)): number {
    const lines = Math.ceil(this.length / across);
    return lines * this.#pitch(ui, across) + Number(!ui.touch);
  }

  /** Buttons side by side, in as many lines as they need. For touch they are large, and all of one size. */
  draw(ui: Painter, box: Span, across = this.#mostAcross(ui, box.cols)): void {
    const items = this.#items();
    const pitch = this.#pitch(ui, across);
    for (let first = 0; first < items.length; first += across) {
      const line = items.slice(first, first + across);
      const letters = line.reduce((sum, { label }) => sum + textWidth(label), 0);
      const padding = Math.min(Math.floor(((box.cols + 1 - letters) / line.length - 1) / 2), 4);
      const equal = Math.min(Math.floor((box.cols + 1) / across) - 1, WIDEST_BUTTON_COLS);
      const isEqual = ui.touch || (across < items.length && !this.#packed);
      const widths = line.map(({ label }) => (isEqual ? equal : textWidth(label) + 2 * padding));
      const row = buttonRow(box.row + Number(!ui.touch), first / across, pitch);
      let col =
        box.col +
        centred(
          box.cols,
          widths.reduce((sum, cols) => sum + cols + 1, -1),
        );
      for (const [nth, item] of line.entries()) {
        const button = { col, row, cols: widths[nth] ?? 0, rows: 1 };
        if (pitch > 1) ui.rounded(buttonArea(button, pitch), "dusk");
        else ui.fill(pixelsOf(button), first % (2 * across) ? "night" : "dusk");
        this.#drawItem(ui, button, item, first + nth, pitch);
        col += button.cols + 1;
      }
    }
  }

  #pitch(ui: Painter, across: number): number {
    if (ui.touch) return ui.tapRows;
    return this.#packed && across < this.length && ui.rows < 40 ? 1 : 2;
  }

  /** As many in a line as fit, with the lines evenly filled. */
  #mostAcross(ui: Painter, cols: number): number {
    const widths = this.#items().map(({ label }) => textWidth(label) + 3);
    const fitsBy = (across: number): boolean =>
      widths.every(
        (_, nth) =>
          nth % across > 0 || widths.slice(nth, nth + across).reduce((sum, width) => sum + width, -1) <= cols,
      );
    for (let lines = 1; !ui.touch && lines <= (this.#packed ? widths.length : 1); lines++)
      if (fitsBy(Math.ceil(widths.length / lines))) return Math.ceil(widths.length / lines);
    const fitting = Math.max(Math.floor((cols + 1) / Math.max(...widths, ui.tapPx + 1)), 1);
    return Math.ceil(widths.length / Math.ceil(widths.length / fitting));
  }

  #drawItem(ui: Painter, box: Box, { label, choose, beckons }: MenuItem, index: number, pitch: number): void {
    const line = pixelsOf(box);
    const area = buttonArea(box, pitch);
    const selected = index === this.#selected % this.length;
    if (selected) {
      ui.announce(`${label}, ${index + 1} of ${this.length}`);
      ui.rounded(area, "blue2");
      for (const x of [line.x, line.x + line.width - 1]) ui.fill({ ...line, x, width: 1 }, "blue4");
    }
    ui.centredText(box, box.row, label, selected ? "white" : beckons ? "gold2" : "stone4");
    ui.targets.push({ area, hover: () => (this.#selected = index), click: choose });
  }
}
