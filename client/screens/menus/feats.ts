import { FEATS, type Feat } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { featsDone, featsLeft, isDone, progressOf } from "../../career/feats.ts";
import type { Save } from "../../career/save.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { drawHints, drawWarning } from "../../ui/widgets/bars.ts";
import { GOLD } from "../../ui/widgets/frame.ts";
import { drawHeroIcon } from "../../ui/widgets/hero-figure.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { TileGrid } from "../../ui/widgets/tile-grid.ts";
import { firstThatFits } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { prizeOf, progressText } from "./feat-text.ts";

const TILE_COLS = 35;
const WIDEST_COLS = 4 * (TILE_COLS + 1) + 5;
/** The widest progress, and a space. */
const PROGRESS_COLS = 10;

function drawFeat(ui: Painter, tile: Box, save: Save, feat: Feat): void {
  const done = isDone(save, feat);
  const { name, noun } = prizeOf(feat);
  const [col, cols, y] = [tile.col + 10, tile.cols - 11, 2 * tile.row + 2];
  const isHero = HEROES.find(feat.prize) !== undefined;
  if (isHero) drawHeroIcon(ui, feat.prize, tile.col + 1, y);
  else ui.sprite(`icon.${feat.prize}`, tile.col + 1, y, { tint: PALETTE.night, tintAmount: done ? 0 : 110 });
  ui.text(col, tile.row + 1, feat.name, "white");
  ui.text(col, tile.row + 2, firstThatFits(cols, `${name}, ${noun}`, name), isHero ? "gold2" : "stone4");
  if (done) {
    ui.text(col, tile.row + 3, "✓ Unlocked", "green4");
    return;
  }
  const bar = { x: col, y: 2 * tile.row + 7, width: cols - PROGRESS_COLS, height: 1 };
  ui.fill(bar, "stone1");
  ui.fill({ ...bar, width: Math.floor((bar.width * progressOf(save, feat)) / feat.goal) }, "gold2");
  ui.textUpTo(col + cols, tile.row + 3, progressText(save, feat), "gold1");
}

function prizeText(feat: Feat): string {
  const { name, noun, description } = prizeOf(feat);
  return `${name}, ${noun}: ${description}`;
}

/** The foot keeps one height, so that no tile moves as the selection does. */
function tallestFoot(cols: number): number {
  return Math.max(
    ...FEATS.rows.map((feat) => wrap(feat.description, cols).length + wrap(prizeText(feat), cols).length),
  );
}

export function featsScreen(context: Context, leave: () => void, fresh: readonly Feat[] = []): Screen {
  const { store } = context;
  const left = featsLeft(store.save);
  const isForHero = (feat: Feat): boolean => HEROES.find(feat.prize) !== undefined;
  const items = [...new Set([...fresh, ...left.filter(isForHero), ...left, ...featsDone(store.save)])];
  const grid = new TileGrid();
  const sheet = new Sheet({ trim: GOLD });

  return {
    name: "feats",
    backdrop: "still",
    press: (action) => (action === "back" ? leave() : grid.press(action, items.length)),
    draw(ui) {
      const { save } = store;
      const feat = items[grid.selected];
      if (!feat) return;
      sheet.draw(ui, {
        title: `Feats · ${featsDone(save).length} of ${FEATS.rows.length}`,
        cols: WIDEST_COLS,
        reservedRows: ui.hintRows,
        body: (painter, at) =>
          grid.draw(painter, at, {
            items,
            leastCols: TILE_COLS,
            rows: 5,
            litBy: (each) => (isDone(save, each) ? "green0" : null),
            drawTile: (inner, tile, each) => drawFeat(inner, tile, save, each),
            click: () => {},
          }),
        foot(painter, at) {
          const used = painter.paragraph(at, feat.description, "gold3");
          painter.paragraph({ ...at, row: at.row + used }, prizeText(feat), "stone4");
          return tallestFoot(at.cols);
        },
      });
      ui.announce(`${feat.name}, ${progressText(save, feat)}. ${feat.description} ${prizeText(feat)}`);
      drawHints(ui, [
        { keys: { text: "← ↑ ↓ →" }, label: "Choose" },
        { keys: "back", label: "Back", click: leave },
      ]);
      drawWarning(ui, context.warning);
    },
  };
}
