import type { Bitmap } from "../../core/art/sheet.ts";
import type { Grid } from "../../core/protocol/units.ts";

/** As the background of text: what each cell already shows, darkened. */
export const OVER_PICTURE = -1;
/** As the stripes of a stencil: an even fill. */
export const NO_STRIPES = -1;

/** How a sprite is drawn. Amounts run from 0 to 256. */
export interface SpriteStyle {
  readonly flip?: boolean;
  /** A whole number; each pixel becomes a square of this side. */
  readonly scale?: number;
  readonly opacity?: number;
  /** Mixed into the sprite's colours by `tintAmount`. */
  readonly tint?: number;
  readonly tintAmount?: number;
  /** Makes every pixel glow, not only those drawn as glowing. */
  readonly glow?: boolean;
}

/** A puff of particles. They live in world pixels, move once a tick and never affect the game. */
export interface Burst {
  readonly x: number;
  readonly y: number;
  readonly count: number;
  /** Radians; each particle leaves within `spread` either side of it. */
  readonly direction: number;
  readonly spread: number;
  /** Pixels a tick, and ticks; each particle gets between a half and all of them. */
  readonly speed: number;
  readonly lifeTicks: number;
  /** Pixels a tick added to the downward speed each tick; negative rises. */
  readonly gravity: number;
  /** The share of its speed that a particle keeps each tick. */
  readonly drag: number;
  /** Paints for the first and the second half of a particle's life. */
  readonly paint: number;
  readonly fadedPaint: number;
}

/**
 * `true` writes 24-bit colour, and `256` the standard indexed colours. `palette` writes the nearest colour of
 * `setPalette` and only ▄, for the stock renderers of xterm.js.
 */
export type ColourMode = "true" | "palette" | "256";

/** The cells round a grid that is centred on a larger screen. */
export interface Border {
  readonly screen: Grid;
  readonly colour: number;
}

/**
 * Draws a frame of cols × 2·rows pixels and encodes it as ANSI.
 *
 * A colour is 0xRRGGBB. A paint is a colour, with GLOWING or-ed in where lighting must leave it alone.
 * Opacity runs from 0 to 256. Coordinates are whole pixels of the current target unless stated.
 */
export interface Raster {
  /** Sets the grid, and makes the next `encode` a full repaint. */
  resize(cols: number, rows: number, mode: ColourMode, border?: Border): void;
  /** Declares the terminal's indexed colours from 16 up, for palette mode. */
  setPalette(colours: readonly number[]): void;
  /** Stores a bitmap permanently and returns its handle. */
  addSprite(bitmap: Bitmap): number;

  /** Clears the ground, a picture that outlasts frames, to this size and draws a grid of opaque 8×8 sprites on it. */
  layGround(widthTiles: number, heightTiles: number, sprites: ArrayLike<number>): void;
  /** Sends drawing to the ground or the screen, and resets the clip. */
  target(surface: "ground" | "screen"): void;
  /** Limits all drawing and lighting to a rectangle. */
  clip(x: number, y: number, width: number, height: number): void;
  /** Starts a frame: no text, no clip, and the ground with its top left corner at (x, y), `beyond` elsewhere. */
  begin(x: number, y: number, beyond: number): void;

  sprite(handle: number, x: number, y: number, style?: SpriteStyle): void;
  /** Turns a sprite clockwise about its own pixel (pivotX, pivotY), which lands on (x, y). */
  turnedSprite(handle: number, x: number, y: number, pivotX: number, pivotY: number, radians: number): void;
  rect(x: number, y: number, width: number, height: number, paint: number, opacity: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, paint: number, opacity: number): void;
  /** The part of a ring within `halfArc` radians either side of `direction`. π gives the whole ring. */
  sector(
    x: number,
    y: number,
    inner: number,
    outer: number,
    direction: number,
    halfArc: number,
    paint: number,
    opacity: number,
  ): void;
  /** A band with square ends. At width 1 it is an unbroken one-pixel line. */
  line(x0: number, y0: number, x1: number, y1: number, width: number, paint: number, opacity: number): void;

  /** Until `endStencil`, shapes in any opaque paint that does not glow go to an empty stencil. */
  beginStencil(): void;
  /**
   * Paints those shapes on the screen as one: a fill, and an outline along its inside.
   * With `stripes` from 0 to 3, only diagonal stripes are filled, shifted by that many pixels.
   */
  endStencil(fill: number, fillOpacity: number, edge: number, edgeOpacity: number, stripes: number): void;

  emit(burst: Burst): void;
  stepParticles(): void;
  /** Draws the particles with the world's origin at (x, y). */
  drawParticles(x: number, y: number): void;
  clearParticles(): void;

  /**
   * Queues a light for `shade`. It falls off in `steps` rings, one value for each cell, so a cell keeps its
   * colour until a ring's edge crosses it. At strength 128 a white light's centre adds the art's own colours.
   */
  light(x: number, y: number, radius: number, colour: number, strength: number, steps: number): void;
  /** Multiplies the pixels that do not glow by `ambient` (0x808080 changes nothing) plus the queued lights. */
  shade(ambient: number): void;

  /** Writes text over whole cells and returns the columns it took. Control characters never get through. */
  text(col: number, row: number, text: string, foreground: number, background: number): number;
  /** Turns the text cells that touch a rectangle back into pixels of their background colour. */
  eraseText(x: number, y: number, width: number, height: number): void;

  /**
   * The ANSI that turns the last encoded frame into this one; empty if they are equal. The caller owns the bytes.
   * If rows `top` up to `bottom` have probably moved by (dCols, dRows), saying so lets the terminal scroll them.
   */
  encode(scroll?: Scroll): Uint8Array<ArrayBuffer>;

  /**
   * The frame for another encoder, valid until the next call. A cell is two words, 0xGGRRGGBB for its top and
   * bottom, whose first bytes are the high and low byte of its character: 0 for a cell of pixels.
   */
  cells(): Int32Array;
  /** As `cells`, with no colour rounded. It is quick in any colour mode, so drawing may look at what it has drawn. */
  exactCells(): Int32Array;
  /** A copy of the frame as the terminal would show it. Slow: for tests and pictures, not for every frame. */
  snapshot(): RasterSnapshot;
  /** Fixed from the start. */
  readonly memoryBytes: number;
}

export interface RasterSnapshot {
  /** cols × 2·rows colours. A character's foreground is its top pixel, and its background the bottom one. */
  readonly pixels: Uint32Array;
  /** Each row's characters, with a space for a cell of pixels. */
  readonly text: readonly string[];
}

export interface Scroll {
  readonly top: number;
  readonly bottom: number;
  readonly dCols: number;
  readonly dRows: number;
}
