import type { Perk } from "./perk.ts";

/** What events leave on the hero, for good or ill. They take no slot, and are never offered as cards. */
export const BARGAINS: readonly Perk[] = [
  {
    id: "borrowed-shield",
    name: "Borrowed Shield",
    description: "A last-moment dodge gives a shield, once a room.",
    triggers: [{ on: "dodge", do: "ward" }],
  },
  {
    id: "glass-heart",
    name: "Glass Heart",
    description: "-2 max hearts. +15% critical chance, and crits scatter glass.",
    modifiers: [
      { stat: "maxHearts", flat: -2 },
      { stat: "critChance", flat: 15 },
    ],
    triggers: [{ on: "hit", when: ["crit"], do: "shoot", shot: "splinter", count: 5, share: 30 }],
    provides: ["crit"],
  },
  {
    id: "lead-heart",
    name: "Lead Heart",
    description: "+2 max hearts. You walk slower, and dash less far.",
    modifiers: [
      { stat: "maxHearts", flat: 2 },
      { stat: "moveSpeed", percent: -12 },
      { stat: "dashDistance", percent: -25 },
    ],
  },
  {
    id: "debt",
    name: "Debt",
    description: "The Lender takes 50% of the gold that you find.",
    modifiers: [{ stat: "goldGain", percent: -50 }],
  },
  {
    id: "interest",
    name: "Interest",
    description: "You find 33% more gold.",
    modifiers: [{ stat: "goldGain", percent: 33 }],
  },
  {
    id: "sworn-friend",
    name: "Sworn Friend",
    description: "A servant joins you at the start of each fight.",
    modifiers: [{ stat: "servants", flat: 1 }],
  },
  {
    id: "surfeit",
    name: "Surfeit",
    description: "Your special recharges 25% slower.",
    modifiers: [{ stat: "specialSpeed", percent: -25 }],
  },
  {
    id: "powder-trail",
    name: "Powder Trail",
    description: "2 more kegs stand in every fight, a boss's too.",
    modifiers: [{ stat: "kegs", flat: 2 }],
  },
  {
    id: "rehearsal",
    name: "Rehearsal",
    description: "-2 max hearts. Once a floor, revive with 1 heart.",
    modifiers: [
      { stat: "maxHearts", flat: -2 },
      { stat: "revives", flat: 1 },
    ],
  },
  {
    id: "first-word",
    name: "The First Word",
    description: "Carry it to the throne. Meanwhile, it falls on the staggered.",
    triggers: [{ on: "stagger", do: "write", shape: "drop", shot: "first-word", damage: 60 }],
  },
];
