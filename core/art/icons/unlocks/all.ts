import type { SpriteSheet } from "../../sheet.ts";
import { BARGAIN_ICONS } from "./bargains.ts";
import { TROPHY_ICONS } from "./trophies.ts";

/** What feats unlock, trophies and bargains. */
export const UNLOCK_ICONS: SpriteSheet["strips"] = { ...TROPHY_ICONS, ...BARGAIN_ICONS };
