import type { Moveset, Special } from "../combat/movesets.ts";
import { Table } from "../table.ts";
import type { Perk } from "./perk.ts";

/** Changes what one weapon does. Each weapon has six, two of them locked. Two that replace one move are never held together. */
export interface Tempering extends Perk {
  readonly weapon: string;
  /** The moves that it replaces. */
  readonly moves?: Partial<Omit<Moveset, "special">>;
  readonly special?: Partial<Pick<Special, "windupTicks" | "blow" | "followUp">>;
}

export const TEMPERINGS = new Table<Tempering>("tempering", [
  {
    id: "cleaver",
    name: "Cleaver",
    weapon: "sword",
    description: "Your cuts sweep the whole half-circle before you.",
    moves: { attack: { hits: "ring", radiusPx: 19, frontOnly: true, share: 110, impact: 1 } },
  },
  {
    id: "whirlwind",
    name: "Whirlwind",
    weapon: "sword",
    description: "Your spin reaches far, and drags enemies in.",
    moves: { finisher: { hits: "ring", radiusPx: 30, share: 180, impact: 8, knockbackPx: -10 } },
  },
  {
    id: "crescent",
    name: "Crescent",
    weapon: "sword",
    description: "Your dash attack also looses 3 piercing crescents.",
    triggers: [
      { on: "attack", when: ["dashAttack"], do: "shoot", shot: "moon", count: 3, fan: 14, share: 60 },
    ],
  },
  {
    id: "mirror-guard",
    name: "Mirror Guard",
    weapon: "sword",
    description: "You guard for longer, and a parry sends 4 hunting blades.",
    special: { windupTicks: 28 },
    triggers: [{ on: "parry", do: "shoot", shot: "hawk", count: 4, damage: 200 }],
  },
  {
    id: "trident",
    name: "Trident",
    weapon: "spear",
    description: "Your thrusts strike along a spread of lines.",
    moves: { attack: { hits: "lane", length: 110, width: 100, count: 3, fan: 18, share: 110, impact: 1 } },
  },
  {
    id: "impale",
    name: "Impale",
    weapon: "spear",
    description: "Your finisher pins enemies where they stand.",
    triggers: [{ on: "hit", when: ["finisher"], do: "stun", impact: 14 }],
  },
  {
    id: "pole-vault",
    name: "Pole Vault",
    weapon: "spear",
    description: "Your dash attack sweeps all round, and may restore the dash.",
    moves: { dashAttack: { hits: "ring", radiusPx: 30, share: 220, impact: 14, knockbackPx: 18 } },
    triggers: [{ on: "hit", when: ["dashAttack"], do: "recharge" }],
  },
  {
    id: "lodestone",
    name: "Lodestone",
    weapon: "spear",
    description: "The thrown spear drags enemies together, on crackling ground.",
    triggers: [
      { on: "special", do: "explode", damage: 150, radiusPx: 34, knockbackPx: -16 },
      { on: "special", do: "shoot", shot: "static", damage: 70 },
    ],
  },
  {
    id: "flechettes",
    name: "Flechettes",
    weapon: "daggers",
    description: "Your slashes become thrown knives.",
    moves: { attack: { hits: "shots", shot: "knife", rangePx: 26, share: 100, impact: 0 } },
  },
  {
    id: "flurry",
    name: "Flurry",
    weapon: "daggers",
    description: "Your cross-cut comes far sooner in a combo.",
    moves: { combo: 5 },
  },
  {
    id: "fan-of-knives",
    name: "Fan of Knives",
    weapon: "daggers",
    description: "Your dash attack throws knives on every side.",
    moves: {
      dashAttack: { hits: "shots", shot: "knife", count: 21, fan: 12, rangePx: 52, share: 220, impact: 3 },
    },
  },
  {
    id: "death-chain",
    name: "Death Chain",
    weapon: "daggers",
    description: "A kill takes 35% off the wait to mark. Marking scatters 6 knives.",
    triggers: [
      { on: "kill", do: "quicken", what: "special", percent: 35 },
      { on: "special", do: "shoot", shot: "knife", count: 6, damage: 100 },
    ],
  },
  {
    id: "tremor",
    name: "Tremor",
    weapon: "hammer",
    description: "Every blow sends a shock along the ground.",
    triggers: [{ on: "attack", do: "shoot", shot: "quake", share: 35 }],
  },
  {
    id: "crater",
    name: "Crater",
    weapon: "hammer",
    description: "Your finisher makes a wide crater of spurs.",
    moves: { finisher: { hits: "ring", radiusPx: 22, aheadPx: 12, share: 150, impact: 14 } },
    triggers: [{ on: "hit", when: ["finisher"], do: "shoot", shot: "spurs", damage: 40 }],
  },
  {
    id: "wrecking-ball",
    name: "Wrecking Ball",
    weapon: "hammer",
    description: "Your dash attack swings all round, and bats shots away.",
    moves: { dashAttack: { hits: "ring", radiusPx: 28, share: 200, impact: 22, knockbackPx: 30 } },
    triggers: [{ on: "attack", when: ["dashAttack"], do: "deflect", radiusPx: 32 }],
  },
  {
    id: "sinkhole",
    name: "Sinkhole",
    weapon: "hammer",
    description: "Your landing drags enemies in from afar, and stuns them.",
    special: { blow: { hits: "ring", radiusPx: 38, share: 260, impact: 26, knockbackPx: -18 } },
    triggers: [{ on: "special-hit", do: "stun", impact: 14 }],
  },
  {
    id: "broadheads",
    name: "Broadheads",
    weapon: "crossbow",
    description: "Your bolts pass through every enemy in line.",
    moves: { attack: { hits: "shots", shot: "broadhead", share: 105, impact: 1 } },
  },
  {
    id: "powder-keg",
    name: "Powder Keg",
    weapon: "crossbow",
    description: "Your finisher is a keg that explodes.",
    moves: { finisher: { hits: "shots", shot: "keg", share: 160, impact: 10, knockbackPx: 12 } },
  },
  {
    id: "snare",
    name: "Snare",
    weapon: "crossbow",
    description: "Your dash leaves a snare of ice where you stood.",
    provides: ["chill"],
    triggers: [{ on: "dash-start", do: "shoot", shot: "rime", damage: 70 }],
  },
  {
    id: "hawk-volley",
    name: "Hawk Volley",
    weapon: "crossbow",
    description: "You draw sooner, and loose a flight of bolts that hunt.",
    special: {
      windupTicks: 22,
      blow: { hits: "shots", shot: "hawk", count: 5, fan: 16, share: 120, impact: 6 },
    },
  },
  {
    id: "faithful-blade",
    name: "Faithful Blade",
    weapon: "sword",
    description: "Your finisher hurls a whirling blade, which comes back to you.",
    locked: true,
    moves: { finisher: { hits: "shots", shot: "blade", share: 190, impact: 5, knockbackPx: 4 } },
  },
  {
    id: "backhand",
    name: "Backhand",
    weapon: "sword",
    description: "Your cuts bat enemy shots back at the enemy.",
    locked: true,
    triggers: [{ on: "attack", do: "reflect", radiusPx: 20, shot: "returned", damage: 400 }],
  },
  {
    id: "harpoon",
    name: "Harpoon",
    weapon: "spear",
    description: "Your finisher reaches very far, and hauls its catch to you.",
    locked: true,
    moves: { finisher: { hits: "lane", length: 330, width: 200, share: 190, impact: 12, knockbackPx: -22 } },
  },
  {
    id: "garrotte",
    name: "Garrotte",
    weapon: "spear",
    description: "While the spear is out, the cord from it to you cuts.",
    locked: true,
    triggers: [{ on: "beat", everyTicks: 12, do: "wire", shot: "javelin", damage: 260 }],
  },
  {
    id: "pincushion",
    name: "Pincushion",
    weapon: "daggers",
    description: "Your hits leave pins in the enemy. Your dash bursts them all.",
    locked: true,
    triggers: [
      { on: "hit", do: "plant", shot: "pin" },
      { on: "dash-start", do: "flare", shot: "pin", radiusPx: 10, damage: 60 },
    ],
  },
  {
    id: "skipping-knife",
    name: "Skipping Knife",
    weapon: "daggers",
    description: "Your finisher is a knife that skips from enemy to enemy.",
    locked: true,
    moves: { finisher: { hits: "shots", shot: "skipper", share: 210, impact: 5, knockbackPx: 3 } },
  },
  {
    id: "aftershock",
    name: "Aftershock",
    weapon: "hammer",
    description: "Where your finisher strikes, the ground soon bursts again.",
    locked: true,
    triggers: [
      {
        on: "attack",
        when: ["finisher"],
        do: "write",
        shape: "wall",
        shot: "aftershock",
        count: 1,
        damage: 320,
      },
    ],
  },
  {
    id: "hammer-and-anvil",
    name: "Hammer and Anvil",
    weapon: "hammer",
    description: "Strike an enemy with its back to a wall to crush and stun it.",
    locked: true,
    triggers: [
      { on: "hit", when: ["cornered"], do: "strike", share: 130 },
      { on: "hit", when: ["cornered"], do: "stun", impact: 10 },
    ],
  },
  {
    id: "bank-shot",
    name: "Bank Shot",
    weapon: "crossbow",
    description: "Your bolts fly far, and rebound from walls towards an enemy.",
    locked: true,
    moves: { attack: { hits: "shots", shot: "carom", share: 105, impact: 1 } },
  },
  {
    id: "long-shot",
    name: "Long Shot",
    weapon: "crossbow",
    description: "A hit from far away strikes again, and hurries your special.",
    locked: true,
    triggers: [
      { on: "hit", when: ["far"], do: "strike", share: 50 },
      { on: "hit", when: ["far"], do: "quicken", what: "special", percent: 6 },
    ],
  },
]);
