import { BOONS } from "../../core/content/boons/all.ts";
import { MOVESETS } from "../../core/content/combat/movesets.ts";
import { RELICS } from "../../core/content/combat/relics.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { EVENTS } from "../../core/content/dungeon/events.ts";
import { PACTS } from "../../core/content/dungeon/pacts.ts";
import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import { FEATS } from "../../core/content/feats.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { CHARMS } from "../../core/content/perks/charms.ts";
import { TEMPERINGS } from "../../core/content/perks/temperings.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { ROOMS } from "../../core/content/rooms/all.ts";
import { rowsOf } from "../../core/content/rooms/shape.ts";
import { type Command, columns, JSON_OPTION, type Output } from "./command.ts";

export const content: Command<Output> = {
  name: "content",
  summary: "Lists the heroes, weapons, boons, enemies, feats, pacts and all else that the game holds.",
  options: { json: JSON_OPTION },
  run() {
    const tables: Record<string, readonly { id: string; name: string; description?: string }[]> = {
      weapons: WEAPONS.rows.map((weapon) => ({ ...weapon, moves: MOVESETS.get(weapon.id) })),
      relics: RELICS.rows,
      charms: CHARMS.rows,
      boons: BOONS.rows,
      temperings: TEMPERINGS.rows,
      upgrades: UPGRADES.rows,
      enemies: ENEMIES.rows.filter((kind) => !isBoss(kind)),
      bosses: ENEMIES.rows.filter(isBoss),
      rooms: ROOMS.rows.map((shape) => ({ ...shape, drawing: rowsOf(shape.drawing) })),
      heroes: HEROES.rows,
      feats: FEATS.rows,
      pacts: PACTS.rows.map((pact) => ({ ...pact, description: pact.levels[0]?.description })),
      events: EVENTS.rows,
    };
    const lists = Object.entries(tables).map(
      ([title, rows]) =>
        `${title} (${rows.length})\n${columns(rows.map(({ id, name, description = "" }) => ["", id, name, description]))}`,
    );
    return { text: lists.join("\n\n"), json: tables };
  },
};
