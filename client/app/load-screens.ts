// The title shows before the rest of the game is here. Every way from the one to the other passes through this file.
import type { EngineConnection } from "../../core/protocol/engine-api.ts";
import type { Context } from "../screens/navigation/context.ts";
import { openDialog } from "../screens/navigation/dialog.ts";
import { drawWindow } from "../ui/widgets/frame.ts";

export type LaterScreens = typeof import("./later-screens.ts");

/** A wait shorter than this shows nothing, so that no notice flickers by. */
const NOTICE_AFTER_MS = 250;

let loaded: LaterScreens | undefined;

export async function loadScreens(): Promise<LaterScreens> {
  loaded ??= await import("./later-screens.ts");
  return loaded;
}

/** Fetches the client's part of the game and the engine's, side by side. */
export async function loadGame(engine: EngineConnection): Promise<LaterScreens> {
  const [screens] = await Promise.all([loadScreens(), engine.game?.load()]);
  return screens;
}

/** Calls `use` at once if the game is loaded. Otherwise the player waits for it, and may go back instead. */
export function withScreens(context: Context, use: (screens: LaterScreens) => void): void {
  if (loaded && context.host.engine.game?.loaded !== false) use(loaded);
  else waitForGame(context, use);
}

function waitForGame(context: Context, use: (screens: LaterScreens) => void): void {
  const { stack } = context;
  const { engine, reload } = context.host;
  const under = stack.top;
  const since = context.now();
  let next: (() => void) | undefined;
  const explain = (): void =>
    openDialog(context, {
      name: "not-fetched",
      title: "No Connection",
      paragraphs: ["The rest of the game could not be fetched. Check the connection, and try again."],
      dismiss: "Back",
      choices: reload && [{ label: "Try Again", choose: reload }],
    });
  void loadGame(engine)
    .then(
      (screens) => (next = () => use(screens)),
      () => (next = explain),
    )
    .then(() => context.refresh());
  stack.push({
    name: "fetching",
    backdrop: under.backdrop,
    // Only the screen on top is updated, so nothing opens if the player has gone elsewhere.
    update() {
      if (!next) return;
      stack.pop();
      next();
    },
    press: (action) => action === "back" && stack.pop(),
    draw(ui) {
      under.draw(ui);
      const shown = ui.step(since, NOTICE_AFTER_MS, 1) === 1;
      ui.veil(shown ? 170 : 0);
      if (!shown) return;
      const box = ui.middle(38, 5);
      drawWindow(ui, box);
      ui.centredText(box, box.row + 2, "Opening the crypt…", "stone5");
      ui.announce("Opening the crypt");
    },
  });
}
