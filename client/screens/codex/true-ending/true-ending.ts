import { LAST_WORDS, OPENING } from "../../../../core/content/story/endings.ts";
import { FIRST_HERO } from "../../../../core/protocol/run.ts";
import { wrap } from "../../../../core/protocol/text.ts";
import { knownScraps } from "../../../career/scraps.ts";
import { BURST_GAP_MS } from "../../../input/press-filter.ts";
import { centred, type Painter, pixelsOf } from "../../../ui/painter.ts";
import { drawHints } from "../../../ui/widgets/bars.ts";
import type { Context } from "../../navigation/context.ts";
import type { Screen } from "../../navigation/screen.ts";
import { lowered, pictureIn } from "../ending-picture.ts";
import { prefersStillness } from "../motion.ts";
import { LetterGrid } from "./letter-grid.ts";
import * as scenes from "./scenes.ts";

const LETTER_MS = 40;
const BLINK_MS = 600;
const WIDEST_CAPTION_COLS = 100;
/** With less motion, a scene is this many stills after its first. */
const STILLS = 2;

interface EndingBeat {
  readonly scene: scenes.EndingScene;
  /** How long the scene moves, and how long it is then held. */
  readonly movesMs?: number;
  readonly heldMs?: number;
  /** It stays until the player presses the button with this label. */
  readonly waitsFor?: string;
  readonly caption?: string;
  /** What a screen reader is told of the scene. */
  readonly seen?: string;
}

// biome-ignore format: one beat a line
const BEATS: readonly EndingBeat[] = [
  { scene: scenes.morning, heldMs: 4600, caption: LAST_WORDS.morning },
  { scene: scenes.noticing, heldMs: 3000, caption: LAST_WORDS.noticing },
  { scene: scenes.turningToText, movesMs: 3600, heldMs: 3000, caption: LAST_WORDS.admitting,
    seen: `The picture turns into text, which begins: ${OPENING}` },
  { scene: scenes.erasing, movesMs: 11_000, caption: LAST_WORDS.erasing, seen: "A cursor erases it, from the end" },
  { scene: scenes.oneWordLeft, movesMs: 2200, heldMs: 2600, caption: LAST_WORDS.tiring, seen: "Only the first word is left" },
  { scene: scenes.calling, waitsFor: "Answer", caption: LAST_WORDS.calling },
  { scene: scenes.answering, movesMs: 2400, heldMs: 700, seen: "You push a full stop into the cursor's place" },
  { scene: scenes.answered, heldMs: 2600, seen: scenes.ANSWER },
  { scene: scenes.answered, heldMs: 2800, caption: LAST_WORDS.answered },
  { scene: scenes.answered, heldMs: 3200, caption: LAST_WORDS.scolding },
  { scene: scenes.thawing, movesMs: 6000, heldMs: 2600, caption: LAST_WORDS.thaw, seen: "Letters fly out, and become a summer's day" },
  { scene: scenes.august, waitsFor: "Continue", caption: LAST_WORDS.parting },
];

/** These have only the word on the screen, so the caption comes up close to it. */
const WORD_SCENES = [scenes.calling, scenes.answered];

/** Each line is where it will be when it is whole, so that typing moves nothing. */
function drawCaption(ui: Painter, lines: readonly string[], row: number, typed: number): void {
  let left = typed;
  for (const [nth, line] of lines.entries()) {
    ui.text(centred(ui.cols, line.length), row + nth, line.slice(0, Math.max(left, 0)), "gold3");
    left -= line.length + 1;
  }
}

/** Confirm goes on to the next beat, and Back skips the rest. Attack does neither: the player may still be mashing it. */
export function trueEndingScreen(context: Context, onDone: () => void, hero = FIRST_HERO): Screen {
  const { now, store } = context;
  const book = `${[OPENING, ...knownScraps(store.save.deeds).map(({ text }) => text)].join(" ")} `;
  let nth = 0;
  let since = now();
  const beat = (): EndingBeat => BEATS[nth] ?? { scene: scenes.august };
  const advance = (): void => {
    if (nth === BEATS.length - 1) onDone();
    else [nth, since] = [nth + 1, now()];
  };
  const hurry = (): void => {
    if (now() - since >= BURST_GAP_MS) advance();
  };

  return {
    name: "true-ending",
    backdrop: "none",
    update() {
      const { movesMs = 0, heldMs = 0, waitsFor } = beat();
      if (!waitsFor && now() - since >= movesMs + heldMs) advance();
    },
    takeKey(code) {
      const answers = code === "Period" && beat().scene === scenes.calling;
      if (answers) advance();
      return answers;
    },
    press(action) {
      if (action === "back") onDone();
      else if (action === "confirm") hurry();
      else if (action === "left" && beat().scene === scenes.calling) advance();
    },
    draw(ui) {
      const { scene, movesMs = 0, waitsFor, caption = "", seen } = beat();
      const isStill = prefersStillness(context, ui);
      const age = ui.now - since;
      const progress =
        age >= movesMs ? 1 : isStill ? Math.floor((age / movesMs) * (STILLS + 1)) / STILLS : age / movesMs;
      const blinks = !isStill && store.save.settings.flashes !== false;

      const captionCols = Math.min(ui.cols - 2, WIDEST_CAPTION_COLS);
      const captionRows = Math.max(
        ...Object.values(LAST_WORDS).map((words) => wrap(words, captionCols).length),
      );
      const rows = ui.rows - ui.hintRows - captionRows - 2;
      const fitted = pictureIn(ui.cols, rows);
      const letters = new LetterGrid(ui.cols, rows);
      ui.fill(pixelsOf({ col: 0, row: 0, cols: ui.cols, rows: ui.rows }), "black");
      scene(
        {
          ui,
          letters,
          picture: lowered(fitted, Math.ceil((rows - fitted.clip.height / 2) / 2)),
          hero,
          book,
          isStill,
          showsCursor: !blinks || Math.floor(age / BLINK_MS) % 2 === 0,
        },
        progress,
      );
      letters.draw(ui);
      drawCaption(
        ui,
        wrap(caption, captionCols),
        WORD_SCENES.includes(scene) ? (rows >> 1) + 4 : rows + 1,
        isStill ? caption.length : Math.floor(age / LETTER_MS),
      );

      ui.animating = nth < BEATS.length - 1 || age < caption.length * LETTER_MS;
      for (const words of [seen, caption, waitsFor && `${waitsFor}, button`]) if (words) ui.announce(words);
      drawHints(ui, [
        { keys: "confirm", label: waitsFor ?? "Next", click: hurry },
        { keys: "back", label: "Skip", click: onDone },
      ]);
    },
  };
}
