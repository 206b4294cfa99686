// What a player would notice of a scene. A measure takes an arena's options and the id of the perk on trial.

import { expect } from "vitest";
import { AILMENTS } from "../../../../core/content/combat/ailments.ts";
import { glyphOf, SHOTS } from "../../../../core/content/combat/shots.ts";
import { distance } from "../../../../core/math/angle.ts";
import { LOOKS } from "../../../../core/protocol/picture.ts";
import { inPixels, percentOf, px } from "../../../../worker/sim/world.ts";
import { EAST } from "../arena.ts";
import { ailing, attack, duel, nextIsCritical, scene, specialSpent, stage, TRACK, wait } from "./scenes.ts";

/** The sword's damage, in hundredths, as all damage is here. */
export const SWORD = 200;
const TRIES = 200;

export const seen = (play, notice) => (options, id) => notice(play(options), id);
export const all =
  (...measures) =>
  (options, id) =>
    measures.map((measure) => measure(options, id));

export function hitsOn(fight, mark, source) {
  const { x, y } = inPixels(fight.enemies[mark]);
  return [...fight.all("hit", source), ...fight.all("crit", source)].filter(
    (event) => Math.abs(event.x - x) < 6 && Math.abs(event.y - y) < 6,
  );
}

/** The first damage that the perk, or another source, does to each of these enemies. */
export const harm = (play, marks, source) =>
  seen(play, (fight, id) => [...marks].map((mark) => hitsOn(fight, mark, source ?? id)[0]?.amount ?? 0));

/** The letters of the enemies that the perk has hurt. */
export const struck = (play) =>
  seen(play, (fight, id) =>
    Object.keys(fight.enemies)
      .filter((mark) => hitsOn(fight, mark, id).length > 0)
      .join(""),
  );

/** The glyphs in the picture, in reading order. */
export function textIn({ picture }) {
  return picture.shots
    .filter(({ kind }) => SHOTS.get(kind).glyphs)
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map(({ id, kind }) => glyphOf(SHOTS.get(kind), id))
    .join("");
}

export const written = (play) => seen(play, textIn);
export const servants = (play) => seen(play, ({ picture }) => picture.allies.length);
export const props = (play, kind) =>
  seen(play, ({ picture }) => picture.props.filter((prop) => prop.kind === kind).length);
export const shotsLeft = (play) =>
  seen(play, ({ picture }) => picture.shots.filter(({ kind }) => SHOTS.get(kind).hostile).length);
export const fired = (play, shot) => seen(play, (fight) => fight.count("shoot", shot));
export const counted = (play, type) => seen(play, (fight, id) => fight.count(type, id));
export const status = (play, field) => seen(play, (fight) => fight.status[field]);

/** The letters of the enemies that are drawn with this look at the end of the scene. */
export function marksLooking(fight, look) {
  const ids = fight.picture.enemies.filter(({ looks }) => looks & LOOKS[look]).map(({ id }) => id);
  return Object.keys(fight.enemies)
    .filter((mark) => ids.includes(fight.enemies[mark].id))
    .join("");
}

export const looking = (play, look) => seen(play, (fight) => marksLooking(fight, look));
export const surges = (play) => seen(play, ({ picture }) => (picture.hero.looks & LOOKS.surging) > 0);
export const doses = (play, mark = "a") => seen(play, ({ enemies }) => enemies[mark].ailments.poison.doses);
export const blow = seen(scene(duel, attack), (fight) => Math.round(100 * fight.damageTo("a")));
export const criticalBlow = harm(scene(duel, nextIsCritical, attack), "a", "sword");
export const blowOnChilled = harm(scene(duel, ailing("chill"), attack), "a", "sword");
export const swingsIn35s = seen(duel, (fight) => fight.play(2100, { aim: EAST, attack: true }).hero.swings);
export const walkedIn1s = (options) =>
  Math.round(stage(TRACK, options).play(60, { move: EAST }).hero.x / 256 - 12);

/** The damage of one dose of an ailment, each time that it bites. */
export const bite = (id) => harm(scene(duel, ailing(id), wait(AILMENTS[id].harm.everyTicks)), "a", id);
export const biteWith = (id, percent = 0) => [percentOf(AILMENTS[id].harm.damage, 100 + percent)];

export function hitsSurvived(options) {
  const fight = duel(options);
  const { x, y } = fight.hero;
  while (!fight.roomState.outcome) Object.assign(fight.suffer().hero, { x, y });
  return fight.count("hurt") + fight.count("block");
}

/** The percent of seeds on which a measure finds anything. */
export const odds = (measure) => (options, id) => {
  const found = Array.from({ length: TRIES }, (_, nth) => measure({ ...options, seed: `${nth}` }, id));
  return (100 * found.filter((each) => [each].flat().some(Boolean)).length) / TRIES;
};

/** What a measure finds on the first seed on which it finds anything. */
export const whenLucky = (measure) => (options, id) => {
  for (let nth = 0; nth < TRIES; nth++) {
    const found = measure({ ...options, seed: `${nth}` }, id);
    if ([found].flat().some(Boolean)) return found;
  }
  return 0;
};

export const critOdds = odds(seen(scene(duel, attack), (fight) => fight.count("crit", "sword")));

/** Odds that are not nil, and within four standard deviations of these. */
export function about(percent) {
  const spread = 4 * Math.sqrt((percent * (100 - percent)) / TRIES);
  return expect.toSatisfy((value) => value > 0 && Math.abs(value - percent) <= spread, `about ${percent}%`);
}

/** For a list of letters that may grow as a radius is tuned. */
export const including = (marks) => expect.stringContaining(marks);

export const gapPx = (fight, mark) => px(distance(fight.hero, fight.enemies[mark]));

/** The percent that some steps take off the wait for the special, beyond the time that they last. */
export const specialGained = (...steps) =>
  seen(scene(duel, specialSpent, ...steps), ({ hero, roomState, world }) => {
    const { rechargeTicks } = world.powers.moves.special;
    return 100 - (hero.specialWait + 100 * roomState.time) / rechargeTicks;
  });

/** The kills of one attack on an enemy with this percent of its health left. */
export const slaysAt = (percent, play) =>
  seen(play, (fight) => {
    fight.enemies.a.health = percentOf(fight.enemies.a.maxHealth, percent);
    return fight.attack().status.tally.kills;
  });
