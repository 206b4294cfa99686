import { PALETTE } from "../../../core/content/palette.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import type { Save } from "../../career/save.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { drawGoldLabel, drawHints, drawWarning } from "../../ui/widgets/bars.ts";
import { GOLD } from "../../ui/widgets/frame.ts";
import { confirms } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { TileGrid } from "../../ui/widgets/tile-grid.ts";
import { countText } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { WARE_TEXT_COLS, type Ware, waresOf } from "./wares.ts";

const TILE_COLS = WARE_TEXT_COLS + 12;

function drawWare(ui: Painter, tile: Box, { name, icon, sort, state, locked, padlock }: Ware): void {
  const y = tile.row * 2 + 2;
  ui.sprite(`icon.${icon}`, tile.col + 1, y, { tint: PALETTE.night, tintAmount: locked ? 130 : 0 });
  if (padlock) ui.sprite("icon.lock", tile.col + 1, y);
  ui.text(tile.col + 11, tile.row + 1, ...sort);
  ui.text(tile.col + 11, tile.row + 2, name, locked ? "stone4" : "white");
  ui.text(tile.col + 11, tile.row + 3, ...state);
}

export function shopScreen(context: Context, leave: () => void): Screen {
  const { store } = context;
  const sheet = new Sheet({ trim: GOLD });
  const grid = new TileGrid();
  const wares = (): Ware[] => waresOf(store.save, context.keyLabels.device === "touch");
  /** This visit's purchases, latest last. */
  let bought: { readonly index: number; readonly undo: (save: Save) => Save }[] = [];
  // With every upgrade bought, it is the keepsakes that the player has come for.
  if (UPGRADES.ids.every((id) => store.save.upgrades.includes(id)))
    grid.selected = Math.max(
      wares().findIndex(({ command }, nth) => command && nth >= UPGRADES.rows.length),
      UPGRADES.rows.length,
    );
  else grid.selected = wares().findIndex(({ owned }) => !owned);

  function act(): void {
    const index = grid.selected;
    const command = wares()[index]?.command;
    if (!command) context.cue("denied");
    if (!command || !context.isDeliberate()) return;
    if (command.undo) bought.push({ index, undo: command.undo });
    if (command.label === "Return") bought = bought.filter((each) => each.index !== index);
    context.cue(command.undo ? "buy" : "confirm");
    void store.change(command.change);
  }

  function undo(): void {
    const last = bought.pop();
    context.cue(last ? "back" : "denied");
    if (!last) return;
    grid.selected = last.index;
    void store.change(last.undo);
  }

  return {
    name: "shop",
    backdrop: "still",
    press(action) {
      if (action === "back") leave();
      else if (confirms(action)) act();
      else if (action === "reroll") undo();
      else grid.press(action, wares().length);
    },
    draw(ui) {
      const items = wares();
      const ware = items[grid.selected];
      if (!ware) return;
      const gold = `${countText(store.save.gold)} gold`;
      const across = Math.max(Math.min(Math.floor((ui.cols - 7) / (TILE_COLS + 1)), 4), 1);
      const corner = sheet.draw(ui, {
        title: ui.narrow ? `Upgrades · ${gold}` : "Upgrades and Keepsakes",
        cols: ui.narrow ? ui.cols : across * (TILE_COLS + 1) + 5,
        reservedRows: ui.hintRows,
        body: (painter, at) =>
          grid.draw(painter, at, {
            items,
            leastCols: ui.narrow ? at.cols : TILE_COLS,
            rows: 5,
            litBy: ({ owned }) => (owned ? "green0" : null),
            drawTile: drawWare,
            // A finger cannot hover, so a tap only shows what the ware does.
            click: ui.touch ? () => {} : act,
          }),
        foot(painter, at) {
          painter.paragraph(at, ware.description, "stone5");
          return ui.narrow ? 4 : 2;
        },
      });
      if (!ui.narrow) drawGoldLabel(ui, corner.col + 3, corner.row, store.save.gold);
      ui.announce(`${ware.description} ${ware.state[0]}`);
      // Every hint keeps its place and width, whatever can be done.
      const label = (ware.command?.label ?? "Buy").padEnd(ui.touch ? 0 : "Unequip".length);
      drawHints(ui, [
        { keys: { text: "← ↑ ↓ →" }, label: "Choose" },
        { keys: "confirm", label, click: act, disabled: !ware.command },
        {
          keys: "reroll",
          label: "Undo Purchase",
          shortLabel: "Undo",
          click: undo,
          disabled: bought.length === 0,
        },
        { keys: "back", label: "Back", click: leave },
      ]);
      drawWarning(ui, context.warning);
    },
  };
}
