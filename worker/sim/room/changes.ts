// Ground that comes and goes during a fight, and forces that drag across the room.
import { FlowField } from "../../../core/content/dungeon/flow-field.ts";
import { generatorOf } from "../../../core/content/dungeon/generators.ts";
import {
  isInForce,
  ROOM_CHANGES,
  type RoomChangePlan,
  tilesUnder,
} from "../../../core/content/dungeon/room-changes.ts";
import {
  DOORWAY,
  DROP,
  flagsOf,
  LOW,
  markAt,
  STOPS_FLIERS,
  STOPS_WALKERS,
  sizeOf,
  TALL,
} from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { nearest, type Point, QUARTER_TURN, wrapAngle } from "../../../core/math/angle.ts";
import type { RoomChangeView } from "../../../core/protocol/picture.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import type { Physics } from "../../kernel/physics.ts";
import { telegraphTicks } from "../combat/telegraphs.ts";
import { walk } from "../space.ts";
import type { Body } from "../state.ts";
import { emit, type Ground, inSubpixels, perTick, px, type World } from "../world.ts";
import { CHANGE_SHAPES, clipped } from "./change-shapes.ts";

/** Also gives the tiles to the kernel. */
export function groundOf(physics: Physics, tiles: readonly string[], ownGround: readonly Point[]): Ground {
  const { cols, rows } = sizeOf(tiles);
  physics.setMap(cols, rows, [...tiles.join("")].map(flagsOf));
  return {
    tiles,
    walkingField: new FlowField(tiles, STOPS_WALKERS),
    flyingField: new FlowField(tiles, STOPS_FLIERS),
    open: ownGround.filter(({ x, y }) => flagsOf(markAt(tiles, px(x), px(y))) === 0),
  };
}

function covers({ x, y, width, height }: RoomChangeView, at: Point, marginPx = 0): boolean {
  const [dx, dy] = [px(at.x) - x, px(at.y) - y];
  return dx >= -marginPx && dx < width + marginPx && dy >= -marginPx && dy < height + marginPx;
}

function flagsOfChange({ kind }: RoomChangeView): number {
  return flagsOf(ROOM_CHANGES.get(kind).mark ?? "");
}

function changesInForce({ roomState: { changes, time } }: World): RoomChangeView[] {
  return changes.filter((change) => isInForce(change, time));
}

/** The kind of the change whose ground lies at a point. */
export function changeUnder(world: World, at: Point): string | undefined {
  return changesInForce(world).findLast((change) => flagsOfChange(change) !== 0 && covers(change, at))?.kind;
}

/** The change that is dragging the hero, if any is. */
export function forceIn(world: World): RoomChangeView | undefined {
  return changesInForce(world).find(({ kind }) => ROOM_CHANGES.get(kind).pxPerSecond);
}

/** Announces a change round a point. */
export function changeRoom(world: World, plan: RoomChangePlan, at: Point, aim = 0): void {
  const { roomState, room, spec } = world;
  const { kind, shape, count = 1, size = 1, gapTicks = 0 } = plan;
  const { wallTiles } = generatorOf(spec.generator);
  const { cols, rows } = sizeOf(room.tiles);
  const inside = { col: wallTiles, row: wallTiles, cols: cols - 2 * wallTiles, rows: rows - 2 * wallTiles };
  const angle = plan.angle ?? wrapAngle(Math.round(aim / QUARTER_TURN) * QUARTER_TURN);
  const site = {
    inside,
    angle,
    col: Math.floor(px(at.x) / TILE_PX),
    row: Math.floor(px(at.y) / TILE_PX),
    stream: roomState.enemyLuck,
  };
  for (const [nth, boxes] of CHANGE_SHAPES[shape](site, count, size).entries())
    for (const box of boxes.flatMap((each) => clipped(each, inside)))
      roomState.changes.push({
        id: roomState.nextId++,
        kind,
        angle,
        x: box.col * TILE_PX,
        y: box.row * TILE_PX,
        width: box.cols * TILE_PX,
        height: box.rows * TILE_PX,
        since: roomState.time,
        warns: telegraphTicks(world, plan.warnsTicks) + nth * gapTicks,
        lasts: plan.lastsTicks,
      });
}

/** Lays the ground anew, and puts whoever a wall has risen under on the nearest floor. */
function layGround(world: World): void {
  const changes = changesInForce(world);
  world.ground = groundOf(world.physics, tilesUnder(world.room.tiles, changes), world.ownGround);
  const walls = changes.filter((change) => flagsOfChange(change) & TALL);
  const { hero, enemies, props } = world.roomState;
  for (const body of [hero, ...enemies, ...props])
    if (walls.some((wall) => covers(wall, body, TUNING.heroRadius - 1)))
      Object.assign(body, nearest(body, world.ground.open));
}

export function endChanges(world: World): void {
  if (world.roomState.changes.length === 0) return;
  world.roomState.changes = [];
  layGround(world);
}

/** A boss is never shut in or left over a pit: what would stop it there gives way. */
function isCrushed({ roomState }: World, change: RoomChangeView): boolean {
  return roomState.enemies.some((enemy) => {
    const kind = ENEMIES.get(enemy.kind);
    const stops = flagsOfChange(change) & (kind.flies ? TALL : TALL | DROP);
    return stops !== 0 && isBoss(kind) && covers(change, enemy, TUNING.heroRadius - 1);
  });
}

function drag(world: World, { kind, angle }: RoomChangeView): void {
  const { hero, enemies } = world.roomState;
  const pxPerSecond = ROOM_CHANGES.get(kind).pxPerSecond ?? 0;
  const light: Body[] = enemies.filter(({ kind, mode }) => mode === "roam" && ENEMIES.get(kind).recoil > 0);
  for (const body of [hero, ...light]) walk(world, body, angle, perTick(pxPerSecond), TALL | LOW | DOORWAY);
}

export function stepChanges(world: World): void {
  const { roomState } = world;
  const { time, changes } = roomState;
  if (changes.length === 0) return;
  roomState.changes = changes.filter(
    (change) => time < change.since + change.warns || (isInForce(change, time) && !isCrushed(world, change)),
  );
  const begun = roomState.changes.filter(({ since, warns }) => time === since + warns);
  for (const { kind, x, y, width, height, angle } of begun)
    emit(world, "change", inSubpixels({ x: x + width / 2, y: y + height / 2 }), {
      kind,
      angle,
      amount: width,
    });
  if (begun.length > 0 || roomState.changes.length < changes.length) layGround(world);
  const force = forceIn(world);
  if (force) drag(world, force);
}
