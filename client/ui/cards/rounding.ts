// Facts are exact to a hundredth, which is more than anyone reads.
import type { Fact } from "./preview.ts";

/** Percents and figures from 10 up are whole, those from 1 have one decimal, and smaller ones two. */
function rounded(words: string, moreDecimals: number): string {
  return words.replace(/\d+\.(\d+)(?=(%?))/g, (figure, fraction: string, percent: string) => {
    const value = Number(figure);
    const decimals = moreDecimals + (value < 1 ? 2 : value >= 10 || percent ? 0 : 1);
    return fraction.length <= decimals ? figure : `${Number(value.toFixed(decimals))}`;
  });
}

/** The fact as it is shown. It keeps as many decimals as tell before from after. */
export function roundedFact(fact: Fact): Fact {
  const { from, to } = fact;
  if (from === undefined) return { ...fact, to: rounded(to, 0) };
  const more = [0, 1].find((each) => rounded(from, each) !== rounded(to, each));
  return more === undefined ? fact : { ...fact, from: rounded(from, more), to: rounded(to, more) };
}
