import { seedFromText } from "../../core/protocol/seed.ts";

/** The game is tuned on one set of seeds, and its figures are published from the other. */
export type SeedSet = "tuning" | "published";

export function nthSeed(set: SeedSet, nth: number): string {
  return seedFromText(`${set === "tuning" ? "balance" : "survey"} ${nth}`);
}

/** Each hero plays floors of its own, so that the heroes' runs together are independent trials. */
export function heroSeed(seed: string, hero: string): string {
  return seedFromText(`${hero} ${seed}`);
}

export function careerSeed(set: SeedSet, career: number, run: number): string {
  return seedFromText(`${set === "tuning" ? "" : "survey "}career ${career} run ${run}`);
}
