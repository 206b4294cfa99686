import type { SpriteSheet } from "../sheet.ts";
import { ARCHIVIST } from "./archivist.ts";
import { BONE_KING } from "./bone-king.ts";
import { BRIAR_STAG } from "./briar-stag.ts";
import { FORGE_TYRANT } from "./forge-tyrant.ts";
import { FROST_LICH } from "./frost-lich.ts";
import { GLASS_HUNTRESS } from "./glass-huntress.ts";
import { GRAVEDIGGER } from "./gravedigger.ts";
import { GREAT_BELLOWS } from "./great-bellows.ts";
import { HOLLOW_SOVEREIGN } from "./hollow-sovereign.ts";
import { type BossSheet, phaseSheetName, sheetOfPhase } from "./phases.ts";
import { ROT_MOTHER } from "./rot-mother.ts";

const BOSSES: Readonly<Record<string, BossSheet>> = {
  "bone-king": BONE_KING,
  gravedigger: GRAVEDIGGER,
  "rot-mother": ROT_MOTHER,
  "briar-stag": BRIAR_STAG,
  "forge-tyrant": FORGE_TYRANT,
  "great-bellows": GREAT_BELLOWS,
  "frost-lich": FROST_LICH,
  "glass-huntress": GLASS_HUNTRESS,
  "hollow-sovereign": HOLLOW_SOVEREIGN,
  archivist: ARCHIVIST,
};

/** A sheet for each phase of each boss. */
export const BOSS_SHEETS: Readonly<Record<string, SpriteSheet>> = Object.fromEntries(
  Object.entries(BOSSES).flatMap(([id, sheet]) =>
    sheet.phases.map((look, nth) => [phaseSheetName(id, nth + 1), sheetOfPhase(sheet, look)]),
  ),
);
