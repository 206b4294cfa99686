import type { SpriteSheet } from "../sheet.ts";

/** For the screens of feats and pacts. */
export const CAREER_SHEETS: Readonly<Record<string, SpriteSheet>> = {};
