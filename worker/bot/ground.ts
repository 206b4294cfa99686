// The room as the bot takes it to be, with its changes.
import { isInForce, ROOM_CHANGES, tilesUnder } from "../../core/content/dungeon/room-changes.ts";
import { flagsOf, TALL, TILE } from "../../core/content/dungeon/tiles.ts";
import { type Point, stepFrom } from "../../core/math/angle.ts";
import type { Picture, RoomChangeView, RoomView, TelegraphView } from "../../core/protocol/picture.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";

/** Lays the changes that it has seen take hold. The room stays the same object while they stay the same. */
export class SeenGround {
  #last: { readonly own: RoomView; readonly key: string; readonly room: RoomView } | undefined;

  roomOf({ room: own, changes, time }: Picture): RoomView {
    const laid = changes.filter((change) => isInForce(change, time));
    if (laid.length === 0) return own;
    const key = laid.map(({ id }) => id).join();
    if (this.#last?.own !== own || this.#last.key !== key)
      this.#last = { own, key, room: { ...own, tiles: tilesUnder(own.tiles, laid) } };
    return this.#last.room;
  }
}

/** Ground that is about to turn harmful, as the telegraph of a blow on it. */
export function warningsOf(changes: readonly RoomChangeView[], time: number): TelegraphView[] {
  return changes
    .filter(({ kind, since, warns }) => {
      const { mark } = ROOM_CHANGES.get(kind);
      return time < since + warns && mark !== undefined && mark !== TILE.pool && !(flagsOf(mark) & TALL);
    })
    .map(({ id, x, y, width, height, since, warns }) => ({
      id,
      kind: "lane",
      x,
      y: y + height / 2,
      angle: 0,
      reach: width,
      width: height / 2,
      since,
      lasts: warns,
    }));
}

/** Where a force will have dragged a point after some ticks. */
export function dragged({ changes, time }: Picture, at: Point, ticks: number): Point {
  for (const change of changes) {
    const { pxPerSecond } = ROOM_CHANGES.get(change.kind);
    if (pxPerSecond && isInForce(change, time))
      return stepFrom(at, change.angle, (pxPerSecond * ticks) / TICKS_PER_SECOND);
  }
  return at;
}
