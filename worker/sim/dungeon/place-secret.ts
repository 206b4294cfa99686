import type { RouteGenerator } from "../../../core/content/dungeon/generators.ts";
import { between, chance, shuffled, streamOf } from "../../../core/math/random.ts";
import { opposite, type PlacedRoom, SIDE_STEPS } from "./planned-room.ts";

const SIDES = [0, 1, 2, 3] as const;

/** Adds a secret room beside a room that every route passes and, on one floor of a run, the undercroft below it. */
export function placeSecret(
  rooms: PlacedRoom[],
  seed: string,
  floor: number,
  generator: RouteGenerator,
): void {
  const stream = streamOf(seed, "secret", floor);
  const hasUndercroft = floor === between(streamOf(seed, "undercroft"), 1, generator.lastUndercroftFloor);
  if (!chance(stream, generator.secretChance) && !hasUndercroft) return;
  const hosts = rooms.filter(
    ({ kind, closedBy, depth }) => kind !== "boss" && closedBy === undefined && depth > 1,
  );
  const sites = SIDES.flatMap((side) =>
    hosts.map((host) => ({
      host,
      side,
      col: host.col + SIDE_STEPS[side][0],
      row: host.row + SIDE_STEPS[side][1],
    })),
  ).filter(({ col, row }) => rooms.every((room) => room.col !== col || room.row !== row));
  const [site] = shuffled(stream, sites);
  if (!site) return;
  const { host, side, col, row } = site;
  const place = { col, row, depth: host.depth, givesBoon: false };
  host.exits.push({ side, to: rooms.length });
  rooms.push({ ...place, id: rooms.length, kind: "secret", exits: [{ side: opposite(side), to: host.id }] });
  if (hasUndercroft) rooms.push({ ...place, id: rooms.length, kind: "undercroft", exits: [] });
}
