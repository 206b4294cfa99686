import { printable, textWidth } from "../../../core/protocol/text.ts";
import type { FileBrowser, Files } from "../../host/host.ts";
import { drawHints } from "../../ui/widgets/bars.ts";
import { Menu } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { TextEntry } from "../../ui/widgets/text-entry.ts";
import { causeOf } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";

const COLS = 76;
const PATH_COLS = 66;
/** What fits on the smallest grid. */
const MOST_LISTED = 9;

export interface WantedFile {
  readonly title: string;
  readonly ending: string;
  /** A line under the instructions. */
  readonly note?: string;
}

/** A long path keeps its end, which names the file. */
function labelOf(path: string): string {
  let shown = printable(path);
  if (textWidth(shown) <= PATH_COLS) return shown;
  while (textWidth(shown) >= PATH_COLS) shown = shown.slice(1);
  return `…${shown}`;
}

function browse(
  context: Context,
  browser: FileBrowser,
  wanted: WantedFile,
  paths: string[],
): Promise<Blob | null> {
  const { stack } = context;
  const under = stack.top;
  let fault = "";
  const entry = new TextEntry("Path", () => {
    fault = "";
    context.refresh();
  });
  const sheet = new Sheet({ veil: 170 });

  return new Promise((resolve) => {
    const close = (file: Blob | null): void => {
      if (stack.listening?.field !== entry.field) return;
      stack.pop();
      resolve(file);
    };
    const open = (path: string): void =>
      void browser
        .open(path)
        .then(close, (error: unknown) => (fault = causeOf(error)))
        .then(() => context.refresh());
    const menu = new Menu("down", () =>
      paths.map((path) => ({ label: labelOf(path), choose: () => open(path) })),
    );
    const isTyped = (): boolean => entry.text.trim() !== "";

    stack.push({
      name: "choose-file",
      backdrop: under.backdrop === "moving" ? "still" : under.backdrop,
      field: entry.field,
      press(action) {
        if (action === "back") close(null);
        else if (isTyped() && action === "confirm") open(entry.text);
        else if (!isTyped() && paths.length > 0) menu.press(action);
      },
      draw(ui) {
        sheet.draw(ui, {
          title: wanted.title,
          cols: COLS,
          reservedRows: ui.hintRows,
          body(painter, at) {
            const how =
              paths.length > 0 ? "Choose a file, or type or drop its path." : "Type or drop a file's path.";
            painter.centredText(at, at.row, how, "stone4");
            const noteRows = wanted.note
              ? painter.paragraph({ ...at, row: at.row + 1 }, wanted.note, "stone3")
              : 0;
            const top = at.row + noteRows;
            entry.draw(painter, { col: at.col + 3, row: top + 2, cols: at.cols - 6 });
            const below = { ...at, row: top + 4 };
            const faultRows = fault ? painter.paragraph(below, fault, "red4") + 1 : 0;
            if (!isTyped()) menu.drawColumn(painter, { ...below, row: below.row + faultRows }, 1);
            return noteRows + 4 + Math.max(faultRows + paths.length, 3);
          },
        });
        drawHints(ui, [
          { keys: "confirm", label: "Open" },
          { keys: "back", label: "Back", click: () => close(null) },
        ]);
      },
    });
    context.refresh();
  });
}

/** Asks the player for a file, in the system's dialog if there is one. Null if they cancel. */
export async function chooseFile(
  context: Context,
  { chooser }: Files,
  wanted: WantedFile,
): Promise<Blob | null> {
  if (typeof chooser === "function") return chooser();
  const openedFrom = context.stack.top;
  const paths = await chooser.list(wanted.ending);
  if (context.stack.listening !== openedFrom) return null;
  return browse(context, chooser, wanted, paths.slice(0, MOST_LISTED));
}
