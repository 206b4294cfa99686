// Which event a room holds, and what its options do.
import { DILEMMAS, EVENT_OPTIONS, type EventEffect } from "../../../core/content/dungeon/events.ts";
import { chance, shuffled, streamOf } from "../../../core/math/random.ts";
import { buildAfter } from "../../../core/rules/events.ts";
import { countDeed } from "../deeds.ts";
import { emit, type World } from "../world.ts";
import { beginFight } from "./fight.ts";
import { earnGold, heal, setBuild } from "./rewards.ts";

/** No run meets a dilemma twice. */
export function eventIn({ spec, room, plan }: World): string | undefined {
  if (room.kind === "event") return shuffled(streamOf(spec.seed, "events"), DILEMMAS)[room.floor - 1]?.id;
  if (room.kind === "secret") return plan.some(({ kind }) => kind === "undercroft") ? "hatch" : "cache";
  return room.kind === "undercroft" ? "lectern" : undefined;
}

function applyEffect(world: World, effect: EventEffect, source: string): void {
  const { runState, roomState, room, plan } = world;
  setBuild(world, buildAfter(runState.build, effect));
  switch (effect.do) {
    case "gold":
      earnGold(world, effect.amount, roomState.hero, source);
      return;
    case "heal":
      heal(world, 100 * effect.hearts, source);
      return;
    case "wound":
      runState.hearts = Math.max(1, runState.hearts - effect.hearts);
      return;
    case "offer":
      roomState[roomState.stage === "fight" ? "prize" : "owed"] = effect.kind;
      return;
    case "fight":
      beginFight(world);
      return;
    case "lose":
      if (effect.what === "gold") runState.gold = 0;
      return;
    case "level-up":
      runState.xp += runState.nextXp;
      return;
    case "rerolls":
      runState.rerolls += effect.count;
      return;
    case "boss-health":
      runState.bossHealth += effect.percent;
      return;
    case "scrap":
      countDeed(world, "scraps");
      emit(world, "scrap", roomState.hero);
      return;
    case "travel":
      roomState.travelTo = plan.findIndex(
        ({ kind }) => kind === (room.kind === "secret" ? "undercroft" : "secret"),
      );
  }
}

export function takeOption(world: World, id: string): void {
  const { effects, gamble } = EVENT_OPTIONS.get(id);
  const { floor, room } = world.runState;
  const isWon = !gamble || chance(streamOf(world.spec.seed, "gamble", floor, room), gamble.chance);
  if (gamble) emit(world, "luck", world.roomState.hero, { kind: isWon ? "won" : "lost" });
  for (const effect of isWon ? effects : gamble.otherwise) applyEffect(world, effect, id);
}
