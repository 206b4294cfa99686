// The screen shown before a run with a fixed loadout: one from a link, or the daily run.

import { BOONS } from "../../../core/content/boons/all.ts";
import { PACTS } from "../../../core/content/dungeon/pacts.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import type { Challenge } from "../../../core/formats/link.ts";
import { type Loadout, RULES_VERSION } from "../../../core/protocol/run.ts";
import { isArmed } from "../../../core/rules/build.ts";
import { pactsOf, rankOf } from "../../../core/rules/pacts.ts";
import { bestOn, dailyAfter, streakOn } from "../../career/daily.ts";
import { DAY_MS, dailyPlan, dayOf, linkPlan, type Plan, planOn } from "../../career/plan.ts";
import { armOf, heroNameOf } from "../../run/loadout-names.ts";
import { dateText, scoreText } from "../../run/message.ts";
import { drawWarning } from "../../ui/widgets/bars.ts";
import { drawDivider, drawLabelledValues, GOLD, type LabelledValue } from "../../ui/widgets/frame.ts";
import { drawHeroFigure, FIGURE_PX } from "../../ui/widgets/hero-figure.ts";
import { Menu, type MenuItem } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { capitalised, counted } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { boardItems } from "./board.ts";

const COLS = 78;
const FIGURE_COLS = FIGURE_PX + 2;
/** With more pacts than this, only their names are given. */
const MOST_EXPLAINED_PACTS = 2;

interface RunPreview {
  readonly title: string;
  readonly plan: Plan;
  readonly heading: string;
  readonly score: string;
  readonly notes: readonly (readonly [words: string, colour: ColourName])[];
  readonly accept: string;
}

function valuesOf(seed: string, loadout: Loadout): LabelledValue[] {
  const { hero, upgrades, boons, unlocks, keepsakes, legendaryStart, assist } = loadout;
  const rank = rankOf(loadout);
  const extras = { Unlocks: unlocks.length, Keepsakes: keepsakes.length };
  return [
    ["Hero", heroNameOf(hero)],
    [isArmed(loadout) ? "Weapon" : "Relic", armOf(loadout)?.name ?? "?"],
    ["Seed", seed],
    ["Rank", `${rank}${assist ? ", assist" : ""}`, rank > 0 || assist ? "red4" : "white"],
    ["Upgrades", upgrades.length > 0 ? `${upgrades.length} of ${UPGRADES.rows.length}` : "None"],
    ["Legendary start", legendaryStart ? "Yes" : "No"],
    ...boons.map((id): LabelledValue => ["Boon", BOONS.get(id).name]),
    ...Object.entries(extras).flatMap(([label, count]): LabelledValue[] =>
      count > 0 ? [[label, `${count}`]] : [],
    ),
  ];
}

function pactNotes(loadout: Loadout): RunPreview["notes"] {
  const pacts = pactsOf(loadout).map(({ id, level }) => ({ ...PACTS.get(id), level }));
  if (pacts.length > MOST_EXPLAINED_PACTS)
    return [[`Pacts: ${pacts.map(({ name }) => name).join(", ")}.`, "red4"]];
  return pacts.map(({ name, levels, level }) => [`${name}: ${levels[level - 1]?.description}`, "red4"]);
}

/** `previewNow` is called on every use, since the date and the save may change while the screen is open. */
function previewScreen(
  context: Context,
  name: string,
  previewNow: () => RunPreview,
  more = (): MenuItem[] => [],
): Screen {
  const { go, host } = context;
  const leave = (): void => {
    host.forgetLink?.();
    go.title();
  };
  const menu = new Menu("across", () => [
    { label: previewNow().accept, choose: () => go.play(previewNow().plan) },
    ...more(),
    { label: "Not Now", choose: leave },
  ]);
  const sheet = new Sheet({ trim: GOLD, menu });

  return {
    name,
    backdrop: "still",
    press: (action) => (action === "back" ? leave() : sheet.press(action)),
    draw(ui) {
      const { title, plan, heading, score, notes } = previewNow();
      const { seed, loadout } = plan.spec;
      sheet.draw(ui, {
        title,
        cols: COLS,
        body(painter, at) {
          const gap = Number(ui.rows >= 28);
          let row = at.row + painter.paragraph(at, heading, "stone4");
          row += painter.paragraph({ ...at, row }, score, "gold2");
          drawDivider(painter, at, row);
          row += 1 + gap;
          const table = { col: at.col + FIGURE_COLS, row, cols: at.cols - FIGURE_COLS };
          drawHeroFigure(painter, loadout.hero, at.col, 2 * row);
          const valueRows = drawLabelledValues(painter, table, valuesOf(seed, loadout), 2);
          // Where there is room, the rule is beside the figure.
          const beside = ui.narrow ? at : table;
          const { motto, description } = HEROES.get(loadout.hero);
          const below = row + FIGURE_PX / 2;
          row = ui.narrow ? Math.max(row + valueRows, below) + gap : row + valueRows + Number(valueRows <= 3);
          row += painter.paragraph({ ...beside, row }, `${motto}. ${description}`, "bone2");
          row = Math.max(row, below) + gap;
          for (const [words, colour] of [...pactNotes(loadout), ...notes])
            row += painter.paragraph({ ...at, row }, words, colour);
          return row - at.row;
        },
      });
      drawWarning(ui, context.warning);
    },
  };
}

function challengePreview(
  { spec, result, ghost, ghostFault }: Challenge,
  plan: Plan,
  today: number,
): RunPreview {
  const notes: [string, ColourName][] = [
    ["You borrow the sender's loadout, and keep the gold you earn.", "stone3"],
  ];
  if (ghost) notes.push(["The sender's ghost runs beside you.", "teal4"]);
  if (planOn(plan, today).origin.kind === "daily")
    notes.push(["This is today's daily run, and counts for your streak.", "stone4"]);
  else notes.push(["It does not count for feats.", "stone3"]);
  if (ghostFault) notes.push([`The link's ghost is left out. ${ghostFault}`, "red4"]);
  if (spec.rules < RULES_VERSION)
    notes.push([
      "From an older release: the same floors, with today's balance. Its result is shown, but not ranked.",
      "red4",
    ]);
  return {
    title: "A Challenge",
    plan,
    heading:
      result.ending === "unfinished"
        ? "The sender's run so far"
        : plan.rival?.unranked
          ? "The sender's run"
          : "The run to beat",
    score: capitalised(scoreText(result)),
    notes,
    accept: "Accept",
  };
}

export function challengeScreen(context: Context, challenge: Challenge): Screen {
  const today = (): number => dayOf(context.host.clock.date());
  const { spec, result, ghost } = challenge;
  // Made once, so that `go.play` can tell if it was the daily run when the player first saw it.
  const plan = linkPlan(spec, { result, ghost }, today());
  return previewScreen(context, "challenge", () => challengePreview(challenge, plan, today()));
}

function dailyPreview({ store, suspended, host }: Context): RunPreview {
  const daily = dailyAfter(store.save.daily, suspended);
  const now = Math.max(host.clock.date(), 0);
  const day = dayOf(now);
  const minutesLeft = Math.ceil(((day + 1) * DAY_MS - now) / 60_000);
  const left =
    minutesLeft < 60 ? counted(minutesLeft, "minute") : counted(Math.ceil(minutesLeft / 60), "hour");
  const best = bestOn(daily, day);
  const notes: [string, ColourName][] = [
    [`Streak: ${counted(streakOn(daily, day), "day")} · longest: ${daily?.longestStreak ?? 0}`, "teal4"],
  ];
  if (suspended?.origin.kind === "daily")
    notes.push([
      `Your run of ${dateText(suspended.origin.day)} is suspended. Continue is on the title.`,
      "stone4",
    ]);
  return {
    title: "Daily Run",
    plan: dailyPlan(day),
    heading: `${dateText(day)} · the same for everyone · ends within ${left}`,
    score: best ? `Your best: ${scoreText(best)}` : "You have not played today",
    notes,
    accept: "Descend",
  };
}

export function dailyScreen(context: Context): Screen {
  return previewScreen(
    context,
    "daily",
    () => dailyPreview(context),
    () => boardItems(context, dayOf(context.host.clock.date())),
  );
}
