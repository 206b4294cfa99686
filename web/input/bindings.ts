import type { Hint } from "../../worker/contract/ui.ts";

/** Buttons are physical keys as `event.code` names them, and `Mouse0` to `Mouse2`. The first is shown in hints. */
export const BINDINGS = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  attack: ["KeyJ", "Mouse0"],
  dash: ["Space", "KeyK", "Mouse2"],
  map: ["KeyM"],
  back: ["Escape"],
  confirm: ["Enter", "NumpadEnter"],
  reroll: ["KeyR"],
  pick1: ["Digit1", "Numpad1"],
  pick2: ["Digit2", "Numpad2"],
  pick3: ["Digit3", "Numpad3"],
  pick4: ["Digit4", "Numpad4"],
} satisfies Record<string, readonly string[]>;

export type Action = keyof typeof BINDINGS;

export const PICKS: readonly Action[] = ["pick1", "pick2", "pick3", "pick4"];
export const DIRECTIONS: readonly Action[] = ["up", "down", "left", "right"];

export function actionOf(button: string): Action | undefined {
  return (Object.keys(BINDINGS) as Action[]).find((action) => BINDINGS[action].includes(button));
}

export function keyLabel(action: Action): string {
  return (BINDINGS[action][0] ?? "").replace(/^(Key|Digit)/, "").replace("Escape", "Esc");
}

/** The controls as the first room shows them. */
export function controlHints(): Hint[] {
  return [
    { action: "Move", keys: (["up", "left", "down", "right"] as const).map(keyLabel).join("") },
    { action: "Attack", keys: `${keyLabel("attack")} or left click` },
    { action: "Dash", keys: `${keyLabel("dash")} or right click` },
    { action: "Map", keys: keyLabel("map") },
    { action: "Pause", keys: keyLabel("back") },
  ];
}
