// Ground that is about to turn harmful, as the shapes that its telegraph is drawn from.
import type { Point } from "../../../core/math/angle.ts";
import type { Picture, RoomChangeView } from "../../../core/protocol/picture.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { type Canvas, OPAQUE, STENCIL_PAINT } from "../canvas.ts";
import { changedTiles, isWarning, warningProgress } from "./changed-tiles.ts";
import { GROUND_STYLES } from "./ground-styles.ts";

/** How far a telegraph reaches beyond its tiles, across and down. Together these round its corners. */
const MARGINS = [
  [2, 0],
  [1, 1],
  [0, 2],
] as const;
const MARGIN_PX = 2;

export interface WarnedGround {
  readonly change: RoomChangeView;
  /** Their middles. */
  readonly tiles: readonly Point[];
  readonly progress: number;
  readonly ticksLeft: number;
  /** It is the next to turn, or the hero stands on it. */
  readonly isNext: boolean;
}

export function warnedGround({ room, changes, hero, time }: Picture): WarnedGround[] {
  const warned = changes.filter(
    (change) => Object.hasOwn(GROUND_STYLES, change.kind) && isWarning(change, time),
  );
  if (warned.length === 0) return [];
  const ticksLeftOf = ({ since, warns }: RoomChangeView): number => since + warns - time;
  const soonest = Math.min(...warned.map(ticksLeftOf));
  // Where two overlap, the tile belongs to the one that comes first.
  const all = changedTiles(
    room,
    warned.sort((a, b) => ticksLeftOf(b) - ticksLeftOf(a)),
  );
  return warned.map((change) => {
    const tiles = all.filter((tile) => tile.change === change);
    const ticksLeft = ticksLeftOf(change);
    const isUnderHero = tiles.some(
      ({ x, y }) => Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) <= TILE_PX / 2 + MARGIN_PX,
    );
    const isNext = isUnderHero || ticksLeft === soonest;
    return { change, tiles, progress: warningProgress(change, time), ticksLeft, isNext };
  });
}

/** Draws the first `share` of it on the stencil. It fills from its middle outwards. */
export function drawWarnedGround(canvas: Canvas, { change, tiles }: WarnedGround, share: number): void {
  const inset = Math.round((1 - share) * (Math.min(change.width, change.height) / 2 + MARGIN_PX));
  const half = TILE_PX / 2;
  for (const [across, down] of MARGINS)
    for (const { x, y } of tiles) {
      const left = Math.max(x - half, change.x + inset) - across;
      const right = Math.min(x + half, change.x + change.width - inset) + across;
      const top = Math.max(y - half, change.y + inset) - down;
      const bottom = Math.min(y + half, change.y + change.height - inset) + down;
      if (right > left && bottom > top)
        canvas.raster.rect(
          canvas.x + left,
          canvas.y + top,
          right - left,
          bottom - top,
          STENCIL_PAINT,
          OPAQUE,
        );
    }
}
