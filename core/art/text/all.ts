import type { SpriteSheet } from "../sheet.ts";

/** What the attacks on the terminal are drawn with. */
export const TEXT_SHEETS: Readonly<Record<string, SpriteSheet>> = {};
