// The attacks on the terminal that both last bosses have.
import { QUARTER_TURN, TURN } from "../../../math/angle.ts";
import type { Move } from "../enemy.ts";

const UP = TURN - QUARTER_TURN;

export const BACKSPACE: Move = {
  id: "backspace",
  rangePx: [0, 300],
  windupTicks: 40,
  strikeTicks: 12,
  recoverTicks: 24,
  changesRoom: true,
  acts: [
    {
      do: "change",
      kind: "erased",
      shape: "backspacing",
      count: 2,
      gapTicks: 5,
      warnsTicks: 54,
      lastsTicks: 200,
    },
  ],
};

export const SCROLL: Move = {
  id: "scroll",
  rangePx: [0, 300],
  windupTicks: 40,
  strikeTicks: 12,
  recoverTicks: 24,
  phases: [2, 3],
  changesRoom: true,
  acts: [
    { do: "change", kind: "scroll", shape: "whole", angle: UP, warnsTicks: 50, lastsTicks: 210 },
    { do: "change", kind: "erased", shape: "far-edge", size: 2, angle: UP, warnsTicks: 50, lastsTicks: 210 },
  ],
};

export const TEAR: Move = {
  id: "tear",
  rangePx: [0, 300],
  windupTicks: 50,
  strikeTicks: 12,
  recoverTicks: 24,
  changesRoom: true,
  acts: [{ do: "tear", flightTicks: 54, reachPx: 14 }],
};
