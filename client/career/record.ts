import { BOONS } from "../../core/content/boons/all.ts";
import { SCHOOL_IDS } from "../../core/content/boons/school.ts";
import type { RunFigures } from "../../core/content/feats.ts";
import { resultOf } from "../../core/protocol/result.ts";
import type { Build, RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";
import { levelOf } from "../../core/rules/build.ts";
import { pactsOf, rankOf } from "../../core/rules/pacts.ts";
import { type CareerDeeds, deedsOfRun, onceEach, sumOfDeeds } from "./deeds.ts";
import type { RunRecord } from "./save.ts";
import { FIRST_WORD, scrapsLacking } from "./scraps.ts";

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

/** A victory with the First Word, by a save that knows enough of the story once this run is added to it. */
function isTrueEnding(spec: RunSpec, status: Status, before: CareerDeeds): boolean {
  if (status.outcome !== "victory" || levelOf(status.build.boosts, FIRST_WORD) === 0) return false;
  const ofRun = deedsOfRun({ ...resultOf(status), spec, killedBy: null, deeds: status.tally.deeds });
  return scrapsLacking(sumOfDeeds(before, ofRun)).scraps === 0;
}

/** The part of a run's record that comes from its last status, besides its result. `before` is the save's deeds. */
export function takingsOf(
  spec: RunSpec,
  status: Status,
  before: CareerDeeds,
): Pick<RunRecord, "gold" | "killedBy" | "rank" | "deeds" | "figures"> {
  const { loadout } = spec;
  const { bankable, tally, build } = status;
  const { relics, boons, boosts } = build;
  const deeds = onceEach([
    ...pactsOf(loadout).map(({ id }) => `pact:${id}` as const),
    ...[...relics, ...boons, ...boosts].map(({ id }) => `held:${id}` as const),
    // It is part of the record, so it is banked exactly once, whether or not the ending is ever shown.
    ...(isTrueEnding(spec, status, before) ? (["true-endings"] as const) : []),
  ]);
  return {
    gold: bankable,
    killedBy: tally.killedBy,
    rank: rankOf(loadout),
    deeds: { ...tally.deeds, ...deeds },
    figures: { ...figuresOf(build), wounds: tally.damageTaken },
  };
}
