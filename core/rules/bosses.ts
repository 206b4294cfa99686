import { floorAt } from "../content/dungeon/floors.ts";
import { generatorOf } from "../content/dungeon/generators.ts";
import { pick, streamOf } from "../math/random.ts";
import type { RunSpec } from "../protocol/run.ts";

/** The id of the boss that a run meets on a floor. */
export function bossOf({ seed, generator }: Pick<RunSpec, "seed" | "generator">, floor: number): string {
  const { bosses } = floorAt(floor);
  return "routes" in generatorOf(generator) ? pick(streamOf(seed, "boss", floor), bosses) : bosses[0];
}
