import { FIRST_HERO } from "../protocol/run.ts";
import { HEROES, type HeroRule } from "./heroes.ts";

const BY_SHEET = new Map(HEROES.rows.map((hero) => [hero.sheet, hero]));

/** The rule of a picture's hero, whose `kind` is a sheet. */
export function ruleOfFigure({ kind }: { readonly kind: string }): HeroRule {
  return (BY_SHEET.get(kind) ?? HEROES.get(FIRST_HERO)).rule;
}
