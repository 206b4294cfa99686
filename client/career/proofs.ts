// What feats are measured against. Nothing here knows the feats, so a run can be banked before their table has loaded.
import type { RunFigures } from "../../core/content/feats.ts";
import { FIRST_HERO } from "../../core/protocol/run.ts";
import { deedsOfDepth, deedsOfRun, floorsCleared, greaterOfDeeds, sumOfDeeds, weaponsOf } from "./deeds.ts";
import { NEW_SAVE, type Proofs, type RunRecord, type Save } from "./save.ts";

const FIRST_FLOORS = 5;
/** In the first release, no death took fewer hearts. */
const FIRST_HEARTS = 5;

/** A record from the first release has only its tier, whose number is its rank. */
export function rankOfRun({ rank, spec }: RunRecord): number {
  return rank ?? spec.loadout.tier;
}

/** The daily run lends its hero, weapon and pacts, so it proves nothing about those. */
function figuresOfRun(run: RunRecord): RunFigures {
  const { hero } = run.spec.loadout;
  const { kills, gold, level, rooms } = run;
  const cleared = floorsCleared(run);
  // Giving up at the door is no run, or feats could be had by pressing two keys.
  const runs = Number(run.ending !== "gave-up" || rooms > 0);
  const ofAnyRun = { ...run.figures, runs, kills, gold, level, rooms, cleared };
  if (run.origin.kind !== "own") return ofAnyRun;
  const won = Number(run.ending === "victory");
  return {
    ...ofAnyRun,
    [`cleared:${hero}`]: cleared,
    ...Object.fromEntries(weaponsOf(run.spec).map((weapon) => [`cleared:${weapon}`, cleared])),
    [`victories:${hero}`]: won,
    victories: won,
    rank: won * rankOfRun(run),
  };
}

/** A link may lend anything, so its run proves nothing. */
export function proofsAfter(proofs: Proofs, run: RunRecord): Proofs {
  if (run.origin.kind === "link") return proofs;
  const counts = { ...deedsOfRun(run), ...figuresOfRun(run) };
  return { totals: sumOfDeeds(proofs.totals, counts), bests: greaterOfDeeds(proofs.bests, counts) };
}

export function pairingOf(hero: string, weapon: string): string {
  return `${hero}:${weapon}`;
}

/** The highest rank that a hero has won with any weapon; null before a victory. */
export function bestRankOf({ ranks }: Save, hero: string): number | null {
  const won = Object.entries(ranks).filter(([pairing]) => pairing.startsWith(pairingOf(hero, "")));
  return won.length > 0 ? Math.max(...won.map(([, rank = 0]) => rank)) : null;
}

export function ranksAfter(ranks: Save["ranks"], run: RunRecord): Save["ranks"] {
  if (run.origin.kind !== "own" || run.ending !== "victory") return ranks;
  const pairing = pairingOf(run.spec.loadout.hero, run.spec.loadout.weapon);
  return { ...ranks, [pairing]: Math.max(ranks[pairing] ?? 0, rankOfRun(run)) };
}

/** For a save from before there were feats: all that its career's figures and its recent runs prove. */
export function creditsOf({
  career,
  challenges,
  recent,
}: Pick<Save, "career" | "challenges" | "recent">): Pick<Save, "deeds" | "proofs" | "ranks"> {
  const { victories, bestFloor, highestTier, mostKills, mostGold } = career;
  const deepest = victories > 0 ? ({ ending: "victory", floor: FIRST_FLOORS } as const) : null;
  const depth = deepest ?? ({ ending: "death", floor: bestFloor } as const);
  const deeds = deedsOfDepth(depth, 1);
  const cleared = floorsCleared(depth);
  const bests = {
    ...deeds,
    cleared,
    [`cleared:${FIRST_HERO}`]: cleared,
    kills: mostKills,
    gold: mostGold,
    rank: highestTier,
  };
  const eachVictory = Object.fromEntries(Object.keys(deeds).map((deed) => [deed, Math.max(victories, 1)]));
  const totals = {
    ...bests,
    ...eachVictory,
    // The career's totals include runs from links.
    ...(challenges.runs === 0 && { kills: career.kills, gold: career.gold }),
    wounds: Math.min(FIRST_HEARTS * Math.max(career.deaths - challenges.runs, 0), Number.MAX_SAFE_INTEGER),
    runs: Math.max(career.runs - challenges.runs, 0),
    victories,
    [`victories:${FIRST_HERO}`]: victories,
  };
  const ofRecent = recent.reduce(proofsAfter, NEW_SAVE.proofs);
  return {
    deeds: greaterOfDeeds(recent.map(deedsOfRun).reduce(sumOfDeeds, {}), {
      ...eachVictory,
      [`played:${FIRST_HERO}`]: career.runs,
      [`won:${FIRST_HERO}`]: victories,
    }),
    proofs: {
      totals: greaterOfDeeds(ofRecent.totals, totals),
      bests: greaterOfDeeds(ofRecent.bests, bests),
    },
    // The career has the highest tier that was won, but not with which weapon.
    ranks: recent.reduce(ranksAfter, victories > 0 ? { [pairingOf(FIRST_HERO, "")]: highestTier } : {}),
  };
}
