import { spriteFrames } from "../../../core/art/sprites.ts";
import type { Action } from "../../../core/protocol/actions.ts";
import type { ManualPage } from "../../codex/page.ts";
import { type Box, type Painter, pixelsOf } from "../../ui/painter.ts";
import { confirms } from "../../ui/widgets/menu.ts";
import { layOutPage, type PageLayout, type PlacedLink } from "./layout.ts";

const FRAME_MS = 260;
const UNSET: PageLayout = { rows: 0, runs: [], links: [], picture: null };

/** Shows a page a screen at a time. One link in view is selected, if any is in view. */
export class Pager {
  readonly page: ManualPage;
  readonly #follow: (to: string) => void;
  readonly #bare: boolean;
  #layout = UNSET;
  #laidOutFor = "";
  #rows = 1;
  #top = 0;
  #chosen = 0;
  /** The rows that a screen reader has been given. */
  #read: { readonly from: number; readonly to: number } | null = null;

  /** A `bare` page has no header or footer. */
  constructor(page: ManualPage, follow: (to: string) => void, bare = false) {
    this.page = page;
    this.#follow = follow;
    this.#bare = bare;
  }

  get #lastTop(): number {
    return Math.max(this.#layout.rows - this.#rows, 0);
  }

  get #inView(): PlacedLink[] {
    return this.#layout.links.filter(
      ({ box }) => box.row >= this.#top && box.row + box.rows <= this.#top + this.#rows,
    );
  }

  get selected(): PlacedLink | undefined {
    const chosen = this.#layout.links[this.#chosen];
    const inView = this.#inView;
    if (chosen && inView.includes(chosen)) return chosen;
    return chosen && chosen.box.row >= this.#top ? inView.at(-1) : inView[0];
  }

  /** As less words it. */
  get position(): string {
    const { rows } = this.#layout;
    const end =
      this.#top === this.#lastTop ? "(END)" : `${Math.floor((100 * (this.#top + this.#rows)) / rows)}%`;
    return `line ${this.#top + 1}/${rows} ${end}`;
  }

  scroll(rows: number): void {
    this.#top = Math.max(Math.min(this.#top + rows, this.#lastTop), 0);
  }

  turn(screens: number): void {
    this.scroll(screens * Math.max(this.#rows - 1, 1));
  }

  get atTop(): boolean {
    return this.#top === 0;
  }

  /** Up and down go to the next row of links if it is in view, and otherwise scroll. Left and right go link by link. */
  press(action: Action): void {
    const { selected } = this;
    const { links } = this.#layout;
    if (action === "up" || action === "down") this.#step(action === "up" ? -1 : 1);
    else if (action === "left" || action === "right") {
      const next = selected ? links[links.indexOf(selected) + (action === "left" ? -1 : 1)] : links[0];
      if (next) this.#reveal(next);
    } else if (confirms(action)) {
      if (selected) this.#follow(selected.to);
      else this.turn(1);
    }
  }

  #step(way: 1 | -1): void {
    const { selected } = this;
    const distance = ({ box }: PlacedLink): number =>
      1000 * way * (box.row - (selected?.box.row ?? 0)) + Math.abs(box.col - (selected?.box.col ?? 0));
    const nearest = (): PlacedLink | undefined =>
      this.#inView
        .filter(({ box }) => selected && way * (box.row - selected.box.row) > 0)
        .sort((a, b) => distance(a) - distance(b))[0];
    if (!nearest()) this.scroll(way * (selected?.box.rows ?? 1));
    const next = nearest();
    if (next) this.#reveal(next);
  }

  #reveal(link: PlacedLink): void {
    const { row, rows } = link.box;
    this.#chosen = this.#layout.links.indexOf(link);
    this.#top = Math.min(Math.max(this.#top, row + rows - this.#rows), row);
  }

  /** `box` must have a black panel under it. */
  draw(ui: Painter, box: Box, isStill: boolean): void {
    const linkRows = ui.touch ? ui.tapRows : 1;
    const space = { cols: box.cols, rows: box.rows, linkRows, linkCols: ui.tapPx, bare: this.#bare };
    const key = JSON.stringify(space);
    if (key !== this.#laidOutFor) this.#layout = layOutPage(this.page, space);
    this.#laidOutFor = key;
    this.#rows = box.rows;
    this.scroll(0);

    const { runs, links, picture } = this.#layout;
    const { selected } = this;
    const down = box.row - this.#top;
    const isNear = (row: number, rows = 1): boolean => row + rows > this.#top && row < this.#top + box.rows;
    ui.clip(pixelsOf(box), () => {
      for (const { col, row, text, colour } of runs)
        if (isNear(row)) ui.text(box.col + col, down + row, text, colour);
      for (const link of links)
        if (isNear(link.box.row, linkRows)) this.#drawLink(ui, link, box.col, down, link === selected);
      if (!picture || !isNear(picture.row, picture.rows)) return;
      const { id, scale } = picture;
      const moves = !isStill && id.endsWith(".idle") && spriteFrames(id).length > 1;
      ui.sprite(id, box.col + picture.col, 2 * (down + picture.row), {
        scale,
        frame: moves ? Math.floor(ui.now / FRAME_MS) : 0,
      });
      ui.animating ||= moves;
    });
    if (this.#lastTop > 0) ui.scrollAreas.push({ area: pixelsOf(box), scroll: (rows) => this.scroll(rows) });
    this.#announce(ui);
  }

  #drawLink(ui: Painter, link: PlacedLink, left: number, down: number, isSelected: boolean): void {
    const { box, at, label, aside, to } = link;
    const whole = pixelsOf({ ...box, col: left + box.col, row: down + box.row });
    // A pixel lies between one button and the next.
    const area = ui.touch ? { ...whole, height: whole.height - 1 } : whole;
    const isLit = isSelected && !ui.touch;
    if (ui.touch) ui.rounded(area, "night");
    else if (isLit) ui.fill({ ...area, width: label.length }, "blue4");
    ui.text(left + at.col, down + at.row, label, isLit ? "black" : "blue4");
    if (aside) ui.text(left + aside.col, down + aside.row, aside.text, isLit ? "white" : "stone3");
    const hover = (): void => {
      this.#chosen = this.#layout.links.indexOf(link);
    };
    ui.targets.push({ area, hover, click: () => this.#follow(to) });
  }

  /** The narrator reads a screen when it opens. After that, this gives it the lines that scroll into view. */
  #announce(ui: Painter): void {
    const view = { from: this.#top, to: this.#top + this.#rows };
    const { from, to } = this.#read ?? view;
    this.#read = view;
    const fresh = this.#layout.runs.filter(
      ({ row }) => row >= view.from && row < view.to && (row < from || row >= to),
    );
    if (fresh.length > 0) ui.announce(fresh.map(({ text }) => text).join(" "));
    const { selected } = this;
    if (selected) ui.announce(`Link: ${selected.label}${selected.aside ? `, ${selected.aside.text}` : ""}`);
  }
}
