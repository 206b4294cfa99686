// What the results say of the career: what has been gained, and what is near.

import type { Feat } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { bank } from "../../career/career.ts";
import { featsLeft, isDone, newFeats, progressOf, withFeatsTold } from "../../career/feats.ts";
import { KEEPSAKES, keepsakeState } from "../../career/keepsakes.ts";
import { arePactsOpen } from "../../career/pacts.ts";
import type { RunRecord, Save } from "../../career/save.ts";
import { knownScraps } from "../../career/scraps.ts";
import { affordableUpgrades } from "../../career/shop.ts";
import { codexDeeds, codexNews } from "../../codex/progress.ts";
import { scrapLink } from "../../codex/story-pages.ts";
import { counted } from "../../ui/words.ts";
import { prizeOf, progressText } from "../menus/feat-text.ts";
import type { ResultLine } from "./report.ts";

const MOST_NAMED_FEATS = 2;
const MOST_NAMED_PRIZES = 4;
/** A hero's feat that has come this far is named before any other. */
const NEAR_HERO_SHARE = 1 / 2;
/** A feat that is further off than this is no goal to name, however much a run has added to it. */
const WITHIN_SIGHT_SHARE = 1 / 4;
const GOALS_IN_TURN = 3;

export interface Gains {
  /** Those that the lines tell of. */
  readonly feats: readonly Feat[];
  /** The first of them that unlocks a hero. */
  readonly heroFeat: Feat | undefined;
  /** The ids of the codex's pages for the scraps that are new. */
  readonly scrapPages: readonly string[];
  /** What the player can now use. */
  readonly unlocked: readonly ResultLine[];
  readonly others: readonly ResultLine[];
}

function unlocksHero({ prize }: Feat): boolean {
  return HEROES.find(prize) !== undefined;
}

function featLines(save: Save, feats: readonly Feat[]): ResultLine[] {
  const heroes = feats.filter(unlocksHero);
  const cards = feats.filter((feat) => !heroes.includes(feat));
  const lineOf = (feat: Feat): ResultLine => {
    const { name, noun } = prizeOf(feat);
    if (unlocksHero(feat)) return [`★ New hero in New Run: ${name} ★`, "black", "gold2"];
    return [`★ ${feat.name}${isDone(save, feat) ? "" : ", granted early"}: new ${noun}, ${name}`, "violet4"];
  };
  const listOf = (all: readonly Feat[], noun: string): ResultLine[] => {
    if (all.length <= MOST_NAMED_FEATS) return all.map(lineOf);
    const names = all.slice(0, MOST_NAMED_PRIZES).map((feat) => prizeOf(feat).name);
    return [
      [`★ ${all.length} new ${noun}: ${names.join(", ")}${all.length > names.length ? "…" : ""}`, "violet4"],
    ];
  };
  return [...listOf(heroes, "heroes"), ...listOf(cards, "unlocks")];
}

/**
 * A near hero whom this run has brought nearer. Or else the near heroes and the feats within sight that it has brought
 * nearer, or else the nearest of all. Where there are several, they take turns from run to run.
 */
function nearLines(before: Save, after: Save): ResultLine[] {
  const left = featsLeft(after);
  const nearer = left.filter((each) => progressOf(after, each) > progressOf(before, each));
  const hasCome = (each: Feat, share: number): boolean => progressOf(after, each) >= share * each.goal;
  const isNearHero = (each: Feat): boolean => unlocksHero(each) && hasCome(each, NEAR_HERO_SHARE);
  const inSight = nearer.filter((each) => hasCome(each, WITHIN_SIGHT_SHARE));
  const choices = [nearer.filter(isNearHero), [...left.filter(isNearHero), ...inSight], left.slice(0, 1)];
  const goals = choices.find(({ length }) => length > 0)?.slice(0, GOALS_IN_TURN) ?? [];
  const feat = goals[before.career.runs % goals.length];
  if (!feat) return [];
  const { name, noun } = prizeOf(feat);
  return [[`Next ${noun}, ${name}: ${feat.description} ${progressText(after, feat)}`, "stone4"]];
}

function noteLines(before: Save, after: Save): ResultLine[] {
  const { pages, scraps } = codexNews(codexDeeds(before), codexDeeds(after));
  const inCodex = [
    ...(pages > 0 ? [counted(pages, "page")] : []),
    ...(scraps > 0 ? [counted(scraps, "scrap")] : []),
  ];
  const keepsakes = KEEPSAKES.filter(
    (each) => keepsakeState(before, each) === "locked" && keepsakeState(after, each) !== "locked",
  );
  const notes = [
    ...(inCodex.length > 0 ? [`${inCodex.join(" and ")} in the Codex`] : []),
    ...(keepsakes.length > 0 ? [`${counted(keepsakes.length, "keepsake")} in Upgrades`] : []),
  ];
  return notes.length > 0 ? [[`New: ${notes.join(", ")}`, "teal4"]] : [];
}

/** The dearest upgrade that the gold would buy, if any. */
export function shopLines(save: Save): ResultLine[] {
  const dearest = affordableUpgrades(save).at(-1);
  return dearest ? [[`You can afford ${dearest.name} in Upgrades`, "gold2"]] : [];
}

/** It includes feats that no results have told of yet, such as those of an abandoned run or an older save. */
export function gainsOf(before: Save, record: RunRecord): Gains {
  const after = bank(before, record);
  const feats = newFeats(after);
  const opened: ResultLine[] =
    arePactsOpen(after) && !arePactsOpen(before)
      ? [["★ Pacts are now open. Sign them with your weapon.", "violet4"]]
      : [];
  const next: ResultLine[] =
    record.origin.kind === "link"
      ? [["A run from a link does not count for feats.", "stone3"]]
      : nearLines(before, withFeatsTold(after, feats));
  const known = knownScraps(before.deeds);
  return {
    feats,
    heroFeat: feats.find(unlocksHero),
    scrapPages: knownScraps(after.deeds).flatMap((scrap) =>
      known.includes(scrap) ? [] : scrapLink(scrap).to,
    ),
    unlocked: [...opened, ...featLines(after, feats)],
    others: [...noteLines(before, after), ...next],
  };
}
