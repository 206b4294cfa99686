import type { Point } from "../../math/angle.ts";
import { TILE_PX } from "../../protocol/units.ts";

/** The marks that rooms are drawn with. */
export const TILE = {
  floor: ".",
  carpet: "=",
  candles: ",",
  wall: "#",
  pillar: "I",
  block: "o",
  brazier: "B",
  door: "+",
  spikes: "^",
  pool: "~",
  pit: "_",
  darts: "D",
  /** Only a change to the room lays this. It hurts the hero and enemies alike. */
  fire: "%",
} as const;

/** Tile flags. A body's mask says which of them block it. */
export const TALL = 1;
export const LOW = 2;
export const DOORWAY = 4;
export const DROP = 8;
export const HARMFUL = 16;

const FLAGS: Readonly<Record<string, number>> = {
  [TILE.wall]: TALL,
  [TILE.pillar]: TALL,
  [TILE.block]: LOW,
  [TILE.brazier]: LOW,
  [TILE.darts]: LOW,
  [TILE.door]: DOORWAY,
  [TILE.pit]: DROP,
  [TILE.spikes]: HARMFUL,
  [TILE.pool]: HARMFUL,
  [TILE.fire]: HARMFUL,
};

export const STOPS_SHOTS = TALL | DOORWAY;
export const STOPS_FLIERS = TALL | DOORWAY;
export const STOPS_WALKERS = TALL | LOW | DOORWAY | DROP;

/** By character code, since this is asked many times a tick. */
const FLAGS_BY_CODE = Uint8Array.from({ length: 128 }, (_, code) => FLAGS[String.fromCharCode(code)] ?? 0);

export function flagsOf(mark: string): number {
  return FLAGS_BY_CODE[mark.charCodeAt(0)] ?? 0;
}

/** The mark under a point given in pixels. All that lies outside is wall. */
export function markAt(tiles: readonly string[], x: number, y: number): string {
  return tiles[Math.floor(y / TILE_PX)]?.[Math.floor(x / TILE_PX)] ?? TILE.wall;
}

/** The middles, in pixels, of the tiles that pass a test. */
export function middlesOf(tiles: readonly string[], wanted: (mark: string) => boolean): Point[] {
  const middles: Point[] = [];
  for (const [row, line] of tiles.entries()) {
    for (let col = 0; col < line.length; col++) {
      if (wanted(line.charAt(col))) middles.push({ x: (col + 0.5) * TILE_PX, y: (row + 0.5) * TILE_PX });
    }
  }
  return middles;
}

export function sizeOf(tiles: readonly string[]): { readonly cols: number; readonly rows: number } {
  return { cols: tiles[0]?.length ?? 0, rows: tiles.length };
}
