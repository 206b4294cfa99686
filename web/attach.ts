import { wakeOnGesture } from "./audio/wake.ts";
import type { Game } from "./game.ts";
import { listen } from "./input/listen.ts";
import type { Display } from "./terminal/display.ts";

/** Joins the game to the player's side of the browser: input devices, sound and preferences. */
export function attach(game: Game, display: Display): void {
  wakeOnGesture((sound) => {
    game.soundtrack.speaker = sound;
    game.refresh();
  });
  listen(game.input, display);
}
