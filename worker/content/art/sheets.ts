import { BONE_KING } from "./figures/bone-king.ts";
import { GHOST_MAGE } from "./figures/ghost-mage.ts";
import { HERO } from "./figures/hero.ts";
import { MERCHANT } from "./figures/merchant.ts";
import { SKELETON } from "./figures/skeleton.ts";
import { SLIME } from "./figures/slime.ts";
import { SLIMELET } from "./figures/slimelet.ts";
import { FIXTURE } from "./fixtures.ts";
import { ARMS_ICONS } from "./icons/arms.ts";
import { DEFENSE_ICONS } from "./icons/defense.ts";
import { FORTUNE_ICONS } from "./icons/fortune.ts";
import { ICON_LEGEND } from "./icons/legend.ts";
import { MOBILITY_ICONS } from "./icons/mobility.ts";
import { OFFENSE_ICONS } from "./icons/offense.ts";
import { LOGO } from "./logo.ts";
import { PORTRAIT } from "./portraits.ts";
import type { Sheet } from "./sheet.ts";
import { CRYPT } from "./tiles/crypt.ts";
import { CRYPT_PROPS } from "./tiles/crypt-props.ts";
import { HUD, PICKUP, SIGN } from "./tokens.ts";
import { HELD, SHOT } from "./weapons.ts";

/** All the art. A sprite's id is its sheet's key here, a dot, and the name of its strip. */
export const SHEETS: Readonly<Record<string, Sheet>> = {
  "bone-king": BONE_KING,
  "ghost-mage": GHOST_MAGE,
  hero: HERO,
  merchant: MERCHANT,
  skeleton: SKELETON,
  slime: SLIME,
  slimelet: SLIMELET,
  fixture: FIXTURE,
  logo: LOGO,
  portrait: PORTRAIT,
  "crypt-props": CRYPT_PROPS,
  crypt: CRYPT,
  pickup: PICKUP,
  hud: HUD,
  sign: SIGN,
  held: HELD,
  shot: SHOT,
  icon: {
    legend: ICON_LEGEND,
    strips: { ...ARMS_ICONS, ...DEFENSE_ICONS, ...FORTUNE_ICONS, ...MOBILITY_ICONS, ...OFFENSE_ICONS },
  },
};
