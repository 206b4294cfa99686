import { flagsOf, LOW, markAt, TALL } from "../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import type { Point } from "../../core/math/angle.ts";
import { relicSlotsOf } from "../../core/rules/pool.ts";
import type { Simulation } from "../../worker/sim/simulation.ts";

/** Checks the invariants that must hold after every tick, and returns the names of those that fail. */
export function brokenIn(simulation: Simulation): string[] {
  const { room, hero, enemies, warnings, shots } = simulation.picture();
  const status = simulation.status();
  const flags = ({ x, y }: Point): number => flagsOf(markAt(room.tiles, x, y));
  const rules: Record<string, boolean> = {
    "the hero is out of the walls": !(flags(hero) & (TALL | LOW)),
    "enemies are out of the walls": enemies.every(
      (enemy) => !(flags(enemy) & (ENEMIES.get(enemy.kind).flies ? TALL : TALL | LOW)),
    ),
    "enemies are alive": enemies.every(({ health }) => health > 0 && health <= 100),
    "hearts are in range": status.hearts <= status.maxHearts && status.hearts >= (status.outcome ? 0 : 1),
    "gold is in range": status.bankable >= 0 && status.bankable <= status.gold,
    "dashes are in range": status.dashes >= 0 && status.dashes <= status.maxDashes,
    "slots are kept to":
      status.build.relics.length <= relicSlotsOf(status.build) &&
      status.build.charms.length <= 3 &&
      status.build.weapon.level <= 9,
    "two temperings at most": status.build.temperings.length <= 2,
    "telegraphs last 0.35 s": warnings.every(({ lasts }) => lasts >= 21),
    "crowds are bounded": enemies.length <= 40 && shots.length <= 300,
    "an ended run offers no cards": !(status.outcome && status.prompt),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}
