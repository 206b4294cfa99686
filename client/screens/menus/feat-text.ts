import { BOONS } from "../../../core/content/boons/all.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import type { Feat } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { progressOf } from "../../career/feats.ts";
import type { Save } from "../../career/save.ts";

export interface FeatPrize {
  readonly name: string;
  readonly description: string;
  /** What sort of thing it is, such as "relic". */
  readonly noun: string;
}

export function prizeOf({ prize }: Feat): FeatPrize {
  const [hero, relic, tempering] = [HEROES.find(prize), RELICS.find(prize), TEMPERINGS.find(prize)];
  if (hero) return { ...hero, noun: "hero" };
  if (relic) return { ...relic, noun: "relic" };
  if (tempering) return { ...tempering, noun: `${WEAPONS.get(tempering.weapon).name} tempering` };
  return { ...BOONS.get(prize), noun: "boon" };
}

export function progressText(save: Save, feat: Feat): string {
  return `${progressOf(save, feat)}/${feat.goal}`;
}
