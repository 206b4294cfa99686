import type { ColourName } from "../../../core/content/palette.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Burst } from "../../kernel/raster-api.ts";
import { type Canvas, CHEST_PX, glow } from "../canvas.ts";
import { muted } from "../colours.ts";
import { LooseLetters } from "../text/loose-letters.ts";

/**
 * From the bottom up: marks on the `floor`, the hero's `burst`s and lightning, his other effects in the `air`, and an enemy's
 * `strike`. All lie under telegraphs and figures. `light` goes into the lighting.
 */
export type EffectLayer = "floor" | "burst" | "air" | "strike" | "light";

interface VisualEffect {
  readonly layer: EffectLayer;
  readonly startsAt: number;
  readonly ticks: number;
  readonly draw: (progress: number) => void;
  readonly done?: () => void;
}

/** However many hits land, large flashes come no closer together than this: three a second. */
const FLASH_GAP_TICKS = 20;
const FLASH_TICKS = 10;
/** A late build would bury the floor in sparks, so they come from a store that refills. */
const SPARKS = { most: 90, aTick: 4 };
const SHAKES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: -1 },
];

/** Short-lived effects that never affect the game: sparks, rings, shake and flashes. */
export class VisualEffects {
  readonly canvas: Canvas;
  readonly letters = new LooseLetters();
  /** Counts ticks, through hit-stop too. */
  clock = 0;
  #active: VisualEffect[] = [];
  #shakeTicks = 0;
  #sparksLeft = SPARKS.most;
  #flash = { at: -FLASH_GAP_TICKS, colour: 0 };

  constructor(canvas: Canvas) {
    this.canvas = canvas;
  }

  /** `draw` gets the effect's progress, from 0 up to 1. */
  add(
    layer: EffectLayer,
    ticks: number,
    draw: (progress: number) => void,
    { delay = 0, done }: { delay?: number; done?: () => void } = {},
  ): void {
    this.#active.push({ layer, ticks, draw, done, startsAt: this.clock + delay });
  }

  count(layer: EffectLayer): number {
    return this.#active.filter((effect) => effect.layer === layer).length;
  }

  after(ticks: number, done: () => void): void {
    this.add("air", ticks, () => {}, { done });
  }

  /** A puff of glowing particles at chest height; by default a quick one in all directions. */
  sparks(
    at: Point,
    count: number,
    colour: ColourName,
    faded: ColourName = colour,
    burst: Partial<Burst> = {},
  ): void {
    const allowed = Math.min(count, this.#sparksLeft);
    this.#sparksLeft -= allowed;
    this.canvas.raster.emit({
      x: at.x,
      y: at.y - CHEST_PX,
      count: allowed,
      direction: 0,
      spread: Math.PI,
      speed: 1.2,
      lifeTicks: 18,
      gravity: 0.02,
      drag: 0.9,
      paint: muted(colour),
      fadedPaint: muted(faded),
      ...burst,
    });
  }

  /** A ring that spreads to a radius and thins away. Closed rings are the enemy's alone. */
  shockwave({ x, y }: Point, radius: number, colour: ColourName, ticks = 14): void {
    this.add("strike", ticks, (progress) => {
      const outer = radius * (0.5 + 0.5 * Math.sqrt(progress));
      this.canvas.ring(x, y, outer - (1 - progress), outer, glow(colour), 256 - 160 * progress);
    });
  }

  /** A brief light. It dims in two steps, since every step rewrites all the cells that it reaches. */
  briefLight({ x, y }: Point, radius: number, colour: ColourName, ticks = 8): void {
    this.add("light", ticks, (progress) =>
      this.canvas.light(x, y, radius, PALETTE[colour], progress < 0.5 ? 110 : 55, 4),
    );
  }

  shake(ticks: number): void {
    this.#shakeTicks = Math.max(this.#shakeTicks, ticks);
  }

  flash(colour: ColourName): void {
    if (this.clock - this.#flash.at >= FLASH_GAP_TICKS)
      this.#flash = { at: this.clock, colour: PALETTE[colour] };
  }

  /** In columns and rows. */
  get shakeOffset(): Point {
    const { x, y } = SHAKES[(this.#shakeTicks >> 1) % SHAKES.length] ?? { x: 0, y: 0 };
    if (this.#shakeTicks === 0) return { x: 0, y: 0 };
    return this.#shakeTicks > 6 ? { x: 2 * x, y } : { x, y: 0 };
  }

  /** The colour that the edges of the view are flashing, if any. */
  get flashColour(): number | null {
    return this.clock - this.#flash.at < FLASH_TICKS ? this.#flash.colour : null;
  }

  step(): void {
    this.clock++;
    this.#sparksLeft = Math.min(SPARKS.most, this.#sparksLeft + SPARKS.aTick);
    this.#shakeTicks = Math.max(0, this.#shakeTicks - 1);
    this.canvas.raster.stepParticles();
    const isOver = ({ startsAt, ticks }: VisualEffect): boolean => this.clock >= startsAt + ticks;
    const over = this.#active.filter(isOver);
    if (over.length === 0) return;
    this.#active = this.#active.filter((effect) => !isOver(effect));
    for (const { done } of over) done?.();
  }

  draw(layer: EffectLayer): void {
    for (const { layer: own, startsAt, ticks, draw } of this.#active) {
      if (own === layer && this.clock >= startsAt) draw((this.clock - startsAt) / ticks);
    }
  }

  clear(): void {
    this.#active = [];
    this.letters.clear();
    this.canvas.raster.clearParticles();
  }
}

/** Adds the effects that show one event. */
export type EventVisual = (vfx: VisualEffects, event: GameEvent, picture: Picture) => void;
