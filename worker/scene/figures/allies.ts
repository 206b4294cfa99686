// Those who fight for the hero. They lie under telegraphs and enemies, and none has an outline or a shadow.
import { PALETTE } from "../../../core/content/palette.ts";
import { stepFrom } from "../../../core/math/angle.ts";
import type { Figure, HeroFigure, Picture } from "../../../core/protocol/picture.ts";
import { NO_STRIPES } from "../../kernel/raster-api.ts";
import { type Canvas, FEET_PX, glow, OPAQUE } from "../canvas.ts";
import { facesLeft, poseFrame, progressOf } from "./figures.ts";
import { drawWeapon } from "./held-weapon.ts";

/** More than a fight ever has. A replay may claim any number. */
const MOST_ALLIES = 12;
const SERVANT_OPACITY = 216;
const HOVER_PX = 2;
const BUTT_PX = 4;
const GLASS = { tint: PALETTE.blue4, tintAmount: 150, opacity: 208, glow: true };

function drawServant(canvas: Canvas, servant: Figure, time: number): void {
  const { pose, angle, id } = servant;
  const progress = progressOf(servant, time);
  const sprite =
    pose === "spawn" || pose === "attack"
      ? canvas.frameAt(pose === "spawn" ? "servant.spawn" : "servant.bite", progress)
      : poseFrame(canvas, servant, time);
  const { x, y } = stepFrom(servant, angle, pose === "attack" ? Math.round(BUTT_PX * (1 - progress)) : 0);
  const lift = pose === "spawn" ? 0 : HOVER_PX + (((time >> 4) + id) & 1);
  canvas.stand(sprite, x, y - lift, { flip: facesLeft(angle), opacity: SERVANT_OPACITY });
}

/** The hero and her weapon in pale glass, standing on a sliver of mirror. */
function drawReflection(canvas: Canvas, reflection: Figure, hero: HeroFigure, time: number): void {
  const { x, y, pose, angle } = reflection;
  const figure: HeroFigure = { ...reflection, kind: hero.kind, looks: 0, swings: hero.swings };
  const { raster } = canvas;
  raster.ellipse(canvas.x + x, canvas.y + y + FEET_PX, 6, 2, glow("blue3"), 110);
  canvas.ray(x, y + FEET_PX + 1, 0, -3 + ((time >> 3) & 3), (time >> 3) & 3, 1, glow("blue5"), OPAQUE);
  const sprite = pose === "spawn" ? canvas.frame(`${hero.kind}.windup`) : poseFrame(canvas, figure, time);
  canvas.stand(sprite, x, y, { ...GLASS, flip: facesLeft(angle) });
  // A turned sprite has no opacity of its own.
  raster.beginStencil();
  drawWeapon(canvas, figure, time);
  raster.endStencil(glow("blue4"), GLASS.opacity, 0, 0, NO_STRIPES);
}

export function drawAllies(canvas: Canvas, { allies, hero }: Picture, time: number): void {
  const reflection = allies.findLast(({ kind }) => kind === "reflection");
  if (reflection) drawReflection(canvas, reflection, hero, time);
  for (const ally of allies.slice(0, MOST_ALLIES))
    if (ally.kind === "servant") drawServant(canvas, ally, time);
}
