// Draws what stands or moves in a room, and its lights: props, doors, traps, bubbles, the fixture and what a fight changes.

import { TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Canvas, SpriteFrame } from "../canvas.ts";
import { clamped } from "../clamped.ts";
import { opacityBefore } from "../figures/figures.ts";
import { blend } from "./brush.ts";
import { crackIn, drawCrack, lightCrack } from "./crack.ts";
import { doorColour, drawDoor } from "./doors.ts";
import type { Drawable } from "./drawable.ts";
import { drawFixture, drawFlatFixture, lightFixture } from "./fixture.ts";
import { lightFuses, looseProps, standingProps } from "./loose-props.ts";
import { RoomChanges } from "./room-changes.ts";
import type { RoomTiles } from "./room-tiles.ts";
import { planWalls } from "./wall-faces.ts";

interface Furnishing extends Point {
  readonly sprite: string;
  readonly roll: number;
  readonly flame?: { readonly radius: number; readonly strength: number; readonly colour: number };
}

const FLAME_FRAME_TICKS = 7;
/** A flame's light changes rarely, and by one pixel, because each change rewrites the cells along all its rings. */
const FLICKER_TICKS = 23;
const FLAME_STEPS = 12;
const FLAME_HAZE = 0.33;
const GATE_TICKS = 10;
const BUBBLE_FRAME_TICKS = 10;
/** A bubble swells and bursts, its ripple spreads, and for the rest of these frames its tile is still. */
const BUBBLE_CYCLE_FRAMES = 14;
const PUT_OUT = { tint: PALETTE.black, tintAmount: 215 };

/** Whether the dark has put out the light at a point. */
type IsOut = (at: Point) => boolean;
const NONE_OUT: IsOut = () => false;

function propsOf(room: RoomTiles): Furnishing[] {
  const { tiles, lights } = room.floor;
  const { pillar, block } = room.place;
  const at = (points: readonly Point[], sprite: string, flame?: Furnishing["flame"]): Furnishing[] =>
    points.map(({ x, y }) => ({ x, y, sprite, flame, roll: room.roll(x, y, 3) }));
  const flames = (points: readonly Point[], kind: keyof typeof lights, radius: number): Furnishing[] =>
    at(points, `${tiles}-props.${kind}`, {
      radius,
      strength: kind === "brazier" ? 86 : 100,
      colour: blend(lights[kind], PALETTE[room.materials.haze], FLAME_HAZE),
    });
  const torches = planWalls(room).pilasters.filter(({ hasTorch }) => hasTorch);
  return [
    ...at(room.all(TILE.pillar), pillar ? `${tiles}-furniture.${pillar}` : `${tiles}-props.pillar`),
    ...at(room.all(TILE.block), block ? `${tiles}-furniture.${block}` : `${tiles}-props.block`),
    ...flames(torches, "torch", 42),
    ...flames(room.all(TILE.brazier), "brazier", 42),
    ...flames(room.all(TILE.candles), "candles", 34),
  ];
}

export class Props {
  readonly #canvas: Canvas;
  readonly #room: RoomTiles;
  readonly #changes: RoomChanges;
  readonly #props: readonly Furnishing[];
  readonly #spikes: readonly Point[];
  readonly #traps: readonly Point[];
  readonly #pools: readonly Point[];
  /** A room with no brazier is lit from above, unless its floor is the one that is meant to be dark. */
  readonly #hasSkylight: boolean;
  /** From 0, open, to GATE_TICKS, shut. */
  #gates = 0;

  constructor(canvas: Canvas, room: RoomTiles) {
    this.#canvas = canvas;
    this.#room = room;
    this.#changes = new RoomChanges(canvas, room);
    this.#props = propsOf(room);
    this.#spikes = room.all(TILE.spikes);
    this.#traps = room.all(TILE.darts);
    this.#hasSkylight = room.all(TILE.brazier).length === 0 && room.materials.gleam === 0;
    this.#pools = room.all(TILE.pool);
  }

  step(sealed: boolean): void {
    this.#gates = clamped(this.#gates + (sealed ? 2 : -1), 0, GATE_TICKS);
    this.#changes.step();
  }

  /** What lies flat, under everything that stands. */
  drawFlat(picture: Picture): void {
    const { spikes, room, time } = picture;
    const canvas = this.#canvas;
    this.#changes.drawFlat(picture);
    for (const { x, y } of this.#spikes) canvas.centre(canvas.frame("hazard.spikes", spikes), x, y);
    for (const pool of this.#pools) this.#drawBubble(pool, time);
    for (const door of room.doors) drawDoor(canvas, this.#room, door, this.#gates / GATE_TICKS, time);
    const crack = crackIn(picture);
    if (crack) drawCrack(canvas, crack, picture);
    for (const { x, y } of looseProps(picture)) canvas.shadow(x, y, 4);
    drawFlatFixture(canvas, picture);
  }

  standing(picture: Picture, clock: number, isOut = NONE_OUT): Drawable[] {
    const canvas = this.#canvas;
    const isArmed = (trap: Point): boolean =>
      picture.warnings.some(({ x, y }) => x === trap.x && y === trap.y);
    return [
      ...this.#props.map(({ x, y, sprite, roll, flame }) => ({
        y,
        draw: () =>
          flame && isOut({ x, y })
            ? canvas.stand(canvas.frame(sprite, roll), x, y, PUT_OUT)
            : this.#stand(
                canvas.frame(sprite, flame ? roll + clock / FLAME_FRAME_TICKS : roll),
                { x, y },
                picture.hero,
              ),
      })),
      ...this.#traps.map((trap) => ({
        y: trap.y,
        draw: () => this.#stand(canvas.frame("hazard.darts", Number(isArmed(trap))), trap, picture.hero),
      })),
      { y: picture.fixture?.y ?? 0, draw: () => drawFixture(canvas, picture, clock) },
      ...standingProps(canvas, picture),
      ...this.#changes.standing(picture),
    ];
  }

  light(picture: Picture, clock: number, isOut = NONE_OUT): void {
    const { room, sealed } = picture;
    for (const { x, y, roll, flame } of this.#props) {
      if (!flame || isOut({ x, y })) continue;
      const flicker = mix(roll, Math.floor((clock + roll) / FLICKER_TICKS)) % 2;
      this.#canvas.light(x, y + 2, flame.radius + flicker, flame.colour, flame.strength, FLAME_STEPS);
    }
    const { middle } = this.#room;
    if (this.#hasSkylight && !isOut(middle)) this.#canvas.light(middle.x, middle.y, 64, PALETTE.bone2, 44, 5);
    lightFixture(this.#canvas, picture);
    lightFuses(this.#canvas, picture);
    this.#changes.light();
    const crack = crackIn(picture);
    if (crack) lightCrack(this.#canvas, crack);
    if (sealed) return;
    for (const door of room.doors)
      this.#canvas.light(door.x, door.y, door.onward ? 34 : 22, doorColour(door), 60, 6);
  }

  /** On the dark floor a prop gleams as the paving does, so that nothing solid is invisible. */
  #stand(sprite: SpriteFrame, { x, y }: Point, hero: Point): void {
    const { gleam } = this.#room.materials;
    this.#canvas.stand(sprite, x, y, { opacity: opacityBefore(hero, sprite, { x, y }) });
    if (gleam) this.#canvas.stand(sprite, x, y, { glow: true, opacity: gleam });
  }

  #drawBubble({ x, y }: Point, time: number): void {
    const canvas = this.#canvas;
    const roll = this.#room.roll(x, y, 4);
    if (roll % 4 === 0) return;
    const beat = Math.floor((time + roll) / BUBBLE_FRAME_TICKS);
    const spot = mix(roll, Math.floor(beat / BUBBLE_CYCLE_FRAMES));
    const frame = beat % BUBBLE_CYCLE_FRAMES;
    const bubble = canvas.strip("hazard.bubble");
    const sprite = bubble[frame] ?? canvas.strip("hazard.ripple")[frame - bubble.length];
    if (sprite) canvas.centre(sprite, x - 1 + (spot % 3), y + ((spot >>> 8) % 3));
  }
}
