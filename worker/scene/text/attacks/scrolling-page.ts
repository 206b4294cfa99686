// The floor turns into a page, which scrolls upward as fast as it drags the hero.

import { SCROLLED_TEXT } from "../../../../core/art/text/passages.ts";
import { ROOM_CHANGES } from "../../../../core/content/dungeon/room-changes.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import type { RoomChangeView } from "../../../../core/protocol/picture.ts";
import { wrap } from "../../../../core/protocol/text.ts";
import { TICKS_PER_SECOND, TILE_PX } from "../../../../core/protocol/units.ts";
import { glow, OPAQUE } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import { fill, isPlainFloor, type TextPage, tilesIn } from "./page.ts";

const LINE_PX = 6;
const GUTTER_PX = 6;
const SCROLLBAR_PX = 3;
const THUMB_PX = 12;
/** The page unrolls from the bottom, and rolls away at the top, over this long. */
const UNROLLING_TICKS = 20;
const [LEAST_COLS, MOST_COLS] = [20, 400];
const FIRST_LINE = 900;

/** The page's lines by its width, since wrapping them on every frame is slow. */
const pageLines = new Map<number, readonly string[]>();

function linesOf(cols: number): readonly string[] {
  const lines = pageLines.get(cols) ?? wrap(SCROLLED_TEXT, cols);
  pageLines.set(cols, lines);
  return lines;
}

export function drawScrollingPage(page: TextPage, scroll: RoomChangeView): void {
  const { glyphs, room, view, time } = page;
  const ticksIn = time - scroll.since - scroll.warns;
  const pxPerSecond = ROOM_CHANGES.get(scroll.kind).pxPerSecond ?? 0;
  const scrolledPx = 2 * Math.floor((Math.max(0, ticksIn) * pxPerSecond) / TICKS_PER_SECOND / 2);
  const share = (ticks: number): number =>
    2 * Math.round((scroll.height / 2) * clamped(ticks / UNROLLING_TICKS, 0, 1));
  const top = Math.max(view.y, scroll.y + scroll.height - share(time - scroll.since));
  const bottom = Math.min(view.y + view.height, scroll.y + share(scroll.lasts - ticksIn));
  const left = Math.max(view.x, scroll.x);
  const right = Math.min(view.x + view.width, scroll.x + scroll.width);

  for (const { x, y } of tilesIn(page, [scroll])) {
    const [from, to] = [Math.max(y, top), Math.min(y + TILE_PX, bottom)];
    if (to <= from) continue;
    const paint = (start: number, end: number, colour: number): void => {
      const edge = Math.max(x, start);
      fill(
        page,
        { x: edge, y: from, width: Math.min(x + TILE_PX, end) - edge, height: to - from },
        colour,
        OPAQUE,
      );
    };
    paint(left, right, glow("night"));
    paint(left, left + GUTTER_PX, glow("stone0"));
    paint(right - SCROLLBAR_PX, right, glow("stone0"));
  }

  const put = (x: number, y: number, text: string, colour: number): void => {
    for (const [nth, character] of [...text].entries())
      if (isPlainFloor(room, x + nth, y)) glyphs.put(x + nth, y, character, colour);
  };
  const lines = linesOf(clamped(scroll.width - GUTTER_PX - SCROLLBAR_PX - 3, LEAST_COLS, MOST_COLS));
  const textLeft = left + GUTTER_PX + 2;
  for (let y = top; y < bottom; y += 2) {
    const line = (y - scroll.y + scrolledPx) / LINE_PX;
    if (!Number.isInteger(line)) continue;
    put(left + 1, y, String(FIRST_LINE + line).padStart(GUTTER_PX - 2), PALETTE.gold1);
    const words = lines[line % lines.length] ?? "";
    // The words keep their place in the room, though the gutter follows the view.
    const shown = words.slice(
      left - scroll.x,
      Math.max(0, right - SCROLLBAR_PX - 1 - scroll.x - GUTTER_PX - 2),
    );
    // Until it moves, the page only says which way it will go.
    if (ticksIn >= 0) put(textLeft, y, shown, PALETTE.stone3);
    else
      put(
        textLeft,
        y,
        shown
          .padEnd(right - SCROLLBAR_PX - textLeft)
          .replace(/./g, (_, nth: number) => ((left + nth + 4 * line) % 8 ? " " : "↑")),
        PALETTE.gold2,
      );
  }
  if (bottom - top <= THUMB_PX) return;
  const thumb = top + Math.round((bottom - top - THUMB_PX) * clamped(ticksIn / scroll.lasts, 0, 1));
  fill(
    page,
    { x: right - SCROLLBAR_PX, y: thumb, width: SCROLLBAR_PX, height: THUMB_PX },
    glow("stone3"),
    OPAQUE,
  );
}
