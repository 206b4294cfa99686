import type { Perk } from "./perks/perk.ts";
import { Table } from "./table.ts";

/** The rule that a hero breaks. Each is one file in worker/sim/heroes. */
export type HeroRule = "last-stand" | "only-relics" | "shield" | "servants" | "blood" | "reflection";

/** Its description states its rule. */
export interface HeroKind extends Perk {
  /** A few words for the rule, as a heading. */
  readonly motto: string;
  /** The sprite sheet, and the `kind` of its figure in a picture. */
  readonly sheet: string;
  readonly rule: HeroRule;
}

export const HEROES = new Table<HeroKind>("hero", [
  {
    id: "knight",
    name: "The Knight",
    motto: "Last stand",
    description: "Once a fight, the wound that leaves him near death readies his special and hastens him.",
    sheet: "hero",
    rule: "last-stand",
  },
  {
    id: "bulwark",
    name: "The Bulwark",
    motto: "No dash, but a shield",
    description:
      "He cannot dash. His shield stops blows, sends shots back, and stuns all who stand too near.",
    sheet: "hero-bulwark",
    rule: "shield",
    modifiers: [{ stat: "maxHearts", flat: 1 }],
  },
  {
    id: "keeper",
    name: "The Keeper",
    motto: "Only relics",
    description:
      "She has a bell, a fourth relic, and no weapon. Ringing hurries her relics, and a peal fires them all.",
    sheet: "hero-keeper",
    rule: "only-relics",
    modifiers: [
      { stat: "maxHearts", flat: 1 },
      { stat: "relicDamage", percent: -30 },
    ],
  },
  {
    id: "shepherd",
    name: "The Shepherd",
    motto: "The slain serve",
    description:
      "Her blows are weak, but the slain rise to fight for her and swallow shots. Her special calls two more.",
    sheet: "hero-shepherd",
    rule: "servants",
    modifiers: [
      { stat: "damage", percent: -25 },
      { stat: "servants", flat: 1 },
    ],
  },
  {
    id: "penitent",
    name: "The Penitent",
    motto: "Pays in hearts",
    description: "Blood buys his special early, and buys from merchants. Kills and staggers win it back.",
    sheet: "hero-penitent",
    rule: "blood",
    modifiers: [{ stat: "maxHearts", flat: 1 }],
  },
  {
    id: "twin",
    name: "The Twin",
    motto: "In two places",
    description:
      "Her dash leaves her reflection behind. It copies her blows, and draws attacks until one breaks it.",
    sheet: "hero-twin",
    rule: "reflection",
    modifiers: [{ stat: "damage", percent: -20 }],
  },
]);

/** What the Keeper starts with in place of each weapon. Her bell keeps that weapon's pace. */
export const KEEPER_RELICS: Readonly<Record<string, string>> = {
  sword: "bone-shards",
  spear: "grave-light",
  daggers: "wisp-lantern",
  hammer: "storm-bell",
  crossbow: "coffin-nail",
};

/**
 * By the same weapons: the damage, in hundredths, that one ring adds to her first relic's. It makes up for a slow
 * bell, and for a relic that misses or strikes at random.
 */
export const KEEPER_RINGS: Readonly<Record<string, number>> = {
  sword: 320,
  spear: 330,
  daggers: 110,
  hammer: 920,
  crossbow: 420,
};
