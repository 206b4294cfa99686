import type { ColourName } from "../palette.ts";

/** One part of a move. Each is telegraphed through the wind-up and happens as it ends. Angles are in steps. */
export type Act =
  /** Rushes along a lane for the move's strike time, hurting by touch. */
  | { readonly do: "lunge"; readonly distancePx: number }
  /** `count` shots, `fan` apart. Further volleys follow through the strike time, each turned by `turn`. */
  | {
      readonly do: "shoot";
      readonly shot: string;
      readonly count: number;
      readonly fan: number;
      readonly volleys?: number;
      readonly turn?: number;
    }
  /** Hurts all the ground of a warning at once. */
  | {
      readonly do: "smite";
      readonly shape: "circle" | "cone" | "lane";
      readonly reachPx: number;
      readonly width?: number;
      /** At the enemy; where the hero stood; there and round about; or in a row towards the hero. */
      readonly at: "self" | "hero" | "scatter" | "row";
      readonly count?: number;
      /** How much later each further one strikes. */
      readonly gapTicks?: number;
    }
  | { readonly do: "summon"; readonly enemy: string; readonly count: number };

export interface Move {
  /** Also the sprite strip that shows it, if the figure has one of that name. */
  readonly id: string;
  /** It is chosen only while the hero is this far away, and in sight. */
  readonly rangePx: readonly [least: number, most: number];
  readonly windupTicks: number;
  readonly strikeTicks: number;
  readonly recoverTicks: number;
  readonly acts: readonly Act[];
  /** The first and last phase that use it, from 1. */
  readonly phases?: readonly [first: number, last: number];
}

export interface EnemyKind {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** In hundredths, on floor 1. */
  readonly health: number;
  readonly radiusPx: number;
  readonly pxPerSecond: number;
  /** The percent of knockback that it suffers. */
  readonly recoil: number;
  readonly gold: number;
  readonly xp: number;
  /** Of what flies when it is struck. */
  readonly gore: ColourName;
  /** The colour of the light it gives off. */
  readonly aura?: ColourName;
  /** It backs away to this distance rather than closing in. */
  readonly keepsAwayPx?: number;
  readonly hurtsOnTouch?: true;
  readonly splitsInto?: { readonly enemy: string; readonly count: number };
  /** The least and most time between one move and the next. */
  readonly restTicks: readonly [least: number, most: number];
  readonly moves: readonly Move[];
  /** Only a boss has these: the percent of health at which each further phase begins. */
  readonly phasesAt?: readonly number[];
}
