import type { AilmentId } from "./ailments.ts";

export type StatName =
  | "damage"
  | "attackSpeed"
  | "relicSpeed"
  | "critChance"
  | "critDamage"
  | "furyPerKill"
  | "poisonDamage"
  | "maxHearts"
  | "shield"
  | "revives"
  | "moveSpeed"
  | "dashCharges"
  | "dashDistance"
  | "dashRecharge"
  | "goldGain"
  | "startingGold"
  | "rerolls"
  | "luck"
  | "treasureSense";

/** Folded in this order: all flats, all percents summed, an override, the stat's limits. */
export interface Modifier {
  readonly stat: StatName;
  readonly flat?: number;
  readonly percent?: number;
  readonly override?: number;
}

/** What a trigger does. Damage is in hundredths, and a share is a percent of the damage that set it off. */
export type Verb =
  | { readonly do: "strike"; readonly damage: number }
  | { readonly do: "explode"; readonly damage: number; readonly radiusPx: number }
  | { readonly do: "chain"; readonly targets: number; readonly share: number; readonly rangePx: number }
  | { readonly do: "shoot"; readonly shot: string; readonly share: number }
  /** With a radius, it reaches every enemy that near. */
  | { readonly do: "afflict"; readonly ailment: AilmentId; readonly radiusPx?: number }
  /** One heart, or else a share. Each boon heals at most `heartsPerRoom`. */
  | { readonly do: "heal"; readonly share?: number; readonly heartsPerRoom: number }
  | { readonly do: "recharge" };

/**
 * `attack` is an attack of the aimed weapon becoming active, and `hit` that attack landing. `damage` is any
 * damage to an enemy. `hurt` is an enemy's attack landing, on a shield too.
 */
export type Moment = "attack" | "hit" | "damage" | "kill" | "hurt" | "dash-through";

export type Trigger = Verb & {
  readonly on: Moment;
  readonly when?: "crit" | AilmentId;
  /** Percent. On `attack` and `hit` it is stated for the sword. */
  readonly chance?: number;
};

export type Tag = "poison" | "crit" | "one-heart";

/** What boons, charms, boosts and upgrades have in common. Each stack or level applies it once more. */
export interface Perk {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly modifiers?: readonly Modifier[];
  readonly triggers?: readonly Trigger[];
  readonly provides?: readonly Tag[];
}
