import type { Point } from "../../../core/math/angle.ts";
import type { Canvas } from "../canvas.ts";
import type { ChangedTile } from "./changed-tiles.ts";
import { GroundPatch, SHRINK_STEPS } from "./ground-patch.ts";
import { GROUND_STYLES } from "./ground-styles.ts";
import type { RoomTiles } from "./room-tiles.ts";

const SHRINK_STEP_TICKS = 5;

/** The pools, fires and pits that a fight has laid. Pieces of one kind merge. */
export class ChangedGround {
  readonly #room: RoomTiles;
  /** By kind. */
  readonly #patches = new Map<string, GroundPatch>();
  readonly #ended = new Map<string, { readonly patch: GroundPatch; readonly at: number }>();

  constructor(room: RoomTiles) {
    this.#room = room;
  }

  /** Takes the tiles that are changed now. */
  lay(changed: readonly ChangedTile[], clock: number): void {
    for (const [kind, style] of Object.entries(GROUND_STYLES)) {
      const tiles = changed.filter(({ change }) => change.kind === kind);
      const keyOf = ({ x, y }: Point): number => y * this.#room.width + x;
      const keys = new Set(tiles.map(keyOf));
      const patch = this.#patches.get(kind);
      if (patch?.tiles.some((tile) => !keys.has(keyOf(tile)))) this.#ended.set(kind, { patch, at: clock });
      else if (patch?.tiles.length === tiles.length) continue;
      if (tiles.length === 0) this.#patches.delete(kind);
      else this.#patches.set(kind, new GroundPatch(this.#room, style, tiles));
    }
  }

  draw(canvas: Canvas, time: number, clock: number): void {
    // What remains of a patch is drawn over its old shape, so only the part that has ended is seen to shrink.
    for (const [kind, { patch, at }] of this.#ended) {
      const step = Math.floor((clock - at) / SHRINK_STEP_TICKS);
      if (step < SHRINK_STEPS) patch.drawShrinking(canvas, step);
      else this.#ended.delete(kind);
    }
    for (const patch of this.#patches.values()) patch.draw(canvas, time);
  }

  light(canvas: Canvas): void {
    for (const patch of this.#patches.values()) patch.light(canvas);
  }
}
