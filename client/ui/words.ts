import { textWidth } from "../../core/protocol/text.ts";
import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";

/** The first wording that fits, or else the empty string. */
export function firstThatFits(cols: number, ...wordings: string[]): string {
  return wordings.find((wording) => textWidth(wording) <= cols) ?? "";
}

/** Why a host's promise was rejected. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `4:05`, or `1:04:05`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number): string => `${part % 60}`.padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** At most six columns for any number that a save can hold. */
export function countText(count: number): string {
  return count < 1_000_000 ? `${count}` : COMPACT.format(count);
}

/** "1 shot", "3 shots". */
export function counted(count: number, noun: string): string {
  return `${countText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A best floor, which is 0 until a run has counted for it. */
export function floorText(floor: number): string {
  return floor > 0 ? countText(floor) : "–";
}

/** "The Crypt" in the middle of a sentence. */
export function midSentence(name: string): string {
  return name.replace(/^(The|An?) /, (article) => article.toLowerCase());
}
