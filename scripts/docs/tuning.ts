import type { MarkdownTable } from "../../bench/report/markdown.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import { AILMENTS } from "../../core/content/combat/ailments.ts";
import { MOVESETS } from "../../core/content/combat/movesets.ts";
import { GIFT_LEVELS, RELIC_SLOTS, RELICS } from "../../core/content/combat/relics.ts";
import { SHOTS } from "../../core/content/combat/shots.ts";
import { REFERENCE_COOLDOWN_TICKS, TOP_WEAPON_LEVEL, WEAPONS } from "../../core/content/combat/weapons.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { GENERATORS } from "../../core/content/dungeon/generators.ts";
import { PACTS } from "../../core/content/dungeon/pacts.ts";
import { PROPS } from "../../core/content/dungeon/props.ts";
import { ROOM_CHANGES } from "../../core/content/dungeon/room-changes.ts";
import { EXTRA_WAVE_GRADE, TRIAL_GRADES, WAVE_GRADES } from "../../core/content/dungeon/waves.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { ELITES } from "../../core/content/enemies/elites.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { CHARM_SLOTS, CHARMS, TOP_CHARM_LEVEL } from "../../core/content/perks/charms.ts";
import { BOOSTS, SUPPLIES } from "../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { TUNABLES } from "../../core/content/tuning.ts";
import { RARITY_WEIGHTS } from "../../core/rules/offer.ts";
import { BOON_PRICES, HEAL_PRICE } from "../../core/rules/prices.ts";
import { STAT_RULES } from "../../core/rules/stats.ts";
import { xpToLeave } from "../../core/rules/xp.ts";

/** Plain data on one line, as it reads in the source. */
function brief(value: unknown): string {
  if (Array.isArray(value)) return value.map(brief).join(typeof value[0] === "object" ? "; " : ", ");
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return fields.map(([name, field]) => (field === true ? name : `${name} ${brief(field)}`)).join(", ");
}

/** One column for each named field. A last column holds all other fields but the `unlisted` and the descriptive. */
function tableOf<Row extends object>(
  rows: readonly Row[],
  columns: Partial<Record<keyof Row, string>>,
  ...unlisted: (keyof Row)[]
): MarkdownTable {
  const named = Object.keys(columns) as (keyof Row)[];
  const skipped: unknown[] = [...named, ...unlisted, "id", "name", "description"];
  const rest = (row: Row): string =>
    brief(Object.fromEntries(Object.entries(row).filter(([field]) => !skipped.includes(field))));
  const hasRest = rows.some(rest);
  return [
    [...Object.values<string | undefined>(columns).map(String), ...(hasRest ? ["Other"] : [])],
    ...rows.map((row) => [...named.map((field) => brief(row[field])), ...(hasRest ? [rest(row)] : [])]),
  ];
}

/** "bat bat slime" as "2 bat, slime". */
function waveText(wave: string): string {
  const kinds = wave.split(" ");
  const counted = (kind: string): string => {
    const { length } = kinds.filter((each) => each === kind);
    return length > 1 ? `${length} ${kind}` : kind;
  };
  return [...new Set(kinds)].map(counted).join(", ");
}

function xpToReach(level: number): number {
  return level === 1 ? 0 : xpToReach(level - 1) + xpToLeave(level - 1);
}

const SAMPLE_LEVELS = [1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40];
const RELIC_TOP_LEVELS = new Set(
  RELICS.rows.flatMap(({ evolvesFrom, levels }) => (evolvesFrom ? [] : [levels.length])),
);

export const TUNING_TABLES: Readonly<Record<string, MarkdownTable>> = {
  general: [
    ["Name", "Value", "Unit", "Meaning"],
    ...Object.entries(TUNABLES).map(([name, row]) => [name, ...row]),
    [
      "REFERENCE_COOLDOWN_TICKS",
      REFERENCE_COOLDOWN_TICKS,
      "ticks",
      "The cooldown for which flat damage and on-hit chances are stated",
    ],
    ["HEAL_PRICE", HEAL_PRICE, "gold", "What the merchant asks for healing"],
    ...SUPPLIES.rows.map(({ id, name, hearts, gold }) => [
      id,
      hearts || gold,
      hearts ? "hearts" : "gold",
      `What ${name} gives`,
    ]),
  ],
  stats: tableOf(
    Object.entries(STAT_RULES).map(([id, rule]) => ({ id, ...rule })),
    { id: "Stat", label: "On cards", unit: "Unit", base: "Base" },
  ),
  weapons: tableOf(
    WEAPONS.rows,
    {
      id: "Weapon",
      damage: "Damage",
      cooldownTicks: "Cooldown, ticks",
      lengthPx: "Length, px",
      widthPx: "Width, px",
      frames: "Frames, % of cooldown",
      active: "Active frames",
      knockbackPx: "Knockback, px",
      moveShare: "Speed kept, %",
      hitStopTicks: "Hit-stop, ticks",
    },
    "motion",
  ),
  relics: tableOf(
    RELICS.rows.map((relic) => ({
      ...relic,
      levels: relic.levels.map((power) => `${power.count}×${power.damage}/${power.cooldownTicks}`),
    })),
    { id: "Relic", levels: "Levels", fan: "Fan, steps" },
    "evolvesFrom",
    "gifts",
  ),
  gifts: [
    ["Relic", "Level", "Gift"],
    ...RELICS.rows.flatMap(({ id, gifts = [] }) =>
      gifts.map(({ changes, onHit }, nth) => [id, GIFT_LEVELS[nth] ?? "", brief(changes ?? onHit)]),
    ),
  ],
  movesets: [
    ["Weapon or tempering", "Move", "Values"],
    ...MOVESETS.rows.flatMap(
      ({ id, description: _, special: { name, description: __, ...special }, ...moves }) =>
        Object.entries({ ...moves, [name]: special }).map(([move, values]) => [id, move, brief(values)]),
    ),
    ...TEMPERINGS.rows.flatMap(({ id, moves, special }) =>
      Object.entries({ ...moves, ...(special && { special }) }).map(([move, values]) => [
        id,
        move,
        brief(values),
      ]),
    ),
  ],
  shots: tableOf(
    SHOTS.rows,
    { id: "Shot", pxPerSecond: "Speed, px/s", rangePx: "Range, px", radiusPx: "Radius, px" },
    "colour",
    "round",
  ),
  ailments: tableOf(
    Object.entries(AILMENTS).map(([id, rule]) => ({ id, ...rule })),
    { id: "Ailment", lastsTicks: "Lasts, ticks", harm: "Damage", slows: "Slows, %" },
    "colour",
  ),
  perks: [
    ["Perk", "Modifiers", "Triggers"],
    ...[
      ...BOONS.rows,
      ...TEMPERINGS.rows.filter((row) => row.triggers),
      ...CHARMS.rows,
      ...BOOSTS.rows,
      ...UPGRADES.rows.filter((row) => row.modifiers),
    ].map(({ id, modifiers, triggers }) => [id, brief(modifiers), brief(triggers)]),
  ],
  rarities: [
    ["Rarity", "Weight", "Weight with Lucky", "Merchant's price, gold"],
    ...(["common", "rare", "legendary"] as const).map((rarity) => [
      rarity,
      RARITY_WEIGHTS.plain[rarity],
      RARITY_WEIGHTS.lucky[rarity],
      BOON_PRICES[rarity],
    ]),
  ],
  slots: [
    ["Kind", "Slots", "Top level"],
    ["aimed weapon", 1, TOP_WEAPON_LEVEL],
    ["relic", RELIC_SLOTS, brief([...RELIC_TOP_LEVELS])],
    ["charm", CHARM_SLOTS, TOP_CHARM_LEVEL],
  ],
  xp: [
    ["Level", "Total XP to reach it", "XP to leave it"],
    ...SAMPLE_LEVELS.map((level) => [level, xpToReach(level), xpToLeave(level)]),
  ],
  generators: tableOf(
    GENERATORS.map((row) => ({ ...row, routes: undefined })),
    {
      since: "From version",
      choiceRooms: "One choice room of",
      mostColsFromStart: "Most columns from the start",
      mostRowsFromStart: "Most rows from the start",
      wallTiles: "Outer wall, tiles",
    },
  ),
  routes: [
    ["Generator", "Route"],
    ...GENERATORS.flatMap((row) =>
      "routes" in row ? row.routes.map((route) => [row.since, route.replaceAll(" | ", " or ")]) : [],
    ),
  ],
  grades: [
    ["Room", "Grade of each wave"],
    ...WAVE_GRADES.map((grades, nth) => [
      `combat, at depth ${nth + 1}${nth === WAVE_GRADES.length - 1 ? " or more" : ""}`,
      brief(grades),
    ]),
    ["trial", brief(TRIAL_GRADES)],
    ["a wave that a pact adds", EXTRA_WAVE_GRADE],
  ],
  waves: [
    ["Floor", "Grade", "Enemies"],
    ...FLOORS.flatMap(({ waves }, nth) =>
      waves.flatMap((list, grade) => list.map((wave) => [nth + 1, grade, waveText(wave)])),
    ),
  ],
  floors: tableOf(
    FLOORS,
    {
      name: "Floor",
      toughness: "Enemy health, %",
      aggression: "Added pace of attacks, %",
      windup: "Wind-ups, %",
      cunning: "Aimed ahead, %",
      attackers: "Attackers at once",
      doubles: "Doubled in a wave",
      eliteChance: "Elites, %",
      woundHearts: "A wound, hearts",
      heartChance: "Rooms with a heart, %",
    },
    "omen",
    "tiles",
    "ambient",
    "lantern",
    "lights",
    "rim",
    "bosses",
    "waves",
  ),
  enemies: tableOf(
    ENEMIES.rows,
    {
      id: "Enemy",
      health: "Health",
      radiusPx: "Radius, px",
      pxPerSecond: "Speed, px/s",
      recoil: "Knockback taken, %",
      gold: "Gold",
      xp: "XP",
      restTicks: "Rest, ticks",
    },
    "gore",
    "aura",
    "moves",
  ),
  moves: tableOf(
    ENEMIES.rows.flatMap(({ id: enemy, moves }) => moves.map((move) => ({ enemy, ...move }))),
    {
      enemy: "Enemy",
      id: "Move",
      rangePx: "Range, px",
      windupTicks: "Wind-up, ticks",
      strikeTicks: "Strike, ticks",
      recoverTicks: "Recovery, ticks",
      acts: "Acts",
    },
  ),
  heroes: tableOf(HEROES.rows, { id: "Hero", rule: "Rule" }, "motto", "sheet"),
  props: tableOf(PROPS.rows, {
    id: "Prop",
    ends: "Then",
    damage: "Damage on floor 1",
    bossDamage: "Of a boss, 1/1000",
    radiusPx: "Radius, px",
    weight: "Weight",
  }),
  changes: tableOf(ROOM_CHANGES.rows, {
    id: "Room change",
    mark: "Acts as tile",
    pxPerSecond: "Drags, px/s",
  }),
  extras: [
    ["What", "Values (percent, unless named otherwise)"],
    ...ELITES.rows.map(({ id, haste, unshakable, regrowth, lastAct }) => [
      id,
      brief({ haste, unshakable, regrowth, lastAct }),
    ]),
    ...PACTS.rows.flatMap(({ id, levels }) =>
      levels.map(({ adds }, nth) => [`${id} ${nth + 1}`, brief(adds)]),
    ),
  ],
};
