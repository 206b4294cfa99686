import { expect } from "vitest";
import { TUNING } from "../../../../core/content/tuning.ts";
import { distance } from "../../../../core/math/angle.ts";
import { EAST, hall } from "../arena.ts";
import {
  about,
  all,
  counted,
  doses,
  fired,
  gapPx,
  harm,
  looking,
  odds,
  props,
  seen,
  servants,
  struck,
  whenLucky,
  written,
} from "./measures.ts";
import {
  ailing,
  arriving,
  attack,
  crowd,
  dash,
  dodge,
  duel,
  elsewhere,
  finisher,
  frailCrowd,
  hostileShots,
  loose,
  nextIsCritical,
  scene,
  settle,
  special,
  specialSpent,
  stage,
  staggering,
  wait,
  walk,
  windingUp,
} from "./scenes.ts";

const drawn = (drawing) => (options) => stage(drawing, options);
const SURROUNDED = drawn(`
  #######
  #..b..#
  #.....#
  #c.@.a#
  #######`);
const SPACED = elsewhere("@.a...b......f");
const PAIR = elsewhere("....@.a.b");
const twice = (step) => (fight) => [step, step].map((each) => each(fight));
const renewed = (ailment) => (fight) => {
  for (let nth = 0; nth < 4; nth++) ailing(ailment)(fight.play(90));
};
const hitsOf = (play) => counted(play, "hit");
const crits = (...steps) => seen(scene(duel, ...steps), (fight) => fight.count("crit", "sword"));
const gap = (play, mark) => seen(play, (fight) => gapPx(fight, mark));
const nearer = (play, mark, thanPx) => (options) => gap(play, mark)(options) < thanPx;
const further = (play, mark, thanPx) => (options) => gap(play, mark)(options) > thanPx;
const shotStopped = (...steps) =>
  seen(scene(duel, hostileShots(12), ...steps), (fight, id) => fight.count("parry", id));
const overtaken = scene(elsewhere("@..a......."), walk(60));
const breathing = scene(elsewhere("@..a......f"), wait(60));
const burntOut = scene(frailCrowd, ailing("burn"), attack);
const firewall = scene(
  drawn(`
  ########
  #...b..#
  #......#
  #.@.a..#
  #......#
  ########`),
  special,
);
const curling = scene(
  (options) => stage(hall(".@.a..b.."), { ...options, health: { a: 0.5 } }),
  ailing("chill"),
  attack,
  wait(60),
);
const wired = scene(elsewhere("@.a......f"), dash, wait(40));
const epitaph = scene((options) => stage(hall("....@.ab....f"), { ...options, health: { a: 0.5 } }), attack);
const nulled = scene(loose("..@.a....b"), special, wait(90));
const sunrise = scene(loose("@......a"), wait(330));

export const UNLOCKED_BOON_CASES = {
  ellipsis: [
    all(
      written(scene(elsewhere("@.............f"), walk(75))),
      harm(overtaken, "a"),
      doses(overtaken),
      written(scene(duel, wait(75))),
    ),
    ({ damage }) => ["...", [damage], 1, ""],
  ],
  footnote: [
    all(
      written(scene(PAIR, finisher)),
      struck(scene(PAIR, finisher)),
      looking(scene(PAIR, finisher, settle), "poison"),
      harm(scene(PAIR, finisher, settle), "a"),
    ),
    ({ damage }) => ["*", "", "ab", [damage]],
  ],
  incubation: [
    all(harm(scene(duel, twice(ailing("poison")), wait(300)), "a"), hitsOf(scene(duel, renewed("poison")))),
    ({ damage }) => [[2 * damage], 0],
  ],
  carrier: [
    all(
      looking(scene(SPACED, dash), "poison"),
      doses(scene(SPACED, dash), "b"),
      seen(scene(SPACED, ailing("chill"), dash), ({ enemies }) => enemies.b.ailments.chill.doses),
    ),
    ({ doses: given }) => ["ab", given, 1],
  ],
  sibilant: [
    all(
      written(scene(elsewhere("@........a"), wait(242))),
      harm(scene(elsewhere("a......@......"), wait(420)), "a"),
      seen(
        scene(elsewhere("a......@....b."), wait(400)),
        ({ picture: { shots } }) =>
          shots.length > 0 && shots.slice(1).every((shot, nth) => distance(shot, shots[nth]) <= 4),
      ),
    ),
    ({ damage }) => [expect.stringMatching(/^(?=.{6}$)s*Ss*$/), [damage], true],
  ],

  "warm-welcome": [
    all(
      written(scene(crowd, arriving, wait(15))),
      harm(scene(crowd, arriving, wait(40)), "af"),
      looking(scene(duel, arriving, wait(40)), "burn"),
    ),
    ({ damage }) => ["!", [damage, 0], "a"],
  ],
  "dragons-breath": [
    all(
      harm(breathing, "af"),
      looking(breathing, "burn"),
      fired(scene(elsewhere("@.............f"), walk(60)), "breath"),
    ),
    ({ damage }) => [[damage, 0], "a", 0],
  ],
  "short-fuse": [
    all(
      odds(counted(burntOut, "empower")),
      whenLucky(counted(scene(frailCrowd, attack), "empower")),
      (options, id) =>
        whenLucky(
          seen(burntOut, (fight) => fight.count("empower", id) > 0 && fight.roomState.props.at(-1).kind),
        )(options),
    ),
    ({ chance }) => [about(chance), 0, "powder-keg"],
  ],
  firewall: [all(struck(scene(firewall, settle)), looking(scene(firewall, settle), "burn")), ["ab", "ab"]],
  "scorched-earth": [
    all(
      seen(scene(duel, finisher, dash), (fight, id) => fight.all("hit", id).at(-1)?.amount),
      seen(scene(duel, finisher, dash), ({ picture }) => picture.shots.length),
      counted(scene(duel, dash), "blast"),
    ),
    ({ second }) => [second.damage, 0, 0],
  ],

  parenthesis: [
    all(
      written(scene(duel, finisher)),
      hitsOf(scene(duel, finisher, settle)),
      harm(scene(duel, finisher, settle), "a"),
      looking(scene(duel, finisher, settle), "chill"),
    ),
    ({ damage }) => ["()", 2, [damage], "a"],
  ],
  "cold-feet": [
    all(
      harm(scene(duel, ailing("chill"), wait(160)), "a"),
      looking(scene(duel, ailing("chill"), wait(160)), "staggered"),
      hitsOf(scene(duel, renewed("chill"))),
    ),
    ({ damage }) => [[damage], "a", 0],
  ],
  "curling-stone": [
    // Once on its way to the wall, and once on its way back.
    all(hitsOf(curling), harm(curling, "b"), fired(scene(frailCrowd, attack), "stone")),
    ({ damage }) => [2, [damage], 0],
  ],
  "cold-shoulder": [
    all(written(scene(duel, dash)), looking(scene(duel, dash), "chill"), shotStopped(dash)),
    ({ count }) => ["#".repeat(count), "a", 1],
  ],
  "hard-return": [
    all(
      harm(scene(duel, dodge), "a"),
      fired(scene(duel, hostileShots(-30, 60), dodge), "lance"),
      fired(scene(crowd, hostileShots(120), dodge), "lance"),
    ),
    ({ damage }) => [[damage], 2, 0],
  ],

  "forward-slash": [
    all(
      struck(
        scene(
          drawn(`
      ########
      #...b.c#
      #......#
      #@..a..#
      ########`),
          finisher,
          settle,
        ),
      ),
      fired(scene(duel, attack), "solidus"),
    ),
    ["abc", 0],
  ],
  "distant-thunder": [
    all(harm(scene(crowd, windingUp("f")), "f"), struck(scene(crowd, windingUp("a")))),
    ({ damage }) => [[damage], ""],
  ],
  semicolon: [
    all(
      written(scene(duel, wait(65))),
      hitsOf(scene(duel, wait(65))),
      harm(scene(duel, wait(25), attack), "a"),
      written(scene(duel, wait(65), attack, attack, attack)),
    ),
    ({ second }) => [";;;", 0, [second.damage], ""],
  ],
  "live-wire": [all(harm(wired, "af"), written(wired)), ({ second }) => [[second.damage, 0], "+"]],
  "bottled-storm": [
    all(harm(scene(crowd, wait(45)), "abc"), hitsOf(scene(crowd, specialSpent, wait(100)))),
    ({ damage }) => [[damage, damage, 0], 0],
  ],

  backslash: [
    all(
      harm(scene(elsewhere("..b..@.a"), attack, wait(20)), "ab"),
      looking(scene(elsewhere("..b..@.a"), attack, wait(20)), "dread"),
    ),
    ({ shared }) => [[0, shared], "b"],
  ],
  "singled-out": [
    all(
      harm(scene(duel, finisher), "a"),
      looking(scene(duel, finisher), "dread"),
      struck(scene(crowd, finisher)),
    ),
    ({ damage }) => [[damage], "a", ""],
  ],
  "clean-sheet": [
    all(
      crits(finisher, attack, attack),
      crits((fight) => fight.suffer(), finisher, attack),
    ),
    [1, 0],
  ],
  null: [
    all(
      nearer(nulled, "b", 45),
      looking(nulled, "dread"),
      shotStopped((fight) => fight.play(1, { special: true, aim: EAST }).play(30)),
    ),
    [true, "ab", 1],
  ],
  ditto: [
    harm(
      scene(
        crowd,
        ({ enemies }) =>
          Object.assign(enemies.f, {
            ailments: { ...enemies.f.ailments, dread: { since: 0, until: 600, doses: 1 } },
          }),
        finisher,
        settle,
      ),
      "af",
    ),
    ({ damage }) => [0, damage],
  ],

  epitaph: [all(written(epitaph), harm(scene(epitaph, settle), "bf")), ({ damage }) => ["RIP", [damage, 0]]],
  "elbow-room": [
    all(
      struck(scene(SURROUNDED, finisher)),
      struck(scene(duel, finisher)),
      further(scene(loose(".....b@ac...."), finisher, wait(20)), "a", 26),
    ),
    ["abc", "", true],
  ],
  understudy: [
    all(
      servants(scene(duel, dodge)),
      servants(scene(duel, dash)),
      harm(scene(duel, dodge, settle), "a", "servant"),
    ),
    [1, 0, [TUNING.servantDamage]],
  ],
  "urn-burial": [
    all(
      counted(scene(duel, wait(430)), "empower"),
      (options) => props(scene(duel, wait(3000)), "urn")(options) === 4,
    ),
    [1, true],
  ],
  "danse-macabre": [
    all(
      written(scene(duel, finisher)),
      struck(scene(elsewhere("b....@....a.....f"), finisher, wait(130))),
      shotStopped(finisher, wait(20)),
    ),
    ["XXX", "ab", 1],
  ],

  interrobang: [
    all(
      odds(written(scene(duel, windingUp()))),
      whenLucky(written(scene(duel, windingUp()))),
      whenLucky(looking(scene(duel, windingUp(), wait(20)), "staggered")),
    ),
    ({ chance }) => [about(chance), "?!", "a"],
  ],
  "poison-pen": [
    all(
      whenLucky(fired(scene(duel, nextIsCritical, attack), "libel")),
      whenLucky(looking(scene(duel, nextIsCritical, attack, wait(20)), "poison")),
      whenLucky(fired(scene(duel, attack), "libel")),
    ),
    ["LIBEL".length, "a", 0],
  ],
  "cold-vigil": [
    all(
      harm(scene(frailCrowd, attack, settle), "b"),
      fired(scene(frailCrowd, attack, wait(300)), "lance"),
      written(scene(duel, staggering, wait(1))),
    ),
    ({ damage }) => [[damage], 4, "A"],
  ],
  "black-sun": [all(nearer(sunrise, "a", 50), looking(scene(sunrise, wait(60)), "burn")), [true, "a"]],
};
