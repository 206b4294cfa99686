// The one thing in a room that the hero can walk up to and use.
import { TUNING } from "../../../core/content/tuning.ts";
import { distance } from "../../../core/math/angle.ts";
import type { RoomKind } from "../../../core/protocol/picture.ts";
import { middleOf } from "../dungeon/layout.ts";
import { undercroftOf } from "../dungeon/undercroft.ts";
import { inSubpixels, sub, type World } from "../world.ts";
import { eventIn } from "./events.ts";

const FIXTURES: Partial<Record<RoomKind, string>> = {
  treasure: "chest",
  merchant: "merchant",
  shrine: "shrine",
  fountain: "fountain",
  trial: "trial",
  boss: "stairs",
};
const USE_RANGE = sub(TUNING.fixtureUseRange);
/** The hero must step this far away before it can be used again. */
const REARM_RANGE = sub(TUNING.fixtureRearmRange);

export function placeFixture(world: World): void {
  const { roomState, room, spec } = world;
  const kind = FIXTURES[room.kind] ?? eventIn(world);
  if (!kind) return;
  // Stairs open in the middle of the boss room, but to one side if the hero stands there.
  const { x, y } = inSubpixels(
    room.kind === "undercroft" ? undercroftOf(spec.seed, room.floor).lectern : middleOf(room),
  );
  const aside =
    distance(roomState.hero, { x, y }) > REARM_RANGE ? 0 : 2 * REARM_RANGE * (roomState.hero.x < x ? 1 : -1);
  roomState.fixture = { kind, x: x + aside, y, armed: true };
}

/** True on the tick that the hero walks up to it. */
export function reachesFixture({ roomState: { fixture, hero }, record }: World): boolean {
  if (!fixture || record.taken) return false;
  const gap = distance(hero, fixture);
  const used = fixture.armed && gap <= USE_RANGE;
  fixture.armed = !used && (fixture.armed || gap > REARM_RANGE);
  return used;
}
