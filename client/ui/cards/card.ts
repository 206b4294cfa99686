import { spriteSize } from "../../../core/art/sprites.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { textWidth, wrap } from "../../../core/protocol/text.ts";
import { type Box, centred, grown, type Painter, pixelsOf } from "../painter.ts";
import { drawDivider, drawFrame, drawStuds, RARITY_TRIMS } from "../widgets/frame.ts";
import { capitalised, firstThatFits } from "../words.ts";
import { type CardText, factsOn } from "./card-text.ts";
import { type Fact, isLoss } from "./preview.ts";
import { roundedFact } from "./rounding.ts";

/** The dimensions shared by all cards of an offer, so that their parts line up. */
export interface CardLayout {
  readonly cols: number;
  /** Rows for the picture, which is drawn as large as fits. */
  readonly artRows: number;
  /** Rows between the parts: 0 or 1. */
  readonly gap: number;
}

export interface CardState {
  readonly key: string;
  readonly selected: boolean;
  readonly grand: boolean;
}

const ART_MARGIN_PX = 4;
/** A card with a picture this tall has room for the details of its facts. */
const ROOMY_ART_ROWS = 10;

function textCols({ cols }: CardLayout): number {
  return cols - (cols < 22 ? 2 : cols < 28 ? 4 : 6);
}

export type Line = readonly (readonly [text: string, colour: ColourName])[];

export function factLines(fact: Fact, cols: number): Line[] {
  const { from, to } = roundedFact(fact);
  // A loss is marked in text as well as by colour, unless it is a plain price, which brings its own colour.
  const label =
    isLoss(fact) && !fact.colour
      ? firstThatFits(cols, `${fact.label} (worse)`, `${fact.label}!`) || fact.label
      : fact.label;
  const after = [to, fact.colour ?? (isLoss(fact) ? "red4" : "green4")] as const;
  const values: Line = from === undefined ? [after] : [[`${from} → `, "stone5"], after];
  const fits = textWidth(`${label} ${values.map(([text]) => text).join("")}`) <= cols;
  return fits ? [[[`${label} `, "stone3"], ...values]] : [[[label, "stone3"]], values];
}

function linesOf(
  text: CardText,
  layout: CardLayout,
): { name: string[]; description: string[]; facts: Line[] } {
  const cols = textCols(layout);
  const hasDetails = layout.artRows >= ROOMY_ART_ROWS;
  return {
    name: wrap(text.name, cols),
    description: wrap(text.description, cols),
    facts: factsOn(text).flatMap((fact) => [
      ...factLines(fact, cols),
      ...wrap(hasDetails ? (fact.detail ?? "") : "", cols).map((words): Line => [[words, "bone2"]]),
    ]),
  };
}

export function cardRows(text: CardText, layout: CardLayout): number {
  const { name, description, facts } = linesOf(text, layout);
  // The 3 is two rows of border and one of heading.
  return 3 + layout.artRows + name.length + description.length + facts.length + 4 * layout.gap;
}

/** Draws the card's portrait or icon, centred and as large as the layout allows. */
export function drawCardArt(ui: Painter, box: Box, text: CardText, layout: CardLayout, opacity = 256): void {
  if (layout.artRows === 0) return;
  const space = Math.min(layout.artRows * 2, box.cols - 2);
  const id = text.portrait && spriteSize(text.portrait).height <= space ? text.portrait : text.icon;
  const { width, height } = spriteSize(id);
  const scale = Math.max(Math.floor((space - ART_MARGIN_PX) / height), 1);
  const y = (box.row + 2) * 2 + centred(layout.artRows * 2, height * scale);
  ui.sprite(id, box.col + centred(box.cols, width * scale), y, { scale, opacity });
}

function drawArtBackground(ui: Painter, box: Box, layout: CardLayout, colour: ColourName): void {
  const side = Math.min(layout.artRows * 2 + 4, box.cols - 4);
  const area = {
    x: box.col + centred(box.cols, side),
    y: (box.row + 2) * 2,
    width: side,
    height: layout.artRows * 2,
  };
  ui.fill(grown(area, -3, 0), colour);
  ui.fill(grown(area, -1, -1), colour);
  ui.fill(grown(area, 0, -3), colour);
}

export function drawFooter(
  ui: Painter,
  box: Box,
  { cost: price, needs, tooDear, rarity }: CardText,
  { key, selected }: CardState,
): void {
  const row = box.row + box.rows - 1;
  const cost = price === undefined ? "" : ` ${needs ?? price} `;
  const cap = key && textWidth(` ${key} ${cost}`) <= box.cols - 2 ? ` ${key} ` : "";
  const col = box.col + centred(box.cols, textWidth(cap + cost));
  const trim = RARITY_TRIMS[rarity];
  ui.fill(pixelsOf({ col, row, cols: cap.length, rows: 1 }), selected ? trim.bright : trim.dark);
  ui.fill(pixelsOf({ col: col + cap.length, row, cols: cost.length, rows: 1 }), tooDear ? "red0" : "earth1");
  ui.text(ui.text(col, row, cap, selected ? "black" : "white"), row, cost, tooDear ? "red4" : "gold2");
}

export function drawCard(ui: Painter, box: Box, text: CardText, layout: CardLayout, state: CardState): void {
  const trim = RARITY_TRIMS[text.rarity];
  const { selected, grand } = state;
  if (grand && layout.gap > 0) ui.rounded(grown(pixelsOf(box), 2), trim.dark);
  drawFrame(
    ui,
    box,
    selected ? { ...trim, plain: trim.bright, dark: trim.plain } : trim,
    selected ? "night" : "ink",
  );
  if (grand || selected) drawStuds(ui, box, trim);
  if (grand && layout.gap > 0) {
    const crown = spriteSize("ornament.crown");
    ui.sprite("ornament.crown", box.col + centred(box.cols, crown.width), box.row * 2 + 1 - crown.height);
  }

  const rarity = capitalised(text.rarity);
  const space = box.cols - 5 - textWidth(text.tag);
  const heading =
    text.heading ?? (text.portrait ? "" : firstThatFits(space, `${rarity} ${text.noun}`) || rarity);
  ui.text(box.col + 2, box.row + 1, heading, trim.plain);
  ui.textUpTo(box.col + box.cols - 2, box.row + 1, text.tag, text.tag === "NEW" ? "gold2" : "green4");
  if (layout.artRows > 4) drawArtBackground(ui, box, layout, selected ? trim.deep : "night");
  drawCardArt(ui, box, text, layout);

  const { name, description, facts } = linesOf(text, layout);
  let row = box.row + 2 + layout.artRows + layout.gap;
  for (const line of name) ui.centredText(box, row++, line, trim.bright);
  if (layout.gap > 0) drawDivider(ui, { col: box.col + 3, cols: box.cols - 6 }, row++);
  for (const line of description) ui.centredText(box, row++, line, selected ? "stone5" : "stone4");
  row = box.row + box.rows - 1 - layout.gap - facts.length;
  for (const line of facts) {
    let col = box.col + centred(box.cols, textWidth(line.map(([text]) => text).join("")));
    for (const [text, colour] of line) col = ui.text(col, row, text, colour);
    row++;
  }
  drawFooter(ui, box, text, state);
}
