import { KEEPER_RELICS } from "../../../core/content/heroes.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Build } from "../../../core/protocol/run.ts";
import { isArmed, levelOf, unlockedWeapons, withCard } from "../../../core/rules/build.ts";
import { beginFloor } from "../run-state.ts";
import type { World } from "../world.ts";
import { heal } from "./rewards.ts";

/** With the next open weapon. The Keeper's first relic changes with it, unless it has evolved or she holds the next. */
function withNextWeapon(build: Build): Build {
  const open = unlockedWeapons(build.upgrades);
  const id = open[(open.indexOf(build.weapon.id) + 1) % open.length] ?? build.weapon.id;
  const swapped = withCard(build, { kind: "swap", id });
  const [old, next = ""] = [KEEPER_RELICS[build.weapon.id], KEEPER_RELICS[id]];
  if (isArmed(build) || levelOf(build.relics, next) > 0) return swapped;
  return { ...swapped, relics: build.relics.map((held) => (held.id === old ? { ...held, id: next } : held)) };
}

/** Leaves the run's state at the start of the next floor. */
export function takeStairs(world: World): void {
  const { spec, runState, difficulty } = world;
  if (difficulty.drought < 2) heal(world, 100 * TUNING.stairsHearts, "stairs");
  if (difficulty.slippingWeapon > 0) runState.build = withNextWeapon(runState.build);
  beginFloor(spec, runState, runState.floor + 1);
}
