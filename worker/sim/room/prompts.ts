// Where the simulation halts for a choice, and how it takes the answer.

import { SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Card, Grant, Prompt, PromptKind } from "../../../core/protocol/prompt.ts";
import { bossOf } from "../../../core/rules/bosses.ts";
import { withCard } from "../../../core/rules/build.ts";
import { isValidGrant } from "../../../core/rules/grant.ts";
import { xpToLeave } from "../../../core/rules/xp.ts";
import { countDeed } from "../deeds.ts";
import { grantInvulnerability } from "../hero/damage-hero.ts";
import { emit, type World } from "../world.ts";
import { eventIn, takeOption } from "./events.ts";
import { earnGold, heal, setBuild } from "./rewards.ts";

export function raisePrompt(world: World, kind: PromptKind, attempt = 0, kept: Prompt["stock"] = null): void {
  const { runState, spec } = world;
  const { build, floor, room, level, hearts, gold, rerolls } = runState;
  const isOpening = kind === "legendary" && runState.tick === 0;
  const place = kind === "level-up" ? [level] : isOpening ? [] : [floor, room];
  const about = kind === "event" ? eventIn(world) : kind === "trophy" ? bossOf(spec, floor) : undefined;
  const stock = kind === "merchant" ? world.record.stock : kept;
  const school = kind === "boon" ? world.record.reward : null;
  world.roomState.prompt = {
    number: ++runState.prompts,
    kind,
    seed: spec.seed,
    place,
    attempt,
    stock,
    ...(school && { school }),
    ...(about && { about }),
    build,
    floor,
    level,
    hearts,
    gold,
    rerolls,
  };
}

export function takeCard(world: World, card: Card): void {
  const { runState, roomState } = world;
  runState.gold -= card.price ?? 0;
  runState.hearts -= card.hearts ?? 0;
  setBuild(world, withCard(runState.build, card));
  countDeed(world, `took:${card.id}`);
  if (card.kind === "option") takeOption(world, card.id);
  if (card.kind === "swap") {
    Object.assign(roomState.hero, { swing: null, special: null, mark: null, combo: 0, specialWait: 0 });
    roomState.shots = roomState.shots.filter(({ by }) => by !== "special");
  }
  if (card.kind === "supply") {
    const { hearts, gold } = SUPPLIES.get(card.id);
    heal(world, hearts * 100, card.id);
    if (gold > 0) earnGold(world, gold, roomState.hero, card.id);
  }
  emit(world, "power-up", roomState.hero, { kind: card.id });
}

/** False, with nothing changed, unless the rules allow this answer to the open prompt. */
export function applyGrant(world: World, grant: Grant): boolean {
  const { roomState, runState, record } = world;
  const { prompt } = roomState;
  if (!prompt || !isValidGrant(prompt, grant)) return false;
  roomState.prompt = null;
  if (grant.reroll) {
    runState.rerolls--;
    raisePrompt(world, prompt.kind, prompt.attempt + 1);
    return true;
  }

  if (grant.banish) {
    countDeed(world, "banishes");
    runState.build = { ...runState.build, banished: [...runState.build.banished, grant.banish] };
    raisePrompt(world, prompt.kind, prompt.attempt, grant.stock);
    return true;
  }
  if (grant.card) takeCard(world, grant.card);
  if (prompt.kind === "level-up") runState.nextXp = xpToLeave(runState.level);
  if (grant.card && prompt.kind === "merchant") countDeed(world, "purchases");
  if (grant.card && prompt.kind === "shrine") countDeed(world, "shrines");
  // A declined shrine, fountain or event can be used later.
  if (prompt.kind === "treasure" || (grant.card && ["shrine", "fountain", "event"].includes(prompt.kind)))
    record.taken = true;
  if (prompt.kind === "merchant") {
    record.stock = grant.stock ?? record.stock;
    record.taken = record.stock?.length === 0;
    if (grant.card && !record.taken) raisePrompt(world, "merchant");
  }
  grantInvulnerability(world, TUNING.cardGraceTicks);
  Object.assign(roomState.hero, { attackBuffer: 0, dashBuffer: 0, specialBuffer: 0 });
  if (!roomState.prompt) raiseNextPrompt(world);
  return true;
}

/** Level-ups first, one for each level gained, and then the room's reward. */
export function raiseNextPrompt(world: World): void {
  const { roomState, runState } = world;
  if (runState.xp >= runState.nextXp) {
    runState.xp -= runState.nextXp;
    runState.level++;
    raisePrompt(world, "level-up");
  } else if (roomState.owed) {
    raisePrompt(world, roomState.owed);
    roomState.owed = null;
  }
}
