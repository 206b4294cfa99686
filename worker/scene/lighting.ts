// The lights of one frame, and the tints that lie over all of it.
import { SHOTS } from "../../core/content/combat/shots.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { PALETTE } from "../../core/content/palette.ts";
import { CHEST_PX } from "./canvas.ts";
import { flashEdges } from "./edges.ts";
import type { PixelFrame } from "./pixel-frame.ts";
import { lightRuneRings } from "./text/spells.ts";

/** The darkness on each tick after entering a room. There are few steps, because each rewrites the whole view. */
export const DOOR_FADE = [190, 190, 120, 120, 60, 60];
/** A moving light has few rings, because it rewrites the cells along each of them. */
const MOVING_STEPS = 5;
const MOST_SHOT_LIGHTS = 6;
/** The hero's lantern is at least this strong in the dark. */
const LANTERN_IN_DARK = 150;

function lightLantern({ canvas, picture: { hero }, darkness, visit }: PixelFrame): void {
  const { lantern } = visit.roomTiles.floor;
  const strength = lantern + darkness.depth * Math.max(0, LANTERN_IN_DARK - lantern);
  canvas.light(hero.x, hero.y, 40, 0xfff0d8, strength, MOVING_STEPS);
}

/** The coloured light of spells, auras, shots and blasts. */
function lightFight({ canvas, options, picture, darkness, vfx }: PixelFrame): void {
  lightRuneRings(canvas, picture);
  for (const { kind, x, y } of picture.enemies) {
    const { aura, radiusPx } = ENEMIES.get(kind);
    if (aura && darkness.depth < 1) canvas.light(x, y - CHEST_PX, 4 * radiusPx, PALETTE[aura], 60, 3);
  }
  const hostile = picture.shots.filter(({ kind }) => SHOTS.get(kind).hostile);
  for (const { kind, x, y } of hostile.slice(0, MOST_SHOT_LIGHTS))
    canvas.light(x, y - CHEST_PX, 9, PALETTE[SHOTS.get(kind).colour], 80, 2);
  if (options.effects.flashes) vfx.draw("light");
}

/** A flash along the edges, and the dark that lifts after a door. */
function tint({ canvas, options: { view, effects }, vfx, visit }: PixelFrame): void {
  if (effects.flashes && vfx.flashColour !== null) flashEdges(canvas, view, vfx.flashColour);
  const dark = DOOR_FADE[vfx.clock - visit.enteredAt];
  if (dark) canvas.raster.rect(view.x, view.y, view.width, view.height, PALETTE.black, dark);
}

export function lightFrame(frame: PixelFrame): void {
  const { canvas, picture, darkness, vfx, visit } = frame;
  visit.props.light(picture, vfx.clock, darkness.isOut);
  lightLantern(frame);
  // In a crowd, those lights would make safe ground look red.
  if (!visit.crowding.isCrowded) lightFight(frame);
  canvas.raster.shade(darkness.ambient(visit.roomTiles.floor.ambient));
  tint(frame);
}
