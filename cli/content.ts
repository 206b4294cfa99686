import { BOONS } from "../worker/content/boons.ts";
import { CHARMS } from "../worker/content/charms.ts";
import { ENEMIES, isBoss } from "../worker/content/enemies.ts";
import { RELICS } from "../worker/content/relics.ts";
import { rowsOf } from "../worker/content/rooms/shape.ts";
import { ROOMS } from "../worker/content/rooms.ts";
import { UPGRADES } from "../worker/content/upgrades.ts";
import { WEAPONS } from "../worker/content/weapons.ts";
import { type Command, columns, JSON_OPTION } from "./command.ts";

export const content: Command = {
  name: "content",
  summary: "Lists the weapons, relics, charms, boons, upgrades, enemies, bosses and rooms.",
  options: { json: JSON_OPTION },
  run(given) {
    const tables: Record<string, readonly { id: string; name: string; description?: string }[]> = {
      weapons: WEAPONS.rows,
      relics: RELICS.rows,
      charms: CHARMS.rows,
      boons: BOONS.rows,
      upgrades: UPGRADES.rows,
      enemies: ENEMIES.rows.filter((kind) => !isBoss(kind)),
      bosses: ENEMIES.rows.filter(isBoss),
      rooms: ROOMS.rows.map((shape) => ({ ...shape, drawing: rowsOf(shape.drawing) })),
    };
    const lists = Object.entries(tables).map(
      ([title, rows]) =>
        `${title} (${rows.length})\n${columns(rows.map(({ id, name, description = "" }) => ["", id, name, description]))}`,
    );
    console.log(given.flag("json") ? JSON.stringify(tables, null, 2) : lists.join("\n\n"));
  },
};
