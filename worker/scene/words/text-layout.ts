import { SHOTS } from "../../../core/content/combat/shots.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { Picture, TelegraphView } from "../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../core/protocol/telegraph-shape.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { OVER_PICTURE } from "../../kernel/raster-api.ts";
import { type Canvas, CHEST_PX } from "../canvas.ts";
import { heroArea } from "../figures/hero.ts";
import { warnedGround } from "../room/warned-ground.ts";
import type { TextLine } from "./text-block.ts";

/** From an enemy shot's middle to beyond its tip, whichever way it points. */
const SHOT_PX = 6;
/** From the middle of a cell to beyond a telegraph's outline. */
const EDGE_PX = 3;
/** From the middle of a tile that is about to turn harmful to beyond its outline. */
const WARNED_PX = 6;

/** What a block of text keeps clear of. It always keeps clear of the hero, and of earlier text. */
type Avoids = "danger" | "hero";

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && a.x + a.width > b.x && a.y < b.y + b.height && a.y + a.height > b.y;
}

function crossesEdge(telegraph: TelegraphView, { x, y, width, height }: Rect): boolean {
  const lift = telegraph.kind === "aim" ? CHEST_PX : 0;
  for (let down = 0.5; down < height; down += 2) {
    for (let across = 0; across < width; ) {
      const gap = Math.abs(distanceOutside(telegraph, { x: x + across, y: y + down + lift }));
      if (gap < EDGE_PX) return true;
      across += Math.max(1, Math.floor(gap - EDGE_PX));
    }
  }
  return false;
}

/**
 * Places one frame's words. A cell of text shows none of the picture, so each block goes where it hides nothing
 * that matters, and is shown whole or not at all. Points and areas are in the room's pixels.
 */
export class TextLayout {
  readonly canvas: Canvas;
  /** The part of the room that is on the screen. */
  readonly view: Rect;
  readonly #taken: Rect[];
  readonly #picture: Picture;
  readonly #warnedTiles: readonly Point[];

  constructor(canvas: Canvas, view: Rect, picture: Picture) {
    this.canvas = canvas;
    this.view = { ...view, x: view.x - canvas.x, y: view.y - canvas.y };
    this.#picture = picture;
    this.#warnedTiles = warnedGround(picture).flatMap(({ tiles }) => tiles);
    this.#taken = [heroArea(picture)];
  }

  shows({ x, y }: Point): boolean {
    return overlap(this.view, { x, y, width: 1, height: 1 });
  }

  /** Keeps later text out of an area. */
  take(area: Rect): void {
    this.#taken.push(area);
  }

  isFree(area: Rect, avoids: Avoids = "danger"): boolean {
    return (
      !this.#taken.some((each) => overlap(area, each)) && !(avoids === "danger" && this.hidesDanger(area))
    );
  }

  /** Takes the first free block that is centred on one of these points, and then moved wholly into the view. */
  place(middles: readonly Point[], cols: number, rows: number, avoids: Avoids): Rect | undefined {
    const { view } = this;
    for (const { x, y } of middles) {
      const area = {
        x: Math.max(view.x, Math.min(view.x + view.width - cols, x - (cols >> 1))),
        y: Math.max(view.y, Math.min(view.y + view.height - 2 * rows, 2 * ((y >> 1) - (rows >> 1)))),
        width: cols,
        height: 2 * rows,
      };
      if (!this.isFree(area, avoids)) continue;
      this.take(area);
      return area;
    }
    return undefined;
  }

  /** Writes centred lines in such a block. False if there is none. */
  write(middles: readonly Point[], lines: readonly TextLine[], avoids: Avoids = "danger"): boolean {
    const cols = Math.max(...lines.map(({ text }) => textWidth(text)));
    const area = this.place(middles, cols, lines.length, avoids);
    if (!area) return false;
    const { raster, x, y } = this.canvas;
    for (const [nth, { text, colour, background }] of lines.entries()) {
      const col = x + area.x + ((cols - textWidth(text)) >> 1);
      const behind = background ? PALETTE[background] : OVER_PICTURE;
      raster.text(col, (y + area.y) / 2 + nth, text, PALETTE[colour], behind);
    }
    return true;
  }

  /** Whether an enemy shot, a telegraph's edge or ground that is about to turn harmful lies in an area. */
  hidesDanger(area: Rect): boolean {
    const { shots, warnings } = this.#picture;
    const hidesShot = shots.some(
      ({ kind, x, y }) =>
        overlap(area, {
          x: x - SHOT_PX,
          y: y - CHEST_PX - SHOT_PX,
          width: 2 * SHOT_PX,
          height: 2 * SHOT_PX,
        }) && SHOTS.get(kind).hostile,
    );
    const hidesGround = this.#warnedTiles.some(({ x, y }) =>
      overlap(area, { x: x - WARNED_PX, y: y - WARNED_PX, width: 2 * WARNED_PX, height: 2 * WARNED_PX }),
    );
    return hidesShot || hidesGround || warnings.some((telegraph) => crossesEdge(telegraph, area));
  }
}
