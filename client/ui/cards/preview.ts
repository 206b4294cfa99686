// Every figure that depends on the build is a fact, and never part of a description. Facts come from the same
// `statsOf` that the simulation uses, and are rounded at the same steps.

import { AILMENTS, type AilmentId } from "../../../core/content/combat/ailments.ts";
import { powerAt, RELICS, type Relic, relicAt } from "../../../core/content/combat/relics.ts";
import { SHOTS, type ShotKind } from "../../../core/content/combat/shots.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import type { DamageAmount, Perk, StatName, Trigger } from "../../../core/content/perks/perk.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Card, Prompt } from "../../../core/protocol/prompt.ts";
import type { Build } from "../../../core/protocol/run.ts";
import { TICKS_PER_SECOND } from "../../../core/protocol/units.ts";
import { levelOf, withCard } from "../../../core/rules/build.ts";
import { rarityWeights } from "../../../core/rules/offer.ts";
import { changedStats } from "../../../core/rules/pool.ts";
import { STAT_RULES, type StatRule, type Stats, scaledToWeapon, statsOf } from "../../../core/rules/stats.ts";
import { triggersOf } from "../../../core/rules/triggers.ts";

export interface Fact {
  readonly label: string;
  /** Absent if there was no such number before. */
  readonly from?: string;
  readonly to: string;
  /** A time to wait, for which lower is better. */
  readonly isWait?: boolean;
  /** For words that are neither a gain nor a loss. */
  readonly colour?: ColourName;
  /** A sentence that follows it, where there is room. */
  readonly detail?: string;
}

export function amountText(unit: StatRule["unit"], amount: number): string {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  switch (unit) {
    case "hundredths":
      return `${rounded(amount / 100)}`;
    case "percent":
      return `${amount}%`;
    case "ticks":
      return `${rounded(amount / TICKS_PER_SECOND)}s`;
    case "flag":
      return amount > 0 ? "on" : "off";
    default:
      return `${amount}`;
  }
}

export function isLoss({ from, to, isWait }: Fact): boolean {
  const rise = Number.parseFloat(to) - Number.parseFloat(from ?? to);
  return isWait ? rise > 0 : rise < 0;
}

/** Takes each percent in turn, and rounds after each as the simulation does. */
function scaled(amount: number, ...percents: number[]): number {
  return percents.reduce((value, percent) => Math.round((value * percent) / 100), amount);
}

function differences(before: readonly Fact[], after: readonly Fact[]): Fact[] {
  return after.flatMap((fact) => {
    const from = before.find(({ label }) => label === fact.label)?.to;
    return from === fact.to ? [] : [from === undefined ? fact : { ...fact, from }];
  });
}

export function weaponFacts(build: Build): Fact[] {
  const { damage, attackSpeed, reach } = statsOf(build);
  const { cooldownTicks, lengthPx } = WEAPONS.get(build.weapon.id);
  return [
    { label: "Damage", to: amountText("hundredths", damage) },
    { label: "Speed", to: `${((TICKS_PER_SECOND * attackSpeed) / (cooldownTicks * 100)).toFixed(1)}/s` },
    { label: "Reach", to: `${scaled(lengthPx, reach)}` },
  ];
}

const VOLLEY_LABELS = {
  beam: "Beams",
  pulse: "Rings",
  bolt: "Targets",
  shot: "Shots",
  train: "Lines",
  wall: "Width",
  drop: "Targets",
} as const;

/** How often one volley can strike, where its count does not say. */
function strikeFacts(relic: Relic): Fact[] {
  if (relic.fires !== "shot" && relic.fires !== "glyphs") return [];
  const { glyphs = "", spits, lingers } = SHOTS.get(relic.shot);
  if (spits && lingers) return [{ label: "Spits", to: `${Math.ceil(lingers.ticks / spits.everyTicks)}` }];
  return glyphs.length > 1 ? [{ label: "Letters", to: `${glyphs.length}` }] : [];
}

export function relicFacts(build: Build, id: string): Fact[] {
  const level = levelOf(build.relics, id);
  if (level === 0) return [];
  const relic = relicAt({ id, level });
  const { damage, cooldownTicks, count } = powerAt(relic, level);
  const { power, relicDamage, relicSpeed } = statsOf(build);
  const firesSeveral = relic.levels.some((each) => each.count > 1);
  const volley = VOLLEY_LABELS[relic.fires === "glyphs" ? relic.shape : relic.fires];
  return [
    { label: "Damage", to: amountText("hundredths", scaled(damage, power, relicDamage)) },
    { label: "Every", to: amountText("ticks", (cooldownTicks * 100) / relicSpeed), isWait: true },
    ...strikeFacts(relic),
    ...(firesSeveral ? [{ label: volley, to: `${count}` }] : []),
  ];
}

function timingFacts({ everyTicks }: Trigger): Fact[] {
  return everyTicks ? [{ label: "Every", to: amountText("ticks", everyTicks), isWait: true }] : [];
}

function chanceFacts({ on, chance }: Trigger, weapon: string): Fact[] {
  if (chance === undefined) return [];
  const percent = on === "hit" || on === "attack" ? scaledToWeapon(chance, weapon) : chance;
  return [{ label: "Chance", to: amountText("percent", Math.min(Math.round(percent * 10) / 10, 100)) }];
}

/** The damage that a trigger's share is taken of. For `damage` events, which vary, that of a weapon's hit. */
function sharedDamage({ on, when }: Trigger, { damage, critDamage }: Stats): number {
  if (on === "kill" || on === "hurt") return 0;
  return when?.includes("crit") ? scaled(damage, critDamage) : damage;
}

function damageFact(label: string, trigger: Trigger & DamageAmount, stats: Stats): Fact {
  const damage =
    "damage" in trigger
      ? scaled(trigger.damage, stats.potency)
      : scaled(sharedDamage(trigger, stats), trigger.share);
  return { label, to: amountText("hundredths", damage) };
}

const AILMENT_LABELS: Readonly<Record<AilmentId, string>> = {
  poison: "Dose damage",
  burn: "Burns",
  chill: "Chills",
  dread: "Dread",
};

function ailmentFacts(id: AilmentId, stats: Stats): Fact[] {
  const { harm, lastsTicks } = AILMENTS[id];
  const lasts = amountText("ticks", scaled(lastsTicks, stats.ailmentTime));
  if (!harm) return [{ label: AILMENT_LABELS[id], to: lasts }];
  const perSecond =
    (scaled(harm.damage, stats.potency, stats[harm.stat]) * TICKS_PER_SECOND) / harm.everyTicks;
  return [
    { label: AILMENT_LABELS[id], to: `${amountText("hundredths", perSecond)}/s` },
    { label: "Lasts", to: lasts },
  ];
}

function shotLabel({ lingers, inert, burstPx }: ShotKind): string {
  if (inert && burstPx) return "Blast damage";
  return lingers && !inert ? "Touch damage" : "Shot damage";
}

function isOneGlyph({ shot, count }: Extract<Trigger, { do: "write" }>): boolean {
  return (count ?? SHOTS.get(shot).glyphs?.length) === 1;
}

function servantFact({ potency }: Stats): Fact {
  return { label: "Each bite", to: amountText("hundredths", scaled(TUNING.servantDamage, potency)) };
}

function verbFacts(trigger: Trigger, stats: Stats): Fact[] {
  switch (trigger.do) {
    case "strike":
      return [damageFact("Strike damage", trigger, stats)];
    case "explode":
    case "flare":
      return [damageFact("Blast damage", trigger, stats)];
    case "consume":
      return [damageFact("Each dose", trigger, stats)];
    case "shoot":
    case "reflect":
      return [damageFact(shotLabel(SHOTS.get(trigger.shot)), trigger, stats)];
    case "write":
      return [damageFact(isOneGlyph(trigger) ? "Blast damage" : "Each glyph", trigger, stats)];
    case "wire":
      return [damageFact("Touch damage", trigger, stats)];
    case "raise":
      return [servantFact(stats)];
    case "bolt":
    case "chain": {
      const targets = trigger.targets + stats.extraArcs + Number("fromTarget" in trigger);
      return [
        damageFact(trigger.do === "bolt" ? "Bolt damage" : "Arc damage", trigger, stats),
        { label: "Targets", to: `${targets}` },
      ];
    }
    case "afflict":
      return ailmentFacts(trigger.ailment, stats);
    case "heal": {
      const wanted = trigger.share === undefined ? 100 : scaled(sharedDamage(trigger, stats), trigger.share);
      return [
        {
          label: trigger.on === "kill" ? "Kill heals" : "Hit heals",
          to: amountText("hundredths", Math.min(wanted, trigger.heartsPerRoom * 100)),
        },
      ];
    }
    case "plant":
    case "spread":
    case "place":
    case "execute":
    case "deflect":
    case "prime":
    case "stun":
    case "ward":
    case "surge":
    case "quicken":
    case "recharge":
      return [];
  }
}

/** What a perk's own triggers do in a build. Empty unless the build holds it. */
export function triggerFacts(build: Build, { id }: Perk): Fact[] {
  const triggers = triggersOf(build).filter(({ source }) => source === id);
  if (triggers.length === 0) return [];
  const stats = statsOf(build);
  const facts = triggers.flatMap(({ trigger }) => [
    ...chanceFacts(trigger, build.weapon.id),
    ...verbFacts(trigger, stats),
    ...timingFacts(trigger),
  ]);
  // Two triggers' figures share a line, in the order in which the description names them.
  return [...new Set(facts.map(({ label }) => label))].map((label) => ({
    label,
    to: [...new Set(facts.flatMap((fact) => (fact.label === label ? fact.to : [])))].join(", "),
  }));
}

/** The share of a boon offer's weight that is not common. */
function rareOdds(stats: Stats): string {
  const { common, rare, legendary } = rarityWeights(stats);
  return amountText("percent", Math.round((100 * (rare + legendary)) / (common + rare + legendary)));
}

function statChange(stat: StatName, before: Stats, after: Stats): Fact {
  const { label, unit, most } = STAT_RULES[stat];
  if (stat === "luck") return { label, from: rareOdds(before), to: rareOdds(after) };
  return {
    // The limit may have cut the gain to less than the description says.
    label: after[stat] === most && unit !== "flag" ? `${label} (max)` : label,
    from: amountText(unit, before[stat]),
    to: amountText(unit, after[stat]),
    isWait: unit === "ticks",
  };
}

export function perkChanges(build: Build, card: Card, perk: Perk): Fact[] {
  const next = withCard(build, card);
  const [before, after] = [statsOf(build), statsOf(next)];
  const changed = changedStats(perk, before, after);
  const { label, unit } = STAT_RULES.critDamage;
  const explainsCrits = perk.provides?.includes("crit") && !changed.includes("critDamage");
  return [
    ...changed.map((stat) => statChange(stat, before, after)),
    ...(explainsCrits ? [{ label, to: amountText(unit, after.critDamage) }] : []),
    ...(changed.includes("servants") ? [servantFact(after)] : []),
    ...differences(triggerFacts(build, perk), triggerFacts(next, perk)),
  ];
}

export function weaponChanges(build: Build, card: Card): Fact[] {
  return differences(weaponFacts(build), weaponFacts(withCard(build, card)));
}

export function relicChanges(build: Build, card: Card): Fact[] {
  const held = RELICS.get(card.id).evolvesFrom?.relic ?? card.id;
  return differences(relicFacts(build, held), relicFacts(withCard(build, card), card.id));
}

export function supplyChanges({ build, hearts, gold }: Prompt, card: Card): Fact[] {
  const supply = SUPPLIES.get(card.id);
  const { maxHearts, goldGain } = statsOf(build);
  const facts = (health: number, purse: string): Fact[] => [
    { label: "Health", to: `${health}` },
    { label: "Gold", to: purse },
  ];
  // The run carries fractions of a coin that the prompt does not show, so a fraction may round either way.
  const total = gold + (supply.gold * goldGain) / 100;
  const purse = Number.isInteger(total) ? `${total}` : `${Math.floor(total)}–${Math.ceil(total)}`;
  return differences(facts(hearts, `${gold}`), facts(Math.min(hearts + supply.hearts, maxHearts), purse));
}
