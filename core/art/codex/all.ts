import type { SpriteSheet } from "../sheet.ts";

/** For the codex and the endings. */
export const CODEX_SHEETS: Readonly<Record<string, SpriteSheet>> = {};
