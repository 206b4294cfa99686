import { cosine, QUARTER_TURN, sine, UNIT } from "../../core/math/angle.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import type { Input } from "../../core/protocol/input.ts";
import type { Door, Picture } from "../../core/protocol/picture.ts";
import type { Grant, Prompt } from "../../core/protocol/prompt.ts";
import { NO_PROMPT } from "../../core/protocol/prompt.ts";
import type { Outcome, RunSpec } from "../../core/protocol/run.ts";
import type { RunState } from "../../core/protocol/run-state.ts";
import type { Status } from "../../core/protocol/status.ts";
import { canTravelTo } from "../../core/rules/travel.ts";
import type { Physics } from "../kernel/physics.ts";
import { countDeed } from "./deeds.ts";
import { currentRoom, revealRewards, withoutClosedDoors } from "./dungeon/doors.ts";
import { planFloor } from "./dungeon/plan.ts";
import type { FloorPlan } from "./dungeon/planned-room.ts";
import { opposite, roomOf } from "./dungeon/planned-room.ts";
import { hashOf } from "./hash.ts";
import { pictureOf } from "./picture.ts";
import { beginTrial } from "./room/encounter.ts";
import { enterRoom } from "./room/enter-room.ts";
import { eventIn } from "./room/events.ts";
import { reachesFixture } from "./room/fixtures.ts";
import { applyGrant, raisePrompt } from "./room/prompts.ts";
import { takeStairs } from "./room/stairs.ts";
import { beginRun } from "./run-state.ts";
import { statusOf } from "./status.ts";
import { tick } from "./tick.ts";
import { px, type World } from "./world.ts";

/** How far past the middle of a doorway the hero has left the room. */
const EXIT_PX = 2;

/** One run. Its spec, the input of each tick and the grants decide it completely. */
export class Simulation {
  readonly spec: RunSpec;
  readonly #physics: Physics;
  #checkpoint: RunState;
  #world: World;
  /** The damage by source in each room that has been left. */
  readonly #earlierDamage: ReadonlyMap<string, number>[] = [];

  /** Begins the run, or resumes it at a door. It needs the physics to itself for as long as it is stepped. */
  constructor(physics: Physics, spec: RunSpec, checkpoint: RunState = beginRun(spec)) {
    this.spec = spec;
    this.#physics = physics;
    this.#checkpoint = checkpoint;
    this.#world = this.#worldAt(checkpoint, planFloor(spec, checkpoint.floor));
  }

  /** The run as it stood at the last door: a new object at each door, and never changed. */
  get checkpoint(): RunState {
    return this.#checkpoint;
  }

  get tick(): number {
    return this.#world.runState.tick;
  }

  get prompt(): Prompt | null {
    return this.#world.roomState.prompt;
  }

  get outcome(): Outcome | null {
    return this.#world.roomState.outcome;
  }

  /** While this is true, `step` does nothing. */
  get halted(): boolean {
    return this.prompt !== null || this.outcome !== null;
  }

  /** Whether an attack that reached the hero now would do nothing. */
  get heroIsUntouchable(): boolean {
    const { time, hero } = this.#world.roomState;
    return time < hero.untouchableUntil;
  }

  /** Since this object was made, in hundredths. A source is listed once for each visit in which it dealt any. */
  damageBySource(): [source: string, damage: number][] {
    return [...this.#earlierDamage, this.#world.damageBySource].flatMap((visit) => [...visit]);
  }

  step(input: Input): void {
    if (this.halted) return;
    const world = this.#world;
    tick(world, input);
    if (this.halted || world.roomState.stage !== "calm") return;

    const { runState } = world;
    const door = world.room.doors.find((each) => hasLeftBy(world, each));
    const { travelTo } = world.roomState;
    if (travelTo !== null) {
      const { kind } = roomOf(world.plan, travelTo);
      if (!runState.rooms[travelTo]?.visited)
        countDeed(world, kind === "secret" ? "secret-rooms" : "undercrofts");
      const [exit] = roomOf(withoutClosedDoors(world.plan, runState.rooms), travelTo).exits;
      Object.assign(runState, { room: travelTo, entrance: exit?.side ?? null });
      this.#enterNextRoom();
    } else if (door) {
      Object.assign(runState, { room: door.to, entrance: opposite(door.side) });
      this.#enterNextRoom();
    } else if (reachesFixture(world)) this.#useFixture();
  }

  /** False, with nothing changed, unless the rules allow this answer to the open prompt, or this journey. */
  grant(grant: Grant): boolean {
    if (grant.prompt !== NO_PROMPT) return applyGrant(this.#world, grant);
    const { travel, prompt: _, ...others } = grant;
    const isAllowed =
      travel !== undefined && Object.keys(others).length === 0 && canTravelTo(this.status(), travel);
    if (isAllowed) this.#world.roomState.travelTo = travel;
    return isAllowed;
  }

  /** What has happened since the last call. */
  takeEvents(): GameEvent[] {
    return this.#world.events.splice(0);
  }

  picture(): Picture {
    return pictureOf(this.#world);
  }

  status(): Status {
    return statusOf(this.#world);
  }

  /** Eight hex digits over the whole state. */
  hash(): string {
    return hashOf([this.#world.runState, this.#world.roomState]);
  }

  #useFixture(): void {
    const world = this.#world;
    const { kind } = world.room;
    if (kind === "trial") beginTrial(world);
    else if (kind === "boss") {
      takeStairs(world);
      this.#enterNextRoom();
    } else if (kind === "event" || kind === "secret" || kind === "undercroft") {
      const met = `event:${eventIn(world)}` as const;
      if (!world.runState.tally.deeds[met]) countDeed(world, met);
      raisePrompt(world, "event");
    } else if (kind !== "start" && kind !== "combat") raisePrompt(world, kind);
  }

  #enterNextRoom(): void {
    const { runState, plan, room } = this.#world;
    this.#earlierDamage.push(this.#world.damageBySource);
    this.#checkpoint = runState;
    this.#world = this.#worldAt(
      runState,
      runState.floor === room.floor ? plan : planFloor(this.spec, runState.floor),
    );
  }

  #worldAt(checkpoint: RunState, plan: FloorPlan): World {
    const runState = structuredClone(checkpoint);
    const record = runState.rooms[runState.room];
    // Entering a branch closes the other, which decides the doors.
    if (record) record.visited = true;
    revealRewards(this.spec, runState, plan);
    return enterRoom(this.#physics, this.spec, runState, plan, currentRoom(this.spec, runState, plan));
  }
}

function hasLeftBy({ roomState: { hero } }: World, { side, x, y }: Door): boolean {
  const outward = side * QUARTER_TURN;
  return (px(hero.x) - x) * cosine(outward) + (px(hero.y) - y) * sine(outward) >= EXIT_PX * UNIT;
}
