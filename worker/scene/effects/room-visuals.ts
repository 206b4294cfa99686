// What happens to props and to the room itself, and what an event gives.
import { CRACK } from "../../../core/content/dungeon/props.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { type Point, radiansOf } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { EventType } from "../../../core/protocol/event.ts";
import { CHEST_PX, glow, OPAQUE } from "../canvas.ts";
import { changedTiles } from "../room/changed-tiles.ts";
import { onGround } from "../room/ground.ts";
import { GROUND_STYLES } from "../room/ground-styles.ts";
import { WALL_SPRAYS } from "../room/rising-walls.ts";
import type { EventVisual, VisualEffects } from "./visual-effects.ts";

const PIECES = 7;
const FLIGHT_TICKS = 18;
const BLAST_TICKS = 22;
const PUFFS = 9;
/** A puff of a keg's blast, from its first moment to its last. Its flash is a light, which the player can turn off. */
const PUFF_COLOURS: readonly ColourName[] = ["gold2", "fire2", "fire1", "fire0", "ash3", "ash2"];
/** However large a change is, this many of its tiles throw something up. */
const MOST_SPRAYS = 7;
const UPWARD = { direction: -Math.PI / 2, spread: 0.7, speed: 1.7, gravity: 0.09, drag: 0.96, lifeTicks: 26 };

/** Pieces that fly in arcs, within `spread` either side of a direction, and then lie where they fall. */
function scatter(vfx: VisualEffects, from: Point, kind: string, radians: number, spread: number): void {
  const { canvas } = vfx;
  for (let nth = 0; nth < PIECES; nth++) {
    const roll = mix(from.x + from.y, nth) >>> 8;
    const heading = radians + spread * ((2 * nth + 1) / PIECES - 1);
    const reach = 6 + (roll % 9);
    const draw = (progress: number, opacity = OPAQUE): void =>
      canvas.centre(
        canvas.frame(`shard.${kind}`, nth + Math.floor(4 * progress)),
        from.x + Math.round(reach * progress * Math.cos(heading)),
        from.y + Math.round(reach * progress * Math.sin(heading) - 28 * progress * (1 - progress)),
        { glow: progress < 1, opacity },
      );
    vfx.add("air", FLIGHT_TICKS, draw, { done: () => onGround(canvas, () => draw(1, 130)) });
  }
}

/** Balls of fire that turn to smoke. They never fill a disc, which is the shape of a telegraph. */
function explode(vfx: VisualEffects, at: Point, radius: number): void {
  const { canvas } = vfx;
  vfx.add("air", BLAST_TICKS, (progress) => {
    for (const layer of [1, 0])
      for (let nth = 0; nth < PUFFS; nth++) {
        const roll = mix(at.x, nth) >>> 8;
        const out = nth && radius * (0.45 + (roll % 4) / 10) * Math.min(1, 0.5 + 3 * progress);
        const radians = (2 * Math.PI * nth) / (PUFFS - 1);
        const size = Math.round((nth ? 5 + (roll % 2) : 8) * (1 - progress * progress)) - 3 + 3 * layer;
        const colour = PUFF_COLOURS[Math.floor(progress * 5) + layer] ?? "ash2";
        if (size <= 0) continue;
        canvas.raster.ellipse(
          canvas.x + at.x + Math.round(out * Math.cos(radians)),
          canvas.y + at.y - 1 + layer + Math.round(out * Math.sin(radians) - 6 * progress),
          size,
          size,
          glow(colour),
          progress < 0.6 ? OPAQUE : 170,
        );
      }
  });
  onGround(canvas, () => {
    for (const size of [9, 6]) canvas.raster.ellipse(at.x, at.y + 1, size, size - 2, 0, 50);
  });
  vfx.sparks(at, 18, "gold3", "fire1", { speed: 3 });
  vfx.briefLight(at, 2 * radius, "gold2", 12);
  vfx.shake(10);
}

const shatter: EventVisual = (vfx, event) => {
  const { kind, angle, amount } = event;
  const radians = radiansOf(angle);
  if (kind === CRACK) {
    scatter(vfx, event, kind, radians + Math.PI, 1);
    vfx.sparks(event, 16, "gold3", "stone3", {
      direction: radians + Math.PI,
      spread: 1,
      speed: 2,
      lifeTicks: 34,
    });
    vfx.shake(8);
    return;
  }
  if (kind === "powder-keg") explode(vfx, event, Math.min(amount, 32));
  else if (kind === "oil-jar") vfx.sparks(event, 14, "gold2", "fire0", { ...UPWARD, spread: 1.4 });
  else if (kind === "urn")
    vfx.sparks(event, 14, "bone3", "ash3", { speed: 1.1, gravity: -0.01, lifeTicks: 34 });
  else return;
  scatter(vfx, event, kind, radians, Math.PI);
  vfx.shake(3);
};

const change: EventVisual = (vfx, { kind, x, y }, { room, changes }) => {
  const spray = GROUND_STYLES[kind]?.spray ?? WALL_SPRAYS[kind];
  const piece = changes.findLast(
    (each) => each.kind === kind && each.x + each.width / 2 === x && each.y + each.height / 2 === y,
  );
  if (!spray || !piece) return;
  const tiles = changedTiles(room, [piece]);
  const stride = Math.ceil(tiles.length / MOST_SPRAYS);
  for (const tile of tiles.filter((_, nth) => nth % stride === 0))
    vfx.sparks({ x: tile.x, y: tile.y + CHEST_PX }, 4, ...spray, UPWARD);
  vfx.shake(4);
};

/** A sprite that rises over the hero's head, and stays there a moment. */
function raise(
  vfx: VisualEffects,
  { x, y }: Point,
  sprite: (progress: number) => [id: string, frame: number],
): void {
  const { canvas } = vfx;
  vfx.add("air", 70, (progress) =>
    canvas.centre(canvas.frame(...sprite(progress)), x, y - 10 - Math.round(8 * Math.min(1, 4 * progress))),
  );
}

export const ROOM_VISUALS: Readonly<Partial<Record<EventType, EventVisual>>> = {
  shatter,
  change,
  kick: (vfx, event) =>
    vfx.sparks(event, 7, "white", "bone1", { direction: radiansOf(event.angle), spread: 1.1, speed: 1.8 }),
  luck(vfx, event) {
    const isWon = event.kind === "won";
    // A coin spins, and comes down on its bright side or its dull one.
    raise(vfx, event, (progress) => ["sparkle.toss", progress < 0.4 ? progress * 30 : isWon ? 0 : 2]);
    vfx.after(28, () =>
      vfx.sparks({ x: event.x, y: event.y - 15 }, 12, isWon ? "gold3" : "stone3", isWon ? "gold1" : "stone1"),
    );
  },
  scrap(vfx, event) {
    raise(vfx, { x: event.x + 9, y: event.y }, (progress) => ["sparkle.page", progress * 6]);
    vfx.sparks(event, 8, "bone3", "violet3", { ...UPWARD, gravity: 0, speed: 0.8 });
  },
};
