import { textWidth } from "../../../core/protocol/text.ts";
import { version } from "../../../package.json";
import type { Files } from "../../host/host.ts";
import { REPLAY_ENDING } from "../../run/save-replay.ts";
import { centred, type Painter } from "../../ui/painter.ts";
import { drawGoldLabel, drawWarning } from "../../ui/widgets/bars.ts";
import { drawWindow } from "../../ui/widgets/frame.ts";
import { drawLogo } from "../../ui/widgets/logo.ts";
import { Menu, type MenuItem } from "../../ui/widgets/menu.ts";
import { floorText } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import { openReplay } from "../navigation/interruptions.ts";
import type { Screen } from "../navigation/screen.ts";
import { openSettings } from "../settings/settings.ts";
import { chooseFile } from "./choose-file.ts";
import { rescueItems } from "./save-transfer.ts";

const MENU_COLS = 28;
const TWO_COLUMN_COLS = 44;
const LEAST_BUTTON_COLS = 15;

function drawFooterLabel(ui: Painter, col: number, words: string): void {
  const row = ui.rows - 2;
  ui.rounded({ x: col - 2, y: row * 2 - 1, width: textWidth(words) + 4, height: 4 }, "ink");
  ui.text(col, row, words, "stone4");
}

async function watchReplay(context: Context, files: Files): Promise<void> {
  const note = context.replays.available ? "Your own last runs are in Stats." : "";
  await openReplay(
    context,
    await chooseFile(context, files, { title: "Watch Replay", ending: REPLAY_ENDING, note }),
  );
}

/** Outlasts the title, so that it can open again on the row that the player left by. */
export interface TitleCursor {
  label: string | null;
}

export function titleScreen(context: Context, cursor: TitleCursor): Screen {
  const { go, store } = context;
  const { files } = context.host;
  const remembered = ({ label, choose }: MenuItem): MenuItem => ({
    label,
    choose() {
      cursor.label = label;
      choose();
    },
  });
  const items = (): MenuItem[] => [
    ...(context.suspended ? [{ label: "Continue", choose: go.resume }] : []),
    { label: "New Run", choose: go.weaponSelect },
    { label: "Daily Run", choose: go.daily },
    { label: "Enter Seed", choose: go.enterSeed },
    ...(files ? [{ label: "Watch Replay", choose: () => void watchReplay(context, files) }] : []),
    { label: "Upgrades", choose: go.shop },
    { label: "Feats", choose: () => go.feats() },
    { label: "Codex", choose: go.codex },
    { label: "Stats", choose: go.stats },
    { label: "Settings", choose: () => openSettings(context) },
    ...(go.bench ? [{ label: "Benchmark", choose: go.bench }] : []),
    ...rescueItems(context),
    { label: "Quit", choose: go.quit },
  ];
  const menu = new Menu("down", () => items().map(remembered));
  menu.select(cursor.label);

  return {
    name: "title",
    backdrop: "moving",
    press: (action) => menu.press(action),
    draw(ui) {
      const large = ui.cols >= 124 && ui.rows >= 34 && !ui.touch;
      const logoRows = ui.narrow ? 16 : large ? 14 : 8;
      // The last three rows are the gold and the best floor.
      const stripRows = ui.warningRows + Number(Boolean(context.warning && context.terminalNote));
      const space = ui.rows - stripRows - logoRows - 3;
      const columns = menu.length + 2 <= space ? 1 : 2;
      const down = Math.ceil(menu.length / columns);
      const pitch = down * 2 + 4 <= space ? 2 : 1;
      const most = Math.min(Math.floor((ui.cols - 1) / LEAST_BUTTON_COLS), 6);
      const across =
        [2, 3, 4, 5].find((count) => count < most && menu.rowsIn(ui, ui.cols, count) <= space) ?? most;
      const rows = ui.touch ? menu.rowsIn(ui, ui.cols, across) : down * pitch + 1 + pitch;
      const spare = Math.max(space - rows, 0);
      ui.veil(100);
      const top = stripRows + Math.floor(spare * 0.4);
      // Only the largest buttons on the narrowest grid leave no room for the name.
      const below = rows <= space ? drawLogo(ui, top, large ? "large" : "small") : top;
      const row = below + Math.ceil(spare * 0.25);
      if (ui.touch) menu.draw(ui, { col: 1, row, cols: ui.cols - 2 }, across);
      else {
        const cols = columns > 1 ? TWO_COLUMN_COLS : MENU_COLS;
        const box = { col: centred(ui.cols, cols), row, cols, rows };
        drawWindow(ui, box);
        menu.drawColumn(ui, { col: box.col + 3, row: box.row + pitch, cols: box.cols - 6 }, pitch, columns);
      }

      const { gold, career } = store.save;
      const best = `Best floor ${floorText(career.bestFloor)}`;
      drawGoldLabel(ui, 2, ui.rows - 2, gold);
      if (!ui.narrow) drawFooterLabel(ui, centred(ui.cols, version.length + 1), `v${version}`);
      drawFooterLabel(ui, ui.cols - 4 - textWidth(best), best);
      drawWarning(ui, context.warning, context.terminalNote);
    },
  };
}
