import { ENEMIES, isBoss } from "../../core/content/enemies/all.ts";
import type { MapRoom, Status } from "../../core/protocol/status.ts";
import { isClosed } from "./dungeon/doors.ts";
import type { PlannedRoom } from "./dungeon/planned-room.ts";
import { roomOf } from "./dungeon/planned-room.ts";
import { canPayBlood } from "./heroes/blood.ts";
import { px, type World } from "./world.ts";

/** The rooms visited, those behind their open doors, and any that Treasure Sense shows. */
function mapOf({ plan, runState: { rooms }, powers, difficulty, room: here }: World): MapRoom[] {
  // The undercroft is a floor of its own.
  if (here.kind === "undercroft")
    return [{ id: here.id, col: 0, row: 0, kind: here.kind, visited: true, spent: false, exits: [] }];
  const isKnown = ({ id, kind, exits }: PlannedRoom): boolean =>
    rooms[id]?.visited ||
    (kind === "treasure" && powers.stats.treasureSense > 0) ||
    exits.some(({ to }) => rooms[to]?.visited);
  const isOpen = ({ to }: { to: number }): boolean => !isClosed(roomOf(plan, to), rooms);
  return plan
    .filter((room) => isKnown(room) && !isClosed(room, rooms))
    .map(({ id, col, row, kind, exits }) => {
      const record = rooms[id];
      const visited = record?.visited ?? false;
      const spent = kind === "start" || (kind === "combat" ? record?.cleared : record?.taken) === true;
      const room = {
        id,
        col,
        row,
        kind,
        visited,
        spent,
        exits: visited ? exits.filter(isOpen).map(({ to }) => to) : [],
      };
      return record?.reward && !spent && difficulty.blindDoors === 0
        ? { ...room, reward: record.reward }
        : room;
    });
}

export function statusOf(world: World): Status {
  const { roomState, runState, room } = world;
  const { stats } = world.powers;
  const { tick, floor, hearts, mend, level, xp, nextXp, gold, build, tally } = runState;
  const boss = roomState.enemies.find((enemy) => isBoss(ENEMIES.get(enemy.kind)));
  const inWaves = roomState.stage === "fight" && room.kind !== "boss" && room.kind !== "undercroft";
  return {
    tick,
    floor,
    hearts,
    mend,
    level,
    xp,
    nextXp,
    gold,
    build,
    room: room.id,
    doors: room.doors,
    sealed: roomState.stage !== "calm",
    specialCharge: 100 - Math.ceil(roomState.hero.specialWait / world.powers.moves.special.rechargeTicks),
    ...(canPayBlood(world) && { canBuySpecial: true }),
    enemies: roomState.enemies.length,
    x: px(roomState.hero.x),
    y: px(roomState.hero.y),
    maxHearts: stats.maxHearts,
    shield: roomState.hero.shield,
    dashes: roomState.hero.dashes,
    maxDashes: stats.dashCharges,
    dashRecharge: Math.floor((100 * roomState.hero.recharge) / stats.dashRecharge),
    // Starting gold is spent first, so what is left of it is whatever exceeds the earnings.
    bankable: Math.min(gold, tally.goldEarned),
    map: mapOf(world),
    wave: inWaves ? { number: Math.max(1, roomState.wavesSent), of: world.waves.length } : null,
    trialTicks: inWaves && roomState.time < roomState.trialEnds ? roomState.trialEnds - roomState.time : null,
    boss: boss ? { id: boss.kind, health: boss.health, maxHealth: boss.maxHealth } : null,
    tally: { ...tally, floors: tally.floors.map((clock) => ({ ...clock })) },
    prompt: roomState.prompt,
    outcome: roomState.outcome,
  };
}
