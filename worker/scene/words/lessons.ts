import { helpLineFor } from "../../../core/content/hero-buttons.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { ACTIONS } from "../../../core/protocol/actions.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { ControlsHelpLine } from "../../../core/protocol/ui.ts";
import { isNarrow, ticks } from "../../../core/protocol/units.ts";
import { breathLesson, LESSONS, type Lesson } from "./lesson-words.ts";
import { sentenceLines } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

/** A lesson that is not followed makes way for the next after this long. */
const LESSON_TICKS = ticks(14);
/** One that is followed at once stays this long, so that it is read. */
const LEAST_TICKS = ticks(3);
/** They are taught in the first floor's rooms up to this id, which are its first two fights. */
const LAST_ROOM = 3;
/** From the top of the view, or from the bottom while the hero is up there. */
const INSET_PX = 4;
/** How far a lesson moves in to make way for the marker of an enemy. */
const ASIDE_PX = 6;
/** A touch screen has a button in each top corner. Lessons lie between them or, in a narrow view, under them. */
const CORNER_PX = 14;

const BREATH_TICKS = ticks(5);

interface Course {
  current: Lesson | undefined;
  /** Those that have been neither shown nor done. */
  waiting: Lesson[];
}

/** Teaches the three buttons and the hero's rule in a run's first fights, one line at a time, each until it has been done. */
export class Lessons {
  /** Null until the first picture has said who the hero is. */
  #course: Course | null = null;
  #shownTicks = 0;
  #lastsTicks = LESSON_TICKS;
  #knowsBreath = false;

  observe(picture: Picture, events: readonly GameEvent[]): void {
    if (!isClassroom(picture)) return;
    const course = this.#courseFor(picture);
    const show = (lesson: Lesson | undefined, lastsTicks: number): void => {
      course.current = lesson;
      this.#shownTicks = 0;
      this.#lastsTicks = lastsTicks;
    };
    course.waiting = course.waiting.filter((lesson) => !events.some(lesson.isLearnt));
    if (course.current && events.some(course.current.isLearnt)) this.#lastsTicks = LEAST_TICKS;
    if (!this.#knowsBreath && events.some(({ type, kind }) => type === "dash" && kind === "winded")) {
      this.#knowsBreath = true;
      if (course.current && this.#lastsTicks > LEAST_TICKS) course.waiting.unshift(course.current);
      show(breathLesson(ruleOfFigure(picture.hero)), BREATH_TICKS);
    } else if (++this.#shownTicks >= this.#lastsTicks) show(course.waiting.shift(), LESSON_TICKS);
  }

  draw(layout: TextLayout, picture: Picture, controlsHelp: readonly ControlsHelpLine[]): void {
    const lesson = this.#courseFor(picture).current;
    const help = controlsHelp.find(({ action }) => lesson && action === ACTIONS[lesson.action].name);
    if (!lesson || !help || !isClassroom(picture)) return;
    const { keys } = helpLineFor(ruleOfFigure(picture.hero), help);
    const { view } = layout;
    const isCramped = isNarrow({ cols: view.width });
    const top = isCramped ? CORNER_PX + INSET_PX : INSET_PX;
    const places = [0, ASIDE_PX]
      .flatMap((aside) => [top + aside, view.height - INSET_PX - aside])
      .map((down) => ({ x: view.x + (view.width >> 1), y: view.y + down }));
    const named = keys.replace(/^\w+ button$/, (button) => `the ${button.toLowerCase()}`);
    const space = { ...view, width: isCramped ? view.width : view.width - 2 * CORNER_PX };
    const lines = sentenceLines(lesson.words(named, picture.hero.using), "white", space);
    layout.write(
      places,
      lines.map((line) => ({ ...line, background: "blue2" })),
      "hero",
    );
  }

  #courseFor({ hero }: Picture): Course {
    const lessons = LESSONS[ruleOfFigure(hero)];
    this.#course ??= { current: lessons[0], waiting: lessons.slice(1) };
    return this.#course;
  }
}

function isClassroom({ room, sealed, enemies, hero }: Picture): boolean {
  return room.floor === 1 && room.id <= LAST_ROOM && sealed && enemies.length > 0 && hero.pose !== "death";
}
