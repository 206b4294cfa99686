import { markAt, TILE } from "../../../core/content/dungeon/tiles.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import type { EnemyKind } from "../../../core/content/enemies/enemy.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { HALF_TURN, type Point, radiansOf } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture, RoomView } from "../../../core/protocol/picture.ts";
import { glow, OPAQUE, type SpriteFrame } from "../canvas.ts";
import { isMirrored, lastSheetOf } from "../figures/figures.ts";
import { onGround } from "../room/ground.ts";
import { BOSS_BODY_TICKS, burstIntoName, spillBoss } from "../text/name-burst.ts";
import type { VisualEffects } from "./visual-effects.ts";

const COLLAPSE_TICKS = 22;
const SHUDDER_TICKS = 40;
/** A corpse is a dark shape on the floor, which cannot be taken for the living. */
const CORPSE = { opacity: 100, tint: PALETTE.black, tintAmount: 110 };
/** How far a corpse reaches from where it fell. */
const CORPSE_PX = 7;

function isBesidePit({ tiles }: RoomView, { x, y }: Point): boolean {
  const steps = [-CORPSE_PX, 0, CORPSE_PX];
  return steps.some((dx) => steps.some((dy) => markAt(tiles, x + dx, y + dy) === TILE.pit));
}

function mirrorsToFaceBlow({ kind, angle }: GameEvent): boolean {
  return isMirrored({ kind, angle: angle + HALF_TURN });
}

/** Plays the death strip as a shadow behind the letters, then leaves its last frame on the ground, unless it would hang over a pit. */
function collapse(vfx: VisualEffects, event: GameEvent, room: RoomView, ticks: number): void {
  const { canvas } = vfx;
  const { x, y } = event;
  const flip = mirrorsToFaceBlow(event);
  const sheet = lastSheetOf(event.kind);
  const frameAt = (progress: number): SpriteFrame => canvas.frameAt(`${sheet}.death`, progress);
  const leave = (): void => onGround(canvas, () => canvas.stand(frameAt(1), x, y, { flip, ...CORPSE }));
  const draw = (progress: number): void =>
    canvas.stand(frameAt(progress), x, y, {
      flip,
      tint: CORPSE.tint,
      tintAmount: Math.round(OPAQUE - (OPAQUE - CORPSE.tintAmount) * progress ** 2),
      opacity: Math.round(OPAQUE * (1 - 0.6 * progress)),
    });
  vfx.add("floor", ticks, draw, { done: isBesidePit(room, { x, y }) ? undefined : leave });
}

/** A boss shudders while light breaks out of it, turns into words, and then bursts. */
function showBossDeath(vfx: VisualEffects, event: GameEvent, kind: EnemyKind, picture: Picture): void {
  const { canvas } = vfx;
  const chest = { x: event.x, y: event.y - 8 };
  const colour = kind.aura ?? "gold2";
  vfx.add("strike", SHUDDER_TICKS, (progress) => {
    for (let ray = 0; ray < 9 * progress; ray++)
      canvas.ring(
        chest.x,
        chest.y,
        4,
        26 + 30 * progress,
        glow(ray % 2 ? "gold2" : "gold3"),
        230,
        ray * 2.4 + progress,
        0.04,
      );
    const style = {
      flip: mirrorsToFaceBlow(event),
      tint: PALETTE.white,
      tintAmount: Math.round(OPAQUE * progress),
      glow: true,
    };
    canvas.stand(
      canvas.frame(`${lastSheetOf(kind.id)}.hurt`),
      event.x + ((vfx.clock >> 1) % 2),
      event.y,
      style,
    );
  });
  for (let tick = 1; tick < SHUDDER_TICKS; tick += 7) {
    const at = { x: chest.x + (mix(tick, 1) % 17) - 8, y: chest.y + (mix(tick, 2) % 17) - 6 };
    vfx.after(tick, () => vfx.sparks(at, 10, "white", colour, { speed: 1.6 }));
  }
  vfx.shake(6);
  vfx.after(SHUDDER_TICKS, () => {
    collapse(vfx, event, picture.room, 3 * COLLAPSE_TICKS);
    spillBoss(vfx, event, kind, picture);
  });
  vfx.after(SHUDDER_TICKS + BOSS_BODY_TICKS, () => {
    vfx.sparks(chest, 24, kind.gore, colour, { speed: 3, lifeTicks: 60, drag: 0.94 });
    vfx.briefLight(chest, 70, "gold3", 24);
    vfx.shake(20);
    vfx.flash("gold3");
  });
}

export function showDeath(vfx: VisualEffects, event: GameEvent, picture: Picture): void {
  const { room } = picture;
  const kind = ENEMIES.get(event.kind);
  if (markAt(room.tiles, event.x, event.y) === TILE.pit) {
    const { canvas } = vfx;
    const sink = (progress: number): void =>
      canvas.stand(canvas.frame(`${kind.id}.hurt`), event.x, event.y + Math.round(6 * progress), {
        opacity: Math.round(OPAQUE * (1 - progress)),
      });
    vfx.add("floor", COLLAPSE_TICKS, sink);
  } else if (isBoss(kind)) showBossDeath(vfx, event, kind, picture);
  else {
    collapse(vfx, event, room, COLLAPSE_TICKS);
    burstIntoName(vfx, event, kind, picture);
    vfx.sparks(event, 4, kind.gore, "stone2", {
      direction: radiansOf(event.angle),
      spread: 1.5,
      speed: 2,
      gravity: 0.06,
      lifeTicks: 24,
    });
    vfx.shake(2);
  }
}
