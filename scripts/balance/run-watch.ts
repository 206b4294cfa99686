import { EVENTS } from "../../core/content/dungeon/events.ts";
import { ticks } from "../../core/protocol/units.ts";
import type { Simulation } from "../../worker/sim/simulation.ts";
import { brokenIn } from "./invariants.ts";

const CHECK_EVERY_TICKS = 60;
/** A prime, so that it keeps in step with no weapon and no dash. */
const SAMPLE_TICKS = 7;
/** In a shorter boss fight, one wound's grace would be much of the time. */
const SHORTEST_FIGHT_TICKS = ticks(15);

export interface RunObservations {
  /** The invariants that failed at some point. */
  readonly broken: readonly string[];
  /** The greatest share of one boss fight, from 0 to 1, in which the hero could not be hurt. */
  readonly untouchable: number;
  /** Spent in a room that was visited before, or in a fight with no enemy that has finished arriving. */
  readonly idleTicks: number;
  /** The ids of those that were met. */
  readonly events: readonly string[];
}

/** Measures what a run's report does not hold. */
export class RunWatch {
  readonly #simulation: Simulation;
  readonly #broken = new Set<string>();
  readonly #bossFights = new Map<number, { ticks: number; untouchable: number }>();
  readonly #visited = new Set<string>();
  #visit = { room: "", isReturn: false };
  #idleTicks = 0;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  get observations(): RunObservations {
    const fights = [...this.#bossFights.values()].filter((fight) => fight.ticks >= SHORTEST_FIGHT_TICKS);
    const untouchable = Math.max(0, ...fights.map((fight) => fight.untouchable / fight.ticks));
    const { deeds } = this.#simulation.status().tally;
    const events = EVENTS.ids.filter((id) => deeds[`event:${id}`]);
    return { broken: [...this.#broken], untouchable, idleTicks: this.#idleTicks, events };
  }

  /** Call it after each tick and each grant. */
  look(): void {
    const simulation = this.#simulation;
    if (simulation.tick % CHECK_EVERY_TICKS === 0 || simulation.halted)
      for (const rule of brokenIn(simulation)) this.#broken.add(rule);
    if (simulation.tick % SAMPLE_TICKS === 0 && !simulation.halted) this.#sample();
  }

  #sample(): void {
    const { room, sealed, enemies } = this.#simulation.picture();
    const name = `${room.floor} ${room.id}`;
    if (name !== this.#visit.room) this.#visit = { room: name, isReturn: this.#visited.has(name) };
    this.#visited.add(name);
    const isWaiting = sealed && enemies.every(({ pose }) => pose === "spawn");
    if (sealed ? isWaiting && room.kind !== "boss" : this.#visit.isReturn) this.#idleTicks += SAMPLE_TICKS;
    if (room.kind !== "boss" || !sealed || isWaiting) return;
    const fight = this.#bossFights.get(room.floor) ?? { ticks: 0, untouchable: 0 };
    fight.ticks += SAMPLE_TICKS;
    if (this.#simulation.heroIsUntouchable) fight.untouchable += SAMPLE_TICKS;
    this.#bossFights.set(room.floor, fight);
  }
}
