import type { Bitmap } from "../../core/art/sheet.ts";
import { printable, unitWidth } from "../../core/protocol/text.ts";
import { type Grid, originIn, TILE_PX } from "../../core/protocol/units.ts";
import type { Border, Burst, ColourMode, Raster, RasterSnapshot, Scroll, SpriteStyle } from "./raster-api.ts";
import type { RasterExports } from "./raster-exports.ts";

const MAX_SPRITES = 4096;
const MAX_SPRITE_PIXELS = 1 << 20;
const MAX_GROUND_TILES = { width: 96, height: 64 } as const;
const MAX_PALETTE = 240;
/** The encoder writes numbers of up to three digits. */
const MAX_SIDE = 999;
/** Marks the second cell of a double-width character. */
const TAIL = 0xffff;
/** As assembly/ansi/colour-mode.ts numbers them. */
const MODE_NUMBERS: Readonly<Record<ColourMode, number>> = { true: 0, palette: 1, 256: 2 };
const UNSTYLED: SpriteStyle = {};

interface StoredSprite {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

function checkSize(what: string, width: number, height: number, maxWidth: number, maxHeight: number): void {
  const fits = (length: number, limit: number): boolean =>
    Number.isInteger(length) && length >= 0 && length <= limit;
  if (fits(width, maxWidth) && fits(height, maxHeight)) return;
  throw new RangeError(
    `${what} is ${width}×${height}; it must be whole numbers up to ${maxWidth}×${maxHeight}.`,
  );
}

/** Checks limits and forwards calls to the kernel. Every pixel is drawn in WebAssembly. */
export class WasmRaster implements Raster {
  readonly clip: Raster["clip"];
  readonly rect: Raster["rect"];
  readonly ellipse: Raster["ellipse"];
  readonly sector: Raster["sector"];
  readonly line: Raster["line"];
  readonly endStencil: Raster["endStencil"];
  readonly light: Raster["light"];
  readonly stepParticles: Raster["stepParticles"];
  readonly drawParticles: Raster["drawParticles"];
  readonly clearParticles: Raster["clearParticles"];

  private readonly wasm: RasterExports;
  private readonly maxGrid: Grid;
  private readonly spritePixels: Uint32Array;
  private readonly palette: Uint32Array;
  private readonly output: Uint8Array;
  private readonly sprites: StoredSprite[] = [];
  private spritePixelsUsed = 0;
  private paletteLength = 0;
  private grid: Grid = { cols: 0, rows: 0 };
  private mode: ColourMode = "true";
  private surface: "ground" | "screen" = "screen";

  constructor(instance: WebAssembly.Instance, maxGrid: Grid) {
    checkSize("The largest grid", maxGrid.cols, maxGrid.rows, MAX_SIDE, MAX_SIDE);
    const wasm = instance.exports as unknown as RasterExports;
    const cells = maxGrid.cols * maxGrid.rows;
    const groundWidth = MAX_GROUND_TILES.width * TILE_PX;
    wasm.reserveSurfaces(maxGrid.cols, maxGrid.rows, groundWidth * MAX_GROUND_TILES.height * TILE_PX);
    wasm.reserveLight(cells);
    wasm.reserveText(cells);
    wasm.reserveCells(cells);
    wasm.reserveChains();
    wasm.reserveParticles();
    const spritePixels = wasm.reserveSprites(MAX_SPRITE_PIXELS, Math.max(groundWidth, maxGrid.cols));
    const palette = wasm.reservePalette();
    wasm.reserveStandardColours();
    const output = wasm.reserveOutput(maxGrid.cols, maxGrid.rows);

    this.wasm = wasm;
    this.maxGrid = maxGrid;
    this.spritePixels = new Uint32Array(wasm.memory.buffer, spritePixels, MAX_SPRITE_PIXELS);
    this.palette = new Uint32Array(wasm.memory.buffer, palette, MAX_PALETTE);
    this.output = new Uint8Array(wasm.memory.buffer, output);
    this.clip = wasm.clip;
    this.rect = wasm.rect;
    this.ellipse = wasm.ellipse;
    this.sector = wasm.sector;
    this.line = wasm.line;
    this.endStencil = wasm.endStencil;
    this.light = wasm.light;
    this.stepParticles = wasm.stepParticles;
    this.drawParticles = wasm.drawParticles;
    this.clearParticles = wasm.clearParticles;
  }

  get memoryBytes(): number {
    return this.wasm.memory.buffer.byteLength;
  }

  resize(cols: number, rows: number, mode: ColourMode, border?: Border): void {
    const grid = { cols, rows };
    const { screen, colour } = border ?? { screen: grid, colour: 0 };
    checkSize("The grid", cols, rows, this.maxGrid.cols, this.maxGrid.rows);
    checkSize("The screen", screen.cols, screen.rows, MAX_SIDE, MAX_SIDE);
    checkSize("The grid on this screen", cols, rows, screen.cols, screen.rows);
    const origin = originIn(screen, grid);
    this.grid = grid;
    this.mode = mode;
    this.surface = "screen";
    this.wasm.sizeScreen(cols, rows);
    this.wasm.clearText();
    this.wasm.clearLights();
    this.wasm.setColourMode(MODE_NUMBERS[mode]);
    this.wasm.place(origin.col, origin.row, screen.cols, screen.rows, colour);
    this.wasm.repaint();
  }

  setPalette(colours: readonly number[]): void {
    if (colours.length > MAX_PALETTE) {
      throw new RangeError(`A palette of ${colours.length} colours is over the limit of ${MAX_PALETTE}.`);
    }
    this.palette.set(colours);
    this.paletteLength = colours.length;
    this.wasm.setPalette(colours.length);
    this.wasm.repaint();
  }

  addSprite({ width, height, pixels }: Bitmap): number {
    if (pixels.length !== width * height) {
      throw new RangeError(`A bitmap of ${width}×${height} came with ${pixels.length} pixels.`);
    }
    if (this.sprites.length === MAX_SPRITES || this.spritePixelsUsed + pixels.length > MAX_SPRITE_PIXELS) {
      throw new RangeError(`Sprites are limited to ${MAX_SPRITES}, with ${MAX_SPRITE_PIXELS} pixels in all.`);
    }
    const address = this.spritePixels.byteOffset + 4 * this.spritePixelsUsed;
    this.spritePixels.set(pixels, this.spritePixelsUsed);
    this.spritePixelsUsed += pixels.length;
    return this.sprites.push({ address, width, height }) - 1;
  }

  layGround(widthTiles: number, heightTiles: number, sprites: ArrayLike<number>): void {
    checkSize(
      "The ground, in tiles,",
      widthTiles,
      heightTiles,
      MAX_GROUND_TILES.width,
      MAX_GROUND_TILES.height,
    );
    if (sprites.length !== widthTiles * heightTiles) {
      throw new RangeError(
        `A ground of ${widthTiles}×${heightTiles} tiles came with ${sprites.length} sprites.`,
      );
    }
    const tiles = Array.from(sprites);
    for (const handle of tiles) this.stored(handle);
    this.wasm.sizeGround(widthTiles * TILE_PX, heightTiles * TILE_PX);
    for (const [tile, handle] of tiles.entries()) {
      this.sprite(handle, (tile % widthTiles) * TILE_PX, Math.floor(tile / widthTiles) * TILE_PX);
    }
    this.target(this.surface);
  }

  target(surface: "ground" | "screen"): void {
    this.surface = surface;
    this.wasm.target(surface === "ground");
  }

  begin(x: number, y: number, beyond: number): void {
    this.surface = "screen";
    this.wasm.begin(x, y, beyond);
  }

  sprite(handle: number, x: number, y: number, style = UNSTYLED): void {
    const { address, width, height } = this.stored(handle);
    const { flip = false, scale = 1, opacity = 256, tint = 0, tintAmount = 0, glow = false } = style;
    this.wasm.sprite(address, width, height, x, y, flip, scale, opacity, tint, tintAmount, glow);
  }

  turnedSprite(handle: number, x: number, y: number, pivotX: number, pivotY: number, radians: number): void {
    const { address, width, height } = this.stored(handle);
    this.wasm.turnedSprite(address, width, height, x, y, pivotX, pivotY, radians);
  }

  emit({ x, y, count, direction, spread, speed, lifeTicks, gravity, drag, paint, fadedPaint }: Burst): void {
    this.wasm.emit(x, y, count, direction, spread, speed, lifeTicks, gravity, drag, paint, fadedPaint);
  }

  beginStencil(): void {
    this.requireScreen("The stencil");
    this.wasm.beginStencil();
  }

  shade(ambient: number): void {
    this.requireScreen("Lighting");
    this.wasm.shade(ambient);
  }

  text(col: number, row: number, text: string, foreground: number, background: number): number {
    this.requireScreen("Text");
    const shown = printable(text);
    const first = Math.floor(col);
    let columns = 0;
    for (let at = 0; at < shown.length; at++) {
      const unit = shown.charCodeAt(at);
      const width = unitWidth(unit);
      this.wasm.glyph(first + columns, row, unit, width, foreground, background);
      columns += width;
    }
    return columns;
  }

  eraseText(x: number, y: number, width: number, height: number): void {
    this.requireScreen("Text");
    this.wasm.eraseText(x, y, width, height);
  }

  encode(scroll?: Scroll): Uint8Array<ArrayBuffer> {
    if (this.mode === "palette" && this.paletteLength === 0) throw new Error("Palette mode needs a palette.");
    const length = this.wasm.encode(
      scroll?.top ?? 0,
      scroll?.bottom ?? 0,
      scroll?.dCols ?? 0,
      scroll?.dRows ?? 0,
    );
    return this.output.slice(0, length);
  }

  cells(): Int32Array {
    return new Int32Array(this.wasm.memory.buffer, this.wasm.resolve(), 2 * this.grid.cols * this.grid.rows);
  }

  exactCells(): Int32Array {
    this.wasm.setColourMode(MODE_NUMBERS.true);
    const cells = this.cells();
    this.wasm.setColourMode(MODE_NUMBERS[this.mode]);
    return cells;
  }

  snapshot(): RasterSnapshot {
    const { cols, rows } = this.grid;
    const cells = this.cells();
    const pixels = new Uint32Array(cells.length);
    const glyphs = Array.from({ length: cols * rows }, (_, cell) => {
      const [top = 0, bottom = 0] = cells.subarray(2 * cell, 2 * cell + 2);
      const at = cell + cols * Math.floor(cell / cols);
      pixels[at] = top & 0xffffff;
      pixels[at + cols] = bottom & 0xffffff;
      const unit = ((top >>> 24) << 8) | (bottom >>> 24);
      return unit === TAIL ? "" : String.fromCharCode(unit || 0x20);
    });
    const text = Array.from({ length: rows }, (_, row) =>
      glyphs.slice(row * cols, (row + 1) * cols).join(""),
    );
    return { pixels, text };
  }

  private stored(handle: number): StoredSprite {
    const sprite = this.sprites[handle];
    if (!sprite) throw new RangeError(`There is no sprite ${handle}.`);
    return sprite;
  }

  private requireScreen(what: string): void {
    if (this.surface === "ground")
      throw new Error(`${what} belongs on the screen, but the target is the ground.`);
  }
}
