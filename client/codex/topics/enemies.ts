import { FLOORS, floorAt } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import type { EnemyKind } from "../../../core/content/enemies/enemy.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { CareerDeed } from "../../career/deeds.ts";
import { midSentence } from "../../ui/words.ts";
import { part } from "../page.ts";
import { deathsBy, type Topic, tally } from "../topic.ts";
import { distinctMoves, moveText } from "./moves.ts";

/** The ids of a floor's ordinary enemies, with what they split into. */
export function enemiesOn(floor: number): string[] {
  const listed = floorAt(floor)
    .waves.flat()
    .flatMap((wave) => wave.split(" "));
  return [...new Set(listed.flatMap((id) => [id, ENEMIES.get(id).splitsInto?.enemy ?? id]))];
}

/** The first floor that has it. */
function homeOf(id: string): number {
  return (
    1 +
    Math.max(
      FLOORS.findIndex(({ bosses }, nth) => [...bosses, ...enemiesOn(nth + 1)].includes(id)),
      0,
    )
  );
}

/** The pages of what its moves bring into the room. */
export function broughtBy({ moves, splitsInto }: EnemyKind): string[] {
  const brought = moves
    .flatMap(({ acts }) => acts)
    .flatMap((act) => {
      if (act.do === "summon") return `enemy:${act.enemy}`;
      if (act.do === "litter") return `prop:${act.prop}`;
      if (act.do === "tear") return "hazard:torn-heart";
      return act.do === "change" ? `hazard:${act.kind}` : [];
    });
  return splitsInto ? [...brought, `enemy:${splitsInto.enemy}`] : brought;
}

function traitsOf(kind: EnemyKind, home: number): string {
  const { health, phasesAt, flies, poise, punishes, armour } = kind;
  const points = Math.round((health * (isBoss(kind) ? 100 : floorAt(home).toughness)) / 10_000);
  return [
    `Health ${points}${isBoss(kind) ? "" : ` on floor ${home}`}.`,
    phasesAt && `A new phase begins at ${phasesAt.map((at) => `${at}%`).join(" and at ")}.`,
    armour && `Armour stops ${armour}% of damage, except while it recovers.`,
    flies && "Flies.",
    poise && "Heavy: it takes repeated strain to stagger.",
    punishes && "Punishes a hasty dash.",
  ]
    .filter(Boolean)
    .join(" ");
}

function enemyTopic(kind: EnemyKind): Topic {
  const { id, name, description } = kind;
  const home = homeOf(id);
  const boss = isBoss(kind);
  const moves = distinctMoves(kind);
  // A save from before deeds knows only which floors it has been through.
  const passed: CareerDeed[] = boss ? [] : [home < FLOORS.length ? `floor:${home + 1}` : "won:knight"];
  return {
    kind: boss ? "boss" : "enemy",
    id,
    name,
    description,
    whatis: `${boss ? "lord" : "enemy"} of ${midSentence(floorAt(home).name)}`,
    sprite: `${id}.idle`,
    metBy: [`met:${id}`, `slain:${id}`, `killed-by:${id}`, ...passed],
    write: (deeds) => ({
      usage: moves.map((move) => `[--${move.id}]`).join(" "),
      facts: [traitsOf(kind, home)],
      history: [
        tally("Slain", deeds[`slain:${id}`])[0] ?? "No slaying is on record.",
        ...tally("Beaten without a wound", deeds[`unhurt:${id}`]),
        deathsBy(id, deeds),
      ],
      parts: part("OPTIONS", {
        is: "terms",
        terms: moves.map((move) => [`--${move.id}`, moveText(kind, move, boss ? 100 : floorAt(home).windup)]),
      }),
      seeAlso: [
        `floor:${home}`,
        ...broughtBy(kind),
        ...TROPHIES.filter((trophy) => trophy.boss === id).map((trophy) => `trophy:${trophy.id}`),
      ],
    }),
  };
}

const ELITE_TOPICS = ELITES.rows.map(
  ({ id, name, description }): Topic => ({
    kind: "elite",
    id,
    name,
    description,
    whatis: "a kind of elite",
    sprite: "sign.danger",
    metBy: [`elite:${id}`],
    write: (deeds) => ({
      usage: "ENEMY",
      facts: [
        `Any elite has ${TUNING.eliteHealth}% of the usual health, an outline, and its name under its feet.`,
      ],
      history: tally("Slain", deeds[`elite:${id}`]),
    }),
  }),
);

export const ENEMY_TOPICS: readonly Topic[] = [
  ...ENEMIES.rows.toSorted((a, b) => homeOf(a.id) - homeOf(b.id)).map(enemyTopic),
  ...ELITE_TOPICS,
];
