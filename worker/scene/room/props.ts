// Draws what stands or moves in a room, and its lights: props, doors, traps, bubbles and the fixture.

import { hasSprite } from "../../../core/art/sprites.ts";
import { TILE } from "../../../core/content/dungeon/tiles.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Canvas, SpriteFrame } from "../canvas.ts";
import { opacityBefore } from "../figures/figures.ts";
import { blend } from "./brush.ts";
import { doorColour, drawDoor } from "./doors.ts";
import type { RoomTiles } from "./room-tiles.ts";
import { planWalls } from "./wall-faces.ts";

/** Something that stands upright. These are drawn in order of `y`, back to front. */
export interface Drawable {
  readonly y: number;
  readonly draw: () => void;
}

interface Prop extends Point {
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
const FIXTURE_LIGHTS: Readonly<Record<string, number>> = {
  chest: PALETTE.gold2,
  merchant: PALETTE.fire2,
  stairs: PALETTE.blue4,
  shrine: PALETTE.violet3,
  fountain: PALETTE.teal4,
  trial: PALETTE.violet4,
};

function propsOf(room: RoomTiles): Prop[] {
  const { tiles, lights } = room.floor;
  const { pillar, block } = room.place;
  const at = (points: readonly Point[], sprite: string, flame?: Prop["flame"]): Prop[] =>
    points.map(({ x, y }) => ({ x, y, sprite, flame, roll: room.roll(x, y, 3) }));
  const flames = (points: readonly Point[], kind: keyof typeof lights, radius: number): Prop[] =>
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
  readonly #props: readonly Prop[];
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
    this.#props = propsOf(room);
    this.#spikes = room.all(TILE.spikes);
    this.#traps = room.all(TILE.darts);
    this.#hasSkylight = room.all(TILE.brazier).length === 0 && room.materials.gleam === 0;
    this.#pools = room.all(TILE.pool);
  }

  step(sealed: boolean): void {
    this.#gates = Math.max(0, Math.min(GATE_TICKS, this.#gates + (sealed ? 2 : -1)));
  }

  /** What lies flat, under everything that stands. */
  drawFlat({ spikes, fixture, room, time }: Picture): void {
    const canvas = this.#canvas;
    for (const { x, y } of this.#spikes) canvas.centre(canvas.frame("hazard.spikes", spikes), x, y);
    for (const pool of this.#pools) this.#drawBubble(pool, time);
    for (const door of room.doors) drawDoor(canvas, this.#room, door, this.#gates / GATE_TICKS, time);
    if (fixture?.kind === "stairs") canvas.centre(canvas.frame("fixture.stairs"), fixture.x, fixture.y);
    if (fixture?.kind === "merchant") canvas.centre(canvas.frame("fixture.stall"), fixture.x, fixture.y + 7);
  }

  standing(picture: Picture, clock: number): Drawable[] {
    const canvas = this.#canvas;
    const isArmed = (trap: Point): boolean =>
      picture.warnings.some(({ x, y }) => x === trap.x && y === trap.y);
    return [
      ...this.#props.map(({ x, y, sprite, roll, flame }) => ({
        y,
        draw: () =>
          this.#stand(
            canvas.frame(sprite, flame ? roll + clock / FLAME_FRAME_TICKS : roll),
            { x, y },
            picture.hero,
          ),
      })),
      ...this.#traps.map((trap) => ({
        y: trap.y,
        draw: () => this.#stand(canvas.frame("hazard.darts", Number(isArmed(trap))), trap, picture.hero),
      })),
      { y: picture.fixture?.y ?? 0, draw: () => this.#drawFixture(picture, clock) },
    ];
  }

  light({ fixture, room, sealed }: Picture, clock: number): void {
    for (const { x, y, roll, flame } of this.#props) {
      if (!flame) continue;
      const flicker = mix(roll, Math.floor((clock + roll) / FLICKER_TICKS)) % 2;
      this.#canvas.light(x, y + 2, flame.radius + flicker, flame.colour, flame.strength, FLAME_STEPS);
    }
    const { middle } = this.#room;
    if (this.#hasSkylight) this.#canvas.light(middle.x, middle.y, 64, PALETTE.bone2, 44, 5);
    if (fixture && !fixture.spent)
      this.#canvas.light(
        fixture.x,
        fixture.y,
        30,
        FIXTURE_LIGHTS[fixture.kind] ?? PALETTE.white,
        70,
        FLAME_STEPS,
      );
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

  #drawFixture({ fixture }: Picture, clock: number): void {
    if (!fixture || fixture.kind === "stairs") return;
    const canvas = this.#canvas;
    const { kind, x, y, spent } = fixture;
    const id =
      kind === "merchant"
        ? "merchant.idle"
        : hasSprite(`fixture.${kind}`)
          ? `fixture.${kind}`
          : "fixture.trial";
    // A fixture's last frame shows it spent, and the others loop until then.
    const looping = canvas.strip(id).length - (kind === "merchant" ? 0 : 1);
    canvas.shadow(x, y, 6);
    canvas.stand(canvas.frame(id, spent && kind !== "merchant" ? looping : (clock / 24) % looping), x, y);
  }
}
