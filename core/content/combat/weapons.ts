import { ticks } from "../../protocol/units.ts";
import { Table } from "../table.ts";

export const TOP_WEAPON_LEVEL = 9;

/** The aimed weapon of slot 1. */
export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** In hundredths. */
  readonly damage: number;
  readonly cooldownTicks: number;
  readonly lengthPx: number;
  readonly widthPx: number;
  /** The share of the cooldown that each frame of the attack takes, in percent. */
  readonly frames: readonly number[];
  /** The first and last frame that can hit, from 1. */
  readonly active: readonly [number, number];
  readonly knockbackPx: number;
  /** The percent of walking speed kept during an attack. */
  readonly moveShare: number;
  readonly hitStopTicks: number;
  readonly motion: "arc" | "thrust" | "slashes" | "smash" | "recoil";
  /** A ranged weapon fires this in place of a hitbox, and its length is the shot's range. */
  readonly shot?: string;
}

/** Flat damage and on-hit chances are stated for this cooldown and scale with a weapon's own. */
export const REFERENCE_COOLDOWN_TICKS = ticks(0.35);

export const WEAPONS = new Table<Weapon>("weapon", [
  {
    id: "sword",
    name: "Sword",
    description: "Sure, sweeping cuts that keep the dead at arm's length.",
    damage: 200,
    cooldownTicks: REFERENCE_COOLDOWN_TICKS,
    lengthPx: 12,
    widthPx: 8,
    frames: [18, 20, 20, 42],
    active: [2, 3],
    knockbackPx: 6,
    hitStopTicks: 2,
    moveShare: 100,
    motion: "arc",
  },
  {
    id: "spear",
    name: "Spear",
    description: "Slow to start, but it skewers a whole line and hurls it back.",
    damage: 300,
    cooldownTicks: ticks(0.5),
    lengthPx: 18,
    widthPx: 4,
    frames: [32, 13, 13, 21, 21],
    active: [2, 3],
    knockbackPx: 10,
    hitStopTicks: 3,
    moveShare: 85,
    motion: "thrust",
  },
  {
    id: "daggers",
    name: "Daggers",
    description: "A blur of short, wide slashes. Get close and stay there.",
    damage: 100,
    cooldownTicks: ticks(0.15),
    lengthPx: 6,
    widthPx: 10,
    frames: [33, 33, 34],
    active: [1, 2],
    knockbackPx: 3,
    hitStopTicks: 1,
    moveShare: 76,
    motion: "slashes",
  },
  {
    id: "hammer",
    name: "War Hammer",
    description: "One slow, crushing blow that scatters a crowd.",
    damage: 335,
    cooldownTicks: ticks(0.8),
    lengthPx: 14,
    widthPx: 16,
    frames: [20, 14, 10, 28, 28],
    active: [3, 3],
    knockbackPx: 16,
    hitStopTicks: 4,
    moveShare: 84,
    motion: "smash",
  },
  {
    id: "crossbow",
    name: "Crossbow",
    description: "Strikes one foe from afar, if your aim is true.",
    damage: 385,
    cooldownTicks: ticks(0.5),
    lengthPx: 56,
    widthPx: 4,
    frames: [12, 12, 76],
    active: [2, 2],
    knockbackPx: 5,
    hitStopTicks: 1,
    moveShare: 78,
    motion: "recoil",
    shot: "bolt",
  },
]);

/** The part of an attack that can hit, in percent of its cooldown. */
export function activeSpan({ frames, active: [first, last] }: Weapon): { from: number; to: number } {
  const after = (count: number): number => frames.slice(0, count).reduce((sum, share) => sum + share, 0);
  return { from: after(first - 1), to: after(last) };
}
