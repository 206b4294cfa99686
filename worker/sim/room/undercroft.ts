// The secret floor's fights. Each chamber's dead wake as the hero steps in, and follow him until they are slain.

import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { distance, type Point } from "../../../core/math/angle.ts";
import { pick, shuffled, streamOf } from "../../../core/math/random.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { isIn } from "../dungeon/undercroft.ts";
import { spawn } from "../enemies/spawn.ts";
import { emit, px, sub, type World } from "../world.ts";
import type { TileBox } from "./change-shapes.ts";
import { beginFight, removeDangers } from "./fight.ts";

function wake(world: World, chamber: TileBox, nth: number): void {
  const { roomState, runState, spec } = world;
  const stream = streamOf(spec.seed, "chamber", runState.floor, nth);
  const spots = shuffled(
    stream,
    world.ground.open.filter(
      (spot) => holds(chamber, spot) && distance(spot, roomState.hero) >= sub(TUNING.spawnClearance),
    ),
  );
  const kinds = pick(stream, floorAt(runState.floor).waves[0] ?? []).split(" ");
  for (const [index, spot] of spots.slice(0, kinds.length).entries()) spawn(world, kinds[index] ?? "", spot);
  roomState.wavesSent |= 1 << nth;
  if (roomState.stage !== "fight") beginFight(world);
}

function holds(chamber: TileBox, { x, y }: Point): boolean {
  return isIn(chamber, Math.floor(px(x) / TILE_PX), Math.floor(px(y) / TILE_PX));
}

export function stepUndercroft(world: World): void {
  const { roomState } = world;
  for (const [nth, chamber] of world.chambers.entries())
    if (!(roomState.wavesSent & (1 << nth)) && holds(chamber, roomState.hero)) wake(world, chamber, nth);
  if (roomState.stage !== "fight" || roomState.enemies.length > 0) return;
  roomState.stage = "calm";
  removeDangers(world);
  emit(world, "clear", roomState.hero);
}
