// Lays out glyph shots as words, walls and things that fall.
import { SHOTS } from "../../../core/content/combat/shots.ts";
import type { Formation } from "../../../core/content/perks/perk.ts";
import {
  angleTo,
  cosine,
  distance,
  HALF_TURN,
  type Point,
  QUARTER_TURN,
  stepFrom,
  wrapAngle,
} from "../../../core/math/angle.ts";
import { inSight } from "../space.ts";
import type { Shot } from "../state.ts";
import { sub, type World } from "../world.ts";
import { fireShot } from "./shots.ts";

/** A row is two pixels high, so neighbours never share a cell at any angle. */
const LETTER_GAP = sub(3);
const WALL_GAP = sub(4);
const WALL_AHEAD = sub(12);
const BESIDE = sub(4);
const DROP_HEIGHT = sub(32);
const PINCER_REACH = sub(20);

export interface Writing {
  readonly shot: string;
  readonly shape: Formation;
  /** Where a word, a drop or a pincer goes. The others start from the hero. */
  readonly at: Point;
  /** A train of several lines has them side by side. */
  readonly lines?: number;
  readonly aim: number;
  /** Without it, one for each of the shot's glyphs. */
  readonly count?: number;
}

/** Where one glyph starts, and its flight. */
type GlyphPlace = Point & { readonly angle: number; readonly rangeLeft?: number };

/** Centred on a point. */
function row(middle: Point, along: number, gap: number, count: number, angle: number): GlyphPlace[] {
  return Array.from({ length: count }, (_, nth) => ({
    ...stepFrom(middle, along, (nth - (count - 1) / 2) * gap),
    angle,
  }));
}

/** It starts within the room, since a picture has no negative places. */
function closingOn(at: Point, dx: number, dy: number): GlyphPlace {
  const from = { x: Math.max(0, at.x + dx), y: Math.max(0, at.y + dy) };
  return { ...from, angle: angleTo(from, at), rangeLeft: distance(from, at) };
}

/** In reading order. */
function layOut(hero: Point, { shape, at, aim, lines = 1 }: Writing, count: number): GlyphPlace[] {
  switch (shape) {
    case "train": {
      const middle = stepFrom(hero, aim, BESIDE + ((count - 1) * LETTER_GAP) / 2);
      const isBackwards = cosine(aim) < 0 || aim === HALF_TURN + QUARTER_TURN;
      return row(middle, aim + QUARTER_TURN, WALL_GAP, lines, aim).flatMap((line) =>
        row(line, isBackwards ? aim + HALF_TURN : aim, LETTER_GAP, count, aim),
      );
    }
    case "wall":
      return row(stepFrom(hero, aim, WALL_AHEAD), aim + QUARTER_TURN, WALL_GAP, count, aim);
    case "behind": {
      const back = wrapAngle(aim + HALF_TURN);
      return row(stepFrom(hero, back, BESIDE), aim + QUARTER_TURN, WALL_GAP, count, back);
    }
    case "word":
      return row(at, 0, LETTER_GAP, count, 0);
    case "drop":
      return Array.from({ length: count }, (_, nth) =>
        closingOn({ x: at.x + sub(nth - (count >> 1)), y: at.y }, 0, -DROP_HEIGHT),
      );
    case "pincer":
      return [closingOn(at, -PINCER_REACH, 0), closingOn(at, PINCER_REACH, 0)];
  }
}

/** A glyph that would start beyond a wall is left out, unless it passes through walls. */
export function writeGlyphs(
  world: World,
  writing: Writing,
  origin: Pick<Shot, "source" | "damage"> & Partial<Pick<Shot, "by" | "depth">>,
): void {
  const { roomState } = world;
  const { glyphs = " ", inert } = SHOTS.get(writing.shot);
  const { length } = glyphs;
  const source = writing.shape === "word" ? writing.at : roomState.hero;
  for (const [nth, placed] of layOut(roomState.hero, writing, writing.count ?? length).entries()) {
    if (!inert && !inSight(world, source, placed)) continue;
    // A shot shows the glyph that its id picks.
    while (roomState.nextId % length !== nth % length) roomState.nextId++;
    const { angle, rangeLeft } = placed;
    fireShot(world, writing.shot, placed, angle, rangeLeft ? { ...origin, rangeLeft } : origin);
  }
}
