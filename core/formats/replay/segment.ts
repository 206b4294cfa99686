import * as v from "valibot";
import type { RoomKind, RoomView } from "../../protocol/picture.ts";
import type { Segment } from "../../protocol/recording.ts";
import type { ByteReader, ByteWriter } from "../codec/bytes.ts";
import { impossible, within } from "../codec/format-error.ts";
import { BUILD, COUNT, ID, listOf, MOST_FLOORS, MOST_ROOMS_A_FLOOR, MOST_TICKS, whole } from "../schemas.ts";
import { checkSnapshots } from "./snapshots.ts";
import { checkSteps } from "./steps.ts";

/** The largest room that the kernel supports, in tiles. */
const LARGEST_ROOM = { cols: 96, rows: 64 };

const ROOM_ID = whole(0, MOST_ROOMS_A_FLOOR);
const KIND = v.picklist([
  "start",
  "combat",
  "treasure",
  "merchant",
  "shrine",
  "fountain",
  "trial",
  "boss",
  "event",
  "secret",
  "undercroft",
]) satisfies v.GenericSchema<RoomKind>;
const TILES = v.pipe(
  listOf(v.pipe(v.string(), v.maxLength(LARGEST_ROOM.cols), v.regex(/^[ -~]+$/)), LARGEST_ROOM.rows),
  v.check((rows) => rows.length > 0 && rows.every((row) => row.length === rows[0]?.length)),
);

export const ROOM = v.object({
  floor: whole(1, MOST_FLOORS),
  id: ROOM_ID,
  kind: KIND,
  tiles: TILES,
  doors: listOf(
    v.object({
      side: v.picklist([0, 1, 2, 3]),
      x: whole(0, 1024),
      y: whole(0, 1024),
      to: ROOM_ID,
      leadsTo: KIND,
      reward: v.optional(ID),
      danger: v.optional(ID),
      onward: v.optional(v.literal(true)),
    }),
    4,
  ),
  decor: whole(0, 0xffffffff),
}) satisfies v.GenericSchema<unknown, RoomView>;

/** A visit's older rules are stored with its room. */
const DOOR_OR_NULL = v.nullable(v.object({ ...ROOM.entries, rules: v.optional(COUNT) }));

export const BUILD_AND_MAP = v.object({
  // Unknown fields are dropped, or a file could fill memory with them.
  build: v.object(BUILD.entries),
  map: listOf(
    v.object({
      id: ROOM_ID,
      col: whole(-16, 16),
      row: whole(-16, 16),
      kind: KIND,
      visited: v.boolean(),
      spent: v.boolean(),
      exits: listOf(ROOM_ID, 4),
      reward: v.optional(ID),
    }),
    MOST_ROOMS_A_FLOOR,
  ),
});
const BUILD_AND_MAP_OR_NULL = v.nullable(BUILD_AND_MAP);

export function writeSegment(
  out: ByteWriter,
  { room, olderRules, buildAndMap, steps, packedSnapshots, tick, hash }: Segment,
): void {
  out
    .json(room && { ...room, rules: olderRules })
    .json(buildAndMap)
    .count(tick)
    .word(Number.parseInt(hash, 16))
    .block(steps)
    .block(packedSnapshots);
}

/** Checks all of the segment, so that nothing can go wrong while it plays. */
export function readSegment(reader: ByteReader): Segment {
  const door = reader.json("room", DOOR_OR_NULL);
  const buildAndMap = reader.json("the build and map", BUILD_AND_MAP_OR_NULL);
  const tick = within("the time", reader.count(), 0, MOST_TICKS);
  const hash = reader.word().toString(16).padStart(8, "0");
  const steps = reader.block();
  const packedSnapshots = reader.block();
  checkSteps(steps);
  const snapshots = checkSnapshots(packedSnapshots);
  const segment = { room: null, buildAndMap, tick, hash, steps, packedSnapshots };
  if (!door) return segment;
  if (!buildAndMap || snapshots === 0) throw impossible("the start of a room");
  const { rules, ...room } = door;
  return rules === undefined ? { ...segment, room } : { ...segment, room, olderRules: rules };
}
