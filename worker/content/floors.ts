import type { ColourName } from "./palette.ts";

export interface Floor {
  readonly name: string;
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
  readonly boss: string;
  /** Enemy health, as a percent of the table's. */
  readonly toughness: number;
  /** The percent of enemies that are elites. */
  readonly eliteChance: number;
  /** Waves by how hard they are: near the start, further in, and furthest. Each lists its enemies. */
  readonly waves: readonly (readonly string[])[];
}

export const FLOORS: readonly Floor[] = [
  {
    name: "The Crypt",
    tiles: "crypt",
    ambient: 0x484c66,
    lantern: 56,
    lights: { torch: 0xff9440, brazier: 0xff8030, candles: 0x40b0ff },
    rim: "stone2",
    boss: "bone-king",
    toughness: 100,
    eliteChance: 3,
    waves: [
      ["skeleton skeleton", "skeleton skeleton slime", "slime slime", "skeleton ghost-mage"],
      [
        "skeleton skeleton ghost-mage",
        "slime slime ghost-mage",
        "skeleton skeleton skeleton",
        "skeleton slime ghost-mage",
      ],
      [
        "skeleton skeleton skeleton ghost-mage",
        "ghost-mage ghost-mage skeleton slime",
        "slime slime skeleton skeleton",
        "skeleton skeleton ghost-mage ghost-mage",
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
