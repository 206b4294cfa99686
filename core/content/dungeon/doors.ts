// What a door can show: the reward of the fight behind it, and any added danger.
import { isSchool, SCHOOLS } from "../boons/school.ts";

/** The rewards that are not a school's boon. */
export const PRIZES = {
  tempering: {
    name: "Weapon tempering",
    description: "Choose a tempering, which changes what your weapon does.",
  },
  level: { name: "Weapon level", description: "A level for your weapon, or for a relic that you hold." },
  heart: { name: "Heart", description: "One more max heart, and it is full." },
  gold: { name: "Gold", description: "A purse, heavier on each floor." },
} as const;
export type Prize = keyof typeof PRIZES;

export const DANGERS = {
  elites: { name: "Elites", description: "An elite leads every wave." },
  horde: { name: "Horde", description: "Every wave is half as large again." },
} as const;
export type Danger = keyof typeof DANGERS;

/** Undefined for a reward that only another release knows. */
export function rewardName(reward: string): string | undefined {
  if (isSchool(reward)) return `${SCHOOLS[reward].name} boon`;
  return Object.hasOwn(PRIZES, reward) ? PRIZES[reward as Prize].name : undefined;
}
