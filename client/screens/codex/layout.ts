// Sets a page in lines, as man does for the width of a terminal.
import { spriteSize } from "../../../core/art/sprites.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { textWidth, wrap } from "../../../core/protocol/text.ts";
import type { ManualPage, PageBlock, PageLink } from "../../codex/page.ts";
import { type Box, centred } from "../../ui/painter.ts";

/** From this width the picture and the note have a margin to themselves. */
const WIDE_COLS = 116;
const MARGIN_COLS = 42;
/** Text flows beside a picture only if this much is left for it. */
const LEAST_TEXT_COLS = 27;
const LEAST_MEANING_COLS = 34;
const WIDEST_TEXT_COLS = 90;
/** Below this width, indents are short and a touch button has its note on a second line. */
const NARROW_COLS = 64;
const CURSOR = "█";

export interface TextRun {
  readonly col: number;
  readonly row: number;
  readonly text: string;
  readonly colour: ColourName;
}

/** Its label is written `at`, and `box` is what can be clicked. */
export interface PlacedLink extends PageLink {
  readonly box: Box;
  readonly at: { readonly col: number; readonly row: number };
  /** As much of its note as fits. */
  readonly aside?: Omit<TextRun, "colour">;
}

export interface PageLayout {
  readonly rows: number;
  readonly runs: readonly TextRun[];
  readonly links: readonly PlacedLink[];
  readonly picture: (Box & { readonly id: string; readonly scale: number }) | null;
}

export interface PageSpace {
  readonly cols: number;
  /** The rows in view, which a picture must fit in. */
  readonly rows: number;
  /** For touch, the least size of a link; otherwise 1 by 1. */
  readonly linkRows: number;
  readonly linkCols: number;
  /** Without the header and the footer. */
  readonly bare?: boolean;
}

function shortened(text: string, cols: number): string {
  return textWidth(text) <= cols ? text : `${(wrap(text, cols - 1)[0] ?? "").replace(/[.,:]$/, "")}…`;
}

class Typesetter {
  readonly runs: TextRun[] = [];
  readonly links: PlacedLink[] = [];
  picture: PageLayout["picture"] = null;
  row = 0;
  readonly #space: PageSpace;
  readonly #indent: number;
  /** Text stops short of this column in the rows above `untilRow`. */
  #beside = { col: 0, untilRow: 0 };

  constructor(space: PageSpace) {
    this.#space = space;
    this.#indent = space.cols < NARROW_COLS ? 3 : 7;
  }

  get #end(): number {
    return this.row < this.#beside.untilRow ? this.#beside.col : this.#space.cols;
  }

  keepClear(col: number, untilRow: number): void {
    this.#beside = { col, untilRow };
  }

  write(col: number, text: string, colour: ColourName, row = this.row): void {
    if (text) this.runs.push({ col, row, text, colour });
  }

  /** A header or a footer. The middle gives way if there is no room, and then the right. */
  rule(left: string, middle: string, right: string): void {
    const { cols } = this.#space;
    this.write(0, left, "stone3");
    if (2 * Math.max(left.length, right.length) + middle.length + 4 <= cols)
      this.write(centred(cols, middle.length), middle, "stone3");
    if (left.length + right.length + 2 <= cols) this.write(cols - right.length, right, "stone3");
    this.row++;
  }

  /** Wraps a line at a time, since a picture makes some lines shorter. */
  paragraph(text: string, colour: ColourName, col = this.#indent): void {
    for (let rest = text; rest !== ""; this.row++) {
      const [line = rest] = wrap(rest, Math.min(this.#end, WIDEST_TEXT_COLS) - col);
      this.write(col, line, colour);
      rest = rest.slice(line.length).trimStart();
    }
  }

  /** Whether a picture of this width leaves room for text beside it. */
  fitsBeside(cols: number): boolean {
    return this.#space.cols - this.#indent - cols - 2 >= LEAST_TEXT_COLS;
  }

  place(id: string, scale: number, colOf: (cols: number) => number, row: number): Box {
    const { width, height } = spriteSize(id);
    const box = {
      col: colOf(width * scale),
      row,
      cols: width * scale,
      rows: Math.ceil((height * scale) / 2),
    };
    this.picture = { ...box, id, scale };
    return box;
  }

  /** A note in the writer's hand, behind a stroke. Returns the row after it. */
  note(text: string, col: number, cols: number, top: number): number {
    const lines = wrap(text, cols - 2);
    for (const [nth, line] of lines.entries()) this.write(col, `| ${line}`, "gold2", top + nth);
    return top + lines.length;
  }

  inlineNote(text: string): void {
    this.row = this.note(text, this.#indent, this.#end - this.#indent, this.row);
  }

  block(block: PageBlock): void {
    if ("terms" in block) this.#terms(block.terms);
    else if (block.is === "flow") this.#flow(block.links);
    else if ("links" in block) this.#table(block.is === "grid", block.links);
    else if (block.is === "hand") this.paragraph(block.text + CURSOR, "gold3");
    else
      this.paragraph(
        block.text,
        block.is === "faint" ? "stone3" : block.is === "command" ? "bone3" : "stone4",
      );
  }

  /** Terms share a line with their meanings where that leaves room enough. */
  #terms(terms: Extract<PageBlock, { is: "terms" }>["terms"]): void {
    const widest = Math.max(...terms.map(([term]) => term.length)) + 2;
    const hang = this.#end - this.#indent - widest >= LEAST_MEANING_COLS ? widest : this.#indent;
    for (const [term, meaning] of terms) {
      this.write(this.#indent, term, "bone3");
      if (term.length + 2 > hang) this.row++;
      this.paragraph(meaning, "stone4", this.#indent + hang);
    }
  }

  /** For touch, links are buttons, which have a column of padding and need no commas. */
  get #padding(): number {
    return Number(this.#space.linkRows > 1);
  }

  #flow(links: readonly PageLink[]): void {
    const { linkRows: rows, linkCols } = this.#space;
    const padding = this.#padding;
    let col = this.#indent;
    for (const link of links) {
      const cols = Math.max(link.label.length + 2 * padding, linkCols);
      const comma = padding || link === links.at(-1) ? "" : ",";
      if (col + cols + comma.length > this.#end) [col, this.row] = [this.#indent, this.row + rows];
      const at = { col: col + padding, row: this.row + ((rows - 1) >> 1) };
      this.links.push({ ...link, box: { col, row: this.row, cols, rows }, at });
      this.write(col + cols, comma, "stone4");
      col += cols + comma.length + 1;
    }
    this.row += rows;
  }

  /** Links with their notes: as many across as fit in a grid, and otherwise one to a line. */
  #table(isGrid: boolean, links: readonly PageLink[]): void {
    const { linkRows: rows } = this.#space;
    const padding = this.#padding;
    const left = padding ? 1 : this.#indent;
    const room = this.#end - left + 1;
    const isStacked = padding > 0 && room < NARROW_COLS;
    const labelCols = Math.max(...links.map(({ label }) => label.length));
    const noteCols = Math.max(...links.map(({ note = "" }) => note.length));
    const across = isGrid ? Math.max(Math.floor(room / (labelCols + (isStacked ? 0 : noteCols) + 4)), 1) : 1;
    const cols = Math.floor(room / across) - 1;
    for (const [nth, link] of links.entries()) {
      const box = {
        col: left + (nth % across) * (cols + 1),
        row: this.row + Math.floor(nth / across) * rows,
        cols,
        rows,
      };
      const at = { col: box.col + padding, row: box.row + ((rows - 1 - Number(isStacked)) >> 1) };
      const offset = isStacked
        ? 0
        : isGrid
          ? labelCols + 1
          : (room < NARROW_COLS ? link.label.length : labelCols) + 2;
      const text = shortened(link.note ?? "", cols - 2 * padding - offset);
      this.links.push({
        ...link,
        box,
        at,
        aside: { col: at.col + offset, row: at.row + Number(isStacked), text },
      });
    }
    this.row += Math.ceil(links.length / across) * rows;
  }
}

function largestScale(id: string, cols: number, rows: number): number {
  const { width, height } = spriteSize(id);
  return Math.max(Math.floor(Math.min(cols / width, (2 * rows) / height, 3)), 1);
}

export function layOutPage(page: ManualPage, space: PageSpace): PageLayout {
  const { cols, rows, bare } = space;
  const { sprite, margin } = page;
  const title = page.label.toUpperCase();
  const set = new Typesetter(space);
  if (!bare) {
    set.rule(title, page.volume, title);
    set.row++;
  }

  const isWide = cols >= WIDE_COLS;
  const hasGrid = page.parts.some(({ blocks }) => blocks.some(({ is }) => is === "grid"));
  const floats = sprite !== undefined && set.fitsBeside(spriteSize(sprite).width);
  let marginEnd = set.row;
  if (isWide && (sprite || margin)) {
    const marginCols = Math.max(MARGIN_COLS, sprite ? spriteSize(sprite).width : 0);
    const col = cols - marginCols;
    set.keepClear(col - 3, Number.POSITIVE_INFINITY);
    if (sprite) {
      const scale = largestScale(sprite, MARGIN_COLS, rows - 7);
      marginEnd += set.place(sprite, scale, (width) => col + centred(marginCols, width), set.row).rows + 1;
    }
    if (margin) marginEnd = set.note(margin, col + 3, MARGIN_COLS - 4, marginEnd);
  } else if (floats && !hasGrid) {
    const box = set.place(
      sprite,
      largestScale(sprite, cols >> 2, rows >> 1),
      (width) => cols - width,
      set.row,
    );
    marginEnd += box.rows;
    set.keepClear(box.col - 2, marginEnd);
  }

  for (const { heading, blocks } of page.parts) {
    set.write(0, heading, "white");
    set.row++;
    for (const block of blocks) {
      set.block(block);
      set.row++;
    }
    if (sprite && !set.picture && !hasGrid && heading === "NAME")
      set.row += set.place(sprite, 1, (width) => centred(cols, width), set.row).rows + 1;
    if (margin && !isWide && heading === "DESCRIPTION") {
      set.inlineNote(margin);
      set.row++;
    }
  }
  set.row = Math.max(set.row, marginEnd + 1);
  if (!bare) set.rule("Cryptfall", "", title);
  return { rows: set.row, runs: set.runs, links: set.links, picture: set.picture };
}
