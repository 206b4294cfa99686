// Letters that have been knocked out of something. They fly, bounce, lie on the floor a while, and can be kicked about.

import { DOORWAY, DROP, flagsOf, LOW, markAt, TALL } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Figure } from "../../../core/protocol/picture.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { dimmed } from "../canvas.ts";
import type { TextLayout } from "../words/text-layout.ts";
import type { GlyphLayer } from "./glyph-layer.ts";
import { isSmallView } from "./small-view.ts";

/** The oldest make way for more. */
export const MOST_LETTERS = 700;
/** Of the letters of the slain, a small view shows only this many, from the latest names. */
export const MOST_IN_SMALL_VIEW = 20;
const MOST_WORDS = 6;
const GRAVITY = 0.09;
/** The shares of its speed that a letter keeps: each tick in the air and on the floor, and on a bounce. */
const KEPT = { air: 0.975, floor: 0.8, bounce: 0.55 };
const LEAST_BOUNCE = 0.3;
/** A hop no higher than this does not leave the floor's light. */
const LOW_PX = 1.5;
const FADE_TICKS = 16;
/** The share of the way home that a letter goes each tick. */
const HOMING = 0.14;

export interface LooseLetter {
  readonly character: string;
  readonly colour: number;
  /** In the air it is dark on its colour. */
  readonly isBold?: boolean;
  /** The part of a slain enemy, other than a boss, that it came from. */
  readonly part?: "body" | "name";
  /** The ground that it is over, its height, and its speeds in pixels a tick. */
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
  /** It hangs still for this long first. */
  holdTicks: number;
  ticksLeft: number;
  /** Where it crawls to, this long after it was last flung. */
  home?: Point & { readonly afterTicks: number };
  looseTicks?: number;
}

function fly(letter: LooseLetter, tiles: readonly string[]): void {
  const isSolid = (x: number, y: number): boolean =>
    (flagsOf(markAt(tiles, x, y)) & (TALL | LOW | DOORWAY)) !== 0;
  // One that began inside something may leave it.
  if (!isSolid(letter.x, letter.y)) {
    if (isSolid(letter.x + letter.dx, letter.y)) letter.dx *= -KEPT.bounce;
    if (isSolid(letter.x + letter.dx, letter.y + letter.dy)) letter.dy *= -KEPT.bounce;
  }
  letter.x += letter.dx;
  letter.y += letter.dy;
  letter.dz -= GRAVITY;
  letter.z += letter.dz;
  const kept = letter.z > 0 ? KEPT.air : KEPT.floor;
  letter.dx *= kept;
  letter.dy *= kept;
  if (letter.z > 0) return;
  if (!letter.home && flagsOf(markAt(tiles, letter.x, letter.y)) & (DROP | TALL)) letter.ticksLeft = 0;
  letter.z = 0;
  letter.dz = -letter.dz > LEAST_BOUNCE ? -letter.dz * KEPT.bounce : 0;
}

function isAtRest({ z, dx, dy, dz }: LooseLetter): boolean {
  return z === 0 && dz === 0 && Math.abs(dx) + Math.abs(dy) < 0.05;
}

function crawl(letter: LooseLetter, home: Point): void {
  letter.x += HOMING * (home.x - letter.x);
  letter.y += HOMING * (home.y - letter.y);
  letter.z *= 1 - HOMING;
  if (isHome(letter)) Object.assign(letter, { x: home.x, y: home.y, z: 0 });
}

function isHome({ x, y, home }: LooseLetter): boolean {
  return home !== undefined && Math.abs(home.x - x) + Math.abs(home.y - y) < 1;
}

function isAloft({ z, holdTicks }: LooseLetter): boolean {
  return holdTicks > 0 || z > LOW_PX;
}

function shadeOf({ colour, ticksLeft }: LooseLetter): number {
  if (ticksLeft >= FADE_TICKS) return colour;
  return ticksLeft >= FADE_TICKS / 2 ? dimmed(colour) : dimmed(dimmed(colour));
}

/** A word that is shown whole, from its first letter's place, before its letters fly. */
interface HeldWord extends Point {
  readonly text: string;
  readonly colour: number;
  ticksLeft: number;
}

export class LooseLetters {
  #letters: LooseLetter[] = [];
  #words: HeldWord[] = [];

  get count(): number {
    return this.#letters.length;
  }

  get hasEpitaph(): boolean {
    return this.#letters.some(({ home }) => home);
  }

  add(letters: readonly LooseLetter[]): void {
    this.#letters = this.#letters.concat(letters).slice(-MOST_LETTERS);
  }

  announce(word: HeldWord): void {
    this.#words = [word, ...this.#words].slice(0, MOST_WORDS);
  }

  /** Blasts and the hero's feet kick the letters that lie near them. */
  disturb(hero: Figure, events: readonly GameEvent[]): void {
    for (const event of events)
      if (event.type === "strike" && event.kind === "circle") this.scatter(event, event.amount, 1.8);
    if (hero.pose === "dash") this.scatter(hero, 8, 1.6);
    else if (hero.pose === "walk") this.scatter(hero, 4, 0.6);
  }

  /** Kicks the letters that lie near a point away from it. */
  scatter(from: Point, radius: number, speed: number): void {
    for (const [nth, letter] of this.#letters.entries()) {
      const [dx, dy] = [letter.x - from.x, letter.y - from.y];
      if (letter.z > 0 || letter.holdTicks > 0 || dx * dx + dy * dy > radius * radius) continue;
      const radians = Math.atan2(dy, dx) + 0.3 * ((nth % 3) - 1);
      const force = speed * (0.6 + 0.1 * (nth % 5));
      letter.dx = force * Math.cos(radians);
      letter.dy = force * Math.sin(radians);
      letter.dz = 0.6 * force;
      letter.looseTicks = 0;
    }
  }

  step(tiles: readonly string[]): void {
    for (const letter of this.#letters) {
      if (letter.holdTicks-- > 0) continue;
      letter.ticksLeft--;
      letter.looseTicks = (letter.looseTicks ?? 0) + 1;
      if (letter.home && letter.looseTicks > letter.home.afterTicks) crawl(letter, letter.home);
      else if (!isAtRest(letter)) fly(letter, tiles);
    }
    this.#letters = this.#letters.filter(({ ticksLeft }) => ticksLeft > 0);
    this.#words = this.#words.filter((word) => --word.ticksLeft > 0);
  }

  /** Those on the floor have only the room's light. */
  drawLying(glyphs: GlyphLayer, view: Rect): void {
    for (const letter of this.#shownIn(view))
      if (!isAloft(letter) && !isHome(letter))
        glyphs.putLit(letter.x, letter.y - letter.z, letter.character, shadeOf(letter));
  }

  /** Those in the air glow. Each is a solid cell, so that while they hang they keep the shape that they came from. */
  drawAloft(glyphs: GlyphLayer, view: Rect): void {
    for (const letter of this.#shownIn(view)) {
      if (!isAloft(letter) || letter.character === " ") continue;
      const { x, y, z, character, colour, isBold } = letter;
      if (isBold) glyphs.put(x, y - z, character, PALETTE.black, colour);
      else glyphs.put(x, y - z, character, shadeOf(letter), (colour >> 2) & 0x3f3f3f);
    }
    // An epitaph goes with them, so that nothing on the floor spoils it.
    for (const letter of this.#letters.filter(isHome))
      glyphs.put(letter.x, letter.y, letter.character, shadeOf(letter), PALETTE.ink);
  }

  /** Over the figures, where that hides no danger. Elsewhere a word's own letters still show it, under them. */
  drawWords(glyphs: GlyphLayer, layout: TextLayout): void {
    for (const { x, y, text, colour } of this.#words) {
      const area = { x: x - 1, y: y & ~1, width: text.length + 2, height: 2 };
      if (!layout.isFree(area)) continue;
      layout.take(area);
      glyphs.put(area.x, y, ` ${text} `, PALETTE.black, colour);
    }
  }

  clear(): void {
    this.#words = [];
    this.#letters = [];
  }

  #shownIn(view: Rect): readonly LooseLetter[] {
    if (!isSmallView(view)) return this.#letters;
    const names = this.#letters.filter(({ part }) => part === "name").slice(-MOST_IN_SMALL_VIEW);
    return [...this.#letters.filter(({ part }) => !part), ...names];
  }
}
