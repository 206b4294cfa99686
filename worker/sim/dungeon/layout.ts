import { generatorOf } from "../../../core/content/dungeon/generators.ts";
import { sizeOf, TILE } from "../../../core/content/dungeon/tiles.ts";
import { ROOMS } from "../../../core/content/rooms/all.ts";
import { rowsOf } from "../../../core/content/rooms/shape.ts";
import { streamOf } from "../../../core/math/random.ts";
import type { Door, RoomView } from "../../../core/protocol/picture.ts";
import type { RunSpec } from "../../../core/protocol/run.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import type { FloorPlan } from "./planned-room.ts";
import { roomOf, SIDE_STEPS } from "./planned-room.ts";
import { undercroftOf } from "./undercroft.ts";

/** A planned room as tiles: its shape, mirrored, walled in, and with a door for each exit. */
export function layOutRoom(
  { seed, generator }: Pick<RunSpec, "seed" | "generator">,
  floor: number,
  plan: FloorPlan,
  id: number,
): RoomView {
  const { wallTiles } = generatorOf(generator);
  const { shape, mirror, kind, exits } = roomOf(plan, id);
  const decor = streamOf(seed, "decor", floor, id).key;
  if (kind === "undercroft")
    return { floor, id, kind, tiles: undercroftOf(seed, floor).tiles, doors: [], decor };
  const inside = rowsOf(ROOMS.get(shape).drawing).map((line) =>
    mirror & 1 ? [...line].reverse() : [...line],
  );
  if (mirror & 2) inside.reverse();
  const cols = (inside[0]?.length ?? 0) + 2 * wallTiles;
  const rows = inside.length + 2 * wallTiles;

  const doors = exits.map(({ side, to }): Door => {
    const [east, south] = SIDE_STEPS[side];
    const along = (tiles: number, sign: number): number =>
      (tiles / 2 + sign * (tiles / 2 - wallTiles + 0.5)) * TILE_PX;
    return { side, to, leadsTo: roomOf(plan, to).kind, x: along(cols, east), y: along(rows, south) };
  });

  const wallMark = (col: number, row: number): string => {
    for (const door of doors) {
      const [east, south] = SIDE_STEPS[door.side];
      const dx = (col + 0.5) * TILE_PX - door.x;
      const dy = (row + 0.5) * TILE_PX - door.y;
      const outward = dx * east + dy * south;
      if (outward >= 0 && Math.abs(dx * south + dy * east) < TILE_PX)
        return outward === 0 ? TILE.door : TILE.floor;
    }
    return TILE.wall;
  };
  const tiles = Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: cols },
      (_, col) => inside[row - wallTiles]?.[col - wallTiles] ?? wallMark(col, row),
    ).join(""),
  );
  return { floor, id, kind, tiles, doors, decor };
}

/** The middle of a room, in pixels. */
export function middleOf(room: RoomView): { readonly x: number; readonly y: number } {
  const { cols, rows } = sizeOf(room.tiles);
  return { x: (cols * TILE_PX) / 2, y: (rows * TILE_PX) / 2 };
}
