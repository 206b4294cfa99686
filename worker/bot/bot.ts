import type { Special } from "../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { ruleOfFigure } from "../../core/content/hero-sheets.ts";
import { TUNING } from "../../core/content/tuning.ts";
import {
  angleTo,
  cosine,
  distance,
  HALF_TURN,
  stepFrom,
  TURN,
  UNIT,
  wrapAngle,
} from "../../core/math/angle.ts";
import { between, chance, mix, type Stream, streamOf } from "../../core/math/random.ts";
import { IDLE, type Input, NO_ANGLE } from "../../core/protocol/input.ts";
import type { Figure, Picture, RoomView } from "../../core/protocol/picture.ts";
import type { Status } from "../../core/protocol/status.ts";
import { TICKS_PER_SECOND, TILE_PX } from "../../core/protocol/units.ts";
import { movesOf } from "../../core/rules/build.ts";
import { type Stats, statsOf } from "../../core/rules/stats.ts";
import { HIT_COST, riskOf } from "./danger.ts";
import { SeenGround, wayToFirmGround } from "./ground.ts";
import { attackToAnswer, canDodge, canParry, isDue, wantsDashAttack, wantsSpecial } from "./moves.ts";
import { Pathfinder } from "./pathfinding.ts";
import { perceive } from "./perception.ts";
import type { PickStrategy } from "./picks.ts";
import { crackToOpen, nextGoal } from "./route.ts";
import { SKILLS, type Skill, type SkillName } from "./skill.ts";
import { chooseTarget, engage, type Intent } from "./tactics.ts";

const DIRECTIONS = Array.from({ length: 12 }, (_, nth) => Math.round((nth * TURN) / 12));
const DEVIATION_COST = HIT_COST / 10;
const AT_FIXTURE_PX = 8;
const AT_CRACK_PX = 12;
const STUCK_RADIUS_PX = 12;
const STUCK_TICKS = 300;
const DETOUR_TICKS = 30;

/** All that the bot may look at: what is on the screen. */
export interface BotView {
  picture(): Picture;
  status(): Status;
}

/** Plays through the same inputs as a person, from what a person would see, with a person's reaction time. */
export class Bot {
  readonly #skill: Skill;
  readonly #random: Stream;
  /** The pictures of this room that it has yet to react to, oldest first. */
  #recent: Picture[] = [];
  #room: RoomView | undefined;
  readonly #ground = new SeenGround();
  #pathfinder: Pathfinder | undefined;
  readonly #picks: PickStrategy;
  #powers: { readonly stats: Stats; readonly special: Special } | undefined;
  #dashedAt = 0;
  #usedFixture = false;
  #ticks = 0;
  #lastProgress = { x: 0, y: 0, enemyCount: 0, health: 0, tick: 0 };
  #input = IDLE;

  constructor(seed: string, skill: SkillName, picks: PickStrategy = "sensible") {
    this.#picks = picks;
    this.#skill = SKILLS[skill];
    this.#random = streamOf(seed, "bot");
  }

  /** The input for the next tick. Call it once a tick. */
  play(view: BotView): Input {
    const now = view.picture();
    if (this.#room !== now.room) {
      this.#room = now.room;
      this.#recent = [];
      this.#powers = undefined;
      this.#usedFixture = false;
    }
    this.#recent.push(now);
    const delayed =
      (this.#recent.length > this.#skill.reactionTicks ? this.#recent.shift() : this.#recent[0]) ?? now;
    if (now.fixture && !now.sealed && distance(now.hero, now.fixture) <= AT_FIXTURE_PX)
      this.#usedFixture = true;

    if (this.#ticks++ % this.#skill.thinkTicks !== 0) return this.#input;
    const seen = perceive(now, delayed, this.#skill, this.#random.key);
    const room = this.#ground.roomOf(seen);
    if (this.#pathfinder?.room !== room) this.#pathfinder = new Pathfinder(room);
    const input = this.#think({ ...seen, room }, view, this.#pathfinder);
    this.#input = { ...input, dash: false, special: false };
    if (input.dash) this.#dashedAt = this.#ticks;
    return input;
  }

  /** After making no progress for a while, it briefly walks in a random direction. */
  #detour({ hero, enemies }: Picture, isWaiting: boolean): number | undefined {
    const waited = this.#ticks - this.#lastProgress.tick;
    const health = enemies.reduce((sum, enemy) => sum + enemy.health, 0);
    // Only a new low in enemy health counts, since an enemy may heal as fast as it is damaged.
    const advanced =
      health < this.#lastProgress.health ||
      enemies.length !== this.#lastProgress.enemyCount ||
      distance(hero, this.#lastProgress) > STUCK_RADIUS_PX;
    if (isWaiting || waited > STUCK_TICKS + DETOUR_TICKS || (waited <= STUCK_TICKS && advanced)) {
      this.#lastProgress = { x: hero.x, y: hero.y, enemyCount: enemies.length, health, tick: this.#ticks };
      return undefined;
    }
    return waited > STUCK_TICKS ? wrapAngle(mix(this.#random.key, this.#lastProgress.tick)) : undefined;
  }

  #think(seen: Picture, view: BotView, pathfinder: Pathfinder): Input {
    const { hero } = seen;
    const target = chooseTarget(seen);
    const crack = crackToOpen(seen, this.#skill, this.#random.key);
    if (crack && distance(hero, crack) <= AT_CRACK_PX)
      return {
        ...IDLE,
        move: angleTo(hero, crack),
        aim: angleTo(hero, crack),
        attack: crack.state !== "open",
      };
    const beforeCrack = crack && stepFrom(crack, crack.angle + HALF_TURN, TILE_PX);
    const goal = seen.sealed
      ? undefined
      : (beforeCrack ?? nextGoal(seen, view.status(), this.#usedFixture, this.#picks));
    const { desiredAngle, attack }: Intent = target
      ? engage(seen, target, pathfinder)
      : { desiredAngle: goal ? pathfinder.towards(hero, goal) : NO_ANGLE, attack: false };
    const detour = this.#detour(seen, !target && desiredAngle === NO_ANGLE);
    if (detour !== undefined) return { ...IDLE, move: detour };
    if (!seen.sealed) return { ...IDLE, move: desiredAngle };
    return this.#fight(seen, view.status(), target, {
      desiredAngle: wayToFirmGround(seen) ?? desiredAngle,
      attack,
    });
  }

  #fight(seen: Picture, status: Status, target: Figure | undefined, { desiredAngle, attack }: Intent): Input {
    const { hero, time } = seen;
    // It reads its own stats only once a fight, as a player does not keep checking them.
    this.#powers ??= { stats: statsOf(status.build), special: movesOf(status.build).special };
    const { stats, special } = this.#powers;
    const situation = { seen, status, target, special };
    const speed = stats.moveSpeed / TICKS_PER_SECOND;
    const dashPx = stats.dashDistance;
    const { aimError, dashChance } = this.#skill;
    const aim = target
      ? wrapAngle(angleTo(hero, target) + between(this.#random, -aimError, aimError))
      : NO_ANGLE;
    const pace = attack ? (speed * WEAPONS.get(hero.using).moveShare) / 100 : speed;

    const answered = attack
      ? attackToAnswer(situation, this.#skill, this.#random.key + seen.room.decor)
      : undefined;
    const others = answered ? { ...seen, warnings: seen.warnings.filter((each) => each !== answered) } : seen;
    const walk = bestDirection(others, desiredAngle, [desiredAngle, NO_ANGLE, ...DIRECTIONS], pace);
    const input = { ...IDLE, move: walk.angle, aim, attack };
    if ((answered && isDue(answered, time)) || (walk.imminent && chance(this.#random, dashChance))) {
      if (canParry(situation)) return { ...input, special: true };
      if (ruleOfFigure(hero) === "shield") return { ...input, dash: canDodge(situation) };
      if (status.dashes > 0)
        return {
          ...input,
          move: bestDirection(seen, desiredAngle, DIRECTIONS, dashPx, dashPx).angle,
          dash: true,
        };
    }
    if (walk.imminent || answered) return input;
    if (wantsSpecial(situation)) return { ...input, special: true };
    const isRested = this.#ticks - this.#dashedAt > TUNING.hastyDashTicks;
    return target && isRested && wantsDashAttack(situation, dashPx)
      ? { ...input, move: angleTo(hero, target), dash: true, attack: true }
      : input;
  }
}

/** The direction with the least cost of risk and deviation. It stops at the first that costs nothing. */
function bestDirection(
  seen: Picture,
  desiredAngle: number,
  directions: readonly number[],
  speed: number,
  mostPx?: number,
): { angle: number; imminent: boolean } {
  let best = { angle: NO_ANGLE, imminent: false, cost: Number.POSITIVE_INFINITY };
  for (const angle of directions) {
    const { cost: risk, imminent } = riskOf(seen, angle, speed, mostPx);
    const deviation =
      angle === desiredAngle
        ? 0
        : angle === NO_ANGLE || desiredAngle === NO_ANGLE
          ? 1
          : 1 - cosine(angle - desiredAngle) / UNIT;
    const cost = risk + DEVIATION_COST * deviation;
    if (cost < best.cost) best = { angle, imminent, cost };
    if (cost === 0) break;
  }
  return best;
}
