import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Input } from "../../../core/protocol/input.ts";
import type { Grant } from "../../../core/protocol/prompt.ts";
import type { Holding, Outcome, Tally } from "../../../core/protocol/run.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { grantFor } from "../../../core/rules/grant.ts";
import { offerFor } from "../../../core/rules/offer.ts";
import type { BotView } from "../../bot/bot.ts";
import { Bot } from "../../bot/bot.ts";
import { choose, type PickStrategy } from "../../bot/picks.ts";
import type { Pilot } from "../../bot/pilot.ts";
import type { SkillName } from "../../bot/skill.ts";
import type { Simulation } from "../../sim/simulation.ts";
import { type DamageBy, damageByOf } from "./damage-report.ts";

export { PICK_STRATEGIES } from "../../bot/picks.ts";
export { SKILL_NAMES } from "../../bot/skill.ts";

/** The events that count as progress: a new fight, gold gained, and a boss's next phase. */
const PROGRESS_EVENTS: readonly GameEvent["type"][] = ["seal", "gold", "phase"];
/** A run that makes no progress for this long is stuck. */
const STUCK_TICKS = ticks(300);

export interface BotOptions {
  readonly skill: SkillName;
  readonly picks?: PickStrategy;
  /** It never presses the special. */
  readonly withoutSpecial?: boolean;
  /** It stops on reaching this floor, and the run is reported as stuck. */
  readonly untilFloor?: number;
  /** Called once a run. */
  readonly pilot?: () => Pilot;
  /** Called with each grant and each tick's input, after the simulation has applied it. */
  readonly watch?: (played: Input | Grant, events: readonly GameEvent[]) => void;
}

/** One row of `simulate --json`. */
export interface RunReport {
  readonly seed: string;
  readonly hero: string;
  readonly weapon: string;
  readonly outcome: Outcome | "stuck";
  readonly floor: number;
  readonly ticks: number;
  readonly kills: number;
  readonly damageDealt: number;
  readonly damageBy: DamageBy;
  /** In hearts. */
  readonly damageTaken: number;
  /** What the run banks. */
  readonly gold: number;
  readonly goldEarned: number;
  readonly level: number;
  /** Combat rooms cleared. */
  readonly rooms: number;
  /** A boon appears once for each stack. */
  readonly boons: readonly string[];
  readonly temperings: readonly string[];
  readonly relics: readonly Holding[];
  /** The ids of those met, in order. */
  readonly bosses: readonly string[];
  readonly killedBy: string | null;
  readonly hash: string;
  readonly floors: Tally["floors"];
}

function reportOf(simulation: Simulation): RunReport {
  const { floor, tick, tally, bankable, level, build, outcome } = simulation.status();
  const { seed, loadout } = simulation.spec;
  return {
    seed,
    hero: loadout.hero,
    weapon: loadout.weapon,
    outcome: outcome ?? "stuck",
    floor,
    ticks: tick,
    kills: tally.kills,
    damageDealt: tally.damageDealt / 100,
    damageBy: damageByOf(simulation.damageBySource()),
    damageTaken: tally.damageTaken,
    gold: bankable,
    goldEarned: tally.goldEarned,
    rooms: tally.roomsCleared,
    level,
    boons: build.boons.flatMap(({ id, level: stacks }) => Array.from({ length: stacks }, () => id)),
    temperings: build.temperings.map(({ id }) => id),
    relics: build.relics,
    bosses: FLOORS.flatMap(({ bosses }) => bosses.filter((id) => tally.deeds[`met:${id}`])),
    killedBy: tally.killedBy,
    hash: simulation.hash(),
    floors: tally.floors,
  };
}

/** Lets the bot play a run to its end, with the same offers that a person would get. */
export function playOut(simulation: Simulation, options: BotOptions): RunReport {
  const { skill, picks = "sensible", watch } = options;
  const pilot = options.pilot?.();
  // A bot that sees its special as never ready plans without it.
  const view: BotView = options.withoutSpecial
    ? { picture: () => simulation.picture(), status: () => ({ ...simulation.status(), specialCharge: 0 }) }
    : simulation;
  const bot = new Bot(simulation.spec.seed, skill, picks);
  let advancedAt = simulation.tick;
  while (
    !simulation.outcome &&
    simulation.tick - advancedAt < STUCK_TICKS &&
    simulation.checkpoint.floor !== options.untilFloor
  ) {
    const { prompt } = simulation;
    if (prompt) {
      const offer = offerFor(prompt);
      const chosen = offer.length > 0 ? pilot?.choose?.(offer, prompt) : undefined;
      const grant = grantFor(prompt, offer, chosen === undefined ? choose(prompt, offer, picks) : chosen);
      if (!simulation.grant(grant))
        throw new Error(`The bot's answer to a ${prompt.kind} prompt was refused.`);
      watch?.(grant, []);
    } else {
      // The bot watches every tick, so that it can take over on any.
      const own = bot.play(view);
      const input = pilot?.play(simulation) ?? own;
      simulation.step(input);
      const events = simulation.takeEvents();
      watch?.(input, events);
      if (events.some(({ type }) => PROGRESS_EVENTS.includes(type))) advancedAt = simulation.tick;
    }
  }
  return reportOf(simulation);
}
