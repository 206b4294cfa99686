import type { AilmentId } from "../combat/ailments.ts";

export type StatName =
  | "damage"
  | "attackSpeed"
  | "relicSpeed"
  | "specialSpeed"
  | "impact"
  | "critChance"
  | "critDamage"
  | "furyPerKill"
  | "poisonDamage"
  | "poisonDoses"
  | "burnDamage"
  | "brittleness"
  | "ailmentTime"
  | "extraArcs"
  | "relicDamage"
  | "reach"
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
  | "treasureSense"
  | "servants"
  | "kegs";

/** Folded in this order: all flats, all percents summed, an override, the stat's limits. */
export interface Modifier {
  readonly stat: StatName;
  readonly flat?: number;
  readonly percent?: number;
  readonly override?: number;
}

/** Damage in hundredths, or else a percent of the damage that fired the trigger. */
export type DamageAmount = { readonly damage: number } | { readonly share: number };

/** Damage that may also leave an ailment on each enemy that it reaches. */
type Harm = DamageAmount & { readonly ailment?: AilmentId };

/** How glyphs are laid out. */
export type Formation =
  /** One behind another, from the hero along the aim. */
  | "train"
  /** Side by side, across the aim, just ahead of the hero or just behind. */
  | "wall"
  | "behind"
  /** From left to right. */
  | "word"
  /** One from above, or one from each side, to meet at the enemy. */
  | "drop"
  | "pincer";

/** What a trigger does. It happens at the enemy concerned, or at the hero if there is none. */
export type Verb =
  | (Harm & { readonly do: "strike" })
  /** A negative knockback drags enemies in. */
  | (Harm & { readonly do: "explode"; readonly radiusPx: number; readonly knockbackPx?: number })
  /** Arcs from enemy to enemy. With `fromTarget`, it first strikes the one concerned. */
  | (Harm & {
      readonly do: "chain";
      readonly targets: number;
      readonly rangePx: number;
      readonly fromTarget?: true;
    })
  /** Falls from above on enemies near the hero, picked at random. With a radius, it bursts there. */
  | (Harm & { readonly do: "bolt"; readonly targets: number; readonly radiusPx?: number })
  /** One shot along the aim, or `count` of them: `fan` angle steps apart, or else in a ring. */
  | (DamageAmount & {
      readonly do: "shoot";
      readonly shot: string;
      readonly count?: number;
      readonly fan?: number;
    })
  /** Glyphs in a formation: `count` of them, or else the shot's whole word. With `onAll`, at every enemy with that ailment. */
  | (DamageAmount & {
      readonly do: "write";
      readonly shot: string;
      readonly shape: Formation;
      readonly count?: number;
      readonly onAll?: AilmentId;
    })
  /** Leaves a harmless shot, for `flare` or `wire` to use. */
  | { readonly do: "plant"; readonly shot: string }
  /** Blows up each of the hero's shots of this kind, or else each patch on the ground. */
  | (DamageAmount & { readonly do: "flare"; readonly shot?: string; readonly radiusPx: number })
  /** Strikes along the line from the hero to each shot of this kind. */
  | (DamageAmount & { readonly do: "wire"; readonly shot: string })
  /** Turns the enemy shots within this radius into the hero's. */
  | (DamageAmount & { readonly do: "reflect"; readonly shot: string; readonly radiusPx: number })
  /** Gives the enemy's ailments, with their doses, to those near it. */
  | { readonly do: "spread"; readonly radiusPx: number }
  /** Raises a servant. */
  | { readonly do: "raise" }
  /** Stands a prop on the nearest open ground, unless the room has enough of them. */
  | { readonly do: "place"; readonly prop: string }
  /** With a radius, it reaches every enemy that near. */
  | {
      readonly do: "afflict";
      readonly ailment: AilmentId;
      readonly radiusPx?: number;
      readonly doses?: number;
    }
  /** Ends an ailment, and deals the damage once for each dose. */
  | (DamageAmount & { readonly do: "consume"; readonly ailment: AilmentId })
  /** Staggers a light enemy at once, and adds this much strain to a heavy one. */
  | { readonly do: "stun"; readonly impact: number; readonly radiusPx?: number }
  /** One heart, or else a share. Each boon heals at most `heartsPerRoom`. */
  | { readonly do: "heal"; readonly share?: number; readonly heartsPerRoom: number }
  /** Gives a shield against one hit. Each boon does so once a room. */
  | { readonly do: "ward" }
  /** Kills an enemy, but not a boss, that is down to this percent of its health. */
  | { readonly do: "execute"; readonly belowPercent: number }
  /** Destroys the enemy shots within this radius. */
  | { readonly do: "deflect"; readonly radiusPx: number }
  /** Makes the next attack that lands critical. */
  | { readonly do: "prime" }
  /** The hero walks and attacks faster for a while. */
  | { readonly do: "surge" }
  /** Takes this percent off the wait for the special, or for every relic. */
  | { readonly do: "quicken"; readonly what: "special" | "relics"; readonly percent: number }
  /** Restores a dash, if none has been restored lately. */
  | { readonly do: "recharge" };

export type TriggerEvent =
  /** An attack of the aimed weapon becomes active, and lands. Finishers and dash attacks are attacks too. */
  | "attack"
  | "hit"
  /** Once for each use of the special, where it first strikes; and for each enemy that it strikes. */
  | "special"
  | "special-hit"
  /** A relic strikes an enemy. A relic's own triggers hear only that relic. */
  | "relic-hit"
  /** Any damage to an enemy. */
  | "damage"
  | "kill"
  | "stagger"
  /** An enemy's attack lands, on a shield too. */
  | "hurt"
  /** A dash at the last moment, or a parry. */
  | "dodge"
  | "parry"
  | "dash-start"
  | "dash-through"
  /** The end of a dash. */
  | "dash"
  /** Every few seconds of a fight. */
  | "pulse"
  /** In a fight, as often as the trigger's `everyTicks` says. */
  | "beat"
  /** An enemy has all but arrived, or begins to wind up. */
  | "arrival"
  | "windup"
  /** The last tick of an ailment that nothing has renewed. */
  | "poison-ends"
  | "chill-ends";

/** What the enemy was doing when it was struck, and from where. */
export type Opening = "behind" | "attacking" | "recovering" | "staggered" | "unhurt";

/** Where the enemy stands: far from the hero, away from other enemies, or with a wall behind it. */
type Placing = "far" | "alone" | "cornered";

/** An idle hero has not attacked lately, a ready one has the special, and an unscathed one has no wound from this fight. */
export type HeroCondition = "walking" | "still" | "idle" | "ready" | "unscathed" | "surrounded";

export type TriggerCondition =
  "crit" | "finisher" | "dashAttack" | Opening | Placing | HeroCondition | AilmentId;

export type Trigger = Verb & {
  readonly on: TriggerEvent;
  /** All must hold: of the attack, and of the enemy concerned. */
  readonly when?: readonly TriggerCondition[];
  /** Percent. On `attack` and `hit` it is stated for the sword. */
  readonly chance?: number;
  readonly everyTicks?: number;
};

export type Tag = AilmentId | "lightning" | "crit" | "dash" | "relic" | "one-heart";

/** What boons, charms, temperings, boosts and upgrades share. Each level adds its modifiers again, and strengthens its triggers. */
export interface Perk {
  readonly id: string;
  readonly name: string;
  /**
   * States no figure that the build changes: fixed damage, a chance on a hit, the targets of an arc or how long
   * an ailment lasts. The facts on its card give those.
   */
  readonly description: string;
  readonly modifiers?: readonly Modifier[];
  readonly triggers?: readonly Trigger[];
  readonly provides?: readonly Tag[];
  /** It is offered only once a feat has unlocked it. */
  readonly locked?: true;
}
