// What the results say of the career: what has been gained, and what is near.

import type { Feat } from "../../../core/content/feats.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { bank } from "../../career/career.ts";
import { featsLeft, isDone, newFeats, progressOf, withFeatsTold } from "../../career/feats.ts";
import { KEEPSAKES, keepsakeState } from "../../career/keepsakes.ts";
import { arePactsOpen } from "../../career/pacts.ts";
import type { RunRecord, Save } from "../../career/save.ts";
import { codexNews } from "../../codex/progress.ts";
import { counted } from "../../ui/words.ts";
import { prizeOf, progressText } from "../menus/feat-text.ts";
import type { ResultLine } from "./report.ts";

const MOST_NAMED_FEATS = 2;
const MOST_NAMED_PRIZES = 4;

export interface Gains {
  /** Those that the lines tell of. */
  readonly feats: readonly Feat[];
  /** What the player can now use. */
  readonly unlocked: readonly ResultLine[];
  readonly others: readonly ResultLine[];
}

function featLines(save: Save, feats: readonly Feat[]): ResultLine[] {
  const heroes = feats.filter(({ prize }) => HEROES.find(prize));
  const cards = feats.filter((feat) => !heroes.includes(feat));
  const lineOf = (feat: Feat): ResultLine => {
    const { name, noun } = prizeOf(feat);
    const line = `★ ${feat.name}${isDone(save, feat) ? "" : ", granted early"}: new ${noun}, ${name}`;
    return heroes.includes(feat) ? [`${line}. Choose in New Run.`, "gold3"] : [line, "violet4"];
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

/** The nearest feat that this run has brought nearer, or else the nearest of all. */
function nearLines(before: Save, after: Save): ResultLine[] {
  const left = featsLeft(after);
  const feat = left.find((each) => progressOf(after, each) > progressOf(before, each)) ?? left[0];
  if (!feat) return [];
  return [[`Next, ${prizeOf(feat).name}: ${feat.description} ${progressText(after, feat)}`, "stone4"]];
}

function noteLines(before: Save, after: Save): ResultLine[] {
  const { pages, scraps } = codexNews(before.deeds, after.deeds);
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
  return {
    feats,
    unlocked: [...opened, ...featLines(after, feats)],
    others: [...noteLines(before, after), ...next],
  };
}
