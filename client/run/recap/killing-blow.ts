// Works out from a recording's pictures what killed the hero. Events name only the kind of killer.
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Snapshot } from "../../../core/formats/replay/snapshots.ts";
import { distance, nearest, type Point, stepFrom } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Figure, TelegraphView, Thing } from "../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../core/protocol/telegraph-shape.ts";

/** Pictures are rounded to pixels, and a tick old when the blow lands. */
const REACH_PX = TUNING.heroRadius + 2;
/** The furthest that a shot can be from the hero a tick before it hits him. */
const SHOT_REACH_PX = 12;
/** A shot or a lunge is a danger for this far before and behind where it is. */
const PATH_PX = 60;
/** What strikes or shoots without being an enemy or a prop. */
const TRAPS = ["darts", "scythe"];

export interface KillingBlow {
  /** The id of the enemy's kind, or of the hazard, prop or change to the room. */
  readonly source: string;
  /** A telegraphed `blow`, a `shot`, a `lunge`, `ground` that an attack left, an enemy's `touch`, or a `tile`. */
  readonly form: "blow" | "shot" | "lunge" | "ground" | "touch" | "tile";
  /** The tick before it landed. */
  readonly before: Snapshot;
  /** Where the hero was. */
  readonly at: Point;
  /** Where it hurt; absent for a tile. */
  readonly area?: TelegraphView;
  /** How long it could be seen coming, if it could. */
  readonly warningTicks?: number;
  readonly enemy?: Figure;
  readonly shot?: Thing;
  /** The telegraph of a lunge. */
  readonly lane?: TelegraphView;
}

type Cause = Omit<KillingBlow, "source" | "before" | "at">;

function pathOf(thing: Thing, width: number): TelegraphView {
  return {
    ...thing,
    ...stepFrom(thing, thing.angle, -PATH_PX),
    kind: "lane",
    reach: 2 * PATH_PX,
    width,
    lasts: 0,
  };
}

function causeOf(hurt: GameEvent, earlier: readonly Snapshot[], before: Snapshot, last: Snapshot): Cause {
  const kind = ENEMIES.find(hurt.kind);
  if (!kind && !TRAPS.includes(hurt.kind) && !PROPS.find(hurt.kind)) return { form: "tile" };
  const { warnings, shots, enemies } = before.picture;
  const { time } = last.picture;
  /** The enemy of the killer's kind that was nearest to a point at some time, and is still there. */
  const enemyAt = (when: number, at: Point, preferred: (enemy: Figure) => boolean): Figure | undefined => {
    const then = (earlier.find(({ picture }) => picture.time >= when) ?? before).picture.enemies;
    const alike = then.filter((enemy) => enemy.kind === hurt.kind);
    const { id } = nearest(at, alike.filter(preferred)) ?? nearest(at, alike) ?? {};
    return enemies.find((enemy) => enemy.id === id);
  };
  /** The telegraph that a shot or a lunge set out along. */
  const lineOf = (shape: "aim" | "lane", { angle, since }: Thing): TelegraphView | undefined =>
    earlier
      .flatMap(({ picture }) => picture.warnings)
      .findLast((each) => each.kind === shape && each.angle === angle && each.since < since);
  const underHero = warnings.filter((each) => distanceOutside(each, hurt) <= REACH_PX);
  const due = underHero.filter(({ since, lasts }) => since + lasts <= time);

  const blow = due.find((each) =>
    last.events.some(
      ({ type, kind: shape, x, y }) =>
        type === "strike" && shape === each.kind && x === each.x && y === each.y,
    ),
  );
  if (blow) {
    const enemy = enemyAt(blow.since, blow, ({ since }) => since === blow.since);
    return { form: "blow", area: blow, warningTicks: blow.lasts, enemy };
  }
  const spent = shots.filter(
    (each) =>
      SHOTS.find(each.kind)?.hostile &&
      distance(each, hurt) <= SHOT_REACH_PX &&
      !last.picture.shots.some(({ id }) => id === each.id),
  );
  const shot = nearest(hurt, spent);
  if (shot) {
    const fired = earlier.flatMap(({ picture }) => picture.shots).find(({ id }) => id === shot.id) ?? shot;
    // Only a boss writes letters while it lives. Any others are the last words of the slain.
    const isFromTheSlain = shot.kind === "letter" && kind !== undefined && !isBoss(kind);
    const enemy = isFromTheSlain ? undefined : enemyAt(shot.since, fired, ({ pose }) => pose === "attack");
    return {
      form: "shot",
      area: pathOf(shot, 2),
      warningTicks: time - (lineOf("aim", fired) ?? shot).since,
      enemy,
      shot,
    };
  }
  // A shot from close by hits on the tick that it is fired, and so is in no picture.
  const aim = due.find((each) => each.kind === "aim");
  if (aim) return { form: "shot", area: aim, warningTicks: aim.lasts, enemy: enemyAt(time, aim, () => true) };

  const enemy = enemyAt(time, hurt, () => true);
  const isTouching = kind && enemy && distance(enemy, hurt) <= kind.radiusPx + SHOT_REACH_PX;
  const move = kind?.moves.find(({ id }) => id === enemy?.using);
  if (isTouching && move?.acts.some((act) => act.do === "lunge")) {
    const lane = lineOf("lane", { ...enemy, since: time });
    return {
      form: "lunge",
      area: pathOf(enemy, kind.radiusPx),
      lane,
      warningTicks: lane && time - lane.since,
      enemy,
    };
  }
  const ground = underHero.find((each) => each.kind === "ground");
  if (ground) return { form: "ground", area: ground };
  const body =
    enemy && ({ ...enemy, kind: "circle", reach: kind?.radiusPx ?? 0, width: 0, lasts: 0 } as const);
  return { form: "touch", area: body, enemy };
}

/** Null unless the snapshots end in the hero's death, with a tick before it. */
export function killingBlowIn(snapshots: readonly Snapshot[]): KillingBlow | null {
  const [before, last] = [snapshots.at(-2), snapshots.at(-1)];
  const hurt = last?.events.findLast(({ type }) => type === "hurt");
  if (!before || !last || !hurt || last.status.hearts > 0) return null;
  return { source: hurt.kind, before, at: hurt, ...causeOf(hurt, snapshots.slice(0, -1), before, last) };
}
