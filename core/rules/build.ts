import { BOONS } from "../content/boons/all.ts";
import type { SchoolId } from "../content/boons/school.ts";
import type { Moveset, Special } from "../content/combat/movesets.ts";
import { MOVESETS, PEAL } from "../content/combat/movesets.ts";
import { RELICS, relicAt } from "../content/combat/relics.ts";
import { WEAPONS } from "../content/combat/weapons.ts";
import { HEROES, type HeroRule, KEEPER_RELICS } from "../content/heroes.ts";
import { CHARMS } from "../content/perks/charms.ts";
import { BOOSTS } from "../content/perks/fallbacks.ts";
import type { Perk, Tag } from "../content/perks/perk.ts";
import { TEMPERINGS } from "../content/perks/temperings.ts";
import { UPGRADES } from "../content/perks/upgrades.ts";
import type { Table } from "../content/table.ts";
import { TUNING } from "../content/tuning.ts";
import type { Card } from "../protocol/prompt.ts";
import type { Build, Holding, Loadout } from "../protocol/run.ts";

function withLevelAdded(holdings: readonly Holding[], id: string): Holding[] {
  return levelOf(holdings, id) === 0
    ? [...holdings, { id, level: 1 }]
    : holdings.map((held) => (held.id === id ? { id, level: held.level + 1 } : held));
}

/** 0 if it is not held. */
export function levelOf(holdings: readonly Holding[], id: string): number {
  return holdings.find((held) => held.id === id)?.level ?? 0;
}

export function ruleOf({ hero }: Pick<Build, "hero">): HeroRule {
  return HEROES.get(hero).rule;
}

/** False for the hero who has a relic in the weapon's slot. */
export function isArmed(build: Pick<Build, "hero">): boolean {
  return ruleOf(build) !== "only-relics";
}

export function startingBuild({ hero, weapon, upgrades, boons, unlocks, keepsakes }: Loadout): Build {
  const relic = isArmed({ hero }) ? undefined : KEEPER_RELICS[weapon];
  return {
    hero,
    unlocks: [...unlocks].sort(),
    weapon: { id: weapon, level: 1 },
    relics: relic ? [{ id: relic, level: TUNING.keeperRelicLevel }] : [],
    charms: [],
    boons: boons.reduce<Holding[]>(withLevelAdded, []),
    boosts: keepsakes.reduce<Holding[]>(withLevelAdded, []),
    temperings: [],
    banished: [],
    // In the table's order, so that the order of purchase cannot change a run.
    upgrades: UPGRADES.ids.filter((id) => upgrades.includes(id)),
  };
}

/** The held infusions that taking this boon would replace. */
export function replacedBy({ boons }: Build, id: string): Holding[] {
  const { infuses } = BOONS.get(id);
  return infuses && levelOf(boons, id) === 0
    ? boons.filter((held) => BOONS.get(held.id).infuses === infuses)
    : [];
}

/** A new infusion keeps the level of the one that it replaces. */
function withBoon(build: Build, id: string): Holding[] {
  const replaced = replacedBy(build, id);
  if (replaced.length === 0) return withLevelAdded(build.boons, id);
  const level = Math.max(...replaced.map((held) => held.level));
  return [...build.boons.filter((held) => !replaced.includes(held)), { id, level }];
}

/** The build after taking a card. The simulation and the card's preview both come through here. */
export function withCard(build: Build, { kind, id }: Card): Build {
  switch (kind) {
    case "weapon":
      return { ...build, weapon: { id: build.weapon.id, level: build.weapon.level + 1 } };
    case "swap":
      return { ...build, weapon: { id, level: build.weapon.level }, temperings: [] };
    case "relic":
      return { ...build, relics: withLevelAdded(build.relics, id) };
    case "evolution": {
      const from = RELICS.get(id).evolvesFrom?.relic;
      return {
        ...build,
        relics: build.relics.map((held) => (held.id === from ? { id, level: held.level } : held)),
      };
    }
    case "charm":
      return { ...build, charms: withLevelAdded(build.charms, id) };
    case "boon":
      return { ...build, boons: withBoon(build, id) };
    case "tempering":
      return { ...build, temperings: withLevelAdded(build.temperings, id) };
    case "boost":
      return { ...build, boosts: withLevelAdded(build.boosts, id) };
    case "supply":
    case "option":
      return build;
  }
}

/** Every perk in effect, once for each stack or level. */
export function perksOf(build: Build): Perk[] {
  const stacks = (table: Table<Perk>, holdings: readonly Holding[]): Perk[] =>
    holdings.flatMap(({ id, level }) => Array.from({ length: level }, () => table.get(id)));
  return [
    HEROES.get(build.hero),
    ...build.upgrades.map((id) => UPGRADES.get(id)),
    ...stacks(BOONS, build.boons),
    ...stacks(CHARMS, build.charms),
    ...stacks(BOOSTS, build.boosts),
    ...stacks(TEMPERINGS, build.temperings),
  ];
}

export function tagsOf(build: Build): Set<Tag> {
  const ofRelics = build.relics.flatMap((held): Tag[] => {
    const { afflicts } = relicAt(held);
    return afflicts ? ["relic", afflicts] : ["relic"];
  });
  return new Set([...ofRelics, ...perksOf(build).flatMap((perk) => perk.provides ?? [])]);
}

/** The schools of a build's boons, in the order first taken. */
export function schoolsOf({ boons }: Pick<Build, "boons">): SchoolId[] {
  return [...new Set(boons.flatMap(({ id }) => BOONS.find(id)?.schools ?? []))];
}

/** The aimed weapon's moves, as its temperings have changed them. */
export function movesOf(build: Build): Moveset {
  const { weapon, temperings } = build;
  const base = MOVESETS.get(weapon.id);
  if (!isArmed(build)) return { ...base, special: PEAL };
  const held = temperings.map(({ id }) => TEMPERINGS.get(id));
  const special: Special = Object.assign({}, base.special, ...held.map((each) => each.special));
  return Object.assign({}, base, ...held.map(({ moves }) => moves), { special });
}

/** The aimed weapons open to someone with these purchases. */
export function unlockedWeapons(upgrades: readonly string[]): string[] {
  return WEAPONS.ids.filter((id) =>
    UPGRADES.rows.every((row) => row.weapon !== id || upgrades.includes(row.id)),
  );
}
