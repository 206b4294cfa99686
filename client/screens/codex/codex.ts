import { HELP_PAGE } from "../../codex/help-page.ts";
import { INTRO, Manual } from "../../codex/manual.ts";
import type { ManualPage } from "../../codex/page.ts";
import { codexDeeds } from "../../codex/progress.ts";
import { Apropos } from "../../codex/search.ts";
import { TRUE_ENDING } from "../../codex/story-pages.ts";
import { actionOf, DIRECTIONS } from "../../input/bindings.ts";
import { pixelsOf } from "../../ui/painter.ts";
import { drawHints, type Hint } from "../../ui/widgets/bars.ts";
import { firstThatFits } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { prefersStillness } from "./motion.ts";
import { drawBlankPage } from "./page-frame.ts";
import { Pager } from "./pager.ts";
import { searchScreen } from "./search.ts";
import { trueEndingScreen } from "./true-ending/true-ending.ts";

/** Opens at the page `first`. Each page that is followed is a screen on top of the last, so Back retraces them. */
export function codexScreen(context: Context, leave = context.go.title, first = INTRO): Screen {
  const { stack, store } = context;
  const manual = new Manual(codexDeeds(store.save));
  let apropos: Apropos | undefined;
  const back = (): void => stack.pop();
  const show = (page: ManualPage): void => stack.push(pageScreen(page, back));
  const follow = (to: string): void =>
    to === TRUE_ENDING ? stack.push(trueEndingScreen(context, back)) : show(manual.page(to));
  const search = (): void => {
    apropos ??= new Apropos(manual);
    stack.push(searchScreen(context, apropos, { follow, show }));
  };

  function pageScreen(page: ManualPage, goBack: () => void): Screen {
    const pager = new Pager(page, follow);
    const toEnd = (): void => pager.scroll(Number.POSITIVE_INFINITY);
    const toTop = (): void => pager.scroll(Number.NEGATIVE_INFINITY);
    // biome-ignore format: keys that do the same share a line
    const pagerKeys: Readonly<Record<string, () => void>> = {
      KeyJ: () => pager.scroll(1), KeyK: () => pager.scroll(-1),
      Space: () => pager.turn(1), KeyF: () => pager.turn(1), PageDown: () => pager.turn(1),
      KeyB: () => pager.turn(-1), PageUp: () => pager.turn(-1),
      // A screen is not told of Shift, so g and G are one key.
      KeyG: () => (pager.atTop ? toEnd() : toTop()), Home: toTop, End: toEnd,
      Slash: search, NumpadDivide: search,
      KeyH: () => (page === HELP_PAGE ? goBack() : show(HELP_PAGE)),
      KeyQ: leave,
    };
    return {
      name: "codex",
      backdrop: "none",
      takeKey(code) {
        const action = actionOf(store.save.settings.keys, code);
        // A key that the player moves with goes on doing so.
        const act = action && DIRECTIONS.includes(action) ? undefined : pagerKeys[code];
        act?.();
        return act !== undefined;
      },
      press(action) {
        if (action === "back") goBack();
        else if (action === "map") leave();
        else if (action === "reroll") search();
        else if (action === "banish") pager.turn(1);
        else pager.press(action);
      },
      draw(ui) {
        const box = drawBlankPage(ui, context.warning);
        const row = box.row + box.rows - 1;
        pager.draw(ui, { ...box, rows: box.rows - 1 }, prefersStillness(context, ui));

        const hasKeys = ui.keyLabels.device === "keyboard";
        const keyOf = (code: string): Hint["keys"] => ({ text: ui.keyLabels.keyName(code) });
        const place = `${page.label} ${pager.position}`;
        const status = firstThatFits(
          box.cols,
          ...(hasKeys ? [` Manual page ${place} (press h for help or q to quit) `] : []),
          ` Manual page ${place} `,
          ` ${place} `,
          ` ${pager.position} `,
        );
        const area = pixelsOf({ col: box.col, row, cols: status.length, rows: 1 });
        ui.fill(area, "stone4");
        // For a mouse with no wheel.
        if (!ui.touch) ui.targets.push({ area, click: () => pager.turn(1) });
        ui.text(box.col, row, status, "black");
        drawHints(ui, [
          { keys: "confirm", label: pager.selected ? "Open" : "More" },
          { keys: hasKeys ? keyOf("Slash") : "reroll", label: "Search", click: search },
          { keys: "back", label: "Back", click: goBack },
          { keys: hasKeys ? keyOf("KeyQ") : { text: "Select" }, label: "Close", click: leave },
        ]);
      },
    };
  }

  return pageScreen(manual.page(first), leave);
}
