// The room as the bot takes it to be, with its changes.
import { isInForce, ROOM_CHANGES, tilesUnder } from "../../core/content/dungeon/room-changes.ts";
import {
  DOORWAY,
  DROP,
  flagsOf,
  HARMFUL,
  markAt,
  middlesOf,
  TALL,
  TILE,
} from "../../core/content/dungeon/tiles.ts";
import { angleTo, nearest, type Point, stepFrom } from "../../core/math/angle.ts";
import type { Picture, RoomChangeView, RoomView, TelegraphView } from "../../core/protocol/picture.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import { clearance, OBSTACLES } from "./pathfinding.ts";

const LOOK_AHEAD_TICKS = 16;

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
export function dragged({ changes, time, room }: Picture, at: Point, ticks: number): Point {
  for (const change of changes) {
    const { pxPerSecond } = ROOM_CHANGES.get(change.kind);
    if (!pxPerSecond || !isInForce(change, time)) continue;
    const length = (pxPerSecond * ticks) / TICKS_PER_SECOND;
    return stepFrom(at, change.angle, clearance(room, at, change.angle, length, OBSTACLES | DOORWAY));
  }
  return at;
}

/** The way out of a wide pool or a fire, or away from the edge that a force is dragging it to. */
export function wayToFirmGround(seen: Picture): number | undefined {
  const { room, hero, changes } = seen;
  if (changes.length === 0) return undefined;
  if (flagsOf(markAt(room.tiles, hero.x, hero.y)) & HARMFUL) {
    const firm = nearest(
      hero,
      middlesOf(room.tiles, (mark) => flagsOf(mark) === 0),
    );
    return firm && angleTo(hero, firm);
  }
  const later = [1, 2].map((step) => dragged(seen, hero, step * LOOK_AHEAD_TICKS));
  const harm = later.find((at) => flagsOf(markAt(room.tiles, at.x, at.y)) & (HARMFUL | DROP));
  return harm && harm !== hero ? angleTo(harm, hero) : undefined;
}
