import { ticks } from "../../protocol/units.ts";
import type { ColourName } from "../palette.ts";
import { Table } from "../table.ts";
import type { AilmentId } from "./ailments.ts";

export interface ShotKind {
  readonly id: string;
  readonly hostile: boolean;
  readonly pxPerSecond: number;
  readonly rangePx: number;
  readonly radiusPx: number;
  /** The colour of its light and sparks. */
  readonly colour: ColourName;
  /** Its sprite is drawn upright, not turned along its flight. */
  readonly round?: true;
  readonly pierces?: true;
  /** Angle steps that it turns towards the nearest enemy each tick. */
  readonly homing?: number;
  readonly knockbackPx?: number;
  readonly afflicts?: AilmentId;
  /** It strikes every enemy this near to the first that it meets. */
  readonly burstPx?: number;
  /** It ends by time, not by range, and may strike the same enemy again this often. */
  readonly lingers?: { readonly ticks: number; readonly againTicks: number };
  /** It lies on the ground as a patch, and has no sprite. */
  readonly patch?: true;
  /** It circles the hero at this distance. */
  readonly orbitPx?: number;
  /** It puts the daggers' mark on the enemy that it strikes. */
  readonly marks?: true;
  /** It destroys the enemy shots that it touches. */
  readonly blocks?: true;
  /** Where it stops, it stays until it is called back. */
  readonly sticks?: true;
  /** It flies to the hero, over walls, and ends there. */
  readonly returns?: true;
  /** It hangs still until this time is up or a dash ends, and then flies at the hero as another shot. */
  readonly waits?: { readonly ticks: number; readonly becomes: string };
}

function patch(id: string, radiusPx: number, colour: ColourName, afflicts?: AilmentId): ShotKind {
  const lingers = { ticks: ticks(3), againTicks: ticks(0.5) };
  return {
    id,
    hostile: false,
    pxPerSecond: 0,
    rangePx: 1,
    radiusPx,
    colour,
    pierces: true,
    patch: true,
    lingers,
    afflicts,
  };
}

// biome-ignore format: one shot a line
export const SHOTS = new Table<ShotKind>("shot", [
  { id: "hex", round: true, hostile: true, pxPerSecond: 52, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "bone", round: true, hostile: true, pxPerSecond: 44, rangePx: 220, radiusPx: 1, colour: "pink1" },
  { id: "dart", hostile: true, pxPerSecond: 130, rangePx: 260, radiusPx: 1, colour: "pink1" },
  { id: "arrow", hostile: true, pxPerSecond: 220, rangePx: 124, radiusPx: 1, colour: "pink1" },
  { id: "spore", round: true, hostile: true, pxPerSecond: 32, rangePx: 130, radiusPx: 1, colour: "pink1" },
  { id: "ember", round: true, hostile: true, pxPerSecond: 58, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "icicle", hostile: true, pxPerSecond: 72, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "bolt", hostile: false, pxPerSecond: 200, rangePx: 56, radiusPx: 2, colour: "gold3" },
  { id: "splinter", hostile: false, pxPerSecond: 130, rangePx: 44, radiusPx: 2, colour: "blue5" },
  { id: "moon", hostile: false, pxPerSecond: 130, rangePx: 44, radiusPx: 4, colour: "blue4", pierces: true },
  { id: "slash", hostile: false, pxPerSecond: 150, rangePx: 64, radiusPx: 4, colour: "blue4", pierces: true },
  { id: "shard", hostile: false, pxPerSecond: 140, rangePx: 56, radiusPx: 1, colour: "bone3" },
  { id: "wisp", round: true, hostile: false, pxPerSecond: 80, rangePx: 170, radiusPx: 2, colour: "teal4", homing: 6 },
  { id: "stake", hostile: false, pxPerSecond: 190, rangePx: 110, radiusPx: 2, colour: "gold2", pierces: true, knockbackPx: 14 },
  { id: "lurker", round: true, hostile: true, pxPerSecond: 0, rangePx: 1, radiusPx: 1, colour: "pink1", waits: { ticks: ticks(1.6), becomes: "pounce" } },
  { id: "pounce", hostile: true, pxPerSecond: 84, rangePx: 160, radiusPx: 2, colour: "pink1" },
  { id: "javelin", hostile: false, pxPerSecond: 230, rangePx: 64, radiusPx: 3, colour: "gold3", pierces: true, sticks: true },
  { id: "javelin-back", hostile: false, pxPerSecond: 260, rangePx: 900, radiusPx: 4, colour: "gold3", pierces: true, returns: true },
  { id: "knife", hostile: false, pxPerSecond: 200, rangePx: 36, radiusPx: 2, colour: "stone5" },
  { id: "marker", hostile: false, pxPerSecond: 220, rangePx: 72, radiusPx: 3, colour: "violet4", homing: 3, marks: true },
  { id: "heavy-bolt", hostile: false, pxPerSecond: 320, rangePx: 120, radiusPx: 4, colour: "gold3", pierces: true },
  { id: "broadhead", hostile: false, pxPerSecond: 200, rangePx: 56, radiusPx: 2, colour: "gold3", pierces: true },
  { id: "keg", round: true, hostile: false, pxPerSecond: 150, rangePx: 56, radiusPx: 3, colour: "fire2", burstPx: 18 },
  { id: "hawk", hostile: false, pxPerSecond: 150, rangePx: 150, radiusPx: 2, colour: "gold2", homing: 10 },
  { id: "quake", hostile: false, pxPerSecond: 110, rangePx: 52, radiusPx: 5, colour: "earth4", pierces: true },
  { id: "long-shard", hostile: false, pxPerSecond: 160, rangePx: 72, radiusPx: 2, colour: "bone3", pierces: true },
  { id: "gnat", round: true, hostile: false, pxPerSecond: 90, rangePx: 120, radiusPx: 2, colour: "green4", homing: 12, afflicts: "poison" },
  { id: "fireball", hostile: false, pxPerSecond: 120, rangePx: 64, radiusPx: 3, colour: "fire2", burstPx: 12, afflicts: "burn" },
  { id: "lance", hostile: false, pxPerSecond: 170, rangePx: 64, radiusPx: 3, colour: "blue5", pierces: true, afflicts: "chill" },
  { id: "orb", round: true, hostile: false, pxPerSecond: 30, rangePx: 60, radiusPx: 7, colour: "gold2", pierces: true, lingers: { ticks: ticks(2), againTicks: ticks(0.33) } },
  { id: "mote", round: true, hostile: false, pxPerSecond: 0, rangePx: 1, radiusPx: 5, colour: "gold2", pierces: true, orbitPx: 20, lingers: { ticks: ticks(4), againTicks: ticks(0.5) } },
  { id: "shade", hostile: false, pxPerSecond: 120, rangePx: 130, radiusPx: 3, colour: "violet3", homing: 10, afflicts: "dread" },
  { id: "skull", round: true, hostile: false, pxPerSecond: 70, rangePx: 200, radiusPx: 3, colour: "bone2", homing: 10 },
  { id: "fire-skull", round: true, hostile: false, pxPerSecond: 70, rangePx: 200, radiusPx: 3, colour: "fire2", homing: 10, burstPx: 14, afflicts: "burn" },
  { id: "rib", hostile: false, pxPerSecond: 0, rangePx: 1, radiusPx: 3, colour: "bone2", pierces: true, blocks: true, orbitPx: 14, lingers: { ticks: ticks(2.5), againTicks: ticks(0.5) } },
  { id: "letter", round: true, hostile: true, pxPerSecond: 50, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "returned", round: true, hostile: false, pxPerSecond: 150, rangePx: 160, radiusPx: 3, colour: "gold3", homing: 6 },
  patch("fumes", 16, "green4", "poison"),
  patch("flames", 12, "fire2", "burn"),
  patch("rime", 16, "blue4", "chill"),
  patch("static", 14, "gold2"),
  patch("spurs", 11, "bone2"),
]);
