// What an event offers, and what its options do to a build.
import { BOONS } from "../content/boons/all.ts";
import { topLevelOf } from "../content/boons/boon.ts";
import { RELICS } from "../content/combat/relics.ts";
import { TOP_WEAPON_LEVEL } from "../content/combat/weapons.ts";
import { EVENTS, type EventEffect, type EventOption } from "../content/dungeon/events.ts";
import { BOOSTS } from "../content/perks/fallbacks.ts";
import type { Card, Prompt } from "../protocol/prompt.ts";
import type { Build, Holding } from "../protocol/run.ts";
import { isArmed, withCard } from "./build.ts";
import { statsOf } from "./stats.ts";

/** The card that adds a level to the weapon, the highest relic or the oldest boon, if any can take one. */
function levelCard(build: Build, of: "weapon" | "relic" | "boon"): Card | undefined {
  const open: readonly Holding[] = {
    weapon: isArmed(build) && build.weapon.level < TOP_WEAPON_LEVEL ? [build.weapon] : [],
    relic: build.relics
      .filter(({ id, level }) => level < RELICS.get(id).levels.length)
      .sort((a, b) => b.level - a.level),
    boon: build.boons.filter(({ id, level }) => level < topLevelOf(BOONS.get(id))),
  }[of];
  return open[0] && { kind: of, id: open[0].id };
}

/** The build after an effect. It is the same object if the effect changes nothing in it. */
export function buildAfter(build: Build, effect: EventEffect): Build {
  if (effect.do === "gain") return withCard(build, { kind: "boost", id: effect.boost });
  if (effect.do === "levels") {
    const card = effect.count > 0 && levelCard(build, effect.of);
    return card ? buildAfter(withCard(build, card), { ...effect, count: effect.count - 1 }) : build;
  }
  if (effect.do !== "lose") return build;
  if (effect.what === "boon" && build.boons.length > 0) return { ...build, boons: build.boons.slice(1) };
  const [lowest] = effect.what === "relic" ? [...build.relics].sort((a, b) => a.level - b.level) : [];
  return lowest ? { ...build, relics: build.relics.filter((held) => held !== lowest) } : build;
}

/** An option is left out if it would take or give nothing, or leave no heart. One that is too dear is still shown. */
function isOpen({ effects }: EventOption, { build, hearts, gold }: Prompt): boolean {
  const { maxHearts } = statsOf(build);
  const onlyHeals =
    effects.every((effect) => ["heal", "boss-health", "gain"].includes(effect.do)) &&
    effects[0]?.do === "heal";
  if (onlyHeals && hearts === maxHearts) return false;
  return effects.every((effect) => {
    if (effect.do === "lose" && effect.what === "gold") return gold > 0;
    if (effect.do === "lose" || effect.do === "levels") return buildAfter(build, effect) !== build;
    if (effect.do !== "gain") return true;
    const added = BOOSTS.get(effect.boost).modifiers?.find(({ stat }) => stat === "maxHearts")?.flat ?? 0;
    return maxHearts + added > 0;
  });
}

export function eventOffer(prompt: Prompt): Card[] {
  return EVENTS.get(prompt.about ?? "")
    .options.filter((option) => isOpen(option, prompt))
    .map(({ id, price, hearts }) => ({
      kind: "option",
      id,
      ...(price && { price }),
      ...(hearts && { hearts }),
    }));
}
