// Under the weapons' cards: who will carry the weapon, how it moves, and on what terms.

import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { Loadout } from "../../../core/protocol/run.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { isArmed, movesOf, startingBuild } from "../../../core/rules/build.ts";
import { rankOf } from "../../../core/rules/pacts.ts";
import { wordsFor } from "../../ui/cards/hero-words.ts";
import { centred, type Painter, pixelsOf } from "../../ui/painter.ts";
import { drawHeroFigure, FIGURE_PX } from "../../ui/widgets/hero-figure.ts";
import { counted, firstThatFits } from "../../ui/words.ts";

const FIGURE_ROWS = FIGURE_PX / 2;
const TEXT_COLS = 106;

type BandLine = readonly [words: string, colour: ColourName];

function hasFigure(ui: Painter): boolean {
  return !ui.touch && ui.rows >= 40 && ui.cols >= TEXT_COLS + FIGURE_PX + 4;
}

function movesText({
  special,
  description,
}: Pick<(typeof MOVESETS.rows)[number], "special" | "description">): BandLine[] {
  return [
    [`${special.name}: ${special.description}`, "gold3"],
    [description, "stone4"],
  ];
}

function movesLines(loadout: Loadout): BandLine[] {
  const description = isArmed(loadout) ? MOVESETS.get(loadout.weapon).description : "";
  const lines = movesText({ special: movesOf(startingBuild(loadout)).special, description });
  return lines.map(([words, colour]) => [wordsFor(loadout.hero, words), colour]);
}

function wrapped(lines: readonly BandLine[], cols: number): BandLine[] {
  return lines.flatMap(([words, colour]) => wrap(words, cols).map((line): BandLine => [line, colour]));
}

/** Enough for any weapon's moves, so that the cards keep their place. A phone has room for the hero alone. */
export function heroBandRows(ui: Painter): number {
  if (hasFigure(ui)) return FIGURE_ROWS + 1;
  if (ui.narrow || ui.touch) return 1;
  const rowsOf = (lines: BandLine[], hero: string): number =>
    lines.flatMap(([words]) => wrap(wordsFor(hero, words), ui.cols)).length;
  return (
    1 + Math.max(...MOVESETS.rows.flatMap((moves) => HEROES.ids.map((id) => rowsOf(movesText(moves), id))))
  );
}

/** For a plaque, from the longest. */
function newsWordings(ui: Painter, hero: string): string[] {
  const news = `★ New hero: ${HEROES.get(hero).name}`;
  const way = ui.touch ? "Tap Heroes" : `Press ${ui.keyLabels.cap("reroll")}`;
  return [`${news}. ${way}`, news, "★ New hero"].map((words) => ` ${words} `);
}

/** The hero's name and the run's terms in one line, and a plaque for any new hero. */
function drawHeading(
  ui: Painter,
  col: number | null,
  row: number,
  loadout: Loadout,
  newHero: string | undefined,
): void {
  const { name, motto } = HEROES.get(loadout.hero);
  const { length } = loadout.keepsakes;
  const rank = rankOf(loadout) > 0 ? ` · Rank ${rankOf(loadout)}` : "";
  const keepsakes = length > 0 ? ` · ${counted(length, "keepsake")}` : "";
  const spare = ui.cols - (name + rank + keepsakes).length;
  const news = newHero ? firstThatFits(spare - 1, ...newsWordings(ui, newHero)) : "";
  const newsCols = news ? news.length + 1 : 0;
  const hero = firstThatFits(ui.cols - (rank + keepsakes).length - newsCols, `${name} · ${motto}`, name);
  const line = hero + rank + keepsakes;
  const parts = [
    [hero, "white"],
    [rank, "red4"],
    [keepsakes, "teal4"],
  ] as const;
  const end = parts.reduce(
    (at, [words, colour]) => ui.text(at, row, words, colour),
    col ?? centred(ui.cols, line.length + newsCols),
  );
  const newsCol = col === null ? end + 1 : col + TEXT_COLS - news.length;
  ui.fill(pixelsOf({ col: newsCol, row, cols: news.length, rows: 1 }), "gold2");
  ui.text(newsCol, row, news, "black");
  ui.announce(line + news);
}

export function drawHeroBand(
  ui: Painter,
  loadout: Loadout,
  newHero: string | undefined,
  chooseHero: () => void,
): void {
  const rows = heroBandRows(ui);
  const band = { col: 0, row: ui.rows - ui.hintRows - rows, cols: ui.cols, rows };
  ui.fill(pixelsOf(band), "ink");
  if (!ui.touch) ui.targets.push({ area: pixelsOf(band), click: chooseHero });
  if (!hasFigure(ui)) {
    const lines = rows > 1 ? wrapped(movesLines(loadout), ui.cols) : [];
    for (const [nth, line] of lines.entries()) ui.centredText(band, band.row + nth, ...line);
    drawHeading(ui, null, band.row + rows - 1, loadout, newHero);
    return;
  }
  const left = centred(ui.cols, FIGURE_PX + 2 + TEXT_COLS);
  const col = left + FIGURE_PX + 2;
  drawHeroFigure(ui, loadout.hero, left, 2 * band.row + 1);
  drawHeading(ui, col, band.row + 1, loadout, newHero);
  const right = col + TEXT_COLS + 1;
  if (newHero && right + FIGURE_PX <= ui.cols) drawHeroFigure(ui, newHero, right, 2 * band.row + 1);
  const rule = wrapped([[HEROES.get(loadout.hero).description, "stone5"]], TEXT_COLS);
  const lines: BandLine[] = [...rule, ["", "stone4"], ...wrapped(movesLines(loadout), TEXT_COLS)];
  for (const [nth, line] of lines.entries()) ui.text(col, band.row + 2 + nth, ...line);
}
