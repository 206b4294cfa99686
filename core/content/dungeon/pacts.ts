import { Table } from "../table.ts";

/** What the pacts of a run add up to. */
export interface Difficulty {
  /** These are percents. */
  readonly enemyHealth: number;
  readonly bossHealth: number;
  readonly enemySpeed: number;
  /** The pace of attacks, but not of their telegraphs. */
  readonly aggression: number;
  readonly shotSpeed: number;
  readonly eliteChance: number;
  /** The chance that a wave brings one of its enemies twice. */
  readonly reinforcement: number;
  /** The chance that a slain enemy rises again. */
  readonly risingChance: number;
  /** The share of the purse that a wound spills. */
  readonly spilledGold: number;
  /** These are counts, and most are 0 or 1. */
  readonly extraWaves: number;
  readonly lastShots: number;
  readonly escorts: number;
  readonly bossPhases: number;
  readonly darkness: number;
  readonly reaper: number;
  readonly blindDoors: number;
  readonly drought: number;
  readonly unquietGround: number;
  readonly watchedDashes: number;
  readonly hotKegs: number;
  readonly slippingWeapon: number;
}

/** A condition that the player agrees to. Links store pacts by position, so add rows at the end. */
export interface Pact {
  readonly id: string;
  readonly name: string;
  /** Each level includes those before it, and adds its rank. */
  readonly levels: readonly {
    readonly description: string;
    readonly rank: number;
    readonly adds: Partial<Difficulty>;
  }[];
}

// biome-ignore format: one level a line
export const PACTS = new Table<Pact>("pact", [
  { id: "light-sleepers", name: "Light Sleepers", levels: [
    { rank: 2, description: "One in three of the slain gets up again, weakened.", adds: { risingChance: 33 } },
    { rank: 2, description: "Two in three of the slain get up again, weakened.", adds: { risingChance: 33 } },
  ] },
  { id: "last-words", name: "Last Words", levels: [
    { rank: 2, description: "The slain spit a letter at you.", adds: { lastShots: 1 } },
    { rank: 1, description: "The slain spit three letters at you.", adds: { lastShots: 2 } },
  ] },
  { id: "lights-out", name: "Lights Out", levels: [
    { rank: 1, description: "Every fight is in the dark.", adds: { darkness: 1 } },
  ] },
  { id: "running-sand", name: "Running Sand", levels: [
    { rank: 2, description: "When a fight drags on, a scythe hunts you until it ends.", adds: { reaper: 1 } },
  ] },
  { id: "blind-doors", name: "Blind Doors", levels: [
    { rank: 1, description: "Doors show neither their reward nor their danger.", adds: { blindDoors: 1 } },
  ] },
  { id: "drought", name: "Drought", levels: [
    { rank: 2, description: "Fights drop no hearts.", adds: { drought: 1 } },
    { rank: 1, description: "Fights drop no hearts, and the stairs heal none.", adds: { drought: 1 } },
  ] },
  { id: "unquiet-ground", name: "Unquiet Ground", levels: [
    { rank: 2, description: "In ordinary fights the ground gives way, rots or burns under you.", adds: { unquietGround: 1 } },
  ] },
  { id: "old-grudges", name: "Old Grudges", levels: [
    { rank: 2, description: "Bosses begin in their second phase.", adds: { bossPhases: 1 } },
  ] },
  { id: "honour-guard", name: "Honour Guard", levels: [
    { rank: 1, description: "An elite joins each boss at each phase.", adds: { escorts: 1 } },
    { rank: 2, description: "Two elites join each boss at each phase.", adds: { escorts: 1 } },
  ] },
  { id: "watched-steps", name: "Watched Steps", levels: [
    { rank: 1, description: "A hasty dash or shield draws a blow from above in any fight.", adds: { watchedDashes: 1 } },
  ] },
  { id: "torn-purse", name: "Torn Purse", levels: [
    { rank: 1, description: "Each wound spills a tenth of your gold.", adds: { spilledGold: 10 } },
  ] },
  { id: "live-powder", name: "Live Powder", levels: [
    { rank: 1, description: "Each wave rolls a lit keg to your feet.", adds: { hotKegs: 1 } },
  ] },
  { id: "fickle-hand", name: "Fickle Hand", levels: [
    { rank: 2, description: "Each floor swaps your weapon, or the relic in its place. Temperings are lost.", adds: { slippingWeapon: 1 } },
  ] },
  { id: "thick-hides", name: "Thick Hides", levels: [
    { rank: 1, description: "Enemies, but not bosses, have 15% more health.", adds: { enemyHealth: 15 } },
  ] },
  { id: "champions", name: "Champions", levels: [
    { rank: 1, description: "Elites are more common.", adds: { eliteChance: 10 } },
    { rank: 1, description: "Elites are far more common.", adds: { eliteChance: 20 } },
  ] },
  { id: "forced-march", name: "Forced March", levels: [
    { rank: 1, description: "Enemies walk 15% faster.", adds: { enemySpeed: 15 } },
  ] },
  { id: "long-reigns", name: "Long Reigns", levels: [
    { rank: 1, description: "Bosses have 25% more health.", adds: { bossHealth: 25 } },
  ] },
  { id: "swift-shafts", name: "Swift Shafts", levels: [
    { rank: 1, description: "Enemy shots fly 20% faster.", adds: { shotSpeed: 20 } },
  ] },
  { id: "stragglers", name: "Stragglers", levels: [
    { rank: 1, description: "Some waves bring another enemy.", adds: { reinforcement: 50 } },
  ] },
  { id: "no-rest", name: "No Rest", levels: [
    { rank: 1, description: "Enemies rest less between attacks.", adds: { aggression: 25 } },
  ] },
  { id: "long-nights", name: "Long Nights", levels: [
    { rank: 1, description: "Every combat room has four waves.", adds: { extraWaves: 2 } },
  ] },
  { id: "last-rites", name: "Last Rites", levels: [
    { rank: 1, description: "All gain another 25% health, and more waves grow.", adds: { enemyHealth: 25, bossHealth: 25, reinforcement: 50 } },
  ] },
]);

/** The tiers, from 1, are presets. Each adds a level of this pact to those before it, and so one rank. */
export const TIERS: readonly string[] = [
  "thick-hides",
  "champions",
  "forced-march",
  "long-reigns",
  "swift-shafts",
  "stragglers",
  "no-rest",
  "long-nights",
  "champions",
  "last-rites",
];
