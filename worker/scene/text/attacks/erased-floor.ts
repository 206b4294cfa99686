// Floor that is selected, backspaced into blank terminal, and typed in again.

import { FLOOR_TEXT } from "../../../../core/art/text/passages.ts";
import { type ColourName, PALETTE } from "../../../../core/content/palette.ts";
import type { RoomChangeView } from "../../../../core/protocol/picture.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import { NO_STRIPES } from "../../../kernel/raster-api.ts";
import { glow, OPAQUE, STENCIL_PAINT } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import { fill, type TextPage, tilesIn } from "./page.ts";

const CURSOR_PX_A_TICK = 3.2;
/** The cursor crosses even the widest piece in this long. */
const MOST_ERASING_TICKS = 18;
const RETYPING_TICKS = 8;
const RETYPED_TICKS = 26;
const MOST_RETYPED = 64;

/** As with a telegraph, each is lighter than the last. */
const SELECTIONS: readonly { within: number; fill: ColourName; text: ColourName }[] = [
  { within: 16, fill: "red3", text: "white" },
  { within: 40, fill: "red2", text: "pink2" },
  { within: Number.POSITIVE_INFINITY, fill: "red1", text: "red4" },
];

function erasingTicks({ width }: RoomChangeView): number {
  return clamped(width / CURSOR_PX_A_TICK, 1, MOST_ERASING_TICKS);
}

/** All to the right of it is gone. It reaches the piece's left edge on the tick that the floor gives way. */
function cursorOf(piece: RoomChangeView, time: number): number {
  const ticksToGo = piece.since + piece.warns - time;
  return piece.x + Math.round(piece.width * clamped(ticksToGo / erasingTicks(piece), 0, 1));
}

function putFloorText({ glyphs }: TextPage, x: number, y: number, width: number, colour: ColourName): void {
  for (let down = 0; down < TILE_PX; down += 2) {
    const start = Math.abs(x + y + down) % FLOOR_TEXT.length;
    glyphs.put(x, y + down, FLOOR_TEXT.repeat(3).slice(start, start + width), PALETTE[colour]);
  }
}

export class ErasedFloor {
  #last: readonly RoomChangeView[] = [];
  #returned: (RoomChangeView & { age: number })[] = [];

  observe(pieces: readonly RoomChangeView[]): void {
    const gone = this.#last.filter(({ id }) => !pieces.some((piece) => piece.id === id));
    this.#returned = [
      ...this.#returned.filter((piece) => ++piece.age < RETYPED_TICKS),
      ...gone.map((piece) => ({ ...piece, age: 0 })),
    ].slice(-MOST_RETYPED);
    this.#last = pieces;
  }

  /** The blank, which has a rim so that it shows on the darkest floor, and the floor that has come back. */
  drawGround(page: TextPage, pieces: readonly RoomChangeView[]): void {
    const { canvas, glyphs, time } = page;
    for (const { x, y, area } of tilesIn(page, this.#returned)) {
      const cursor = area.x + Math.round((area.width * area.age) / RETYPING_TICKS);
      const isFading = area.age > (2 * RETYPED_TICKS) / 3;
      fill(page, { x, y, width: TILE_PX, height: TILE_PX }, glow("teal0"), isFading ? 110 : 220);
      putFloorText(page, x, y, clamped(cursor - x, 0, TILE_PX), isFading ? "teal2" : "teal4");
      if (cursor >= x && cursor < x + TILE_PX)
        fill(page, { x: cursor, y, width: 2, height: TILE_PX }, glow("teal4"), OPAQUE);
    }
    const blanks = tilesIn(page, pieces).filter(({ x, area }) => cursorOf(area, time) < x + TILE_PX);
    if (blanks.length === 0) return;
    canvas.raster.beginStencil();
    for (const { x, y, area } of blanks) {
      const left = Math.max(x, cursorOf(area, time));
      fill(page, { x: left, y, width: x + TILE_PX - left, height: TILE_PX }, STENCIL_PAINT, OPAQUE);
      // An editor marks the lines that hold nothing.
      if (left === x && x % (2 * TILE_PX) === 0)
        for (const down of [2, 4]) glyphs.put(x + 3, y + down, "~", PALETTE.blue4);
    }
    canvas.raster.endStencil(glow("black"), OPAQUE, glow("stone3"), OPAQUE, NO_STRIPES);
  }

  /** The selection, which is this attack's telegraph, and the cursor that eats it. */
  drawWarning(page: TextPage, pieces: readonly RoomChangeView[]): void {
    const { time } = page;
    for (const { x, y, area } of tilesIn(page, pieces)) {
      const ticksToGo = area.since + area.warns - time;
      const selection = SELECTIONS.find(({ within }) => ticksToGo <= within);
      if (ticksToGo <= 0 || !selection) continue;
      const cursor = cursorOf(area, time);
      const width = clamped(cursor - x, 0, TILE_PX);
      const hasCursor = ticksToGo <= erasingTicks(area) && cursor > x && cursor <= x + TILE_PX;
      fill(page, { x, y, width, height: TILE_PX }, glow(selection.fill), 210);
      putFloorText(page, x, y, hasCursor ? Math.max(0, width - 3) : width, selection.text);
      if (hasCursor) fill(page, { x: cursor - 3, y, width: 3, height: TILE_PX }, glow("white"), OPAQUE);
    }
  }
}
