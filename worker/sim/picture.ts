import { AILMENT_IDS } from "../../core/content/combat/ailments.ts";
import { WEAPONS } from "../../core/content/combat/weapons.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { HEROES } from "../../core/content/heroes.ts";
import { TUNING } from "../../core/content/tuning.ts";
import {
  type Figure,
  type HeroFigure,
  LOOKS,
  type Picture,
  type Pose,
  type TelegraphView,
} from "../../core/protocol/picture.ts";
import { hasAilment, isBuried } from "./combat/enemy-state.ts";
import { spikeHeight } from "./combat/hazards.ts";
import { thrownSpear } from "./hero/blows.ts";
import { hasBreath } from "./hero/damage-hero.ts";
import { dashBreathTicks, dashTicks } from "./hero/movement.ts";
import { markedEnemy } from "./hero/special.ts";
import { RISING_TICKS } from "./heroes/allies.ts";
import { hasShield } from "./heroes/shield.ts";
import type { Ally, Body, Enemy, EnemyMode, Telegraph } from "./state.ts";
import { px, type World } from "./world.ts";

const FLASH_TICKS = 3;
const ALLY_ATTACK_TICKS = 14;
/** From this share of its poise, an enemy shows that it is about to break. */
const STRAINED_SHARE = 0.7;
const MODE_POSES: Readonly<Record<EnemyMode, Pose>> = {
  spawn: "spawn",
  roam: "walk",
  windup: "windup",
  strike: "attack",
  recover: "recover",
  roar: "windup",
  staggered: "hurt",
};

type PoseTiming = Pick<Figure, "pose" | "since" | "lasts">;

function restingPose(time: number, body: Body): PoseTiming {
  if (time - body.struckAt < TUNING.flinchTicks)
    return { pose: "hurt", since: body.struckAt, lasts: TUNING.flinchTicks };
  return { pose: body.walking ? "walk" : "idle", since: 0, lasts: 0 };
}

function heroPose(world: World): PoseTiming {
  const {
    roomState: { hero, time, outcome },
    runState,
    powers,
  } = world;
  if (outcome === "death") return { pose: "death", since: time, lasts: 0 };
  if (hero.dash) return { pose: "dash", since: hero.dash.since, lasts: dashTicks(world) };
  if (hero.special) {
    const { since, released } = hero.special;
    const { windupTicks, recoverTicks } = powers.moves.special;
    return { pose: released ? "attack" : "windup", since, lasts: released ? recoverTicks : windupTicks };
  }
  if (!hero.swing) return restingPose(time, hero);
  const lasts = Math.ceil(
    (WEAPONS.get(runState.build.weapon.id).cooldownTicks * 100) / powers.stats.attackSpeed,
  );
  return { pose: hero.swing.released ? "attack" : "windup", since: hero.swing.since, lasts };
}

function heroFigure(world: World): HeroFigure {
  const { hero, time } = world.roomState;
  const { pose, since, lasts } = heroPose(world);
  const looks =
    (time - hero.struckAt < FLASH_TICKS ? LOOKS.struck : 0) |
    (hero.untouchableUntil - time > TUNING.dashGraceTicks && !hero.dash && !hero.special
      ? LOOKS.untouchable
      : 0) |
    (hero.swing && hero.swing.blow !== "attack" ? LOOKS[hero.swing.blow] : 0) |
    (hero.special ? LOOKS.special : 0) |
    (thrownSpear(world) ? LOOKS.unarmed : 0) |
    (time < hero.untouchableUntil || (!hero.dash && hasBreath(world, dashBreathTicks(world)))
      ? 0
      : LOOKS.winded) |
    (time < hero.surgeUntil ? LOOKS.surging : 0) |
    (hero.shield > 0 ? LOOKS.shielded : 0) |
    (hero.soak > 0 ? LOOKS.poison : 0);
  return {
    id: 0,
    kind: HEROES.get(world.runState.build.hero).sheet,
    x: px(hero.x),
    y: px(hero.y),
    angle: hero.dash && !hasShield(world) ? hero.dash.angle : hero.aim,
    pose,
    since,
    lasts,
    looks,
    using: world.runState.build.weapon.id,
    elite: "",
    swings: hero.swings,
    health: Math.ceil((100 * world.runState.hearts) / world.powers.stats.maxHearts),
  };
}

function allyPose(time: number, { since, attackedAt, walking }: Ally): PoseTiming {
  if (time - attackedAt < ALLY_ATTACK_TICKS)
    return { pose: "attack", since: attackedAt, lasts: ALLY_ATTACK_TICKS };
  if (time - since < RISING_TICKS) return { pose: "spawn", since, lasts: RISING_TICKS };
  return { pose: walking ? "walk" : "idle", since: 0, lasts: 0 };
}

function allyFigure({ roomState, runState }: World, ally: Ally): Figure {
  const { id, kind, x, y, aim } = ally;
  return {
    id,
    kind,
    x: px(x),
    y: px(y),
    angle: aim,
    ...allyPose(roomState.time, ally),
    looks: 0,
    using: runState.build.weapon.id,
    elite: "",
    health: 100,
  };
}

function enemyFigure(world: World, enemy: Enemy): Figure {
  const { time } = world.roomState;
  const { id, kind, elite, mode } = enemy;
  const { pose, since, lasts } =
    mode === "roam"
      ? restingPose(time, enemy)
      : { pose: MODE_POSES[mode], since: enemy.since, lasts: enemy.until - enemy.since };
  let looks =
    (time - enemy.struckAt < FLASH_TICKS ? LOOKS.struck : 0) |
    (mode === "roar" ? LOOKS.untouchable : 0) |
    (enemy.phase > 1 ? LOOKS.enraged : 0) |
    (mode === "staggered" ? LOOKS.staggered : 0) |
    (enemy.strain > 0 && enemy.strain >= STRAINED_SHARE * (ENEMIES.get(kind).poise ?? 0)
      ? LOOKS.strained
      : 0) |
    (markedEnemy(world) === enemy ? LOOKS.marked : 0) |
    (isBuried(enemy) ? LOOKS.buried : 0);
  for (const ailment of AILMENT_IDS) if (hasAilment(world, enemy, ailment)) looks |= LOOKS[ailment];
  const using = mode === "windup" || mode === "strike" ? (ENEMIES.get(kind).moves[enemy.move]?.id ?? "") : "";
  const health = Math.ceil((100 * enemy.health) / enemy.maxHealth);
  return {
    id,
    kind,
    x: px(enemy.x),
    y: px(enemy.y),
    angle: enemy.aim,
    pose,
    since,
    lasts,
    looks,
    using,
    elite,
    health,
  };
}

function telegraphViewOf({ id, shape, x, y, angle, reach, width, since, until }: Telegraph): TelegraphView {
  return {
    id,
    kind: shape,
    x: px(x),
    y: px(y),
    angle,
    since,
    lasts: until - since,
    reach: px(reach),
    width: shape === "cone" ? width : px(width),
  };
}

export function pictureOf(world: World): Picture {
  const { roomState, room } = world;
  const { fixture } = roomState;
  return {
    time: roomState.time,
    room,
    sealed: roomState.stage !== "calm",
    spikes: spikeHeight(world),
    hero: heroFigure(world),
    enemies: roomState.enemies.map((enemy) => enemyFigure(world, enemy)),
    shots: roomState.shots.map(({ id, kind, x, y, angle, since }) => ({
      id,
      kind,
      x: px(x),
      y: px(y),
      angle,
      since,
    })),
    pickups: roomState.orbs
      .filter(({ since }) => since <= roomState.time)
      .map(({ id, kind, x, y, since }) => ({
        id,
        kind: kind === "xp" ? kind : "heart",
        x: px(x),
        y: px(y),
        angle: 0,
        since,
      })),
    fixture: fixture && { kind: fixture.kind, x: px(fixture.x), y: px(fixture.y), spent: world.record.taken },
    warnings: roomState.telegraphs.map(telegraphViewOf),
    allies: roomState.allies.map((ally) => allyFigure(world, ally)),
    props: roomState.props.map((prop) => ({ ...prop, x: px(prop.x), y: px(prop.y) })),
    changes: [...roomState.changes],
  };
}
