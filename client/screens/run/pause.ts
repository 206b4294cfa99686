import { BOONS } from "../../../core/content/boons/all.ts";
import { MOVESETS, PEAL } from "../../../core/content/combat/movesets.ts";
import { giftsAt, RELICS } from "../../../core/content/combat/relics.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { PACTS } from "../../../core/content/dungeon/pacts.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { CHARMS } from "../../../core/content/perks/charms.ts";
import { BOOSTS } from "../../../core/content/perks/fallbacks.ts";
import { TEMPERINGS } from "../../../core/content/perks/temperings.ts";
import type { Build, Holding, Loadout } from "../../../core/protocol/run.ts";
import type { Status } from "../../../core/protocol/status.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { isArmed, perksOf } from "../../../core/rules/build.ts";
import { pactsOf, rankOf } from "../../../core/rules/pacts.ts";
import { keepsakesUsedBy } from "../../career/career.ts";
import type { Run } from "../../run/run.ts";
import { wordsFor } from "../../ui/cards/hero-words.ts";
import { relicFacts, triggerFacts, weaponFacts } from "../../ui/cards/preview.ts";
import { roundedFact } from "../../ui/cards/rounding.ts";
import { schoolTraits } from "../../ui/cards/traits.ts";
import { boonGroups } from "../../ui/holdings/groups.ts";
import { drawBuildList } from "../../ui/holdings/list.ts";
import type { Painter, Span } from "../../ui/painter.ts";
import { drawHints, drawWarning, type Hint } from "../../ui/widgets/bars.ts";
import {
  BLOOD,
  drawDivider,
  drawLabelledValues,
  type LabelledValue,
  RARITY_TRIMS,
} from "../../ui/widgets/frame.ts";
import { drawHeroIcon } from "../../ui/widgets/hero-figure.ts";
import { tilesIn } from "../../ui/widgets/lists.ts";
import { Menu } from "../../ui/widgets/menu.ts";
import type { Content } from "../../ui/widgets/scroller.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { clockText } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import { openDialog } from "../navigation/dialog.ts";
import type { Screen } from "../navigation/screen.ts";
import { openSettings } from "../settings/settings.ts";
import { copyLinkItem } from "../sharing/share.ts";
import { drawRunHud } from "./run-hud.ts";

const SIDE_COLS = 18;
const ENTRY_COLS = 38;
/** An icon and the row under it. */
const LEAST_ENTRY_ROWS = 5;

type BuildEntry = Holding & {
  readonly name: string;
  /** The id of its sprite; null for the hero. */
  readonly icon: string | null;
  readonly paragraphs: readonly (readonly [words: string, colour: ColourName])[];
};

/** A weapon's special, or the gifts that a relic has gained. */
function detailsOf({ id, level }: Holding): string[] {
  const special = MOVESETS.find(id)?.special;
  if (special) return [`${special.name}: ${special.description}`];
  const relic = RELICS.find(id);
  return relic && !relic.evolvesFrom ? giftsAt(relic, level).map(({ description }) => description) : [];
}

function entriesOf(build: Build): BuildEntry[] {
  const groups = [
    [WEAPONS, isArmed(build) ? [build.weapon] : []],
    [TEMPERINGS, build.temperings],
    [RELICS, build.relics],
    [CHARMS, build.charms],
    [BOONS, boonGroups(build).flatMap(({ held }) => held)],
    [BOOSTS, build.boosts],
  ] as const;
  const perks = perksOf(build);
  return groups.flatMap(([table, held]) =>
    held.map((each) => {
      const perk = perks.find(({ id }) => id === each.id);
      const facts = (perk ? triggerFacts(build, perk) : relicFacts(build, each.id)).map(roundedFact);
      const { name, description } = table.get(each.id);
      const boon = table === BOONS ? BOONS.get(each.id) : undefined;
      const paragraphs: BuildEntry["paragraphs"] = [
        ...(boon ? schoolTraits(boon) : []).map(
          ({ label, to, colour = "stone4" }) => [`${wordsFor(build.hero, label)}: ${to}`, colour] as const,
        ),
        [wordsFor(build.hero, description), "stone4"],
        ...detailsOf(each).map((words) => [wordsFor(build.hero, words), "bone2"] as const),
        [facts.map(({ label, to }) => `${label} ${to}`).join(", "), "blue4"],
      ];
      return { ...each, name, icon: `icon.${each.id}`, paragraphs };
    }),
  );
}

function heroEntryOf(loadout: Loadout): BuildEntry {
  const { id, name, motto, description } = HEROES.get(loadout.hero);
  const peal = isArmed(loadout) ? "" : `${PEAL.name}: ${PEAL.description}`;
  const paragraphs: BuildEntry["paragraphs"] = [
    [motto, "gold2"],
    [description, "stone4"],
    [peal, "bone2"],
  ];
  return { id, level: 1, name, icon: null, paragraphs };
}

function pactEntriesOf(loadout: Loadout): BuildEntry[] {
  return pactsOf(loadout).map(({ id, level }) => {
    const { name, levels } = PACTS.get(id);
    const paragraphs = [[`Pact: ${levels[level - 1]?.description}`, "red4"]] as const;
    return { id, level, name, icon: `pact.${id}`, paragraphs };
  });
}

/** Returns the rows used. */
function drawEntry(ui: Painter, at: Span, { id, name, icon, level, paragraphs }: BuildEntry): number {
  const col = at.col + 10;
  const trim = RARITY_TRIMS[BOONS.find(id)?.rarity ?? "common"];
  const cols = at.cols - 11;
  ui.rounded({ x: at.col, y: at.row * 2, width: 8, height: 8 }, trim.deep);
  if (icon) ui.sprite(icon, at.col, at.row * 2);
  else drawHeroIcon(ui, id, at.col, at.row * 2);
  ui.text(ui.text(col, at.row, name, trim.bright) + 1, at.row, level > 1 ? `Lvl ${level}` : "", "green4");
  const lines = paragraphs.flatMap(([words, colour]) =>
    wrap(words, cols).map((line) => [line, colour] as const),
  );
  for (const [nth, [line, colour]] of lines.entries()) ui.text(col, at.row + 1 + nth, line, colour);
  return Math.max(lines.length + 2, LEAST_ENTRY_ROWS);
}

function drawBuild(ui: Painter, at: Span, entries: readonly BuildEntry[]): number {
  const { tiles, across } = tilesIn(at, entries.length, ENTRY_COLS, 0);
  let row = at.row;
  for (let first = 0; first < entries.length; first += across) {
    const line = entries.slice(first, first + across);
    row += Math.max(...line.map((entry, nth) => drawEntry(ui, { ...at, ...tiles[nth], row }, entry)));
  }
  return row - at.row - 1;
}

function valuesOf(run: Run, status: Status): LabelledValue[] {
  const rank = rankOf(run.spec.loadout);
  const weapon = isArmed(status.build) ? weaponFacts(status.build) : [];
  return [
    ...weapon.map(roundedFact).map(({ label, to }): LabelledValue => [label, to]),
    ["Kills", `${status.tally.kills}`],
    ["Time", clockText(status.tick)],
    ["Seed", run.spec.seed],
    ...(rank > 0 ? [["Rank", `${rank}`, "red4"] as const] : []),
  ];
}

export function pauseScreen(context: Context, run: Run): Screen {
  const { stack, go } = context;
  const resume = (): void => {
    run.notice = null;
    stack.pop();
  };
  const giveUp = (): void => {
    run.giveUp();
    go.results(run);
  };
  const usesKeepsakes = keepsakesUsedBy(run.plan).length > 0;
  const askToGiveUp = (): void =>
    openDialog(context, {
      name: "give-up",
      title: "Give Up?",
      trim: BLOOD,
      paragraphs: [
        `The run ends here, and its ${run.status?.bankable ?? 0} gold is banked.`,
        ...(usesKeepsakes ? ["The keepsakes that it began with are used up."] : []),
      ],
      dismiss: "Keep Fighting",
      choices: [{ label: "Give Up", choose: giveUp }],
    });
  const menu = new Menu("down", () => [
    { label: "Resume", choose: resume },
    copyLinkItem(context, run),
    { label: "Settings", choose: () => openSettings(context) },
    { label: "Save and Exit", choose: go.title },
    { label: "Give Up", choose: askToGiveUp },
  ]);
  const beside = new Sheet({ veil: 170 });
  // For touch and on a narrow grid, the menu is buttons along the bottom.
  const above = new Sheet({ veil: 170, menu });
  let sheet = beside;
  /** Kept between drawings, since each figure takes the whole build to work out. */
  let listed: { readonly build: Build; readonly entries: BuildEntry[] } | undefined;

  return {
    name: "paused",
    backdrop: "run",
    press(action) {
      if (action === "back") resume();
      else if (action === "left" || action === "right")
        sheet.scroll(action === "left" ? -LEAST_ENTRY_ROWS : LEAST_ENTRY_ROWS);
      else menu.press(action);
    },
    draw(ui) {
      const { status } = run;
      if (!status) return;
      drawRunHud(ui, run);
      if (listed?.build !== status.build) listed = { build: status.build, entries: entriesOf(status.build) };
      const { loadout } = run.spec;
      const entries = [heroEntryOf(loadout), ...listed.entries, ...pactEntriesOf(loadout)];
      const isLong = listed.entries.length > 3;
      const values = valuesOf(run, status);
      const pitch = menu.length * 2 + values.length + 10 <= ui.rows ? 2 : 1;
      const side: Content = (painter, at) => {
        const menuRows = sheet === beside ? menu.length * pitch + 2 : 0;
        if (menuRows > 0) {
          menu.drawColumn(painter, { ...at, row: at.row + pitch - 1 }, pitch);
          drawDivider(painter, at, at.row + menuRows - 2 + (pitch - 1));
        }
        return (
          menuRows + drawLabelledValues(painter, { ...at, row: at.row + menuRows }, values, ui.narrow ? 2 : 1)
        );
      };
      const across = entries.length > 12 ? 3 : entries.length > 2 ? 2 : 1;
      sheet = ui.touch || ui.narrow ? above : beside;
      sheet.draw(ui, {
        title: "Paused",
        cols: Math.max(SIDE_COLS + 9 + across * (ENTRY_COLS + 8), ui.touch ? 92 : 0),
        reservedRows: Number(!ui.touch),
        side: ui.narrow ? undefined : { cols: SIDE_COLS, draw: side },
        body(painter, at) {
          let used = ui.narrow ? side(painter, at) + 1 : 0;
          // A build that is too long to see at once is first summed up by name.
          if (isLong) {
            used += drawBuildList(painter, { ...at, row: at.row + used }, status.build, "rows") + 1;
            drawDivider(painter, at, at.row + used - 1);
            used++;
          }
          return used + drawBuild(painter, { ...at, row: at.row + used }, entries);
        },
      });
      const scrolling: Hint[] =
        ui.scrollAreas.length > 0 ? [{ keys: { text: "← →" }, label: "More of the build" }] : [];
      if (!ui.touch) drawHints(ui, [...scrolling, { keys: "back", label: "Resume", click: resume }]);
      const warning = run.notice ?? context.warning;
      drawWarning(ui, warning, warning ? null : context.terminalNote);
    },
  };
}
