import "./page.css";
import { PALETTE, PALETTE_COLOURS } from "../worker/content/palette.ts";
import { attach } from "./attach.ts";
import { connect, startWorker } from "./connection.ts";
import { Game } from "./game.ts";
import { exposeInspection } from "./inspect.ts";
import { followLink, openReplay } from "./screens/interruptions.ts";
import { browserPage, receive } from "./share/browser-page.ts";
import { BROWSER_FILES } from "./storage/files.ts";
import { openStores } from "./storage/open.ts";
import { Display } from "./terminal/display.ts";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** In the page itself, since without the worker nothing can be drawn in the terminal. */
function showFailure(heading: string, cause: string): void {
  element("failure-heading").textContent = heading;
  element("failure-cause").textContent = cause;
  element("failure").hidden = false;
}

async function start(): Promise<void> {
  const onCrash = (cause: string): void => showFailure("Cryptfall has stopped", cause);
  const [api, display, stores] = await Promise.all([
    startWorker(onCrash),
    Display.open(element("terminal"), { palette: PALETTE_COLOURS, background: PALETTE.black }),
    openStores(),
  ]);
  const game = new Game(api, {
    ...stores,
    files: BROWSER_FILES,
    page: browserPage(),
    now: () => performance.now(),
  });
  receive(
    (text) => followLink(game, text),
    (file) => void openReplay(game, file),
  );
  game.stack.finishFade();
  connect(api, display, game, onCrash);
  attach(game, display);
  if (new URLSearchParams(location.search).has("inspect")) exposeInspection(game, display);
}

start().catch((error: unknown) => {
  showFailure("Cryptfall could not start", error instanceof Error ? error.message : String(error));
});
