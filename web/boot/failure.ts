// The message for a fatal error. It is plain HTML, since without the worker nothing can be drawn in the terminal.

import { saveReplay } from "../../client/run/save-replay.ts";
import type { Replay } from "../../core/protocol/recording.ts";
import { BROWSER_FILES } from "../host/files.ts";

const INPUT_EVENTS = ["keydown", "mousedown", "pointerdown", "touchstart", "contextmenu", "paste", "drop"];

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Only the first failure is shown, since it is the likely cause of any others. */
function show(heading: string, cause: string, advice: string): boolean {
  const section = element("failure");
  if (!section.hidden) return false;
  element("failure-heading").textContent = heading;
  element("failure-cause").textContent = cause;
  element("failure-advice").textContent = advice;
  element("failure-reload").onclick = () => location.reload();
  // Otherwise the hidden game would still act on input, and keep it from these buttons.
  for (const type of INPUT_EVENTS) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  // No button has the focus, so that a key still being mashed presses none.
  section.hidden = false;
  section.focus();
  return true;
}

export function showStartFailure(error: unknown): void {
  show(
    "Cryptfall could not start",
    error instanceof Error ? error.message : String(error),
    "The game needs a connection for its first visit, and a browser with Web Workers and WebAssembly SIMD. Your save is safe; reload to try again.",
  );
}

export function showCrash(cause: string, replay: Replay | null): void {
  const advice = replay
    ? "Your save is safe, and after a reload Continue returns to an unfinished run. If you report this, please attach the replay."
    : "Your save is safe. Reload to play on.";
  if (!show("Cryptfall has stopped", cause, advice) || !replay) return;
  const button = element("failure-replay");
  button.onclick = () => void saveReplay(BROWSER_FILES, replay);
  button.hidden = false;
}
