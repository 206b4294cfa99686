import { TUNING } from "../../../../core/content/tuning.ts";
import { beginFight } from "../../../../worker/sim/room/fight.ts";
import { earnGold } from "../../../../worker/sim/room/rewards.ts";
import { atBoss, simulationAt } from "../../../support/places.ts";
import {
  about,
  all,
  counted,
  critOdds,
  fired,
  gapPx,
  harm,
  hitsSurvived,
  looking,
  seen,
  servants,
  status,
  struck,
  walkedIn1s,
  written,
} from "./measures.ts";
import {
  attack,
  crowd,
  dash,
  dashAttack,
  dodge,
  duel,
  elsewhere,
  finisher,
  frailCrowd,
  holdIn,
  hostileShots,
  loose,
  nextIsCritical,
  scene,
  settle,
  special,
  stage,
  staggering,
  TRACK,
  wait,
} from "./scenes.ts";

const wounding = (fight) => fight.suffer();
const slainInAttack = scene(frailCrowd, holdIn("windup"), attack);
const goldFound = seen(duel, ({ world, hero, runState }) => {
  earnGold(world, 100, hero, "test");
  return runState.gold;
});
const specialWait = (options) => {
  const fight = stage(TRACK, options).play(1, { special: true });
  return fight.until(() => fight.count("ready") > 0).roomState.time - 1;
};
const dashedPx = seen(scene(elsewhere("@......"), dash), ({ at }) => at.x - 12);
const maxHearts = status(duel, "maxHearts");
const kegsAtBoss = ({ keepsakes = [] }) => {
  const { props } = simulationAt(atBoss("bone-king", { keepsakes })).picture();
  return props.filter(({ kind }) => kind === "powder-keg").length;
};

/** Trophies and bargains. */
export const SPOIL_CASES = {
  "rib-crown": [
    all(
      fired(scene(duel, special), "rib"),
      counted(scene(duel, hostileShots(-14), special, wait(20)), "parry"),
    ),
    ({ count }) => [count, 1],
  ],
  "grave-spade": [
    all(harm(scene(crowd, finisher, settle), "abf"), struck(scene(crowd, attack, settle))),
    ({ damage }) => [[damage, damage, 0], ""],
  ],
  "spore-sac": [
    all(fired(scene(duel, wounding), "gnat"), looking(scene(duel, wounding, settle), "poison")),
    ({ count }) => [count, "a"],
  ],
  "briar-antler": [
    all(...[dashAttack, attack].map((move) => looking(scene(duel, move), "staggered"))),
    ["a", ""],
  ],
  "slag-link": [
    all(
      struck(scene(loose("@..a...b"), staggering)),
      seen(scene(loose("@..a...b"), staggering, wait(30)), (fight) => gapPx(fight, "b") < 45),
    ),
    ["ab", true],
  ],
  "iron-lung": [
    harm(scene(elsewhere("....@......a"), hostileShots(-24), special, settle), "a"),
    ({ damage }) => [damage],
  ],
  phylactery: [looking(scene(crowd, wounding), "chill"), "abcd"],
  "glass-quiver": [
    all(
      fired(scene(crowd, dodge), "lance"),
      harm(scene(crowd, dodge, settle), "b"),
      fired(scene(crowd, dash), "lance"),
    ),
    ({ count, damage }) => [count, [damage], 0],
  ],
  "hollow-crown": [all(servants(slainInAttack), servants(scene(frailCrowd, attack))), [1, 0]],
  "red-pen": [
    all(
      ...[0.3, 0.5]
        .map((left) =>
          status(
            scene(duel, ({ enemies: { a } }) => Object.assign(a, { health: left * a.maxHealth }), finisher),
            "tally",
          ),
        )
        .map((tally) => (options) => tally(options).kills),
      written(scene(elsewhere("@........a"), finisher)),
    ),
    [1, 0, "-----"],
  ],

  "borrowed-shield": [seen(scene(duel, dodge, wait(120), dodge), ({ hero }) => hero.shield), 1],
  "glass-heart": [
    all(maxHearts, critOdds, fired(scene(duel, nextIsCritical, attack), "splinter")),
    ({ critChance, count }) => [3, about(critChance), count],
    [5, 0, 0],
  ],
  "lead-heart": [all(maxHearts, walkedIn1s, dashedPx), [7, 49, 20], [5, 56, 27]],
  debt: [goldFound, 50, 100],
  interest: [goldFound, 133, 100],
  "sworn-friend": [
    harm(
      scene(duel, ({ world }) => beginFight(world), settle),
      "a",
      "servant",
    ),
    [TUNING.servantDamage],
  ],
  surfeit: [specialWait, 200, 150],
  "powder-trail": [kegsAtBoss, 2],
  rehearsal: [all(maxHearts, hitsSurvived), [3, 4], [5, 5]],
  "first-word": [
    all(written(scene(duel, staggering, wait(2))), struck(scene(duel, staggering, settle))),
    ["HERE", "a"],
  ],
};
