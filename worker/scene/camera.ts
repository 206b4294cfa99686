import { spriteSize } from "../../core/art/sprites.ts";
import { ROOM_CHANGES } from "../../core/content/dungeon/room-changes.ts";
import { sizeOf } from "../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import { distance, type Point, radiansOf } from "../../core/math/angle.ts";
import type { Figure, Picture, RoomChangeView } from "../../core/protocol/picture.ts";
import type { Rect } from "../../core/protocol/ui.ts";
import { TILE_PX } from "../../core/protocol/units.ts";
import { CHEST_PX, FEET_PX } from "./canvas.ts";
import { clamped } from "./clamped.ts";
import { lifted } from "./figures/hero.ts";

/** The hero can move this share of the view, either side of its middle, before the camera follows. */
const DEAD_ZONE = { x: 0.07, y: 0.06 };
/** The share of the view that is kept round the hero while no one attacks. */
const EASY_MARGIN = 0.25;
/** What is kept round him to see a shot come, unless an attacker would then be out of sight. */
const FIGHT_MARGIN_PX = 14;
/** What is always kept round him, even if the camera must look past the walls. */
const HERO_PX = 9;
/** What is kept ahead of him while a force drags him, to see what he is dragged towards. */
const DRAG_AHEAD_PX = 28;
/** From the feet of a boss that is turned to, up to its middle. */
const FOCUS_UP_PX = 13;
/** Of the outer wall, this much may be left off the screen. */
const TRIM_PX = 1;
/** The camera may look this far past the walls to turn to something. */
const BEYOND_WALLS_PX = 20;
/** The outer wall is two tiles thick. In a fight, a view smaller than this shows only its foot, and more of the floor. */
const SMALL_VIEW_PX = { x: 128, y: 64 };
const WALL_CUT_PX = 11;
/** Of those that are not attacking. */
const MOST_FRAMED = 24;
/** Pixels a tick, on top of the hero's own speed. */
const SPEED = { drift: 0.5, pan: 1, rush: 5 };

/** Something to turn to, and how much of the bottom of the view a title covers meanwhile. */
export interface Focus {
  readonly at: Point;
  readonly coveredPx: number;
}

const AXES = ["x", "y"] as const;
type Axis = (typeof AXES)[number];

/** The least and the most that the view's corner may be, along each axis. */
type Leeway = Readonly<Record<Axis, readonly [least: number, most: number]>>;

function clamp(value: number, [least, most]: Leeway[Axis]): number {
  return clamped(value, least, most);
}

function leewayOf(along: (axis: Axis) => Leeway[Axis]): Leeway {
  return { x: along("x"), y: along("y") };
}

/** The part of `leeway` that is nearest to `wish`. */
function towards(leeway: Leeway, wish: Leeway): Leeway {
  return leewayOf((axis) => [clamp(wish[axis][0], leeway[axis]), clamp(wish[axis][1], leeway[axis])]);
}

function allows(leeway: Leeway, wish: Leeway): boolean {
  return AXES.every((axis) => wish[axis][0] <= leeway[axis][1] && wish[axis][1] >= leeway[axis][0]);
}

/** Where the corner may be so that the view shows a point, with this margin round it. */
function showing(at: Point, margin: Point, size: Point): Leeway {
  return leewayOf((axis) => {
    const kept = Math.min(margin[axis], size[axis] / 2);
    return [at[axis] + kept - size[axis], at[axis] - kept];
  });
}

/** The middle of a figure's picture, which stands higher than its position. */
function middleOf({ x, y }: Point, radius: number): Point {
  return { x, y: y - radius };
}

/**
 * Narrows the leeway to show the middle of each enemy in turn. One that cannot be shown changes nothing.
 * It aims a pixel low, since the view is rounded upwards to a whole row.
 */
function glimpsing(leeway: Leeway, enemies: readonly Figure[], size: Point): Leeway {
  return enemies
    .map((enemy) => showing(middleOf(enemy, CHEST_PX - 1), { x: 1, y: 1 }, size))
    .reduce((narrowed, wish) => (allows(narrowed, wish) ? towards(narrowed, wish) : narrowed), leeway);
}

/** Where the corner may be so that the view shows all of an enemy. A boss stands far taller than it is wide. */
function showingWhole(enemy: Figure, size: Point): Leeway {
  const kind = ENEMIES.get(enemy.kind);
  const margin = 2 * kind.radiusPx + 1;
  if (!isBoss(kind)) return showing(middleOf(enemy, kind.radiusPx), { x: margin, y: margin }, size);
  const { width, height } = spriteSize(`${enemy.kind}.idle`);
  return showing(middleOf(enemy, height / 2 - FEET_PX + 1), { x: width / 2, y: height / 2 + 2 }, size);
}

/** As `glimpsing`, and then as much more of each as fits. */
function framing(leeway: Leeway, enemies: readonly Figure[], size: Point): Leeway {
  return enemies.reduce(
    (narrowed, enemy) => {
      const isInReach = allows(narrowed, showing(enemy, { x: 0, y: 0 }, size));
      return isInReach ? towards(narrowed, showingWhole(enemy, size)) : narrowed;
    },
    glimpsing(leeway, enemies, size),
  );
}

function aroundHero({ hero, time }: Picture, size: Point, margin: (axis: Axis) => number): Leeway {
  return showing(middleOf(lifted(hero, time), 2), { x: margin("x"), y: margin("y") }, size);
}

/**
 * Narrows the leeway to show where a force drags the hero, from the moment that it is announced. Only a boss's
 * wind-up comes before this.
 */
function aheadOfForce(leeway: Leeway, hero: Point, force: RoomChangeView, size: Point): Leeway {
  const radians = radiansOf(force.angle);
  const ahead = {
    x: hero.x + DRAG_AHEAD_PX * Math.cos(radians),
    y: hero.y + DRAG_AHEAD_PX * Math.sin(radians),
  };
  return towards(leeway, showing(ahead, { x: 0, y: 0 }, size));
}

/** A room that is smaller than the view is centred in it. */
function withinWalls({ room }: Picture, size: Point, beyondPx: number): Leeway {
  const { cols, rows } = sizeOf(room.tiles);
  return leewayOf((axis) => {
    const spare = (axis === "x" ? cols : rows) * TILE_PX - size[axis];
    const [least, most] = spare <= 2 * TRIM_PX ? [spare >> 1, spare >> 1] : [TRIM_PX, spare - TRIM_PX];
    return [least - beyondPx, most + beyondPx];
  });
}

function withinFloor(picture: Picture, size: Point): Leeway {
  const walls = withinWalls(picture, size, 0);
  return leewayOf((axis) => {
    const [least, most] = walls[axis];
    const cut = size[axis] < SMALL_VIEW_PX[axis] ? Math.min(WALL_CUT_PX, (most - least) >> 1) : 0;
    return [least + cut, most - cut];
  });
}

/** Where the corner must be at once, and where it should be before long. Each wish narrows what the last has left. */
function aimAt(picture: Picture, size: Point, focus: Focus | null): { urgent: Leeway; wanted: Leeway } {
  const { hero } = picture;
  const enemies = picture.enemies
    .filter(({ x, y }) => Math.abs(x - hero.x) < size.x && Math.abs(y - hero.y) < size.y)
    .map((enemy) => ({ enemy, gap: distance(enemy, hero) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ enemy }) => enemy);
  const windingUp = enemies.filter(({ pose }) => pose === "windup");
  const force = picture.changes.find(({ kind }) => ROOM_CHANGES.find(kind)?.pxPerSecond);
  const bosses = enemies.filter(({ kind }) => isBoss(ENEMIES.get(kind)));
  const striking = enemies.filter(({ pose }) => pose === "attack");

  let leeway = aroundHero(picture, size, () => HERO_PX);
  leeway = towards(leeway, withinWalls(picture, size, focus ? BEYOND_WALLS_PX : 0));
  if (focus)
    return { urgent: leeway, wanted: towards(leeway, showing(middleOf(focus.at, FOCUS_UP_PX), size, size)) };
  const looming = bosses.filter(({ pose }) => pose === "windup");
  if (force) leeway = aheadOfForce(glimpsing(leeway, looming, size), hero, force, size);
  // A boss's pose tells its next move, so seeing all of it is worth more than the margin round the hero.
  leeway = framing(glimpsing(leeway, windingUp, size), bosses, size);
  leeway = towards(
    leeway,
    aroundHero(picture, size, () => FIGHT_MARGIN_PX),
  );
  const urgent = framing(leeway, windingUp, size);
  leeway = framing(urgent, striking, size);
  if (picture.sealed) leeway = towards(leeway, withinFloor(picture, size));
  leeway = towards(
    leeway,
    aroundHero(picture, size, (axis) => EASY_MARGIN * size[axis]),
  );
  leeway = framing(leeway, enemies.slice(0, MOST_FRAMED), size);
  return {
    urgent,
    wanted: towards(
      leeway,
      aroundHero(picture, size, (axis) => (0.5 - DEAD_ZONE[axis]) * size[axis]),
    ),
  };
}

/**
 * Frames the fight: first the hero, then where a force drags him, then whoever is attacking and any boss, and then as many others
 * as fit. It moves only when it must, since every move rewrites the view, and then keeps pace with the hero, who would
 * otherwise tremble against it.
 */
export class Camera {
  #last: {
    readonly picture: Picture;
    readonly view: Rect;
    readonly clock: number;
    readonly corner: Point;
  } | null = null;

  /** Where the room's corner goes on the screen. Its y is even, so that the terminal can scroll by whole rows. `clock` counts ticks. */
  frame(
    picture: Picture,
    view: Rect,
    clock: number,
    focus: Focus | null,
  ): Point & { readonly heroLift: number } {
    const { room, hero } = picture;
    const size = { x: view.width, y: view.height - (focus?.coveredPx ?? 0) };
    const { urgent, wanted } = aimAt(picture, size, focus);
    const last = this.#last;
    const goesOn =
      last?.picture.room === room && last.view.width === view.width && last.view.height === view.height;
    const along = (axis: Axis): number => {
      if (!goesOn) return clamp(middleOf(hero, 2)[axis] - size[axis] / 2, wanted[axis]);
      const from = last.corner[axis];
      const gap = clamp(from, wanted[axis]) - from;
      const speed = clamp(from, urgent[axis]) !== from ? SPEED.rush : focus ? SPEED.pan : SPEED.drift;
      const heroStep = Math.sign(gap) * (hero[axis] - last.picture.hero[axis]);
      const most = speed * (clock - last.clock) + Math.max(0, heroStep);
      return clamp(from + clamp(gap, [-most, most]), aroundHero(picture, size, () => HERO_PX)[axis]);
    };
    const corner = { x: along("x"), y: along("y") };
    this.#last = { picture, view, clock, corner };

    const top = Math.round(corner.y);
    // The camera moves by two pixels at a time. The hero is shifted by the odd pixel, so that he does not jitter.
    const heroLift = top & 1;
    return { x: view.x - Math.round(corner.x), y: view.y - (top - heroLift), heroLift };
  }
}
