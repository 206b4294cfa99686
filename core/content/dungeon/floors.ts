import type { ColourName } from "../palette.ts";

export interface Floor {
  readonly name: string;
  /** A line of warning about its hazard. */
  readonly omen: string;
  /** The sheet of its tiles. Its props are in the sheet `<tiles>-props`. */
  readonly tiles: string;
  /** Light everywhere, as 0xRRGGBB; 0x808080 shows the art as drawn. */
  readonly ambient: number;
  /** The strength of the light that the hero carries, where 128 adds the art's own colours. */
  readonly lantern: number;
  /** The colours of the light from torches, from braziers and from candles. */
  readonly lights: { readonly torch: number; readonly brazier: number; readonly candles: number };
  /** The line where the top of a wall meets open ground. */
  readonly rim: ColourName;
  /** The seed chooses one. The first generator's floors have only the first. */
  readonly bosses: readonly [string, string];
  /** The room change that a pact brings to its ordinary fights. */
  readonly unquietGround: string;
  /** Enemy health, as a percent of the table's. */
  readonly toughness: number;
  /** Percent added to the pace of attacks, but not of their telegraphs. */
  readonly aggression: number;
  /** How long the wind-ups of its ordinary enemies take, as a percent of the table's. */
  readonly windup: number;
  /** The percent of their attacks that are aimed at where the hero is going. A boss's all are. */
  readonly cunning: number;
  /** How many enemies may be winding up or striking at once. */
  readonly attackers: number;
  /** How many of a wave's enemies come twice. */
  readonly doubles: number;
  /** What a hit costs the hero. */
  readonly woundHearts: number;
  /** The percent of combat rooms that drop a heart when won. */
  readonly heartChance: number;
  /** The percent of enemies that are elites. */
  readonly eliteChance: number;
  /** Waves by how hard they are: near the start, further in, and furthest. Each lists its enemies. */
  readonly waves: readonly (readonly string[])[];
}

export const FLOORS: readonly Floor[] = [
  {
    name: "The Crypt",
    omen: "Spikes show their tips before they rise.",
    tiles: "crypt",
    ambient: 0x42445a,
    lantern: 52,
    lights: { torch: 0xff7414, brazier: 0xff6810, candles: 0x1888ff },
    rim: "stone2",
    bosses: ["bone-king", "gravedigger"],
    unquietGround: "open-grave",
    toughness: 140,
    aggression: 0,
    windup: 135,
    cunning: 25,
    attackers: 2,
    doubles: 0,
    woundHearts: 1,
    heartChance: 100,
    eliteChance: 3,
    waves: [
      [
        "skeleton skeleton skeleton",
        "skeleton skeleton slime",
        "slime slime",
        "skeleton skeleton ghost-mage",
      ],
      [
        "skeleton skeleton skeleton ghost-mage",
        "slime slime ghost-mage",
        "skeleton skeleton skeleton slime",
        "skeleton slime ghost-mage ghost-mage",
      ],
      [
        "skeleton skeleton skeleton ghost-mage ghost-mage",
        "ghost-mage ghost-mage skeleton slime slime",
        "slime slime skeleton skeleton skeleton",
        "skeleton skeleton skeleton skeleton ghost-mage",
      ],
    ],
  },
  {
    name: "The Blight",
    omen: "Wade through the pools, but do not linger.",
    tiles: "blight",
    ambient: 0x5c6460,
    lantern: 52,
    lights: { torch: 0x70e030, brazier: 0x90e020, candles: 0x20d0e0 },
    rim: "teal2",
    bosses: ["rot-mother", "briar-stag"],
    unquietGround: "rot",
    toughness: 910,
    aggression: 10,
    windup: 110,
    cunning: 70,
    attackers: 3,
    doubles: 1,
    woundHearts: 1,
    heartChance: 75,
    eliteChance: 8,
    waves: [
      [
        "shield-bearer slime slime",
        "bat bat bat bat bat",
        "spore-cap skeleton skeleton",
        "grave-worm grave-worm slime",
      ],
      [
        "shield-bearer shield-bearer spore-cap ghost-mage",
        "grave-worm spore-cap bat bat bat",
        "slime slime spore-cap grave-worm",
        "shield-bearer ghost-mage ghost-mage bat bat",
      ],
      [
        "shield-bearer shield-bearer spore-cap spore-cap grave-worm",
        "grave-worm grave-worm spore-cap bat bat bat bat",
        "shield-bearer slime slime ghost-mage ghost-mage spore-cap",
      ],
    ],
  },
  {
    name: "The Forge",
    omen: "The walls spit darts along the lines they show.",
    tiles: "forge",
    ambient: 0x5c4848,
    lantern: 52,
    lights: { torch: 0xff5810, brazier: 0xff4008, candles: 0xffb020 },
    rim: "ash3",
    bosses: ["forge-tyrant", "great-bellows"],
    unquietGround: "lava",
    toughness: 3300,
    aggression: 5,
    windup: 115,
    cunning: 80,
    attackers: 3,
    doubles: 2,
    woundHearts: 1,
    heartChance: 100,
    eliteChance: 12,
    waves: [
      [
        "tomb-boar skeleton skeleton archer",
        "ember-skull ember-skull ember-skull shield-bearer",
        "bomber bomber skeleton skeleton",
        "archer archer shield-bearer",
      ],
      [
        "shield-bearer shield-bearer archer archer bomber",
        "tomb-boar tomb-boar ember-skull ember-skull",
        "bomber bomber tomb-boar bat bat bat",
        "skeleton skeleton skeleton ember-skull ember-skull archer",
      ],
      [
        "tomb-boar tomb-boar archer archer bomber ember-skull",
        "shield-bearer shield-bearer bomber bomber ember-skull ember-skull archer",
        "tomb-boar grave-worm bomber archer archer ember-skull",
      ],
    ],
  },
  {
    name: "The Frozen Vault",
    omen: "Dash over the pits, and knock the dead into them.",
    tiles: "vault",
    ambient: 0x686460,
    lantern: 48,
    lights: { torch: 0xc0e0e0, brazier: 0x60e0d0, candles: 0xe070c0 },
    rim: "blue3",
    bosses: ["frost-lich", "glass-huntress"],
    unquietGround: "broken-ice",
    toughness: 3600,
    aggression: 25,
    windup: 100,
    cunning: 80,
    attackers: 5,
    doubles: 3,
    woundHearts: 2,
    heartChance: 80,
    eliteChance: 18,
    waves: [
      [
        "frost-golem acolyte skeleton skeleton",
        "necromancer bat bat bat bat",
        "frost-golem archer archer",
        "necromancer shield-bearer ghost-mage",
      ],
      [
        "frost-golem frost-golem acolyte archer",
        "necromancer acolyte shield-bearer shield-bearer",
        "necromancer ghost-mage ghost-mage bat bat bat",
        "frost-golem tomb-boar acolyte bomber",
      ],
      [
        "frost-golem frost-golem necromancer acolyte archer archer",
        "necromancer necromancer shield-bearer acolyte bat bat bat",
        "frost-golem tomb-boar tomb-boar acolyte ghost-mage ghost-mage",
      ],
    ],
  },
  {
    name: "The Hollow Throne",
    omen: "Little but their eyes will show in the dark.",
    tiles: "throne",
    ambient: 0x14121c,
    lantern: 128,
    lights: { torch: 0xa040ff, brazier: 0xc040e0, candles: 0xffb040 },
    rim: "violet2",
    bosses: ["hollow-sovereign", "archivist"],
    unquietGround: "erased",
    toughness: 6300,
    aggression: 55,
    windup: 100,
    cunning: 80,
    attackers: 6,
    doubles: 4,
    woundHearts: 2,
    heartChance: 70,
    eliteChance: 32,
    waves: [
      [
        "wraith wraith skeleton skeleton",
        "watcher bat bat bat bat",
        "watcher shield-bearer shield-bearer",
        "wraith ember-skull ember-skull ghost-mage",
      ],
      [
        "wraith wraith watcher acolyte",
        "watcher watcher tomb-boar grave-worm",
        "necromancer wraith shield-bearer archer",
        "frost-golem watcher bomber ember-skull ember-skull",
      ],
      [
        "wraith wraith wraith watcher watcher acolyte",
        "frost-golem necromancer watcher wraith archer archer",
        "watcher watcher tomb-boar bomber wraith spore-cap",
      ],
    ],
  },
];

/** Floors count from 1. */
export function floorAt(number: number): Floor {
  const floor = FLOORS[number - 1];
  if (!floor) throw new Error(`There is no floor ${number}.`);
  return floor;
}
