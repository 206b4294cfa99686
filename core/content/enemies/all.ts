import { PROPS } from "../dungeon/props.ts";
import { ROOM_CHANGES } from "../dungeon/room-changes.ts";
import { Table } from "../table.ts";
import { BLIGHT_ENEMIES } from "./blight.ts";
import { ARCHIVIST } from "./bosses/archivist.ts";
import { BONE_KING } from "./bosses/bone-king.ts";
import { BRIAR_STAG } from "./bosses/briar-stag.ts";
import { FORGE_TYRANT } from "./bosses/forge-tyrant.ts";
import { FROST_LICH } from "./bosses/frost-lich.ts";
import { GLASS_HUNTRESS } from "./bosses/glass-huntress.ts";
import { GRAVEDIGGER } from "./bosses/gravedigger.ts";
import { GREAT_BELLOWS } from "./bosses/great-bellows.ts";
import { HOLLOW_SOVEREIGN } from "./bosses/hollow-sovereign.ts";
import { ROT_MOTHER } from "./bosses/rot-mother.ts";
import { CRYPT_ENEMIES } from "./crypt.ts";
import type { EnemyKind } from "./enemy.ts";
import { FORGE_ENEMIES } from "./forge.ts";
import { THRONE_ENEMIES } from "./throne.ts";
import { VAULT_ENEMIES } from "./vault.ts";

/** Every enemy, bosses included. */
export const ENEMIES = new Table<EnemyKind>("enemy", [
  ...CRYPT_ENEMIES,
  ...BLIGHT_ENEMIES,
  ...FORGE_ENEMIES,
  ...VAULT_ENEMIES,
  ...THRONE_ENEMIES,
  BONE_KING,
  ROT_MOTHER,
  FORGE_TYRANT,
  FROST_LICH,
  HOLLOW_SOVEREIGN,
  GRAVEDIGGER,
  BRIAR_STAG,
  GREAT_BELLOWS,
  GLASS_HUNTRESS,
  ARCHIVIST,
]);

const HAZARD_NAMES: Readonly<Record<string, string>> = {
  spikes: "Spikes",
  pool: "A poison pool",
  darts: "A dart trap",
  pit: "A long fall",
  scythe: "The scythe",
};

export function isBoss(kind: EnemyKind): boolean {
  return kind.phasesAt !== undefined;
}

/** The name of whatever a tally's `killedBy` holds. */
export function killerName(id: string): string {
  return (ENEMIES.find(id) ?? PROPS.find(id) ?? ROOM_CHANGES.find(id))?.name ?? HAZARD_NAMES[id] ?? id;
}
