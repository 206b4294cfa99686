import { spriteFrames } from "../../core/art/loaded-sprites.ts";
import { GLOWING } from "../../core/art/sheet.ts";
import { type ColourName, PALETTE } from "../../core/content/palette.ts";
import type { HeartSlotOp } from "../../core/protocol/ui.ts";
import type { Raster, SpriteStyle } from "../kernel/raster-api.ts";

export const OPAQUE = 256;
/** A figure's feet are this far below its position. */
export const FEET_PX = 3;
/** Weapons, shots and sparks are drawn this far above the ground that they are over. */
export const CHEST_PX = 3;

/** A paint that lighting leaves alone. */
export function glow(name: ColourName): number {
  return (GLOWING | PALETTE[name]) >>> 0;
}

/** What shapes are drawn in on the stencil. */
export const STENCIL_PAINT = PALETTE.white;
export const DIMMED = ":dimmed";

/** Three quarters of a pixel's or a paint's brightness. */
export function dimmed(pixel: number): number {
  return pixel - ((pixel >>> 2) & 0x3f3f3f);
}

export interface SpriteFrame {
  readonly handle: number;
  readonly width: number;
  readonly height: number;
}

/** The raster, with the art loaded into it on first use, and a movable origin for drawing in a room's pixels. */
export class Canvas {
  readonly raster: Raster;
  /** Where the room's top left corner is on the current target. */
  x = 0;
  y = 0;
  /** What this frame's scene does to the HUD, once that has been drawn. */
  overHud: ((slot: HeartSlotOp) => void) | null = null;
  readonly #frames = new Map<string, readonly SpriteFrame[]>();

  constructor(raster: Raster) {
    this.raster = raster;
  }

  /** With `DIMMED` after its id, the sprite is darker. */
  strip(id: string): readonly SpriteFrame[] {
    let frames = this.#frames.get(id);
    if (!frames) {
      frames = spriteFrames(id.replace(DIMMED, "")).map((frame) => ({
        handle: this.raster.addSprite(
          id.endsWith(DIMMED) ? { ...frame, pixels: frame.pixels.map(dimmed) } : frame,
        ),
        width: frame.width,
        height: frame.height,
      }));
      this.#frames.set(id, frames);
    }
    return frames;
  }

  /** The index wraps round the strip. */
  frame(id: string, index = 0): SpriteFrame {
    const frames = this.strip(id);
    const sprite = frames[Math.abs(Math.floor(index)) % frames.length];
    if (!sprite) throw new Error(`The sprite "${id}" has no frames.`);
    return sprite;
  }

  /** The frame at `progress`, from 0 to 1, through a strip. It holds on the last. */
  frameAt(id: string, progress: number): SpriteFrame {
    const { length } = this.strip(id);
    return this.frame(id, Math.max(0, Math.min(length - 1, progress * length)));
  }

  /** Draws a sprite standing on a point. */
  stand(sprite: SpriteFrame, x: number, y: number, style?: SpriteStyle): void {
    this.raster.sprite(
      sprite.handle,
      this.x + x - (sprite.width >> 1),
      this.y + y + FEET_PX + 1 - sprite.height,
      style,
    );
  }

  centre(sprite: SpriteFrame, x: number, y: number, style?: SpriteStyle): void {
    this.raster.sprite(
      sprite.handle,
      this.x + x - (sprite.width >> 1),
      this.y + y - (sprite.height >> 1),
      style,
    );
  }

  shadow(x: number, y: number, radius: number): void {
    this.raster.ellipse(
      this.x + x,
      this.y + y + FEET_PX,
      radius,
      Math.max(1, radius >> 1),
      PALETTE.black,
      110,
    );
  }

  /** Part of a ring, or with the last two left out, all of it. */
  ring(
    x: number,
    y: number,
    inner: number,
    outer: number,
    paint: number,
    opacity: number,
    radians = 0,
    halfArc = Math.PI,
  ): void {
    this.raster.sector(
      this.x + x,
      this.y + y,
      Math.max(0, Math.round(inner)),
      Math.round(outer),
      radians,
      halfArc,
      paint,
      Math.round(opacity),
    );
  }

  /** A band along a direction, between two distances from a point. */
  ray(
    x: number,
    y: number,
    radians: number,
    from: number,
    to: number,
    width: number,
    paint: number,
    opacity: number,
  ): void {
    const along = (distance: number, origin: number, part: number): number =>
      Math.round(origin + distance * part);
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    const [left, top] = [this.x + x, this.y + y];
    this.raster.line(
      along(from, left, cos),
      along(from, top, sin),
      along(to, left, cos),
      along(to, top, sin),
      width,
      paint,
      Math.round(opacity),
    );
  }

  light(x: number, y: number, radius: number, colour: number, strength: number, steps: number): void {
    this.raster.light(this.x + x, this.y + y, radius, colour, Math.round(strength), steps);
  }
}
