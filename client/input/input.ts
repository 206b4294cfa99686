import type { Point } from "../../core/math/angle.ts";
import { type Action, buttonsWhere, isFightButton } from "../../core/protocol/actions.ts";
import type { Controls } from "../../core/protocol/input.ts";
import type { Clock } from "../host/host.ts";
import { actionOf, DIRECTIONS, WALK_BUTTON } from "./bindings.ts";
import { Pad } from "./gamepad.ts";
import { type Device, KeyLabels } from "./key-labels.ts";
import { KeyTaps } from "./key-taps.ts";
import type { InputListener, KeyPress } from "./listener.ts";
import { TouchInput } from "./touch.ts";

/** Once the pointer has been still for this long, attacking by key goes back to aiming by keys. */
const POINTER_REST_MS = 1000;

/** Turns buttons and the pointer into actions for menus and controls for the fight. The device used last steers. */
export class InputRouter {
  readonly pad: Pad;
  readonly touch: TouchInput;
  readonly taps: KeyTaps;
  readonly #listener: InputListener;
  readonly #now: () => number;
  readonly #held = new Map<string, Action | undefined>();
  /** The held keys that went down on this screen. Only they repeat in a menu. */
  readonly #repeating = new Set<string>();
  readonly #layout = new Map<string, string>();
  #device: Device = "keyboard";
  #keyLabels: KeyLabels | null = null;
  #pointer: Point | null = null;
  #pointedAt = 0;

  constructor(listener: InputListener, clock: Clock) {
    const now = (): number => clock.now();
    this.taps = new KeyTaps(listener, this, clock);
    this.#listener = listener;
    this.#now = now;
    this.pad = new Pad(listener, now, (isUse) => this.use(isUse ? "gamepad" : this.#device));
    this.touch = new TouchInput(listener, () => this.use("touch"));
  }

  /** The same object until something in it changes. */
  get keyLabels(): KeyLabels {
    const { keys, tapsOnly, easyPadSpecial } = this.#listener;
    if (
      this.#keyLabels?.easyPadSpecial !== easyPadSpecial ||
      this.#keyLabels?.keys !== keys ||
      this.#keyLabels.tapsOnly !== tapsOnly
    )
      this.#keyLabels = new KeyLabels(this.#device, keys, this.#layout, tapsOnly, easyPadSpecial);
    return this.#keyLabels;
  }

  /** Records the character that a key types in the player's keyboard layout. */
  learn(code: string, character: string): void {
    if (character.length !== 1 || this.#layout.get(code) === character) return;
    this.#layout.set(code, character);
    this.#keyLabels = null;
  }

  use(device: Device): void {
    if (device !== this.#device) {
      this.#device = device;
      this.#keyLabels = null;
      this.#listener.refresh();
    }
    this.#sendControls();
  }

  /** Returns true if the game uses the key, so that the host should not act on it. */
  keyDown({ code, key, repeat, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    if (key && !shiftKey) this.learn(code, key);
    const action = actionOf(this.#listener.keys, code);
    const press = { device: "keys", button: action ?? code, fights: isFightButton(action) } as const;
    if (repeat) {
      // Only a direction repeats, and only on the screen where it went down.
      if (action && this.#repeating.has(code) && DIRECTIONS.includes(action))
        this.#listener.press(action, press);
      return action !== undefined;
    }
    // A character that a screen takes must not also be typed, or start the browser's own search.
    if (this.#listener.takeKey(code))
      return key?.length === 1 || actionOf(this.#listener.keys, code) !== undefined;
    const pointerRests = this.#now() - this.#pointedAt > POINTER_REST_MS && !this.#followsPointer;
    if (action === "attack" && pointerRests) this.#pointer = null;
    // Only a bound key switches the device to the keyboard, so that a phone's volume keys do not.
    if (action) this.#hold(code);
    this.#repeating.add(code);
    this.#listener.press(action, press);
    return action !== undefined;
  }

  keyUp(code: string): void {
    this.#repeating.delete(code);
    // macOS reports no key going up while Command is down.
    if (code.startsWith("Meta")) this.release();
    else if (this.#held.delete(code)) this.#sendControls();
  }

  pointerMove(at: Point): void {
    this.#aimAt(at);
    this.#sendControls();
    this.#listener.point(at);
  }

  pointerDown(button: number, at: Point): void {
    const { live } = this.#listener;
    this.#aimAt(at);
    const name = `Mouse${button}`;
    if (live && name === WALK_BUTTON && this.#listener.tapsOnly) {
      this.#held.set(name, undefined);
      this.taps.stopWalking();
    } else if (live) this.#hold(name);
    if (button === 0) this.taps.stopAttacking();
    // The click comes first, since a change of device may move what was clicked.
    if (button === 0) this.#listener.click(at, "mouse");
    this.use("keyboard");
  }

  /** Scrolls by whole rows; down for a positive number. */
  wheel(at: Point, rows: number): void {
    this.#listener.scroll(at, rows);
  }

  pointerUp(button: number): void {
    this.keyUp(`Mouse${button}`);
  }

  /** Call it when the window loses focus or a gamepad disconnects. */
  loseFocus(): void {
    this.release();
    this.#listener.loseFocus();
  }

  /** Releases every button. One that is still down has no effect until it is pressed again. */
  release(): void {
    this.#held.clear();
    this.touch.release();
    this.changeScreen();
  }

  /** No press carries over to another screen, but a direction that is held goes on moving the hero. */
  changeScreen(): void {
    this.#repeating.clear();
    this.taps.changeScreen();
    for (const [button, action] of this.#held)
      if (!action || !DIRECTIONS.includes(action)) this.#held.delete(button);
    this.pad.changeScreen();
    this.touch.changeScreen();
    this.#sendControls();
  }

  #aimAt(at: Point): void {
    this.#pointer = at;
    this.#pointedAt = this.#now();
  }

  #hold(button: string): void {
    this.#held.set(button, actionOf(this.#listener.keys, button));
    this.use("keyboard");
  }

  get #followsPointer(): boolean {
    return this.#listener.tapsOnly && this.#held.has(WALK_BUTTON);
  }

  get #controls(): Controls {
    const held = (action: Action): boolean => [...this.#held.values()].includes(action);
    return {
      moveX: Number(held("right")) - Number(held("left")),
      moveY: Number(held("down")) - Number(held("up")),
      aim: this.#pointer ? { by: "pointer", ...this.#pointer } : { by: "keys" },
      ...buttonsWhere(held),
      ...(this.#followsPointer && { followsPointer: true }),
    };
  }

  #sendControls(): void {
    const keys = this.#controls;
    const device = { keyboard: keys, gamepad: this.pad.controls, touch: this.touch.controls }[this.#device];
    // A key that is held outranks a stick, which may only be drifting.
    const { moveX, moveY } = keys.moveX || keys.moveY ? keys : device;
    this.#listener.steer({ ...device, moveX, moveY });
  }
}
