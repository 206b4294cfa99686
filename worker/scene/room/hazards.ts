// Paints pools, pits and the plates of spikes. A hazard's outline wanders, but only outwards from its tiles.
import { markAt, TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { type Point, QUARTER_TURN, stepFrom } from "../../../core/math/angle.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { type Brush, blend, glowing, type Pattern } from "./brush.ts";
import { Outline, type Shore } from "./outline.ts";
import type { RoomTiles } from "./room-tiles.ts";

const PIT_SIDE_PX = 12;
export const POOL_SHORE: Shore = { level: 0.06, wavePx: 8 };

/** Slime in a hollow: a dark bank, a bright edge, and slicks on its surface. It glows, so no shadow hides it. */
export function slimePattern(room: RoomTiles, pool: Outline): Pattern {
  const shallow = glowing(blend(PALETTE.green2, PALETTE.green3, 0.9));
  const middle = glowing(blend(PALETTE.green2, PALETTE.green3, 0.18));
  const deep = glowing(blend(PALETTE.green2, PALETTE.green1, 0.35));
  const scum = glowing(blend(PALETTE.green4, PALETTE.gold0, 0.3));
  return (x, y) => {
    const depth = pool.depth(x, y);
    if (depth === 0) return undefined;
    if (depth < 0) return pool.isBank(x, y) ? glowing(PALETTE.ink) : undefined;
    if (pool.isRim(x, y)) return scum;
    // The far bank casts a shadow.
    if (!pool.has(x, y - 4)) return deep;
    const slick = room.noise(x, 4 * y, 7);
    if (slick > 0.74) return y % 2 ? shallow : middle;
    return slick > 0.5 || depth < 0.25 ? middle : deep;
  };
}

function paintPits(brush: Brush): void {
  const { room } = brush;
  const lips = [brush.stone(3), brush.stone(4)].map(glowing);
  const pit = new Outline(room, room.all(TILE.pit), { level: 0.24, wavePx: 4 });
  brush.fillRoom((x, y) => {
    const depth = pit.depth(x, y);
    if (depth === 0) return undefined;
    if (depth < 0) return pit.isBank(x, y) ? lips[Number(pit.has(x, y + 1) || pit.has(x, y - 1))] : undefined;
    // The far side shows below the lip, in ribs that darken as they go down.
    const drop = pit.drop(x, y, PIT_SIDE_PX);
    const darkness = Math.floor((drop + 2 * (room.roll(x >> 1, 0) % 3)) / 3) / 4;
    return darkness >= 1
      ? glowing(PALETTE.black)
      : blend(brush.stone(2), PALETTE.black, 0.15 + darkness * 0.85);
  });
}

/** Arrowheads cut in the floor, which show the way that a dart trap fires: away from the wall at its back. */
function scoreFloor(brush: Brush, trap: Point): void {
  const angle = [1, 3, 0, 2]
    .map((side) => side * QUARTER_TURN)
    .find((ahead) => {
      const { x, y } = stepFrom(trap, ahead, -TILE_PX);
      return markAt(brush.room.room.tiles, x, y) === TILE.wall;
    });
  for (const out of [9, 14, 19])
    for (const across of [-2, -1, 0, 1, 2]) {
      const { x, y } = stepFrom(
        stepFrom(trap, angle ?? 0, out - Math.abs(across)),
        (angle ?? 0) + QUARTER_TURN,
        across,
      );
      brush.rect(x, y, 1, 1, PALETTE.gold0, 300 - 8 * out);
    }
}

export function paintHazards(brush: Brush): void {
  const { room } = brush;
  const pools = room.all(TILE.pool);
  if (pools.length > 0) brush.fillRoom(slimePattern(room, new Outline(room, pools, POOL_SHORE)));
  if (room.all(TILE.pit).length > 0) paintPits(brush);
  // Plates side by side share one striped frame.
  const stripe = glowing(blend(PALETTE.gold0, PALETTE.night, 0.25));
  const plates = room.all(TILE.spikes);
  for (const plate of plates)
    brush.fillAround(plate, 6, 7, (x, y) => ((x + y + plate.x + plate.y) & 2 ? stripe : PALETTE.ink));
  for (const { x, y } of plates) brush.rect(x - 4, y - 5, TILE_PX, TILE_PX + 2, PALETTE.night);
  for (const trap of room.all(TILE.darts)) scoreFloor(brush, trap);
}
