import { TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { fanOut, HALF_TURN, TURN } from "../../../core/math/angle.ts";
import { tileUnder } from "../combat/hazards.ts";
import { cancelTelegraphs, telegraphTicks } from "../combat/telegraphs.ts";
import { avengeDeath } from "../room/pacts.ts";
import { dropOrb, earnGold } from "../room/rewards.ts";
import { knockBack } from "../space.ts";
import type { Enemy } from "../state.ts";
import { emit, percentOf, sub, type World } from "../world.ts";
import { telegraphAct } from "./acts.ts";
import { spawn } from "./spawn.ts";

function dropLoot(world: World, enemy: Enemy): void {
  const kind = ENEMIES.get(enemy.kind);
  cancelTelegraphs(world, enemy.id);
  if (!enemy.summoned) {
    earnGold(world, kind.gold, enemy, kind.id);
    dropOrb(world, enemy, "xp", enemy.elite ? percentOf(kind.xp, TUNING.eliteHealth) : kind.xp);
  }
  if (tileUnder(world, enemy) === TILE.pit) return;

  avengeDeath(world, enemy);
  const last = ELITES.find(enemy.elite)?.lastAct;
  if (last)
    telegraphAct(world, enemy, last.act, world.roomState.time + telegraphTicks(world, last.windupTicks), 0);
  if (!kind.splitsInto) return;
  const { enemy: child, count } = kind.splitsInto;
  for (const angle of fanOut(enemy.aim + HALF_TURN, count, TURN / count)) {
    knockBack(
      spawn(world, child, enemy, { ticks: TUNING.splitTicks, summoned: enemy.summoned }),
      angle,
      sub(TUNING.splitDistance),
    );
  }
}

/** Removes dead enemies, so that each drops its loot exactly once. A boss's death also removes its minions. */
export function removeDead(world: World): void {
  const { roomState } = world;
  if (roomState.enemies.every((enemy) => enemy.health > 0)) return;
  const dead = roomState.enemies.filter((enemy) => enemy.health === 0);
  roomState.enemies = roomState.enemies.filter((enemy) => enemy.health > 0);
  for (const enemy of dead) dropLoot(world, enemy);

  if (!dead.some((enemy) => isBoss(ENEMIES.get(enemy.kind)))) return;
  for (const minion of roomState.enemies) emit(world, "kill", minion, { kind: minion.kind });
  Object.assign(roomState, { enemies: [], telegraphs: [], shots: [] });
}
