/** Rewrites the tables of docs/playing.md from the game's content. Run it with `npx tsx scripts/docs.ts`. */
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { amountText } from "../web/progression/preview.ts";
import { BOON_PRICES, BOONS, RARITY_WEIGHTS } from "../worker/content/boons.ts";
import { CHARMS } from "../worker/content/charms.ts";
import { BOOSTS, SUPPLIES } from "../worker/content/fallbacks.ts";
import { RELICS, type RelicPower } from "../worker/content/relics.ts";
import { UPGRADES } from "../worker/content/upgrades.ts";
import { WEAPONS } from "../worker/content/weapons.ts";

export const PLAYING_DOC = resolve(import.meta.dirname, "../docs/playing.md");

type Row = readonly (string | number)[];
type Table = readonly [heading: Row, ...rows: Row[]];

function rung(power: RelicPower | undefined): string {
  if (!power) return "";
  const { count, damage, cooldownTicks } = power;
  return `${count} × ${amountText("hundredths", damage)} every ${amountText("ticks", cooldownTicks)}`;
}

const TABLES: Readonly<Record<string, Table>> = {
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
  relics: [
    ["Relic", "Effect", "First level", "Top level"],
    ...RELICS.rows.map(({ name, description, levels }) => [
      name,
      description,
      rung(levels[0]),
      rung(levels.at(-1)),
    ]),
  ],
  charms: [["Charm", "Effect"], ...CHARMS.rows.map(({ name, description }) => [name, description])],
  fallbacks: [
    ["Card", "Effect"],
    ...[...BOOSTS.rows, ...SUPPLIES.rows].map(({ name, description }) => [name, description]),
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
  boons: [
    ["Boon", "Category", "Rarity", "Effect", "Needs"],
    ...BOONS.rows.map(({ name, category, rarity, description, stacks, requires = [] }) => [
      name,
      category,
      rarity,
      stacks ? `${description} Stacks.` : description,
      requires.join(", "),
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

/** Padded as the formatter pads it, so that neither undoes the other. */
function markdownOf([heading, ...rows]: Table): string {
  const widths = heading.map((_, at) => Math.max(...[heading, ...rows].map((row) => `${row[at]}`.length)));
  const line = (row: Row): string =>
    `| ${widths.map((width, at) => `${row[at]}`.padEnd(width)).join(" | ")} |`;
  return [heading, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

/** The page with today's table between each `<!-- table: NAME -->` and its `<!-- end -->`. */
export function withTables(page: string): string {
  return page.replace(/<!-- table: (\w+) -->.*?<!-- end -->/gs, (_, name: string) => {
    const table = TABLES[name];
    if (!table) throw new Error(`There is no table "${name}".`);
    return `<!-- table: ${name} -->\n\n${markdownOf(table)}\n\n<!-- end -->`;
  });
}

if (resolve(process.argv[1] ?? "") === resolve(import.meta.dirname, "docs.ts"))
  writeFileSync(PLAYING_DOC, withTables(readFileSync(PLAYING_DOC, "utf8")));
