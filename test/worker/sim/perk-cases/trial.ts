import { expect } from "vitest";
import { hasSprite } from "../../../../core/art/sprites.ts";
import { percentOf } from "../../../../worker/sim/world.ts";
import { SWORD } from "./measures.ts";

/** The event in which each verb shows, whose kind is the perk unless another is given. */
function signOf(trigger) {
  const types = { strike: "hit", explode: "blast", consume: "blast", chain: "arc", bolt: "bolt" };
  const others = {
    execute: "crit",
    deflect: "parry",
    heal: "heal",
    flare: "blast",
    spread: "blast",
    wire: "beam",
  };
  if (trigger.do === "raise") return ["rise", "servant"];
  if (["shoot", "write", "plant", "reflect"].includes(trigger.do)) return ["shoot", trigger.shot];
  if (trigger.do === "stun") return ["stagger", "skeleton"];
  return [types[trigger.do] ?? others[trigger.do] ?? "empower"];
}

export function isShown(fight, id, trigger) {
  if (trigger.do === "afflict")
    return Object.values(fight.enemies).some(({ ailments }) => ailments[trigger.ailment].doses > 0);
  const [type, kind = id] = signOf(trigger);
  return fight.count(type, kind) > 0 || (trigger.do === "heal" && fight.status.mend > 0);
}

/**
 * A row's numbers, so that a case follows them as they are tuned: the fields of its triggers, of which the first
 * wins; `second`, that trigger alone; each modifier, by its stat; and `shared`, its share of a sword's blow.
 */
function figuresOf({ triggers = [], modifiers = [], ...row }) {
  const fields = Object.assign({}, ...triggers.toReversed());
  const stats = Object.fromEntries(modifiers.map(({ stat, flat, percent }) => [stat, flat ?? percent]));
  return { ...row, ...fields, ...stats, second: triggers[1], shared: percentOf(SWORD, fields.share) };
}

/**
 * Plays a case with and without its row. A case is a measure, what it gives with the row, and what it gives
 * without: by default, nothing at all. Every trigger of the row must leave its sign in one of the fights.
 */
export function tryOut(row, [measure, withRow, without], optionsWithout, optionsWith) {
  const expected = (value) => (typeof value === "function" ? value(figuresOf(row)) : value);
  const before = measure(optionsWithout, row.id);
  if (without === undefined) expect([before].flat(9).filter(Boolean)).toEqual([]);
  else expect(before).toEqual(expected(without));

  const staged = [];
  const after = measure({ ...optionsWith, staged }, row.id);
  expect(after).toEqual(expected(withRow));
  expect(after).not.toEqual(before);
  expect(row.triggers?.filter((each) => !staged.some((fight) => isShown(fight, row.id, each))) ?? []).toEqual(
    [],
  );
  expect(hasSprite(`icon.${row.id}`)).toBe(true);
}
