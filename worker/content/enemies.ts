import { BONE_KING, CRYPT_ENEMIES } from "./enemies/crypt.ts";
import type { EnemyKind } from "./enemies/enemy.ts";
import { Table } from "./table.ts";

/** Bosses too. */
export const ENEMIES = new Table<EnemyKind>("enemy", [...CRYPT_ENEMIES, BONE_KING]);

const HAZARD_NAMES: Readonly<Record<string, string>> = {
  spikes: "Spikes",
  pool: "A poison pool",
  darts: "A dart trap",
  pit: "A long fall",
};

export function isBoss(kind: EnemyKind): boolean {
  return kind.phasesAt !== undefined;
}

/** The name of whatever a tally's `killedBy` holds. */
export function killerName(id: string): string {
  return ENEMIES.find(id)?.name ?? HAZARD_NAMES[id] ?? id;
}
