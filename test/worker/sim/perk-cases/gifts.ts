import { expect } from "vitest";
import {
  all,
  counted,
  fired,
  looking,
  seen,
  servants,
  status,
  surges,
  whenLucky,
  written,
} from "./measures.ts";
import { ailing, duel, elsewhere, hostileShots, relicsCharged, scene, stage, wait } from "./scenes.ts";

const volley = (open) => scene(open, relicsCharged, wait(60));
const atLone = volley(elsewhere(".....@.a"));
const atPair = volley(drawnPair);
const sometimes = (measure) => (options, id) => whenLucky(measure)(options, id) > 0;
const shoots = (shot) => sometimes(fired(atLone, shot));
const bursts = sometimes(counted(atLone, "blast"));
const arcs = seen(atPair, (fight, id) => fight.count("arc", id) > 0 && fight.damageTo("b") > 0);
const stuns = seen(atLone, (fight) => fight.count("stagger") > 0);
const hurts = (row, mark) => seen(volley(elsewhere(row)), (fight) => fight.damageTo(mark) > 0);
const spelt = written(scene(elsewhere("@........a"), relicsCharged, wait(2)));
const erases = counted(volley(scene(duel, hostileShots(20, -40))), "parry");
const nearlyDead = ({ enemies: { a } }) => Object.assign(a, { health: a.maxHealth / 5 });

/** `b` is out of every relic's line and range, but near `a`. */
function drawnPair(options) {
  return stage(
    `
    ############
    #........b.#
    #..........#
    #..........#
    #..........#
    #@......a..#
    ############`,
    options,
  );
}

/** By relic, a case for each of its gifts. It is played at the gift's level, and at the level below. */
export const GIFT_CASES = {
  "grave-light": [
    [all(hurts("@.a........b", "b"), looking(atLone, "dread")), [true, "a"]],
    [arcs, true],
    [
      all(
        seen(atLone, (fight) => fight.count("beam") > 1),
        bursts,
      ),
      [true, true],
    ],
  ],
  "bone-shards": [
    [
      all(
        hurts("@a.b", "b"),
        seen(volley(elsewhere("@.......a...")), (fight) => fight.count("shoot", "long-shard") > 0),
      ),
      [true, true],
    ],
    [shoots("skull"), true],
    [bursts, true],
  ],
  "wisp-lantern": [
    [bursts, true],
    [shoots("rime"), true],
    [arcs, true],
  ],
  "coffin-nail": [
    [stuns, true],
    [shoots("shard"), true],
    [shoots("spurs"), true],
  ],
  censer: [
    [hurts("@...a", "a"), true],
    [shoots("fumes"), true],
    [erases, 1],
  ],
  "storm-bell": [
    [arcs, true],
    [shoots("static"), true],
    [stuns, true],
  ],
  grimoire: [
    [spelt, "ANATHEMA", "BEGONE"],
    [all(spelt, erases), ["REQUIESCAT", 1], ["ANATHEMA", 0]],
    [sometimes(arcs), true],
  ],
  "full-stop": [
    [stuns, true],
    [erases, 1],
    [
      status(volley(scene(duel, nearlyDead)), "tally"),
      expect.objectContaining({ kills: 1 }),
      expect.objectContaining({ kills: 0 }),
    ],
  ],
  "question-hook": [
    [looking(atLone, "dread"), "a"],
    [counted(atLone, "empower"), 2],
    [looking(volley(scene(elsewhere("@.....ab"), ailing("chill"))), "chill"), "ab", "a"],
  ],
  gargoyle: [
    [counted(volley(scene(duel, hostileShots(4))), "parry"), 1],
    [shoots("rime"), true],
    [sometimes(servants(atLone)), true],
  ],
  "pilgrims-staff": [
    [erases, 1],
    [looking(atLone, "chill"), "a"],
    [sometimes(surges(atLone)), true],
  ],
};
