// Urns, kegs and jars. Like figures, and unlike the scenery, they ignore the light.
import { CRACK } from "../../../core/content/dungeon/props.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { distance, radiansOf } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Picture, PropView } from "../../../core/protocol/picture.ts";
import { type Canvas, glow } from "../canvas.ts";
import { drawOutline, opacityBefore } from "../figures/figures.ts";
import type { Drawable } from "./drawable.ts";

/** Within this distance of the hero, which is about a sword's reach, a prop is outlined in gold. */
const IN_REACH_PX = 20;
const GLINT_FRAME_TICKS = 6;
const GLINT_CYCLE_FRAMES = 22;
const TUMBLE_TICKS = 3;

export function looseProps({ props }: Picture): PropView[] {
  return props.filter(({ kind }) => kind !== CRACK);
}

function drawStill(canvas: Canvas, prop: PropView, { hero, time }: Picture): void {
  const { id, kind, x, y } = prop;
  const sprite = canvas.frame(`prop.${kind}`);
  if (distance(hero, prop) <= IN_REACH_PX) drawOutline(canvas, sprite, prop, false, "gold2");
  canvas.stand(sprite, x, y, { glow: true, opacity: opacityBefore(hero, sprite, prop) });
  const beat = Math.floor(time / GLINT_FRAME_TICKS) + (mix(id, 0) >>> 8);
  const glint = canvas.strip("sparkle.glint")[beat % GLINT_CYCLE_FRAMES];
  if (glint) canvas.centre(glint, x - 2, y - 4);
}

/** A keg rolls, and the others rock, with lines of speed behind them. */
function drawSliding(canvas: Canvas, { kind, x, y, angle, since }: PropView, time: number): void {
  const beat = Math.floor((time - since) / TUMBLE_TICKS);
  const radians = radiansOf(angle);
  for (const aside of [-3, 0, 3]) {
    const [fromX, fromY] = [
      x - Math.round(aside * Math.sin(radians)),
      y + Math.round(aside * Math.cos(radians)),
    ];
    canvas.ray(
      fromX,
      fromY - 1,
      radians,
      -Math.min(14, 7 + 3 * beat) + Math.abs(aside),
      -6,
      1,
      glow("bone2"),
      150,
    );
  }
  const sprite =
    kind === "powder-keg" ? canvas.frame("prop.keg-rolling", beat) : canvas.frame(`prop.${kind}`);
  canvas.stand(sprite, x, y - (beat & 1), { glow: true, flip: (beat & 2) > 0 });
}

/** It trembles, in the red outline of whatever is about to attack. */
function drawLit(canvas: Canvas, { kind, x, y }: PropView, time: number): void {
  const beat = Math.floor(time / TUMBLE_TICKS);
  const at = { x: x + (beat & 1), y };
  const sprite = canvas.frame(`prop.${kind}`);
  drawOutline(canvas, sprite, at, false, "red3");
  canvas.stand(sprite, at.x, y, { glow: true });
  canvas.centre(canvas.frame("sparkle.fuse", beat), at.x, y - 8);
}

export function standingProps(canvas: Canvas, picture: Picture): Drawable[] {
  return looseProps(picture).map((prop) => ({
    y: prop.y,
    draw() {
      if (prop.state === "sliding") drawSliding(canvas, prop, picture.time);
      else if (prop.state === "lit") drawLit(canvas, prop, picture.time);
      else drawStill(canvas, prop, picture);
    },
  }));
}

export function lightFuses(canvas: Canvas, picture: Picture): void {
  for (const { x, y, state } of looseProps(picture))
    if (state === "lit") canvas.light(x, y - 4, 16, PALETTE.gold2, 70, 3);
}
