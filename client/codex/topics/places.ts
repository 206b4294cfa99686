// Floors, and what stands in them: hazards, props and events.

import { DILEMMAS, EVENTS, type EventOption } from "../../../core/content/dungeon/events.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { ENEMIES, killerName } from "../../../core/content/enemies/all.ts";
import { FLOOR_HAZARDS, ROOM_CHANGE_DESCRIPTIONS } from "../../../core/content/story/hazards.ts";
import { counted } from "../../ui/words.ts";
import { part } from "../page.ts";
import { deathsBy, type Topic, tally } from "../topic.ts";
import { manualName } from "../wording.ts";
import { broughtBy, enemiesOn } from "./enemies.ts";

const FLOOR_TOPICS = FLOORS.map(
  ({ name, omen, tiles, bosses, woundHearts, attackers, eliteChance }, nth): Topic => {
    const floor = nth + 1;
    return {
      kind: "floor",
      id: `${floor}`,
      name,
      description: omen,
      whatis: `floor ${floor} of ${FLOORS.length}`,
      sprite: `${tiles}-furniture.tomb`,
      metBy: [`floor:${floor}`],
      write: (deeds) => ({
        usage: `/dev/floor${floor}`,
        facts: [
          `A wound costs ${counted(woundHearts, "heart")}. Up to ${attackers} enemies attack at once, and ${eliteChance}% are elites. The seed chooses one of its ${bosses.length} lords.`,
        ],
        history: tally("Reached", deeds[`floor:${floor}`]),
        seeAlso: [
          ...bosses.map((id) => `boss:${id}`),
          ...enemiesOn(floor).map((id) => `enemy:${id}`),
          ...FLOOR_HAZARDS.filter((hazard) => hazard.floor === floor).map(({ id }) => `hazard:${id}`),
        ],
      }),
    };
  },
);

const UNDERCROFT: Topic = {
  kind: "floor",
  id: "undercroft",
  name: "The Undercroft",
  description:
    "Chambers and corridors under a hatch, where the stone has worn through to letters. The dead are the same, and so are their blows.",
  whatis: "the floor under the floors",
  sprite: "event.hatch",
  metBy: ["undercrofts"],
  write: (deeds) => ({
    usage: "/dev/tty",
    history: tally("Entered", deeds.undercrofts),
    seeAlso: ["event:hatch", "event:lectern"],
  }),
};

const HAZARD_SPRITES: Readonly<Record<string, string>> = { spikes: "hazard.spikes", darts: "hazard.darts" };

const HAZARD_TOPICS = FLOOR_HAZARDS.map(
  ({ id, floor, description }): Topic => ({
    kind: "hazard",
    id,
    name: killerName(id),
    description,
    whatis: "hazard",
    sprite: HAZARD_SPRITES[id],
    metBy: [`killed-by:${id}`, floor ? `floor:${floor}` : "pact:running-sand"],
    write: (deeds) => ({
      history: [...tally("Has slain an enemy for you", deeds[`slain-by:${id}`]), deathsBy(id, deeds)],
      seeAlso: [floor ? `floor:${floor}` : "pact:running-sand"],
    }),
  }),
);

const CHANGE_TOPICS = ROOM_CHANGES.rows.map(({ id, name }): Topic => {
  const bosses = ENEMIES.rows.filter((kind) => broughtBy(kind).includes(`hazard:${id}`));
  const props = PROPS.rows.filter(({ ends }) => ends === "burns" && id === "blaze");
  return {
    kind: "hazard",
    id,
    name,
    description: ROOM_CHANGE_DESCRIPTIONS[id] ?? "It changes the room, after a warning.",
    whatis: "a change to the room",
    metBy: [
      `killed-by:${id}`,
      ...bosses.map((boss) => `met:${boss.id}` as const),
      ...props.map((prop) => `broke:${prop.id}` as const),
    ],
    write: (deeds) => ({
      history: [...tally("Has slain an enemy for you", deeds[`slain-by:${id}`]), deathsBy(id, deeds)],
      seeAlso: [...bosses.map((boss) => `boss:${boss.id}`), ...props.map((prop) => `prop:${prop.id}`)],
    }),
  };
});

const PROP_TOPICS = PROPS.rows.map(
  ({ id, name, description, bossDamage }): Topic => ({
    kind: "prop",
    id,
    name,
    description,
    whatis: "something to hit at somebody",
    sprite: `prop.${id}`,
    metBy: [`broke:${id}`, `slain-by:${id}`, `killed-by:${id}`],
    write: (deeds) => ({
      facts: [`A blow or a dash sends it sliding. It takes ${bossDamage / 10}% of a boss's health.`],
      history: [
        ...tally("Broken", deeds[`broke:${id}`]),
        ...tally("Has slain an enemy for you", deeds[`slain-by:${id}`]),
        deathsBy(id, deeds),
      ],
    }),
  }),
);

function costText({ price, hearts }: EventOption): string {
  return price ? ` Costs ${price} gold.` : hearts ? ` Costs ${counted(hearts, "heart")}.` : "";
}

const EVENT_TOPICS = EVENTS.rows.map(
  ({ id, name, description, options }): Topic => ({
    kind: "event",
    id,
    name,
    description,
    whatis: DILEMMAS.some((dilemma) => dilemma.id === id) ? "a dilemma" : "a secret",
    sprite: `event.${id}`,
    metBy: [`event:${id}`],
    write: (deeds) => ({
      usage: `[${options.map((option) => `--${manualName(option.name)}`).join(" | ")}]`,
      history: tally("Met", deeds[`event:${id}`]),
      parts: part("OPTIONS", {
        is: "terms",
        terms: options.map((option) => [
          `--${manualName(option.name)}`,
          [option.description + costText(option), ...tally("Chosen", deeds[`took:${option.id}`])].join(" "),
        ]),
      }),
      seeAlso: options
        .flatMap(({ effects }) => effects)
        .flatMap((effect) =>
          effect.do === "gain" ? `bargain:${effect.boost}` : effect.do === "travel" ? "floor:undercroft" : [],
        ),
    }),
  }),
);

export const PLACE_TOPICS: readonly Topic[] = [
  ...FLOOR_TOPICS,
  UNDERCROFT,
  ...HAZARD_TOPICS,
  ...CHANGE_TOPICS,
  ...PROP_TOPICS,
  ...EVENT_TOPICS,
];
