// What each event looks like.

import { BOONS } from "../../../core/content/boons/all.ts";
import { SCHOOLS } from "../../../core/content/boons/school.ts";
import { AILMENTS, type AilmentId } from "../../../core/content/combat/ailments.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { nearest, type Point, radiansOf, stepFrom } from "../../../core/math/angle.ts";
import { mix } from "../../../core/math/random.ts";
import type { EventType, GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import { CHEST_PX, glow, OPAQUE } from "../canvas.ts";
import { muted } from "../colours.ts";
import { blast, burst } from "./bursts.ts";
import { showDeath } from "./deaths.ts";
import { showEntrance, showPhase } from "./entrances.ts";
import { MOVE_VISUALS, streak } from "./move-visuals.ts";
import { ROOM_VISUALS } from "./room-visuals.ts";
import type { EventVisual, VisualEffects } from "./visual-effects.ts";

/** The colour of what a relic or boon does, where it is not an ailment's or plain fire. */
const SOURCE_COLOURS: Readonly<Record<string, ColourName>> = {
  "grave-light": "teal4",
  "dawn-lance": "gold3",
  "storm-bell": "blue5",
  "doom-knell": "violet4",
  "wisp-lantern": "teal4",
  "wild-hunt": "teal4",
  "bone-shards": "bone2",
  "ossuary-storm": "bone2",
  censer: "green4",
  lodestone: "gold2",
  "thermal-shock": "white",
  "black-ice": "teal4",
  "plague-fire": "green5",
  grimoire: "teal4",
  "doomsday-book": "gold3",
  "full-stop": "white",
  "the-end": "gold3",
  "question-hook": "violet4",
  inquisition: "violet4",
  gargoyle: "teal4",
  "pilgrims-staff": "blue4",
  "spring-tide": "blue4",
  garrotte: "stone5",
  pincushion: "stone5",
  aftershock: "earth4",
  "slag-link": "fire2",
  "rib-crown": "bone2",
};
/** Lightning is left out while there are this many bursts and bolts. */
const MOST_WITH_LIGHTNING = 7;
const RISING = { direction: -Math.PI / 2, spread: 1.2, speed: 0.7, gravity: -0.02, lifeTicks: 30 };

function colourOf(source: string, otherwise: ColourName): ColourName {
  const school = BOONS.find(source)?.schools?.[0];
  return (
    AILMENTS[source as AilmentId]?.colour ??
    SOURCE_COLOURS[source] ??
    (school ? SCHOOLS[school].colour : otherwise)
  );
}

function lightning(vfx: VisualEffects, from: Point, to: Point, colour: ColourName): void {
  if (vfx.count("burst") >= MOST_WITH_LIGHTNING) return;
  const joints = 5;
  const seed = vfx.clock + from.x;
  vfx.add("burst", 10, (progress) => {
    const { raster, x, y } = vfx.canvas;
    const joint = (nth: number): [number, number] => {
      const jitter = (axis: number): number =>
        nth % joints === 0 ? 0 : (mix(seed + Math.floor(progress * 3), 2 * nth + axis) % 5) - 2;
      const along = (start: number, end: number): number =>
        Math.round(start + ((end - start) * nth) / joints);
      return [x + along(from.x, to.x) + jitter(0), y + along(from.y, to.y) - CHEST_PX + jitter(1)];
    };
    for (let nth = 0; nth < joints; nth++)
      raster.line(...joint(nth), ...joint(nth + 1), 1, muted(progress < 0.3 ? "white" : colour), OPAQUE);
  });
  vfx.briefLight(to, 14, "blue4");
}

const hit: EventVisual = (vfx, event, picture) => {
  const { kind, x, y, angle } = event;
  const crit = event.type === "crit";
  const ailment = AILMENTS[kind as AilmentId];
  if (ailment) {
    vfx.sparks(event, 3, ailment.colour, ailment.colour, RISING);
    return;
  }
  // What follows from a blow has a look of its own, and there may be dozens in a tick.
  if (!crit && (BOONS.find(kind) || RELICS.find(kind))) {
    vfx.sparks(event, 2, colourOf(kind, "white"), "stone3", { lifeTicks: 10 });
    return;
  }
  const gore = ENEMIES.find(nearest(event, picture.enemies)?.kind ?? "")?.gore ?? "bone2";
  vfx.sparks(event, crit ? 12 : 6, crit ? "gold3" : colourOf(kind, "white"), gore, {
    direction: radiansOf(angle),
    spread: 0.8,
    speed: 1.9,
  });
  vfx.add("air", 4, (progress) =>
    vfx.canvas.ray(
      x,
      y - CHEST_PX,
      radiansOf(angle) + 1.1,
      -5 + 3 * progress,
      5 - 3 * progress,
      1,
      glow("white"),
      OPAQUE,
    ),
  );
  if (crit) vfx.shake(4);
};

const strike: EventVisual = (vfx, event) => {
  const { kind, x, y, amount: reach } = event;
  const radians = radiansOf(event.angle);
  // No brighter than its telegraph was, since a boss strikes many times a second.
  const paint = (progress: number): number => glow(progress < 0.4 ? "red4" : "red3");
  if (kind === "lane")
    vfx.add("strike", 10, (progress) =>
      vfx.canvas.ray(
        x,
        y,
        radians,
        0,
        reach,
        Math.ceil(4 * (1 - progress)),
        paint(progress),
        200 * (1 - progress),
      ),
    );
  else if (kind === "cone")
    vfx.add("strike", 10, (progress) =>
      vfx.canvas.ring(
        x,
        y,
        reach * (0.8 + 0.2 * progress),
        reach,
        paint(progress),
        200 * (1 - progress),
        radians,
        1.05,
      ),
    );
  // It has no rim, or it would look like the next telegraph.
  else
    vfx.add("strike", 8, (progress) =>
      vfx.canvas.ring(x, y, 0, reach, paint(progress), 130 * (1 - progress)),
    );
  if (kind !== "lane")
    vfx.sparks(event, Math.min(20, reach), "bone2", "stone2", { speed: reach / 9, gravity: 0.05 });
  if (reach > 15 || kind === "wall") vfx.shake(6);
};

function celebrate(colour: ColourName, faded: ColourName, radius: number): EventVisual {
  return (vfx, event) => {
    burst(vfx, { x: event.x, y: event.y - CHEST_PX }, radius, colour);
    vfx.sparks(event, radius, colour, faded, { ...RISING, spread: Math.PI, speed: 1.5 });
    vfx.briefLight(event, radius + 12, colour, 16);
  };
}

const EVENT_VISUALS: Readonly<Partial<Record<EventType, EventVisual>>> = {
  ...MOVE_VISUALS,
  ...ROOM_VISUALS,
  hit,
  crit: hit,
  strike,
  kill: showDeath,
  revive: celebrate("gold3", "gold1", 36),
  "power-up": celebrate("gold2", "fire2", 18),
  empower: (vfx, event) => vfx.sparks(event, 6, colourOf(event.kind, "gold2"), "stone3", RISING),
  spark: (vfx, event) => vfx.sparks(event, 4, SHOTS.get(event.kind).colour, "stone2", { lifeTicks: 10 }),
  parry: (vfx, event) =>
    vfx.sparks(stepFrom(event, event.angle, -5), 7, "gold3", "fire2", {
      direction: radiansOf(event.angle) + Math.PI,
      spread: 1.2,
      speed: 1.8,
    }),
  xp: (vfx, event) => vfx.sparks(event, 2, "teal4", "teal2", { ...RISING, lifeTicks: 14 }),
  bolt: (vfx, event) =>
    lightning(vfx, { x: event.x + 4, y: event.y - 36 }, event, colourOf(event.kind, "blue4")),
  arc: (vfx, event) =>
    lightning(vfx, event, stepFrom(event, event.angle, event.amount), colourOf(event.kind, "blue4")),
  fall: (vfx, event) => vfx.sparks(event, 10, "blue5", "blue1", { speed: 0.8, gravity: 0.04 }),
  seal: (vfx) => vfx.shake(4),
  gold(vfx, event) {
    const { canvas } = vfx;
    for (let nth = 0; nth < Math.min(event.amount, 12); nth++) {
      const drift = (mix(vfx.clock, nth) % 17) - 8;
      const draw = (progress: number): void =>
        canvas.centre(
          canvas.frame("pickup.coin", progress * 8),
          event.x + Math.round(drift * progress),
          event.y - 4 - Math.round(44 * progress * (1 - 0.8 * progress)),
        );
      vfx.add("air", 26, draw, { delay: 3 * nth });
    }
  },
  hurt(vfx, event) {
    vfx.sparks(event, 14, "red1", "red1", { speed: 1.8, gravity: 0.06, paint: glow("red3") });
    vfx.shake(10);
    vfx.flash("red2");
  },
  block(vfx, event) {
    burst(vfx, { x: event.x, y: event.y - CHEST_PX }, 16, "blue5");
    vfx.shake(5);
  },
  heal(vfx, event) {
    vfx.sparks(event, 10, "white", "teal4", RISING);
    vfx.add("air", 30, (progress) =>
      vfx.canvas.centre(vfx.canvas.frame("pickup.heart"), event.x, event.y - 14 - Math.round(6 * progress)),
    );
  },
  death(vfx, event) {
    vfx.sparks(event, 30, "blue5", "blue2", { ...RISING, spread: Math.PI, lifeTicks: 70 });
    vfx.shake(16);
  },
  blast: (vfx, event) => blast(vfx, event, event.amount, colourOf(event.kind, "fire2")),
  beam(vfx, { kind, x, y, angle, amount }) {
    vfx.add("floor", 12, (progress) => {
      vfx.canvas.ray(
        x,
        y - CHEST_PX,
        radiansOf(angle),
        5,
        amount,
        progress < 0.5 ? 3 : 1,
        muted(colourOf(kind, "teal4")),
        200,
      );
      if (progress < 0.5)
        vfx.canvas.ray(x, y - CHEST_PX, radiansOf(angle), 5, amount, 1, muted("white"), OPAQUE);
    });
  },
  blink(vfx, event) {
    for (const at of [event, stepFrom(event, event.angle, event.amount)])
      vfx.sparks(at, 12, "violet4", "violet2");
    if (event.kind === "hero") streak(vfx, event, event.angle, event.amount, "violet3");
  },
  mend(vfx, event) {
    vfx.sparks(event, 8, "green5", "green3", RISING);
    vfx.add("air", 14, () =>
      vfx.canvas.ray(
        event.x,
        event.y - CHEST_PX,
        radiansOf(event.angle),
        0,
        event.amount,
        1,
        glow("green4"),
        180,
      ),
    );
  },
  spawn: showEntrance,
  phase: showPhase,
};

export function showEvent(vfx: VisualEffects, event: GameEvent, picture: Picture): void {
  EVENT_VISUALS[event.type]?.(vfx, event, picture);
}
