import type { Action } from "../../../core/protocol/actions.ts";
import { PICKS } from "../../input/bindings.ts";
import { type Box, centred, type Painter, pixelsOf } from "../painter.ts";
import { drawBanner, RARITY_TRIMS, type Trim } from "../widgets/frame.ts";
import { wrapIndex } from "../widgets/lists.ts";
import { type Content, Scroller } from "../widgets/scroller.ts";
import { type CardLayout, type CardState, cardRows, drawCard, drawCardArt } from "./card.ts";
import { type CardText, factsOn } from "./card-text.ts";
import { layOutPreface, NO_PREFACE, type Preface, type PrefaceLayout } from "./preface.ts";
import { roundedFact } from "./rounding.ts";
import { drawWideCard, wideCardBody, wideCardRows } from "./wide-card.ts";

const CASCADE_MS = 50;
const RISE_STEP_MS = 30;
const RISE_STEPS = 3;
const FADE_STEP_MS = 50;
const FADE_STEPS = 5;
/** Darkens play by 60%. */
export const CARD_VEIL = 154;

/** Pairs of `artRows` and `gap`, from the roomiest to the tightest. */
// biome-ignore format: a list reads best packed
const LAYOUTS = [[14, 1], [12, 1], [10, 1], [6, 1], [4, 1], [4, 0], [0, 0]] as const;
/** Standing cards that would be narrower than this lie in a list instead. */
const NARROWEST_CARD_COLS = 18;
const WIDEST_LIST_COLS = 76;

export interface CardPickerOptions {
  readonly title: string;
  readonly trim: Trim;
  readonly preface?: Preface | undefined;
  readonly texts: readonly CardText[];
  readonly dealtAt: number;
  readonly grand?: boolean;
  /** There is one card and nothing to decide, so it shows no number. */
  readonly isGift?: boolean;
  /** Rows to leave free above the hints. */
  readonly reservedRows?: (ui: Painter) => number;
  readonly pick: (index: number) => void;
}

function announcementOf(text: CardText): string {
  const { name, rarity, noun, heading, description, cost, needs } = text;
  const changes = factsOn(text)
    .map(roundedFact)
    .map(({ label, from, to }) => ` ${label} ${from === undefined ? "" : `from ${from} to `}${to}.`);
  const price = cost === undefined ? "" : ` Costs ${cost}${needs ? `, and ${needs}` : ""}.`;
  return `${name}, ${heading?.toLowerCase() ?? `${rarity} ${noun}`}. ${description}${changes.join("")}${price}`;
}

/** The one component for every choice: cards in a row under a banner or, where that does not fit, in a list. */
export class CardPicker {
  readonly #options: CardPickerOptions;
  readonly #scroller = new Scroller();
  #isList = false;
  /** -1 while no card is selected. */
  selected = 0;
  banner: { readonly title: string; readonly trim: Trim };

  constructor(options: CardPickerOptions) {
    this.#options = options;
    this.banner = options;
  }

  press(action: Action): void {
    const { texts, pick } = this.#options;
    const numbered = PICKS.indexOf(action);
    const [before, after] = [
      ["left", this.#isList && "up"],
      ["right", this.#isList && "down"],
    ];
    const step = Number(after.includes(action)) - Number(before.includes(action));
    if (step !== 0) this.selected = wrapIndex(this.selected + step, texts.length);
    else if (action === "confirm" || action === "attack") pick(this.selected);
    else if (numbered >= 0 && numbered < texts.length) pick(numbered);
  }

  draw(ui: Painter): void {
    const { dealtAt, texts } = this.#options;
    const preface = this.#layOutPreface(ui);
    const row = this.#layOutRow(ui, preface.rows);
    const selected = texts[this.selected];
    this.#isList = !row;
    if (this.#options.preface) ui.announce(`${this.banner.title}. ${this.#options.preface.words}`);
    if (selected) ui.announce(`${announcementOf(selected)} Card ${this.selected + 1} of ${texts.length}`);
    if (!row) {
      this.#drawList(ui, preface);
      return;
    }
    drawBanner(ui, row.bannerRow, this.banner.title, this.banner.trim);
    preface.draw(row.bannerRow + 2, this.banner.trim);
    for (const [index, { text, box }] of row.cards.entries()) {
      const risen = ui.still ? RISE_STEPS : ui.step(dealtAt + index * CASCADE_MS, RISE_STEP_MS, RISE_STEPS);
      if (risen < 0) continue;
      const top =
        Math.min(box.row + RISE_STEPS - risen, this.#bottom(ui) - box.rows) - Number(index === this.selected);
      drawCard(ui, { ...box, row: top }, text, row.layout, this.#stateOf(ui, index));
      if (index === this.selected)
        ui.noticeBox = { col: box.col + 1, row: top + 2, cols: box.cols - 2, rows: row.layout.artRows };
      // It also covers the row that a selected card rises into.
      this.#addTarget(ui, { ...box, row: box.row - 1, rows: box.rows + 1 }, index);
    }
  }

  /** Draws the cards fading out over the resumed fight, with the picked one highlighted. False once it is over. */
  drawFading(ui: Painter, since: number, picked: number | null): boolean {
    if (ui.still) return false;
    const step = ui.step(since, FADE_STEP_MS, FADE_STEPS);
    if (step === FADE_STEPS) return false;
    const left = (FADE_STEPS - step) / FADE_STEPS;
    const row = this.#layOutRow(ui, this.#layOutPreface(ui).rows);
    ui.veil(Math.round(CARD_VEIL * left));
    if (!row) return true;
    const { layout, cards } = row;
    for (const [index, { text, box }] of cards.entries()) {
      const isPicked = index === picked;
      const moved = { ...box, row: box.row + (isPicked ? -1 - step : step) };
      const opacity = Math.round(256 * (isPicked ? left : left * left));
      ui.wash(pixelsOf(moved), isPicked ? RARITY_TRIMS[text.rarity].dark : "ink", opacity);
      drawCardArt(ui, moved, text, layout, opacity);
    }
    return true;
  }

  /** The first row below the cards' space. */
  #bottom(ui: Painter): number {
    return ui.rows - ui.hintRows - (this.#options.reservedRows?.(ui) ?? 0);
  }

  #stateOf(ui: Painter, index: number): CardState {
    const selected = index === this.selected;
    const pick = this.#options.isGift ? undefined : PICKS[index];
    const key = ui.touch
      ? ""
      : (pick && ui.keyLabels.cap(pick)) || (selected ? ui.keyLabels.cap("confirm") : "");
    return {
      key,
      selected,
      grand: Boolean(this.#options.grand) && this.#options.texts[index]?.rarity === "legendary",
    };
  }

  #addTarget(ui: Painter, box: Box, index: number): void {
    const hover = (): number => (this.selected = index);
    ui.targets.push({ area: pixelsOf(box), hover, click: () => this.#options.pick(index) });
  }

  /** Its picture never costs the cards their own, or makes a list scroll. */
  #layOutPreface(ui: Painter): PrefaceLayout {
    const { preface } = this.#options;
    if (!preface) return NO_PREFACE;
    return layOutPreface(ui, preface, (rows) => {
      const row = this.#layOutRow(ui, rows);
      const { wanted, space } = this.#measureList(ui, rows);
      return row ? row.layout.artRows > 0 : wanted <= space;
    });
  }

  /** The list's width, the rows that there are for it, and those that it takes. */
  #measureList(ui: Painter, prefaceRows: number): { cols: number; space: number; wanted: number } {
    const cols = Math.min(ui.cols - 4, WIDEST_LIST_COLS);
    const wanted = this.#options.texts.reduce((rows, text) => rows + 1 + wideCardRows(text, cols), 1);
    return { cols, space: this.#bottom(ui) - ui.warningRows - 3 - prefaceRows, wanted };
  }

  #drawList(ui: Painter, preface: PrefaceLayout): void {
    const { texts } = this.#options;
    const { cols, space, wanted } = this.#measureList(ui, preface.rows);
    const rows = Math.min(wanted, space);
    const top = ui.warningRows + centred(space, rows);
    const view = { col: centred(ui.cols, cols), row: top + 3 + preface.rows, cols, rows };
    // Each card has a row above it, for its frame's shadow and to keep it apart from the last.
    const cards: Content = (painter, at) =>
      texts.reduce((used, text, index) => {
        const box = { ...at, row: at.row + used + 1, rows: wideCardRows(text, cols) };
        drawWideCard(painter, box, text, this.#stateOf(painter, index));
        this.#addTarget(painter, box, index);
        if (index === this.selected) {
          painter.focus = { row: box.row - 1, rows: box.rows + 2 };
          const isInView = box.row >= view.row && box.row + box.rows <= view.row + view.rows;
          if (isInView) painter.noticeBox = wideCardBody(box);
        }
        return used + 1 + box.rows;
      }, 0) + 1;
    drawBanner(ui, top + 1, this.banner.title, this.banner.trim);
    preface.draw(top + 3, this.banner.trim);
    this.#scroller.draw(ui, view, view.col + cols + 1, cards);
  }

  /** Null if the cards do not fit side by side. */
  #layOutRow(
    ui: Painter,
    prefaceRows: number,
  ): { layout: CardLayout; bannerRow: number; cards: { text: CardText; box: Box }[] } | null {
    const { texts, grand } = this.#options;
    const across = texts.length;
    const gapCols = ui.cols >= 30 * across ? (ui.cols >= 120 ? 5 : 3) : across < 4 ? 3 : 1;
    const widest = ui.rows >= 56 ? 42 : 32;
    const cols = Math.min(Math.floor((ui.cols + gapCols - (grand ? 4 : 2)) / across) - gapCols, widest) & ~1;
    if (ui.narrow || cols < NARROWEST_CARD_COLS) return null;
    const freeRows = this.#bottom(ui) - ui.warningRows;
    const list = this.#measureList(ui, prefaceRows);
    for (const [artRows, gap] of LAYOUTS) {
      // Cards give up their pictures only where a list would hide one of them.
      if (artRows === 0 && list.wanted <= list.space) break;
      const layout = { cols, artRows, gap };
      const rows = Math.max(...texts.map((text) => cardRows(text, layout)));
      // Rows for the banner, for the preface and a gap, for the selected card to rise, and for a crown or a margin.
      const above = 4 + (prefaceRows && prefaceRows + 1) + gap * (grand ? 3 : artRows > 6 ? 1 : 0);
      const marginRows = artRows > 8 ? Math.floor(ui.rows / 6) : 0;
      if (above + rows + marginRows > freeRows || artRows * 2 + 8 > cols) continue;
      const top = ui.warningRows + centred(freeRows, above + rows);
      const left = centred(ui.cols, across * (cols + gapCols) - gapCols);
      const cards = texts.map((text, nth) => ({
        text,
        box: { col: left + nth * (cols + gapCols), row: top + above, cols, rows },
      }));
      return { layout, bannerRow: top + 1, cards };
    }
    return null;
  }
}
