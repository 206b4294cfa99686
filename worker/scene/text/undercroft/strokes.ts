// Swings, blasts and the other brief things that events leave in the undercroft, in / - \ | and *.
import { ENEMIES } from "../../../../core/content/enemies/all.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { TUNING } from "../../../../core/content/tuning.ts";
import { type Point, QUARTER_TURN, stepFrom, TURN, wrapAngle } from "../../../../core/math/angle.ts";
import { mix } from "../../../../core/math/random.ts";
import type { EventType, GameEvent } from "../../../../core/protocol/event.ts";
import { dimmed } from "../../canvas.ts";
import type { CellGrid } from "./cell-grid.ts";

const MOST_STROKES = 32;
const LONGEST_PX = 160;
/** How far to either side of its aim each weapon is swung. Any other is thrust. */
const ARCS: Readonly<Record<string, number>> = { sword: 30, hammer: 22 };
const NAME_HELD = 0.45;

/** The character that lies along an angle. */
export function strokeOf(angle: number): string {
  return "-\\|/".charAt(Math.round(wrapAngle(angle) / (TURN / 8)) % 4);
}

function line(grid: CellGrid, from: Point, angle: number, start: number, end: number, ink: number): void {
  for (let out = start; out <= Math.min(end, LONGEST_PX); out += 2)
    grid.writeAt(stepFrom(from, angle, out), strokeOf(angle), ink);
}

type DrawStroke = (grid: CellGrid, event: GameEvent, progress: number) => void;

/** A blade that crosses an arc, with the path of its tip behind it. */
function swung(grid: CellGrid, event: GameEvent, halfArc: number, progress: number): void {
  const turned = 2 * halfArc * Math.min(1, 1.5 * progress + 0.2);
  const from = event.angle - halfArc;
  for (let turn = 0; turn < turned; turn += 4)
    grid.writeAt(
      stepFrom(event, from + turn, event.amount),
      strokeOf(from + turn + QUARTER_TURN),
      PALETTE.blue4,
    );
  line(grid, event, Math.round(from + turned), 3, event.amount, PALETTE.white);
}

const swing: DrawStroke = (grid, event, progress) => {
  const halfArc = Object.hasOwn(ARCS, event.kind) ? ARCS[event.kind] : undefined;
  if (halfArc) swung(grid, event, halfArc, progress);
  else line(grid, event, event.angle, 3, event.amount, progress < 0.6 ? PALETTE.white : PALETTE.blue4);
};

function ring(sign: string, ink: number, radius?: number): DrawStroke {
  return (grid, event, progress) => {
    const out = Math.round((radius ?? event.amount) * (0.4 + 0.6 * progress));
    for (let angle = 0; angle < TURN; angle += TURN / 16)
      grid.writeAt(stepFrom(event, angle, out), sign, ink);
  };
}

function ray(ink: number): DrawStroke {
  return (grid, event) => line(grid, event, event.angle, 2, event.amount, ink);
}

/** Its name, for a moment, and then its letters flung along the blow. */
const kill: DrawStroke = (grid, event, progress) => {
  const name = ENEMIES.get(event.kind).name.toLowerCase();
  const flown = Math.sqrt(Math.max(0, progress - NAME_HELD) / (1 - NAME_HELD));
  const start = stepFrom(event, event.angle, 6);
  for (const [nth, letter] of [...name].entries()) {
    const roll = mix(event.x, nth);
    const at = { x: start.x + 2 * (nth - (name.length >> 1)), y: start.y };
    const ink = flown === 0 ? PALETTE.bone3 : flown < 0.7 ? PALETTE.bone1 : PALETTE.bone0;
    grid.writeAt(
      stepFrom(at, event.angle + (roll % 64) - 32, flown * (10 + ((roll >>> 8) % 20))),
      letter,
      ink,
    );
  }
};

const STROKES: Readonly<Partial<Record<EventType, readonly [ticks: number, draw: DrawStroke]>>> = {
  swing: [9, swing],
  cleave: [10, (grid, event, progress) => swung(grid, event, QUARTER_TURN, progress)],
  sweep: [12, (grid, event, progress) => swung(grid, event, 2 * QUARTER_TURN, progress)],
  blast: [10, ring("*", dimmed(PALETTE.gold2))],
  shatter: [12, ring("*", PALETTE.fire2)],
  toll: [12, ring("o", PALETTE.gold1, TUNING.tollRadius)],
  block: [10, ring("+", PALETTE.blue4, 10)],
  dodge: [12, ring("'", PALETTE.teal4, 14)],
  "power-up": [16, ring("*", PALETTE.gold2, 20)],
  revive: [20, ring("*", PALETTE.gold3, 32)],
  bolt: [8, (grid, event) => line(grid, event, -QUARTER_TURN, 4, 20, PALETTE.blue4)],
  arc: [8, ray(PALETTE.blue4)],
  beam: [10, ray(PALETTE.teal4)],
  mend: [12, ray(PALETTE.green4)],
  blink: [10, ray(PALETTE.violet3)],
  kill: [44, kill],
};

export class Strokes {
  #strokes: { readonly event: GameEvent; readonly ticks: number; readonly draw: DrawStroke; age: number }[] =
    [];

  observe(events: readonly GameEvent[]): void {
    this.#strokes = this.#strokes.filter((stroke) => ++stroke.age < stroke.ticks);
    for (const event of events) {
      const [ticks, draw] = STROKES[event.type] ?? [];
      if (ticks && draw) this.#strokes.push({ event, ticks, draw, age: 0 });
    }
    this.#strokes = this.#strokes.slice(-MOST_STROKES);
  }

  draw(grid: CellGrid): void {
    for (const { event, ticks, draw, age } of this.#strokes) draw(grid, event, age / ticks);
  }
}
