// The large features of a floor. They are flat, and within a few tones of the paving.
import { spriteFrames } from "../../../core/art/sprites.ts";
import { TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { type Brush, toned } from "./brush.ts";
import type { Inlay } from "./places.ts";

const { abs, cos, floor, min, PI } = Math;
/** Round things are seen from a little in front. */
const SQUASH = 1.25;
const MOSAIC_PX = 3;

/** A disc in the middle of the room. `toneAt` gets the distance out, from 0 to 1, and the angle. */
function medallion(brush: Brush, toneAt: (out: number, radians: number) => number | undefined): void {
  const { middle, height } = brush.room;
  const radius = min(40, floor(height * 0.3));
  const colour = brush.stained("bone0", 0.22);
  brush.fillAround(middle, radius, radius, (x, y) => {
    const out = Math.hypot(x, y * SQUASH) / radius;
    const tone = out < 1 ? toneAt(out, Math.atan2(y * SQUASH, x)) : undefined;
    return tone === undefined ? undefined : tone > 0 ? toned(colour, tone) : brush.tone(tone);
  });
}

/** From -1 to 1 across each of `count` equal sectors, with 0 along its middle. */
function acrossSector(radians: number, count: number): number {
  const turns = (radians * count) / (2 * PI);
  return 2 * (turns - Math.round(turns));
}

/** A slab with cut corners. `paintAt` gets the distance in from its edge, and the offset from its middle. */
function panel(
  brush: Brush,
  reachX: number,
  reachY: number,
  cut: number,
  paintAt: (inset: number, x: number, y: number) => number,
): void {
  brush.fillAround(brush.room.middle, reachX, reachY, (x, y) => {
    const [across, down] = [reachX - abs(x), reachY - abs(y)];
    const inset = floor(min(across, down, across + down - cut));
    return inset < 0 ? undefined : paintAt(inset, x, y);
  });
}

/** A way from each door to the middle. `paintAt` gets the distances from its middle line and along it. */
function ways(
  brush: Brush,
  reach: number,
  paintAt: (across: number, along: number) => number | undefined,
): void {
  const { middle, room } = brush.room;
  const sides = [0, 1, 2, 3].map((side) => room.doors.some((door) => door.side === side));
  brush.fillAround(middle, middle.x, reach, (x, y) =>
    sides[x > 0 ? 0 : 2] || abs(x) < reach ? paintAt(floor(abs(y)), floor(abs(x))) : undefined,
  );
  brush.fillAround(middle, reach, middle.y, (x, y) =>
    sides[y > 0 ? 1 : 3] && abs(y) > abs(x) ? paintAt(floor(abs(x)), floor(abs(y))) : undefined,
  );
}

function mosaic(brush: Brush, strip: string): void {
  const [emblem] = spriteFrames(`crypt.${strip}`);
  if (!emblem) return;
  const { width, height, pixels } = emblem;
  const colour = brush.stained("bone0", 0.35);
  panel(brush, 27, 21, 12, (inset, x, y) => {
    if (inset < 4)
      return inset === 1 || inset === 2 ? toned(colour, (floor(x / 3) + floor(y / 3)) & 1) : brush.tone(-5);
    const [col, row] = [floor(x / MOSAIC_PX + width / 2), floor(y / MOSAIC_PX + height / 2)];
    const pixel = col >= 0 && col < width ? pixels[row * width + col] : 0;
    const jitter = brush.room.roll(col, row) & 1;
    if (!pixel) return brush.tone(jitter - 3);
    return (pixel & 0xffffff) === PALETTE.black ? brush.tone(-5) : toned(colour, jitter);
  });
}

/** Ledger stones in rows, wherever there is room for one. */
function graves(brush: Brush): void {
  const { room } = brush;
  const { middle } = room;
  for (let y = (middle.y + 18) % 36; y < room.height; y += 36)
    for (let x = (middle.x + 18) % 18; x < room.width; x += 18) {
      const isClear = [-6, 0, 6].every((dx) =>
        [-9, 0, 9].every((dy) => room.mark(x + dx, y + dy) === TILE.floor),
      );
      if (!isClear || x === middle.x || room.roll(x, y) % 5 === 0) continue;
      brush.rect(x - 6, y - 9, 12, 18, brush.tone(-5));
      brush.rect(x - 5, y - 8, 10, 16, brush.tone(2));
      brush.rect(x - 5, y - 8, 10, 1, brush.tone(4));
      brush.rect(x - 1, y - 6, 2, 8, brush.tone(-2));
      brush.rect(x - 3, y - 4, 6, 2, brush.tone(-2));
      for (const line of [3, 5])
        brush.rect(x - 3, y + line, 3 + (room.roll(x, y, line) % 4), 1, brush.tone(-1));
    }
}

/** They wander in from the walls, and thin as they go. */
function roots(brush: Brush): void {
  const { room } = brush;
  const colour = brush.stained("earth2", 0.6);
  for (let nth = 0; nth < 14; nth++) {
    const inward = (nth + 0.5) * (PI / 7);
    let [x, y] = [room.middle.x * (1 - cos(inward)), room.middle.y * (1 - Math.sin(inward))];
    for (let left = 38 + (room.roll(nth, 0) % 26); left > 0; left--) {
      const heading = inward + 2.6 * (room.noise(left, nth * 20, 9) - 0.5);
      x += cos(heading);
      y += Math.sin(heading);
      const thickness = min(3, 1 + (left >> 4));
      brush.rect(floor(x), floor(y) + thickness, thickness, 1, PALETTE.black, 50);
      brush.rect(floor(x), floor(y), thickness, thickness, colour);
    }
  }
}

/** Whoever hid here ran out of paper, and went on across the floor in chalk. */
function scrawl(brush: Brush): void {
  const { room } = brush;
  const chalk = brush.stained("bone2", 0.3);
  brush.fillAround(room.middle, 38, 20, (x, y) => {
    const [col, row] = [floor(x + 40), floor(y + 20)];
    const [letter, line] = [col >> 2, floor(row / 6)];
    const isWritten =
      col % 4 < 3 && row % 6 < 3 && room.roll(letter, line) % 5 > 0 && Math.hypot(x, 1.4 * y) > 15;
    const strokes = room.roll(letter, line, 1) | room.roll(letter, line, 2);
    return isWritten && (strokes >> (3 * (row % 6) + (col % 4))) & 1 ? chalk : undefined;
  });
}

export const INLAYS: Readonly<Record<Inlay, (brush: Brush) => void>> = {
  graves,
  roots,
  scrawl,
  "skull-mosaic": (brush) => mosaic(brush, "skull-mosaic"),
  "anvil-mosaic": (brush) => mosaic(brush, "anvil-mosaic"),
  "crown-mosaic": (brush) => mosaic(brush, "crown-mosaic"),
  paths: (brush) =>
    ways(brush, 10, (across, along) => {
      if (across > 6) return brush.tone(across === 9 ? -5 : along % 6 ? 3 : -1);
      return brush.tone(across === 6 || along % 12 === 0 ? -2 : 1 + (floor(along / 12) & 1));
    }),
  gutters(brush) {
    const water = brush.stained("ink", 0.5);
    ways(brush, 5, (across, along) =>
      across > 2 ? brush.tone(along % 10 ? 2 : -3) : along % 3 ? water : brush.tone(-1),
    );
    panel(brush, 14, 11, 6, (inset, x, y) => {
      if (inset < 4) return brush.tone(inset % 3 ? 3 : -4);
      return floor(x + 1) & 2 && floor(y + 1) & 2 ? water : brush.tone(0);
    });
  },
  rails(brush) {
    const wood = brush.stained("earth2", 0.6);
    ways(brush, 7, (across, along) => {
      if (across === 4) return brush.tone(6);
      return along % 7 < 3 ? wood : across < 6 ? brush.tone(-4) : undefined;
    });
    panel(brush, 12, 11, 7, (inset, _, y) =>
      brush.tone(inset === 1 || floor(abs(y)) === 4 ? 5 : inset ? -1 : -5),
    );
  },
  rug(brush) {
    const { middle, materials } = brush.room;
    const [cloth, thread] = [brush.stained(materials.cloth[1], 0.7), brush.stained("gold0", 0.4)];
    panel(brush, middle.x >> 1, (middle.y * 0.4) | 0, 0, (inset, x, y) => {
      if (inset === 0) return floor(y) & 1 ? thread : brush.tone(-3);
      if (inset === 2 || inset === 6) return thread;
      if (inset < 6) return inset === 4 && floor(x + y) & 2 ? thread : toned(cloth, -3);
      const lozenge = floor(abs(x) / 2 + abs(y));
      return lozenge === 11 || lozenge < 3 ? thread : toned(cloth, lozenge % 6 < 2 ? -2 : 0);
    });
  },
  dais: (brush) =>
    panel(brush, 26, 18, 10, (inset, _, y) => {
      if (inset === 8) return brush.stained("gold0", 0.6);
      return brush.tone(inset < 8 && inset % 4 === 0 ? (y > 0 ? -6 : -3) : min(2, inset >> 2) * 2);
    }),
  board(brush) {
    const { middle } = brush.room;
    panel(brush, ((middle.x >> 4) << 3) + 3, (((middle.y * 0.45) >> 3) << 3) + 3, 0, (inset, x, y) => {
      if (inset < 3) return inset === 1 ? brush.stained("bone0", 0.6) : brush.tone(-4);
      return brush.tone((floor(x / 8) + floor(y / 8)) & 1 ? 2 : -2);
    });
  },
  star: (brush) =>
    medallion(brush, (out, radians) => {
      const [long, short] = [acrossSector(radians, 4), acrossSector(radians + PI / 4, 4)];
      if (out < 1 / (1 + 3.4 * abs(long))) return long > 0 ? 3 : -5;
      if (out < 0.72 / (1 + 2.2 * abs(short))) return short > 0 ? 1 : -5;
      if (out > 0.86) return undefined;
      return out > 0.82 ? -5 : out > 0.7 ? 1 + (abs(acrossSector(radians, 16)) > 0.5 ? 1 : 0) : -2;
    }),
  flower: (brush) =>
    medallion(brush, (out, radians) => {
      if (out < 0.16) return 3;
      for (const [reach, turn, tone] of [
        [0.55, PI / 8, 2],
        [0.94, 0, 1],
      ] as const) {
        const across = acrossSector(radians + turn, 8);
        const edge = reach * (1 - 0.36 * across * across);
        if (out < edge) return out < 0.22 || abs(across) > 0.88 ? -3 : across > 0 ? tone : 0;
        if (out < edge + 0.06) return -5;
      }
      return undefined;
    }),
  // Light on one side and dark on the other, for a choice.
  "forked-ring": (brush) =>
    medallion(brush, (out, radians) => {
      const isEast = abs(radians) < PI / 2;
      if (out > 0.94 || (out > 0.5 && out < 0.56)) return -5;
      if (out < 0.56) return out > 0.44 ? 2 : -1;
      const isTooth = out < 0.9 - 0.3 * abs(acrossSector(radians + PI / 14, 14));
      return isTooth === isEast ? 2 : -3;
    }),
  cog: (brush) =>
    medallion(brush, (out, radians) => {
      const edge = abs(acrossSector(radians, 12)) < 0.5 ? 0.95 : 0.8;
      if (out > edge) return out > edge + 0.05 ? undefined : -5;
      if (out > 0.62 || (out > 0.1 && out < 0.24)) return 1;
      return out > 0.1 && abs(acrossSector(radians, 6)) * out < 0.14 ? 1 : -4;
    }),
  snowflake: (brush) =>
    medallion(brush, (out, radians) => {
      const turn = (abs(acrossSector(radians, 6)) * PI) / 6;
      const [along, across] = [out * cos(turn), out * Math.sin(turn)];
      const isBranch = (along - across * 0.7) % 0.24 < 0.07 && across < (0.95 - along) * 0.6;
      if (along > 0.86) return undefined;
      return along > 0.82 ? 1 : across < 0.04 || isBranch ? 5 : -2;
    }),
};
