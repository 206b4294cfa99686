import type { SpriteSheet } from "../sheet.ts";
import { CHANGED_GROUND, RISING_WALL } from "./changes.ts";
import { EVENT } from "./events.ts";
import { OPTION } from "./options.ts";
import { CRACKED_WALL, PROP, SHARD, SPARKLE } from "./props.ts";

/** Props, events, and the ground that bosses change. */
export const ROOM_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  event: EVENT,
  option: OPTION,
  prop: PROP,
  sparkle: SPARKLE,
  shard: SHARD,
  "cracked-wall": CRACKED_WALL,
  "changed-ground": CHANGED_GROUND,
  "rising-wall": RISING_WALL,
};
