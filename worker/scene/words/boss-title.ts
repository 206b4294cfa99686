import { hasSprite } from "../../../core/art/sprites.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import type { EnemyKind } from "../../../core/content/enemies/enemy.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import { wrap } from "../../../core/protocol/text.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import type { Focus } from "../camera.ts";
import { type Canvas, OPAQUE, type SpriteFrame } from "../canvas.ts";
import { harmless } from "../colours.ts";
import type { TextLayout } from "./text-layout.ts";

/** The band slides in and out over this long. */
const SLIDE_TICKS = 10;
/** It is gone this long before the boss can move. */
const CLEAR_TICKS = 8;
const FALL_TICKS = 110;
/** From this height, a view has room for letters of twice the size. */
const TALL_VIEW_PX = 64;
const SPACE_PX = 2;
const LINE_PX = 6;

interface BossMoment {
  readonly kind: EnemyKind;
  readonly at: Point;
  readonly isFall: boolean;
  readonly ticks: number;
  age: number;
}

/** Null stands for a space. */
function lettersOf(canvas: Canvas, words: string): (SpriteFrame | null)[] {
  return [...words].map((letter) =>
    hasSprite(`capital.${letter}`) ? canvas.frame(`capital.${letter}`) : null,
  );
}

function widthOf(canvas: Canvas, words: string): number {
  return lettersOf(canvas, words).reduce((sum, letter) => sum + (letter?.width ?? SPACE_PX) + 1, -1);
}

function drawCapitals(canvas: Canvas, words: string, middle: number, top: number, scale: number): void {
  let x = middle - ((scale * widthOf(canvas, words)) >> 1);
  for (const letter of lettersOf(canvas, words)) {
    if (letter) canvas.raster.sprite(letter.handle, x, top, { scale });
    x += scale * ((letter?.width ?? SPACE_PX) + 1);
  }
}

interface Band {
  readonly lines: readonly string[];
  readonly caption: readonly string[];
  readonly scale: number;
  readonly height: number;
  /** How much of it has slid into the view. */
  readonly shownPx: number;
}

/** The name on one line if it fits, or else a word to a line. A name of one word is halved. */
function linesOf(canvas: Canvas, name: string, widthPx: number): string[] {
  if (widthOf(canvas, name) <= widthPx) return [name];
  const half = name.length >> 1;
  const words = name.split(" ");
  return words.length > 1 ? words : [name.slice(0, half), name.slice(half)];
}

function bandOf(canvas: Canvas, view: Rect, { kind, isFall, age, ticks }: BossMoment): Band {
  const name = isFall ? "SLAIN" : kind.name.replace(/^The /, "").toUpperCase();
  const widthPx = view.width - 2;
  const lines = linesOf(canvas, name, widthPx);
  const scale = view.height >= TALL_VIEW_PX && 2 * widthOf(canvas, name) <= widthPx ? 2 : 1;
  const caption = wrap(isFall ? `${kind.name} has fallen.` : kind.description, widthPx);
  const height = lines.length * LINE_PX * scale + 2 + 2 * caption.length;
  const share = Math.min(1, Math.min(age + 1, ticks - age) / SLIDE_TICKS);
  return { lines, caption, scale, height, shownPx: 2 * Math.round((height / 2) * share) };
}

/** A boss's entrance and its fall: the camera turns to it, over a band across the view that names it. */
export class BossTitle {
  #moment: BossMoment | null = null;

  observe({ enemies, time }: Picture, events: readonly GameEvent[]): void {
    if (this.#moment && ++this.#moment.age >= this.#moment.ticks) this.#moment = null;
    const rising = enemies.find(({ kind, pose }) => pose === "spawn" && isBoss(ENEMIES.get(kind)));
    const slain = events.find(({ type, kind }) => type === "kill" && isBoss(ENEMIES.get(kind)));
    if (slain)
      this.#moment = { kind: ENEMIES.get(slain.kind), at: slain, isFall: true, ticks: FALL_TICKS, age: 0 };
    if (!rising || this.#moment) return;
    const [age, ticks] = [time - rising.since, rising.lasts - CLEAR_TICKS];
    if (age < ticks) this.#moment = { kind: ENEMIES.get(rising.kind), at: rising, isFall: false, ticks, age };
  }

  focus(canvas: Canvas, view: Rect): Focus | null {
    return this.#moment && { at: this.#moment.at, coveredPx: bandOf(canvas, view, this.#moment).shownPx };
  }

  draw(layout: TextLayout): void {
    if (!this.#moment) return;
    const { canvas, view } = layout;
    const { kind } = this.#moment;
    const { lines, caption, scale, height, shownPx } = bandOf(canvas, view, this.#moment);
    const band = { ...view, y: view.y + view.height - shownPx, height };
    const [left, top] = [canvas.x + band.x, canvas.y + band.y];
    canvas.raster.eraseText(left, top, band.width, height);
    canvas.raster.rect(left, top, band.width, height, PALETTE.black, OPAQUE);
    canvas.raster.rect(left, top, band.width, 1, PALETTE[harmless(kind.gore)], OPAQUE);
    for (const [nth, line] of lines.entries())
      drawCapitals(canvas, line, left + (band.width >> 1), top + 1 + scale * (1 + nth * LINE_PX), scale);
    const foot = { x: band.x + (band.width >> 1), y: band.y + height - 2 * Math.ceil(caption.length / 2) };
    const words = caption.map((text) => ({ text, colour: "bone2", background: "black" }) as const);
    if (shownPx === height) layout.write([foot], words, "hero");
    layout.take(band);
  }
}
