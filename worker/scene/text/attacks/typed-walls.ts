// Walls of text. A cursor types each piece, and reaches its end on the tick that it turns solid.

import { WALL_PASSAGES } from "../../../../core/art/text/passages.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { mix } from "../../../../core/math/random.ts";
import type { RoomChangeView } from "../../../../core/protocol/picture.ts";
import { wrap } from "../../../../core/protocol/text.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import { glow, OPAQUE } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import type { LooseLetter, LooseLetters } from "../loose-letters.ts";
import { fill, type TextPage, tilesIn } from "./page.ts";

const LINES = 3;
const TYPING_TICKS = 5;
const PIECE_PX = 2 * TILE_PX;
/** No honest wall is longer. */
const LONGEST_PX = 64;

/** Pieces that touch end to end. */
function wallsOf(pieces: readonly RoomChangeView[]): RoomChangeView[][] {
  const walls: RoomChangeView[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const wall = walls.at(-1);
    const last = wall?.at(-1);
    if (wall && last?.y === piece.y && last.x + last.width === piece.x) wall.push(piece);
    else walls.push([piece]);
  }
  return walls;
}

export class TypedWalls {
  /** Each piece keeps its words while those beside it come and go. */
  readonly #pieces = new Map<number, { readonly piece: RoomChangeView; readonly lines: readonly string[] }>();

  /** A piece that has gone falls apart into its letters. */
  observe(pieces: readonly RoomChangeView[], letters: LooseLetters): void {
    for (const [id, { piece, lines }] of this.#pieces) {
      if (pieces.some((each) => each.id === id)) continue;
      this.#pieces.delete(id);
      letters.add(rubbleOf(piece, lines));
    }
    const fresh = pieces.filter(({ id }) => !this.#pieces.has(id));
    const used = WALL_PASSAGES.map(() => Math.abs(fresh[0]?.since ?? 0));
    for (const wall of wallsOf(fresh)) {
      const left = wall[0]?.x ?? 0;
      const width = clamped(
        wall.reduce((sum, piece) => sum + piece.width, 0),
        TILE_PX,
        LONGEST_PX,
      );
      const size = clamped(WALL_PASSAGES.length - Math.floor(width / PIECE_PX), 0, WALL_PASSAGES.length - 1);
      const passages = WALL_PASSAGES[size] ?? [];
      used[size] = (used[size] ?? 0) + 1;
      const lines = wrap(passages[(used[size] ?? 0) % passages.length] ?? "", width - 2).slice(0, LINES);
      for (const piece of wall) {
        const from = piece.x - left;
        this.#pieces.set(piece.id, {
          piece,
          lines: lines.map((line) => ` ${line}`.slice(from, from + piece.width)),
        });
      }
    }
  }

  draw(page: TextPage, pieces: readonly RoomChangeView[]): void {
    const { glyphs, time } = page;
    for (const { x, y, area } of tilesIn(page, pieces)) {
      const ticksToGo = area.since + area.warns - time;
      const cursor = area.x + Math.round(area.width * clamped(1 - ticksToGo / TYPING_TICKS, 0, 1));
      const width = clamped(cursor - x, 0, TILE_PX);
      // A blank to be filled in. It is violet, since what arrives here does no harm.
      if (width < TILE_PX) {
        fill(page, { x, y, width: TILE_PX, height: TILE_PX }, glow("violet2"), 70);
        for (const dash of [1, 5])
          fill(page, { x: x + dash, y: y + TILE_PX - 1, width: 3, height: 1 }, glow("violet3"), OPAQUE);
      }
      fill(page, { x, y, width, height: 2 * LINES }, glow("bone2"), OPAQUE);
      fill(page, { x, y: y + 2 * LINES, width, height: 1 }, glow("bone1"), OPAQUE);
      fill(page, { x, y: y + 2 * LINES + 1, width, height: 1 }, glow("bone0"), OPAQUE);
      for (const [nth, line] of (this.#pieces.get(area.id)?.lines ?? []).entries())
        glyphs.put(x, y + 2 * nth, line.slice(x - area.x, x - area.x + width), PALETTE.black, PALETTE.bone2);
      if (ticksToGo > 0 && ticksToGo <= TYPING_TICKS && cursor >= x && cursor < x + TILE_PX)
        fill(page, { x: cursor, y, width: 3, height: TILE_PX }, glow("gold2"), OPAQUE);
    }
  }
}

function rubbleOf({ x, y, id }: RoomChangeView, lines: readonly string[]): LooseLetter[] {
  return lines
    .flatMap((line, row) =>
      [...line.slice(0, PIECE_PX)].map((character, col) => {
        const roll = mix(id, PIECE_PX * row + col);
        return {
          character,
          colour: PALETTE.bone2,
          x: x + col,
          y: y + TILE_PX,
          z: TILE_PX - 2 * row,
          dx: ((roll % 9) - 4) / 10,
          dy: (((roll >>> 8) % 9) - 4) / 10,
          dz: 0.4,
          holdTicks: 0,
          ticksLeft: 20 + ((roll >>> 16) % 24),
        };
      }),
    )
    .filter(({ character }) => character !== " ");
}
