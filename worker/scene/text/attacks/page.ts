import { flagsOf, markAt } from "../../../../core/content/dungeon/tiles.ts";
import type { RoomView } from "../../../../core/protocol/picture.ts";
import type { Rect } from "../../../../core/protocol/ui.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import type { Canvas } from "../../canvas.ts";
import type { GlyphLayer } from "../glyph-layer.ts";

/** What pixels and characters are drawn on in one frame. */
export interface TextPage {
  readonly canvas: Canvas;
  readonly glyphs: GlyphLayer;
  readonly room: RoomView;
  /** The part of the room that is on the screen. */
  readonly view: Rect;
  readonly time: number;
}

export function isPlainFloor({ tiles }: RoomView, x: number, y: number): boolean {
  return flagsOf(markAt(tiles, x, y)) === 0;
}

/** The corner of each tile of plain floor that is in view and in one of these areas, with the last area that it is in. */
export function tilesIn<Area extends Rect>(
  { room, view }: TextPage,
  areas: readonly Area[],
): { readonly x: number; readonly y: number; readonly area: Area }[] {
  const tiles = [];
  const first = (from: number): number => Math.floor(from / TILE_PX) * TILE_PX;
  for (let y = first(view.y); y < view.y + view.height && areas.length > 0; y += TILE_PX) {
    const inRow = areas.filter((area) => y >= area.y && y < area.y + area.height);
    for (let x = first(view.x); x < view.x + view.width; x += TILE_PX) {
      const area = inRow.findLast((each) => x >= each.x && x < each.x + each.width);
      if (area && isPlainFloor(room, x, y)) tiles.push({ x, y, area });
    }
  }
  return tiles;
}

/** A rectangle of the room. */
export function fill(
  { canvas }: TextPage,
  { x, y, width, height }: Rect,
  paint: number,
  opacity: number,
): void {
  if (width > 0) canvas.raster.rect(canvas.x + x, canvas.y + y, width, height, paint, opacity);
}
