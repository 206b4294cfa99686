import type { Point } from "../../core/math/angle.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import type { Scroll } from "../kernel/raster-api.ts";
import type { Canvas } from "./canvas.ts";
import type { GhostPose } from "./figures/ghost.ts";
import { PixelScene } from "./pixel-scene.ts";
import type { SceneOptions } from "./scene-options.ts";
import { Undercroft } from "./text/undercroft/undercroft.ts";

function undercroftOf(picture: Picture): Undercroft | null {
  return picture.room.kind === "undercroft" ? new Undercroft(picture) : null;
}

/** Shows pictures and events: in pixels or, in the undercroft, in letters. Nothing here feeds back into the game. */
export class Scene {
  /** The ghost, while it is in this room. */
  ghost: GhostPose | null = null;
  readonly #canvas: Canvas;
  readonly #pixels: PixelScene;
  #undercroft: Undercroft | null;
  #picture: Picture;

  /** Takes over the canvas's ground and particles. */
  constructor(canvas: Canvas, picture: Picture) {
    this.#canvas = canvas;
    this.#pixels = new PixelScene(canvas, picture);
    this.#undercroft = undercroftOf(picture);
    this.#picture = picture;
  }

  /** Takes in one tick. Every tick comes through here, drawn or not. */
  observe(picture: Picture, events: readonly GameEvent[]): void {
    if (picture.room !== this.#picture.room) this.#undercroft = undercroftOf(picture);
    this.#picture = picture;
    // The undercroft begins as pixels, so they follow the picture there too.
    this.#pixels.advance(picture);
    (this.#undercroft ?? this.#pixels).observe(picture, events);
  }

  /** One tick after the run has ended, so that death animations finish. */
  stepAfterEnd(): void {
    this.#pixels.stepAfterEnd();
    this.#undercroft?.observe(this.#picture, []);
  }

  /** Sends an ember up from a point of the screen. */
  emitEmber(at: Point): void {
    this.#pixels.emitEmber(at);
  }

  /** The vector from the hero, as last drawn, to a point of the screen. */
  fromHero(at: Point): Point {
    return (this.#undercroft ?? this.#pixels).fromHero(at);
  }

  /** Starts a frame with the scene. Returns how it has moved since the last, for the encoder. */
  draw(options: SceneOptions): Scroll {
    const { raster } = this.#canvas;
    const undercroft = this.#undercroft;
    this.#canvas.overHud = null;
    if (!undercroft) return this.#pixels.draw(options, this.ghost);
    if (!undercroft.isArriving) return undercroft.draw(raster, options, this.ghost);
    const scroll = this.#pixels.draw({ ...options, controlsHelp: [], teaches: false }, this.ghost);
    undercroft.drawArrival(raster, options, this.ghost, this.#pixels.heroOnScreen);
    return scroll;
  }
}
