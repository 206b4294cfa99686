import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { CLIMBS, ENDING_QUESTION, FALLS } from "../../../core/content/story/endings.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { bossOf } from "../../../core/rules/bosses.ts";
import { levelOf } from "../../../core/rules/build.ts";
import type { CareerDeeds } from "../../career/deeds.ts";
import { FIRST_WORD } from "../../career/scraps.ts";
import { firstWordName, missingStory } from "../../codex/story.ts";
import { centred, pixelsOf } from "../../ui/painter.ts";
import { drawHints } from "../../ui/widgets/bars.ts";
import { drawDawn, lowered, pictureIn } from "../codex/ending-picture.ts";
import { trueEndingScreen } from "../codex/true-ending/true-ending.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";

const LINE_MS = 1800;
const DAWN_STEPS = 8;
const DAWN_STEP_MS = 300;
const WIDEST_COLS = 120;

/** What stood between this victory and the true ending. */
function lackingText(deeds: CareerDeeds, hasWord: boolean): string {
  const missing = missingStory(deeds);
  if (hasWord && missing) return `You cannot read the First Word yet. Find ${missing}, and bring it again.`;
  const word = firstWordName(deeds);
  return missing
    ? `To find out, you need ${word}, and ${missing}.`
    : `You know enough. Next time, bring ${word}.`;
}

/** Shows a sunrise and the closing lines. Attack does not skip it, since the player may still be mashing it. */
function sunriseScreen(
  { now }: Context,
  hero: string,
  lines: readonly string[],
  lacking: string | null,
  onContinue: () => void,
): Screen {
  const openedAt = now();
  const paragraphs = lacking ? [...lines, lacking] : lines;
  return {
    name: "ending",
    backdrop: "none",
    press(action) {
      if (action === "confirm" || action === "back") onContinue();
    },
    draw(ui) {
      const cols = Math.min(ui.cols - 2, WIDEST_COLS);
      const space = ui.rows - ui.hintRows;
      const gap = Number(space >= 30);
      const textRows = paragraphs.reduce((sum, line) => sum + wrap(line, cols).length + gap, 1);
      const picture = pictureIn(ui.cols, space - textRows);
      const pictureRows = picture.clip.height / 2;
      const top = centred(space, pictureRows + textRows);
      const opacity = (256 * (1 + ui.step(openedAt, DAWN_STEP_MS, DAWN_STEPS - 1))) / DAWN_STEPS;
      ui.fill(pixelsOf({ col: 0, row: 0, cols: ui.cols, rows: ui.rows }), "black");
      drawDawn(ui, lowered(picture, top), hero, opacity);

      const last = ui.step(openedAt, LINE_MS, paragraphs.length - 1);
      let row = top + pictureRows + 1;
      for (const [nth, line] of paragraphs.slice(0, last + 1).entries()) {
        const colour =
          line === lacking ? "blue4" : nth === Math.min(last, lines.length - 1) ? "gold3" : "bone1";
        row += ui.paragraph({ col: centred(ui.cols, cols), row, cols }, line, colour) + gap;
      }
      drawHints(ui, [{ keys: "confirm", label: "Continue", click: onContinue }]);
    },
  };
}

/** Follows the victory of the run on the screen, which has been banked. */
export function endingScreen(context: Context, onContinue: () => void): Screen {
  const { run, store } = context;
  if (!run?.result) throw new Error("There is no run to end.");
  const { deeds } = store.save;
  const { hero, boosts } = run.result.status.build;
  const hasWord = levelOf(boosts, FIRST_WORD) > 0;
  if (run.result.record.deeds?.["true-endings"]) return trueEndingScreen(context, onContinue, hero);
  const lines = [FALLS[bossOf(run.spec, FLOORS.length)], CLIMBS[hero], ENDING_QUESTION].flatMap(
    (line) => line ?? [],
  );
  return sunriseScreen(
    context,
    hero,
    lines,
    deeds["true-endings"] ? null : lackingText(deeds, hasWord),
    onContinue,
  );
}
