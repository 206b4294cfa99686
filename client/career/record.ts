import { BOONS } from "../../core/content/boons/all.ts";
import { SCHOOL_IDS } from "../../core/content/boons/school.ts";
import type { RunFigures } from "../../core/content/feats.ts";
import type { Build, RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";
import { pactsOf, rankOf } from "../../core/rules/pacts.ts";
import { onceEach } from "./deeds.ts";
import type { RunRecord } from "./save.ts";

function figuresOf({ boons, relics }: Build): RunFigures {
  const levelsIn = (school: string): number =>
    boons.reduce(
      (sum, { id, level }) => sum + (BOONS.find(id)?.schools?.some((each) => each === school) ? level : 0),
      0,
    );
  const ofSchools = SCHOOL_IDS.map((school) => [`school:${school}`, levelsIn(school)] as const);
  return {
    ...Object.fromEntries(ofSchools.filter(([, levels]) => levels > 0)),
    "relic-levels": relics.reduce((sum, { level }) => sum + level, 0),
  };
}

/** The part of a run's record that comes from its last status, besides its result. */
export function takingsOf(
  { loadout }: RunSpec,
  { bankable, tally, build, outcome }: Status,
): Pick<RunRecord, "gold" | "killedBy" | "rank" | "deeds" | "figures"> {
  const { relics, boons, boosts } = build;
  const deeds = onceEach([
    ...pactsOf(loadout).map(({ id }) => `pact:${id}` as const),
    ...[...relics, ...boons, ...boosts].map(({ id }) => `held:${id}` as const),
    ...(outcome === "victory" ? boosts : []).map(({ id }) => `won-with:${id}` as const),
  ]);
  return {
    gold: bankable,
    killedBy: tally.killedBy,
    rank: rankOf(loadout),
    deeds: { ...tally.deeds, ...deeds },
    figures: { ...figuresOf(build), wounds: tally.damageTaken },
  };
}
