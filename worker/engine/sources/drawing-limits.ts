// A replay is someone else's data, so the cost of drawing one tick of it is capped.
import type { Snapshot } from "../../../core/formats/replay/snapshots.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";

/** In one tick. The busiest tick of a recorded victory has 67 things and 62 events. */
const MOST = {
  enemies: 512,
  shots: 2048,
  pickups: 1024,
  warnings: 256,
  events: 256,
  allies: 32,
  props: 64,
  changes: 128,
};
/** Any amount but damage is drawn as a length or a count, and no room is this many pixels across. */
const LARGEST_DRAWN_AMOUNT = 1024;

function withDrawableAmount(event: GameEvent): GameEvent {
  const isDamage = event.type === "hit" || event.type === "crit";
  return isDamage ? event : { ...event, amount: Math.min(event.amount, LARGEST_DRAWN_AMOUNT) };
}

export function withinDrawingLimits({ picture, events, status }: Snapshot): Snapshot {
  return {
    picture: {
      ...picture,
      enemies: picture.enemies.slice(0, MOST.enemies),
      shots: picture.shots.slice(0, MOST.shots),
      pickups: picture.pickups.slice(0, MOST.pickups),
      warnings: picture.warnings.slice(0, MOST.warnings),
      allies: picture.allies.slice(0, MOST.allies),
      props: picture.props.slice(0, MOST.props),
      changes: picture.changes.slice(0, MOST.changes),
    },
    events: events.slice(0, MOST.events).map(withDrawableAmount),
    status,
  };
}
