import { FlowField } from "../../../core/content/dungeon/flow-field.ts";
import { CRACK } from "../../../core/content/dungeon/props.ts";
import { flagsOf, markAt, middlesOf, STOPS_WALKERS, TILE } from "../../../core/content/dungeon/tiles.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { HALF_TURN, type Point, QUARTER_TURN, stepFrom, wrapAngle } from "../../../core/math/angle.ts";
import { streamOf } from "../../../core/math/random.ts";
import type { RoomView } from "../../../core/protocol/picture.ts";
import type { RunSpec } from "../../../core/protocol/run.ts";
import type { RunState } from "../../../core/protocol/run-state.ts";
import { TILE_PX } from "../../../core/protocol/units.ts";
import { difficultyOf } from "../../../core/rules/pacts.ts";
import type { Physics } from "../../kernel/physics.ts";
import { layOutRoom, middleOf } from "../dungeon/layout.ts";
import type { FloorPlan } from "../dungeon/planned-room.ts";
import { roomOf } from "../dungeon/planned-room.ts";
import { undercroftOf } from "../dungeon/undercroft.ts";
import { indexBodies } from "../space.ts";
import { type Hero, LONG_AGO, type RoomState } from "../state.ts";
import { emit, inSubpixels, powersOf, sub, type World } from "../world.ts";
import { groundOf } from "./changes.ts";
import { isPractice, wavesOf } from "./encounter.ts";
import { beginFight } from "./fight.ts";
import { placeFixture } from "./fixtures.ts";
import { raisePrompt } from "./prompts.ts";
import { addProp, standProps } from "./props.ts";

/** From the middle of a doorway to where the hero stands on entering. */
const ENTRY_PX = TILE_PX + 1;

function newHero({ x, y }: Point, aim: number, dashes: number, shield: number): Hero {
  return {
    x,
    y,
    radius: sub(TUNING.heroRadius),
    pushX: 0,
    pushY: 0,
    aim,
    heading: aim,
    walking: false,
    struckAt: LONG_AGO,
    swing: null,
    swings: 0,
    combo: 0,
    comboUntil: LONG_AGO,
    special: null,
    specialWait: 0,
    specialOwed: false,
    specialBuffer: 0,
    mark: null,
    driftX: 0,
    driftY: 0,
    dash: null,
    dashEndedAt: LONG_AGO,
    dashAttackUntil: LONG_AGO,
    hastyUntil: LONG_AGO,
    refundedAt: LONG_AGO,
    breath: 100 * TUNING.breathTicks,
    surgeUntil: LONG_AGO,
    dashesMade: 0,
    dashes,
    recharge: 0,
    attackBuffer: 0,
    dashBuffer: 0,
    attackHeld: false,
    untouchableUntil: 0,
    shield,
    primed: 0,
    soak: 0,
    safeX: x,
    safeY: y,
    relicCharges: [],
    scorch: 0,
    specialAt: LONG_AGO,
    hasStood: false,
  };
}

function newRoomState(spec: RunSpec, { floor, room }: RunState, hero: Hero): RoomState {
  return {
    time: 0,
    hitStop: 0,
    nextId: 1,
    stage: "calm",
    fightSince: 0,
    damageBefore: 0,
    killTimes: [],
    allies: [],
    props: [],
    changes: [],
    prize: null,
    stageAt: 0,
    wavesSent: 0,
    trialEnds: 0,
    kills: 0,
    healed: {},
    heroLuck: streamOf(spec.seed, "hero", floor, room),
    enemyLuck: streamOf(spec.seed, "enemies", floor, room),
    hero,
    enemies: [],
    shots: [],
    telegraphs: [],
    orbs: [],
    fixture: null,
    owed: null,
    prompt: null,
    travelTo: null,
    outcome: null,
  };
}

/** Each dart trap fires away from the wall at its back. */
function trapsOf({ tiles }: RoomView): World["traps"] {
  return middlesOf(tiles, (mark) => mark === TILE.darts).map((at) => {
    const hasWallBehind = (angle: number): boolean => {
      const back = stepFrom(at, angle + HALF_TURN, TILE_PX);
      return markAt(tiles, back.x, back.y) === TILE.wall;
    };
    return {
      ...inSubpixels(at),
      angle: [1, 3, 0, 2].map((side) => side * QUARTER_TURN).find(hasWallBehind) ?? 0,
    };
  });
}

/** Where the door to a secret room would be, until the hero has been through it. */
function placeCrack(world: World): void {
  const { spec, runState, plan, room } = world;
  const exit = roomOf(plan, room.id).exits.find(({ to }) => roomOf(plan, to).kind === "secret");
  const record = exit && runState.rooms[exit.to];
  if (!record || record.visited) return;
  for (const door of layOutRoom(spec, room.floor, plan, room.id).doors.filter(({ to }) => to === exit.to))
    addProp(world, CRACK, inSubpixels(door), door.side * QUARTER_TURN).state = record.cleared
      ? "open"
      : "still";
}

/** The world as the hero steps into a room. It depends only on the spec and the run state. */
export function enterRoom(
  physics: Physics,
  spec: RunSpec,
  runState: RunState,
  plan: FloorPlan,
  room: RoomView,
): World {
  const record = runState.rooms[runState.room];
  if (!record) throw new Error(`Floor ${runState.floor} has no room ${runState.room}.`);
  record.visited = true;

  const door = room.doors.find(({ side }) => side === runState.entrance);
  const inward = door ? wrapAngle(door.side * QUARTER_TURN + HALF_TURN) : 0;
  const start = door ? stepFrom(door, inward, ENTRY_PX) : middleOf(room);
  const walkingField = new FlowField(room.tiles, STOPS_WALKERS);
  walkingField.setGoal(start);
  const ownGround = middlesOf(room.tiles, (mark) => flagsOf(mark) === 0)
    .filter((spot) => walkingField.reaches(spot))
    .map(inSubpixels);

  const powers = powersOf(runState.build);
  const shield = powers.stats.shield + (spec.loadout.assist ? TUNING.assistShield : 0);
  const hero = newHero(inSubpixels(start), inward, powers.stats.dashCharges, shield);
  const difficulty = difficultyOf(spec.loadout);
  const waves = record.cleared ? [] : wavesOf(spec, runState.floor, roomOf(plan, room.id), difficulty);
  const world: World = {
    spec,
    runState,
    plan,
    room,
    record,
    waves,
    difficulty,
    physics,
    powers,
    ownGround,
    ground: groundOf(physics, room.tiles, ownGround),
    chambers: room.kind === "undercroft" ? undercroftOf(spec.seed, room.floor).chambers : [],
    traps: trapsOf(room),
    roomState: newRoomState(spec, runState, hero),
    bodies: [hero],
    effects: [],
    events: [],
    damageBySource: new Map(),
  };
  indexBodies(world);

  emit(world, "door", hero, { kind: room.kind });
  if (waves.length > 0 && (room.kind === "combat" || room.kind === "boss")) {
    beginFight(world);
    standProps(world, room.kind === "combat" && !isPractice(world));
  } else placeFixture(world);
  placeCrack(world);
  if (spec.loadout.legendaryStart && runState.prompts === 0) raisePrompt(world, "legendary");
  return world;
}
