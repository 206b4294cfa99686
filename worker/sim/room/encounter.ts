// A room's fight: its waves, and the rewards for winning it.

import { floorAt } from "../../../core/content/dungeon/floors.ts";
import type { Difficulty } from "../../../core/content/dungeon/pacts.ts";
import {
  EXTRA_WAVE_GRADE,
  FIRST_WAVES,
  TRIAL_GRADES,
  WAVE_GRADES,
} from "../../../core/content/dungeon/waves.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { VIGOUR } from "../../../core/content/perks/fallbacks.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, stepFrom } from "../../../core/math/angle.ts";
import { chance, pick, shuffled, streamOf } from "../../../core/math/random.ts";
import type { RunSpec } from "../../../core/protocol/run.ts";
import { bossOf } from "../../../core/rules/bosses.ts";
import { countDeed, isUnhurt } from "../deeds.ts";
import { middleOf } from "../dungeon/layout.ts";
import type { PlannedRoom } from "../dungeon/planned-room.ts";
import { roomOf } from "../dungeon/planned-room.ts";
import { randomGroundNear, spawn } from "../enemies/spawn.ts";
import { emit, inSubpixels, sub, type World } from "../world.ts";
import { beginFight, removeDangers } from "./fight.ts";
import { placeFixture } from "./fixtures.ts";
import { rollKeg, sendEscorts } from "./pacts.ts";
import { takeCard } from "./prompts.ts";
import { dropOrb, earnGold } from "./rewards.ts";

/** A run's first fight, where the moves are learnt. A pact that adds waves does without it. */
function isFirstFight(floor: number, { kind, depth }: PlannedRoom, { extraWaves }: Difficulty): boolean {
  return floor === 1 && kind === "combat" && depth === 1 && extraWaves === 0;
}

export function isPractice({ runState, plan, room, difficulty }: World): boolean {
  return isFirstFight(runState.floor, roomOf(plan, room.id), difficulty);
}

/** The enemy kinds of each wave. Only the seed, the place and the pacts decide them. */
export function wavesOf(
  spec: Pick<RunSpec, "seed" | "generator">,
  floor: number,
  room: PlannedRoom,
  difficulty: Difficulty,
): string[][] {
  const { waves, doubles } = floorAt(floor);
  if (isFirstFight(floor, room, difficulty)) return FIRST_WAVES.map((wave) => wave.split(" "));
  if (room.kind === "boss") return [[bossOf(spec, floor)]];
  const isOptional = room.kind === "trial" || room.kind === "event";
  if (room.kind !== "combat" && !isOptional) return [];
  const stream = streamOf(spec.seed, "waves", floor, room.id);
  const usual = isOptional ? TRIAL_GRADES : (WAVE_GRADES[Math.min(room.depth, WAVE_GRADES.length) - 1] ?? []);
  const grades = [
    ...usual,
    ...Array.from({ length: isOptional ? 0 : difficulty.extraWaves }, () => EXTRA_WAVE_GRADE),
  ].slice(0, TUNING.mostWaves);
  return grades.map((grade) => {
    const kinds = pick(stream, waves[grade] ?? []).split(" ");
    const added = doubles + Number(chance(stream, difficulty.reinforcement));
    const wave = [...kinds, ...shuffled(stream, kinds).slice(0, added)];
    return room.danger === "horde" ? [...wave, ...wave.slice(0, wave.length >> 1)] : wave;
  });
}

function sendWave(world: World, kinds: readonly string[]): void {
  const { roomState, runState, spec } = world;
  const place = [runState.floor, runState.room, roomState.wavesSent++];
  if (world.room.kind === "boss") {
    const middle = inSubpixels(middleOf(world.room));
    const gap = Math.min(distance(roomState.hero, middle), sub(TUNING.bossDistance));
    const at = stepFrom(roomState.hero, angleTo(roomState.hero, middle), gap);
    for (const kind of kinds)
      spawn(world, kind, randomGroundNear(world, roomState.enemyLuck, at, 0, TUNING.bossSpread), {
        ticks: TUNING.bossEntranceTicks,
      });
    sendEscorts(world, at);
    return;
  }
  if (!isPractice(world)) rollKeg(world);
  const eliteStream = streamOf(spec.seed, "elites", ...place);
  const placeStream = streamOf(spec.seed, "places", ...place);
  const eliteChance = floorAt(runState.floor).eliteChance + world.difficulty.eliteChance;
  const isLedByElite = roomOf(world.plan, world.room.id).danger === "elites" || world.room.kind === "event";
  for (const [nth, kind] of kinds.entries()) {
    const elite =
      chance(eliteStream, eliteChance) || (isLedByElite && nth === 0) ? pick(eliteStream, ELITES.ids) : "";
    const at = randomGroundNear(world, placeStream, roomState.hero, TUNING.spawnClearance, TUNING.spawnRange);
    const enemy = spawn(world, kind, at, { elite });
    if (roomState.wavesSent === 1 && isPractice(world)) enemy.rest = 100 * TUNING.firstRestTicks;
  }
}

function winFight(world: World): void {
  const { roomState, runState, room } = world;
  world.record.cleared = true;
  roomState.stage = "clearing";
  roomState.stageAt = roomState.time + (room.kind === "boss" ? TUNING.bossClearTicks : TUNING.clearTicks);
  removeDangers(world);
  if (isUnhurt(world)) countDeed(world, "unhurt-fights");
  if (roomState.time >= roomState.trialEnds) roomState.trialEnds = 0;
  if (room.kind !== "combat") return;
  runState.tally.roomsCleared++;
  earnGold(world, TUNING.roomGold, roomState.hero, "room");
  const heartStream = streamOf(world.spec.seed, "heart", runState.floor, runState.room);
  const lost = world.difficulty.drought > 0 ? 0 : world.powers.stats.maxHearts - runState.hearts;
  if (lost > 0 && isPractice(world)) dropOrb(world, inSubpixels(middleOf(room)), "heart", lost);
  else if (lost > 0 && chance(heartStream, floorAt(runState.floor).heartChance))
    dropOrb(world, inSubpixels(middleOf(room)), "heart", TUNING.heartDropHearts);
}

function giveDoorReward(world: World): void {
  const { roomState, runState, record, plan, room } = world;
  const { reward } = record;
  if (roomOf(plan, room.id).danger) earnGold(world, TUNING.dangerGold, roomState.hero, "danger");
  if (reward === "gold") earnGold(world, TUNING.doorGold * runState.floor, roomState.hero, "door");
  else if (reward === "heart") takeCard(world, { kind: "boost", id: VIGOUR });
  else if (reward === "level") roomState.owed = "anvil";
  else if (reward) roomState.owed = reward === "tempering" ? reward : "boon";
}

/** The doors wait for the last orb, so that no XP is left behind and level-ups come before the reward. */
function openDoors(world: World): void {
  const { roomState, room } = world;
  roomState.stage = "calm";
  emit(world, "clear", roomState.hero);
  roomState.owed = room.kind === "boss" ? "trophy" : roomState.prize;
  if (room.kind === "boss") placeFixture(world);
  if (room.kind === "trial" && roomState.trialEnds > 0) {
    roomState.owed = "treasure";
    countDeed(world, "trials");
  }
  if (room.kind === "combat") giveDoorReward(world);
}

/** Seals the room. Winning within the time limit earns a treasure; winning later earns nothing extra. */
export function beginTrial(world: World): void {
  const { roomState } = world;
  world.record.taken = true;
  roomState.trialEnds = roomState.time + TUNING.trialTicks;
  beginFight(world);
}

export function stepEncounter(world: World): void {
  const { roomState } = world;
  if (roomState.stage === "clearing" && roomState.time >= roomState.stageAt && roomState.orbs.length === 0)
    openDoors(world);
  if (roomState.stage !== "fight") return;

  const wave = world.waves[roomState.wavesSent];
  const { length: left } = roomState.enemies;
  if (!wave) {
    if (left === 0) winFight(world);
    return;
  }
  // A wave overlaps the last of the one before, but only once that one has been thinned.
  const overlap = Math.min(TUNING.waveOverlap, (world.waves[roomState.wavesSent - 1]?.length ?? 0) >> 1);
  if (left > (roomState.time < roomState.stageAt ? 0 : overlap)) return;
  roomState.stageAt = roomState.time + TUNING.waveGapTicks;
  sendWave(world, wave);
}
