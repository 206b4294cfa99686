// What the true ending shows: the dawn turns into the text that it always was, the text is unwritten down to its first
// word, and the hero brings that word a full stop. Each scene is a pure drawing of one moment.
import { spriteFrames } from "../../../../core/art/sprites.ts";
import { type ColourName, PALETTE } from "../../../../core/content/palette.ts";
import { LAST_WORDS, OPENING } from "../../../../core/content/story/endings.ts";
import { mix } from "../../../../core/math/random.ts";
import { centred, contains, type Painter } from "../../../ui/painter.ts";
import { DAWN, drawDawn, FEET, type PicturePlace } from "../ending-picture.ts";
import type { LetterGrid } from "./letter-grid.ts";

const AUGUST = "ending.august";
const WORD = OPENING.slice(0, OPENING.indexOf(" "));
const CURSOR = "█";
/** Erasing slows by this power, so that the last line goes a letter at a time. */
const SLOWING = 5;
/** The rest of the scene is for the last letters to fall. */
const ERASING_SHARE = 0.89;
/** How far an erased letter has fallen after the whole scene's time, in screens. It speeds up as it falls. */
const GRAVITY = 70;
/** About this many letters fall, besides the opening's. */
const FALLING = 900;

export interface EndingStage {
  readonly ui: Painter;
  readonly letters: LetterGrid;
  readonly picture: PicturePlace;
  readonly hero: string;
  /** The text that the screen is made of. */
  readonly book: string;
  /** Nothing flies or falls. */
  readonly isStill: boolean;
  readonly showsCursor: boolean;
}

/** `progress` runs from 0 to 1. */
export type EndingScene = (stage: EndingStage, progress: number) => void;

interface CellPlace {
  readonly col: number;
  readonly row: number;
}

/** A letter covers little of its cell, so it takes the next lighter colour of its ramp to look like the pixel. */
const LIGHTER = new Map(
  Object.entries(PALETTE).map(([name, colour]): [number, number] => {
    const next = name.replace(/\d$/, (step) => `${Number(step) + 1}`);
    return [colour, next in PALETTE ? PALETTE[next as ColourName] : colour];
  }),
);

/** A number from 0 up to 1 that is always the same for a cell. */
function lotOf(cell: number): number {
  return (mix(mix(cell, 1), 2) >>> 0) / 2 ** 32;
}

function between(from: CellPlace, to: CellPlace, share: number): CellPlace {
  return {
    col: Math.round(from.col + (to.col - from.col) * share),
    row: Math.round(from.row + (to.row - from.row) * share),
  };
}

/** The colour for a letter that stands in for the picture in this cell. Null outside the picture. */
function inkAt(id: string, { x, y, scale, clip }: PicturePlace, { col, row }: CellPlace): number | null {
  const [bitmap] = spriteFrames(id);
  if (!bitmap || !contains(clip, { x: col, y: 2 * row })) return null;
  const pixel =
    bitmap.pixels[Math.floor((2 * row - y) / scale) * bitmap.width + Math.floor((col - x) / scale)] ?? 0;
  return LIGHTER.get(pixel & 0xffffff) ?? null;
}

function eachCell({ cols, rows }: LetterGrid, visit: (place: CellPlace, cell: number) => void): void {
  for (let cell = 0; cell < cols * rows; cell++)
    visit({ col: cell % cols, row: Math.floor(cell / cols) }, cell);
}

/** How late a ragged wave from `from` reaches a cell, from 0 up to 1. */
function reachOf({ cols, rows }: LetterGrid, from: CellPlace, { col, row }: CellPlace, cell: number): number {
  const furthest = Math.hypot(Math.max(from.col, cols - from.col), 2 * Math.max(from.row, rows - from.row));
  return (0.85 * Math.hypot(col - from.col, 2 * (row - from.row))) / furthest + 0.15 * lotOf(cell);
}

/** The full stop, where the hero has trodden on it. */
function bootOf({ picture: { x, y, scale } }: EndingStage): CellPlace {
  return { col: x + (FEET.x + 6) * scale, row: (y + (FEET.y - 1) * scale) >> 1 };
}

/** The word's first letter, once it is alone. */
function wordPlace({ letters }: EndingStage): CellPlace {
  return { col: centred(letters.cols, WORD.length + 1), row: letters.rows >> 1 };
}

/** Where the hero's full stop waits to be pushed along the word's line. */
function waitingPlace(stage: EndingStage): CellPlace {
  const { col, row } = wordPlace(stage);
  return { col: col + WORD.length + 14, row };
}

function drawHero({ letters }: EndingStage, stop: CellPlace): void {
  letters.write(stop.col - 2, stop.row, "  .@  ", PALETTE.white);
  for (const row of [stop.row - 1, stop.row + 1]) letters.write(stop.col - 1, row, "    ", PALETTE.white);
}

function drawWord({ letters, showsCursor }: EndingStage, { col, row }: CellPlace): void {
  letters.write(col, row, WORD, PALETTE.gold3);
  if (showsCursor) letters.write(col + WORD.length, row, CURSOR, PALETTE.violet4);
}

function drawBookCell(
  { letters, book, picture }: EndingStage,
  cell: number,
  from: CellPlace,
  to = from,
): void {
  const colour = cell < OPENING.length ? PALETTE.gold3 : (inkAt(DAWN, picture, from) ?? PALETTE.stone1);
  letters.write(to.col, to.row, book.charAt(cell % book.length), colour);
}

export const morning: EndingScene = ({ ui, picture, hero }) => drawDawn(ui, picture, hero);

export const noticing: EndingScene = (stage, progress) => {
  const { col, row } = bootOf(stage);
  morning(stage, progress);
  stage.letters.write(col - 1, row, " . ", PALETTE.white);
};

export const turningToText: EndingScene = (stage, progress) => {
  const boot = bootOf(stage);
  if (progress < 1) morning(stage, progress);
  eachCell(stage.letters, (place, cell) => {
    if (reachOf(stage.letters, boot, place, cell) <= progress) drawBookCell(stage, cell, place);
  });
  if (progress > 0.2) drawHero(stage, boot);
  else stage.letters.write(boot.col - 1, boot.row, " . ", PALETTE.white);
};

export const erasing: EndingScene = (stage, progress) => {
  const { letters, isStill } = stage;
  const erasable = letters.cols * letters.rows - 1 - WORD.length;
  const time = progress / ERASING_SHARE;
  const left = WORD.length + Math.round(erasable * Math.max(1 - time, 0) ** SLOWING);
  eachCell(letters, (place, cell) => {
    if (cell < left) drawBookCell(stage, cell, place);
    else if (!isStill && (cell < OPENING.length || lotOf(cell) < FALLING / erasable)) {
      const age = Math.max(time - 1 + ((cell - WORD.length + 0.5) / erasable) ** (1 / SLOWING), 0);
      const col = Math.round(place.col + (lotOf(-cell) - 0.5) * 120 * age);
      drawBookCell(stage, cell, place, {
        col,
        row: place.row + 1 + Math.floor(GRAVITY * letters.rows * age * age),
      });
    }
  });
  drawHero(stage, bootOf(stage));
  letters.write(left % letters.cols, Math.floor(left / letters.cols), CURSOR, PALETTE.violet4);
};

export const oneWordLeft: EndingScene = (stage, progress) => {
  const share = stage.isStill ? 1 : progress * progress * (3 - 2 * progress);
  drawHero(stage, between(bootOf(stage), waitingPlace(stage), share));
  drawWord(stage, between({ col: 0, row: 0 }, wordPlace(stage), share));
};

export const calling: EndingScene = (stage) => oneWordLeft(stage, 1);

export const answering: EndingScene = (stage, progress) => {
  const word = wordPlace(stage);
  drawHero(stage, between(waitingPlace(stage), { ...word, col: word.col + WORD.length + 1 }, progress));
  drawWord(stage, word);
};

export const ANSWER = `${WORD}.`;

export const answered: EndingScene = (stage) => {
  const { col, row } = wordPlace(stage);
  stage.letters.write(col, row, ANSWER, PALETTE.white);
};

/** Her last sentence flies out of the full stop, settles as a picture, and takes on its colours. */
export const thawing: EndingScene = (stage, progress) => {
  const { letters, picture, isStill } = stage;
  const word = wordPlace(stage);
  const stop = { ...word, col: word.col + WORD.length };
  const sentence = `${LAST_WORDS.thaw} `;
  const painted = (progress - 0.65) / 0.35;
  if (painted > 0) august(stage, 1);
  eachCell(letters, (place, cell) => {
    const ink = inkAt(AUGUST, picture, place);
    const reach = reachOf(letters, stop, place, cell);
    const flown = Math.min((progress - 0.3 * lotOf(cell)) / 0.22, 1);
    if (ink === null || flown <= 0 || reach < painted) return;
    const { col, row } = between(stop, place, isStill ? 1 : 1 - (1 - flown) ** 2);
    letters.write(col, row, sentence.charAt(cell % sentence.length), ink);
  });
  if (painted <= 0) answered(stage, 1);
};

export const august: EndingScene = ({ ui, picture: { x, y, scale, clip } }) =>
  ui.sprite(AUGUST, x, y, { scale, clip });
