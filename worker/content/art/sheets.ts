import { BONE_KING } from "./figures/bone-king.ts";
import { GHOST_MAGE } from "./figures/ghost-mage.ts";
import { HERO } from "./figures/hero.ts";
import { MERCHANT } from "./figures/merchant.ts";
import { SKELETON } from "./figures/skeleton.ts";
import { SLIME } from "./figures/slime.ts";
import { SLIMELET } from "./figures/slimelet.ts";
import { FIXTURE } from "./fixtures.ts";
import { ARMS_ICONS } from "./icons/arms.ts";
import { CUNNING_ICONS } from "./icons/cunning.ts";
import { DEFENSE_ICONS } from "./icons/defense.ts";
import { ELEMENTS_ICONS } from "./icons/elements.ts";
import { FORTUNE_ICONS } from "./icons/fortune.ts";
import { ICON_LEGEND } from "./icons/legend.ts";
import { MOBILITY_ICONS } from "./icons/mobility.ts";
import { OFFENSE_ICONS } from "./icons/offense.ts";
import { RELICS_ICONS } from "./icons/relics.ts";
import { UNIONS_ICONS } from "./icons/unions.ts";
import { LOGO } from "./logo.ts";
import { PORTRAIT } from "./portraits.ts";
import type { Sheet } from "./sheet.ts";
import { BLIGHT } from "./tiles/blight.ts";
import { BLIGHT_PROPS } from "./tiles/blight-props.ts";
import { CRYPT } from "./tiles/crypt.ts";
import { CRYPT_PROPS } from "./tiles/crypt-props.ts";
import { FORGE } from "./tiles/forge.ts";
import { FORGE_PROPS } from "./tiles/forge-props.ts";
import { HAZARD } from "./tiles/hazards.ts";
import { THRONE } from "./tiles/throne.ts";
import { THRONE_PROPS } from "./tiles/throne-props.ts";
import { VAULT } from "./tiles/vault.ts";
import { VAULT_PROPS } from "./tiles/vault-props.ts";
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
  "blight-props": BLIGHT_PROPS,
  blight: BLIGHT,
  "crypt-props": CRYPT_PROPS,
  crypt: CRYPT,
  "forge-props": FORGE_PROPS,
  forge: FORGE,
  hazard: HAZARD,
  "throne-props": THRONE_PROPS,
  throne: THRONE,
  "vault-props": VAULT_PROPS,
  vault: VAULT,
  pickup: PICKUP,
  hud: HUD,
  sign: SIGN,
  held: HELD,
  shot: SHOT,
  icon: {
    legend: ICON_LEGEND,
    strips: {
      ...ARMS_ICONS,
      ...CUNNING_ICONS,
      ...DEFENSE_ICONS,
      ...ELEMENTS_ICONS,
      ...FORTUNE_ICONS,
      ...MOBILITY_ICONS,
      ...OFFENSE_ICONS,
      ...RELICS_ICONS,
      ...UNIONS_ICONS,
    },
  },
};
