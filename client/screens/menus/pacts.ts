import { PACTS, type Pact, TIERS } from "../../../core/content/dungeon/pacts.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { levelOf } from "../../../core/rules/build.ts";
import { pactsOf, rankOf } from "../../../core/rules/pacts.ts";
import { type PactChoice, pactChoiceOf, withPactStepped } from "../../career/pacts.ts";
import { bestRankOf } from "../../career/proofs.ts";
import type { Save } from "../../career/save.ts";
import { loadoutOf } from "../../career/shop.ts";
import { heroNameOf } from "../../run/loadout-names.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { drawHints, drawWarning } from "../../ui/widgets/bars.ts";
import { BLOOD } from "../../ui/widgets/frame.ts";
import { confirms } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { TileGrid } from "../../ui/widgets/tile-grid.ts";
import type { Context } from "../navigation/context.ts";

const TILE_COLS = 28;
const LINE_COLS = 30;
const MOST_RANK = rankOf({
  tier: 0,
  pacts: PACTS.rows.map(({ id, levels }) => ({ id, level: levels.length })),
});

function rankAt({ id }: Pact, level: number): number {
  return rankOf({ tier: 0, pacts: [{ id, level }] });
}

/** The level in force, or else the first; and what a further level would be. */
function linesOf(pact: Pact, level: number): [now: string, next: string] {
  const [now, next] = pact.levels.slice(Math.max(level - 1, 0));
  return [`${pact.name}: ${now?.description}`, next ? `Again, for +${next.rank}: ${next.description}` : ""];
}

function drawPact(ui: Painter, tile: Box, pact: Pact, level: number): void {
  const pips = pact.levels.map((_, nth) => (nth < level ? "●" : "·")).join("");
  const words = `${pips} +${rankAt(pact, Math.max(level, 1))}`;
  const [name, colour] = level > 0 ? (["white", "red4"] as const) : (["stone4", "stone3"] as const);
  if (tile.rows === 1) {
    ui.text(tile.col + 1, tile.row, pact.name, name);
    ui.textUpTo(tile.col + tile.cols - 1, tile.row, words, colour);
    return;
  }
  const style = { tint: PALETTE.night, tintAmount: level > 0 ? 0 : 100 };
  ui.sprite(`pact.${pact.id}`, tile.col + 1, 2 * tile.row + 2, style);
  ui.text(tile.col + 11, tile.row + 2, pact.name, name);
  ui.text(tile.col + 11, tile.row + 3, `${words} rank`, colour);
}

function bestText(save: Save): string {
  const { hero } = loadoutOf(save);
  const best = bestRankOf(save, hero);
  return `The ${heroNameOf(hero)} ${best === null ? "has yet to win" : `has won at rank ${best}`}. High ranks earn feats.`;
}

/** Opens the choice of pacts over the screen on top. Every change is kept at once. */
export function openPacts(context: Context): void {
  const { store, stack } = context;
  const pacts = PACTS.rows;
  const grid = new TileGrid();
  const sheet = new Sheet({ trim: BLOOD });
  const close = (): void => stack.pop();
  const choose = (choice: PactChoice): void => void store.change((save) => ({ ...save, ...choice }));
  const step = (): void => choose(withPactStepped(pactChoiceOf(store.save), pacts[grid.selected]?.id ?? ""));
  const nextTier = (): void =>
    choose({ tier: (pactChoiceOf(store.save).tier + 1) % (TIERS.length + 1), pacts: [] });
  const clear = (): void => choose({ tier: 0, pacts: [] });

  stack.push({
    name: "pacts",
    backdrop: "still",
    press(action) {
      if (action === "back") close();
      else if (confirms(action)) step();
      else if (action === "reroll") nextTier();
      else if (action === "banish") clear();
      else grid.press(action, pacts.length);
    },
    draw(ui) {
      const pact = pacts[grid.selected];
      if (!pact) return;
      const choice = pactChoiceOf(store.save);
      const held = pactsOf(choice);
      const [now, next] = linesOf(pact, levelOf(held, pact.id));
      const rank = `Rank ${rankOf(choice)} of ${MOST_RANK}${choice.tier > 0 ? ` · Tier ${choice.tier}` : ""}`;
      const hasSigils = ui.touch || (ui.cols >= 124 && ui.rows >= 42);
      sheet.draw(ui, {
        title: `Pacts · ${rank}`,
        cols: hasSigils ? 4 * (TILE_COLS + 1) + 5 : 78,
        reservedRows: ui.hintRows,
        body: (painter, at) =>
          grid.draw(painter, at, {
            items: pacts,
            leastCols: hasSigils ? TILE_COLS : LINE_COLS,
            rows: hasSigils ? 5 : 1,
            litBy: ({ id }) => (levelOf(held, id) > 0 ? "red0" : null),
            drawTile: (inner, tile, each) => drawPact(inner, tile, each, levelOf(held, each.id)),
            click: step,
          }),
        // Always as tall, so that no tile moves under the pointer.
        foot(painter, foot) {
          const gap = Number(!hasSigils);
          const at = { ...foot, row: foot.row + gap };
          const rowsFor = (lines: string[]): number => lines.flatMap((line) => wrap(line, at.cols)).length;
          const rows = Math.max(
            ...pacts.flatMap((each) => each.levels.map((_, nth) => rowsFor(linesOf(each, nth + 1)))),
          );
          const used = painter.paragraph(at, now, "stone5");
          painter.paragraph({ ...at, row: at.row + used }, next, "stone3");
          if (ui.touch) return rows;
          return gap + rows + painter.paragraph({ ...at, row: at.row + rows }, bestText(store.save), "gold1");
        },
      });
      ui.announce(`${now} Level ${levelOf(held, pact.id)} of ${pact.levels.length}. ${rank}`);
      drawHints(ui, [
        { keys: "confirm", label: "Sign" },
        { keys: "reroll", label: "Next Tier", shortLabel: "Tier", click: nextTier },
        { keys: "banish", label: "Clear", click: clear, disabled: held.length === 0 },
        { keys: "back", label: "Done", click: close },
      ]);
      drawWarning(ui, context.warning);
    },
  });
}
