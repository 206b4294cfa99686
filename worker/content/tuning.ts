import { ticks } from "../contract/units.ts";

/** Every number of the rules that is not in a table of its own: its value, unit and meaning. */
export const TUNABLES = {
  hearts: [5, "hearts", "The hero's health before upgrades"],
  moveSpeed: [56, "px/s", "The hero's walking speed"],
  swingMoveShare: [75, "%", "Walking speed kept during an attack"],
  heroRadius: [3, "px", "The hero's body, for walls and for being hit"],
  cornerSlide: [4, "px", "How far a clipped corner is slid round"],
  weaponOffset: [4, "px", "From the hero's middle to where a weapon's hitbox begins"],
  weaponLevelDamage: [12, "%", "Base damage added by each level of the aimed weapon"],
  snapRange: [64, "px", "How far aim on keys alone looks for an enemy"],
  snapArc: [72, "1/256 turn", "How far to either side it looks"],
  dashDistance: [28, "px", "The length of a dash"],
  dashTicks: [9, "ticks", "How long a dash takes"],
  dashGraceTicks: [3, "ticks", "Invulnerability after a dash has ended"],
  dashRechargeTicks: [ticks(0.8), "ticks", "Time to regain one dash charge"],
  bufferTicks: [ticks(0.1), "ticks", "How long an early press waits for its turn"],
  hurtGraceTicks: [ticks(1), "ticks", "Invulnerability after a hit"],
  cardGraceTicks: [ticks(0.5), "ticks", "Invulnerability after a choice"],
  reviveGraceTicks: [ticks(2), "ticks", "Invulnerability after a revival"],
  hurtKnockback: [10, "px", "How far a hit throws the hero"],
  hurtStopTicks: [7, "ticks", "Hit-stop when the hero is hit"],
  killStopTicks: [3, "ticks", "Least hit-stop when the aimed weapon kills"],
  staggerTicks: [8, "ticks", "How long a struck enemy that is not attacking reels"],
  spawnTicks: [ticks(0.8), "ticks", "The telegraph of a spawn"],
  splitTicks: [ticks(0.45), "ticks", "The telegraph of what a slain enemy leaves"],
  spawnClearance: [34, "px", "Least distance from the hero at which a wave spawns"],
  waveGapTicks: [ticks(0.4), "ticks", "Quiet before a wave"],
  clearTicks: [ticks(0.6), "ticks", "From the last kill to the doors opening"],
  bossClearTicks: [ticks(2.5), "ticks", "The same, after a boss"],
  bossEntranceTicks: [ticks(2), "ticks", "A boss's entrance"],
  phaseTicks: [ticks(1), "ticks", "A boss's roar between phases"],
  mostAttackers: [3, "enemies", "How many may be winding up or striking at once"],
  mostEnemies: [14, "enemies", "Summoning stops while this many are in the room"],
  magnetRange: [22, "px", "How far away an XP orb is drawn in"],
  relicRange: [72, "px", "How far a relic looks for a target"],
  effectDepth: [8, "steps", "How long a chain of effects causing effects may grow"],
  firstLevelXp: [12, "XP", "Needed to leave level 1"],
  levelXpStep: [9, "XP", "How much more each further level needs"],
  roomGold: [5, "gold", "For clearing a combat room"],
  roomsPerBoon: [2, "rooms", "Combat rooms cleared for each offer of boons"],
  assistHearts: [3, "hearts", "Added by assist mode"],
  assistWindup: [40, "%", "How much longer assist mode makes every telegraph"],
} as const satisfies Record<string, readonly [value: number, unit: string, meaning: string]>;

export const TUNING = Object.fromEntries(
  Object.entries(TUNABLES).map(([name, [value]]) => [name, value]),
) as Readonly<Record<keyof typeof TUNABLES, number>>;

export function xpToLeave(level: number): number {
  return TUNING.firstLevelXp + TUNING.levelXpStep * (level - 1);
}
