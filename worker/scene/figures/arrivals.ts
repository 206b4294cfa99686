// How each boss's body comes into its lair. effects/entrances.ts adds the dust, the shake and the roar.

import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import { type Canvas, dimmed, FEET_PX, glow, OPAQUE } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import { drawPixel, pixelsOf, type SpritePixel } from "./pixels.ts";

/** A boss arrives in this share of its entrance, and spends the rest in a roar. */
export const ARRIVAL_SHARE = 0.7;
/** Higher than the top of any view. */
const SKY_PX = 130;
const ARCHIVIST_TEXT = "HERE IS WRITTEN ALL THAT YOU DID, AND ALL THAT YOU WILL DO. ";

/** Where a boss will stand, and how far it has arrived, from 0 to 1. */
interface Arrival extends Point {
  readonly kind: string;
  readonly flip: boolean;
  readonly progress: number;
  readonly hero: Point;
}

type ArrivalDrawing = (canvas: Canvas, arrival: Arrival) => void;

/** How far `progress` is between two moments, from 0 to 1. */
function during(progress: number, from: number, to: number): number {
  return clamped((progress - from) / (to - from), 0, 1);
}

function bodyOf({ kind, flip }: Arrival): readonly SpritePixel[] {
  return pixelsOf(`${kind}.idle`, flip);
}

function heightOf(body: readonly SpritePixel[]): number {
  return 1 + Math.max(...body.map(({ up }) => up));
}

/** A box that stands `up` above the feet, with its middle `across` from theirs. */
function drawBox(
  canvas: Canvas,
  { x, y }: Point,
  [across, up, width, height]: readonly [number, number, number, number],
  colour: ColourName,
  opacity = OPAQUE,
): void {
  const [left, bottom] = [canvas.x + x + across - (width >> 1), canvas.y + y + FEET_PX + 1 - up];
  canvas.raster.rect(left, bottom - height, width, height, glow(colour), opacity);
}

/** His bones lie about the hall. They fly together from the feet up, and the crown comes last. */
const assemble: ArrivalDrawing = (canvas, arrival) => {
  for (const { across, up, colour } of bodyOf(arrival)) {
    const [col, row] = [across >> 2, up >> 2];
    const luck = mix(col + 16, row);
    const flown = during(arrival.progress, 0.1 + 0.12 * row, 0.38 + 0.12 * row);
    const away = 1 - flown * flown;
    drawPixel(canvas, arrival, {
      across: across + Math.round(away * ((luck % 61) - 30)),
      up: up + Math.round(away * (((luck >>> 8) % 25) - 12 - 4 * row) + 12 * Math.sin(Math.PI * flown)),
      colour,
    });
  }
};

/** A grave opens, and he hauls himself out of it in three heaves. */
const climbOut: ArrivalDrawing = (canvas, arrival) => {
  const { progress } = arrival;
  const width = 2 * Math.round(16 * Math.min(during(progress, 0, 0.15), 1 - during(progress, 0.93, 1)));
  drawBox(canvas, arrival, [0, -2, width + 2, 10], "earth3");
  drawBox(canvas, arrival, [0, -1, width, 8], "earth1");
  drawBox(canvas, arrival, [0, -1, width, 5], "black");
  const body = bodyOf(arrival);
  const heaves = [0.2, 0.5, 0.8].reduce((sum, start) => sum + during(progress, start, start + 0.12), 0);
  const sunk = Math.round(heightOf(body) * (1 - heaves / 3));
  for (const pixel of body)
    if (pixel.up >= sunk) drawPixel(canvas, arrival, { ...pixel, up: pixel.up - sunk });
};

/** A toadstool in a puddle swells, and wobbles, until it is her. */
const swell: ArrivalDrawing = (canvas, arrival) => {
  const { x, y, progress } = arrival;
  const radius = Math.round(20 * Math.min(during(progress, 0, 0.25), 1 - during(progress, 0.7, 1)));
  canvas.raster.ellipse(canvas.x + x, canvas.y + y + FEET_PX, radius, radius >> 2, glow("green2"), OPAQUE);
  const size = 0.25 + 0.75 * during(progress, 0.2, 0.9);
  const wobble = 0.15 * Math.sin(25 * progress) * (1 - progress);
  const [wide, tall] = [Math.min(1, size * (1 + wobble)), Math.min(1, size * (1 - wobble))];
  for (const { across, up, colour } of bodyOf(arrival))
    drawPixel(canvas, arrival, { across: across * wide, up: up * tall, colour });
};

/** It bounds out of the dark and skids to a halt, and briars spring up in its hoofprints. */
const gallop: ArrivalDrawing = (canvas, arrival) => {
  const { kind, x, y, flip, progress } = arrival;
  const [backward, runPx] = [flip ? 1 : -1, 90];
  const left = runPx * (1 - during(progress, 0, 0.9)) ** 1.5;
  for (let print = 12; print < runPx; print += 9) {
    const height = Math.round(Math.min(7, (print - left) / 2) * (1 - during(progress, 0.85, 1)));
    if (height < 1) continue;
    const foot = { x: x + backward * print, y: y + (print % 2 ? 2 : -1) };
    drawBox(canvas, foot, [0, 0, 1, height], "green3");
    for (let thorn = 1; thorn < height; thorn += 2)
      drawBox(canvas, foot, [(thorn % 4) - 2, thorn, 1, 1], "green5");
  }
  const bound = progress < 0.6 ? Math.abs(Math.sin((Math.PI * progress) / 0.2)) : 0;
  const sprite = bound > 0.3 ? canvas.frame(`${kind}.charge`, 1) : canvas.frame(`${kind}.wheel`);
  const opacity = Math.round(OPAQUE * during(progress, 0, 0.2));
  canvas.stand(sprite, x + backward * Math.round(left), y - Math.round(7 * bound), {
    flip,
    opacity,
    glow: true,
  });
};

/** Molten iron pours from above and fills his shape, which then cools from the feet up. */
const cast: ArrivalDrawing = (canvas, arrival) => {
  const { progress } = arrival;
  const body = bodyOf(arrival);
  const level = Math.round(heightOf(body) * during(progress, 0.12, 0.65));
  const bottom = Math.max(level, Math.round(SKY_PX * (1 - during(progress, 0, 0.12))));
  const length = Math.round(SKY_PX * (1 - during(progress, 0.55, 0.68)));
  drawBox(canvas, arrival, [0, bottom, 4, length], "fire1");
  drawBox(canvas, arrival, [0, bottom, 2, length], "gold3");
  const heats = [PALETTE.gold3, PALETTE.gold2, PALETTE.fire2, PALETTE.fire1, PALETTE.fire0];
  for (const pixel of body) {
    if (pixel.up >= level) continue;
    const cooled = during(progress, 0.15 + 0.02 * pixel.up, 0.6 + 0.016 * pixel.up);
    const heat = pixel.colour === PALETTE.black ? undefined : heats[Math.floor(cooled * heats.length)];
    drawPixel(canvas, arrival, { ...pixel, colour: heat ?? pixel.colour });
  }
};

/** It is winched down empty on two chains, which let go, and it draws its first breath. */
const winchDown: ArrivalDrawing = (canvas, { kind, x, y, flip, progress }) => {
  const up = Math.round(30 * (1 - during(progress, 0, 0.45)) + 10 * (1 - during(progress, 0.55, 0.62) ** 2));
  const chainEnd = progress < 0.55 ? up + 11 : 21 + Math.round(SKY_PX * during(progress, 0.55, 1));
  for (const across of [-9, 6])
    for (let link = chainEnd; link < SKY_PX; link += 4) {
      drawBox(canvas, { x, y }, [flip ? -across : across, link, 1, 4], "stone2");
      drawBox(canvas, { x, y }, [flip ? -across : across, link + 1, 3, 2], "stone4");
    }
  const [strip, frame] =
    progress < 0.62
      ? ["hurt", 0]
      : progress < 0.76
        ? ["stamp", 1]
        : progress < 0.88
          ? ["idle", 0]
          : ["blow", 0];
  canvas.stand(canvas.frame(`${kind}.${strip}`, frame), x, y - up, { flip, glow: true });
};

/** A block of ice grows with a shape inside it, and cracks until it bursts. */
const thaw: ArrivalDrawing = (canvas, arrival) => {
  const { x, y, progress } = arrival;
  const grown = Math.round(38 * during(progress, 0, 0.35));
  for (const [across, width, height, colour] of [
    [-13, 5, 16, "blue3"],
    [13, 5, 21, "blue2"],
    [-7, 8, 31, "blue4"],
    [7, 8, 33, "blue2"],
    [0, 8, 38, "blue3"],
  ] as const)
    for (let step = 0; 2 * step < width; step++)
      drawBox(
        canvas,
        arrival,
        [across, -3, width - 2 * step, Math.min(grown, height - width + 2 * step)],
        colour,
      );
  for (const pixel of bodyOf(arrival))
    if (pixel.up < grown - 4) drawPixel(canvas, arrival, pixel, 60 + 130 * during(progress, 0.35, 0.9));
  for (let crack = 0; crack < 7 * during(progress, 0.5, 0.95); crack++)
    canvas.ray(x, y - 12, crack * 2.4, 2, 9 + crack, 1, glow("white"), OPAQUE);
};

/** Five reflections circle the spot, and close into one. */
const converge: ArrivalDrawing = (canvas, { kind, x, y, flip, progress }) => {
  const radius = 32 * (1 - during(progress, 0.45, 1) ** 2);
  for (let nth = 0; nth < 5; nth++) {
    const radians = (2 * Math.PI * nth) / 5 + 3 * progress;
    const [dx, dy] = [Math.round(radius * Math.cos(radians)), Math.round(0.3 * radius * Math.sin(radians))];
    canvas.stand(canvas.frame(`${kind}.idle`), x + dx, y + dy, {
      flip: radius > 10 ? dx > 0 : flip,
      opacity: Math.round(180 * during(progress, 0.06 * nth, 0.06 * nth + 0.1)),
      tint: nth % 2 ? PALETTE.violet4 : PALETTE.blue4,
      tintAmount: Math.round(5 * radius),
      glow: true,
    });
  }
};

/** A black sun opens with two eyes in it, and the rest unfolds from the middle outward. */
const eclipse: ArrivalDrawing = (canvas, arrival) => {
  const { x, y, progress } = arrival;
  const radius = 19 * Math.min(during(progress, 0, 0.3), 1 - during(progress, 0.85, 1));
  for (let ray = 0; ray < 12; ray++)
    canvas.ray(
      x,
      y - 12,
      (ray * Math.PI) / 6 + progress,
      0,
      radius * (ray % 2 ? 1.5 : 1.25),
      1,
      glow("gold2"),
      200,
    );
  canvas.ring(x, y - 12, 0, radius + 1, glow("gold3"), OPAQUE);
  canvas.ring(x, y - 12, 0, radius, glow("black"), OPAQUE);
  const unfolded = 20 * during(progress, 0.55, 0.9);
  for (const pixel of bodyOf(arrival)) {
    const isEye = pixel.colour === PALETTE.white && Math.abs(pixel.across) < 7 && pixel.up < 20;
    if (Math.abs(pixel.across) < unfolded || (isEye && progress > 0.3)) drawPixel(canvas, arrival, pixel);
  }
};

/** It types its own picture in letters, behind a cursor, and the letters then set into pixels. */
const typeOut: ArrivalDrawing = (canvas, arrival) => {
  const { x, y, hero, progress } = arrival;
  const body = bodyOf(arrival);
  const setAbove = heightOf(body) * (1 - during(progress, 0.8, 1));
  // A letter fills two rows of pixels, and stands on the colour of the upper.
  const cells = body
    .filter(({ up }) => (y + FEET_PX - up) % 2 === 0)
    .sort((a, b) => b.up - a.up || a.across - b.across);
  const typed = Math.floor((cells.length - 1) * during(progress, 0.08, 0.65));
  for (const [nth, { across, up, colour }] of cells.slice(0, typed).entries()) {
    const at = { x: x + across, y: y + FEET_PX - up };
    const hidesHero = Math.abs(at.x - hero.x) < 8 && Math.abs(at.y + 3 - hero.y) < 10;
    if (up > setAbove || hidesHero) continue;
    const letter = ARCHIVIST_TEXT.charAt(nth % ARCHIVIST_TEXT.length);
    canvas.raster.text(
      canvas.x + at.x,
      (canvas.y + at.y) >> 1,
      letter,
      PALETTE.bone3,
      dimmed(dimmed(colour)),
    );
  }
  for (const pixel of body) if (pixel.up > setAbove - 1) drawPixel(canvas, arrival, pixel);
  const cursor = cells[typed];
  if (cursor && progress < 0.8) drawBox(canvas, arrival, [cursor.across + 1, cursor.up - 1, 2, 2], "gold3");
};

export const ARRIVALS: Readonly<Record<string, ArrivalDrawing>> = {
  "bone-king": assemble,
  gravedigger: climbOut,
  "rot-mother": swell,
  "briar-stag": gallop,
  "forge-tyrant": cast,
  "great-bellows": winchDown,
  "frost-lich": thaw,
  "glass-huntress": converge,
  "hollow-sovereign": eclipse,
  archivist: typeOut,
};
