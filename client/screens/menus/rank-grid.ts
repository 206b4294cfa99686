import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { unlockedHeroes } from "../../career/feats.ts";
import { pairingOf } from "../../career/proofs.ts";
import type { Save } from "../../career/save.ts";
import { heroNameOf } from "../../run/loadout-names.ts";
import { type Painter, pixelsOf, type Span } from "../../ui/painter.ts";
import { capitalised, firstThatFits } from "../../ui/words.ts";

const LABEL_COLS = 9;

/** The highest rank won by each hero with each weapon. Returns the rows used. */
export function drawRankGrid(ui: Painter, at: Span, save: Save): number {
  const open = unlockedHeroes(save);
  const heroes = HEROES.ids.map((id) => ({ id, name: heroNameOf(id), locked: !open.includes(id) }));
  const weapons = WEAPONS.ids.map((id) => ({ id, name: capitalised(id), locked: false }));
  // A narrow grid has no room for six names across, and a short one no row to spare.
  const [down, across] = ui.narrow ? [heroes, weapons] : [weapons, heroes];
  const cols = Math.floor((at.cols - LABEL_COLS) / across.length);
  const cellOf = (nth: number): Pick<Span, "col" | "cols"> => ({
    col: at.col + LABEL_COLS + 1 + nth * cols,
    cols: cols - 1,
  });

  ui.text(at.col, at.row, "Rank won", "stone3");
  for (const [nth, { name, locked }] of across.entries())
    ui.centredText(
      cellOf(nth),
      at.row,
      firstThatFits(cols - 1, name) || `${name.slice(0, cols - 2)}.`,
      locked ? "stone2" : "stone4",
    );
  for (const [line, one] of down.entries()) {
    const row = at.row + 1 + line;
    ui.text(at.col, row, one.name, one.locked ? "stone2" : "stone4");
    for (const [nth, other] of across.entries()) {
      const rank = save.ranks[ui.narrow ? pairingOf(one.id, other.id) : pairingOf(other.id, one.id)];
      const cell = { ...cellOf(nth), row, rows: 1 };
      ui.fill(pixelsOf(cell), rank === undefined ? "night" : "earth1");
      if (rank === undefined) ui.centredText(cell, row, "·", "stone2");
      else ui.centredText(cell, row, firstThatFits(cell.cols, `★ ${rank}`, "★"), "gold2");
    }
  }
  return 1 + down.length;
}
