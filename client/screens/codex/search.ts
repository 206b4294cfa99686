import type { ManualPage } from "../../codex/page.ts";
import type { Apropos } from "../../codex/search.ts";
import { drawHints } from "../../ui/widgets/bars.ts";
import { LETTER_BOARD_ROWS, LetterBoard } from "../../ui/widgets/letter-board.ts";
import { TextEntry } from "../../ui/widgets/text-entry.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { drawBlankPage } from "./page-frame.ts";
import { Pager } from "./pager.ts";

const ENTRY_ROWS = 3;

export interface SearchExits {
  follow(to: string): void;
  show(page: ManualPage): void;
}

/** Lists what is found as it is typed, under the entry, since a phone's keyboard covers the lower half of the screen. */
export function searchScreen(context: Context, apropos: Apropos, { follow, show }: SearchExits): Screen {
  const close = (): void => context.stack.pop();
  const resultsFor = (text: string): Pager => new Pager(apropos.page(text), follow, true);
  let typed = "";
  let results = resultsFor(typed);
  const search = (): void => {
    // A host also reports a key that changed nothing, such as an arrow, which must not undo the selection.
    if (entry.text !== typed) results = resultsFor(entry.text);
    typed = entry.text;
  };
  const entry = new TextEntry("Search the codex", () => {
    search();
    context.refresh();
  });
  /** Where a keyboard is on the screen, the results get a page to themselves. */
  const submit = (): void => {
    const [first, second] = apropos.find(typed);
    if (!first) return;
    if (second && (hasBoard() || context.keyLabels.device === "touch")) show(results.page);
    else follow((results.selected ?? first).to);
  };
  const board = new LetterBoard(["Find", "Space", "Delete"], (key) => {
    if (key === "Find") return submit();
    entry.set(
      key === "Delete"
        ? [...typed].slice(0, -1).join("")
        : typed + (key === "Space" ? " " : key.toLowerCase()),
    );
    search();
  });
  const hasBoard = (): boolean => context.keyLabels.device === "gamepad" || !context.host.showField;

  return {
    name: "codex-search",
    backdrop: "none",
    get field() {
      return hasBoard() ? undefined : entry.field;
    },
    press(action) {
      if (action === "back") close();
      else if (hasBoard()) action === "reroll" ? submit() : board.press(action);
      else if (action === "confirm") submit();
      else results.press(action);
    },
    draw(ui) {
      const box = drawBlankPage(ui, context.warning);
      const boardRows = hasBoard() ? LETTER_BOARD_ROWS + 1 : 0;
      ui.text(box.col, box.row + 1, "/", "white");
      entry.draw(ui, { col: box.col + 4, row: box.row + 1, cols: box.cols - 6 });
      if (hasBoard()) board.draw(ui, { ...box, row: box.row + box.rows - LETTER_BOARD_ROWS });
      results.draw(ui, { ...box, row: box.row + ENTRY_ROWS, rows: box.rows - ENTRY_ROWS - boardRows }, true);
      const [{ heading = "", blocks: [block] = [] } = {}] = results.page.parts;
      ui.announce(block && "text" in block ? block.text : heading.toLowerCase());
      if (hasBoard()) ui.announce(`Typed: ${typed}`);
      drawHints(ui, [
        ...(hasBoard() ? [{ keys: "confirm", label: "Type" } as const] : []),
        {
          keys: hasBoard() ? "reroll" : "confirm",
          label: hasBoard() || ui.touch ? "Find" : "Open",
          click: submit,
        },
        { keys: "back", label: "Back", click: close },
      ]);
    },
  };
}
