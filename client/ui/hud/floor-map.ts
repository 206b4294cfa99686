import { isSchool, SCHOOLS } from "../../../core/content/boons/school.ts";
import { DANGERS, type Danger, rewardName } from "../../../core/content/dungeon/doors.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { MapRoom, Status } from "../../../core/protocol/status.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { centred, contains, grown, type Painter, pixelsOf } from "../painter.ts";

/** A room's size and the gap between rooms, in pixels. */
interface Scale {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
}

/** The room that a ghost is in, by its place on the floor's grid. */
export type GridPosition = Pick<MapRoom, "col" | "row"> | null | undefined;

/** Called for each room that is shown, before it is drawn. */
type RoomDecorator = (room: MapRoom, rect: Rect) => void;

const MINI: Scale = { width: 3, height: 2, gap: 1 };
const SCALES: readonly Scale[] = [
  { width: 19, height: 13, gap: 4 },
  { width: 13, height: 9, gap: 3 },
  { width: 9, height: 7, gap: 2 },
  { width: 7, height: 5, gap: 1 },
  { width: 5, height: 3, gap: 1 },
];

/** What a room's door promises, or else its kind. */
export function signOf({ kind, reward = "" }: MapRoom): string {
  return rewardName(reward) ? reward : kind;
}

/** A word of at most six letters for each sign that is not a school's. */
const LABELS: Partial<Record<string, RoomLabel>> = {
  treasure: { word: "Chest", colour: "gold2" },
  merchant: { word: "Shop", colour: "green4" },
  shrine: { word: "Shrine", colour: "pink2" },
  fountain: { word: "Fount", colour: "teal4" },
  trial: { word: "Trial", colour: "violet4" },
  event: { word: "Event", colour: "violet3" },
  secret: { word: "Secret", colour: "bone2" },
  boss: { word: "BOSS", colour: "red4" },
  heart: { word: "Heart", colour: "red4" },
  gold: { word: "Gold", colour: "gold3" },
  level: { word: "Level", colour: "teal4" },
  tempering: { word: "Temper", colour: "stone5" },
};

interface RoomLabel {
  readonly word: string;
  readonly colour: ColourName;
}

export function labelOf(room: MapRoom): RoomLabel {
  const sign = signOf(room);
  if (isSchool(sign)) return { word: SCHOOLS[sign].name, colour: SCHOOLS[sign].colour };
  return LABELS[sign] ?? { word: "Fight", colour: "stone4" };
}

/** The name of a room's added danger. Only the doors of the hero's own room tell of one. */
export function dangerOf({ doors }: Status, { id }: MapRoom): string | undefined {
  const danger = doors.find(({ to }) => to === id)?.danger ?? "";
  return Object.hasOwn(DANGERS, danger) ? DANGERS[danger as Danger].name : undefined;
}

function drawRoom(ui: Painter, rect: Rect, room: MapRoom, here: boolean): void {
  const ground = room.visited ? "stone2" : "stone0";
  if (rect.height < 5) {
    ui.fill(rect, here ? "white" : room.spent ? ground : labelOf(room).colour);
    return;
  }
  // A sign would cover most of so small a room.
  if (here && rect.height === 5) ui.rounded(grown(rect, 1), "white");
  ui.rounded(rect, here ? "white" : ground);
  if (rect.height > 5) ui.fill(grown(rect, -1), here ? "blue1" : room.visited ? "stone0" : "ink");
  if (room.kind === "combat" && room.spent) return;
  const opacity = room.spent && room.kind !== "start" ? 90 : 256;
  ui.sprite(`sign.${signOf(room)}`, rect.x + centred(rect.width, 5), rect.y + centred(rect.height, 5), {
    opacity,
  });
}

/** Draws the rooms that fall within `area` when it is centred on the grid position (col, row). */
function drawRooms(
  ui: Painter,
  area: Rect,
  status: Status,
  scale: Scale,
  { col, row }: NonNullable<GridPosition>,
  ghost: GridPosition,
  decorate?: RoomDecorator,
): void {
  const { width, height, gap } = scale;
  const rectOf = (room: NonNullable<GridPosition>): Rect => ({
    x: area.x + Math.floor((area.width - width) / 2 + (room.col - col) * (width + gap)),
    y: area.y + Math.floor((area.height - height) / 2 + (room.row - row) * (height + gap)),
    width,
    height,
  });
  const shown = status.map.filter((room) => {
    const { x, y } = rectOf(room);
    return contains(area, { x, y }) && contains(area, { x: x + width - 1, y: y + height - 1 });
  });
  for (const room of shown) {
    for (const other of shown.filter(({ id }) => room.exits.includes(id))) {
      const [a, b] = [rectOf(room), rectOf(other)];
      const corridor = {
        x: Math.min(a.x, b.x) + (width >> 1),
        y: Math.min(a.y, b.y) + (height >> 1),
        width: Math.abs(a.x - b.x) + 1,
        height: Math.abs(a.y - b.y) + 1,
      };
      if (!other.visited || room.id < other.id) ui.fill(corridor, "stone1");
    }
  }
  for (const room of shown) decorate?.(room, rectOf(room));
  for (const room of shown) {
    const rect = rectOf(room);
    if (dangerOf(status, room)) ui.rounded(grown(rect, 1), "red3");
    drawRoom(ui, rect, room, room.id === status.room);
  }
  for (const room of shown.filter((each) => dangerOf(status, each))) {
    const rect = rectOf(room);
    const tag = { col: rect.x + width - 2, row: rect.y >> 1, cols: 3, rows: 1 };
    ui.fill(pixelsOf(tag), "red2");
    ui.centredText(tag, tag.row, "!", "white");
  }
  if (!ghost) return;
  // The ghost's marker goes in a corner of its room, discovered or not, and is clamped to the map's edge.
  const side = height < 5 ? 1 : 3;
  const { x, y } = rectOf(ghost);
  const clamped = (at: number, from: number, span: number): number =>
    Math.max(from, Math.min(from + span - side, at));
  ui.fill(
    { x: clamped(x, area.x, area.width), y: clamped(y, area.y, area.height), width: side, height: side },
    "teal3",
  );
}

/** Every known room, as large as fits. */
export function drawFloorMap(
  ui: Painter,
  area: Rect,
  status: Status,
  ghost: GridPosition,
  decorate: RoomDecorator,
): void {
  const span = (axis: "col" | "row"): { middle: number; rooms: number } => {
    const places = status.map.map((room) => room[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return { middle: (least + most) / 2, rooms: most - least + 1 };
  };
  const [across, down] = [span("col"), span("row")];
  const fits = ({ width, height, gap }: Scale): boolean =>
    across.rooms * (width + gap) - gap <= area.width && down.rooms * (height + gap) - gap <= area.height;
  drawRooms(
    ui,
    area,
    status,
    SCALES.find(fits) ?? MINI,
    { col: across.middle, row: down.middle },
    ghost,
    decorate,
  );
}
