// The whole build in four rows. The less room there is, the more of it is counted and the less pictured.
import type { Build, Holding } from "../../../core/protocol/run.ts";
import { isArmed } from "../../../core/rules/build.ts";
import { relicSlotsOf } from "../../../core/rules/pool.ts";
import { type BuildGroup, boonGroups } from "../holdings/groups.ts";
import { type Painter, pixelsOf, type Span } from "../painter.ts";

const ROWS = 4;
const ICON_PX = 8;
const SIGN_PX = 5;

/** Something four rows tall. Its width includes the gap after it. */
interface HudTile {
  readonly cols: number;
  draw(ui: Painter, col: number, row: number): void;
}

function widthOf(tiles: readonly HudTile[]): number {
  return tiles.reduce((sum, { cols }) => sum + cols, 0);
}

function drawTiles(ui: Painter, col: number, row: number, tiles: readonly HudTile[]): void {
  for (const [nth, tile] of tiles.entries()) tile.draw(ui, col + widthOf(tiles.slice(0, nth)), row);
}

/** The aimed weapon or a relic, with its level beside it. */
function slot(held?: Holding): HudTile {
  return {
    cols: ICON_PX + 2,
    draw(ui, x, row) {
      ui.rounded({ x, y: row * 2, width: ICON_PX, height: ICON_PX }, held ? "dusk" : "night");
      if (!held) return;
      ui.sprite(`icon.${held.id}`, x, row * 2);
      ui.text(x + ICON_PX, row + 3, `${held.level}`, "gold2");
    },
  };
}

function icon({ id }: Holding): HudTile {
  return { cols: ICON_PX + 1, draw: (ui, x, row) => ui.sprite(`icon.${id}`, x, row * 2) };
}

function countText({ name, held }: BuildGroup): string {
  return `${name} ${held.length}`;
}

/** A school's sign over its name and count. */
function badge(group: BuildGroup): HudTile {
  const words = countText(group);
  const cols = words.length;
  return {
    cols: cols + 1,
    draw(ui, col, row) {
      ui.sprite(`sign.${group.school}`, col + ((cols - SIGN_PX) >> 1), row * 2 + 1);
      ui.text(col, row + 3, words, group.colour);
    },
  };
}

/** A school's badge and its first `most` icons, on one panel. */
function shelf(group: BuildGroup, most: number): HudTile {
  const tiles = [badge(group), ...group.held.slice(0, most).map(icon)];
  const cols = widthOf(tiles) + 1;
  return {
    cols: cols + 1,
    draw(ui, col, row) {
      ui.fill(pixelsOf({ col, row, cols, rows: ROWS }), "dusk");
      drawTiles(ui, col + 1, row, tiles);
    },
  };
}

/** The schools, with `icons` icons dealt out among them in turn. */
function shelves(schools: readonly BuildGroup[], icons: number): HudTile[] {
  const dealt = Array.from({ length: icons }, (_, round) => schools.filter(({ held }) => held.length > round))
    .flat()
    .slice(0, icons);
  return schools.map((group) => {
    const share = dealt.filter((each) => each === group).length;
    return share > 0 ? shelf(group, share) : badge(group);
  });
}

/** Names and counts, four to a column. */
function counts(groups: readonly BuildGroup[]): HudTile[] {
  if (groups.length === 0) return [];
  const lines = groups.slice(0, ROWS);
  const cols = Math.max(...lines.map((group) => countText(group).length));
  const draw: HudTile["draw"] = (ui, col, row) => {
    for (const [nth, group] of lines.entries()) ui.text(col, row + nth, countText(group), group.colour);
  };
  return [{ cols: cols + 1, draw }, ...counts(groups.slice(ROWS))];
}

/** Those that might fit in `cols`, the best first. */
function* layoutsOf(build: Build, cols: number): Generator<HudTile[]> {
  const { weapon, relics, temperings, charms } = build;
  const boons = boonGroups(build);
  const schools = boons.filter(({ school }) => school);
  const gear = (name: string, held: readonly Holding[]): BuildGroup[] =>
    held.length > 0 ? [{ name, colour: "stone4", held }] : [];
  const others = [
    ...boons.filter(({ school }) => !school),
    ...gear("Charms", charms),
    ...gear("Temper", temperings),
  ];
  // The Keeper has no weapon, and her first relic takes its place.
  const weapons = isArmed(build) ? [weapon] : [];
  const slots = [...weapons, ...relics].map(slot);
  const emptySlots = Array.from({ length: relicSlotsOf(build) - relics.length }, () => slot());
  const named = schools.map(badge);
  const pictured = schools.map((group) => shelf(group, group.held.length));
  const otherIcons = others.flatMap(({ held }) => held.map(icon));

  yield [...slots, ...emptySlots, ...otherIcons, ...pictured];

  // Icons go one at a time, and the schools' go first, since a school still has its sign.
  const iconsBeside = (tiles: readonly HudTile[]): number =>
    Math.floor((cols - widthOf([...slots, ...tiles])) / (ICON_PX + 1));
  for (let icons = iconsBeside([...otherIcons, ...named]); icons >= 0; icons--)
    yield [...slots, ...otherIcons, ...shelves(schools, icons)];
  const counted = counts(others);
  const spare = iconsBeside([...counted, ...pictured]);
  if (spare > 0) yield [...slots, ...counted, ...otherIcons.slice(0, spare), ...pictured];
  for (let icons = iconsBeside([...counted, ...named]); icons >= 0; icons--)
    yield [...slots, ...counted, ...shelves(schools, icons)];

  yield [...slots, ...counts([...schools, ...others])];
  // Relics are all that the Keeper fights with, so they close ranks before any is left out.
  if (weapons.length === 0)
    yield [...slots.map((tile) => ({ ...tile, cols: tile.cols - 1 })), ...counts([...schools, ...others])];
  const rest = [...gear("Relics", relics), ...others];
  yield [...slots.slice(0, 1), ...counts(rest), ...named];
  yield [...slots.slice(0, 1), ...counts(rest), ...counts(schools)];
  yield [...counts(rest), ...counts(schools)];
}

export function drawArsenal(ui: Painter, { col, row, cols }: Span, build: Build): void {
  let tiles: HudTile[] = [];
  for (tiles of layoutsOf(build, cols)) if (widthOf(tiles) <= cols) break;
  drawTiles(ui, col, row, tiles);
}
