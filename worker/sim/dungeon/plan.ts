import type { GeneratorConfig } from "../../../core/content/dungeon/generators.ts";
import { generatorOf } from "../../../core/content/dungeon/generators.ts";
import { ROOMS } from "../../../core/content/rooms/all.ts";
import type { Stream } from "../../../core/math/random.ts";
import { below, shuffled, streamOf } from "../../../core/math/random.ts";
import type { RunSpec } from "../../../core/protocol/run.ts";
import { placeRoute } from "./place-route.ts";
import { placeSecret } from "./place-secret.ts";
import { placeTree } from "./place-tree.ts";
import type { FloorPlan, PlacedRoom } from "./planned-room.ts";

function placeRooms(stream: Stream, generator: GeneratorConfig): PlacedRoom[] | undefined {
  return "routes" in generator ? placeRoute(stream, generator) : placeTree(stream, generator);
}

export function planFloor(
  { seed, generator }: Pick<RunSpec, "seed" | "generator">,
  floor: number,
): FloorPlan {
  const stream = streamOf(seed, "plan", floor);
  let rooms = placeRooms(stream, generatorOf(generator));
  while (!rooms) rooms = placeRooms(stream, generatorOf(generator));
  const config = generatorOf(generator);
  if ("routes" in config) placeSecret(rooms, seed, floor, config);

  const onFloor = ROOMS.rows.filter((shape) => shape.floors.includes(floor));
  // A floor that is newer than the spec's generator has the shapes that came with its first lair.
  const firstLair = Math.min(
    ...onFloor.filter(({ kinds }) => kinds.includes("boss")).map(({ since }) => since),
  );
  const shapes = shuffled(
    stream,
    onFloor.filter(({ since }) => since <= Math.max(generator, firstLair)),
  );
  return rooms.map((room, index, all) => {
    if (room.kind === "undercroft") return { ...room, shape: "", mirror: 0 };
    const fitting = shapes.filter((shape) => shape.kinds.includes(room.kind));
    const earlier = all.slice(0, index).filter((other) => other.kind === room.kind).length;
    const shape = fitting[earlier % fitting.length];
    if (!shape) throw new Error(`Floor ${floor} has no shape for a ${room.kind} room.`);
    return { ...room, shape: shape.id, mirror: below(stream, room.kind === "combat" ? 4 : 1) };
  });
}
