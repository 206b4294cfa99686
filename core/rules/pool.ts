// Which cards a build may be offered. A card that would change nothing is never offered.

import { BOONS } from "../content/boons/all.ts";
import type { Boon } from "../content/boons/boon.ts";
import { topLevelOf } from "../content/boons/boon.ts";
import { RELIC_SLOTS, RELICS } from "../content/combat/relics.ts";
import { TOP_WEAPON_LEVEL } from "../content/combat/weapons.ts";
import { CHARM_SLOTS, CHARMS, TOP_CHARM_LEVEL } from "../content/perks/charms.ts";
import { FILLERS, SPRING_WATER, SUPPLIES } from "../content/perks/fallbacks.ts";
import type { Perk, StatName } from "../content/perks/perk.ts";
import { TEMPERINGS, type Tempering } from "../content/perks/temperings.ts";
import { TUNING } from "../content/tuning.ts";
import type { Card, Prompt } from "../protocol/prompt.ts";
import type { Build, Holding } from "../protocol/run.ts";
import { isArmed, levelOf, schoolsOf, tagsOf, withCard } from "./build.ts";
import { type Stats, statsOf } from "./stats.ts";

/** The stats that a perk modifies and whose value does change, after limits and rounding. */
export function changedStats(perk: Perk, before: Stats, after: Stats): StatName[] {
  const named = new Set(perk.modifiers?.map(({ stat }) => stat));
  return [...named].filter((stat) => before[stat] !== after[stat]);
}

function usefulPerks<P extends Perk>(build: Build, kind: Card["kind"], perks: readonly P[]): P[] {
  const before = statsOf(build);
  return perks.filter(
    (perk) =>
      perk.triggers !== undefined ||
      changedStats(perk, before, statsOf(withCard(build, { kind, id: perk.id }))).length > 0,
  );
}

function isUnlocked({ unlocks }: Build, { id, locked }: Pick<Perk, "id" | "locked">): boolean {
  return !locked || unlocks.includes(id);
}

/** A hero with no weapon has a relic in its slot too. */
export function relicSlotsOf(build: Build): number {
  return RELIC_SLOTS + Number(!isArmed(build));
}

/** Cached, since finding a pool computes the stats once for each boon. A `Build` is immutable. */
const boonPools = new WeakMap<Build, readonly Boon[]>();

export function boonPool(build: Build): readonly Boon[] {
  const pool = boonPools.get(build) ?? usefulBoons(build);
  boonPools.set(build, pool);
  return pool;
}

function usefulBoons(build: Build): Boon[] {
  const tags = tagsOf(build);
  const heldSchools = schoolsOf(build);
  const open = BOONS.rows.filter((boon) => {
    const { id, schools = [], requires = [], uselessWith = [] } = boon;
    return (
      isUnlocked(build, boon) &&
      levelOf(build.boons, id) < topLevelOf(boon) &&
      !build.banished.includes(id) &&
      (schools.length < 2 || schools.every((school) => heldSchools.includes(school))) &&
      requires.every((tag) => tags.has(tag)) &&
      !uselessWith.some((tag) => tags.has(tag))
    );
  });
  return usefulPerks(build, "boon", open);
}

/**
 * The boons that this prompt may offer. A door's school may, up to the limit of schools. Elsewhere a new school
 * comes only to a build that would still have room for one that a door has promised.
 */
export function boonsFor({ build, school }: Prompt): Boon[] {
  const held = schoolsOf(build);
  const hasRoom = school === undefined && held.length < TUNING.mostSchools - 1;
  // Two doors that were both shown before either was taken can promise one school too many.
  const open = school && held.length < TUNING.mostSchools ? [...held, school] : held;
  return boonPool(build).filter(
    ({ schools = [] }) => hasRoom || schools.every((each) => open.includes(each)),
  );
}

/** The moves that a tempering replaces. No two temperings that are held may share one. */
function movesChangedBy({ moves = {}, special }: Tempering): string[] {
  return [...Object.keys(moves), ...Object.keys(special ?? {}).map((part) => `special.${part}`)];
}

export function temperingPool(build: Build): Card[] {
  const { weapon, temperings } = build;
  if (temperings.length >= TUNING.mostTemperings || !isArmed(build)) return [];
  const changed = temperings.flatMap(({ id }) => movesChangedBy(TEMPERINGS.get(id)));
  const open = TEMPERINGS.rows.filter(
    (row) =>
      row.weapon === weapon.id &&
      isUnlocked(build, row) &&
      levelOf(temperings, row.id) === 0 &&
      !movesChangedBy(row).some((move) => changed.includes(move)),
  );
  return cardsOf("tempering", open);
}

/** A level for the aimed weapon, or for a relic that is held. */
export function anvilPool(build: Build): Card[] {
  return levelUpPool(build).filter(({ kind, id }) => kind === "weapon" || levelOf(build.relics, id) > 0);
}

function canTakeLevel(held: readonly Holding[], id: string, slots: number, topLevel: number): boolean {
  const level = levelOf(held, id);
  return level === 0 ? held.length < slots : level < topLevel;
}

function cardsOf(kind: Card["kind"], rows: readonly { readonly id: string }[]): Card[] {
  return rows.map(({ id }) => ({ kind, id }));
}

/** The evolutions whose relic is at its top level and whose charm is held. */
export function evolutionPool({ relics, charms }: Build): Card[] {
  const available = RELICS.rows.filter(
    ({ evolvesFrom: from }) =>
      from &&
      levelOf(relics, from.relic) === RELICS.get(from.relic).levels.length &&
      levelOf(charms, from.charm) > 0,
  );
  return cardsOf("evolution", available);
}

export function levelUpPool(build: Build): Card[] {
  const alreadyEvolved = build.relics.map(({ id }) => RELICS.get(id).evolvesFrom?.relic);
  const relics = RELICS.rows.filter(
    ({ id, levels, evolvesFrom, locked }) =>
      !evolvesFrom &&
      isUnlocked(build, { id, locked }) &&
      !alreadyEvolved.includes(id) &&
      canTakeLevel(build.relics, id, relicSlotsOf(build), levels.length),
  );
  const tags = tagsOf(build);
  const charms = CHARMS.rows.filter(
    ({ id, wantsAny }) =>
      canTakeLevel(build.charms, id, CHARM_SLOTS, TOP_CHARM_LEVEL) &&
      (wantsAny?.some((tag) => tags.has(tag)) ?? true),
  );
  return [
    ...cardsOf("weapon", isArmed(build) && build.weapon.level < TOP_WEAPON_LEVEL ? [build.weapon] : []),
    ...cardsOf("relic", relics),
    ...cardsOf("charm", usefulPerks(build, "charm", charms)),
  ];
}

export function fallbackPool({ build, hearts }: Prompt): Card[] {
  const wounded = hearts < statsOf(build).maxHearts;
  return [
    ...cardsOf("boost", usefulPerks(build, "boost", FILLERS)),
    ...cardsOf(
      "supply",
      SUPPLIES.rows.filter(({ id, gold }) => id !== SPRING_WATER && (gold > 0 || wounded)),
    ),
  ];
}

/** Healing, or a level for the weapon. Gold is offered if either would do nothing. */
export function fountainPool({ build, hearts }: Prompt): Card[] {
  const cards = [
    ...cardsOf("supply", hearts < statsOf(build).maxHearts ? [{ id: SPRING_WATER }] : []),
    ...levelUpPool(build).filter(({ kind }) => kind === "weapon"),
  ];
  return cards.length > 1 ? cards : [...cards, { kind: "supply", id: "gold" }];
}
