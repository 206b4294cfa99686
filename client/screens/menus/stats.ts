import { ENEMIES } from "../../../core/content/enemies/all.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { unknownContentIn } from "../../../core/formats/limits.ts";
import { dailyAfter, streakOn } from "../../career/daily.ts";
import { dayOf } from "../../career/plan.ts";
import type { RunRecord, Save } from "../../career/save.ts";
import { armOf, heroNameOf } from "../../run/loadout-names.ts";
import { scoreText } from "../../run/message.ts";
import { type Painter, pixelsOf, type Span } from "../../ui/painter.ts";
import { drawHints, drawWarning } from "../../ui/widgets/bars.ts";
import { drawDivider, drawLabelledValues, type LabelledValue } from "../../ui/widgets/frame.ts";
import { wrapIndex } from "../../ui/widgets/lists.ts";
import { buttonArea, buttonRow, confirms, Menu, type MenuItem } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { clockText, countText, firstThatFits, floorText } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import { openDialog } from "../navigation/dialog.ts";
import type { Screen } from "../navigation/screen.ts";
import { openShare, shareLabel } from "../sharing/share.ts";
import { replayItems } from "./kept-replay.ts";
import { drawRankGrid } from "./rank-grid.ts";
import { exportItems, importItems } from "./save-transfer.ts";

interface Column {
  readonly heading: string;
  readonly cols: number;
  /** It is left out on a grid that is narrower. */
  readonly from?: number;
  /** Wordings from the fullest to the shortest. */
  readonly cell: (run: RunRecord) => string[];
}

function endingOf({ ending, killedBy }: RunRecord): string[] {
  if (ending !== "death") return [ending === "victory" ? "Victory" : "Gave up"];
  const killer = ENEMIES.find(killedBy ?? "")?.name;
  return killer ? [`Slain by ${killer}`, killer, "Died"] : ["Died"];
}

function armNamesOf({ spec }: RunRecord): string[] {
  const name = armOf(spec.loadout)?.name ?? "?";
  return [name, ...name.split(" ").reverse()];
}

const COLUMNS: readonly Column[] = [
  { heading: "Seed", cols: 10, cell: ({ spec, origin }) => [origin.kind === "daily" ? "Daily" : spec.seed] },
  { heading: "Hero", cols: 9, from: 80, cell: ({ spec }) => [heroNameOf(spec.loadout.hero)] },
  { heading: "Weapon", cols: 9, from: 80, cell: armNamesOf },
  { heading: "Floor", cols: 6, cell: ({ floor }) => [`${floor}`] },
  { heading: "Time", cols: 8, cell: ({ ticks }) => [clockText(ticks)] },
  { heading: "Kills", cols: 7, from: 80, cell: ({ kills }) => [countText(kills)] },
  { heading: "Gold", cols: 7, from: 96, cell: ({ gold }) => [countText(gold)] },
  { heading: "Ending", cols: 18, cell: endingOf },
];

function valuesOf({ career, challenges, daily }: Save, today: number): LabelledValue[] {
  const fastest = career.fastestVictoryTicks;
  return [
    ["Runs", countText(career.runs)],
    ["Best floor", floorText(career.bestFloor)],
    ["Time", firstThatFits(15, clockText(career.ticks))],
    ["Deaths", countText(career.deaths)],
    ["Kills", countText(career.kills)],
    ["Fastest win", fastest === null ? "–" : firstThatFits(8, clockText(fastest))],
    ["Victories", countText(career.victories)],
    ["Most kills", countText(career.mostKills)],
    ["Gold banked", countText(career.gold), "gold2"],
    ["Links won", firstThatFits(11, `${challenges.won} of ${challenges.runs}`, countText(challenges.won))],
    ["Link floor", floorText(challenges.bestFloor)],
    ["Daily streak", countText(streakOn(daily, today))],
  ];
}

function drawLine(ui: Painter, line: Span, colour: ColourName, wordings: (column: Column) => string[]): void {
  const columns = COLUMNS.filter(({ from = 0 }) => ui.cols >= from);
  const stretch = Math.max((line.cols - 4) / columns.reduce((sum, { cols }) => sum + cols, 0), 1);
  let col = line.col + 2;
  for (const column of columns) {
    const cols = Math.min(Math.floor(column.cols * stretch), line.col + line.cols - 2 - col);
    ui.text(col, line.row, firstThatFits(cols - 1, ...wordings(column), "?"), colour);
    col += cols;
  }
}

export function statsScreen(context: Context): Screen {
  const { go, store, ghosts, replays } = context;
  // By id, since an import or another tab may change the list.
  let selectedId: string | undefined;
  /** Straight after moving through the list, Enter is meant for the run, and not for a button. */
  let hasJustChosen = false;
  const selected = (): number =>
    Math.max(
      store.save.recent.findIndex(({ id }) => id === selectedId),
      0,
    );
  const share = (run: RunRecord): void => {
    const unknown = unknownContentIn(run.spec.loadout);
    if (unknown)
      openDialog(context, {
        name: "no-link",
        title: "That Run Has No Link",
        paragraphs: [unknown],
        dismiss: "Close",
      });
    else openShare(context, { ...run, result: run, ghost: ghosts.ghostOfRun(run.id), replay: null });
  };
  const itemsFor = (run: RunRecord | undefined): MenuItem[] =>
    run ? [...replayItems(context, run), { label: shareLabel(context), choose: () => share(run) }] : [];
  /** A click both selects a run and opens it, since a finger has no other way to select. */
  const open = (run: RunRecord): void => {
    selectedId = run.id;
    if (!replays.has(run)) share(run);
    else
      openDialog(context, {
        name: "past-run",
        title: `Seed ${run.spec.seed}`,
        paragraphs: [`${run.ending === "victory" ? "A" : `${endingOf(run)[0]}:`} ${scoreText(run)}.`],
        dismiss: "Back",
        choices: itemsFor(run),
      });
  };
  const menu = new Menu("across", () => [
    { label: "Back", choose: go.title },
    ...exportItems(context),
    ...importItems(context),
    ...itemsFor(store.save.recent[selected()]),
  ]);
  const sheet = new Sheet({ menu });

  /** `top` is the row of the figures above the list, which come into view with its first run. */
  function drawRuns(ui: Painter, at: Span, top: number): number {
    const { recent } = store.save;
    if (recent.length === 0) return ui.paragraph(at, "No runs yet. The crypt is waiting.", "stone3");
    const pitch = ui.touch ? ui.tapRows : 1;
    drawLine(ui, at, "stone3", ({ heading }) => [heading]);
    for (const [index, run] of recent.entries()) {
      const line = { ...at, row: buttonRow(at.row + 1, index, pitch) };
      const area = buttonArea(line, pitch);
      if (index === selected()) {
        ui.fill(area, "blue1");
        ui.fill(pixelsOf({ ...line, cols: 1, rows: 1 }), "blue4");
        ui.announce(COLUMNS.map(({ heading, cell }) => `${heading} ${cell(run)[0]}`).join(", "));
        ui.focus = { row: index === 0 ? top : line.row, rows: 1 };
      } else if (ui.touch || index % 2 === 0) ui.fill(area, "night");
      ui.targets.push({ area, click: () => open(run) });
      if (replays.has(run)) ui.text(line.col + line.cols - 2, line.row, "►", "green4");
      drawLine(ui, line, run.ending === "victory" ? "gold2" : "stone5", ({ cell }) => cell(run));
    }
    return 1 + recent.length * pitch;
  }

  return {
    name: "stats",
    backdrop: "still",
    press(action) {
      const { recent } = store.save;
      const run = recent[selected()];
      const isChoosing = run !== undefined && (action === "up" || action === "down");
      if (action === "back") go.title();
      else if (isChoosing)
        selectedId = recent[wrapIndex(selected() + (action === "up" ? -1 : 1), recent.length)]?.id;
      else if (run && hasJustChosen && confirms(action)) open(run);
      else sheet.press(action);
      hasJustChosen = isChoosing;
    },
    draw(ui) {
      const daily = dailyAfter(store.save.daily, context.suspended);
      const values = valuesOf({ ...store.save, daily }, dayOf(context.host.clock.date()));
      sheet.draw(ui, {
        title: "Stats",
        cols: 110,
        reservedRows: Number(!ui.touch),
        body(painter, at) {
          const gap = ui.rows >= 30 ? 2 : 1;
          let used = drawLabelledValues(painter, at, values, 3) + gap;
          drawDivider(painter, at, at.row + used - gap);
          used += drawRankGrid(painter, { ...at, row: at.row + used }, store.save) + gap;
          drawDivider(painter, at, at.row + used - gap);
          return used + drawRuns(painter, { ...at, row: at.row + used }, at.row);
        },
      });
      if (store.save.recent.length > 1 && !ui.touch)
        drawHints(ui, [
          {
            keys: { text: "↑ ↓" },
            label: replays.available ? "Choose a run; ► has a replay" : "Choose the run to copy",
          },
        ]);
      drawWarning(ui, context.warning);
    },
  };
}
