import { spreadOf } from "../web/bench/spread.ts";

/** Milliseconds for the same work, each the median of its rounds. */
export interface Duel {
  readonly base: number;
  readonly other: number;
  /** `other` ÷ `base`: the median of each round's own ratio, which a slow spell of the machine leaves alone. */
  readonly ratio: number;
}

type Timed = (round: number) => number;

/** Times two things in turns, swapping who goes first, after one round that only warms them up. */
export function duel(rounds: number, base: Timed, other: Timed): Duel {
  base(0);
  other(0);
  const times = Array.from({ length: rounds }, (_, round) =>
    round % 2 ? { other: other(round), base: base(round) } : { base: base(round), other: other(round) },
  );
  const median = (of: (time: (typeof times)[number]) => number): number => spreadOf(times.map(of)).median;
  return {
    base: median((time) => time.base),
    other: median((time) => time.other),
    ratio: median((time) => time.other / time.base),
  };
}

export function msFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
