import { heroButton } from "../../../core/content/hero-buttons.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { Status } from "../../../core/protocol/status.ts";
import { ruleOf } from "../../../core/rules/build.ts";
import { STICK_RADIUS_PX, type TouchButton, type TouchInput, touchButtons } from "../../input/touch.ts";
import { centred, grown, type Painter, pixelsOf } from "../painter.ts";

const ROTATE_HINT = "Turn your phone sideways for a wider view.";
const ROTATE_HINT_MS = 4000;
/** On the special's button, while blood would buy it. */
const HEART_ICON = [".#..#.", "######", "######", "######", ".####.", "..##.."];

/** Translucent, so that the controls never hide an enemy. */
function drawDisc(ui: Painter, centre: Point, radius: number, colour: ColourName, amount: number): void {
  const [x, y] = [Math.round(centre.x), Math.round(centre.y)];
  for (let down = -radius; down < radius; down++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (down + 0.5) ** 2));
    ui.wash({ x: x - half, y: y + down, width: 2 * half, height: 1 }, colour, amount);
  }
}

function drawButton(ui: Painter, button: TouchButton, held: boolean, ink: ColourName): void {
  const { icon } = button;
  const corner = { x: button.x - icon.length / 2, y: button.y - icon.length / 2 };
  drawDisc(ui, button, button.radius, held ? "white" : "stone4", held ? 170 : 110);
  drawDisc(ui, button, button.radius - 1, held ? "blue2" : "ink", 150);
  for (const [down, line] of icon.entries())
    for (const { index, 0: stroke } of line.matchAll(/#+/g))
      ui.fill({ x: corner.x + index, y: corner.y + down, width: stroke.length, height: 1 }, ink);
}

/** What a press would do for this hero, now. */
function faceOf({ action, icon }: TouchButton, status: Status): { icon: readonly string[]; ink: ColourName } {
  if (action !== "special")
    return { icon: heroButton(ruleOf(status.build), action)?.touch?.icon ?? icon, ink: "stone5" };
  if (status.canBuySpecial) return { icon: HEART_ICON, ink: "gold2" };
  return { icon, ink: status.specialCharge === 100 ? "gold2" : "stone2" };
}

/** The stick lies under the thumb, or faintly in its corner while no thumb is down. */
export function drawTouchControls(ui: Painter, touch: TouchInput, status: Status): void {
  const rest = {
    x: STICK_RADIUS_PX + (ui.narrow ? 1 : 4),
    y: 2 * (ui.rows - Math.max(ui.hudRows.bottom, 5)) - STICK_RADIUS_PX - 2,
  };
  const { stick } = touch;
  drawDisc(ui, stick?.from ?? rest, STICK_RADIUS_PX, "stone4", stick ? 70 : 36);
  drawDisc(ui, stick?.at ?? rest, 4, "white", stick ? 150 : 50);
  for (const button of touchButtons(ui)) {
    const { icon, ink } = faceOf(button, status);
    drawButton(ui, { ...button, icon }, touch.holds(button.action), ink);
  }
}

/** Tells a player who fights on an upright phone, once and for a few seconds, that sideways shows more. */
export class RotateHint {
  #shownAt: number | undefined;

  draw(ui: Painter, inFight: boolean): void {
    if (!inFight || !ui.touch || ui.cols >= 2 * ui.rows) return;
    this.#shownAt ??= ui.now;
    if (ui.now - this.#shownAt >= ROTATE_HINT_MS) return;
    const box = { col: centred(ui.cols, ROTATE_HINT.length), row: 6, cols: ROTATE_HINT.length, rows: 1 };
    ui.rounded(grown(pixelsOf(box), 2, 1), "earth1");
    ui.text(box.col, box.row, ROTATE_HINT, "gold3");
  }
}
