import type { SpriteSheet } from "../sheet.ts";

/** Props, events, and the ground that bosses change. */
export const ROOM_SHEETS: Readonly<Record<string, SpriteSheet>> = {};
