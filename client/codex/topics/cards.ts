// What a run picks up on the way.
import { BOONS } from "../../../core/content/boons/all.ts";
import { topLevelOf } from "../../../core/content/boons/boon.ts";
import { SCHOOLS } from "../../../core/content/boons/school.ts";
import { GIFT_LEVELS, RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { BARGAINS } from "../../../core/content/perks/bargains.ts";
import { CHARMS, TOP_CHARM_LEVEL } from "../../../core/content/perks/charms.ts";
import type { Perk } from "../../../core/content/perks/perk.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import type { Card } from "../../../core/protocol/prompt.ts";
import type { CareerDeed } from "../../career/deeds.ts";
import { KEEPSAKES } from "../../career/keepsakes.ts";
import { amountText, perkChanges } from "../../ui/cards/preview.ts";
import { part } from "../page.ts";
import { type Article, type Topic, type TopicKind, tally } from "../topic.ts";
import { bareBuild, factsText } from "./loadout.ts";

function cardTopic(
  kind: TopicKind,
  { id, name, description }: Pick<Perk, "id" | "name" | "description">,
  whatis: string,
  write: () => Article,
  takenBy: CareerDeed = `took:${id}`,
): Topic {
  return {
    kind,
    id,
    name,
    description,
    whatis,
    sprite: `icon.${id}`,
    metBy: [takenBy, `held:${id}`],
    write: (deeds) => ({
      history: [
        ...tally("Taken", deeds[takenBy]),
        ...tally("Has struck the last blow", deeds[`slain-by:${id}`]),
      ],
      ...write(),
    }),
  };
}

/** The figures on its card, for a hero who has nothing else. */
function figuresOf(kind: Card["kind"], perk: Perk, weapon = "sword"): string {
  const figures = factsText(perkChanges(bareBuild({ weapon }), { kind, id: perk.id }, perk));
  return figures && `With only the ${WEAPONS.get(weapon).name}, its card reads: ${figures}`;
}

const BOON_TOPICS = BOONS.rows.map((boon) => {
  const { rarity, category, schools = [], infuses } = boon;
  const of = schools.map((school) => SCHOOLS[school].name).join(" and ") || category;
  const top = topLevelOf(boon);
  return cardTopic("boon", boon, `${rarity} boon of ${of}`, () => ({
    usage: infuses && `--${infuses}`,
    facts: [
      figuresOf("boon", boon),
      infuses ? `It infuses your ${infuses}, and replaces any other infusion there.` : "",
      top > 1
        ? `It can come again as a level, ${Number.isFinite(top) ? `up to ${top}` : "without limit"}.`
        : "",
    ],
    parts: part("ENVIRONMENT", {
      is: "terms",
      terms: schools.map((school) => [SCHOOLS[school].name.toUpperCase(), SCHOOLS[school].description]),
    }),
  }));
});

const RELIC_TOPICS = RELICS.rows.map((relic) => {
  const { id, levels, gifts = [], evolvesFrom } = relic;
  const evolutions = RELICS.rows.filter((row) => row.evolvesFrom?.relic === id);
  const power = (level: number): string => {
    const { damage = 0, cooldownTicks = 0, count = 1 } = levels[level - 1] ?? {};
    return `${count > 1 ? `${count} × ` : ""}${amountText("hundredths", damage)} damage every ${amountText("ticks", cooldownTicks)}`;
  };
  return cardTopic("relic", relic, evolvesFrom ? "evolved relic" : "relic, which fires by itself", () => ({
    facts: [
      levels.length > 1 ? `${power(1)}, rising to ${power(levels.length)}.` : `${power(1)}.`,
      ...evolutions.flatMap(({ evolvesFrom: from }) =>
        from
          ? `At level ${levels.length} it can evolve, if you hold the ${CHARMS.get(from.charm).name}.`
          : [],
      ),
    ],
    parts: part("VERSIONS", {
      is: "terms",
      terms: gifts.map(({ description }, nth) => [`Level ${GIFT_LEVELS[nth]}`, description]),
    }),
    seeAlso: [
      ...evolutions.flatMap((row) => [`relic:${row.id}`, `charm:${row.evolvesFrom?.charm}`]),
      ...(evolvesFrom ? [`relic:${evolvesFrom.relic}`, `charm:${evolvesFrom.charm}`] : []),
    ],
  }));
});

const CHARM_TOPICS = CHARMS.rows.map((charm) =>
  cardTopic("charm", charm, "charm", () => ({
    facts: [`It takes a charm slot, and has ${TOP_CHARM_LEVEL} levels.`],
    seeAlso: RELICS.rows.flatMap(({ evolvesFrom: from }) =>
      from?.charm === charm.id ? `relic:${from.relic}` : [],
    ),
  })),
);

const TEMPERING_TOPICS = TEMPERINGS.rows.map((row) =>
  cardTopic("tempering", row, `tempering of the ${WEAPONS.get(row.weapon).name}`, () => ({
    facts: [figuresOf("tempering", row, row.weapon)],
    seeAlso: [`weapon:${row.weapon}`],
  })),
);

const TROPHY_TOPICS = KEEPSAKES.map((trophy): Topic => {
  const topic = cardTopic("trophy", trophy, "a boss's trophy, and a keepsake", () => ({
    facts: [figuresOf("boost", trophy)],
    parts: part(
      "AVAILABILITY",
      `Its boss leaves it. Once you have slain that boss, Upgrades sells it as a keepsake: ${trophy.price} gold, for one run.`,
    ),
    seeAlso: [`boss:${trophy.boss}`],
  }));
  // Slaying the boss puts it on sale, even if the player took the gold instead.
  return { ...topic, metBy: [...topic.metBy, `slain:${trophy.boss}`] };
});

const BARGAIN_TOPICS = BARGAINS.map((bargain) => {
  const [source] = EVENTS.rows.flatMap((event) =>
    event.options
      .filter(({ effects }) => effects.some((effect) => effect.do === "gain" && effect.boost === bargain.id))
      .map((option) => ({ event: event.id, option: option.id })),
  );
  const write = (): Article => ({
    facts: [figuresOf("boost", bargain)],
    seeAlso: source ? [`event:${source.event}`] : [],
  });
  return cardTopic(
    "bargain",
    bargain,
    "what an event leaves on you",
    write,
    source && `took:${source.option}`,
  );
});

export const CARD_TOPICS: readonly Topic[] = [
  ...TEMPERING_TOPICS,
  ...RELIC_TOPICS,
  ...BOON_TOPICS,
  ...CHARM_TOPICS,
  ...TROPHY_TOPICS,
  ...BARGAIN_TOPICS,
];
