// The Twin's rule: her dash leaves a reflection, which copies her blows and draws attacks.
import type { Blow, BlowName } from "../../../core/content/combat/movesets.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, nearest, type Point } from "../../../core/math/angle.ts";
import { chance } from "../../../core/math/random.ts";
import { isVulnerable } from "../combat/enemy-state.ts";
import { copyBlow } from "../hero/blows.ts";
import { emit, type World } from "../world.ts";
import { addAlly, alliesOf } from "./allies.ts";

export function leaveReflection(world: World): void {
  const { hero, time } = world.roomState;
  if (world.powers.rule !== "reflection") return;
  for (const old of alliesOf(world, "reflection")) old.until = time;
  addAlly(world, "reflection", hero, TUNING.reflectionTicks);
}

/** It aims at the enemy nearest to it. */
export function reflectBlow(world: World, blow: Blow, by: BlowName): void {
  const { enemies, time, hero } = world.roomState;
  for (const reflection of alliesOf(world, "reflection")) {
    const target = nearest(reflection, enemies.filter(isVulnerable));
    Object.assign(reflection, { aim: target ? angleTo(reflection, target) : hero.aim, attackedAt: time });
    emit(world, "nip", reflection, { kind: reflection.kind, angle: reflection.aim });
    copyBlow(world, reflection, blow, by);
  }
}

/** Where the next attack is aimed, if the reflection has drawn it. */
export function lure(world: World): Point | undefined {
  const [reflection] = alliesOf(world, "reflection");
  return reflection && chance(world.roomState.enemyLuck, TUNING.reflectionLure) ? reflection : undefined;
}
