import "@xterm/xterm/css/xterm.css";
import "./display.css";
import { Terminal } from "@xterm/xterm";
import type { Grid } from "../../core/protocol/units.ts";
import { FONT_FAMILY, fitFont, loadFont } from "./font.ts";
import { type Layout, layOut } from "./layout.ts";
import { disposeTerminal, loadRenderer, type RendererName } from "./renderers.ts";
import { warmAtlas } from "./warm-atlas.ts";

export type { RendererName };

export interface DisplayOptions {
  /** Indexed colours from 16 up, as 0xRRGGBB. */
  readonly palette: readonly number[];
  readonly background: number;
  readonly prefer?: RendererName;
  /** A fixed grid, for the benchmark. */
  readonly grid?: Grid;
}

const HIDE_CURSOR = "\x1b[?25l";
/** The stock renderer keeps a glyph for each pair, so it can afford no more colours than this. */
const STOCK_COLOURS = 64;

function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** A terminal of crisp square pixels that fills its container. The page decides the container's size. */
export class Display {
  readonly terminal: Terminal;
  private readonly listeners: (() => void)[] = [];
  private readonly resizes = new ResizeObserver(() => this.refit());
  private readonly disposed = new AbortController();
  private rendererName: RendererName;
  private layout: Layout;
  private textScale = 1;
  private stopWarming?: () => void;

  static async open(container: HTMLElement, options: DisplayOptions): Promise<Display> {
    await loadFont();
    const display = new Display(container, options);
    await new Promise<void>((resolve) => display.terminal.write(HIDE_CURSOR, resolve));
    return display;
  }

  #onWritten = (): void => {};
  /** Resolves once the terminal has parsed the first frame. */
  readonly firstFrame = new Promise<void>((resolve) => {
    this.#onWritten = resolve;
  });

  private constructor(
    private readonly container: HTMLElement,
    private readonly options: DisplayOptions,
  ) {
    const background = cssColour(options.background);
    container.inert = true;
    // A translator would replace the rows of the DOM renderer.
    container.translate = false;
    container.classList.add("display");
    container.style.background = background;
    if (getComputedStyle(container).position === "static") container.style.position = "relative";

    this.layout = this.measure();
    this.terminal = new Terminal({
      ...this.layout.grid,
      ...fitFont(this.layout.cellPx, devicePixelRatio),
      fontFamily: FONT_FAMILY,
      theme: { background, extendedAnsi: options.palette.map(cssColour) },
      scrollback: 0,
      disableStdin: true,
    });
    this.terminal.open(container);
    this.place();
    this.rendererName = this.startRenderer();
    this.resizes.observe(container);
    this.watchPixelRatio();
    // Letters that were drawn before their part of the font arrived are in the system's.
    const redraw = (): void => this.terminal.clearTextureAtlas();
    document.fonts.addEventListener("loadingdone", redraw, { signal: this.disposed.signal });
  }

  get renderer(): RendererName {
    return this.rendererName;
  }

  get grid(): Grid {
    return this.layout.grid;
  }

  /** A cell's width as it is shown. */
  get cellCssPx(): number {
    return (this.layout.cellPx * this.layout.shrink) / devicePixelRatio;
  }

  /** Calls `listener` when the grid or the renderer has changed, and the caller must repaint in full. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Resolves once xterm has parsed the bytes. */
  write(bytes: Uint8Array): Promise<void> {
    // xterm parses at once after user input, and otherwise on a timer, which an animation frame can slip ahead of.
    const { _core } = this.terminal as { _core?: { _writeBuffer?: { handleUserInput?(): void } } };
    _core?._writeBuffer?.handleUserInput?.();
    return new Promise<void>((resolve) => this.terminal.write(bytes, resolve)).then(this.#onWritten);
  }

  /** The fractional game pixel, of cols × 2·rows, under a point of the window. It may lie outside. */
  pixelAt(clientX: number, clientY: number): { x: number; y: number } {
    const { cellPx, shrink, leftPx, topPx } = this.layout;
    const { left, top } = this.container.getBoundingClientRect();
    return {
      x: ((clientX - left) * devicePixelRatio - leftPx) / (cellPx * shrink),
      y: ((clientY - top) * devicePixelRatio - topPx) / (cellPx * shrink),
    };
  }

  /** 1 is usual; larger means bigger cells, and fewer of them. */
  setTextScale(scale: number): void {
    if (!(scale > 0)) throw new RangeError(`The text scale must be above 0, not ${scale}.`);
    this.textScale = scale;
    this.refit();
  }

  /** The terminal's text, a string for each row. */
  rows(): string[] {
    const { active } = this.terminal.buffer;
    const { cols, rows } = this.grid;
    // xterm does not shorten the lines of its alternate screen when the terminal narrows.
    return Array.from({ length: rows }, (_, y) => active.getLine(y)?.translateToString(false, 0, cols) ?? "");
  }

  dispose(): void {
    this.disposed.abort();
    this.resizes.disconnect();
    this.stopWarming?.();
    disposeTerminal(this.terminal);
  }

  private startRenderer(): RendererName {
    const { name, webgl, halfBlock } = loadRenderer(this.terminal, this.options.prefer ?? "fast");
    webgl?.onContextLoss(() => {
      if (this.disposed.signal.aborted) return;
      this.stopWarming?.();
      halfBlock?.dispose();
      webgl.dispose();
      this.rendererName = "dom";
      this.announceChange();
    });
    const colours = Math.min(this.options.palette.length, STOCK_COLOURS);
    if (name === "webgl" && colours > 0) {
      const warm = (): void => {
        this.stopWarming?.();
        this.stopWarming = warmAtlas(this.terminal, this.container, colours);
      };
      webgl?.onChangeTextureAtlas(warm);
      warm();
    }
    return name;
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.watchPixelRatio();
      this.refit();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", changed, { once: true, signal: this.disposed.signal });
  }

  private measure(): Layout {
    const { width, height } = this.container.getBoundingClientRect();
    const toPx = (cssPx: number): number => Math.max(Math.round(cssPx * devicePixelRatio), 1);
    const space = { widthPx: toPx(width), heightPx: toPx(height), pixelRatio: devicePixelRatio };
    return layOut(space, this.textScale, this.options.grid);
  }

  private refit(): void {
    if (this.container.clientWidth === 0) return; // Hidden, not tiny.
    this.layout = this.measure();
    this.terminal.options = fitFont(this.layout.cellPx, devicePixelRatio);
    this.place();
    const { cols, rows } = this.layout.grid;
    if (cols === this.terminal.cols && rows === this.terminal.rows) return;
    this.terminal.resize(cols, rows);
    this.announceChange();
  }

  private place(): void {
    const { grid, cellPx, shrink, leftPx, topPx } = this.layout;
    const css = (px: number): string => `${px / devicePixelRatio}px`;
    const style = this.terminal.element?.style;
    style?.setProperty("--screen-width", css(grid.cols * cellPx));
    style?.setProperty("--screen-height", css(grid.rows * cellPx * 2));
    style?.setProperty("left", css(leftPx));
    style?.setProperty("top", css(topPx));
    style?.setProperty("transform", shrink < 1 ? `scale(${shrink})` : "none");
  }

  private announceChange(): void {
    for (const listener of this.listeners) listener();
  }
}
