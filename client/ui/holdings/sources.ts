// The name and colour of whatever dealt the hero's damage.
import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOLS } from "../../../core/content/boons/school.ts";
import { AILMENT_IDS, AILMENTS } from "../../../core/content/combat/ailments.ts";
import { MOVESETS, PEAL } from "../../../core/content/combat/movesets.ts";
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { capitalised } from "../words.ts";
import type { DamageShare } from "./damage-chart.ts";
import { holdingName, schoolOf } from "./groups.ts";

export type SourceLabel = Pick<DamageShare, "name" | "colour">;

const SPECIALS = [PEAL, ...MOVESETS.rows.map(({ special }) => special)];

/** A holding has the colour of its group in the build's list. Undefined for a hazard or an enemy. */
export function sourceLabel(id: string): SourceLabel | undefined {
  const ailment = AILMENT_IDS.find((each) => each === id);
  if (ailment) return { name: capitalised(ailment), colour: AILMENTS[ailment].colour };
  if (id === "servant") return { name: "Servants", colour: "bone2" };
  // A hero's own id is the source of nothing but the shots that a shield sends back.
  if (HEROES.find(id)) return { name: "Shots sent back", colour: "teal4" };
  const name = SPECIALS.find((special) => special.id === id)?.name ?? holdingName(id) ?? PROPS.find(id)?.name;
  if (!name) return undefined;
  const school = schoolOf(id);
  if (school) return { name, colour: SCHOOLS[school].colour };
  if (BOOSTS.find(id) || PROPS.find(id)) return { name, colour: "earth4" };
  return { name, colour: BOONS.find(id) ? "stone4" : "teal4" };
}
