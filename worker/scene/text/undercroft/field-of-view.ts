import { flagsOf, markAt, sizeOf, TALL } from "../../../../core/content/dungeon/tiles.ts";
import type { Point } from "../../../../core/math/angle.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";

const RAYS = 360;

/** Which tiles the hero sees, and which he has seen. Points are in pixels. */
export class FieldOfView {
  readonly #tiles: readonly string[];
  readonly #cols: number;
  readonly #seen: Uint8Array;
  readonly #known: Uint8Array;
  #from = "";

  constructor(tiles: readonly string[]) {
    const { cols, rows } = sizeOf(tiles);
    this.#tiles = tiles;
    this.#cols = cols;
    this.#seen = new Uint8Array(cols * rows);
    this.#known = new Uint8Array(cols * rows);
  }

  /** Casts rays from the middle of the hero's tile, so nothing changes until he leaves it. */
  look(hero: Point, reachPx: number): void {
    const [x, y] = [hero.x, hero.y].map((at) => (Math.floor(at / TILE_PX) + 0.5) * TILE_PX) as [
      number,
      number,
    ];
    const from = `${x} ${y} ${reachPx}`;
    if (from === this.#from) return;
    this.#from = from;
    this.#seen.fill(0);
    for (let ray = 0; ray < RAYS; ray++) {
      const radians = (2 * Math.PI * (ray + 0.5)) / RAYS;
      const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
      for (let out = 0; out <= reachPx; out += TILE_PX / 2) {
        const at = { x: x + out * cos, y: y + out * sin };
        if (flagsOf(markAt(this.#tiles, at.x, at.y)) & TALL) break;
        this.#seen[this.#indexOf(at)] = 1;
        this.#known[this.#indexOf(at)] = 1;
      }
    }
  }

  sees(at: Point): boolean {
    return this.#seen[this.#indexOf(at)] === 1;
  }

  knows(at: Point): boolean {
    return this.#known[this.#indexOf(at)] === 1;
  }

  #indexOf({ x, y }: Point): number {
    const col = Math.floor(x / TILE_PX);
    return col < 0 || col >= this.#cols ? -1 : Math.floor(y / TILE_PX) * this.#cols + col;
  }
}
