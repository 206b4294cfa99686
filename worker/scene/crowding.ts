import { PALETTE } from "../../core/content/palette.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import { ticks } from "../../core/protocol/units.ts";
import { clamped } from "./clamped.ts";
import { isArea } from "./room/telegraphs.ts";
import { fill, type TextPage } from "./text/attacks/page.ts";

/** A fight is crowded from when this many enemies attack at once, or this many blows are marked on the ground. */
const LEAST = { attackers: 4, blows: 6 };
/** It stays so for this long after the last such moment, so that the floor does not pulse. */
const HELD_TICKS = ticks(6);
/** The floor dims in few steps, because each rewrites the whole view. */
const STEPS = 3;
const STEP_TICKS = 8;
/** The opacity that each step adds. Hazards that are drawn over the paving lie under the second alone. */
const STEP_OPACITY = { paving: 24, effects: 18 };

/** Follows how crowded a fight is. In a crowd the floor dims, so that the red of danger stands out from safe ground. */
export class Crowding {
  #heldTicks = 0;
  /** From 0 to STEPS × STEP_TICKS. */
  #dimTicks = 0;

  get isCrowded(): boolean {
    return this.#dimTicks > 0;
  }

  observe({ enemies, warnings, sealed }: Picture): void {
    const attackers = enemies.filter(({ pose }) => pose === "windup" || pose === "attack");
    if (attackers.length >= LEAST.attackers || warnings.filter(isArea).length >= LEAST.blows)
      this.#heldTicks = HELD_TICKS;
    else this.#heldTicks = sealed ? Math.max(0, this.#heldTicks - 1) : 0;
    this.#dimTicks = clamped(this.#dimTicks + (this.#heldTicks > 0 ? 1 : -1), 0, STEPS * STEP_TICKS);
  }

  /** Dims all that has been drawn so far. */
  dim(page: TextPage, upTo: keyof typeof STEP_OPACITY): void {
    if (!this.isCrowded) return;
    const opacity = STEP_OPACITY[upTo] * Math.ceil(this.#dimTicks / STEP_TICKS);
    page.glyphs.recolour(() => fill(page, page.view, PALETTE.ink, opacity));
  }
}
