import "./page.css";
import { Overlay } from "../../bench/page/overlay.ts";
import { createGame } from "../../client/app/create-game.ts";
import { loadGame } from "../../client/app/load-screens.ts";
import { lazyScreen } from "../../client/screens/navigation/lazy-screen.ts";
import { PALETTE, PALETTE_COLOURS } from "../../core/content/palette.ts";
import { browserHost } from "../host/browser-host.ts";
import { LazySpeaker } from "../host/lazy-speaker.ts";
import { listen } from "../host/listen.ts";
import { Supervisor } from "../host/supervisor.ts";
import { startThread } from "../host/worker-thread.ts";
import { Display } from "../terminal/display.ts";
import { element, showCrash, showStartFailure } from "./failure.ts";
import { exposeInspection } from "./inspect.ts";
import { catchOwnErrors } from "./own-errors.ts";

async function start(): Promise<{ fetched: Promise<unknown> }> {
  let onFault: (cause: string) => void = showStartFailure;
  catchOwnErrors((cause) => onFault(cause));
  const engine = new Supervisor(startThread);
  const [, display] = await Promise.all([
    engine.ready(),
    Display.open(element("terminal"), { palette: PALETTE_COLOURS, background: PALETTE.black }),
    // A link leads past the title.
    location.hash && loadGame(engine),
  ]);
  const speaker = new LazySpeaker();
  const game = await createGame(browserHost(display, { engine, speaker, onCrash: showCrash }), {
    link: location.hash,
    titleFirst: true,
    benchmark: (context) =>
      lazyScreen(context, async () => (await import("../../bench/page/screen.ts")).benchScreen),
    overlay: (refresh) => new Overlay(display, refresh),
  });
  onFault = game.crash;
  listen(game, display, speaker.wake);
  if (new URLSearchParams(location.search).has("inspect")) exposeInspection(game, display);
  // Whatever needs the game asks for it again, and tells the player if that fails too.
  return { fetched: display.firstFrame.then(() => loadGame(engine)).catch(() => {}) };
}

/**
 * Resolves once the page shows either the game or the reason that it could not start. Its `fetched` then resolves
 * once the rest of the game has followed the title, or has failed to.
 */
export const started = start().catch(showStartFailure);
