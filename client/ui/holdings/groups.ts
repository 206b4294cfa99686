// A build in the groups that the HUD, the pause screen and the results all show.
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOL_IDS, SCHOOLS, type SchoolId } from "../../../core/content/boons/school.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { BARGAINS } from "../../../core/content/perks/bargains.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import type { Build, Holding } from "../../../core/protocol/run.ts";
import { isArmed } from "../../../core/rules/build.ts";

export interface BuildGroup {
  readonly name: string;
  readonly colour: ColourName;
  readonly school?: SchoolId;
  readonly held: readonly Holding[];
}

/** Undefined for anything that a build cannot hold. */
export function holdingName(id: string): string | undefined {
  for (const table of [BOONS, RELICS, WEAPONS, TEMPERINGS, CHARMS, BOOSTS]) {
    const row = table.find(id);
    if (row) return row.name;
  }
  return undefined;
}

/** A boon of two schools counts for the first. */
export function schoolOf(id: string): SchoolId | undefined {
  return BOONS.find(id)?.schools?.[0];
}

export function isLegendary(id: string): boolean {
  return BOONS.find(id)?.rarity === "legendary";
}

/** The schools held, the largest first, and then the plain boons. Legendaries lead each group. */
export function boonGroups({ boons }: Build): BuildGroup[] {
  const heldOf = (school?: SchoolId): Holding[] =>
    boons
      .filter(({ id }) => schoolOf(id) === school)
      .sort((a, b) => Number(isLegendary(b.id)) - Number(isLegendary(a.id)));
  const schools = SCHOOL_IDS.map(
    (school): BuildGroup => ({ ...SCHOOLS[school], school, held: heldOf(school) }),
  );
  const plain: BuildGroup = { name: "Plain", colour: "stone4", held: heldOf() };
  return [...schools.sort((a, b) => b.held.length - a.held.length), plain].filter(
    ({ held }) => held.length > 0,
  );
}

/** All that is held: the gear, the boons, and then the trophies and bargains. */
export function buildGroups(build: Build): BuildGroup[] {
  const { weapon, relics, temperings, charms, boosts } = build;
  const spoils = [...TROPHIES, ...BARGAINS].flatMap(({ id }) => boosts.filter((held) => held.id === id));
  const others = boosts.filter((held) => !spoils.includes(held));
  const gear = [...(isArmed(build) ? [weapon] : []), ...relics, ...temperings, ...charms, ...others];
  const groups: BuildGroup[] = [
    { name: "Gear", colour: "teal4", held: gear },
    ...boonGroups(build),
    { name: "Spoils", colour: "earth4", held: spoils },
  ];
  return groups.filter(({ held }) => held.length > 0);
}
