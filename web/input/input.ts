import type { Point } from "../../worker/contract/angle.ts";
import type { Controls } from "../../worker/contract/input.ts";
import { type Action, actionOf, BINDINGS, DIRECTIONS } from "./bindings.ts";

/** A pointer that has rested this long gives up the aim to whoever attacks by key. */
const POINTER_REST_MS = 1000;

export interface InputListener {
  /** A key went down; `action` is undefined if it is not bound. */
  press(action: Action | undefined): void;
  point(at: Point): void;
  click(at: Point): void;
  steer(controls: Controls): void;
  loseFocus(): void;
}

export type KeyPress = Pick<KeyboardEvent, "code" | "repeat" | "ctrlKey" | "metaKey" | "altKey">;

/** Turns buttons and the pointer into actions for menus and controls for the fight. */
export class Input {
  readonly #listener: InputListener;
  readonly #now: () => number;
  readonly #held = new Set<string>();
  #pointer: Point | null = null;
  #pointedAt = 0;

  constructor(listener: InputListener, now: () => number) {
    this.#listener = listener;
    this.#now = now;
  }

  /** True if the key is the game's, and the browser should not act on it. */
  keyDown({ code, repeat, ctrlKey, metaKey, altKey }: KeyPress): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const action = actionOf(code);
    if (!action) {
      if (!repeat) this.#listener.press(undefined);
      return false;
    }
    if (repeat) {
      // Only a direction repeats, and only on the screen where it went down.
      if (this.#held.has(code) && DIRECTIONS.includes(action)) this.#listener.press(action);
      return true;
    }
    if (action === "attack" && this.#now() - this.#pointedAt > POINTER_REST_MS) this.#pointer = null;
    this.#hold(code);
    this.#listener.press(action);
    return true;
  }

  keyUp(code: string): void {
    // macOS reports no key going up while Command is down.
    if (code.startsWith("Meta")) this.release();
    else if (this.#held.delete(code)) this.#steer();
  }

  pointerMove(at: Point): void {
    this.#aimAt(at);
    this.#steer();
    this.#listener.point(at);
  }

  pointerDown(button: number, at: Point): void {
    this.#aimAt(at);
    this.#hold(`Mouse${button}`);
    if (button === 0) this.#listener.click(at);
  }

  pointerUp(button: number): void {
    this.keyUp(`Mouse${button}`);
  }

  loseFocus(): void {
    this.release();
    this.#listener.loseFocus();
  }

  /** Forgets all that is down. It counts again only when pressed anew. */
  release(): void {
    this.#held.clear();
    this.#steer();
  }

  #aimAt(at: Point): void {
    this.#pointer = at;
    this.#pointedAt = this.#now();
  }

  #hold(button: string): void {
    this.#held.add(button);
    this.#steer();
  }

  #steer(): void {
    const held = (action: Action): boolean => BINDINGS[action].some((button) => this.#held.has(button));
    this.#listener.steer({
      moveX: Number(held("right")) - Number(held("left")),
      moveY: Number(held("down")) - Number(held("up")),
      aim: this.#pointer ? { by: "pointer", ...this.#pointer } : { by: "keys" },
      attack: held("attack"),
      dash: held("dash"),
    });
  }
}
