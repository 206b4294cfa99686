import { BOSS_SHEETS } from "./bosses/all.ts";
import { CAREER_SHEETS } from "./career/all.ts";
import { CODEX_SHEETS } from "./codex/all.ts";
import { ACOLYTE } from "./figures/acolyte.ts";
import { ARCHER } from "./figures/archer.ts";
import { BAT } from "./figures/bat.ts";
import { BOMBER } from "./figures/bomber.ts";
import { EMBER_SKULL } from "./figures/ember-skull.ts";
import { FROST_GOLEM } from "./figures/frost-golem.ts";
import { GHOST_MAGE } from "./figures/ghost-mage.ts";
import { GRAVE_WORM } from "./figures/grave-worm.ts";
import { HERO } from "./figures/hero.ts";
import { MERCHANT } from "./figures/merchant.ts";
import { NECROMANCER } from "./figures/necromancer.ts";
import { SHIELD_BEARER } from "./figures/shield-bearer.ts";
import { SKELETON } from "./figures/skeleton.ts";
import { SLIME } from "./figures/slime.ts";
import { SLIMELET } from "./figures/slimelet.ts";
import { SPORE_CAP } from "./figures/spore-cap.ts";
import { TOMB_BOAR } from "./figures/tomb-boar.ts";
import { WATCHER } from "./figures/watcher.ts";
import { WRAITH } from "./figures/wraith.ts";
import { HERO_SHEETS } from "./heroes/all.ts";
import { DEFENSE_ICONS } from "./icons/defense.ts";
import { DUO_ICONS } from "./icons/duos.ts";
import { EQUIPMENT_ICONS } from "./icons/equipment.ts";
import { ICON_LEGEND } from "./icons/legend.ts";
import { MOBILITY_ICONS } from "./icons/mobility.ts";
import { OFFENSE_ICONS } from "./icons/offense.ts";
import { RELICS_ICONS } from "./icons/relics.ts";
import { BONE_ICONS } from "./icons/schools/bone.ts";
import { FIRE_ICONS } from "./icons/schools/fire.ts";
import { FROST_ICONS } from "./icons/schools/frost.ts";
import { POISON_ICONS } from "./icons/schools/poison.ts";
import { SHADOW_ICONS } from "./icons/schools/shadow.ts";
import { STORM_ICONS } from "./icons/schools/storm.ts";
import { SPECIAL_ICONS } from "./icons/special.ts";
import { TEMPERING_ICONS } from "./icons/temperings.ts";
import { UNLOCK_ICONS } from "./icons/unlocks/all.ts";
import { TITLE_SHEETS } from "./loaded-sprites.ts";
import { FIXTURE } from "./objects/fixtures.ts";
import { PICKUP, SIGN } from "./objects/tokens.ts";
import { HELD, SHOT } from "./objects/weapons.ts";
import { ROOM_SHEETS } from "./rooms/all.ts";
import { CAPITALS } from "./screens/capitals.ts";
import { ENDING } from "./screens/ending.ts";
import { PORTRAIT } from "./screens/portraits.ts";
import type { SpriteSheet } from "./sheet.ts";
import { TEXT_SHEETS } from "./text/all.ts";
import { BLIGHT_PROPS } from "./tiles/blight-props.ts";
import { CRYPT_PROPS } from "./tiles/crypt-props.ts";
import { FORGE_PROPS } from "./tiles/forge-props.ts";
import { HAZARD } from "./tiles/hazards.ts";
import { SCENERY } from "./tiles/scenery.ts";
import { THRONE_PROPS } from "./tiles/throne-props.ts";
import { VAULT_PROPS } from "./tiles/vault-props.ts";

/** All the art. A sprite's id is its sheet's key here, a dot, and the name of its strip. */
export const SHEETS: Readonly<Record<string, SpriteSheet>> = {
  ...TITLE_SHEETS,
  ...BOSS_SHEETS,
  ...HERO_SHEETS,
  ...ROOM_SHEETS,
  ...TEXT_SHEETS,
  ...CAREER_SHEETS,
  ...CODEX_SHEETS,
  ending: ENDING,
  acolyte: ACOLYTE,
  archer: ARCHER,
  bat: BAT,
  bomber: BOMBER,
  "ember-skull": EMBER_SKULL,
  "frost-golem": FROST_GOLEM,
  "ghost-mage": GHOST_MAGE,
  "grave-worm": GRAVE_WORM,
  hero: HERO,
  merchant: MERCHANT,
  necromancer: NECROMANCER,
  "shield-bearer": SHIELD_BEARER,
  skeleton: SKELETON,
  slime: SLIME,
  slimelet: SLIMELET,
  "spore-cap": SPORE_CAP,
  "tomb-boar": TOMB_BOAR,
  watcher: WATCHER,
  wraith: WRAITH,
  fixture: FIXTURE,
  capital: CAPITALS,
  portrait: PORTRAIT,
  "blight-props": BLIGHT_PROPS,
  "crypt-props": CRYPT_PROPS,
  "forge-props": FORGE_PROPS,
  hazard: HAZARD,
  "throne-props": THRONE_PROPS,
  "vault-props": VAULT_PROPS,
  ...SCENERY,
  pickup: PICKUP,
  sign: SIGN,
  held: HELD,
  shot: SHOT,
  icon: {
    legend: ICON_LEGEND,
    strips: {
      ...EQUIPMENT_ICONS,
      ...DEFENSE_ICONS,
      ...SPECIAL_ICONS,
      ...MOBILITY_ICONS,
      ...OFFENSE_ICONS,
      ...RELICS_ICONS,
      ...POISON_ICONS,
      ...FIRE_ICONS,
      ...FROST_ICONS,
      ...STORM_ICONS,
      ...SHADOW_ICONS,
      ...BONE_ICONS,
      ...DUO_ICONS,
      ...TEMPERING_ICONS,
      ...UNLOCK_ICONS,
    },
  },
};
