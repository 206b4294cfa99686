// What a run starts with: a hero, a weapon and pacts.

import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { PACTS } from "../../../core/content/dungeon/pacts.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import { type Build, type Loadout, specOf } from "../../../core/protocol/run.ts";
import { startingBuild } from "../../../core/rules/build.ts";
import { statsOf } from "../../../core/rules/stats.ts";
import { amountText, type Fact, weaponFacts } from "../../ui/cards/preview.ts";
import { counted } from "../../ui/words.ts";
import { part } from "../page.ts";
import { type Topic, tally } from "../topic.ts";
import { manualName } from "../wording.ts";

/** The build that the codex's figures are for: no upgrades, and nothing else held. */
export function bareBuild(loadout: Partial<Loadout> = {}): Build {
  return startingBuild(specOf("", loadout).loadout);
}

export function factsText(facts: readonly Fact[]): string {
  return facts.map(({ label, from, to }) => `${label} ${from ? `${from} → ` : ""}${to}.`).join(" ");
}

const HERO_TOPICS = HEROES.rows.map(
  ({ id, name, description, motto, sheet }): Topic => ({
    kind: "hero",
    id,
    name,
    description,
    whatis: motto.toLowerCase(),
    sprite: `${sheet}.idle`,
    metBy: [`played:${id}`, `unlocked:${id}`],
    write: (deeds) => ({
      usage: "[PACT]... WEAPON",
      facts: [
        `Starts with ${counted(statsOf(bareBuild({ hero: id })).maxHearts, "heart")}, before upgrades.`,
      ],
      history: [
        ...tally("Sent down", deeds[`played:${id}`]),
        tally("Has won", deeds[`won:${id}`])[0] ?? "Has not won yet.",
      ],
    }),
  }),
);

const WEAPON_TOPICS = WEAPONS.rows.map(({ id, name, description }): Topic => {
  const { special, combo, description: moves } = MOVESETS.get(id);
  return {
    kind: "weapon",
    id,
    name,
    description,
    whatis: "aimed weapon",
    sprite: `portrait.${id}`,
    metBy: [`wielded:${id}`, `took:${id}`],
    write: (deeds) => ({
      usage: `[--${manualName(special.name)}] ENEMY...`,
      facts: [
        `A combo is ${counted(combo, "attack")}. ${moves}`,
        factsText(weaponFacts(bareBuild({ weapon: id }))),
      ],
      history: [
        ...tally("Chosen", deeds[`wielded:${id}`]),
        ...tally("Has struck the last blow", deeds[`slain-by:${id}`]),
      ],
      parts: part("OPTIONS", {
        is: "terms",
        terms: [
          [
            `--${manualName(special.name)}`,
            `${special.description} Ready again in ${amountText("ticks", special.rechargeTicks)}.`,
          ],
        ],
      }),
      seeAlso: TEMPERINGS.rows.filter(({ weapon }) => weapon === id).map((row) => `tempering:${row.id}`),
    }),
  };
});

const PACT_TOPICS = PACTS.rows.map(
  ({ id, name, levels }): Topic => ({
    kind: "pact",
    id,
    name,
    description: levels[0]?.description ?? "",
    whatis: "pact",
    metBy: [`pact:${id}`],
    write: (deeds) => ({
      usage: levels.length > 1 ? `[${levels.map((_, nth) => `-${nth + 1}`).join(" | ")}]` : "",
      history: tally("Sworn", deeds[`pact:${id}`]),
      parts: part("RANK", {
        is: "terms",
        terms: levels.map(({ description }, nth) => [
          `-${nth + 1}`,
          `Rank ${levels.slice(0, nth + 1).reduce((sum, { rank }) => sum + rank, 0)}.${nth > 0 ? ` ${description}` : ""}`,
        ]),
      }),
    }),
  }),
);

export const LOADOUT_TOPICS: readonly Topic[] = [...HERO_TOPICS, ...WEAPON_TOPICS, ...PACT_TOPICS];
