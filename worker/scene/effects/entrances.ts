// What goes with a boss's arrival, which figures/arrivals.ts draws, and with its change of phase.
import { phaseSheetName } from "../../../core/art/bosses/phases.ts";
import { hasSprite } from "../../../core/art/sprites.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Burst } from "../../kernel/raster-api.ts";
import { OPAQUE } from "../canvas.ts";
import { ARRIVAL_SHARE } from "../figures/arrivals.ts";
import { isMirrored } from "../figures/figures.ts";
import { drawPixel, pixelsOf } from "../figures/pixels.ts";
import type { VisualEffects } from "./visual-effects.ts";

const SHEDDING_TICKS = 40;
const UPWARD = -Math.PI / 2;
const THROWN = { direction: UPWARD, spread: 1.1, speed: 2.6, gravity: 0.09, drag: 0.97, lifeTicks: 44 };
const RISING = { direction: UPWARD, spread: 1.4, speed: 1.6, gravity: -0.02, lifeTicks: 40 };
const BURSTING = { speed: 3.2, drag: 0.94, lifeTicks: 40 };

interface Entrance {
  /** Of its roar. */
  readonly colour: ColourName;
  readonly dust: readonly [fresh: ColourName, faded: ColourName];
  readonly burst: Partial<Burst>;
  /** When dust flies, as shares of the arrival. */
  readonly puffs: readonly number[];
  /** Each puff also shakes the view. */
  readonly thuds?: true;
}

// biome-ignore format: one boss a line
const ENTRANCES: Readonly<Record<string, Entrance>> = {
  "bone-king": { colour: "teal4", dust: ["bone3", "bone1"], burst: RISING, puffs: [0.4, 0.65, 0.9] },
  gravedigger: { colour: "gold1", dust: ["earth4", "earth3"], burst: THROWN, puffs: [0.05, 0.2, 0.5, 0.8], thuds: true },
  "rot-mother": { colour: "green4", dust: ["green5", "green3"], burst: RISING, puffs: [0.1, 0.35, 0.6, 0.85] },
  "briar-stag": { colour: "green4", dust: ["green4", "earth3"], burst: THROWN, puffs: [0.8], thuds: true },
  "forge-tyrant": { colour: "fire2", dust: ["gold3", "fire1"], burst: THROWN, puffs: [0.12, 0.25, 0.38, 0.5] },
  "great-bellows": { colour: "fire2", dust: ["stone5", "ash3"], burst: BURSTING, puffs: [0.62, 0.64], thuds: true },
  "frost-lich": { colour: "blue4", dust: ["white", "blue4"], burst: BURSTING, puffs: [0.5, 0.98, 0.99, 1], thuds: true },
  "glass-huntress": { colour: "teal4", dust: ["white", "violet4"], burst: BURSTING, puffs: [0.98, 1] },
  "hollow-sovereign": { colour: "violet3", dust: ["violet4", "violet2"], burst: RISING, puffs: [0.55, 0.7], thuds: true },
  archivist: { colour: "gold2", dust: ["bone3", "blue3"], burst: RISING, puffs: [0.98] },
};

function roar(vfx: VisualEffects, at: Point, colour: ColourName): void {
  for (const delay of [1, 14, 28]) vfx.after(delay, () => vfx.shockwave(at, 46, colour, 22));
  vfx.shake(30);
  vfx.flash(colour);
}

export function showEntrance(vfx: VisualEffects, event: GameEvent, { enemies }: Picture): void {
  const boss = enemies.find(({ kind }) => kind === event.kind);
  const entrance = boss && ENTRANCES[boss.kind];
  if (!entrance) return;
  const ticks = boss.lasts * ARRIVAL_SHARE;
  for (const share of entrance.puffs)
    vfx.after(Math.round(share * ticks), () => {
      vfx.sparks(event, 24, ...entrance.dust, entrance.burst);
      if (entrance.thuds) vfx.shake(6);
    });
  vfx.after(Math.round(ticks), () => roar(vfx, event, entrance.colour));
}

/** The boss roars, and its old look flies off it in pieces. */
export function showPhase(vfx: VisualEffects, event: GameEvent, { enemies }: Picture): void {
  const boss = enemies.find(({ kind }) => kind === event.kind);
  const entrance = boss && ENTRANCES[boss.kind];
  const oldLook = `${phaseSheetName(event.kind, event.amount - 1)}.idle`;
  if (!entrance || !hasSprite(oldLook)) return;
  const pixels = pixelsOf(oldLook, isMirrored(boss));
  vfx.add("strike", SHEDDING_TICKS, (progress) => {
    for (const { across, up, colour } of pixels) {
      const [col, row] = [across >> 2, up >> 2];
      const flown = Math.sqrt(progress) * (6 + (mix(col + 16, row) % 7));
      const piece = {
        across: across + Math.round((col + 0.5) * flown),
        up: up + Math.round(0.6 * (row - 2) * flown - 18 * progress * progress),
        colour,
      };
      drawPixel(vfx.canvas, event, piece, OPAQUE * Math.min(1, 2 - 2 * progress));
    }
  });
  roar(vfx, event, entrance.colour);
}
