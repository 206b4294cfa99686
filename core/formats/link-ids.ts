// A link stores what a loadout holds by their positions in these lists. Only ever add to the end of one.

export const LINK_WEAPONS: readonly string[] = ["sword", "spear", "daggers", "hammer", "crossbow"];

export interface LinkUpgrade {
  readonly id: string;
  /** The starting boon that it sells. */
  readonly boon?: string;
  /** The weapon that cannot be chosen without it. */
  readonly weapon?: string;
}

export const LINK_UPGRADES: readonly LinkUpgrade[] = [
  { id: "vitality-1" },
  { id: "vitality-2" },
  { id: "vitality-3" },
  { id: "strength-1" },
  { id: "strength-2" },
  { id: "twin-dash" },
  { id: "reroll-1" },
  { id: "reroll-2" },
  { id: "purse-1" },
  { id: "purse-2" },
  { id: "start-swift-feet", boon: "swift-feet" },
  { id: "start-venom-coat", boon: "venom-coat" },
  { id: "start-critical-edge", boon: "critical-edge" },
  { id: "unlock-hammer", weapon: "hammer" },
  { id: "unlock-crossbow", weapon: "crossbow" },
  { id: "start-ember-edge", boon: "ember-edge" },
  { id: "start-frostbite", boon: "frostbite" },
  { id: "start-static-charge", boon: "static-charge" },
  { id: "focus-1" },
  { id: "focus-2" },
  { id: "heavy-hand-1" },
  { id: "heavy-hand-2" },
];

export const LINK_HEROES: readonly string[] = ["knight", "bulwark", "keeper", "shepherd", "penitent", "twin"];

// biome-ignore format: a list reads best packed
export const LINK_KEEPSAKES: readonly string[] = [
  "rib-crown", "grave-spade", "spore-sac", "briar-antler", "slag-link",
  "iron-lung", "phylactery", "glass-quiver", "hollow-crown", "red-pen",
];

/** With the number of levels that each has, which is at most 3. */
// biome-ignore format: a list reads best packed
export const LINK_PACTS: readonly (readonly [id: string, levels: number])[] = [
  ["light-sleepers", 2], ["last-words", 2], ["lights-out", 1], ["running-sand", 1], ["blind-doors", 1],
  ["drought", 2], ["unquiet-ground", 1], ["old-grudges", 1], ["honour-guard", 2], ["watched-steps", 1],
  ["torn-purse", 1], ["live-powder", 1], ["fickle-hand", 1], ["thick-hides", 1], ["champions", 2],
  ["forced-march", 1], ["long-reigns", 1], ["swift-shafts", 1], ["stragglers", 1], ["no-rest", 1],
  ["long-nights", 1], ["last-rites", 1],
];

// biome-ignore format: a list reads best packed
export const LINK_UNLOCKS: readonly string[] = [
  "grimoire", "full-stop", "question-hook", "gargoyle", "pilgrims-staff", "faithful-blade", "backhand",
  "harpoon", "garrotte", "pincushion", "skipping-knife", "aftershock", "hammer-and-anvil", "bank-shot",
  "long-shot", "ellipsis", "footnote", "incubation", "carrier", "sibilant", "warm-welcome", "dragons-breath",
  "short-fuse", "firewall", "scorched-earth", "parenthesis", "cold-feet", "curling-stone", "cold-shoulder",
  "hard-return", "forward-slash", "distant-thunder", "semicolon", "live-wire", "bottled-storm", "backslash",
  "singled-out", "clean-sheet", "null", "ditto", "epitaph", "elbow-room", "understudy", "urn-burial",
  "danse-macabre", "interrobang", "poison-pen", "cold-vigil", "black-sun",
];
