import { all, counted, fired, gapPx, harm, looking, seen, struck, written } from "./measures.ts";
import {
  attack,
  crowd,
  dash,
  duel,
  elsewhere,
  finisher,
  hostileShots,
  loose,
  scene,
  settle,
  special,
  stage,
  wait,
} from "./scenes.ts";

const drawn = (drawing) => (options) => stage(drawing, options);
const hitsBy = (play, source) => seen(play, (fight) => fight.count("hit", source));
const hurts = (play, mark) => seen(play, (fight) => fight.damageTo(mark) > 0);
const hauled = scene(loose("@......a"), finisher, wait(20));
const pinned = scene(elsewhere("....@a......"), attack, attack, attack);
const cornered = scene(elsewhere("....@.a"), attack);
const CORNER = drawn(`
  ########
  #....b.#
  #......#
  #@...a.#
  ########`);

export const UNLOCKED_TEMPERING_CASES = {
  // Once on its way out, and once on its way back.
  "faithful-blade": [hitsBy(scene(elsewhere("@....a...."), finisher, settle), "sword"), 2],
  backhand: [
    all(
      harm(scene(elsewhere("@......a"), hostileShots(14), attack, settle), "a"),
      fired(scene(crowd, hostileShots(40), attack), "returned"),
    ),
    ({ damage }) => [[damage], 0],
  ],
  harpoon: [
    all(
      hurts(hauled, "a"),
      seen(hauled, (fight) => gapPx(fight, "a") < 40),
    ),
    [true, true],
  ],
  garrotte: [
    all(harm(scene(elsewhere("@...a........f"), special, settle), "af"), struck(scene(duel, settle))),
    ({ damage }) => [[damage, 0], ""],
  ],
  pincushion: [
    all(
      written(pinned),
      counted(pinned, "hit"),
      counted(scene(pinned, dash), "hit"),
      harm(scene(pinned, dash), "a"),
      written(scene(pinned, dash)),
    ),
    ({ second }) => ["'''", 0, 3, [second.damage], ""],
  ],
  "skipping-knife": [
    all(...[..."ab"].map((mark) => hurts(scene(CORNER, finisher, settle), mark))),
    [true, true],
  ],
  aftershock: [
    all(
      struck(scene(crowd, finisher)),
      harm(scene(crowd, finisher, settle), "abf"),
      struck(scene(crowd, attack, settle)),
    ),
    ({ damage }) => ["", [damage, damage, 0], ""],
  ],
  "hammer-and-anvil": [
    all(struck(cornered), looking(cornered, "staggered"), struck(scene(crowd, attack))),
    ["a", "a", ""],
  ],
  "bank-shot": [hurts(scene(elsewhere("a...@..."), attack, settle), "a"), true],
  "long-shot": [
    all(
      struck(scene(elsewhere("@......a"), attack, settle)),
      counted(scene(elsewhere("@......a"), attack, settle), "empower"),
      struck(scene(duel, attack, settle)),
    ),
    ["a", 1, ""],
  ],
};
