import type { SpriteSheet } from "../sheet.ts";
import { BONE_KING } from "./bone-king.ts";
import { FORGE_TYRANT } from "./forge-tyrant.ts";
import { FROST_LICH } from "./frost-lich.ts";
import { HOLLOW_SOVEREIGN } from "./hollow-sovereign.ts";
import { ROT_MOTHER } from "./rot-mother.ts";

export const BOSS_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  "bone-king": BONE_KING,
  gravedigger: BONE_KING,
  "rot-mother": ROT_MOTHER,
  "briar-stag": ROT_MOTHER,
  "forge-tyrant": FORGE_TYRANT,
  "great-bellows": FORGE_TYRANT,
  "frost-lich": FROST_LICH,
  "glass-huntress": FROST_LICH,
  "hollow-sovereign": HOLLOW_SOVEREIGN,
  archivist: HOLLOW_SOVEREIGN,
};
