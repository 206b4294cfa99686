import { featOf } from "../../../core/content/feats.ts";
import { HEROES, type HeroKind } from "../../../core/content/heroes.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { unlockedHeroes, untriedHeroes } from "../../career/feats.ts";
import type { Save } from "../../career/save.ts";
import { loadoutOf } from "../../career/shop.ts";
import { heroNameOf } from "../../run/loadout-names.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { drawHints, drawWarning } from "../../ui/widgets/bars.ts";
import { drawHeroFigure, FIGURE_PX } from "../../ui/widgets/hero-figure.ts";
import { confirms } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { TileGrid } from "../../ui/widgets/tile-grid.ts";
import type { Context } from "../navigation/context.ts";
import { progressText } from "./feat-text.ts";

/** From the roomiest. Each has three tiles across, but for a narrow grid. */
const LAYOUTS = [
  { cols: 156, gridRows: 42, scale: 2, tileCols: 48, tileRows: 16 },
  { cols: 108, gridRows: 30, scale: 1, tileCols: 32, tileRows: 8 },
  { cols: 78, gridRows: 0, scale: 1, tileCols: 23, tileRows: 7 },
] as const;

function ruleText({ name, motto, description }: HeroKind): string {
  return `${name} · ${motto}. ${description}`;
}

/** What a locked hero asks for; null once it is unlocked. */
function lockText(save: Save, { id }: HeroKind): string | null {
  const feat = featOf(id);
  return feat && !unlockedHeroes(save).includes(id)
    ? `Locked. ${feat.description} ${progressText(save, feat)}`
    : null;
}

function drawHero(ui: Painter, tile: Box, save: Save, hero: HeroKind, scale: number): void {
  const locked = lockText(save, hero) !== null;
  const side = scale * FIGURE_PX;
  const [col, cols] = [tile.col + side + scale - 1, tile.cols - side - scale + 1];
  const y = 2 * tile.row + Math.ceil(tile.rows - side / 2);
  drawHeroFigure(ui, hero.id, tile.col, y, { scale, locked });
  const lines = [
    ...wrap(cols > 12 ? hero.name : heroNameOf(hero.id), cols).map(
      (line) => [line, locked ? "stone4" : "white"] as const,
    ),
    ...wrap(cols > 12 ? hero.motto : "", cols - 1).map(
      (line) => [line, locked ? "stone3" : "gold2"] as const,
    ),
    ...(scale > 1 ? ["", ...wrap(hero.description, cols - 1)] : []).map((line) => [line, "stone4"] as const),
  ];
  for (const [nth, [line, colour]] of lines.entries()) ui.text(col, tile.row + 2 + nth, line, colour);
  const state = locked ? "Locked" : loadoutOf(save).hero === hero.id ? "✓ Chosen" : "";
  if (!state && untriedHeroes(save).includes(hero.id))
    ui.text(col, tile.row + tile.rows - 2, "★ New", "gold3");
  else ui.text(col, tile.row + tile.rows - 2, state, locked ? "stone3" : "green4");
}

/** Opens the choice of heroes over the screen on top. */
export function openHeroSelect(context: Context): void {
  const { store, stack } = context;
  const heroes = HEROES.rows;
  const grid = new TileGrid();
  const sheet = new Sheet();
  const close = (): void => stack.pop();
  const choose = (): void => {
    const hero = heroes[grid.selected];
    if (!hero || lockText(store.save, hero)) {
      context.cue("denied");
      return;
    }
    void store.change((save) => ({ ...save, hero: hero.id }));
    close();
  };
  grid.selected = HEROES.ids.indexOf(loadoutOf(store.save).hero);

  stack.push({
    name: "hero-select",
    backdrop: "still",
    press(action) {
      if (action === "back") close();
      else if (confirms(action)) choose();
      else grid.press(action, heroes.length);
    },
    draw(ui) {
      const { save } = store;
      const hero = heroes[grid.selected];
      if (!hero) return;
      const { cols, scale, tileCols, tileRows } =
        LAYOUTS.find((layout) => layout.cols + 2 <= ui.cols && layout.gridRows + ui.hintRows <= ui.rows) ??
        LAYOUTS[2];
      const lock = lockText(save, hero);
      // A large tile states the rule itself, and a short grid has no room for both a rule and a feat.
      const ruleOf = (each: HeroKind): string => {
        if (scale > 1) return "";
        return ui.rows < 30 && lockText(save, each) ? `${each.name} · ${each.motto}` : ruleText(each);
      };
      sheet.draw(ui, {
        title: "Choose Your Hero",
        cols,
        reservedRows: ui.hintRows,
        body: (painter, at) =>
          grid.draw(painter, at, {
            items: heroes,
            leastCols: tileCols,
            rows: tileRows,
            drawTile: (inner, tile, each) => drawHero(inner, tile, save, each, scale),
            // A finger cannot hover, so a tap only shows the rule.
            click: ui.touch ? () => {} : choose,
          }),
        foot(painter, at) {
          const used = painter.paragraph(at, lock ?? "", "gold2");
          painter.paragraph({ ...at, row: at.row + used }, ruleOf(hero), "stone5");
          const rowsFor = (each: HeroKind): number =>
            wrap(ruleOf(each), at.cols).length + wrap(lockText(save, each) ?? "", at.cols).length;
          return Math.max(...heroes.map(rowsFor));
        },
      });
      ui.announce(`${ruleText(hero)} ${lock ?? ""}`);
      drawHints(ui, [
        { keys: { text: "← ↑ ↓ →" }, label: "Look" },
        { keys: "confirm", label: "Choose", click: choose, disabled: lock !== null },
        { keys: "back", label: "Back", click: close },
      ]);
      drawWarning(ui, context.warning);
    },
  });
}
