import { counted } from "../ui/words.ts";

export function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : counted(count, "time");
}

/** Lower case without accents or apostrophes, and one space between words. */
export function plainWords(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** "The Bone King" as a manual names it: "bone-king". */
export function manualName(title: string): string {
  return plainWords(title)
    .replace(/^(the|an?) /, "")
    .replaceAll(" ", "-");
}
