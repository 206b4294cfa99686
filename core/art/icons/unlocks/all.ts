import type { SpriteSheet } from "../../sheet.ts";
import { BARGAIN_ICONS } from "./bargains.ts";
import { UNLOCKED_BOON_ICONS } from "./boons.ts";
import { UNLOCKED_RELIC_ICONS } from "./relics.ts";
import { UNLOCKED_TEMPERING_ICONS } from "./temperings.ts";
import { TROPHY_ICONS } from "./trophies.ts";

/** What feats unlock, trophies and bargains. */
export const UNLOCK_ICONS: SpriteSheet["strips"] = {
  ...UNLOCKED_RELIC_ICONS,
  ...UNLOCKED_TEMPERING_ICONS,
  ...UNLOCKED_BOON_ICONS,
  ...TROPHY_ICONS,
  ...BARGAIN_ICONS,
};
