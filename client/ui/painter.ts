import { spriteSize } from "../../core/art/loaded-sprites.ts";
import { type ColourName, PALETTE } from "../../core/content/palette.ts";
import type { Point } from "../../core/math/angle.ts";
import { textWidth, wrap } from "../../core/protocol/text.ts";
import type { Rect, SpriteOp, UiOp, View } from "../../core/protocol/ui.ts";
import { type Grid, isNarrow } from "../../core/protocol/units.ts";
import { KeyLabels } from "../input/key-labels.ts";

/** A rectangle of whole cells. */
export interface Box {
  readonly col: number;
  readonly row: number;
  readonly cols: number;
  readonly rows: number;
}

/** One row of cells, or the top of something whose height is still to be found. */
export type Span = Omit<Box, "rows">;

/** A list that the wheel or a swipe moves by whole rows. */
export interface ScrollArea {
  readonly area: Rect;
  readonly scroll: (rows: number) => void;
}

export interface PainterOptions {
  readonly keyLabels?: KeyLabels;
  /** The player has asked for reduced motion. */
  readonly still?: boolean;
  readonly cellCssPx?: number;
  /** Whether the pointer or a finger was used last. */
  readonly pointing?: boolean;
  /** The drawing is for a file, so it has no buttons or warnings. */
  readonly forPicture?: boolean;
}

/** The least size of anything that a finger must hit. */
export const TAP_CSS_PX = 44;
const USUAL_CELL_CSS_PX = 6.5;

/** An area that responds to the pointer. */
export interface Target {
  readonly area: Rect;
  readonly hover?: (at: Point) => void;
  readonly click: () => void;
}

export function pixelsOf({ col, row, cols, rows }: Box): Rect {
  return { x: col, y: row * 2, width: cols, height: rows * 2 };
}

export function grown({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

export function contains({ x, y, width, height }: Rect, at: Point): boolean {
  return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
}

function overlap(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(right - x, 0), height: Math.max(bottom - y, 0) };
}

function clippedOp(op: UiOp, area: Rect): UiOp[] {
  if (op.op === "heart-slot") return [];
  if (op.op === "text") return contains(area, { x: op.col, y: 2 * op.row }) ? [op] : [];
  if (op.op === "dim") return [{ ...op, area: overlap(op.area ?? area, area) }];
  const { width, height } = op.op === "panel" ? op : spriteSize(op.id);
  const scale = op.op === "sprite" ? (op.scale ?? 1) : 1;
  const own = { x: op.x, y: op.y, width: width * scale, height: height * scale };
  const shown = overlap(op.op === "sprite" && op.clip ? overlap(own, op.clip) : own, area);
  if (shown.width === 0 || shown.height === 0) return [];
  return [op.op === "panel" ? { ...op, ...shown } : { ...op, clip: shown }];
}

/** The topmost target under a point, or else the nearest within reach of it. */
export function targetAt(targets: readonly Target[], at: Point, reachPx: number): Target | undefined {
  for (let reach = 0; reach <= reachPx; reach++) {
    const target = targets.findLast(({ area }) => contains(grown(area, reach), at));
    if (target) return target;
  }
  return undefined;
}

/** The offset that centres something of `size` within `space`. */
export function centred(space: number, size: number): number {
  return Math.floor((space - size) / 2);
}

/** Collects one frame of UI: what to draw, what the pointer can reach, and whether anything is moving. */
export class Painter {
  readonly ops: UiOp[] = [];
  readonly cols: number;
  readonly rows: number;
  /** Milliseconds. */
  readonly now: number;
  targets: Target[] = [];
  scrollAreas: ScrollArea[] = [];
  /** The selected item of a list, which scrolls into view when keys move it. */
  focus: Pick<Box, "row" | "rows"> | null = null;
  /** Where the player is looking, if a notice may cover it. */
  noticeBox: Box | null = null;
  hudRows: View["hudRows"] = { top: 0, bottom: 0 };
  animating = false;
  /** Whether a `step` animation is unfinished, so that the screen is not yet complete. */
  settling = false;
  /** What a screen reader should say when it changes, such as the selected item. */
  news: string[] = [];
  readonly keyLabels: KeyLabels;
  readonly still: boolean;
  readonly pointing: boolean;
  readonly forPicture: boolean;
  readonly #options: PainterOptions;
  #measuring = false;

  constructor({ cols, rows }: Grid, now: number, options: PainterOptions = {}) {
    this.#options = options;
    this.keyLabels = options.keyLabels ?? new KeyLabels();
    this.still = options.still ?? false;
    this.pointing = options.pointing ?? false;
    this.forPicture = options.forPicture ?? false;
    this.cols = cols;
    this.rows = rows;
    this.now = now;
  }

  get touch(): boolean {
    return this.keyLabels.device === "touch";
  }

  get narrow(): boolean {
    return isNarrow(this);
  }

  /** The least width and height of a touch target, in pixels; 0 unless the player is using touch. */
  get tapPx(): number {
    return this.touch ? Math.ceil(TAP_CSS_PX / (this.#options.cellCssPx ?? USUAL_CELL_CSS_PX)) : 0;
  }

  /** The rows that a touch button takes, with a pixel between it and the next. */
  get tapRows(): number {
    return Math.max(Math.ceil((this.tapPx + 1) / 2), 3);
  }

  /** The rows that menus leave free at the top, for a warning. */
  get warningRows(): number {
    return this.narrow ? 2 : 1;
  }

  /** The height of the hints, which are buttons on a touch screen. */
  get hintRows(): number {
    return this.touch ? this.tapRows : 1;
  }

  /** A painter with the same settings, whose drawing is thrown away. It is for measuring. */
  scratch(): Painter {
    const scratch = new Painter(this, this.now, this.#options);
    scratch.#measuring = true;
    return scratch;
  }

  /** Keeps only the part of a drawing that lies in `area`. A target that is cut too small to tap is dropped. */
  clip(area: Rect, draw: () => void): void {
    const [firstOp, firstTarget] = [this.ops.length, this.targets.length];
    draw();
    this.ops.push(...this.ops.splice(firstOp).flatMap((op) => clippedOp(op, area)));
    const targets = this.targets
      .splice(firstTarget)
      .map((each) => ({ ...each, area: overlap(each.area, area) }));
    this.targets.push(...targets.filter((each) => each.area.height >= Math.max(this.tapPx, 1)));
  }

  announce(words: string): void {
    this.news.push(words);
  }

  /** Which of `steps` steps an animation is at, or `steps` once it is over. Asks for frames until then. */
  step(since: number, stepMs: number, steps: number): number {
    const step = Math.min(Math.floor((this.now - since) / stepMs), steps);
    if (step < steps) this.animating = this.settling = true;
    return step;
  }

  /** A box of this size in the middle of the screen. */
  middle(cols: number, rows: number): Box {
    return { col: centred(this.cols, cols), row: Math.ceil((this.rows - rows) / 2), cols, rows };
  }

  fill(area: Rect, colour: ColourName): void {
    if (area.width > 0 && area.height > 0) this.ops.push({ op: "panel", ...area, colour: PALETTE[colour] });
  }

  /** A panel in place of the text that starts in its area. */
  cover(area: Rect, colour: ColourName): void {
    const kept = this.ops.filter((op) => op.op !== "text" || !contains(area, { x: op.col, y: 2 * op.row }));
    this.ops.splice(0, this.ops.length, ...kept);
    this.fill(area, colour);
  }

  /** A panel without its four corner pixels. */
  rounded(area: Rect, colour: ColourName): void {
    this.fill(grown(area, -1, 0), colour);
    this.fill(grown(area, 0, -1), colour);
  }

  /** Writes text with the colour of the panel under it as background, and returns the next column. */
  text(col: number, row: number, text: string, colour: ColourName): number {
    if (this.#measuring) return col + textWidth(text);
    const at = { x: col, y: row * 2 };
    const under = this.ops.findLast((op) => op.op === "panel" && contains(op, at));
    const background = under?.op === "panel" ? under.colour : PALETTE.black;
    if (text) this.ops.push({ op: "text", col, row, text, colour: PALETTE[colour], background });
    return col + textWidth(text);
  }

  centredText(within: Pick<Box, "col" | "cols">, row: number, text: string, colour: ColourName): void {
    this.text(within.col + centred(within.cols, textWidth(text)), row, text, colour);
  }

  /** Centred lines, wrapped to the span's width. Returns the rows used. */
  paragraph(at: Span, words: string, colour: ColourName): number {
    const lines = wrap(words, at.cols);
    for (const [nth, line] of lines.entries()) this.centredText(at, at.row + nth, line, colour);
    return lines.length;
  }

  /** Right-aligned text that ends just before column `end`. */
  textUpTo(end: number, row: number, text: string, colour: ColourName): void {
    this.text(end - textWidth(text), row, text, colour);
  }

  sprite(id: string, x: number, y: number, style: Omit<SpriteOp, "op" | "id" | "x" | "y"> = {}): void {
    this.ops.push({ op: "sprite", id, x, y, ...style });
  }

  /** Blends a colour into an area. `amount` is out of 256. */
  wash(area: Rect, colour: ColourName, amount: number): void {
    this.ops.push({ op: "dim", area, colour: PALETTE[colour], amount });
  }

  /** Darkens everything drawn so far by `amount` out of 256, and drops its targets and announcements. */
  veil(amount: number): void {
    this.ops.push({ op: "dim", amount, colour: PALETTE.black });
    this.targets = [];
    this.scrollAreas = [];
    this.noticeBox = null;
    this.news = [];
  }
}
