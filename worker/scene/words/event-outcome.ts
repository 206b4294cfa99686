import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { sentenceLines } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

/** By the option's id. */
export const GAMBLE_WORDS: Readonly<Record<string, { readonly won: string; readonly lost: string }>> = {
  "make-wish": { won: "The well grants your wish", lost: "The well keeps your coins, and gives nothing" },
  "free-prisoner": { won: "It told the truth: it will join every fight", lost: "It lied. An ambush!" },
  listen: { won: "The voice lets you go unharmed", lost: "What you hear wounds you" },
};
const SCRAP_WORDS = "A scrap of the story, for the codex";
const SHOWN_TICKS = ticks(4);

/** Tells how an event's gamble fell, and of any scrap of the story that it gave. */
export class EventOutcome {
  #gamble: { readonly words: string; readonly isWon: boolean } | null = null;
  #hasScrap = false;
  #ticksLeft = 0;

  observe(events: readonly GameEvent[]): void {
    this.#ticksLeft--;
    const luck = events.find(({ type }) => type === "luck");
    const hasScrap = events.some(({ type }) => type === "scrap");
    if (!luck && !hasScrap) return;
    const option = events.find(({ type, kind }) => type === "power-up" && Object.hasOwn(GAMBLE_WORDS, kind));
    const isWon = luck?.kind === "won";
    const words = luck && option && GAMBLE_WORDS[option.kind]?.[isWon ? "won" : "lost"];
    this.#gamble = words ? { words, isWon } : null;
    this.#hasScrap = hasScrap;
    this.#ticksLeft = SHOWN_TICKS;
  }

  draw(layout: TextLayout, { fixture, hero }: Picture): void {
    const { view } = layout;
    const gamble = this.#gamble;
    const lines = [
      ...(gamble ? sentenceLines(gamble.words, gamble.isWon ? "gold2" : "red4", view) : []),
      ...(this.#hasScrap ? sentenceLines(SCRAP_WORDS, "violet4", view) : []),
    ];
    if (this.#ticksLeft <= 0 || lines.length === 0) return;
    const { x, y } = fixture ?? hero;
    layout.write(
      [12, 22, -26, 32].map((down) => ({ x, y: y + down })),
      lines,
    );
  }
}
