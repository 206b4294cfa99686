import { HERO } from "../figures/hero.ts";
import type { SpriteSheet } from "../sheet.ts";

/** The heroes but the first, and their allies. */
export const HERO_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  "hero-bulwark": HERO,
  "hero-keeper": HERO,
  "hero-shepherd": HERO,
  "hero-penitent": HERO,
  "hero-twin": HERO,
};
