// The pacts that a player chooses, which open with the first victory.
import { PACTS, TIERS } from "../../core/content/dungeon/pacts.ts";
import type { Loadout } from "../../core/protocol/run.ts";
import { levelOf } from "../../core/rules/build.ts";
import { pactsOf } from "../../core/rules/pacts.ts";
import type { Save } from "./save.ts";

export type PactChoice = Pick<Loadout, "tier" | "pacts">;

export function arePactsOpen({ career }: Save): boolean {
  return career.victories > 0;
}

/** As a tier if it is exactly one, and otherwise as a list. What only a later release knows is left out. */
function simplified(choice: PactChoice): PactChoice {
  const pacts = pactsOf(choice);
  const tier = TIERS.findIndex(
    (_, nth) => JSON.stringify(pactsOf({ tier: nth + 1, pacts: [] })) === JSON.stringify(pacts),
  );
  return tier < 0 ? { tier: 0, pacts } : { tier: tier + 1, pacts: [] };
}

export function pactChoiceOf(save: Save): PactChoice {
  return arePactsOpen(save) ? simplified(save) : { tier: 0, pacts: [] };
}

/** The pact's next level, or after its last, none. */
export function withPactStepped(choice: PactChoice, id: string): PactChoice {
  const held = pactsOf(choice);
  const level = (levelOf(held, id) + 1) % (PACTS.get(id).levels.length + 1);
  return simplified({ tier: 0, pacts: [...held.filter((each) => each.id !== id), { id, level }] });
}
