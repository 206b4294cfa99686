import type { SpriteSheet } from "../sheet.ts";
import { BULWARK } from "./bulwark.ts";
import { KEEPER } from "./keeper.ts";
import { PENITENT } from "./penitent.ts";
import { SERVANT } from "./servant.ts";
import { SHEPHERD } from "./shepherd.ts";
import { TITHE } from "./tithe.ts";
import { TWIN } from "./twin.ts";

/** The heroes but the first, their allies, and the signs of their rules. */
export const HERO_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  "hero-bulwark": BULWARK,
  "hero-keeper": KEEPER,
  "hero-shepherd": SHEPHERD,
  "hero-penitent": PENITENT,
  "hero-twin": TWIN,
  servant: SERVANT,
  tithe: TITHE,
};
