// A last boss tears a heart from the HUD and throws it. The heart is lent, not lost: it can be picked up again.
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import type { Act } from "../../../core/content/enemies/enemy.ts";
import { addTelegraph, telegraphTicks } from "../combat/telegraphs.ts";
import { dropOrb } from "../room/rewards.ts";
import type { Enemy } from "../state.ts";
import { emit, inPixels, sub, type World } from "../world.ts";

/** Only from a hero who could still take a wound afterwards. */
export function canTearHeart({ runState }: World): boolean {
  return runState.hearts - 1 > floorAt(runState.floor).woundHearts;
}

export function tearHeart(
  world: World,
  enemy: Enemy,
  { flightTicks, reachPx }: Extract<Act, { do: "tear" }>,
): void {
  const { roomState, runState } = world;
  const { hero, time } = roomState;
  if (!canTearHeart(world)) return;
  const warns = telegraphTicks(world, flightTicks);
  runState.hearts--;
  emit(world, "tear", enemy, { kind: enemy.kind });
  roomState.changes.push({
    id: roomState.nextId++,
    kind: "torn-heart",
    ...inPixels(hero),
    angle: 0,
    width: 0,
    height: 0,
    since: time,
    warns,
    lasts: 1,
  });
  addTelegraph(world, {
    shape: "circle",
    source: enemy.kind,
    x: hero.x,
    y: hero.y,
    reach: sub(reachPx),
    until: time + warns,
    brings: "blow",
  });
  dropOrb(world, hero, "torn-heart", 1, warns);
}
