// What each weapon does beyond its plain attack: a finisher, a dash attack and a special.

import { ticks } from "../../protocol/units.ts";
import { Table } from "../table.ts";

export type AttackName = "attack" | "finisher" | "dashAttack";
export type BlowName = AttackName | "special";

export type BlowShape =
  /** The weapon's own hitbox, with its length and width in percent. Several lie `fan` angle steps apart. */
  | {
      readonly hits: "lane";
      readonly length: number;
      readonly width: number;
      readonly count?: number;
      readonly fan?: number;
    }
  /** Round the hero, or round a point ahead. With `frontOnly`, the half towards the aim. */
  | { readonly hits: "ring"; readonly radiusPx: number; readonly aheadPx?: number; readonly frontOnly?: true }
  | {
      readonly hits: "shots";
      readonly shot: string;
      readonly count?: number;
      readonly fan?: number;
      readonly rangePx?: number;
    };

export type Blow = BlowShape & {
  /** Its damage, as a percent of the weapon's. */
  readonly share: number;
  /** The strain that it puts on a heavy enemy. */
  readonly impact: number;
  /** Without it, the weapon's own. A negative one drags enemies in. */
  readonly knockbackPx?: number;
};

export interface Special {
  /** Also the source of its damage, and the strip that shows the hero doing it. */
  readonly id: "parry" | "throw" | "mark" | "leap" | "charge" | "peal";
  readonly name: string;
  readonly description: string;
  readonly rechargeTicks: number;
  /** The time before its blow: the guard of a parry, the flight of a leap, the draw of a charged bolt. */
  readonly windupTicks: number;
  readonly recoverTicks: number;
  /** The percent of walking speed kept during it. */
  readonly moveShare: number;
  readonly blow: Blow;
  /** A parry's riposte, a spear's way back, or the stab after a blink. */
  readonly followUp?: Blow;
}

export interface Moveset {
  readonly attack: Blow;
  /** Of this many attacks in a row, the last is the finisher. */
  readonly combo: number;
  readonly finisher: Blow;
  /** The first attack after a dash. */
  readonly dashAttack: Blow;
  readonly special: Special;
}

const PLAIN: Blow = { hits: "lane", length: 100, width: 100, share: 100, impact: 0 };

/** The Keeper's special, whatever weapon she was given. It also fires every relic. */
export const PEAL: Special = {
  id: "peal",
  name: "Peal",
  description: "Every relic fires at once, and those near you are thrown back.",
  rechargeTicks: ticks(6),
  windupTicks: 8,
  recoverTicks: 8,
  moveShare: 60,
  blow: { hits: "ring", radiusPx: 28, share: 50, impact: 24, knockbackPx: 22 },
};

/** By weapon. */
export const MOVESETS = new Table<Moveset & { readonly id: string; readonly description: string }>(
  "moveset",
  [
    {
      id: "sword",
      description: "Its finisher is a full spin, and its dash attack a long thrust.",
      attack: PLAIN,
      combo: 3,
      finisher: { hits: "ring", radiusPx: 19, share: 275, impact: 6, knockbackPx: 10 },
      dashAttack: { hits: "lane", length: 220, width: 100, share: 230, impact: 10 },
      special: {
        id: "parry",
        name: "Parry",
        description: "Guard for a moment. Turn a blow or a shot, and you riposte all round.",
        rechargeTicks: ticks(2.5),
        windupTicks: 20,
        recoverTicks: 10,
        moveShare: 60,
        blow: { hits: "ring", radiusPx: 17, share: 200, impact: 4, knockbackPx: 12 },
        followUp: { hits: "ring", radiusPx: 30, share: 650, impact: 40, knockbackPx: 16 },
      },
    },
    {
      id: "spear",
      description: "Its finisher is a longer thrust, and its dash attack a wide sweep.",
      attack: PLAIN,
      combo: 3,
      finisher: { hits: "lane", length: 160, width: 150, share: 160, impact: 9, knockbackPx: 16 },
      dashAttack: { hits: "ring", radiusPx: 26, frontOnly: true, share: 160, impact: 10 },
      special: {
        id: "throw",
        name: "Throw",
        description: "Hurl the spear through a line. Attack or press again, and it tears back to you.",
        rechargeTicks: ticks(4),
        windupTicks: 8,
        recoverTicks: 6,
        moveShare: 60,
        blow: { hits: "shots", shot: "javelin", share: 210, impact: 12, knockbackPx: 4 },
        followUp: { hits: "shots", shot: "javelin-back", share: 210, impact: 12, knockbackPx: 4 },
      },
    },
    {
      id: "daggers",
      description: "Their finisher is a deep cross-cut, and their dash attack throws knives.",
      attack: PLAIN,
      combo: 8,
      finisher: { hits: "lane", length: 190, width: 160, share: 180, impact: 5, knockbackPx: 7 },
      dashAttack: { hits: "shots", shot: "knife", count: 3, fan: 12, share: 115, impact: 3 },
      special: {
        id: "mark",
        name: "Mark",
        description: "Throw a knife that marks. Press again to blink behind the marked enemy and stab.",
        rechargeTicks: ticks(4),
        windupTicks: 4,
        recoverTicks: 4,
        moveShare: 100,
        blow: { hits: "shots", shot: "marker", share: 200, impact: 4, knockbackPx: 0 },
        followUp: { hits: "ring", radiusPx: 14, share: 400, impact: 22, knockbackPx: 4 },
      },
    },
    {
      id: "hammer",
      description: "Its finisher shakes the ground, and its dash attack sends enemies flying.",
      attack: { ...PLAIN, impact: 3 },
      combo: 2,
      finisher: { hits: "ring", radiusPx: 15, aheadPx: 10, share: 110, impact: 10 },
      dashAttack: { hits: "lane", length: 170, width: 100, share: 140, impact: 16, knockbackPx: 34 },
      special: {
        id: "leap",
        name: "Leap",
        description: "Leap over danger, and land on all that is near, shots too.",
        rechargeTicks: ticks(6.5),
        windupTicks: 22,
        recoverTicks: 8,
        moveShare: 0,
        blow: { hits: "ring", radiusPx: 22, share: 170, impact: 26 },
      },
    },
    {
      id: "crossbow",
      description: "Its finisher is a spread of bolts, and its dash attack a blast at close range.",
      attack: { hits: "shots", shot: "bolt", share: 100, impact: 0 },
      combo: 3,
      finisher: { hits: "shots", shot: "bolt", count: 3, fan: 8, share: 50, impact: 2 },
      dashAttack: {
        hits: "shots",
        shot: "bolt",
        count: 5,
        fan: 9,
        rangePx: 36,
        share: 45,
        impact: 3,
        knockbackPx: 14,
      },
      special: {
        id: "charge",
        name: "Charged Bolt",
        description: "Stand and draw a bolt that pierces the whole room. A dash cancels it.",
        rechargeTicks: ticks(4.5),
        windupTicks: 36,
        recoverTicks: 6,
        moveShare: 35,
        blow: { hits: "shots", shot: "heavy-bolt", share: 480, impact: 28, knockbackPx: 16 },
      },
    },
  ],
);
