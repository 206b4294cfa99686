// The secret floor, drawn as the first roguelikes were, and played in real time.

import { sizeOf } from "../../../../core/content/dungeon/tiles.ts";
import { ENEMIES } from "../../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { angleTo, type Point, TURN } from "../../../../core/math/angle.ts";
import type { GameEvent } from "../../../../core/protocol/event.ts";
import type { Figure, Picture } from "../../../../core/protocol/picture.ts";
import type { RecapMarks } from "../../../../core/protocol/recap.ts";
import type { Rect } from "../../../../core/protocol/ui.ts";
import { TILE_PX } from "../../../../core/protocol/units.ts";
import type { Raster, Scroll } from "../../../kernel/raster-api.ts";
import { clamped } from "../../clamped.ts";
import type { SceneOptions } from "../../scene-options.ts";
import { Darkness } from "../attacks/darkness.ts";
import { ARRIVAL_TICKS, drawArrival } from "./arrival.ts";
import { CELL_PX, CellGrid, cellOf } from "./cell-grid.ts";
import { drawChangedGround, drawDangerCells } from "./danger-cells.ts";
import { FieldOfView } from "./field-of-view.ts";
import { Messages } from "./messages.ts";
import {
  drawHeroSign,
  drawHostileShots,
  drawMonsters,
  drawThings,
  inkOf,
  letterOf,
  monstersInSight,
} from "./signs.ts";
import { Strokes } from "./strokes.ts";
import { Terrain } from "./terrain.ts";

const SIGHT_PX = { usual: 16 * TILE_PX, dark: 5 * TILE_PX };
/** The hero can move this share of the view, either side of its middle, before the map scrolls. */
const DEAD_ZONE = 0.12;
const MOST_CORPSES = 64;
const TRAIL_TICKS = 10;
const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
/** Below any screen, so that none of the ground is drawn. */
const OUT_OF_SIGHT_PX = 4096;

export class Undercroft {
  readonly #terrain: Terrain;
  readonly #sight: FieldOfView;
  readonly #messages = new Messages();
  readonly #strokes = new Strokes();
  #picture: Picture;
  #isArriving = true;
  #corpses: Point[] = [];
  #trail: (Point | null)[] = [];
  /** The map's cell in the top left corner of the view. */
  #corner: Point | null = null;
  #view: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(picture: Picture) {
    this.#picture = picture;
    this.#terrain = new Terrain(picture.room.tiles);
    this.#sight = new FieldOfView(picture.room.tiles);
    this.observe(picture, []);
    if (this.#isArriving) this.#messages.say("You fall through the picture, into the text.", "bone3");
  }

  /** While this is true, it is drawn over a frame of pixels. */
  get isArriving(): boolean {
    return this.#isArriving;
  }

  observe(picture: Picture, events: readonly GameEvent[]): void {
    const { hero } = picture;
    this.#picture = picture;
    // A hero who runs straight into a fight sees its first telegraph plainly.
    this.#isArriving &&= picture.time < ARRIVAL_TICKS && picture.warnings.length === 0;
    this.#sight.look(hero, new Darkness(picture).depth === 1 ? SIGHT_PX.dark : SIGHT_PX.usual);
    this.#messages.observe(picture, events);
    this.#strokes.observe(events);
    this.#corpses = [...this.#corpses, ...events.filter(({ type }) => type === "kill")].slice(-MOST_CORPSES);
    this.#trail = [...this.#trail, hero.pose === "dash" ? hero : null].slice(-TRAIL_TICKS);
  }

  /** The vector, in the room's pixels, from the hero's cell as last drawn to a point of the screen. */
  fromHero({ x, y }: Point): Point {
    const cell = this.#heroOnScreen();
    return { x: (Math.floor(x) - cell.x) * CELL_PX.x, y: (Math.floor(y / 2) - cell.y) * CELL_PX.y };
  }

  /** Starts a frame with the map. */
  draw(raster: Raster, options: SceneOptions, ghost: Point | null): Scroll {
    const { view } = options;
    const last = this.#corner;
    const corner = this.#follow(view);
    raster.begin(0, OUT_OF_SIGHT_PX, PALETTE.black);
    raster.clip(view.x, view.y, view.width, view.height);
    this.#compose(corner, options, ghost).show(raster, view);
    const [dCols, dRows] = last ? [last.x - corner.x, last.y - corner.y] : [0, 0];
    return { top: view.y / 2 + 1, bottom: (view.y + view.height) / 2 - 1, dCols, dRows };
  }

  /** The @ is put where the hero's figure is, which is at this pixel of the screen. */
  drawArrival(raster: Raster, options: SceneOptions, ghost: Point | null, figure: Point): void {
    const { view } = options;
    const hero = cellOf(this.#picture.hero);
    const corner = { x: hero.x - figure.x + view.x, y: hero.y - ((figure.y - view.y) >> 1) };
    drawArrival(
      raster,
      view,
      this.#compose(corner, options, ghost),
      this.#heroOnScreen(),
      this.#picture.time,
    );
  }

  #heroOnScreen(): Point {
    const [hero, corner] = [cellOf(this.#picture.hero), this.#corner ?? { x: 0, y: 0 }];
    return { x: this.#view.x + hero.x - corner.x, y: this.#view.y / 2 + hero.y - corner.y };
  }

  /** A map that fits the view along an axis stays still along it. */
  #follow(view: Rect): Point {
    const { hero, room } = this.#picture;
    const { cols, rows } = sizeOf(room.tiles);
    const map = cellOf({ x: cols * TILE_PX, y: rows * TILE_PX });
    const along = (axis: "x" | "y", span: number): number => {
      if (map[axis] <= span) return (map[axis] - span) >> 1;
      const centred = cellOf(hero)[axis] - (span >> 1);
      const slack = Math.floor(DEAD_ZONE * span);
      return clamped(this.#corner?.[axis] ?? centred, centred - slack, centred + slack);
    };
    return { x: along("x", view.width), y: along("y", view.height / 2) };
  }

  /** In the drawing order of any other room. */
  #compose(corner: Point, { view, effects, recap }: SceneOptions, ghost: Point | null): CellGrid {
    const picture = this.#picture;
    const sight = this.#sight;
    const grid = new CellGrid({ ...corner, width: view.width, height: view.height / 2 });
    const monsters = monstersInSight(picture, sight);
    this.#corner = corner;
    this.#view = view;
    this.#terrain.draw(grid, sight, picture.hero);
    for (const at of this.#corpses) grid.writeAt(at, "%", sight.sees(at) ? PALETTE.bone1 : PALETTE.blue2);
    this.#messages.draw(grid);
    this.#drawLegend(grid, monsters);
    for (const at of this.#trail) if (at) grid.writeAt(at, "@", PALETTE.blue3);
    if (ghost) grid.writeAt(ghost, "@", PALETTE.teal3);
    drawChangedGround(grid, picture);
    drawDangerCells(
      grid,
      recap?.lane ? { ...picture, warnings: [...picture.warnings, recap.lane] } : picture,
    );
    // A stroke changes only a cell's character, so the colour of a telegraph shows through it.
    drawThings(grid, picture, sight);
    this.#strokes.draw(grid);
    if (recap) markRecap(grid, picture, recap);
    drawMonsters(grid, monsters, picture.time, effects.flashes);
    drawHostileShots(grid, picture.shots);
    drawHeroSign(grid, picture);
    return grid;
  }

  /** The bottom line says what each letter in sight is or, with none, where to go. */
  #drawLegend(grid: CellGrid, monsters: readonly Figure[]): void {
    const { hero, fixture } = this.#picture;
    const row = grid.area.y + grid.area.height - 1;
    let col = grid.area.x;
    const entry = (sign: string, ink: number, words: string): void => {
      if (col + words.length + 4 > grid.area.x + grid.area.width) return;
      grid.write(col, row, ` ${sign} ${words} `, PALETTE.stone3, PALETTE.black);
      grid.write(col + 1, row, sign, ink);
      col += words.length + 5;
    };
    entry("@", PALETTE.white, "you");
    const kinds = new Set(monsters.map(({ kind }) => kind));
    for (const kind of kinds) entry(letterOf(kind), inkOf(kind), ENEMIES.get(kind).name.toLowerCase());
    if (kinds.size > 0 || !fixture) return;
    const way = COMPASS[Math.round(angleTo(hero, fixture) / (TURN / 8)) % COMPASS.length];
    entry("?", PALETTE.gold2, `the way out, to the ${way}`);
  }
}

function markRecap(grid: CellGrid, { enemies, shots }: Picture, marks: RecapMarks): void {
  const killers = [enemies.find(({ id }) => id === marks.enemy), shots.find(({ id }) => id === marks.shot)];
  for (const killer of killers) if (killer) grid.writeAt(killer, "[   ]", PALETTE.gold2);
  if (marks.escape) grid.writeAt(marks.escape, "x", PALETTE.ink, PALETTE.teal4);
}
