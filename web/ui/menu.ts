import { textWidth } from "../../worker/contract/text.ts";
import type { Action } from "../input/bindings.ts";
import { type Box, centred, grown, type Painter, pixelsOf } from "./painter.ts";

export interface MenuItem {
  readonly label: string;
  readonly choose: () => void;
}

export function confirms(action: Action): boolean {
  return action === "confirm" || action === "attack" || action === "dash";
}

/** A list of buttons, one of them selected, for keys and the pointer alike. */
export class Menu {
  readonly #items: () => readonly MenuItem[];
  readonly #back: Action;
  readonly #forward: Action;
  #selected = 0;

  /** The items are asked for afresh each time, so they may come and go. */
  constructor(runs: "down" | "across", items: () => readonly MenuItem[]) {
    this.#items = items;
    this.#back = runs === "down" ? "up" : "left";
    this.#forward = runs === "down" ? "down" : "right";
  }

  get length(): number {
    return this.#items().length;
  }

  press(action: Action): void {
    const { length } = this;
    if (action === this.#back) this.#selected = (this.#selected + length - 1) % length;
    else if (action === this.#forward) this.#selected = (this.#selected + 1) % length;
    else if (confirms(action)) this.#items()[this.#selected % length]?.choose();
  }

  /** One item to every `pitch` rows, from the box's first. */
  drawColumn(ui: Painter, box: Omit<Box, "rows">, pitch: 1 | 2): void {
    this.#items().forEach((item, index) => {
      this.#drawItem(ui, { ...box, row: box.row + index * pitch, rows: 1 }, item, index, pitch - 1);
    });
  }

  /** Buttons side by side. They reach a pixel into the rows above and below. */
  drawRow(ui: Painter, box: Omit<Box, "rows">): void {
    const items = this.#items();
    const letters = items.reduce((sum, { label }) => sum + textWidth(label), 0);
    const padding = Math.min(Math.floor(((box.cols - letters) / items.length - 1) / 2), 4);
    let col = box.col + centred(box.cols, letters + items.length * (2 * padding + 1) - 1);
    items.forEach((item, index) => {
      const button = { col, row: box.row, cols: textWidth(item.label) + 2 * padding, rows: 1 };
      ui.rounded(grown(pixelsOf(button), 0, 1), "dusk");
      this.#drawItem(ui, button, item, index, 1);
      col += button.cols + 1;
    });
  }

  #drawItem(ui: Painter, box: Box, { label, choose }: MenuItem, index: number, marginPx: number): void {
    const line = pixelsOf(box);
    const area = grown(line, 0, marginPx);
    const selected = index === this.#selected % this.length;
    if (selected) {
      ui.rounded(area, "blue2");
      for (const x of [line.x, line.x + line.width - 1]) ui.fill({ ...line, x, width: 1 }, "blue4");
    }
    ui.centredText(box, box.row, label, selected ? "white" : "stone4");
    ui.targets.push({ area, hover: () => (this.#selected = index), click: choose });
  }
}
