// The slain turn into the letters of their names, which then fly apart.
import { spriteFrames } from "../../../core/art/sprites.ts";
import { flagsOf, markAt, middlesOf, sizeOf } from "../../../core/content/dungeon/tiles.ts";
import type { EnemyKind } from "../../../core/content/enemies/enemy.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import { HALF_TURN, nearest, type Point, radiansOf } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { TILE_PX, ticks } from "../../../core/protocol/units.ts";
import { FEET_PX } from "../canvas.ts";
import { DANGER_COLOURS, harmless, lightened } from "../colours.ts";
import type { VisualEffects } from "../effects/visual-effects.ts";
import { isMirrored, lastSheetOf } from "../figures/figures.ts";
import type { LooseLetter } from "./loose-letters.ts";

/** How long the body stands as letters, and how long its name can be read. */
const BODY_TICKS = 11;
const NAME_TICKS = 18;
export const BOSS_BODY_TICKS = 22;
const LYING_TICKS = ticks(9);
/** With more letters about than this, the slain give only their names. */
const CROWDED = 150;
const EPITAPH = { cols: 42, abovePx: 16, clearPx: 16, ticks: ticks(60) };
const POURS = { count: 8, gapTicks: 4 };
/** With the poured name, fewer than `MOST_LETTERS`, or the epitaph would make way. */
const MOST_SPILT = 550;
/** From the hero's middle to where a name is clear of him. */
const HERO_CLEARANCE = { x: 9, y: 12 };

/** Even the dark ones, since a letter is lightened. */
const REDS = new Set<number>(
  [...DANGER_COLOURS, "red0", "red1", "pink0"].map((name) => PALETTE[name as ColourName]),
);

interface BodyCell extends Point {
  readonly colour: number;
}

/** The cells that a figure's picture fills, in reading order. */
function bodyOf(kind: EnemyKind, { x, y, angle }: GameEvent): BodyCell[] {
  const [frame] = spriteFrames(`${lastSheetOf(kind.id)}.hurt`);
  if (!frame) return [];
  const { width, height, pixels } = frame;
  const flip = isMirrored({ kind: kind.id, angle: angle + HALF_TURN });
  const gore = PALETTE[harmless(kind.gore)];
  const cells: BodyCell[] = [];
  for (let down = 1; down < height - 1; down += 2) {
    for (let across = 0; across < width; across++) {
      const at = down * width + (flip ? width - 1 - across : across);
      const [upper = 0, lower = 0] = [pixels[at], pixels[at + width]];
      if (upper === 0 || lower === 0) continue;
      const lighter = ((upper & 0xff00) > (lower & 0xff00) ? upper : lower) & 0xffffff;
      const colour = REDS.has(lighter) ? gore : lightened(lighter, gore);
      cells.push({ x: x - (width >> 1) + across, y: y + FEET_PX + 1 - height + down, colour });
    }
  }
  return cells;
}

/** A letter that is shown at `at`, over ground as far down the room as `groundY`. `roll` varies its flight. */
function flung(at: Point, groundY: number, radians: number, speed: number, roll: number) {
  const share = (shift: number): number => ((roll >>> shift) & 255) / 255;
  const y = Math.max(at.y, groundY);
  const pace = speed * (0.35 + 0.65 * share(0));
  const turned = radians + 1.5 * (share(8) - 0.5);
  return {
    x: at.x,
    y,
    z: y - at.y,
    dx: pace * Math.cos(turned),
    dy: 0.8 * pace * Math.sin(turned),
    dz: 0.3 + 0.45 * speed * share(16),
  };
}

/** Where a name begins: across its owner's chest, or as near to that as leaves the hero clear. */
function nameStart({ x, y }: Point, length: number, hero: Point): Point {
  const start = x - (length >> 1);
  if (Math.abs(y - hero.y) >= HERO_CLEARANCE.y) return { x: start, y: y - 3 };
  return {
    x:
      x >= hero.x
        ? Math.max(start, hero.x + HERO_CLEARANCE.x)
        : Math.min(start, hero.x - HERO_CLEARANCE.x - length),
    y: y - 3,
  };
}

export function burstIntoName(
  vfx: VisualEffects,
  event: GameEvent,
  kind: EnemyKind,
  { hero }: Picture,
): void {
  const name = kind.name.toUpperCase();
  const colour = lightened(PALETTE[harmless(kind.gore)], PALETTE.white);
  const radians = radiansOf(event.angle);
  const salt = mix(vfx.clock, event.x);
  const filling = kind.name.toLowerCase().replace(/\W/g, "");
  const body = vfx.letters.count < CROWDED ? bodyOf(kind, event) : [];
  const start = nameStart(event, name.length, hero);
  vfx.letters.add([
    ...body.map((cell, nth) => ({
      ...flung(cell, event.y, radians, 2.4, mix(salt, nth)),
      character: filling.charAt(nth % filling.length),
      colour: cell.colour,
      part: "body" as const,
      holdTicks: BODY_TICKS,
      // Most of the body is spent in the air.
      ticksLeft: nth % 6 === 0 ? LYING_TICKS >> 1 : 24 + (mix(salt, nth) % 30),
    })),
    ...[...name].map((character, nth) => ({
      ...flung({ x: start.x + nth, y: start.y }, event.y, radians, 1.7, mix(salt, -nth)),
      character,
      colour,
      isBold: true,
      part: "name" as const,
      holdTicks: NAME_TICKS,
      ticksLeft: LYING_TICKS + 5 * nth,
    })),
  ]);
  vfx.letters.announce({ ...start, text: name, colour, ticksLeft: NAME_TICKS });
}

/** The top middle of the nearest block of open floor that is clear of the hero, and of where the stairs will be. */
function epitaphPlace({ room, hero }: Picture, near: Point, cols: number, lines: number): Point {
  const { tiles } = room;
  const size = sizeOf(tiles);
  const stairs = { x: (size.cols * TILE_PX) / 2, y: (size.rows * TILE_PX) / 2 };
  const fits = ({ x, y }: Point): boolean =>
    [hero, stairs].every(
      (at) =>
        Math.abs(at.x - x) > cols / 2 + EPITAPH.clearPx ||
        Math.abs(at.y - 3 - y - lines) > lines + EPITAPH.clearPx,
    ) &&
    [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5].every((across) =>
      [0, 2 * lines].every((down) => flagsOf(markAt(tiles, x + across * cols, y + down)) === 0),
    );
  const wanted = { x: near.x, y: near.y - EPITAPH.abovePx };
  return (
    nearest(wanted, middlesOf(tiles, (mark) => flagsOf(mark) === 0).filter(fits)) ?? {
      x: near.x,
      y: near.y & ~1,
    }
  );
}

/** Its name goes on pouring out of the place where it stood. */
function pour(vfx: VisualEffects, { x, y }: Point, kind: EnemyKind): void {
  const name = [...kind.name.toUpperCase().replace(/\W/g, "")];
  for (let wave = 0; wave < POURS.count; wave++) {
    const letters = name.map((character, nth) => ({
      ...flung({ x, y: y - 10 }, y, (2 * Math.PI * nth) / name.length + wave, 2.8, mix(wave, nth)),
      dz: 1.2 + (mix(nth, wave) % 8) / 10,
      character,
      colour: wave % 2 ? PALETTE.gold2 : PALETTE.bone3,
      isBold: true,
      holdTicks: 0,
      ticksLeft: LYING_TICKS + (mix(wave, nth) % LYING_TICKS),
    }));
    vfx.after(BOSS_BODY_TICKS + wave * POURS.gapTicks, () => vfx.letters.add(letters));
  }
}

/** A boss stands as its own description, spills across the room, and some of it crawls back together as an epitaph. */
export function spillBoss(vfx: VisualEffects, event: GameEvent, kind: EnemyKind, picture: Picture): void {
  if (vfx.letters.hasEpitaph) return;
  const lines = [[...kind.name.toUpperCase()].join(" "), "", ...wrap(kind.description, EPITAPH.cols)].map(
    (line) => line && ` ${line} `,
  );
  const place = epitaphPlace(picture, event, Math.max(...lines.map(({ length }) => length)), lines.length);
  const epitaph = lines.flatMap((line, row) =>
    [...line].map((character, col) => ({
      character,
      colour: row === 0 ? PALETTE.gold2 : PALETTE.bone2,
      home: { x: place.x - (line.length >> 1) + col, y: place.y + 2 * row, afterTicks: 34 + (col >> 1) },
      ticksLeft: EPITAPH.ticks,
    })),
  );
  const body = bodyOf(kind, event);
  const filling = `${kind.name} ${kind.description} `.replaceAll(" ", "·");
  const outward = (cell: Point, nth: number) =>
    flung(cell, event.y, Math.atan2(cell.y - event.y + 8, cell.x - event.x), 3.2, mix(vfx.clock, nth));
  const spilt: LooseLetter[] = body.map((cell, nth) => ({
    ...outward(cell, nth),
    character: filling.charAt(nth % filling.length),
    colour: cell.colour,
    holdTicks: BOSS_BODY_TICKS,
    ticksLeft: 50 + (mix(nth, 1) % 120),
  }));
  // The epitaph's letters begin hidden behind the body's.
  const kept = epitaph.map((letter, nth) => ({
    ...outward(body[(7 * nth) % body.length] ?? event, -nth),
    ...letter,
    holdTicks: BOSS_BODY_TICKS,
  }));
  vfx.letters.clear();
  vfx.letters.add([...kept, ...spilt].slice(0, MOST_SPILT));
  pour(vfx, event, kind);
}
