import { SHOTS } from "../../core/content/combat/shots.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { PALETTE } from "../../core/content/palette.ts";
import type { Point } from "../../core/math/angle.ts";
import type { Effects } from "../../core/protocol/engine-api.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import type { RecapMarks } from "../../core/protocol/recap.ts";
import type { Status } from "../../core/protocol/status.ts";
import type { ControlsHelpLine, Rect } from "../../core/protocol/ui.ts";
import type { Scroll } from "../kernel/raster-api.ts";
import { Camera } from "./camera.ts";
import { type Canvas, CHEST_PX } from "./canvas.ts";
import { flashEdges, markOffscreen } from "./edges.ts";
import { showEvent } from "./effects/event-visuals.ts";
import { VisualEffects } from "./effects/visual-effects.ts";
import { drawAllies } from "./figures/allies.ts";
import { drawEnemy, drawFooting } from "./figures/figures.ts";
import { drawGhost, type GhostPose } from "./figures/ghost.ts";
import { drawAfterimage, drawHero, drawHeroSigns } from "./figures/hero.ts";
import { drawReadiness, readinessArea } from "./figures/readiness.ts";
import { drawPatches, drawShots, drawTether } from "./figures/shots.ts";
import { layGround, RoomTiles } from "./room/ground.ts";
import { type Drawable, Props } from "./room/props.ts";
import { drawTelegraphs } from "./room/telegraphs.ts";
import { Darkness, drawInDark } from "./text/attacks/darkness.ts";
import { fill, type TextPage } from "./text/attacks/page.ts";
import { TerminalAttacks } from "./text/attacks/terminal-attacks.ts";
import { tornHeartDrawing } from "./text/attacks/torn-heart.ts";
import { GlyphLayer } from "./text/glyph-layer.ts";
import { drawGlyphShots, putShotCores } from "./text/glyph-shots.ts";
import { lightRuneRings, putRuneRings, writeArrivals, writeIncantations } from "./text/spells.ts";
import { Undercroft } from "./text/undercroft/undercroft.ts";
import { Lessons } from "./words/lessons.ts";
import { PropHints } from "./words/prop-hints.ts";
import { drawKiller, drawRecapMarks } from "./words/recap-marks.ts";
import { RoomWords } from "./words/room-words.ts";
import { TextLayout } from "./words/text-layout.ts";

/** The darkness on each tick after entering a room. There are few steps, because each rewrites the whole view. */
const DOOR_FADE = [190, 190, 120, 120, 60, 60];
/** A moving light has few rings, because it rewrites the cells along each of them. */
const MOVING_STEPS = 5;
const MOST_SHOT_LIGHTS = 6;
/** The hero's lantern is at least this strong in the dark. */
const LANTERN_IN_DARK = 150;
const GLEAM_LOST = 150;

/** How a scene is to be shown. */
export interface SceneOptions {
  /** The part of the screen that it fills. Its top and height are even. */
  readonly view: Rect;
  readonly effects: Effects;
  /** The controls to show in the first room. With none, as behind the title, the scene has no signs or praise. */
  readonly controlsHelp: readonly ControlsHelpLine[];
  /** Whether someone is playing it, who may need the first fights' lessons. */
  readonly teaches?: boolean;
  /** With it, the dash and the special show their readiness under the hero. */
  readonly status?: Status | null;
  /** In a death's recap, these take the place of all other words. */
  readonly recap?: RecapMarks;
}

interface RoomScenery {
  readonly roomTiles: RoomTiles;
  readonly props: Props;
  readonly words: RoomWords;
  readonly attacks: TerminalAttacks;
  readonly undercroft: Undercroft | null;
  readonly enteredAt: number;
}

/** Turns pictures and events into pixels. Nothing here feeds back into the game. */
export class Scene {
  /** The ghost, while it is in this room. */
  ghost: GhostPose | null = null;
  readonly #canvas: Canvas;
  readonly #camera = new Camera();
  readonly #vfx: VisualEffects;
  readonly #glyphs: GlyphLayer;
  readonly #lessons = new Lessons();
  readonly #propHints = new PropHints();
  #picture: Picture;
  #scenery: RoomScenery;
  /** Ticks shown since the run ended, which stops the picture's clock. */
  #ticksSinceEnd = 0;
  #origin: Point = { x: 0, y: 0 };

  /** Takes over the canvas's ground and particles. */
  constructor(canvas: Canvas, picture: Picture) {
    this.#canvas = canvas;
    this.#vfx = new VisualEffects(canvas);
    this.#glyphs = new GlyphLayer(canvas);
    this.#picture = picture;
    this.#scenery = this.#enter(picture, -DOOR_FADE.length);
  }

  /** Takes in one tick. Every tick comes through here, drawn or not. */
  observe(picture: Picture, events: readonly GameEvent[]): void {
    const vfx = this.#vfx;
    vfx.step();
    if (picture.room !== this.#picture.room) this.#scenery = this.#enter(picture, vfx.clock);
    this.#picture = picture;
    const { undercroft, attacks } = this.#scenery;
    if (undercroft) {
      undercroft.observe(picture, events);
      return;
    }
    vfx.letters.step(picture.room.tiles);
    attacks.observe(picture, vfx.letters);
    this.#scenery.props.step(picture.sealed);
    this.#scenery.words.observe(picture, events);
    this.#lessons.observe(picture, events);
    for (const event of events) showEvent(vfx, event, picture);
    for (const { type, kind, x, y, amount } of events)
      if (type === "strike" && kind === "circle") vfx.letters.scatter({ x, y }, amount, 1.8);
    const { hero } = picture;
    if (hero.pose === "dash") vfx.letters.scatter(hero, 8, 1.6);
    else if (hero.pose === "walk") vfx.letters.scatter(hero, 4, 0.6);
    if (hero.pose === "dash" && picture.time % 3 === 0)
      vfx.add("floor", 12, (progress) => drawAfterimage(this.#canvas, hero, progress));
  }

  /** One tick after the run has ended, so that death animations finish. */
  stepAfterEnd(): void {
    this.#ticksSinceEnd++;
    this.#scenery.words.observe(this.#picture, []);
    this.#scenery.undercroft?.observe(this.#picture, []);
    this.#vfx.step();
    this.#vfx.letters.step(this.#picture.room.tiles);
  }

  /** Sends an ember up from a point of the screen. */
  emitEmber({ x, y }: Point): void {
    const at = { x: x - this.#origin.x, y: y - this.#origin.y };
    this.#vfx.sparks(at, 1, "gold2", "fire1", {
      direction: -1.4,
      spread: 0.5,
      speed: 0.5,
      gravity: -0.001,
      drag: 1,
      lifeTicks: 220,
    });
  }

  /** The vector from the hero's chest, as last drawn, to a point of the screen. */
  fromHero({ x, y }: Point): Point {
    const { hero } = this.#picture;
    const { undercroft } = this.#scenery;
    if (undercroft) return undercroft.fromHero({ x, y });
    return { x: x - this.#origin.x - hero.x, y: y - this.#origin.y - (hero.y - CHEST_PX) };
  }

  /** Starts a frame with the scene. Returns how it has moved since the last, for the encoder. */
  draw(options: SceneOptions): Scroll {
    const canvas = this.#canvas;
    const { undercroft } = this.#scenery;
    canvas.overHud = null;
    if (!undercroft) return this.#drawPixels(options);
    const lettered = { ...options, ghost: this.ghost };
    if (!undercroft.isArriving) return undercroft.draw(canvas.raster, lettered);
    const scroll = this.#drawPixels({ ...options, controlsHelp: [], teaches: false });
    const { x, y } = this.#picture.hero;
    undercroft.drawArrival(canvas.raster, lettered, { x: canvas.x + x, y: canvas.y + y - CHEST_PX });
    return scroll;
  }

  #drawPixels(options: SceneOptions): Scroll {
    const { view, effects, controlsHelp, teaches, status, recap } = options;
    const canvas = this.#canvas;
    const { scroll, picture } = this.#beginFrame(options);
    const time = picture.time + this.#ticksSinceEnd;
    const marks = status && readinessArea(picture, status);
    const hasLanded = recap && status?.tick === recap.tick;
    const glyphs = this.#glyphs;
    const layout = new TextLayout(canvas, view, picture);
    const page = { canvas, glyphs, room: picture.room, view: layout.view, time };
    const darkness = new Darkness(picture);

    // The drawing order, which docs/look.md explains. Nothing is drawn over a later layer.
    this.#drawFloor(page, picture, darkness);
    this.#drawFriendlyEffects(picture, time);
    this.#scenery.attacks.drawHazards(page, picture);
    if (marks) drawReadiness(canvas, picture, status);
    this.#vfx.draw("strike");
    drawTelegraphs(
      canvas,
      hasLanded && recap.lane ? { ...picture, warnings: [...picture.warnings, recap.lane] } : picture,
    );
    this.#drawFigures(time, effects.flashes, darkness);
    glyphs.recolour(() => {
      this.#light(picture, effects.flashes, darkness);
      this.#tint(view, effects.flashes);
    });

    if (marks) layout.take(marks);
    // Again, over the figures, unless that would hide some danger.
    if (marks && !layout.hidesDanger(marks)) drawReadiness(canvas, picture, status);
    markOffscreen(layout, picture);
    if (teaches) this.#lessons.draw(layout, picture, controlsHelp);
    if (recap) drawRecapMarks(layout, picture, recap, Boolean(hasLanded));
    else this.#drawWords(layout, picture, darkness, options);
    const drawTop = (): void => {
      drawShots(canvas, picture.shots, time, true);
      putShotCores(glyphs, picture.shots);
      glyphs.lay();
      drawHero(canvas, picture.hero, time, effects.flashes);
      if (hasLanded) drawKiller(canvas, picture, recap);
      glyphs.finish();
    };
    drawTop();

    const drawTornHeart = tornHeartDrawing(layout, picture, effects.shake);
    if (drawTornHeart)
      canvas.overHud = (slot) => {
        drawTornHeart(slot);
        // The heart crosses the view, where shots and the hero stay on top.
        canvas.raster.clip(view.x, view.y, view.width, view.height);
        glyphs.begin(view);
        drawTop();
      };
    return scroll;
  }

  #drawWords(
    layout: TextLayout,
    picture: Picture,
    darkness: Darkness,
    { controlsHelp, effects }: SceneOptions,
  ): void {
    this.#vfx.letters.drawWords(this.#glyphs, layout);
    writeIncantations(layout, picture);
    this.#scenery.words.draw(layout, picture, controlsHelp, effects.damageNumbers);
    writeArrivals(layout, picture);
    darkness.writeSmoke(layout);
    this.#glyphs.lay();
  }

  #enter(picture: Picture, enteredAt: number): RoomScenery {
    const { room } = picture;
    const roomTiles = new RoomTiles(room);
    this.#vfx.clear();
    layGround(this.#canvas, roomTiles);
    const attacks = new TerminalAttacks();
    attacks.observe(picture, this.#vfx.letters);
    return {
      roomTiles,
      props: new Props(this.#canvas, roomTiles),
      words: new RoomWords(this.#propHints),
      attacks,
      undercroft: room.kind === "undercroft" ? new Undercroft(picture) : null,
      enteredAt,
    };
  }

  /** Moves the camera and lays the ground. Returns the picture with the hero where he is to be drawn. */
  #beginFrame({ view, effects }: SceneOptions): { scroll: Scroll; picture: Picture } {
    const { raster } = this.#canvas;
    const { hero } = this.#picture;
    const focus = this.#scenery.words.focus(this.#canvas, view);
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
    return { scroll, picture: { ...this.#picture, hero: { ...hero, y: hero.y - framed.heroLift } } };
  }

  #drawFloor(page: TextPage, picture: Picture, darkness: Darkness): void {
    const { canvas, glyphs, time } = page;
    // The last floor's paving gleams by itself, and must go dark too.
    if (this.#scenery.roomTiles.materials.gleam)
      fill(page, page.view, PALETTE.black, GLEAM_LOST * darkness.depth);
    this.#scenery.props.drawFlat(picture);
    this.#scenery.attacks.drawGround(page, picture);
    canvas.shadow(picture.hero.x, picture.hero.y, 4);
    for (const enemy of picture.enemies) drawFooting(canvas, enemy, time);
    this.#vfx.draw("floor");
    this.#vfx.letters.drawLying(glyphs);
    putRuneRings(glyphs, picture);
    glyphs.lay();
  }

  #drawFriendlyEffects(picture: Picture, time: number): void {
    const canvas = this.#canvas;
    drawPatches(canvas, picture.shots, time);
    if (this.ghost) drawGhost(canvas, this.ghost);
    this.#vfx.draw("burst");
    canvas.raster.drawParticles(canvas.x, canvas.y);
    for (const { id, kind, x, y } of picture.pickups)
      canvas.centre(canvas.frame(`pickup.${kind}`, id + time / 12), x, y - 1);
    drawTether(canvas, picture);
    drawShots(canvas, picture.shots, time, false);
    this.#vfx.draw("air");
    drawAllies(canvas, picture, time);
    drawHeroSigns(canvas, picture.hero, time);
    this.#vfx.letters.drawAloft(this.#glyphs);
    drawGlyphShots(canvas, this.#glyphs, picture);
    this.#glyphs.lay();
  }

  #drawFigures(time: number, flashes: boolean, darkness: Darkness): void {
    // With the hero where he really is, so that the camera's odd pixel cannot make a figure flicker.
    const picture = this.#picture;
    const { hero, enemies } = picture;
    const standing: Drawable[] = [
      ...this.#scenery.props.standing(picture, this.#vfx.clock, darkness.isOut),
      ...enemies.map((enemy) => ({
        y: enemy.y,
        draw: () =>
          darkness.hides(enemy)
            ? drawInDark(this.#canvas, enemy, time)
            : drawEnemy(this.#canvas, enemy, hero, time, flashes),
      })),
    ];
    for (const { draw } of standing.sort((a, b) => a.y - b.y)) draw();
  }

  /** A flash along the edges, and the dark that lifts after a door. */
  #tint(view: Rect, flashes: boolean): void {
    const { flashColour, clock } = this.#vfx;
    if (flashes && flashColour !== null) flashEdges(this.#canvas, view, flashColour);
    const dark = DOOR_FADE[clock - this.#scenery.enteredAt];
    if (dark) this.#canvas.raster.rect(view.x, view.y, view.width, view.height, PALETTE.black, dark);
  }

  #light(picture: Picture, flashes: boolean, darkness: Darkness): void {
    const canvas = this.#canvas;
    const { props, roomTiles } = this.#scenery;
    const { hero } = picture;
    props.light(picture, this.#vfx.clock, darkness.isOut);
    lightRuneRings(canvas, picture);
    const { lantern, ambient } = roomTiles.floor;
    canvas.light(
      hero.x,
      hero.y,
      40,
      0xfff0d8,
      lantern + darkness.depth * Math.max(0, LANTERN_IN_DARK - lantern),
      MOVING_STEPS,
    );
    for (const { kind, x, y } of picture.enemies) {
      const { aura, radiusPx } = ENEMIES.get(kind);
      if (aura && darkness.depth < 1) canvas.light(x, y - CHEST_PX, 4 * radiusPx, PALETTE[aura], 60, 3);
    }
    const lit = picture.shots.filter(({ kind }) => SHOTS.get(kind).hostile);
    for (const { kind, x, y } of lit.slice(0, MOST_SHOT_LIGHTS))
      canvas.light(x, y - CHEST_PX, 9, PALETTE[SHOTS.get(kind).colour], 80, 2);
    if (flashes) this.#vfx.draw("light");
    canvas.raster.shade(darkness.ambient(ambient));
  }
}
