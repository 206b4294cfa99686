import { wrapAngle } from "../../core/math/angle.ts";
import { mix } from "../../core/math/random.ts";
import { IDLE } from "../../core/protocol/input.ts";
import { ticks } from "../../core/protocol/units.ts";
import type { Physics } from "../../worker/kernel/physics.ts";
import type { Canvas } from "../../worker/scene/canvas.ts";
import { Scene } from "../../worker/scene/scene.ts";
import { planFloor } from "../../worker/sim/dungeon/plan.ts";
import { spawn } from "../../worker/sim/enemies/spawn.ts";
import { grantInvulnerability } from "../../worker/sim/hero/damage-hero.ts";
import { pictureOf } from "../../worker/sim/picture.ts";
import { enterRoom } from "../../worker/sim/room/enter-room.ts";
import { beginRun } from "../../worker/sim/run-state.ts";
import { tick } from "../../worker/sim/tick.ts";
import type { World } from "../../worker/sim/world.ts";
import { BENCH_SPEC, type BenchScene, DEFAULT_SCENE_TICKS, drawWithEffects } from "./bench-scene.ts";
import { pillaredRoom } from "./pillared-room.ts";

export const SWARM_ACTORS = 500;
const TILES_PER_ACTOR = 6;
const KINDS = ["skeleton", "slime", "bat", "skeleton", "slimelet"];

/**
 * A game world in a square room, sized so that the density is the same for any number of enemies. All have
 * finished spawning.
 */
export function swarmWorld(physics: Physics, actors: number): World {
  const side = Math.ceil(Math.sqrt(actors * TILES_PER_ACTOR)) + 4;
  const world = enterRoom(
    physics,
    BENCH_SPEC,
    beginRun(BENCH_SPEC),
    planFloor(BENCH_SPEC, 1),
    pillaredRoom(side, side),
  );
  grantInvulnerability(world, ticks(24 * 3600));
  const places = world.ground.open.toSorted((a, b) => mix(a.x, a.y) - mix(b.x, b.y)).slice(0, actors);
  for (const [nth, at] of places.entries()) spawn(world, KINDS[nth % KINDS.length] ?? "", at);
  while (world.roomState.enemies.some(({ mode }) => mode === "spawn")) tick(world, IDLE);
  world.events.length = 0;
  return world;
}

/** The hero, who cannot be hurt, runs in circles as the enemies close in. */
export function swarm(canvas: Canvas, physics: Physics): BenchScene {
  const world = swarmWorld(physics, SWARM_ACTORS);
  const scene = new Scene(canvas, pictureOf(world));
  return {
    length: DEFAULT_SCENE_TICKS / 2,
    step() {
      tick(world, { ...IDLE, move: wrapAngle(world.roomState.time) });
      scene.observe(pictureOf(world), world.events.splice(0));
    },
    draw: (view) => drawWithEffects(scene, view),
  };
}
