import "./page.css";
import { PALETTE, PALETTE_COLOURS } from "../worker/content/palette.ts";
import { attach } from "./attach.ts";
import { connect } from "./connection.ts";
import { catchErrors, element, showCrash, showStartFailure } from "./failure.ts";
import { Game } from "./game.ts";
import { exposeInspection } from "./inspect.ts";
import { followLink, openReplay } from "./screens/interruptions.ts";
import { browserPage, receive } from "./share/browser-page.ts";
import { BROWSER_FILES } from "./storage/files.ts";
import { openStores } from "./storage/open.ts";
import { Supervisor } from "./supervisor.ts";
import { Display } from "./terminal/display.ts";
import { startThread } from "./worker-thread.ts";

async function start(): Promise<void> {
  const supervisor = new Supervisor(startThread);
  const [, display, stores] = await Promise.all([
    supervisor.ready(),
    Display.open(element("terminal"), { palette: PALETTE_COLOURS, background: PALETTE.black }),
    openStores(),
  ]);
  const game = new Game(supervisor.api, {
    ...stores,
    files: BROWSER_FILES,
    page: browserPage(),
    now: () => performance.now(),
  });
  const onCrash = (cause: string): void => {
    supervisor.stop();
    showCrash(cause, game.run?.takes.length ? game.run.replay : null);
    game.soundtrack.speaker?.setTheme({ play: "silence" });
    game.soundtrack.speaker = null;
    // A gamepad has no events to intercept, and must not work the menus unseen.
    game.stack.push({ name: "stopped", backdrop: "none", draw: () => {} });
  };
  catchErrors(onCrash);
  receive(
    (text) => followLink(game, text),
    (file) => void openReplay(game, file),
  );
  game.stack.finishFade();
  connect(supervisor, display, game, onCrash);
  attach(game, display);
  if (new URLSearchParams(location.search).has("inspect")) exposeInspection(game, display);
}

/** Settles once the game, or the reason why there is none, is on the page. */
export const started = start().catch(showStartFailure);
