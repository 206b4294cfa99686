// A wind across the whole room. It is pale and thin, since it does no harm itself.
import { isInForce } from "../../../core/content/dungeon/room-changes.ts";
import { radiansOf } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { RoomChangeView } from "../../../core/protocol/picture.ts";
import { type Canvas, glow } from "../canvas.ts";
import { warningProgress } from "./changed-tiles.ts";
import type { RoomTiles } from "./room-tiles.ts";

const ARROW_GAP_PX = 24;
const ARROW_STEPS = 3;
const STREAKS = 48;
const STREAK_PX = 16;
/** The streaks lengthen as it rises, and shorten as it drops, over this long. */
const SWELL_TICKS = 16;

/** Arrowheads all over the floor. Each gains a second and a third as the wind draws near. */
function drawArrows(canvas: Canvas, room: RoomTiles, radians: number, count: number, opacity: number): void {
  for (let y = room.middle.y % ARROW_GAP_PX; y < room.height; y += ARROW_GAP_PX)
    for (let x = room.middle.x % ARROW_GAP_PX; x < room.width; x += ARROW_GAP_PX)
      for (let nth = 0; nth < count; nth++) {
        const ahead = 4 * nth - 2;
        const [tipX, tipY] = [
          x + Math.round(ahead * Math.cos(radians)),
          y + Math.round(ahead * Math.sin(radians)),
        ];
        if (room.isWall(tipX, tipY)) continue;
        for (const arm of [-0.75 * Math.PI, 0.75 * Math.PI])
          canvas.ray(tipX, tipY, radians + arm, 0, 4, 1, glow("stone5"), opacity);
      }
}

export function drawGust(canvas: Canvas, room: RoomTiles, gust: RoomChangeView, time: number): void {
  const radians = radiansOf(gust.angle);
  if (!isInForce(gust, time)) {
    drawArrows(canvas, room, radians, Math.ceil(ARROW_STEPS * warningProgress(gust, time)), 170);
    return;
  }
  drawArrows(canvas, room, radians, ARROW_STEPS, 44);
  // They move on every other tick, which halves what is sent to the terminal.
  const age = (time - gust.since - gust.warns) & ~1;
  const length = STREAK_PX * Math.min(1, (age + 1) / SWELL_TICKS, (gust.lasts - age) / SWELL_TICKS);
  for (let nth = 0; nth < STREAKS; nth++) {
    const travelled = age * (2 + (nth % 3) / 2);
    const along = (salt: number, part: number, span: number): number =>
      (((mix(nth, salt) + Math.round(travelled * part)) % span) + span) % span;
    const [x, y] = [along(1, Math.cos(radians), room.width), along(2, Math.sin(radians), room.height)];
    if (room.isWall(x, y)) continue;
    canvas.ray(x, y, radians, -length, 0, 1, glow("stone5"), 70);
    canvas.ray(x, y, radians, -length / 4, 0, 1, glow(nth % 4 ? "stone5" : "gold2"), 150);
  }
}
