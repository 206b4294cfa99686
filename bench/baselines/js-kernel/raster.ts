// The kernel's drawing and encoding in allocation-free JavaScript, as the baseline for `wasmVsJs`.
// It is frozen: it must show the same cells as the real kernel, but not write the same bytes. So it has its own
// wrapper, and changes to assembly/ansi are not ported here. Only a change to the picture is.
import type { Bitmap } from "../../../core/art/sheet.ts";
import { printable, unitWidth } from "../../../core/protocol/text.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import type { Scroll, SpriteStyle } from "../../../worker/kernel/raster-api.ts";
import type { ReplayTarget } from "../draw-call-log.ts";
import { resolve } from "./cells.ts";
import { encode, repaint } from "./encoder.ts";
import { light, shade } from "./light.ts";
import { bitmaps, output, wanted } from "./memory.ts";
import { setPalette } from "./output.ts";
import { clearParticles, drawParticles, emit, stepParticles } from "./particles.ts";
import { ellipse, line, rect, sector } from "./shapes.ts";
import { sprite, turnedSprite } from "./sprites.ts";
import { beginStencil, endStencil } from "./stencil.ts";
import * as surface from "./surface.ts";

const UNSTYLED: SpriteStyle = {};

interface JsSprite {
  /** Its first pixel's index in `bitmaps`. */
  readonly offset: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Replays calls that the real wrapper has already checked. Its memory is static, so only the newest instance
 * works.
 */
export class JsRaster implements ReplayTarget {
  readonly clip = surface.clip;
  readonly eraseText = surface.eraseText;
  readonly rect = rect;
  readonly ellipse = ellipse;
  readonly sector = sector;
  readonly line = line;
  readonly beginStencil = beginStencil;
  readonly endStencil = endStencil;
  readonly light = light;
  readonly shade = shade;
  readonly emit = emit;
  readonly stepParticles = stepParticles;
  readonly drawParticles = drawParticles;
  readonly clearParticles = clearParticles;

  readonly #sprites: JsSprite[] = [];
  #spritePixelsUsed = 0;
  #onGround = false;

  /** Always in true colour. */
  resize(cols: number, rows: number): void {
    this.#onGround = false;
    surface.sizeScreen(cols, rows);
    surface.clearText();
    surface.clearLights();
    repaint();
  }

  setPalette(colours: readonly number[]): void {
    setPalette(colours);
    repaint();
  }

  addSprite({ width, height, pixels }: Bitmap): number {
    const offset = this.#spritePixelsUsed;
    bitmaps.set(pixels, offset);
    this.#spritePixelsUsed += pixels.length;
    return this.#sprites.push({ offset, width, height }) - 1;
  }

  layGround(widthTiles: number, heightTiles: number, sprites: ArrayLike<number>): void {
    surface.sizeGround(widthTiles * TILE_PX, heightTiles * TILE_PX);
    for (const [tile, handle] of Array.from(sprites).entries())
      this.sprite(handle, (tile % widthTiles) * TILE_PX, Math.floor(tile / widthTiles) * TILE_PX);
    surface.target(this.#onGround);
  }

  target(name: "ground" | "screen"): void {
    this.#onGround = name === "ground";
    surface.target(this.#onGround);
  }

  begin(x: number, y: number, beyond: number): void {
    this.#onGround = false;
    surface.begin(x, y, beyond);
  }

  sprite(handle: number, x: number, y: number, style = UNSTYLED): void {
    const { offset, width, height } = this.#stored(handle);
    const { flip = false, scale = 1, opacity = 256, tint = 0, tintAmount = 0, glow = false } = style;
    sprite(offset, width, height, x, y, flip, scale, opacity, tint, tintAmount, glow);
  }

  turnedSprite(handle: number, x: number, y: number, pivotX: number, pivotY: number, radians: number): void {
    const { offset, width, height } = this.#stored(handle);
    turnedSprite(offset, width, height, x, y, pivotX, pivotY, radians);
  }

  text(col: number, row: number, text: string, foreground: number, background: number): number {
    const shown = printable(text);
    const first = Math.floor(col);
    let columns = 0;
    for (let at = 0; at < shown.length; at++) {
      const unit = shown.charCodeAt(at);
      const width = unitWidth(unit);
      surface.glyph(first + columns, row, unit, width, foreground, background);
      columns += width;
    }
    return columns;
  }

  encode(scroll?: Scroll): Uint8Array<ArrayBuffer> {
    const length = encode(scroll?.top ?? 0, scroll?.bottom ?? 0, scroll?.dCols ?? 0, scroll?.dRows ?? 0);
    return output.slice(0, length);
  }

  exactCells(): Int32Array {
    resolve();
    return wanted;
  }

  #stored(handle: number): JsSprite {
    const stored = this.#sprites[handle];
    if (!stored) throw new RangeError(`There is no sprite ${handle}.`);
    return stored;
  }
}
