import type { RoomChangePlan } from "../dungeon/room-changes.ts";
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
      /** The length of its telegraph, for a shot too fast to dodge once it flies. */
      readonly linePx?: number;
    }
  /** Hurts everything inside its telegraph at once. */
  | {
      readonly do: "smite";
      readonly shape: "circle" | "cone" | "lane";
      readonly reachPx: number;
      readonly width?: number;
      /** At the enemy; where the hero stood; there and round about; or in a row towards the hero. */
      readonly at: "self" | "hero" | "scatter" | "row";
      readonly count?: number;
      /** The delay from each one to the next. */
      readonly gapTicks?: number;
      /** The angle from each one to the next. */
      readonly fan?: number;
      /** The enemy moves to the first one as it strikes. */
      readonly lands?: true;
      /** Its ground goes on hurting for this long. */
      readonly lingersTicks?: number;
      /** The enemy dies in it, and it hurts other enemies by this much. */
      readonly detonates?: number;
    }
  /** Changes the room. The change has its own warning, which begins as the move strikes. */
  | ({ readonly do: "change" } & RoomChangePlan)
  /** Stands props round the hero. */
  | { readonly do: "litter"; readonly prop: string; readonly count: number }
  /** Tears a heart from the HUD and throws it at the hero, who can pick it up again. It never leaves him near death. */
  | { readonly do: "tear"; readonly flightTicks: number; readonly reachPx: number }
  /** Hangs `count` shots in the air round itself, which wait for the hero to dash. */
  | { readonly do: "lurk"; readonly count: number }
  /** Vanishes, and appears at the hero's back or far away. */
  | { readonly do: "blink"; readonly to: "behind" | "away" }
  /** Heals other enemies by a percent of their health. A move with this waits until one is wounded. */
  | { readonly do: "mend"; readonly percent: number; readonly radiusPx: number }
  | { readonly do: "summon"; readonly enemy: string; readonly count: number };

export interface Move {
  /** Also the sprite strip that shows it, if the figure has one of that name. */
  readonly id: string;
  /**
   * It is chosen only while the hero is this far away, and in sight. Without a range, only `followedBy` starts
   * it.
   */
  readonly rangePx?: readonly [least: number, most: number];
  /** The move that begins as soon as this one ends. */
  readonly followedBy?: string;
  readonly windupTicks: number;
  readonly strikeTicks: number;
  readonly recoverTicks: number;
  readonly acts: readonly Act[];
  /** It changes the room: a boss takes these moves in turn, one each `changesEveryTicks`. */
  readonly changesRoom?: true;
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
  /** The colour of the particles when it is struck. */
  readonly gore: ColourName;
  /** The colour of the light it gives off. */
  readonly aura?: ColourName;
  /** It backs away to this distance rather than closing in. */
  readonly keepsAwayPx?: number;
  readonly hurtsOnTouch?: true;
  /** Crosses pits, spikes and low obstacles. */
  readonly flies?: true;
  /** Flutters from side to side as it comes. */
  readonly weaves?: true;
  /** Travels underground, out of reach, and surfaces only to strike. */
  readonly burrows?: true;
  /** Turns slowly, and stops weapons and shots from the front except while it recovers. */
  readonly guards?: true;
  /** The percent of damage that it ignores, except while it recovers. */
  readonly armour?: number;
  /** Only a heavy enemy or a boss has this: the strain that staggers it. */
  readonly poise?: number;
  /** Its answer to a hasty dash, aimed at where the hero goes next, whatever else it is doing. */
  readonly punishes?: { readonly windupTicks: number; readonly act: Act };
  /** Further time that it lies dazed after lunging into a wall. */
  readonly dazeTicks?: number;
  readonly splitsInto?: { readonly enemy: string; readonly count: number };
  /** The least and most time between one move and the next. */
  readonly restTicks: readonly [least: number, most: number];
  readonly moves: readonly Move[];
  /** Only a boss has these: the percent of health at which each further phase begins. */
  readonly phasesAt?: readonly number[];
  readonly changesEveryTicks?: number;
}
