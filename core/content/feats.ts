import type { Deed } from "../protocol/deeds.ts";
import type { SchoolId } from "./boons/school.ts";
import { DILEMMAS } from "./dungeon/events.ts";
import { FLOORS } from "./dungeon/floors.ts";
import { ENEMIES, isBoss } from "./enemies/all.ts";
import { HEROES } from "./heroes.ts";
import { Table } from "./table.ts";

/** What is counted of a run besides its deeds. They are stored: add names, never rename one. */
export type RunFigure =
  | "runs"
  | "kills"
  | "gold"
  | "level"
  | "rooms"
  /** Hearts lost. */
  | "wounds"
  /** Floors whose boss was slain: by anyone, and by the id of the hero or of the starting weapon. */
  | "cleared"
  | `cleared:${string}`
  /** By anyone, and by hero id. */
  | "victories"
  | `victories:${string}`
  /** Of a victory. */
  | "rank"
  /** These two are of the last build: the levels of its relics, and of its boons of a school. */
  | "relic-levels"
  | `school:${SchoolId}`;

export type RunFigures = Readonly<Partial<Record<RunFigure, number>>>;

export interface FeatMeasure {
  /** Their sum over all runs; the most of any of them in one run; or how many of them have ever happened. */
  readonly by: "total" | "best" | "kinds";
  readonly of: readonly (Deed | RunFigure)[];
}

export interface Feat {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The id of the hero, relic, tempering or boon that it unlocks. */
  readonly prize: string;
  readonly goal: number;
  readonly measure: FeatMeasure;
}

const total = (...of: FeatMeasure["of"]): FeatMeasure => ({ by: "total", of });
const best = (...of: FeatMeasure["of"]): FeatMeasure => ({ by: "best", of });
const kinds = (...of: FeatMeasure["of"]): FeatMeasure => ({ by: "kinds", of });

function each(deed: "slain" | "swift" | "unhurt" | "last-heart" | "event", ids: readonly string[]): Deed[] {
  return ids.map((id) => `${deed}:${id}` as const);
}

const BOSSES = FLOORS.flatMap(({ bosses }) => bosses);
const RANK_AND_FILE = ENEMIES.rows.filter((kind) => !isBoss(kind)).map(({ id }) => id);
const STRANGERS = DILEMMAS.map(({ id }) => id);
const VICTORIES = HEROES.ids.map((id) => `victories:${id}` as const);

/** A `#` in the words stands for the goal. */
function feat(name: string, prize: string, words: string, goal: number, measure: FeatMeasure): Feat {
  const id = name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
  return { id, name, description: words.replace("#", `${goal}`), prize, goal, measure };
}

/** Saves store the ids, which come from the names: add rows, and never rename one. */
// biome-ignore format: one feat a line
export const FEATS = new Table<Feat>("feat", [
  feat("Black and Blue", "bulwark", "Lose # hearts in all.", 12, total("wounds")),
  feat("Reliquarian", "keeper", "End a run with # levels of relics.", 14, best("relic-levels")),
  feat("Every Kind of Sheep", "shepherd", "Slay # different kinds of enemy, bosses aside.", 14, kinds(...each("slain", RANK_AND_FILE))),
  feat("By a Thread", "penitent", "Slay # bosses while one more wound would end you.", 3, total(...each("last-heart", BOSSES))),
  feat("Two Lives", "twin", "Win with # different heroes.", 2, kinds(...VICTORIES)),

  feat("Book Thief", "grimoire", "Slay # Ghost Mages.", 50, total("slain:ghost-mage")),
  feat("End of a Reign", "full-stop", "Slay a boss.", 1, total(...each("slain", BOSSES))),
  feat("Clean Sweep", "forward-slash", "Slay five enemies at a stroke, # times.", 150, total("massacres")),
  feat("A Hair's Breadth", "backslash", "Dodge # blows at the last moment.", 300, total("dodges")),
  feat("Slow Death", "ellipsis", "Let poison finish # enemies.", 50, total("slain-by:poison")),
  feat("Both Sides", "parenthesis", "Slay both the Bone King and the Gravedigger.", 2, kinds("slain:bone-king", "slain:gravedigger")),
  feat("Last Words First", "epitaph", "See # runs to their end.", 10, total("runs")),
  feat("What Is Behind It", "question-hook", "Break into # secret rooms.", 6, total("secret-rooms")),
  feat("Sworn Sword", "faithful-blade", "Clear floor # with the Sword.", 2, best("cleared:sword")),
  feat("Vandal", "gargoyle", "Break # urns.", 600, total("broke:urn")),
  feat("Serpent's Bane", "sibilant", "Slay the Rot Mother # times.", 7, total("slain:rot-mother")),
  feat("Making Friends", "warm-welcome", "Come upon # different events.", 10, kinds(...each("event", STRANGERS))),
  feat("Stand Well Back", "short-fuse", "Slay # enemies with powder kegs.", 480, total("slain-by:powder-keg")),
  feat("Through the Fire", "firewall", "Slay a boss of the Forge.", 1, total("slain:forge-tyrant", "slain:great-bellows")),
  feat("Under the Floor", "null", "Find the Undercroft.", 1, total("undercrofts")),
  feat("Spearfisher", "harpoon", "Slay # enemies with the thrown Spear.", 200, total("slain-by:throw")),
  feat("Marked for Death", "pincushion", "Slay # enemies with the Daggers' special.", 100, total("slain-by:mark")),
  feat("From a Height", "aftershock", "Slay # enemies with the Hammer's leap.", 200, total("slain-by:leap")),
  feat("Not Today", "backhand", "Parry # blows.", 60, total("parries")),
  feat("Close Reader", "footnote", "Pick up # scraps of the story.", 24, total("scraps")),
  feat("The Long Road", "pilgrims-staff", "Clear # rooms.", 1050, total("rooms")),
  feat("Trick Shot", "bank-shot", "Slay # enemies by striking urns at them.", 180, total("slain-by:urn")),
  feat("Slow Roast", "dragons-breath", "Let burning finish # enemies.", 500, total("slain-by:burn")),
  feat("Poisoner", "incubation", "End a run with # levels of Poison boons.", 10, best("school:poison")),
  feat("Cold-Blooded", "cold-feet", "End a run with # levels of Frost boons.", 10, best("school:frost")),
  feat("Not a Scratch", "clean-sheet", "Win # fights unhurt in one run.", 20, best("unhurt-fights")),
  feat("Crowd Control", "elbow-room", "Slay five enemies at a stroke, # times in one run.", 30, best("massacres")),
  feat("Lightning War", "distant-thunder", "Slay # different bosses within 40 seconds each.", 5, kinds(...each("swift", BOSSES))),
  feat("At Arm's Length", "garrotte", "Clear floor # with the Spear.", 3, best("cleared:spear")),
  feat("Knife Work", "skipping-knife", "Clear floor # with the Daggers.", 3, best("cleared:daggers")),
  feat("The Wall Walks", "cold-shoulder", "Clear floor # as the Bulwark.", 3, best("cleared:bulwark")),
  feat("Bell and Book", "semicolon", "Clear floor # as the Keeper.", 3, best("cleared:keeper")),
  feat("Full Fold", "understudy", "Have servants slay # enemies.", 250, total("slain-by:servant")),
  feat("Mind the Gap", "hammer-and-anvil", "Knock # enemies into pits.", 80, total("slain-by:pit")),
  feat("Blood Donor", "carrier", "Pay # shrines in hearts.", 20, total("shrines")),
  feat("Against the Clock", "live-wire", "Win # trials in time.", 15, total("trials")),
  feat("Thin Ice", "curling-stone", "Slay a boss of the Frozen Vault, # times.", 9, total("slain:frost-lich", "slain:glass-huntress")),
  feat("Never There", "hard-return", "Dodge # blows at the last moment.", 2700, total("dodges")),
  feat("Head Hunter", "singled-out", "Slay # elites.", 5200, total("elites")),
  feat("Arsonist", "scorched-earth", "Lead # enemies to their end in burning oil.", 110, total("slain-by:blaze")),
  feat("Rude Interruption", "interrobang", "Stagger enemies # times.", 10500, total("staggers")),
  feat("Old Haunt", "urn-burial", "Find the Undercroft in # runs.", 7, total("undercrofts")),
  feat("Marksman", "long-shot", "Clear floor # with the Crossbow.", 4, best("cleared:crossbow")),
  feat("Signed in Blood", "poison-pen", "Clear floor # as the Penitent.", 4, best("cleared:penitent")),
  feat("Untouched", "cold-vigil", "Slay # different bosses without losing a heart.", 7, kinds(...each("unhurt", BOSSES))),

  feat("Seeing Double", "ditto", "Clear floor # as the Twin.", 4, best("cleared:twin")),
  feat("Small Print", "bottled-storm", "Win at rank # or higher.", 4, best("rank")),
  feat("All the Dancers", "danse-macabre", "Slay all # bosses.", 10, kinds(...each("slain", BOSSES))),
  feat("Eclipse", "black-sun", "Win at rank # or higher.", 12, best("rank")),
]);

/** The feat that unlocks a hero or a card; undefined if it is open from the start. */
export function featOf(prize: string): Feat | undefined {
  return FEATS.rows.find((row) => row.prize === prize);
}
