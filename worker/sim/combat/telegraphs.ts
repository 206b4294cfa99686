import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, distance, turnBetween } from "../../../core/math/angle.ts";
import { attackHero, damageHero } from "../hero/damage-hero.ts";
import { breakAlliesUnder } from "../heroes/allies.ts";
import { isCarriedByDash } from "../heroes/shield.ts";
import { inCircle, inLane, type Touched } from "../space.ts";
import type { Telegraph } from "../state.ts";
import { emit, percentOf, px, sub, type World } from "../world.ts";
import { damageEnemy } from "./damage-enemy.ts";
import { fireShot } from "./shots.ts";

/** An attack is this much smaller than its telegraph, so that a near miss is a miss. */
const MARGIN = sub(TUNING.telegraphMargin);

type RequiredField = "shape" | "source" | "x" | "y" | "reach" | "until";

export function addTelegraph(
  { roomState }: World,
  telegraph: Pick<Telegraph, RequiredField> & Partial<Telegraph>,
): void {
  roomState.telegraphs.push({
    id: roomState.nextId++,
    since: roomState.time,
    owner: 0,
    angle: 0,
    width: 0,
    brings: "nothing",
    shot: "",
    friendlyFire: 0,
    lingersTicks: 0,
    ...telegraph,
  });
}

/** How long a telegraph lasts: longer in assist mode. */
export function telegraphTicks(world: World, ticks: number): number {
  return world.spec.loadout.assist ? percentOf(ticks, 100 + TUNING.assistWindup) : ticks;
}

export function bodiesUnder(world: World, telegraph: Telegraph): Touched {
  if (telegraph.shape === "lane")
    return inLane(world, telegraph, telegraph.angle, telegraph.reach - MARGIN, telegraph.width - MARGIN);
  const circle = inCircle(world, telegraph, telegraph.reach - MARGIN);
  if (telegraph.shape !== "cone") return circle;
  const within =
    Math.abs(turnBetween(telegraph.angle, angleTo(telegraph, world.roomState.hero))) <= telegraph.width;
  return { hero: circle.hero && within, enemies: [] };
}

function strikeArea(world: World, telegraph: Telegraph): void {
  const { source, owner, angle, friendlyFire } = telegraph;
  const { hero, enemies } = bodiesUnder(world, telegraph);
  emit(world, "strike", telegraph, { kind: telegraph.shape, angle, amount: px(telegraph.reach) });
  if (hero)
    attackHero(
      world,
      source,
      angleTo(telegraph, world.roomState.hero),
      world.roomState.enemies.find(({ id }) => id === owner),
    );
  breakAlliesUnder(world, telegraph);
  if (friendlyFire === 0) return;
  for (const enemy of enemies)
    damageEnemy(world, enemy, { source, damage: friendlyFire, angle: angleTo(telegraph, enemy), depth: 0 });
}

export function stepTelegraphs(world: World): void {
  const { roomState } = world;
  const due = roomState.telegraphs.filter(({ until }) => until <= roomState.time);
  if (due.length > 0) roomState.telegraphs = roomState.telegraphs.filter((each) => !due.includes(each));
  for (const telegraph of due) {
    const { source, owner, x, y, reach, brings, lingersTicks } = telegraph;
    if (brings === "blow") strikeArea(world, telegraph);
    if (brings === "shot") fireShot(world, telegraph.shot, telegraph, telegraph.angle, { source, owner });
    if (lingersTicks > 0)
      addTelegraph(world, { shape: "ground", source, x, y, reach, until: roomState.time + lingersTicks });
  }
  for (const ground of roomState.telegraphs) {
    if (
      ground.shape === "ground" &&
      !isCarriedByDash(world) &&
      distance(ground, roomState.hero) < ground.reach - MARGIN
    )
      damageHero(world, ground.source, angleTo(ground, roomState.hero));
  }
}

export function cancelTelegraphs({ roomState }: World, owner: number): void {
  roomState.telegraphs = roomState.telegraphs.filter((telegraph) => telegraph.owner !== owner);
}
