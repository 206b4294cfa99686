import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, type Point, stepFrom } from "../../../core/math/angle.ts";
import type { Build } from "../../../core/protocol/run.ts";
import type { Orb } from "../state.ts";
import { emit, powersOf, sub, type World } from "../world.ts";

/** Subpixels a tick, added each tick. */
const ORB_ACCELERATION = sub(TUNING.orbAcceleration);

export function earnGold(world: World, gold: number, at: Point, source: string): void {
  const { runState } = world;
  const hundredths = runState.goldDust + gold * world.powers.stats.goldGain;
  const amount = Math.floor(hundredths / 100);
  runState.goldDust = hundredths % 100;
  runState.gold += amount;
  runState.tally.goldEarned += amount;
  emit(world, "gold", at, { kind: source, amount });
}

/** Heals by hundredths of a heart, and returns how many were used. Only whole hearts absorb damage. */
export function heal(world: World, hundredths: number, source: string): number {
  const { runState } = world;
  // Healing on the tick that the hero dies does not prevent the death.
  if (runState.hearts === 0) return 0;
  const before = runState.hearts * 100 + runState.mend;
  const after = Math.min(before + hundredths, world.powers.stats.maxHearts * 100);
  const gained = Math.floor(after / 100) - runState.hearts;
  runState.hearts += gained;
  runState.mend = after % 100;
  if (gained > 0) emit(world, "heal", world.roomState.hero, { kind: source, amount: gained });
  return after - before;
}

/** A new max heart comes full, and a new shield is up at once. */
export function setBuild(world: World, build: Build): void {
  const { runState, roomState } = world;
  const before = world.powers.stats;
  runState.build = build;
  world.powers = powersOf(build);
  const { maxHearts, shield } = world.powers.stats;
  runState.hearts = Math.min(maxHearts, runState.hearts + Math.max(0, maxHearts - before.maxHearts));
  if (runState.hearts === maxHearts) runState.mend = 0;
  roomState.hero.shield = Math.max(0, roomState.hero.shield + shield - before.shield);
  roomState.hero.dashes = Math.min(roomState.hero.dashes, world.powers.stats.dashCharges);
}

export function dropOrb(
  { roomState }: World,
  at: Point,
  kind: Orb["kind"],
  amount: number,
  delayTicks = 0,
): void {
  roomState.orbs.push({
    id: roomState.nextId++,
    kind,
    amount,
    since: roomState.time + delayTicks,
    x: at.x,
    y: at.y,
    speed: 0,
  });
}

/** Orbs fly through walls, so none is ever out of reach. */
export function stepOrbs(world: World): void {
  const { roomState, runState } = world;
  roomState.orbs = roomState.orbs.filter((orb) => {
    const gap = distance(orb, roomState.hero);
    const isDue = orb.kind === "torn-heart" && roomState.time - orb.since >= TUNING.tornHeartTicks;
    const attracted = isDue || orb.speed > 0 || roomState.stage !== "fight" || gap <= sub(TUNING.magnetRange);
    if (!attracted || roomState.time - orb.since < TUNING.orbRestTicks) return true;
    orb.speed += ORB_ACCELERATION;
    if (gap > orb.speed + roomState.hero.radius) {
      Object.assign(orb, stepFrom(orb, angleTo(orb, roomState.hero), orb.speed));
      return true;
    }
    if (orb.kind !== "xp") heal(world, 100 * orb.amount, "heart");
    else {
      runState.xp += orb.amount;
      emit(world, "xp", roomState.hero, { amount: orb.amount });
    }
    return false;
  });
}
