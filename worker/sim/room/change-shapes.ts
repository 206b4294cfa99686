// Where each shape of room change goes. Everything here is in whole tiles.
import type { RoomChangePlan } from "../../../core/content/dungeon/room-changes.ts";
import { QUARTER_TURN } from "../../../core/math/angle.ts";
import { between, chance, type Stream } from "../../../core/math/random.ts";

export interface TileBox {
  readonly col: number;
  readonly row: number;
  readonly cols: number;
  readonly rows: number;
}

export interface ChangeSite {
  /** The room within its outer walls. */
  readonly inside: TileBox;
  /** The hero's tile. */
  readonly col: number;
  readonly row: number;
  /** Where a force pushes. */
  readonly angle: number;
  readonly stream: Stream;
}

/** Each list of boxes comes one gap after the list before it. */
type ChangeShape = (site: ChangeSite, count: number, size: number) => TileBox[][];

const CAGE = { cols: 13, rows: 9 };
const STRIPE_TILES = 2;
const WORD_TILES = 2;
/** A typed line leaves a space after this many words. */
const WORDS_BETWEEN_SPACES = 3;

function times<Item>(count: number, make: (nth: number) => Item): Item[] {
  return Array.from({ length: count }, (_, nth) => make(nth));
}

function outline({ col, row, cols, rows }: TileBox): TileBox[] {
  return [
    { col, row, cols, rows: 1 },
    { col, row: row + rows - 1, cols, rows: 1 },
    { col, row: row + 1, cols: 1, rows: rows - 2 },
    { col: col + cols - 1, row: row + 1, cols: 1, rows: rows - 2 },
  ];
}

/** The hero's row, and then rows `apart` from it, first on the side where there is more room. */
function rowsRound({ inside, row }: ChangeSite, count: number, apart: number): number[] {
  const side = row - inside.row < inside.rows / 2 ? 1 : -1;
  return times(count, (nth) => row + side * apart * (nth % 2 ? (nth + 1) / 2 : -nth / 2));
}

export const CHANGE_SHAPES: Readonly<Record<RoomChangePlan["shape"], ChangeShape>> = {
  whole: ({ inside }) => [[inside]],
  cage: ({ col, row }) => [outline({ col: col - (CAGE.cols >> 1), row: row - (CAGE.rows >> 1), ...CAGE })],
  rim: ({ inside: { col, row, cols, rows } }, count) =>
    times(count, (nth) =>
      outline({ col: col + nth, row: row + nth, cols: cols - 2 * nth, rows: rows - 2 * nth }),
    ),
  stripes({ inside, col, row, stream }, count) {
    const first = Number(chance(stream, 50));
    return times(count, (nth) => [
      (first + nth) % 2 ? { ...inside, col, cols: STRIPE_TILES } : { ...inside, row, rows: STRIPE_TILES },
    ]);
  },
  squares: ({ col, row, stream }, count, size) =>
    times(count, (nth) => [
      {
        col: col - (size >> 1) + (nth && between(stream, -7, 7)),
        row: row - (size >> 1) + (nth && between(stream, -4, 4)),
        cols: size,
        rows: size,
      },
    ]),
  // On a loose ring round the hero, so that they never shut him in.
  hedges: ({ col, row, stream }, count, size) =>
    times(count, (nth) => {
      const isUpright = nth % 2 === 0;
      const out = (nth % 4 < 2 ? 1 : -1) * (3 + 4 * (nth >> 2) + between(stream, 0, 1));
      const along = between(stream, -1, 1) - (size >> 1);
      return [
        isUpright
          ? { col: col + out + Math.sign(out), row: row + along, cols: 1, rows: size }
          : { col: col + along, row: row + out, cols: size, rows: 1 },
      ];
    }),
  typing(site, count) {
    const { inside } = site;
    const rows = rowsRound(site, count, 4);
    return times(inside.cols / WORD_TILES, (nth) =>
      rows
        .filter((_, line) => (nth + 2 * line) % (WORDS_BETWEEN_SPACES + 1) !== WORDS_BETWEEN_SPACES)
        .map((row) => ({ col: inside.col + nth * WORD_TILES, row, cols: WORD_TILES, rows: 1 })),
    );
  },
  backspacing(site, count) {
    const { inside } = site;
    const rows = rowsRound(site, count, 6);
    return times(inside.cols / WORD_TILES, (nth) =>
      rows.map((row) => ({
        col: inside.col + inside.cols - (nth + 1) * WORD_TILES,
        row,
        cols: WORD_TILES,
        rows: STRIPE_TILES,
      })),
    );
  },
  "far-edge"({ inside, angle }, _, size) {
    const { col, row, cols, rows } = inside;
    const edges = [
      { ...inside, col: col + cols - size, cols: size },
      { ...inside, row: row + rows - size, rows: size },
      { ...inside, cols: size },
      { ...inside, rows: size },
    ];
    return [edges.filter((_, side) => side === angle / QUARTER_TURN)];
  },
};

/** The part of a box that lies in another; none if there is no such part. */
export function clipped(box: TileBox, to: TileBox): TileBox[] {
  const [col, row] = [Math.max(box.col, to.col), Math.max(box.row, to.row)];
  const cols = Math.min(box.col + box.cols, to.col + to.cols) - col;
  const rows = Math.min(box.row + box.rows, to.row + to.rows) - row;
  return cols > 0 && rows > 0 ? [{ col, row, cols, rows }] : [];
}
