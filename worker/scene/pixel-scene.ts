import { PALETTE } from "../../core/content/palette.ts";
import type { Point } from "../../core/math/angle.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import type { Scroll } from "../kernel/raster-api.ts";
import { Camera } from "./camera.ts";
import { type Canvas, CHEST_PX } from "./canvas.ts";
import { showEvent } from "./effects/event-visuals.ts";
import { VisualEffects } from "./effects/visual-effects.ts";
import type { GhostPose } from "./figures/ghost.ts";
import { drawAfterimage } from "./figures/hero.ts";
import { drawLayers } from "./layers.ts";
import { DOOR_FADE } from "./lighting.ts";
import { RoomVisit } from "./room-visit.ts";
import type { SceneOptions } from "./scene-options.ts";
import { Darkness } from "./text/attacks/darkness.ts";
import { GlyphLayer } from "./text/glyph-layer.ts";
import { Lessons } from "./words/lessons.ts";
import { PropHints } from "./words/prop-hints.ts";
import { TextLayout } from "./words/text-layout.ts";

const EMBER = { direction: -1.4, spread: 0.5, speed: 0.5, gravity: -0.001, drag: 1, lifeTicks: 220 };

/** Keeps what the scene in pixels remembers from tick to tick, and sets up each frame for `drawLayers`. */
export class PixelScene {
  readonly #canvas: Canvas;
  readonly #camera = new Camera();
  readonly #vfx: VisualEffects;
  readonly #glyphs: GlyphLayer;
  readonly #lessons = new Lessons();
  readonly #propHints = new PropHints();
  #picture: Picture;
  #visit: RoomVisit;
  /** Ticks shown since the run ended, which stops the picture's clock. */
  #ticksSinceEnd = 0;
  #origin: Point = { x: 0, y: 0 };

  constructor(canvas: Canvas, picture: Picture) {
    this.#canvas = canvas;
    this.#vfx = new VisualEffects(canvas);
    this.#glyphs = new GlyphLayer(canvas);
    this.#picture = picture;
    this.#visit = new RoomVisit(this.#vfx, picture, this.#propHints, -DOOR_FADE.length);
  }

  /** His chest, as last drawn. */
  get heroOnScreen(): Point {
    const { hero } = this.#picture;
    return { x: this.#origin.x + hero.x, y: this.#origin.y + hero.y - CHEST_PX };
  }

  /** Moves on to the next tick's picture, and into its room. */
  advance(picture: Picture): void {
    const vfx = this.#vfx;
    vfx.step();
    if (picture.room !== this.#picture.room)
      this.#visit = new RoomVisit(vfx, picture, this.#propHints, vfx.clock);
    this.#picture = picture;
  }

  /** Starts the effects and words for what happened in that tick. */
  observe(picture: Picture, events: readonly GameEvent[]): void {
    const vfx = this.#vfx;
    const { hero, room, time } = picture;
    vfx.letters.step(room.tiles);
    this.#visit.observe(picture, events);
    this.#lessons.observe(picture, events);
    for (const event of events) showEvent(vfx, event, picture);
    vfx.letters.disturb(hero, events);
    if (hero.pose === "dash" && time % 3 === 0)
      vfx.add("floor", 12, (progress) => drawAfterimage(this.#canvas, hero, progress));
  }

  stepAfterEnd(): void {
    this.#ticksSinceEnd++;
    this.#visit.words.observe(this.#picture, []);
    this.#vfx.step();
    this.#vfx.letters.step(this.#picture.room.tiles);
  }

  emitEmber({ x, y }: Point): void {
    this.#vfx.sparks({ x: x - this.#origin.x, y: y - this.#origin.y }, 1, "gold2", "fire1", EMBER);
  }

  fromHero({ x, y }: Point): Point {
    const hero = this.heroOnScreen;
    return { x: x - hero.x, y: y - hero.y };
  }

  draw(options: SceneOptions, ghost: GhostPose | null): Scroll {
    const canvas = this.#canvas;
    const { hero, room } = this.#picture;
    const { scroll, heroLift } = this.#beginFrame(options);
    const picture = { ...this.#picture, hero: { ...hero, y: hero.y - heroLift } };
    const layout = new TextLayout(canvas, options.view, picture);
    drawLayers({
      canvas,
      glyphs: this.#glyphs,
      room,
      view: layout.view,
      time: picture.time + this.#ticksSinceEnd,
      options,
      picture,
      truePicture: this.#picture,
      ghost,
      layout,
      darkness: new Darkness(picture),
      vfx: this.#vfx,
      visit: this.#visit,
      lessons: this.#lessons,
    });
    return scroll;
  }

  /** Moves the camera, and copies the ground to the screen. */
  #beginFrame({ view, effects }: SceneOptions): { scroll: Scroll; heroLift: number } {
    const { raster } = this.#canvas;
    const focus = this.#visit.words.focus(this.#canvas, view);
    const framed = this.#camera.frame(this.#picture, view, this.#vfx.clock, focus);
    const shake = effects.shake ? this.#vfx.shakeOffset : { x: 0, y: 0 };
    const [x, y] = [framed.x + shake.x, framed.y + 2 * shake.y];
    const scroll = {
      top: view.y / 2,
      bottom: (view.y + view.height) / 2,
      dCols: x - this.#origin.x,
      dRows: (y - this.#origin.y) / 2,
    };
    this.#origin = { x, y };
    Object.assign(this.#canvas, this.#origin);
    raster.begin(x, y, PALETTE.black);
    raster.clip(view.x, view.y, view.width, view.height);
    this.#glyphs.begin(view);
    return { scroll, heroLift: framed.heroLift };
  }
}
