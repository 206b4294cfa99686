import { Table } from "../table.ts";

/** Stands in a fight. A blow or a dash sends it sliding, until it meets an enemy or a wall, or stops. */
export interface PropKind {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** It then breaks and stuns what it met, lights its fuse, or sets the ground on fire. */
  readonly ends: "breaks" | "explodes" | "burns";
  /** To an ordinary enemy on floor 1, in hundredths. It grows with the floor's toughness. */
  readonly damage: number;
  /** To a boss, as tenths of a percent of its health. */
  readonly bossDamage: number;
  readonly radiusPx: number;
  /** How often it is the one placed. */
  readonly weight: number;
}

export const PROPS = new Table<PropKind>("prop", [
  {
    id: "urn",
    name: "Burial Urn",
    description: "Strike it at an enemy: it stuns what it breaks on, and then gives up a coin.",
    ends: "breaks",
    damage: 500,
    bossDamage: 10,
    radiusPx: 8,
    weight: 3,
  },
  {
    id: "powder-keg",
    name: "Powder Keg",
    description: "Strike it away from you. Where it stops, it soon bursts on everyone.",
    ends: "explodes",
    damage: 1200,
    bossDamage: 40,
    radiusPx: 20,
    weight: 1,
  },
  {
    id: "oil-jar",
    name: "Oil Jar",
    description: "Where it breaks, the ground burns for a while. The dead walk straight through.",
    ends: "burns",
    damage: 200,
    bossDamage: 4,
    radiusPx: 12,
    weight: 1,
  },
]);

/** Shown as a prop: the weak spot in a wall, which a secret room lies behind. */
export const CRACK = "crack";
