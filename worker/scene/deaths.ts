import type { EnemyKind } from "../content/enemies/enemy.ts";
import { ENEMIES, isBoss } from "../content/enemies.ts";
import { PALETTE } from "../content/palette.ts";
import { markAt, TILE } from "../content/tiles.ts";
import { radiansOf } from "../contract/angle.ts";
import type { GameEvent } from "../contract/event.ts";
import type { Picture } from "../contract/picture.ts";
import { mix } from "../contract/random.ts";
import { glow, OPAQUE, type Stamp } from "./canvas.ts";
import { facesLeft } from "./figures.ts";
import type { Flourishes } from "./flourish.ts";
import { onGround } from "./ground.ts";

const COLLAPSE_TICKS = 22;
const THROES_TICKS = 54;
const REMAINS_OPACITY = 130;

/** Plays the death strip, then leaves its last frame on the ground. */
function collapse(show: Flourishes, { kind, x, y, angle }: GameEvent, ticks: number): void {
  const { canvas } = show;
  const flip = !facesLeft(angle);
  const stamp = (share: number): Stamp => canvas.stampAt(`${kind}.death`, share);
  const done = (): void =>
    onGround(canvas, () => canvas.stand(stamp(1), x, y, { flip, opacity: REMAINS_OPACITY }));
  show.add("floor", ticks, (share) => canvas.stand(stamp(share), x, y, { flip }), { done });
}

/** A boss shudders while light breaks out of it, and then bursts. */
function throes(show: Flourishes, event: GameEvent, kind: EnemyKind): void {
  const { canvas } = show;
  const heart = { x: event.x, y: event.y - 8 };
  const colour = kind.aura ?? "gold2";
  show.add("air", THROES_TICKS, (share) => {
    for (let ray = 0; ray < 9 * share; ray++)
      canvas.ring(heart.x, heart.y, 4, 26 + 30 * share, glow("gold3"), 110, ray * 2.4 + share, 0.07);
    const style = {
      flip: !facesLeft(event.angle),
      tint: PALETTE.white,
      tintAmount: Math.round(OPAQUE * share),
      glow: true,
    };
    canvas.stand(canvas.stamp(`${kind.id}.hurt`), event.x + ((show.clock >> 1) % 2), event.y, style);
  });
  for (let tick = 1; tick < THROES_TICKS; tick += 7) {
    const at = { x: heart.x + (mix(tick, 1) % 17) - 8, y: heart.y + (mix(tick, 2) % 17) - 6 };
    show.after(tick, () => show.sparks(at, 10, "white", colour, { speed: 1.6 }));
  }
  show.shake(6);
  show.after(THROES_TICKS, () => {
    collapse(show, event, 2 * COLLAPSE_TICKS);
    show.sparks(heart, 90, kind.gore, colour, { speed: 3, lifeTicks: 60, drag: 0.94 });
    show.shockwave(heart, 70, "white", 30);
    show.glare(heart, 70, "gold3", 24);
    show.shake(20);
    show.flash("gold3");
  });
}

export function showDeath(show: Flourishes, event: GameEvent, { room }: Picture): void {
  const kind = ENEMIES.get(event.kind);
  if (markAt(room.tiles, event.x, event.y) === TILE.pit) {
    const { canvas } = show;
    const sink = (share: number): void =>
      canvas.stand(canvas.stamp(`${kind.id}.hurt`), event.x, event.y + Math.round(6 * share), {
        opacity: Math.round(OPAQUE * (1 - share)),
      });
    show.add("floor", COLLAPSE_TICKS, sink);
  } else if (isBoss(kind)) throes(show, event, kind);
  else {
    collapse(show, event, COLLAPSE_TICKS);
    show.sparks(event, 14, kind.gore, "stone2", {
      direction: radiansOf(event.angle),
      spread: 1.5,
      speed: 2,
      gravity: 0.06,
      lifeTicks: 24,
    });
    show.shake(2);
  }
}
