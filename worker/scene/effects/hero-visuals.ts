// What each hero's rule looks like. Every shape is open, since closed rings are the enemy's.

import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { type Point, radiansOf, stepFrom } from "../../../core/math/angle.ts";
import type { EventType, GameEvent } from "../../../core/protocol/event.ts";
import { CHEST_PX, glow, OPAQUE } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import type { EventVisual, VisualEffects } from "./visual-effects.ts";

const UP = -Math.PI / 2;
const BELL_OUT_PX = 9;
/** A replay may claim any radius. */
const PEAL_PX = { least: 16, most: 64 };

/** `count` directions, evenly spread from `first`. */
function around(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, nth) => first + (2 * Math.PI * nth) / count);
}

/** Short strokes that fly outward, or inward if `from` is the greater. */
function splinters(
  vfx: VisualEffects,
  { x, y }: Point,
  directions: readonly number[],
  [from, to]: readonly [number, number],
  colour: ColourName,
): void {
  vfx.add("air", 12, (progress) => {
    const out = from + (to - from) * Math.sqrt(progress);
    const paint = glow(progress < 0.3 ? "white" : colour);
    for (const radians of directions)
      vfx.canvas.ray(x, y - CHEST_PX, radians, out - 3 * (1 - progress), out, 1, paint, 240);
  });
}

/** Three waves of sound that spread to the edge of the peal's reach, each in four arcs. */
export function showPeal(vfx: VisualEffects, { x, y, amount }: GameEvent): void {
  const radius = clamped(amount, PEAL_PX.least, PEAL_PX.most);
  for (const [wave, colour] of (["gold3", "gold2", "gold1"] as const).entries()) {
    const draw = (progress: number): void => {
      const out = 8 + (radius - 8 - 4 * wave) * Math.sqrt(progress);
      for (const radians of around(4))
        vfx.canvas.ring(
          x,
          y - CHEST_PX,
          out - Number(wave === 0),
          out,
          glow(colour),
          250 - 150 * progress,
          radians,
          0.5 - 0.08 * wave,
        );
    };
    vfx.add("air", 16, draw, { delay: 3 * wave });
  }
  vfx.briefLight({ x, y }, radius + 8, "gold3", 12);
  vfx.shake(5);
}

/** Strokes that reach as far as the raised shield stuns. Without breath it only raises dust. */
export function showShieldRaised(vfx: VisualEffects, event: GameEvent): void {
  if (event.kind === "winded") vfx.sparks(event, 6, "stone3", "stone1", { speed: 0.7, gravity: 0.06 });
  else splinters(vfx, event, around(6, Math.PI / 6), [12, TUNING.shieldRadius + 1], "blue4");
}

export const HERO_VISUALS: Readonly<Partial<Record<EventType, EventVisual>>> = {
  // Two small arcs leave the bell, on the side that it has swung to.
  toll(vfx, event, { hero }) {
    const { x, y } = stepFrom(event, event.angle, BELL_OUT_PX);
    const radians = radiansOf(event.angle) + (hero.swings % 2 ? 0.4 : -0.4);
    vfx.add("air", 12, (progress) => {
      for (const [wave, colour] of (["gold3", "gold1"] as const).entries()) {
        const out = 5 + 3 * wave + 4 * progress;
        vfx.canvas.ring(x, y - CHEST_PX, out, out, glow(colour), 250 - 170 * progress, radians, 0.7);
      }
    });
  },
  rise(vfx, event) {
    if (event.kind === "reflection") {
      splinters(vfx, event, around(4, Math.PI / 4), [12, 6], "blue4");
      return;
    }
    vfx.add("air", 18, (progress) => {
      for (const [aside, height] of [
        [-4, 8],
        [0, 13],
        [4, 10],
      ] as const) {
        const top = height * Math.sqrt(progress);
        vfx.canvas.ray(event.x + aside, event.y + 2, UP, top * progress, top, 1, glow("teal4"), 220);
      }
    });
  },
  // A reflection's blow has the trail of the hero's own.
  nip(vfx, event) {
    if (event.kind !== "servant") return;
    const { x, y } = stepFrom(event, event.angle, 6);
    const back = radiansOf(event.angle) + Math.PI;
    vfx.add("air", 7, (progress) => {
      for (const side of [-1, 1])
        vfx.canvas.ray(x, y - CHEST_PX, back + side * (1.3 - 0.7 * progress), 1, 5, 1, glow("teal4"), OPAQUE);
    });
  },
  // A mirror falls in shards, and a lamb drifts up in tufts.
  crumble(vfx, { kind, x, y }) {
    const isGlass = kind === "reflection";
    vfx.add("air", 18, (progress) => {
      const opacity = 240 - 160 * progress;
      for (const [nth, radians] of around(isGlass ? 7 : 4, 0.5).entries()) {
        const out = 2 + (4 + (nth % 3)) * Math.sqrt(progress);
        const drop = isGlass ? 8 * progress * progress : -7 * progress;
        const atX = x + Math.round(out * Math.cos(radians));
        const atY = y - CHEST_PX + Math.round(out * Math.sin(radians) + drop);
        if (isGlass) vfx.canvas.ray(atX, atY, nth + 3 * progress, -1, 1, 1, glow("blue5"), opacity);
        else vfx.canvas.ring(atX, atY, 2, 2, glow("teal4"), opacity, UP + nth - 1.5, 1.2 * (1 - progress));
      }
    });
  },
  // A glint, whose longest arm points the way that the shot has gone.
  reflect(vfx, { x, y, angle }) {
    vfx.add("air", 10, (progress) => {
      const paint = glow(progress < 0.4 ? "white" : "gold2");
      for (const [nth, radians] of around(4, radiansOf(angle)).entries()) {
        const length = nth === 0 ? 10 : 4;
        vfx.canvas.ray(x, y - CHEST_PX, radians, length * progress, length, 1, paint, OPAQUE);
      }
    });
    vfx.shake(2);
  },
  // The heart that he pays with leaves him, and turns to the special's gold.
  bleed(vfx, { x, y }) {
    const { canvas } = vfx;
    vfx.add("air", 28, (progress) => {
      const top = y - 15 - Math.round(5 * progress);
      canvas.centre(canvas.frameAt("tithe.heart", progress), x, top, {
        tint: PALETTE.gold2,
        tintAmount: Math.round(160 * progress),
      });
    });
  },
  // Chevrons climb on both sides of him.
  "last-stand"(vfx, event) {
    const { x, y } = event;
    splinters(vfx, event, around(10), [10, 26], "gold2");
    vfx.add("air", 36, (progress) => {
      for (const side of [-1, 1]) {
        for (const nth of [0, 1, 2]) {
          const top = y + 2 - 4 * nth - Math.round(10 * progress);
          for (const arm of [0.25, 0.75])
            vfx.canvas.ray(x + 12 * side, top, arm * Math.PI, 0, 3, 1, glow("gold2"), 250 - 170 * progress);
        }
      }
    });
    vfx.briefLight(event, 36, "gold2", 16);
  },
};
