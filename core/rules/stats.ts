import { REFERENCE_COOLDOWN_TICKS, WEAPONS } from "../content/combat/weapons.ts";
import type { Modifier, StatName } from "../content/perks/perk.ts";
import { TUNING } from "../content/tuning.ts";
import type { Build } from "../protocol/run.ts";
import { perksOf } from "./build.ts";

export interface StatRule {
  /** As a card's preview names it. */
  readonly label: string;
  readonly unit: "hundredths" | "percent" | "count" | "px" | "px/s" | "ticks" | "flag";
  readonly base: number;
  readonly least?: number;
  readonly most?: number;
}

export const STAT_RULES: Readonly<Record<StatName, StatRule>> = {
  // The base of damage comes from the weapon and its level.
  damage: { label: "Damage", unit: "hundredths", base: 0, least: 1 },
  attackSpeed: { label: "Speed", unit: "percent", base: 100, least: 25 },
  relicSpeed: { label: "Relics", unit: "percent", base: 100, least: 25 },
  specialSpeed: { label: "Special", unit: "percent", base: 100, least: 25 },
  impact: { label: "Impact", unit: "percent", base: 100 },
  critChance: { label: "Crit", unit: "percent", base: 0, most: 100 },
  critDamage: { label: "Crit hit", unit: "percent", base: 200 },
  furyPerKill: { label: "Per kill", unit: "percent", base: 0 },
  poisonDamage: { label: "Poison", unit: "percent", base: 100 },
  poisonDoses: { label: "Doses", unit: "count", base: TUNING.poisonDoses },
  burnDamage: { label: "Burn", unit: "percent", base: 100 },
  brittleness: { label: "Vs chill", unit: "percent", base: 100 },
  ailmentTime: { label: "Lasting", unit: "percent", base: 100 },
  extraArcs: { label: "More arcs", unit: "count", base: 0, most: 4 },
  relicDamage: { label: "Relic hit", unit: "percent", base: 100 },
  reach: { label: "Reach", unit: "percent", base: 100 },
  maxHearts: { label: "Hearts", unit: "count", base: TUNING.hearts, least: 1, most: 16 },
  shield: { label: "Shield", unit: "count", base: 0 },
  revives: { label: "Revives", unit: "count", base: 0 },
  moveSpeed: { label: "Move", unit: "px/s", base: TUNING.moveSpeed, most: TUNING.moveSpeed * 2 },
  dashCharges: { label: "Dashes", unit: "count", base: 1 },
  dashDistance: { label: "Dash", unit: "px", base: TUNING.dashDistance },
  dashRecharge: { label: "Recharge", unit: "ticks", base: TUNING.dashRechargeTicks, least: 12 },
  goldGain: { label: "Gold", unit: "percent", base: 100 },
  startingGold: { label: "Purse", unit: "count", base: 0 },
  rerolls: { label: "Rerolls", unit: "count", base: 0 },
  luck: { label: "Rare or better", unit: "flag", base: 0, most: 1 },
  treasureSense: { label: "Treasure", unit: "flag", base: 0, most: 1 },
  // How many of each a fight begins with.
  servants: { label: "Servants", unit: "count", base: 0, most: TUNING.mostServants },
  kegs: { label: "Kegs", unit: "count", base: 0, most: 4 },
};

export type Stats = Readonly<Record<StatName, number>> & {
  /** All bonuses to damage but the weapon's levels, as a percent of normal. It scales relics. */
  readonly power: number;
  /** Weapon damage as a percent of the weapon's base. It also scales the fixed damage of boons and ailments. */
  readonly potency: number;
};

const BASES = Object.fromEntries(
  Object.entries(STAT_RULES).map(([stat, { base }]) => [stat, base]),
) as Record<StatName, number>;

function fold(rule: StatRule, modifiers: readonly Modifier[]): number {
  const sum = (part: "flat" | "percent"): number =>
    modifiers.reduce((total, each) => total + (each[part] ?? 0), 0);
  const value = Math.round(((rule.base + sum("flat")) * (100 + sum("percent"))) / 100);
  const overridden = modifiers.findLast((each) => each.override !== undefined)?.override ?? value;
  return Math.min(Math.max(overridden, rule.least ?? 0), rule.most ?? Number.MAX_SAFE_INTEGER);
}

/** Scales an amount stated for the sword by this weapon's cooldown, or the fastest weapon would always be best. */
export function scaledToWeapon(amount: number, weapon: string): number {
  return (amount * WEAPONS.get(weapon).cooldownTicks) / REFERENCE_COOLDOWN_TICKS;
}

/** A build's stats. The simulation and card previews both use this, so they agree. */
export function statsOf(build: Build): Stats {
  const all = perksOf(build).flatMap((perk) => perk.modifiers ?? []);
  const of = (stat: StatName): Modifier[] => all.filter((modifier) => modifier.stat === stat);
  const plain = { ...BASES };
  for (const stat of new Set(all.map((modifier) => modifier.stat)))
    plain[stat] = fold(STAT_RULES[stat], of(stat));

  const { id, level } = build.weapon;
  const base = (WEAPONS.get(id).damage * (100 + TUNING.weaponLevelDamage * (level - 1))) / 100;
  const bonuses = of("damage");
  const damage = fold(
    { ...STAT_RULES.damage, base },
    bonuses.map((each) => ({ ...each, flat: scaledToWeapon(each.flat ?? 0, id) })),
  );
  const swordDamage = WEAPONS.get("sword").damage;
  const power = Math.round((100 * fold({ ...STAT_RULES.damage, base: swordDamage }, bonuses)) / swordDamage);
  return { ...plain, damage, power, potency: Math.round((100 * damage) / WEAPONS.get(id).damage) };
}
