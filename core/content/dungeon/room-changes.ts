// How a room can change during a fight.
import type { RoomChangeView } from "../../protocol/picture.ts";
import { TILE_PX } from "../../protocol/units.ts";
import { Table } from "../table.ts";
import { flagsOf, TILE } from "./tiles.ts";

export interface RoomChangeKind {
  readonly id: string;
  /** What the results call it, if it can kill. */
  readonly name: string;
  /** The tile that its ground behaves as. Without one it changes no ground. */
  readonly mark?: string;
  /** It drags the hero and light enemies along at this speed. */
  readonly pxPerSecond?: number;
}

export const ROOM_CHANGES = new Table<RoomChangeKind>("room change", [
  { id: "bone-cage", name: "A cage of bones", mark: TILE.pillar },
  { id: "open-grave", name: "An open grave", mark: TILE.pit },
  { id: "rot", name: "The rising rot", mark: TILE.pool },
  { id: "briars", name: "Briars", mark: TILE.pillar },
  { id: "lava", name: "Lava", mark: TILE.fire },
  { id: "blaze", name: "Burning oil", mark: TILE.fire },
  { id: "gust", name: "A gust", pxPerSecond: 30 },
  { id: "broken-ice", name: "Broken ice", mark: TILE.pit },
  { id: "ice-pillar", name: "A pillar of ice", mark: TILE.pillar },
  { id: "dark", name: "The dark" },
  // The last bosses' attacks on the terminal.
  { id: "typed", name: "A typed line", mark: TILE.pillar },
  { id: "erased", name: "A backspace", mark: TILE.pit },
  { id: "scroll", name: "A scroll", pxPerSecond: 32 },
  { id: "torn-heart", name: "A torn heart" },
]);

/** Where a change goes. Each piece is a rectangle, and comes `gapTicks` after the one before. */
export interface RoomChangePlan {
  readonly kind: string;
  /**
   * A box round the hero; rings inward from the walls; stripes across the room, the first through the hero;
   * squares under and near the hero; short walls near him; rows that grow rightward, or leftward, from the hero's
   * row; the whole room; or the strip that a force pushes towards.
   */
  readonly shape:
    | "cage"
    | "rim"
    | "stripes"
    | "squares"
    | "hedges"
    | "typing"
    | "backspacing"
    | "whole"
    | "far-edge";
  readonly count?: number;
  /** The side of a square, the length of a hedge or the depth of a strip, in tiles. */
  readonly size?: number;
  readonly gapTicks?: number;
  /** The way that its force pushes. Without one, it pushes along the axis nearest to its maker's aim. */
  readonly angle?: number;
  readonly warnsTicks: number;
  readonly lastsTicks: number;
}

export function isInForce({ since, warns, lasts }: RoomChangeView, time: number): boolean {
  return time >= since + warns && time < since + warns + lasts;
}

/** A room's tiles with the ground of these changes laid on its plain floor, the later over the earlier. */
export function tilesUnder(tiles: readonly string[], changes: readonly RoomChangeView[]): readonly string[] {
  const changed = [...tiles];
  for (const { kind, x, y, width, height } of changes) {
    const { mark } = ROOM_CHANGES.get(kind);
    if (!mark) continue;
    for (
      let row = Math.max(0, Math.floor(y / TILE_PX));
      row < Math.min(tiles.length, (y + height) / TILE_PX);
      row++
    ) {
      const isCovered = (col: number): boolean =>
        col * TILE_PX >= x &&
        col * TILE_PX < x + width &&
        flagsOf(tiles[row]?.charAt(col) ?? TILE.wall) === 0;
      changed[row] = Array.from(changed[row] ?? "", (old, col) => (isCovered(col) ? mark : old)).join("");
    }
  }
  return changed;
}
