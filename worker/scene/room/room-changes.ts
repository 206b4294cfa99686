import { isInForce } from "../../../core/content/dungeon/room-changes.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Canvas } from "../canvas.ts";
import { ChangedGround } from "./changed-ground.ts";
import { type ChangedTile, changedTiles, isWarning } from "./changed-tiles.ts";
import type { Drawable } from "./drawable.ts";
import { drawGust } from "./gust.ts";
import { RisingWalls } from "./rising-walls.ts";
import type { RoomTiles } from "./room-tiles.ts";

/** What a fight does to its room. A change leaves the picture as it ends, so this remembers it for its last moments. */
export class RoomChanges {
  readonly #canvas: Canvas;
  readonly #room: RoomTiles;
  readonly #ground: ChangedGround;
  readonly #walls: RisingWalls;
  /** The ids of the changes that were in force when the ground was laid. */
  #laid = "";
  #warned: readonly ChangedTile[] = [];
  #clock = 0;

  constructor(canvas: Canvas, room: RoomTiles) {
    this.#canvas = canvas;
    this.#room = room;
    this.#ground = new ChangedGround(room);
    this.#walls = new RisingWalls(room);
  }

  step(): void {
    this.#clock++;
  }

  /** It comes first in a frame, and lays the ground anew if that has changed. */
  drawFlat({ room, changes, time }: Picture): void {
    const inForce = changes.filter((change) => isInForce(change, time));
    const ids = inForce.map(({ id }) => id).join();
    if (ids !== this.#laid) {
      const tiles = changedTiles(room, inForce);
      this.#ground.lay(tiles, this.#clock);
      this.#walls.lay(tiles, this.#clock);
      this.#laid = ids;
    }
    this.#warned = changedTiles(
      room,
      changes.filter((change) => isWarning(change, time)),
    );
    this.#ground.draw(this.#canvas, time, this.#clock);
    this.#walls.drawFlat(this.#canvas, this.#warned, time, this.#clock);
    const gust = changes.find(({ kind }) => kind === "gust");
    if (gust) drawGust(this.#canvas, this.#room, gust, time);
  }

  standing(picture: Picture): Drawable[] {
    return this.#walls.standing(this.#canvas, this.#warned, picture, this.#clock);
  }

  light(): void {
    this.#ground.light(this.#canvas);
  }
}
