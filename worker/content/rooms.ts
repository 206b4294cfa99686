import { BLIGHT_ROOMS } from "./rooms/blight.ts";
import { CRYPT_ROOMS } from "./rooms/crypt.ts";
import { FORGE_ROOMS } from "./rooms/forge.ts";
import { LAIRS } from "./rooms/lairs.ts";
import { QUIET_ROOMS } from "./rooms/quiet.ts";
import type { RoomShape } from "./rooms/shape.ts";
import { THRONE_ROOMS } from "./rooms/throne.ts";
import { VAULT_ROOMS } from "./rooms/vault.ts";
import { Table } from "./table.ts";

export const ROOMS = new Table<RoomShape>("room", [
  ...QUIET_ROOMS,
  ...LAIRS,
  ...CRYPT_ROOMS,
  ...BLIGHT_ROOMS,
  ...FORGE_ROOMS,
  ...VAULT_ROOMS,
  ...THRONE_ROOMS,
]);
