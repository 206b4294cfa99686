// How each kind of harmful ground that a fight lays is painted. All of it glows, so that no shadow hides it.
import { TILE } from "../../../core/content/dungeon/tiles.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { glow } from "../canvas.ts";
import { blend, glowing, type Pattern } from "./brush.ts";
import { POOL_SHORE, slimePattern } from "./hazards.ts";
import type { Outline, Shore } from "./outline.ts";
import type { RoomTiles } from "./room-tiles.ts";

export interface GroundStyle {
  readonly shore: Shore;
  /** The room's own tiles that it runs into, with no shore between. */
  readonly joins?: string;
  /** The marks of obstacles that it is drawn right round, where they stand in it. The pattern is told of these `islands`. */
  readonly surrounds?: readonly string[];
  readonly pattern: (room: RoomTiles, outline: Outline, islands: readonly Point[]) => Pattern;
  /** A sprite that stands at the middle of each stretch of its far edge. */
  readonly marker?: string;
  /** A sprite that lies on one tile in `oneIn`, and one that plays there, and then rests for `restFrames`. */
  readonly litter?: { readonly sprite: string; readonly oneIn: number };
  readonly motion?: { readonly sprite: string; readonly restFrames: number };
  readonly light?: number;
  /** What flies up as it arrives: the colour, and what that fades to. */
  readonly spray: readonly [ColourName, ColourName];
}

const mixed = (from: ColourName, to: ColourName, share: number): number =>
  glowing(blend(PALETTE[from], PALETTE[to], share));

/** Plates of dark crust, on which a telegraph can still be read, with molten seams between them. */
function lavaPattern(room: RoomTiles, lava: Outline): Pattern {
  const [crust, warm] = [mixed("earth0", "fire0", 0.25), mixed("earth1", "fire0", 0.7)];
  return (x, y) => {
    if (!lava.has(x, y)) return lava.isBank(x, y) ? glow("earth0") : undefined;
    if (lava.isRim(x, y)) return glow("fire2");
    const fromSeam = Math.min(Math.abs(room.noise(x, 1.6 * y, 9) - 0.5), lava.depth(x, y) / 2 + 0.02);
    return fromSeam < 0.022
      ? glow("gold2")
      : fromSeam < 0.07
        ? glow("fire1")
        : fromSeam < 0.15
          ? warm
          : crust;
  };
}

function oilPattern(room: RoomTiles, oil: Outline): Pattern {
  const sheen = mixed("earth1", "fire0", 0.6);
  return (x, y) => {
    if (!oil.has(x, y)) return oil.isBank(x, y) ? glow("fire0") : undefined;
    if (oil.isRim(x, y)) return glow("fire2");
    return room.noise(x, 3 * y, 5) > 0.6 ? sheen : glow("earth0");
  };
}

/** Earth is heaped round it, and its far side shows in layers. An obstacle in it is left on a stack of earth. */
function gravePattern(room: RoomTiles, grave: Outline, islands: readonly Point[]): Pattern {
  const heap = [glow("earth2"), glow("earth3"), glow("earth2"), glow("earth1")];
  const side = [glow("earth1"), glow("earth0")];
  const isIsland = (x: number, y: number): boolean =>
    islands.some((at) => Math.hypot(x + 0.5 - at.x, 1.5 * (y - at.y - 2)) < 4.5);
  return (x, y) => {
    if (isIsland(x, y)) return glow("earth2");
    if (grave.has(x, y) && isIsland(x, y - 2)) return glow("earth0");
    if (grave.has(x, y))
      return side[(grave.drop(x, y, 5) - 1 + (room.roll(x >> 1, 0) & 1)) >> 1] ?? glow("black");
    if (grave.isBank(x, y)) return glow(room.roll(x, y) % 3 === 0 ? "earth4" : "earth3");
    return grave.depth(x, y) > -0.2 - 0.2 * room.noise(x, y, 3) ? heap[room.roll(x >> 1, y) & 3] : undefined;
  };
}

/** Black water under a thick, white edge, with cracks that run out from it. */
function waterPattern(room: RoomTiles, water: Outline): Pattern {
  const side = [glow("blue4"), glow("blue3"), glow("blue2")];
  const [deep, swell] = [mixed("black", "blue0", 0.5), mixed("blue0", "blue1", 0.5)];
  return (x, y) => {
    if (water.has(x, y))
      return side[water.drop(x, y, 4) - 1] ?? (y % 3 === 0 && room.noise(x, 5 * y, 4) > 0.62 ? swell : deep);
    if (water.isBank(x, y)) return glow("blue5");
    return water.depth(x, y) > -0.3 && Math.abs(room.noise(x, y, 5) - 0.5) < 0.04 ? glow("blue4") : undefined;
  };
}

/** By the change's id. */
export const GROUND_STYLES: Readonly<Record<string, GroundStyle>> = {
  "open-grave": {
    shore: { level: 0.4, wavePx: 4, wander: 0.12 },
    surrounds: [TILE.brazier, TILE.pillar],
    pattern: gravePattern,
    marker: "changed-ground.headstone",
    litter: { sprite: "changed-ground.remains", oneIn: 3 },
    spray: ["earth4", "earth2"],
  },
  "broken-ice": {
    shore: { level: 0.16, wavePx: 3, wander: 0.36 },
    pattern: waterPattern,
    litter: { sprite: "changed-ground.floe", oneIn: 3 },
    spray: ["white", "blue3"],
  },
  rot: {
    shore: POOL_SHORE,
    joins: TILE.pool,
    pattern: slimePattern,
    litter: { sprite: "changed-ground.toadstool", oneIn: 9 },
    motion: { sprite: "hazard.bubble", restFrames: 24 },
    spray: ["green4", "green2"],
  },
  lava: {
    shore: { level: 0.18, wavePx: 7 },
    pattern: lavaPattern,
    motion: { sprite: "changed-ground.boil", restFrames: 16 },
    light: blend(PALETTE.fire2, PALETTE.gold3, 0.5),
    spray: ["gold2", "fire1"],
  },
  blaze: {
    shore: { level: 0.14, wavePx: 6 },
    pattern: oilPattern,
    motion: { sprite: "changed-ground.flame", restFrames: 0 },
    light: blend(PALETTE.fire2, PALETTE.gold3, 0.6),
    spray: ["gold3", "fire2"],
  },
};
