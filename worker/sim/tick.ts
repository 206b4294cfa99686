import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { TUNING } from "../../core/content/tuning.ts";
import type { Input } from "../../core/protocol/input.ts";
import { stepAilments } from "./combat/ailments.ts";
import { stepHazards } from "./combat/hazards.ts";
import { stepShots } from "./combat/shots.ts";
import { stepTelegraphs } from "./combat/telegraphs.ts";
import { firePulseTriggers } from "./combat/triggers.ts";
import { drainEffects } from "./combat/verbs.ts";
import { countEvents } from "./deeds.ts";
import { applyContactDamage } from "./enemies/acts.ts";
import { stepEnemies } from "./enemies/ai.ts";
import { removeDead } from "./enemies/death.ts";
import { separateEnemies } from "./enemies/steering.ts";
import { stepAttack } from "./hero/attack.ts";
import { grantInvulnerability } from "./hero/damage-hero.ts";
import { fireDashThroughTriggers, moveHero } from "./hero/movement.ts";
import { stepRelics } from "./hero/relics.ts";
import { stepSpecial } from "./hero/special.ts";
import { removeBrokenAllies } from "./heroes/allies.ts";
import { stepServants } from "./heroes/servants.ts";
import { returnShots } from "./heroes/shield.ts";
import { stepChanges } from "./room/changes.ts";
import { stepEncounter } from "./room/encounter.ts";
import { stepPacts } from "./room/pacts.ts";
import { raiseNextPrompt } from "./room/prompts.ts";
import { stepProps } from "./room/props.ts";
import { stepOrbs } from "./room/rewards.ts";
import { stepUndercroft } from "./room/undercroft.ts";
import { emit, type World } from "./world.ts";

function bufferPresses({ roomState }: World, input: Input): void {
  const { hero } = roomState;
  // Buffers do not run down during hit-stop, or it would swallow presses.
  const left = (ticks: number): number => (roomState.hitStop > 0 ? ticks : Math.max(0, ticks - 1));
  // An attack still held from the press that began this swing must not queue another.
  const pressed = input.attack && !hero.attackHeld;
  hero.attackHeld = input.attack;
  hero.attackBuffer = pressed ? TUNING.bufferTicks : left(hero.attackBuffer);
  hero.dashBuffer = input.dash ? TUNING.bufferTicks : left(hero.dashBuffer);
  hero.specialBuffer = input.special ? TUNING.bufferTicks : left(hero.specialBuffer);
}

/** In this order: revival, victory, death, level-ups, the room's reward. */
function resolveOutcome(world: World): void {
  const { roomState, runState } = world;
  if (runState.hearts === 0 && runState.revivesUsed < world.powers.stats.revives) {
    runState.revivesUsed++;
    runState.hearts = TUNING.reviveHearts;
    runState.mend = 0;
    grantInvulnerability(world, TUNING.reviveGraceTicks);
    emit(world, "revive", roomState.hero);
  }
  if (world.room.kind === "boss" && world.record.cleared && runState.floor === FLOORS.length)
    roomState.outcome = "victory";
  else if (runState.hearts === 0) roomState.outcome = "death";

  if (roomState.outcome === "death") emit(world, "death", roomState.hero);
  else runState.tally.killedBy = null;
  // Cards would cover a boss's death animation, so they wait for it to end.
  const bossIsDying =
    world.room.kind === "boss" && roomState.stage === "clearing" && roomState.time < roomState.stageAt;
  if (!roomState.outcome && !bossIsDying) raiseNextPrompt(world);
}

/** One sixtieth of a second in one room. */
export function tick(world: World, input: Input): void {
  const { roomState, runState } = world;
  runState.tick++;
  const clock = runState.tally.floors[runState.floor - 1];
  if (clock) clock.ticks++;
  if (clock && world.room.kind === "boss" && roomState.stage === "fight") clock.bossTicks++;
  bufferPresses(world, input);
  if (roomState.hitStop > 0) {
    roomState.hitStop--;
    return;
  }

  roomState.time++;
  const firstEvent = world.events.length;
  stepChanges(world);
  moveHero(world, input);
  stepEnemies(world);
  separateEnemies(world);

  stepSpecial(world, input);
  stepAttack(world, input);
  fireDashThroughTriggers(world);
  firePulseTriggers(world);
  stepRelics(world);
  stepServants(world);
  stepAilments(world);
  drainEffects(world);

  stepPacts(world);
  stepTelegraphs(world);
  returnShots(world);
  stepShots(world);
  if (roomState.props.length > 0) stepProps(world, world.events.slice(firstEvent));
  applyContactDamage(world);
  stepHazards(world);
  drainEffects(world);

  removeDead(world);
  removeBrokenAllies(world);
  stepOrbs(world);
  if (world.room.kind === "undercroft") stepUndercroft(world);
  else stepEncounter(world);
  countEvents(world, world.events.slice(firstEvent));
  resolveOutcome(world);
}
