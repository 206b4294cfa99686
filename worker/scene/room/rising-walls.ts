// Walls that rise during a fight: their omen, and how they rise, stand and sink.
import { RISING_ROWS } from "../../../core/art/rooms/changes.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { LOOKS, type Picture } from "../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../core/protocol/telegraph-shape.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { NO_STRIPES } from "../../kernel/raster-api.ts";
import { type Canvas, glow, OPAQUE, STENCIL_PAINT } from "../canvas.ts";
import { type ChangedTile, warningProgress } from "./changed-tiles.ts";
import type { Drawable } from "./drawable.ts";
import type { RoomTiles } from "./room-tiles.ts";

/** What flies up as each kind rises: the colour, and what that fades to. */
export const WALL_SPRAYS: Readonly<Record<string, readonly [ColourName, ColourName]>> = {
  "bone-cage": ["bone3", "bone0"],
  briars: ["green4", "earth2"],
  "ice-pillar": ["white", "blue3"],
};

const RISE_STEP_TICKS = 2;
const SINK_STEP_TICKS = 4;
const RUBBLE_TICKS = 50;
/** The tips break the ground this far through the warning. */
const TIPS_PROGRESS = 0.6;
const THINNED_OPACITY = 120;
/** A wall hides the ground this far north of its tile's middle. */
const COVERS_PX = 6;

const isWall = ({ change }: ChangedTile): boolean => Object.hasOwn(WALL_SPRAYS, change.kind);

/** Whether a wall would hide some of a figure, or of a telegraph's edge. */
function hidesAnything({ x, y }: Point, { hero, enemies, warnings }: Picture): boolean {
  const isBehind = (figure: Point): boolean =>
    Math.abs(figure.x - x) < TILE_PX && figure.y < y && figure.y > y - COVERS_PX - TILE_PX;
  return (
    isBehind(hero) ||
    enemies.some((enemy) => isBehind(enemy) && enemy.pose !== "death" && !(enemy.looks & LOOKS.buried)) ||
    warnings.some((warning) => Math.abs(distanceOutside(warning, { x, y: y - 3 })) < COVERS_PX)
  );
}

export class RisingWalls {
  readonly #room: RoomTiles;
  #tiles: readonly ChangedTile[] = [];
  #sinking: { readonly tiles: readonly ChangedTile[]; readonly at: number }[] = [];

  constructor(room: RoomTiles) {
    this.#room = room;
  }

  /** Takes the tiles that are changed now. */
  lay(changed: readonly ChangedTile[], clock: number): void {
    const keyOf = ({ x, y }: Point): number => y * this.#room.width + x;
    const tiles = changed.filter(isWall);
    const keys = new Set(tiles.map(keyOf));
    const gone = this.#tiles.filter((tile) => !keys.has(keyOf(tile)));
    const stillGone = this.#sinking.map(({ tiles, at }) => ({
      tiles: tiles.filter((tile) => !keys.has(keyOf(tile))),
      at,
    }));
    this.#sinking = [...stillGone, { tiles: gone, at: clock }].filter(
      ({ tiles, at }) => tiles.length > 0 && clock - at < RUBBLE_TICKS,
    );
    this.#tiles = tiles;
  }

  /** The omen of each wall to come, which is violet and broken as every omen is, and the rubble of those that have gone. */
  drawFlat(canvas: Canvas, warned: readonly ChangedTile[], time: number, clock: number): void {
    const { raster } = canvas;
    for (const { tiles, at } of this.#sinking)
      for (const { x, y } of clock - at < RUBBLE_TICKS ? tiles : [])
        canvas.centre(canvas.frame("changed-ground.rubble", this.#room.roll(x, y)), x, y + 1);
    const coming = warned.filter(isWall);
    if (coming.length === 0) return;
    raster.beginStencil();
    for (const { x, y } of coming)
      raster.rect(canvas.x + x - 4, canvas.y + y - 4, TILE_PX, TILE_PX, STENCIL_PAINT, OPAQUE);
    raster.endStencil(glow("violet2"), 70, 0, 0, NO_STRIPES);
    for (const { x, y, change } of coming) {
      const sprite = canvas.frame("changed-ground.omen", 4 * warningProgress(change, time));
      canvas.centre(sprite, x, y);
    }
  }

  standing(canvas: Canvas, warned: readonly ChangedTile[], picture: Picture, clock: number): Drawable[] {
    const { time } = picture;
    const atStage = (tile: ChangedTile, stage: number): Drawable[] => {
      const rows = RISING_ROWS[Math.min(stage, RISING_ROWS.length - 1)];
      if (!rows) return [];
      const { x, y, change } = tile;
      const draw = (): void =>
        canvas.stand(canvas.frame(`rising-wall.${change.kind}-${rows}`, this.#room.roll(x, y)), x, y + 1, {
          glow: true,
          opacity: hidesAnything(tile, picture) ? THINNED_OPACITY : OPAQUE,
        });
      return [{ y, draw }];
    };
    return [
      ...warned
        .filter((tile) => isWall(tile) && warningProgress(tile.change, time) >= TIPS_PROGRESS)
        .flatMap((tile) => atStage(tile, 0)),
      ...this.#tiles.flatMap((tile) =>
        atStage(tile, 1 + Math.floor((time - tile.change.since - tile.change.warns) / RISE_STEP_TICKS)),
      ),
      ...this.#sinking.flatMap(({ tiles, at }) =>
        tiles.flatMap((tile) =>
          atStage(tile, RISING_ROWS.length - 2 - Math.floor((clock - at) / SINK_STEP_TICKS)),
        ),
      ),
    ];
  }
}
