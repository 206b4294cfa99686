// The limits of a run under each version of the rules. A link or replay is checked against its own version, so that
// it stays valid when a later one has more floors or tiers.
import type { Result } from "../protocol/result.ts";
import { FIRST_HERO, GENERATOR_VERSION, type Loadout, RULES_VERSION, type RunSpec } from "../protocol/run.ts";
import { FormatError, impossible, NEWER, within } from "./codec/format-error.ts";
import { LINK_HEROES, LINK_KEEPSAKES, LINK_PACTS, LINK_UNLOCKS } from "./link-ids.ts";
import { MOST_ROOMS_A_FLOOR, MOST_TICKS } from "./schemas.ts";

interface Limits {
  /** The first rules version that has them. */
  readonly since: number;
  readonly floors: number;
  readonly tiers: number;
}

/** Oldest first. Add a row when a figure changes, and never edit a released one. */
const LIMITS: readonly [Limits, ...Limits[]] = [{ since: 1, floors: 5, tiers: 10 }];
/** The first rules that have heroes, pacts, keepsakes and unlocks. */
const CHOICES_SINCE = 2;
/** It may be raised, and never lowered. */
export const MOST_KEEPSAKES = 3;

export function limitsOf(rules: number): Limits {
  return LIMITS.findLast(({ since }) => since <= rules) ?? LIMITS[0];
}

/** Call it before checking any range, since a newer release may have wider ones. */
export function refuseNewer({ rules, generator }: Pick<RunSpec, "rules" | "generator">): void {
  if (rules > RULES_VERSION || generator > GENERATOR_VERSION) throw new FormatError(NEWER);
}

/** A sentence on the first hero, pact, keepsake or unlock that no release so far has had; null if there is none. */
export function unknownContentIn({ hero, pacts, keepsakes, unlocks }: Loadout): string | null {
  const isPact = ({ id, level }: Loadout["pacts"][number]): boolean =>
    LINK_PACTS.some(([known, levels]) => known === id && level <= levels);
  const pact = pacts.find((each) => !isPact(each));
  const strays = {
    hero: LINK_HEROES.includes(hero) ? undefined : hero,
    pact: pact && `${pact.id}:${pact.level}`,
    keepsake: keepsakes.find((id) => !LINK_KEEPSAKES.includes(id)),
    unlock: unlocks.find((id) => !LINK_UNLOCKS.includes(id)),
  };
  const [noun, id] = Object.entries(strays).find(([, stray]) => stray) ?? [];
  return id ? `It names the ${noun} "${id}", which this release of Cryptfall does not have.` : null;
}

/** Throws a FormatError unless a run of this spec could have had this result. */
export function checkLimits({ rules, loadout }: RunSpec, result: Result): void {
  const { floors, tiers } = limitsOf(rules);
  const unknown = unknownContentIn(loadout);
  if (unknown) throw new FormatError(unknown);
  const { hero, pacts, keepsakes, unlocks } = loadout;
  if (rules < CHOICES_SINCE && (hero !== FIRST_HERO || [...pacts, ...keepsakes, ...unlocks].length > 0))
    throw impossible("the loadout");
  within("the keepsakes", keepsakes.length, 0, MOST_KEEPSAKES);
  within("the tier", loadout.tier, 0, tiers);
  within("result.floor", result.floor, result.ending === "victory" ? floors : 1, floors);
  within("result.rooms", result.rooms, 0, floors * MOST_ROOMS_A_FLOOR);
  within("result.level", result.level, 1, 999);
  within("result.kills", result.kills, 0, Math.max(1_000_000, result.ticks));
  within("result.ticks", result.ticks, 0, MOST_TICKS);
}
