// Once a room is quiet, a draught blows from its cracked wall and carries whispers to the hero.
// The wall is often off the screen, so the draught is what he sees first.
import { WHISPERS } from "../../../core/art/text/whispers.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { distance, type Point } from "../../../core/math/angle.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { CHEST_PX } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import { AT_CRACK_PX, crackIn } from "../room/crack.ts";
import type { GlyphLayer } from "./glyph-layer.ts";

/** Each letter leaves the wall `gap` after the last, and flies for `flight`. The next whisper begins after `whole`. */
const WHISPER_TICKS = { gap: 2, flight: 45, whole: 135 };
/** After this many whispers it leaves him alone, and reaches only a little way from the wall. */
const CALLS = 4;
const RESTING_PX = 26;
/** How far from the hero's chest a whisper stops, so that it is beside him and in even the smallest view. */
const SHORT_PX = { x: 22, y: 14 };
/** The share of the way to its goal that the draught's tip goes each tick. */
const FOLLOWING = 0.08;
/** The most that a whisper is moved sideways to keep it whole in a narrow view. */
const NUDGE_PX = 8;
const SWAY = { px: 3, wavePx: 7 };
const DUST = { marks: "~.'~,", gapPx: 5, pxPerTick: 0.3, most: 48 };

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point at a share of the way along a winding path. */
function along(from: Point, to: Point, share: number): Point {
  const { x, y } = between(from, to, share);
  const length = distance(from, to) || 1;
  const sway = SWAY.px * Math.sin((share * length) / SWAY.wavePx) * Math.min(1, 4 * (1 - share));
  return { x: x - (sway * (to.y - from.y)) / length, y: y + (sway * (to.x - from.x)) / length };
}

export class Draught {
  /** Null while it does not blow. */
  #path: { readonly crack: Point; readonly tip: Point } | null = null;
  #age = 0;
  #isHeroAtCrack = false;

  observe(picture: Picture): void {
    const crack = crackIn(picture);
    if (crack?.state !== "still" || picture.sealed) {
      this.#path = null;
      return;
    }
    this.#age = this.#path ? this.#age + 1 : 0;
    this.#isHeroAtCrack = distance(picture.hero, crack) <= AT_CRACK_PX;
    const chest = { x: picture.hero.x, y: picture.hero.y - CHEST_PX };
    const inShorts = Math.hypot((chest.x - crack.x) / SHORT_PX.x, (chest.y - crack.y) / SHORT_PX.y);
    const reach = this.#age < CALLS * WHISPER_TICKS.whole ? 1 : RESTING_PX / (distance(chest, crack) || 1);
    const goal = between(crack, chest, clamped(1 - 1 / inShorts, 0, reach));
    this.#path = { crack, tip: between(this.#path?.tip ?? crack, goal, FOLLOWING) };
  }

  draw(glyphs: GlyphLayer, view: Rect): void {
    if (!this.#path) return;
    const { crack, tip } = this.#path;
    const length = distance(crack, tip);
    const blownPx = this.#age * DUST.pxPerTick;
    for (let nth = 0; nth < Math.min(DUST.most, length / DUST.gapPx - 1); nth++) {
      const { x, y } = along(crack, tip, (nth * DUST.gapPx + (blownPx % DUST.gapPx)) / length);
      const mark = DUST.marks.at((nth - Math.floor(blownPx / DUST.gapPx)) % DUST.marks.length) ?? "";
      glyphs.put(x, y, mark, PALETTE.gold3);
    }
    // At the wall, a hint takes the whispers' place.
    if (this.#isHeroAtCrack) return;
    const { gap, flight, whole } = WHISPER_TICKS;
    const words = WHISPERS[Math.floor(this.#age / whole) % WHISPERS.length] ?? "";
    const start = Math.round(tip.x) - (words.length >> 1);
    const inView = clamped(start, view.x, view.x + view.width - words.length);
    const left = clamped(inView, start - NUDGE_PX, start + NUDGE_PX);
    for (const [nth, letter] of [...words].entries()) {
      const flown = Math.min(1, ((this.#age % whole) - gap * nth) / flight);
      if (flown <= 0) continue;
      const { x, y } = along(crack, tip, 1 - (1 - flown) ** 2);
      glyphs.put(x - tip.x + left + nth, y, letter, PALETTE.gold3, PALETTE.earth0);
    }
  }
}
