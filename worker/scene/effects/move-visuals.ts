// What the hero's own moves look like.

import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { radiansOf, stepFrom } from "../../../core/math/angle.ts";
import type { EventType } from "../../../core/protocol/event.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { CHEST_PX, glow } from "../canvas.ts";
import { burst } from "./bursts.ts";
import { HERO_VISUALS, showPeal, showShieldRaised } from "./hero-visuals.ts";
import type { EventVisual, VisualEffects } from "./visual-effects.ts";

/** A pointed band that thins to a line, under the figures. */
export function streak(
  vfx: VisualEffects,
  { x, y }: Point,
  angle: number,
  length: number,
  colour: ColourName,
  width = 3,
): void {
  const radians = radiansOf(angle);
  vfx.add("floor", 12, (progress) => {
    const tail = 4 + (length - 6) * progress * progress;
    for (let band = 1 + 2 * Math.round((width >> 1) * (1 - progress)); band > 0; band -= 2) {
      const taper = (band - 1) * 0.08 * (length - tail);
      const paint = glow(band === 1 && progress < 0.6 ? "white" : colour);
      vfx.canvas.ray(x, y - CHEST_PX + 1, radians, tail + 2 * taper, length - taper, band, paint, 240);
    }
  });
}

/** A hammer's blow on the ground. */
function slam(vfx: VisualEffects, at: Point, radius: number): void {
  burst(vfx, at, radius, "gold3");
  vfx.sparks(at, radius, "stone4", "stone2", { speed: radius / 9, gravity: 0.06 });
  vfx.shake(radius > 10 ? 5 : 3);
  const salt = vfx.clock;
  vfx.add("floor", 50, (progress) => {
    for (let crack = 0; crack < 7; crack++) {
      const length = radius * (0.5 + 0.2 * ((crack + salt) % 3));
      vfx.canvas.ray(
        at.x,
        at.y,
        salt + crack * 0.9,
        2,
        length,
        1,
        PALETTE.black,
        256 * (1 - progress * progress),
      );
    }
  });
}

/** Three broad waves that roll away along `radians`, as far as `reach`. */
function shove(vfx: VisualEffects, { x, y }: Point, radians: number, reach: number, halfArc: number): void {
  vfx.add("air", 14, (progress) => {
    for (const [nth, colour] of (["white", "gold2", "gold1"] as const).entries()) {
      const out = reach * Math.min(0.6 + progress, 1) - 4 * nth;
      vfx.canvas.ring(
        x,
        y - CHEST_PX + 1,
        out - 1,
        out,
        glow(colour),
        240 - 160 * progress,
        radians,
        halfArc,
      );
    }
  });
}

/** The trail of an attack, as far out as its hitbox reaches. */
const swing: EventVisual = (vfx, { kind, x, y, angle, amount: reach }, { hero }) => {
  const { canvas } = vfx;
  const radians = radiansOf(angle);
  const isFinisher = (hero.looks & LOOKS.finisher) > 0;
  const isLunge = (hero.looks & LOOKS.dashAttack) > 0;
  const usual = WEAPONS.get(kind).motion;
  const motion = isLunge && usual === "arc" ? "thrust" : usual;
  const top = y - CHEST_PX + 1;
  const side = hero.swings % 2 ? 1 : -1;
  const paint = (progress: number): number => glow(progress < 0.45 ? "white" : "blue4");
  if (reach <= TUNING.weaponOffset + 4 && motion === "slashes") return;
  if (isLunge && motion === "smash") {
    shove(vfx, { x, y }, radians, reach, 0.5);
    vfx.shake(4);
  } else if (motion === "slashes" && isFinisher) {
    for (const turn of [-32, 32]) {
      const from = stepFrom(stepFrom({ x, y }, angle, reach - 4), angle + turn, -13);
      streak(vfx, from, angle + turn, 24, "gold2");
    }
  } else if (motion === "arc" || motion === "slashes") {
    vfx.add("air", motion === "arc" ? 9 : 5, (progress) => {
      const thick = (motion === "arc" ? 5 : 3) * (1 - progress);
      canvas.ring(
        x,
        top,
        reach - 1,
        reach,
        paint(progress),
        240 - 120 * progress,
        radians + side * 0.25 * progress,
        0.95,
      );
      canvas.ring(
        x,
        top,
        reach - thick,
        reach,
        paint(progress),
        200 - 120 * progress,
        radians + side * 0.4 * progress,
        0.6,
      );
    });
  } else if (motion === "thrust") {
    const isHeavy = isFinisher || isLunge;
    streak(vfx, { x, y }, angle, reach + 1, isHeavy ? "gold2" : "blue4", isHeavy ? 5 : 3);
  } else if (motion === "smash") {
    slam(vfx, stepFrom({ x, y }, angle, reach - 6), 10);
  } else
    vfx.sparks(stepFrom({ x, y }, angle, 8), 3, "gold3", "gold1", {
      direction: radians,
      spread: 0.5,
      lifeTicks: 8,
    });
};

/** The trail of a swing that goes right round, or with `halfArc` a quarter turn, through the half in front. */
function roundSwing(halfArc: number): EventVisual {
  return (vfx, { kind, x, y, angle, amount: radius }, { hero }) => {
    if (WEAPONS.find(kind)?.motion === "smash") {
      slam(vfx, { x, y }, radius);
      // Slabs jut up round the edge of its reach.
      vfx.add("floor", 18, (progress) => {
        for (let slab = 0; slab < 8; slab++)
          vfx.canvas.ring(
            x,
            y,
            radius - 2 * (1 - progress),
            radius,
            glow("gold2"),
            230 - 190 * progress,
            (slab * Math.PI) / 4,
            0.2,
          );
      });
      return;
    }
    // A parry ends in a sweep even if it turned nothing. Only its burst of gold says that it did.
    const colour = hero.looks & (LOOKS.finisher | LOOKS.dashAttack) ? "gold2" : "blue4";
    // A crescent that goes round, and never a closed ring, which would look like a telegraph.
    vfx.add("air", 12, (progress) => {
      const swept = 2 * halfArc * Math.min(1, 0.6 + 0.8 * progress);
      const head = radiansOf(angle) - halfArc + swept;
      const length = Math.min(swept, 4.4) * (1 - 0.7 * progress);
      for (const [part, thick, paint] of [
        [1, 0, colour],
        [0.6, 2, colour],
        [0.3, 3, "white"],
      ] as const) {
        const arc = (length * part) / 2;
        const inner = radius - thick * (1 - progress);
        vfx.canvas.ring(
          x,
          y - CHEST_PX + 1,
          inner,
          radius,
          glow(paint),
          240 - 120 * progress,
          head - arc,
          arc,
        );
      }
    });
  };
}

const fullSwing = roundSwing(Math.PI);

export const MOVE_VISUALS: Readonly<Partial<Record<EventType, EventVisual>>> = {
  ...HERO_VISUALS,
  swing,
  // The Keeper's only blow is her peal.
  sweep: (vfx, event, picture) =>
    ruleOfFigure(picture.hero) === "only-relics" ? showPeal(vfx, event) : fullSwing(vfx, event, picture),
  cleave: roundSwing(Math.PI / 2),
  finisher: (vfx) => vfx.shake(2),
  "dash-attack"(vfx, event, { hero }) {
    const shoves = WEAPONS.get(hero.using).motion === "recoil" && ruleOfFigure(hero) !== "only-relics";
    if (shoves) shove(vfx, event, radiansOf(event.angle), 20, 0.7);
    vfx.sparks(event, 8, "gold3", "gold1", {
      direction: radiansOf(event.angle),
      spread: 0.4,
      speed: 2.4,
      lifeTicks: 12,
    });
  },
  dash(vfx, event, { hero }) {
    if (ruleOfFigure(hero) === "shield") {
      showShieldRaised(vfx, event);
      return;
    }
    const [colour, faded] =
      event.kind === "winded" ? (["stone3", "stone1"] as const) : (["blue5", "blue2"] as const);
    vfx.sparks(event, 6, colour, faded, { direction: radiansOf(event.angle) + Math.PI, spread: 0.6 });
  },
  special(vfx, event) {
    if (event.kind === "leap") burst(vfx, event, 10, "stone4");
  },
  release(vfx, event) {
    if (event.kind === "leap" || event.kind === "charge") vfx.shake(8);
    if (event.kind === "charge") streak(vfx, event, event.angle, 28, "gold2", 5);
    if (event.kind !== "charge" && event.kind !== "throw") return;
    vfx.sparks(event, 12, "white", "gold2", {
      direction: radiansOf(event.angle),
      spread: 0.3,
      speed: 3.4,
      lifeTicks: 12,
    });
  },
  // Four rays that close on the hero, unlike every other effect, which spreads.
  ready(vfx, _, { hero: { x, y } }) {
    vfx.add("floor", 10, (progress) => {
      for (const radians of [1, 3, 5, 7].map((eighths) => (eighths * Math.PI) / 4))
        vfx.canvas.ray(x, y - CHEST_PX, radians, 14 - 7 * progress, 18 - 7 * progress, 1, glow("gold2"), 230);
    });
  },
  dodge(vfx, event) {
    const colour = event.kind === "parry" ? "gold3" : "teal4";
    const chest = { x: event.x, y: event.y - CHEST_PX };
    burst(vfx, chest, 28, colour);
    vfx.sparks(event, 20, "white", colour, { speed: 2.6 });
    if (event.kind === "parry") vfx.shake(6);
    vfx.briefLight(event, 34, colour, 14);
  },
  stagger(vfx, event) {
    vfx.sparks({ x: event.x, y: event.y - 6 }, 10, "gold3", "gold1", { speed: 1.6 });
    if (!ENEMIES.find(event.kind)?.poise) return;
    burst(vfx, event, 24, "gold3");
    vfx.shake(8);
  },
};
