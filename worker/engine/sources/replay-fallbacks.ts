// Old replays may name removed content; draw a known sprite instead.

import { hasSprite } from "../../../core/art/sprites.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { CRACK, PROPS } from "../../../core/content/dungeon/props.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { Table } from "../../../core/content/table.ts";
import type { Snapshot } from "../../../core/formats/replay/snapshots.ts";
import type { EventType } from "../../../core/protocol/event.ts";
import type { Figure, Pose, PropView } from "../../../core/protocol/picture.ts";
import { FIRST_HERO, type Holding } from "../../../core/protocol/run.ts";

type AnyTable = Table<{ readonly id: string }>;

/** The events whose kind the scene looks up. */
const LOOKED_UP = new Map<EventType, AnyTable>([
  ["swing", WEAPONS],
  ["kill", ENEMIES],
  ["spark", SHOTS],
]);

const ALLY_POSES: readonly Pose[] = ["spawn", "idle", "walk", "attack"];
const PROP_STATES: readonly PropView["state"][] = ["still", "sliding", "lit", "open"];

function known(table: AnyTable, id: string): string {
  return table.find(id) ? id : (table.rows[0]?.id ?? id);
}

/** Sheets and colours are plain objects, so an id such as "constructor" would find an inherited member. */
function isId(id: string): boolean {
  return !(id in Object.prototype);
}

function drawable(sheet: string, strip: string): boolean {
  return isId(strip) && hasSprite(`${sheet}.${strip}`);
}

function withDrawablePose<Who extends Figure>(figure: Who, kind: string, using: string): Who {
  const posed = ["spawn", "recover"].includes(figure.pose) || drawable(kind, figure.pose);
  return { ...figure, kind, using, pose: posed ? figure.pose : "idle" };
}

/** The snapshot with every id that the scene or the HUD would not find replaced or removed. */
export function withFallbacks({ picture, events, status }: Snapshot): Snapshot {
  const { hero, fixture } = picture;
  const { build, boss } = status;
  const shown = (held: readonly Holding[]): Holding[] => held.filter(({ id }) => drawable("icon", id));
  return {
    picture: {
      ...picture,
      hero: withDrawablePose(
        hero,
        HEROES.rows.some(({ sheet }) => sheet === hero.kind) ? hero.kind : "hero",
        known(WEAPONS, hero.using),
      ),
      allies: picture.allies
        .filter(({ kind }) => kind === "servant" || kind === "reflection")
        .map((ally) => ({
          ...ally,
          pose: ALLY_POSES.includes(ally.pose) ? ally.pose : "idle",
          using: known(WEAPONS, ally.using),
        })),
      props: picture.props.filter(
        ({ kind, state }) => (PROPS.find(kind) || kind === CRACK) && PROP_STATES.includes(state),
      ),
      changes: picture.changes.filter(({ kind }) => ROOM_CHANGES.find(kind)),
      enemies: picture.enemies.map((enemy) =>
        withDrawablePose(enemy, known(ENEMIES, enemy.kind), isId(enemy.using) ? enemy.using : ""),
      ),
      shots: picture.shots.map((shot) => ({ ...shot, kind: known(SHOTS, shot.kind) })),
      pickups: picture.pickups.filter(({ kind }) => drawable("pickup", kind)),
      fixture:
        fixture &&
        (fixture.kind === "merchant" || EVENTS.find(fixture.kind) || drawable("fixture", fixture.kind))
          ? fixture
          : null,
    },
    events: events
      .filter(({ type, kind }) => isId(type) && isId(kind))
      .map((event) => {
        const table = LOOKED_UP.get(event.type);
        return table ? { ...event, kind: known(table, event.kind) } : event;
      }),
    status: {
      ...status,
      boss: boss && { ...boss, id: known(ENEMIES, boss.id) },
      build: {
        ...build,
        weapon: { ...build.weapon, id: known(WEAPONS, build.weapon.id) },
        relics: shown(build.relics),
        charms: shown(build.charms),
        boons: shown(build.boons),
        // The first rules had none of these.
        hero: known(HEROES, build.hero ?? FIRST_HERO),
        unlocks: build.unlocks ?? [],
        temperings: shown(build.temperings ?? []),
        banished: build.banished ?? [],
      },
    },
  };
}
