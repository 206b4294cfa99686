// Runs that begin at the door of a particular room, for tests and pictures of what is met there.

import { DILEMMAS } from "../../core/content/dungeon/events.ts";
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { bossOf } from "../../core/rules/bosses.ts";
import { statsOf } from "../../core/rules/stats.ts";
import { planFloor } from "../../worker/sim/dungeon/plan.ts";
import { beginFloor, beginRun } from "../../worker/sim/run-state.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { kernel } from "./kernel.ts";

/**
 * The spec and checkpoint of the first seed with a room that `isWanted(room, spec, plan)` on this floor. The hero has
 * 100 gold, and any `build` given. `momentOf(spec, checkpoint)` makes a stored run of it.
 */
export function atRoom(floor, isWanted, { build = {}, ...loadout } = {}) {
  for (let nth = 0; nth < 500; nth++) {
    const spec = specOf(seedFromText(`place ${nth}`), loadout);
    const plan = planFloor(spec, floor);
    const room = plan.find((each) => isWanted(each, spec, plan));
    if (!room) continue;
    const run = beginRun(spec);
    for (let next = 2; next <= floor; next++) beginFloor(spec, run, next);
    run.build = { ...run.build, ...build };
    const place = { room: room.id, entrance: room.exits[0]?.side ?? null };
    return {
      spec,
      checkpoint: { ...run, ...place, tick: 1, gold: 100, hearts: statsOf(run.build).maxHearts },
    };
  }
  throw new Error("No seed has such a room.");
}

export function simulationAt({ spec, checkpoint }) {
  return new Simulation(kernel.physics(), spec, checkpoint);
}

export function atBoss(id, options) {
  const floor = 1 + FLOORS.findIndex(({ bosses }) => bosses.includes(id));
  return atRoom(floor, ({ kind }, spec) => kind === "boss" && bossOf(spec, floor) === id, options);
}

export function atEvent(id, options) {
  const kind = DILEMMAS.some((event) => event.id === id)
    ? "event"
    : id === "lectern"
      ? "undercroft"
      : "secret";
  const holdsIt = (room, spec) => {
    const checkpoint = { ...beginRun(spec), room: room.id };
    return simulationAt({ spec, checkpoint }).picture().fixture.kind === id;
  };
  return atRoom(1, (room, spec) => room.kind === kind && holdsIt(room, spec), options);
}

/** A fight that has a cracked wall. */
export function atCrack(options, floor = 1) {
  return atRoom(
    floor,
    ({ kind, exits }, _, plan) => kind === "combat" && exits.some(({ to }) => plan[to].kind === "secret"),
    options,
  );
}

export function atUndercroft(options, floor = 1) {
  return atRoom(floor, ({ kind }) => kind === "undercroft", options);
}
