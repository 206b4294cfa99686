import { hasSprite } from "../../../core/art/sprites.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import type { Loadout } from "../../../core/protocol/run.ts";
import { movesOf, startingBuild } from "../../../core/rules/build.ts";
import { pairingOf } from "../../career/proofs.ts";
import type { Save } from "../../career/save.ts";
import type { CardText } from "../../ui/cards/card-text.ts";
import { amountText, weaponFacts } from "../../ui/cards/preview.ts";

/** The card of a weapon in a hero's hands, or of the relic that it becomes. Its tag is the highest rank won so. */
export function weaponCardOf(loadout: Loadout, { ranks }: Save): CardText {
  const build = startingBuild(loadout);
  const [relic] = build.relics;
  const weapon = WEAPONS.get(loadout.weapon);
  const { id, name, description } = relic ? RELICS.get(relic.id) : weapon;
  const icon = `icon.${id}`;
  const rank = ranks[pairingOf(loadout.hero, weapon.id)];
  return {
    name,
    description,
    icon,
    portrait: hasSprite(`portrait.${id}`) ? `portrait.${id}` : icon,
    rarity: "common",
    noun: relic ? "relic" : "weapon",
    tag: rank === undefined ? "" : `★ Rank ${rank}`,
    traits: [{ label: "Special", to: movesOf(build).special.name, colour: "gold2" }],
    facts: relic
      ? [
          { label: "Starts at level", to: `${relic.level}` },
          { label: "Rings every", to: amountText("ticks", weapon.cooldownTicks) },
        ]
      : weaponFacts(build),
  };
}
