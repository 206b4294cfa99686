import type { Display } from "../terminal/display.ts";
import type { Input } from "./input.ts";

/** Feeds the page's events to `input`. The terminal itself is inert, since xterm reports no key going up. */
export function listen(input: Input, display: Display): void {
  const pixelOf = (event: MouseEvent): { x: number; y: number } =>
    display.pixelAt(event.clientX, event.clientY);
  addEventListener("keydown", (event) => {
    if (input.keyDown(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => input.keyUp(event.code));
  // Mouse events, since pointer events say nothing of a second button pressed while the first is down.
  addEventListener("mousemove", (event) => input.pointerMove(pixelOf(event)));
  addEventListener("mousedown", (event) => input.pointerDown(event.button, pixelOf(event)));
  addEventListener("mouseup", (event) => input.pointerUp(event.button));
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", () => input.loseFocus());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) input.loseFocus();
  });
}
