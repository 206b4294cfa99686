import type { ColourName } from "../../../core/content/palette.ts";
import { LOOKS, type Picture } from "../../../core/protocol/picture.ts";
import type { Status } from "../../../core/protocol/status.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { type Canvas, glow, OPAQUE } from "../canvas.ts";

const BELOW_PX = 6;
const SPECIAL_PX = 5;
const MOST_DASHES = 4;
/** A small heart, with its margin. */
const PRICE = { width: 7, height: 6 };

/** A press first calls back a thrown spear, or blinks to a marked enemy, and that is free. */
function showsPrice({ hero, enemies }: Picture, status: Status): boolean {
  return (
    status.canBuySpecial === true &&
    !(hero.looks & LOOKS.unarmed) &&
    !enemies.some(({ looks }) => looks & LOOKS.marked)
  );
}

/** The most that the marks cover of the room. Out of a fight, there are none unless something is recharging. */
export function readinessArea(picture: Picture, status: Status): Rect | null {
  const { hero, sealed } = picture;
  const isRested = status.dashes === status.maxDashes && (status.specialCharge ?? 100) === 100;
  if (hero.pose === "death" || (isRested && !sealed)) return null;
  const area = { x: hero.x - 7, y: hero.y + BELOW_PX - 1, width: 14, height: 3 };
  return showsPrice(picture, status)
    ? { ...area, width: area.width + PRICE.width, height: PRICE.height }
    : area;
}

/** Under the hero's feet: a dot for each dash, and a bar that fills for the special. A heart follows it while blood would buy it. */
export function drawReadiness(canvas: Canvas, picture: Picture, status: Status): void {
  const { hero } = picture;
  const { dashes, maxDashes, specialCharge } = status;
  const dots = Math.min(maxDashes, MOST_DASHES);
  const dotPx = dots > 2 ? 1 : 2;
  const dotsPx = dots * (dotPx + 1);
  const width = dotsPx + (specialCharge === null ? -1 : SPECIAL_PX);
  const [left, top] = [canvas.x + hero.x - (width >> 1), canvas.y + hero.y + BELOW_PX];
  const mark = (x: number, length: number, colour: ColourName): void =>
    canvas.raster.rect(left + x, top, length, 1, glow(colour), OPAQUE);

  canvas.raster.rect(left, top - 1, width, 3, glow("black"), OPAQUE);
  const ready = hero.looks & LOOKS.winded ? "stone3" : "teal4";
  for (let nth = 0; nth < dots; nth++) mark(nth * (dotPx + 1), dotPx, nth < dashes ? ready : "stone0");
  if (specialCharge === null) return;
  mark(dotsPx, SPECIAL_PX, "stone0");
  mark(dotsPx, Math.floor((SPECIAL_PX * specialCharge) / 100), specialCharge === 100 ? "gold2" : "gold0");
  if (!showsPrice(picture, status)) return;
  canvas.raster.rect(left + width, top - 1, PRICE.width, PRICE.height, glow("black"), OPAQUE);
  canvas.raster.sprite(canvas.frame("tithe.mark").handle, left + width + 1, top);
}
