// What was shown in each tick of a segment: the picture, its events and the HUD's values. Reading it does not
// depend on the rules.
import { TURN } from "../../math/angle.ts";
import type { GameEvent } from "../../protocol/event.ts";
import type {
  Figure,
  HeroFigure,
  Picture,
  PropView,
  RoomChangeView,
  RoomView,
  TelegraphView,
  Thing,
} from "../../protocol/picture.ts";
import type { Segment } from "../../protocol/recording.ts";
import type { Status } from "../../protocol/status.ts";
import { ticks } from "../../protocol/units.ts";
import { ByteReader, ByteWriter } from "../codec/bytes.ts";
import { impossible, within } from "../codec/format-error.ts";
import { type Fields, fieldsOf, type Shape, Words } from "./fields.ts";
import { type Placed, readTracks, rowsAt, type Track, trackFields, writeTracks } from "./tracks.ts";

/** One tick, as the player saw it. */
export interface Snapshot {
  readonly picture: Picture;
  readonly events: readonly GameEvent[];
  readonly status: Status;
}

export interface Snapshots {
  readonly length: number;
  snapshot(nth: number, room: RoomView, buildAndMap: NonNullable<Segment["buildAndMap"]>): Snapshot;
}

/** Times in a snapshot stop at a day. */
export const LATEST_SNAPSHOT_TICK = ticks(24 * 3600);
const MOST_SNAPSHOTS = 120;
/** In each list of a segment. The writer leaves out any more tracks or events than these. */
const MOST_TRACKS = 4096;
const MOST_EVENTS = 20_000;
const POSITION = [-256, 1024] as const;
const SPAN = [0, 1024] as const;
const ANGLE = [-TURN, 2 * TURN] as const;
const TIME = [-LATEST_SNAPSHOT_TICK, LATEST_SNAPSHOT_TICK] as const;
const BYTE = [0, 255] as const;
const LARGE = [0, 1_000_000_000] as const;

// A field added to these protocol types fails to compile here, since storing it needs a new replay version.
const THING: Shape<Thing> = { x: POSITION, y: POSITION, id: LARGE, kind: "word", angle: ANGLE, since: TIME };
const FIGURE: Shape<Figure> = {
  ...THING,
  pose: "word",
  lasts: TIME,
  using: "word",
  elite: "word",
  health: BYTE,
  looks: LARGE,
};
const HERO: Shape<HeroFigure> = { ...FIGURE, swings: LARGE };
const TELEGRAPH: Shape<TelegraphView> = { ...THING, reach: SPAN, width: SPAN, lasts: TIME };
const PROP: Shape<PropView> = { ...THING, state: "word" };
const CHANGE: Shape<RoomChangeView> = { ...THING, width: SPAN, height: SPAN, warns: TIME, lasts: TIME };
const EVENT: Shape<GameEvent> = {
  type: "word",
  kind: "word",
  x: POSITION,
  y: POSITION,
  angle: ANGLE,
  amount: LARGE,
};

/** The values that occur once a tick, as one flat row. `x` and `y` are the fixture's. */
// biome-ignore format: one group a line
const HUD_ROW = {
  x: POSITION, y: POSITION, id: BYTE, fixture: "word", spent: BYTE, time: TIME, sealed: BYTE, spikes: BYTE,
  tick: TIME, hearts: BYTE, maxHearts: BYTE, mend: BYTE, shield: BYTE, dashes: BYTE, maxDashes: BYTE, dashRecharge: BYTE,
  level: LARGE, xp: LARGE, nextXp: [1, LARGE[1]], gold: LARGE, wave: BYTE, waves: BYTE, trialTicks: TIME,
  boss: "word", bossHealth: LARGE, bossMaxHealth: [1, LARGE[1]],
} as const;
type HudRow = {
  readonly [Name in keyof typeof HUD_ROW]: (typeof HUD_ROW)[Name] extends string ? string : number;
};

/** Replay version 2 adds this after the events, and then allies, props and changes. Snapshots of the first rules end before it. */
const SPECIAL_ROW = { x: BYTE, y: BYTE, id: BYTE, charge: [0, 100] } as const;

const FIELDS = {
  special: trackFields<Record<keyof typeof SPECIAL_ROW, number>>(SPECIAL_ROW),
  hud: trackFields<HudRow>(HUD_ROW),
  hero: trackFields(HERO),
  figure: trackFields(FIGURE),
  thing: trackFields(THING),
  telegraph: trackFields(TELEGRAPH),
  prop: trackFields(PROP),
  change: trackFields(CHANGE),
  event: fieldsOf(EVENT),
};

function hudRowOf({ picture: { fixture, time, sealed, spikes }, status }: Snapshot): HudRow {
  const { tick, hearts, maxHearts, mend, shield, dashes, maxDashes, dashRecharge } = status;
  const { level, xp, nextXp, gold, wave, boss, trialTicks } = status;
  // biome-ignore format: one group a line
  return {
    tick, hearts, maxHearts, mend, shield, dashes, maxDashes, dashRecharge, level, xp, nextXp, gold,
    id: 0, time, sealed: Number(sealed), spikes,
    x: fixture?.x ?? 0, y: fixture?.y ?? 0, fixture: fixture?.kind ?? "", spent: Number(fixture?.spent ?? 0),
    wave: wave?.number ?? 0, waves: wave?.of ?? 0, trialTicks: trialTicks ?? -1,
    boss: boss?.id ?? "", bossHealth: boss?.health ?? 0, bossMaxHealth: boss?.maxHealth ?? 1,
  };
}

/** What the HUD does not show is not recorded, and is left empty. */
function statusOf(
  hud: HudRow,
  { room, hero, enemies, sealed }: Picture,
  buildAndMap: NonNullable<Segment["buildAndMap"]>,
  specialCharge: number | null,
): Status {
  // biome-ignore format: one group a line
  return {
    ...hud, ...buildAndMap, specialCharge, sealed, floor: room.floor, room: room.id, doors: room.doors,
    x: hero.x, y: hero.y, enemies: enemies.length,
    wave: hud.wave > 0 ? { number: hud.wave, of: hud.waves } : null,
    trialTicks: hud.trialTicks < 0 ? null : hud.trialTicks,
    boss: hud.boss ? { id: hud.boss, health: Math.min(hud.bossHealth, hud.bossMaxHealth), maxHealth: hud.bossMaxHealth } : null,
    bankable: 0, prompt: null, outcome: null,
    tally: { kills: 0, damageDealt: 0, damageTaken: 0, roomsCleared: 0, goldEarned: 0, killedBy: null, floors: [], deeds: {} },
  };
}

function writeEvents(out: ByteWriter, words: Words, snapshots: readonly Snapshot[]): void {
  const events = snapshots
    .flatMap(({ events }, nth) => events.map((event) => ({ nth, event })))
    .slice(0, MOST_EVENTS);
  out.count(events.length);
  for (const [at, { nth }] of events.entries()) out.count(nth - (events[at - 1]?.nth ?? 0));
  for (const { name, range } of FIELDS.event) {
    const column = events.map(({ event }) => words.number(range, event[name]));
    // Positions are stored as differences, since consecutive events are usually close together.
    for (const [at, value] of column.entries())
      out.signed(value - ((range === POSITION && column[at - 1]) || 0));
  }
}

export function packSnapshots(snapshots: readonly Snapshot[]): Uint8Array {
  const out = new ByteWriter().count(snapshots.length);
  const words = new Words();
  const write = <Row extends Placed>(
    fields: Fields<Row>,
    listOf: (snapshot: Snapshot) => readonly Row[],
  ): void => writeTracks(out, words, fields, snapshots.map(listOf), MOST_TRACKS);
  write(FIELDS.hud, (snapshot) => [hudRowOf(snapshot)]);
  write(FIELDS.hero, ({ picture }) => [picture.hero]);
  write(FIELDS.figure, ({ picture }) => picture.enemies);
  write(FIELDS.thing, ({ picture }) => picture.shots);
  write(FIELDS.thing, ({ picture }) => picture.pickups);
  write(FIELDS.telegraph, ({ picture }) => picture.warnings);
  writeEvents(out, words, snapshots);
  if (typeof snapshots[0]?.status.specialCharge === "number") {
    write(FIELDS.special, ({ status }) => [{ x: 0, y: 0, id: 0, charge: status.specialCharge ?? 0 }]);
    write(FIELDS.figure, ({ picture }) => picture.allies);
    write(FIELDS.prop, ({ picture }) => picture.props);
    write(FIELDS.change, ({ picture }) => picture.changes);
  }
  const packed = new ByteWriter();
  words.write(packed);
  return packed.raw(out.finish()).finish();
}

/** Checks every event. If `unpack` is set, it also returns each tick's list. */
function readEvents(reader: ByteReader, words: Words, length: number, unpack: boolean): GameEvent[][] {
  const count = within("the number of events", reader.count(), 0, MOST_EVENTS);
  const lists: Record<string, unknown>[][] = unpack ? Array.from({ length }, () => []) : [];
  for (let at = 0, tick = 0; at < count; at++) {
    tick = within("an event's time", tick + reader.count(), 0, length - 1);
    lists[tick]?.push({});
  }
  const events = lists.flat();
  for (const field of FIELDS.event) {
    for (let at = 0, value = 0; at < count; at++) {
      value = words.check(field, reader.signed() + (field.range === POSITION ? value : 0));
      const event = events[at];
      if (event) event[field.name] = words.value(field.range, value);
    }
  }
  return lists as unknown as GameEvent[][];
}

interface Contents {
  readonly length: number;
  readonly words: Words;
  readonly tracks: Readonly<Record<"hud" | "hero" | "enemies" | "shots" | "pickups" | "warnings", Track[]>>;
  readonly events: readonly GameEvent[][];
  readonly later: Readonly<Record<"special" | "allies" | "props" | "changes", Track[]>>;
}

/** Without `unpack`, the tracks have no values and there are no events. */
function readContents(bytes: Uint8Array, unpack: boolean): Contents {
  const reader = new ByteReader(bytes);
  const words = Words.read(reader);
  const length = within("a segment's length", reader.count(), 0, MOST_SNAPSHOTS);
  const read = <Row>(fields: Fields<Row>, mostTracks = MOST_TRACKS): Track[] =>
    readTracks(reader, words, fields, { tickCount: length, mostTracks, unpack });
  const readOneEachTick = <Row>(fields: Fields<Row>): Track[] => {
    const tracks = read(fields, length);
    const end = tracks.reduce((tick, track) => (track.start === tick ? tick + track.length : Number.NaN), 0);
    if (end !== length) throw impossible("the hero");
    return tracks;
  };
  const tracks = {
    hud: readOneEachTick(FIELDS.hud),
    hero: readOneEachTick(FIELDS.hero),
    enemies: read(FIELDS.figure),
    shots: read(FIELDS.thing),
    pickups: read(FIELDS.thing),
    warnings: read(FIELDS.telegraph),
  };
  const events = readEvents(reader, words, length, unpack);
  const later =
    reader.left > 0
      ? {
          special: readOneEachTick(FIELDS.special),
          allies: read(FIELDS.figure),
          props: read(FIELDS.prop),
          changes: read(FIELDS.change),
        }
      : { special: [], allies: [], props: [], changes: [] };
  return { length, words, tracks, events, later };
}

/**
 * Returns the number of snapshots, or throws a FormatError on any value out of range. Ids are only checked for form:
 * another release may have others. Nothing is expanded, so the work is in proportion to the bytes.
 */
export function checkSnapshots(bytes: Uint8Array): number {
  return readContents(bytes, false).length;
}

/** Throws on whatever `checkSnapshots` does. */
export function unpackSnapshots(bytes: Uint8Array): Snapshots {
  const { length, words, tracks, events, later } = readContents(bytes, true);
  return {
    length,
    snapshot(nth, room, buildAndMap) {
      const [hud] = rowsAt(nth, tracks.hud, FIELDS.hud, words);
      const [hero] = rowsAt(nth, tracks.hero, FIELDS.hero, words);
      if (!hud || !hero) throw new RangeError(`The segment has no snapshot ${nth}.`);
      const { x, y, time, spikes } = hud;
      const picture = {
        time,
        room,
        sealed: hud.sealed > 0,
        spikes,
        hero,
        enemies: rowsAt(nth, tracks.enemies, FIELDS.figure, words),
        shots: rowsAt(nth, tracks.shots, FIELDS.thing, words),
        pickups: rowsAt(nth, tracks.pickups, FIELDS.thing, words),
        fixture: hud.fixture ? { kind: hud.fixture, x, y, spent: hud.spent > 0 } : null,
        warnings: rowsAt(nth, tracks.warnings, FIELDS.telegraph, words),
        allies: rowsAt(nth, later.allies, FIELDS.figure, words),
        props: rowsAt(nth, later.props, FIELDS.prop, words),
        changes: rowsAt(nth, later.changes, FIELDS.change, words),
      };
      const charge = rowsAt(nth, later.special, FIELDS.special, words)[0]?.charge ?? null;
      return { picture, events: events[nth] ?? [], status: statusOf(hud, picture, buildAndMap, charge) };
    },
  };
}
