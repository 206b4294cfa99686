// The rooms around the hero's, a row of text each. One that still holds something says what, in a word.
import type { MapRoom, Status } from "../../../core/protocol/status.ts";
import { type Box, centred, type Painter, pixelsOf } from "../painter.ts";
import { dangerOf, type GridPosition, labelOf } from "./floor-map.ts";

const SPENT_ROOM_COLS = 3;
/** A corridor's length between two columns of rooms. A long one keeps two words from being read as a phrase. */
const GAP_COLS = { long: 3, short: 1 };

/** Where each column of the floor's grid goes. They are added outwards from the hero's for as long as they fit. */
function placeColumns(
  cols: number,
  middle: number,
  { widthOf, gap }: Arrangement,
): Map<number, { readonly col: number; readonly cols: number }> {
  let [first, last, used] = [middle, middle, widthOf(middle)];
  const take = (column: number): boolean => {
    const fits = widthOf(column) > 0 && used + gap + widthOf(column) <= cols;
    if (fits) used += gap + widthOf(column);
    return fits;
  };
  for (let before = 0; before < used; ) {
    before = used;
    if (take(last + 1)) last++;
    if (take(first - 1)) first--;
  }
  const places = new Map<number, { col: number; cols: number }>();
  for (let column = first, col = centred(cols, used); column <= last; col += widthOf(column++) + gap)
    places.set(column, { col, cols: widthOf(column) });
  return places;
}

interface Arrangement {
  readonly near: readonly MapRoom[];
  readonly wordOf: (room: MapRoom) => string;
  readonly colsOf: (room: MapRoom) => number;
  /** Of a column of the floor's grid. */
  readonly widthOf: (column: number) => number;
  readonly gap: number;
}

/**
 * Makes the hero's column and the two beside it fit, with every word whole. If need be it shortens the corridors,
 * keeps only the rooms next door, lets those to the north and south overhang his column, and at last shrinks his own
 * room to an "@".
 */
function arrange(
  cols: number,
  here: MapRoom,
  around: readonly MapRoom[],
  wordFor: (room: MapRoom) => string,
): Arrangement {
  const arranged = (
    near: readonly MapRoom[],
    measured: readonly MapRoom[],
    isTight: boolean,
    gap = GAP_COLS.short,
  ): Arrangement => {
    const wordOf = (room: MapRoom): string => (isTight && room === here ? "@" : wordFor(room));
    const colsOf = (room: MapRoom): number => wordOf(room).length || SPENT_ROOM_COLS;
    const widthOf = (column: number): number =>
      Math.max(0, ...measured.filter(({ col }) => col === column).map(colsOf));
    return { near, wordOf, colsOf, widthOf, gap };
  };
  const fits = ({ widthOf, gap }: Arrangement): boolean =>
    widthOf(here.col - 1) + widthOf(here.col) + widthOf(here.col + 1) + 2 * gap <= cols;
  const cross = around.filter((room) => room === here || here.exits.includes(room.id));
  const inRow = cross.filter(({ row }) => row === here.row);
  return (
    [
      arranged(around, around, false, GAP_COLS.long),
      arranged(around, around, false),
      arranged(cross, inRow, false),
    ].find(fits) ?? arranged(cross, inRow, true)
  );
}

/** `box` has four or five rows. */
export function drawMinimap(ui: Painter, box: Box, status: Status, ghost: GridPosition): void {
  ui.fill(pixelsOf(box), "black");
  const here = status.map.find(({ id }) => id === status.room);
  if (!here) return;
  const isNextDoor = ({ id }: MapRoom): boolean => here.exits.includes(id);
  // Four rows have no room for corridors both north and south. The side that has none shows only the room next door.
  const hasNorth = status.map.some((room) => isNextDoor(room) && room.row < here.row);
  const rows = box.rows > 4 ? [0, 2, 4] : hasNorth ? [0, 2, 3] : [0, 1, 3];
  const middle = rows[1] ?? 0;
  const rowOf = ({ row }: NonNullable<GridPosition>): number | undefined => rows[row - here.row + 1];
  const around = status.map.filter((room) => {
    const row = rowOf(room);
    return row !== undefined && (Math.abs(row - middle) !== 1 || isNextDoor(room));
  });

  const wordFor = (room: MapRoom): string =>
    room === here ? "You" : room.spent ? "" : (dangerOf(status, room) ? "!" : "") + labelOf(room).word;
  const arrangement = arrange(box.cols, here, around, wordFor);
  const { near, wordOf, colsOf } = arrangement;
  const columns = placeColumns(box.cols, here.col, arrangement);
  const shown = near.flatMap((room) => {
    const column = columns.get(room.col);
    if (!column) return [];
    const cols = colsOf(room);
    const [left, row] = [box.col + column.col, box.row + (rowOf(room) ?? 0)];
    return [
      {
        room,
        col: left + centred(column.cols, cols),
        row,
        cols,
        rows: 1,
        axis: left + ((column.cols - 1) >> 1),
      },
    ];
  });

  for (const from of shown)
    for (const to of status.map.filter(({ id }) => from.room.exits.includes(id))) {
      // A corridor to a room that is out of view is a stub.
      const end = shown.find(({ room }) => room === to) ?? {
        axis: from.axis + Math.sign(to.col - from.room.col) * ((from.cols >> 1) + 1),
        row: from.row + Math.sign(to.row - from.room.row),
      };
      const [x, y] = [Math.min(from.axis, end.axis), 2 * Math.min(from.row, end.row) + 1];
      const corridor = {
        x,
        y,
        width: Math.abs(from.axis - end.axis) + 1,
        height: 2 * Math.abs(from.row - end.row) || 1,
      };
      ui.clip(pixelsOf(box), () => ui.fill(corridor, "stone3"));
    }
  for (const place of shown) {
    const { room } = place;
    const isHaunted = room.col === ghost?.col && room.row === ghost.row;
    const isDangerous = dangerOf(status, room) !== undefined;
    const marked = isHaunted ? "teal2" : room === here ? "blue2" : isDangerous ? "red2" : undefined;
    // Solid tiles, so that the words do not read as a sentence.
    ui.fill(pixelsOf(place), marked ?? (room.spent ? "stone1" : labelOf(room).colour));
    ui.text(place.col, place.row, wordOf(room), marked ? "white" : "ink");
  }
  if (!ghost || shown.some(({ room }) => room.col === ghost.col && room.row === ghost.row)) return;
  // A ghost that is out of view is marked on the edge that lies towards it, unless a room is there.
  const column = columns.get(ghost.col);
  const col = box.col + (column ? column.col + (column.cols >> 1) : ghost.col < here.col ? 0 : box.cols - 1);
  const row = box.row + (rowOf(ghost) ?? (ghost.row < here.row ? 0 : box.rows - 1));
  if (!shown.some((place) => place.row === row && col >= place.col && col < place.col + place.cols))
    ui.fill({ x: col, y: 2 * row, width: 1, height: 1 }, "teal3");
}
