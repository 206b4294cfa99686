import type { Perk } from "./perk.ts";

/** What a boss leaves: a little of its own way of fighting. It takes no slot. */
export interface Trophy extends Perk {
  readonly boss: string;
}

export const TROPHIES: readonly Trophy[] = [
  {
    id: "rib-crown",
    name: "Crown of Ribs",
    boss: "bone-king",
    description: "Your special raises a cage of ribs round you, which stops shots.",
    triggers: [{ on: "special", do: "shoot", shot: "rib", count: 4, damage: 30 }],
  },
  {
    id: "grave-spade",
    name: "Grave Spade",
    boss: "gravedigger",
    description: "Your finisher sends a furrow through the ground.",
    triggers: [{ on: "attack", when: ["finisher"], do: "shoot", shot: "quake", damage: 120 }],
  },
  {
    id: "spore-sac",
    name: "Spore Sac",
    boss: "rot-mother",
    description: "An enemy that hits you is beset by poisonous gnats.",
    triggers: [{ on: "hurt", do: "shoot", shot: "gnat", count: 5, damage: 100 }],
  },
  {
    id: "briar-antler",
    name: "Briar Antler",
    boss: "briar-stag",
    description: "Your dash attack stuns.",
    triggers: [{ on: "hit", when: ["dashAttack"], do: "stun", impact: 12 }],
  },
  {
    id: "slag-link",
    name: "Link of the Chain",
    boss: "forge-tyrant",
    description: "A staggered enemy drags the others to it.",
    triggers: [{ on: "stagger", do: "explode", damage: 150, radiusPx: 36, knockbackPx: -24 }],
  },
  {
    id: "iron-lung",
    name: "Iron Lung",
    boss: "great-bellows",
    description: "Your special blows the shots round it back at the enemy.",
    triggers: [{ on: "special", do: "reflect", radiusPx: 36, shot: "returned", damage: 100 }],
  },
  {
    id: "phylactery",
    name: "Phylactery",
    boss: "frost-lich",
    description: "When you are hit, all who are near are chilled.",
    triggers: [{ on: "hurt", do: "afflict", ailment: "chill", radiusPx: 60 }],
  },
  {
    id: "glass-quiver",
    name: "Glass Quiver",
    boss: "glass-huntress",
    description: "A last-moment dodge looses a fan of glass.",
    triggers: [{ on: "dodge", do: "shoot", shot: "lance", count: 3, fan: 14, damage: 120 }],
  },
  {
    id: "hollow-crown",
    name: "Hollow Crown",
    boss: "hollow-sovereign",
    description: "An enemy slain while it attacks rises as your servant.",
    triggers: [{ on: "kill", when: ["attacking"], do: "raise" }],
  },
  {
    id: "red-pen",
    name: "Red Pen",
    boss: "archivist",
    description: "Your finisher rules a line, and strikes out the nearly dead.",
    triggers: [
      {
        on: "attack",
        when: ["finisher"],
        do: "write",
        shape: "train",
        shot: "strikeout",
        count: 5,
        damage: 15,
      },
      { on: "hit", when: ["finisher"], do: "execute", belowPercent: 35 },
    ],
  },
];
