import { ICON_LEGEND } from "../icons/legend.ts";
import type { SpriteSheet } from "../sheet.ts";
import { PACT_SIGILS } from "./pacts.ts";

export const CAREER_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  pact: { legend: ICON_LEGEND, strips: PACT_SIGILS },
};
