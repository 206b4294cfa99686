import type { MarkdownTable } from "../../bench/report/markdown.ts";
import { amountText, perkChanges } from "../../client/ui/cards/preview.ts";
import { BOONS } from "../../core/content/boons/all.ts";
import type { Boon } from "../../core/content/boons/boon.ts";
import { SCHOOL_IDS, SCHOOLS } from "../../core/content/boons/school.ts";
import { MOVESETS } from "../../core/content/combat/movesets.ts";
import { GIFT_LEVELS, RELICS, type RelicPower } from "../../core/content/combat/relics.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { DANGERS, PRIZES } from "../../core/content/dungeon/doors.ts";
import { DILEMMAS, type EventOption } from "../../core/content/dungeon/events.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { PACTS, TIERS } from "../../core/content/dungeon/pacts.ts";
import { PROPS } from "../../core/content/dungeon/props.ts";
import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import { ELITES } from "../../core/content/enemies/elites.ts";
import { CHARMS } from "../../core/content/perks/charms.ts";
import { FILLERS, SPRING_WATER, SUPPLIES } from "../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { specOf } from "../../core/protocol/run.ts";
import { startingBuild } from "../../core/rules/build.ts";
import { RARITY_WEIGHTS } from "../../core/rules/offer.ts";
import { BOON_PRICES } from "../../core/rules/prices.ts";

function powerText(power: RelicPower | undefined): string {
  if (!power) return "";
  const { count, damage, cooldownTicks } = power;
  return `${count} × ${amountText("hundredths", damage)} every ${amountText("ticks", cooldownTicks)}`;
}

const FRESH_BUILD = startingBuild(specOf("").loadout);

function figuresText(id: string): string {
  return perkChanges(FRESH_BUILD, { kind: "boon", id }, BOONS.get(id))
    .map(({ label, from, to }) => `${label} ${from === undefined ? "" : `${from} → `}${to}`)
    .join(", ");
}

/** A dagger marks what a feat unlocks. */
function nameOf({ name, locked }: { readonly name: string; readonly locked?: true }): string {
  return locked ? `${name} †` : name;
}

function optionText({ name, description, price, hearts }: EventOption): string {
  const cost = price ? ` (${price} gold)` : hearts ? ` (${hearts} ♥)` : "";
  return `**${name}**${cost}: ${description}`;
}

function boonTable(boons: readonly Boon[]): MarkdownTable {
  return [
    ["Boon", "Rarity", "Effect", "Figures", "Needs"],
    ...boons.map(
      ({ id, name, rarity, description, stacks, infuses, locked, schools = [], requires = [] }) => [
        nameOf({ name: infuses ? `${name} (${infuses} infusion)` : name, locked }),
        rarity,
        stacks && !/per stack|a level/.test(description) ? `${description} Has levels.` : description,
        figuresText(id),
        [...new Set([...(schools.length > 1 ? schools : []), ...requires])].join(", "),
      ],
    ),
  ];
}

export const BOON_TABLES: Readonly<Record<string, MarkdownTable>> = {
  plain: boonTable(BOONS.rows.filter(({ schools }) => !schools)),
  ...Object.fromEntries(
    SCHOOL_IDS.map((id) => [id, boonTable(BOONS.rows.filter(({ schools }) => schools?.join() === id))]),
  ),
  duos: boonTable(BOONS.rows.filter(({ schools }) => schools?.length === 2)),
};

export const PLAYING_TABLES: Readonly<Record<string, MarkdownTable>> = {
  weapons: [
    ["Weapon", "Damage", "Cooldown", "Hitbox, px", "Style"],
    ...WEAPONS.rows.map((weapon) => [
      weapon.name,
      amountText("hundredths", weapon.damage),
      amountText("ticks", weapon.cooldownTicks),
      `${weapon.lengthPx} × ${weapon.widthPx}`,
      weapon.description,
    ]),
  ],
  moves: [
    ["Weapon", "Combo", "Finisher and dash attack", "Special", "Wait"],
    ...MOVESETS.rows.map(({ id, combo, description, special }) => [
      WEAPONS.get(id).name,
      combo,
      description,
      `**${special.name}.** ${special.description}`,
      amountText("ticks", special.rechargeTicks),
    ]),
  ],
  temperings: [
    ["Weapon", "Tempering", "Effect"],
    ...TEMPERINGS.rows.map(({ weapon, name, description, locked }) => [
      WEAPONS.get(weapon).name,
      nameOf({ name, locked }),
      description,
    ]),
  ],
  schools: [
    ["School", "Its way"],
    ...Object.values(SCHOOLS).map(({ name, description }) => [name, description]),
  ],
  doors: [
    ["A door shows", "Behind it"],
    ...[...Object.values(PRIZES), ...Object.values(DANGERS)].map(({ name, description }) => [
      name,
      description,
    ]),
  ],
  relics: [
    ["Relic", "Effect", ...GIFT_LEVELS.map((level) => `At level ${level}`), "First level", "Top level"],
    ...RELICS.rows
      .filter(({ evolvesFrom }) => !evolvesFrom)
      .map(({ name, description, levels, gifts = [], locked }) => [
        nameOf({ name, locked }),
        description,
        ...gifts.map((gift) => gift.description),
        powerText(levels[0]),
        powerText(levels.at(-1)),
      ]),
  ],
  evolutions: [
    ["Evolution", "Relic at level 9", "Charm", "Effect", "Power"],
    ...RELICS.rows.flatMap(({ name, description, levels, evolvesFrom: from }) =>
      from
        ? [
            [
              name,
              RELICS.get(from.relic).name,
              CHARMS.get(from.charm).name,
              description,
              powerText(levels[0]),
            ],
          ]
        : [],
    ),
  ],
  floors: [
    ["Floor", "Hazard", "A wound costs", "Bosses"],
    ...FLOORS.map(({ name, omen, woundHearts, bosses }, nth) => [
      `${nth + 1}. ${name}`,
      omen,
      `${woundHearts} ♥`,
      bosses.map((id) => ENEMIES.get(id).name).join(" or "),
    ]),
  ],
  enemies: [
    ["Enemy", "Gold", "What it does"],
    ...ENEMIES.rows
      .filter((kind) => !isBoss(kind))
      .map(({ name, gold, description }) => [name, gold, description]),
  ],
  elites: [["Elite", "Effect"], ...ELITES.rows.map(({ name, description }) => [name, description])],
  pacts: [
    ["Pact", "Rank", "Condition", "From tier"],
    ...PACTS.rows.flatMap(({ id, name, levels }) =>
      levels.map(({ rank, description }, level) => [
        levels.length > 1 ? `${name} ${level + 1}` : name,
        `+${rank}`,
        description,
        TIERS.flatMap((each, nth) => (each === id ? [nth + 1] : []))[level] ?? "",
      ]),
    ),
  ],
  props: [["Prop", "Use"], ...PROPS.rows.map(({ name, description }) => [name, description])],
  events: [
    ["Event", "Choices"],
    ...DILEMMAS.map(({ name, options }) => [name, options.map(optionText).join(" ")]),
  ],
  charms: [["Charm", "Effect"], ...CHARMS.rows.map(({ name, description }) => [name, description])],
  fallbacks: [
    ["Card", "Effect"],
    ...[...FILLERS, ...SUPPLIES.rows.filter(({ id }) => id !== SPRING_WATER)].map(({ name, description }) => [
      name,
      description,
    ]),
  ],
  rarities: [
    ["Rarity", "Odds", "With Lucky", "Merchant's price"],
    ...(["common", "rare", "legendary"] as const).map((rarity) => [
      rarity,
      `${RARITY_WEIGHTS.plain[rarity]}%`,
      `${RARITY_WEIGHTS.lucky[rarity]}%`,
      BOON_PRICES[rarity],
    ]),
  ],
  upgrades: [
    ["Upgrade", "Price", "Effect", "Needs"],
    ...UPGRADES.rows.map(({ name, price, description, after, boon }) => [
      boon ? `${name} (starting boon)` : name,
      price,
      description,
      after ? UPGRADES.get(after).name : "",
    ]),
  ],
};
