// The few fights in which boons, temperings and relics are tried. Each takes an arena's options.

import { TUNING } from "../../../../core/content/tuning.ts";
import { afflict } from "../../../../worker/sim/combat/enemy-state.ts";
import { fireShot } from "../../../../worker/sim/combat/shots.ts";
import { addTelegraph } from "../../../../worker/sim/combat/telegraphs.ts";
import { sub } from "../../../../worker/sim/world.ts";
import { arena, EAST, hall, WEST } from "../arena.ts";

export const DUEL = hall("....@.a");
/** Only `a` is within reach. `b` is its neighbour, and `f` is far from everything. */
export const CROWD = hall(".....@.a.b.c.d.......f");
export const TRACK = hall(`@${".".repeat(30)}`);
const LONG_TICKS = 1e6;

/** Opens a fight. A test that wants to see every fight of a case passes a list as `staged`. */
export function stage(drawing, { staged, ...options }) {
  const fight = arena(drawing, options);
  staged?.push(fight);
  return fight;
}

export const crowd = (options) => stage(CROWD, options);
export const duel = (options) => stage(DUEL, options);
/** The crowd, with an `a` that any blow kills. */
export const frailCrowd = (options) => stage(CROWD, { ...options, health: { a: 0.5 } });
export const elsewhere = (row) => (options) => stage(hall(row), options);

/** A scene: a fight, and then each step in turn. */
export const scene =
  (open, ...steps) =>
  (options) => {
    const fight = open(options);
    for (const step of steps) step(fight);
    return fight;
  };

export const ailing =
  (...ailments) =>
  ({ world, enemies }) => {
    for (const id of ailments) afflict(world, enemies.a, id);
  };

/** Holds enemies in one part of their cycle. */
export const holdIn =
  (mode, marks = "a") =>
  ({ enemies }) => {
    for (const mark of marks) Object.assign(enemies[mark], { mode, until: LONG_TICKS });
  };

export const wait = (ticks) => (fight) => fight.play(ticks, { aim: EAST });
/** Long enough for any shot to land. */
export const settle = wait(100);
export const attack = (fight) => fight.attack(EAST);
export const dash = (fight) => fight.dash(EAST);
export const pulse = (fight) =>
  fight.play(TUNING.pulseTicks - (fight.roomState.time % TUNING.pulseTicks), { aim: EAST });
export const special = (fight) =>
  fight.play(1, { aim: EAST, special: true }).until(() => !fight.hero.special, { aim: EAST });

export function nextIsCritical({ hero }) {
  hero.primed = -1;
}

export function finisher(fight) {
  Object.assign(fight.hero, { combo: fight.world.powers.moves.combo - 1, comboUntil: LONG_TICKS });
  attack(fight);
}

/** The attack that follows a dash, made from where the hero stands. */
export function dashAttack(fight) {
  fight.hero.dashAttackUntil = LONG_TICKS;
  attack(fight);
}

function blowComing({ world, hero, roomState }) {
  const blow = { shape: "circle", source: "skeleton", brings: "blow", reach: sub(10) };
  addTelegraph(world, { ...blow, x: hero.x, y: hero.y, until: roomState.time + 4 });
}

/** Dashes east from under a blow that is about to fall. */
export function dodge(fight) {
  // Bodies are under nothing until a room's first tick has placed them.
  fight.play(1);
  blowComing(fight);
  dash(fight);
}

export function parry(fight) {
  blowComing(fight);
  special(fight);
}

/** Enemy shots that hang still, this far east of the hero. */
export const hostileShots =
  (...distancesPx) =>
  ({ world, hero }) => {
    for (const gap of distancesPx)
      fireShot(world, "lurker", { x: hero.x + sub(gap), y: hero.y }, WEST, { source: "ghost-mage" });
  };

/** Walks east for a while. */
export const walk = (ticks) => (fight) => fight.play(ticks, { aim: EAST, move: EAST });

export const windingUp =
  (mark = "a") =>
  (fight) => {
    const enemy = fight.enemies[mark];
    // As the enemies' own step would leave it in the next tick.
    Object.assign(enemy, { mode: "windup", move: 0, since: fight.roomState.time + 1, until: LONG_TICKS });
    fight.play(1, { aim: EAST });
  };

export function arriving(fight) {
  Object.assign(fight.enemies.a, { mode: "spawn", until: fight.roomState.time + 10 });
}

export function staggering(fight) {
  fight.enemies.a.strain = 1000;
  fight.play(1, { aim: EAST });
}

export function wounded({ runState }) {
  runState.hearts = 1;
}

export function specialSpent({ hero, world }) {
  hero.specialWait = 100 * world.powers.moves.special.rechargeTicks;
}

export function dashSpent({ hero }) {
  hero.dashes = 0;
}

export function relicsCharged({ hero, runState }) {
  hero.relicCharges = runState.build.relics.map(() => LONG_TICKS);
}

/** One bolt of a Storm Bell on a lone enemy. */
export const relicHit = scene(
  (options) => duel({ ...options, build: { relics: [{ id: "storm-bell", level: 1 }] } }),
  relicsCharged,
  wait(2),
);

/** Enemies that stand still, but are not rooted, so that a blow can move them. */
export const loose = (row) =>
  scene(
    (options) => stage(hall(row), { ...options, awake: "abcdef" }),
    (fight) => holdIn("recover", Object.keys(fight.enemies))(fight),
  );
