import type { Action } from "../../../core/protocol/actions.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Box, grown, type Painter, pixelsOf, type Span } from "../painter.ts";
import { tilesIn, wrapIndex } from "./lists.ts";

export interface Tiles<Item> {
  readonly items: readonly Item[];
  readonly leastCols: number;
  /** 1 for a plain list. A taller tile's text starts in its second row. */
  readonly rows: number;
  /** Whether it is shown as owned or in force. */
  readonly litBy?: (item: Item) => "green0" | "red0" | null;
  readonly drawTile: (ui: Painter, tile: Box, item: Item) => void;
  readonly click: () => void;
}

function drawPlate(ui: Painter, area: Rect, lit: "green0" | "red0" | null, selected: boolean): void {
  const colour = selected ? "blue1" : (lit ?? "night");
  if (area.height === 2) ui.fill(area, colour);
  else {
    if (selected) ui.rounded(grown(area, 1), "blue4");
    ui.rounded(area, colour);
  }
}

/** Tiles in reading order, one of them selected, for keys and the pointer alike. It is a sheet's body. */
export class TileGrid {
  selected = 0;
  #across = 1;

  /** Moves the selection if the action is a direction. */
  press(action: Action, count: number): void {
    if (action === "left") this.selected = wrapIndex(this.selected - 1, count);
    else if (action === "right") this.selected = wrapIndex(this.selected + 1, count);
    else if (action === "up" && this.selected >= this.#across) this.selected -= this.#across;
    else if (action === "down") this.selected = Math.min(this.selected + this.#across, count - 1);
  }

  /** Returns the rows used. */
  draw<Item>(
    ui: Painter,
    at: Span,
    { items, leastCols, rows: wanted, litBy, drawTile, click }: Tiles<Item>,
  ): number {
    const rows = ui.touch ? Math.max(wanted, ui.tapRows) : wanted;
    // The selection's frame reaches a pixel below its tile.
    const frameRows = Number(rows > 1);
    const { tiles, across } = tilesIn(at, items.length, leastCols, rows);
    this.#across = across;
    for (const [index, item] of items.entries()) {
      const tile = tiles[index] ?? { ...at, rows };
      const area =
        rows > 1 ? { ...pixelsOf(tile), y: 2 * tile.row + 1, height: 2 * rows - 1 } : pixelsOf(tile);
      drawPlate(ui, area, litBy?.(item) ?? null, index === this.selected);
      drawTile(ui, tile, item);
      if (index === this.selected) ui.focus = { row: tile.row, rows: rows + frameRows };
      ui.targets.push({ area, hover: () => (this.selected = index), click });
    }
    return Math.ceil(items.length / across) * rows + frameRows;
  }
}
