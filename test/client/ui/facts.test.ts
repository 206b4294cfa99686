// The facts on every card, against what happens in a real fight once the card is taken.
import { describe, expect, test } from "vitest";
import { cardTextOf } from "../../../client/ui/cards/card-text.ts";
import { BOONS } from "../../../core/content/boons/all.ts";
import { AILMENTS } from "../../../core/content/combat/ailments.ts";
import { RELICS } from "../../../core/content/combat/relics.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { SUPPLIES } from "../../../core/content/perks/fallbacks.ts";
import { afflict } from "../../../worker/sim/combat/enemy-state.ts";
import { fireShot } from "../../../worker/sim/combat/shots.ts";
import { fireTriggers } from "../../../worker/sim/combat/triggers.ts";
import { buildOf, promptOf } from "../../support/samples.ts";
import { arena, EAST, hall } from "../../worker/sim/arena.ts";

const DUEL = hall("....@a");
const CROWD = hall("....@a.b.c.d.e.f.g.h.i");
/** With an enemy behind the hero, and one right beside `a`. */
const PACK = hall(".c..@ab.d");
const STURDY = Object.fromEntries([..."abcdefghi"].map((mark) => [mark, 1e6]));
const held = (levels) => Object.entries(levels).map(([id, level]) => ({ id, level }));

/** None has a trigger, so that all that is triggered comes from the card under test. */
const BUILDS = WEAPONS.ids.flatMap((weapon) => [
  [`a fresh ${weapon}`, buildOf({ weapon })],
  [
    `a strong ${weapon}`,
    buildOf(
      {
        upgrades: ["strength-1"],
        boons: ["berserkers-rage", "conductor", "virulence", "kindling", "deep-cuts"],
      },
      {
        weapon: { id: weapon, level: 6 },
        charms: held({ "witch-candle": 3, "silver-mirror": 3, hourglass: 2 }),
        boosts: held({ might: 2 }),
      },
    ),
  ],
]);

/** Where a line has a figure for each trigger, the `nth`. */
function figuresOf(card, build, nth = 0) {
  const { facts } = cardTextOf(card, promptOf("boon", { build }));
  return Object.fromEntries(
    facts.map(({ label, to }) => [label, Number.parseFloat(to.split(", ")[nth] ?? to)]),
  );
}

/** Makes the event happen once, to enemy `a` if it concerns one. */
const CAUSES = {
  attack: (fight) => fight.attack(),
  hit: (fight) => fight.attack(),
  damage: (fight) => fight.attack(),
  hurt: (fight) => fight.suffer(),
  "dash-start": (fight) => fight.dash(EAST),
  dash: (fight) => fight.dash(EAST),
  "dash-through": (fight) => fight.dash(EAST),
  kill(fight) {
    fight.enemies.a.health = 1;
    return fight.attack();
  },
};

/** Fires any other event by hand. It carries no damage, so a trigger that takes a share of it needs a real cause. */
function fire({ world, hero, enemies }, on) {
  const enemy = /-hit|-ends|stagger|arrival|windup/.test(on) ? enemies.a : undefined;
  fireTriggers(world, on, { at: enemy ?? hero, enemy, damage: 0, depth: 0 });
}

/** A fight just after the trigger has had its effect. It is the only one, and waits for no luck or opening. */
function afterTrigger(build, id, trigger, hasHappened, room = CROWD) {
  const { on, when = [], ailment } = trigger;
  const fight = arena(room, { build, health: STURDY }).take("boon", id);
  const certain = { source: id, trigger: { ...trigger, chance: undefined, when: [] } };
  fight.world.powers = { ...fight.world.powers, triggers: new Map([[on, [certain]]]) };
  fight.runState.hearts = on === "hurt" ? 5 : 1;
  if (trigger.do === "consume") afflict(fight.world, fight.enemies.a, ailment);
  if (when.includes("crit")) fight.hero.primed = -1;
  if (trigger.onAll) afflict(fight.world, fight.enemies.a, trigger.onAll);
  // What these verbs work on, where `a` stands.
  const material = { flare: trigger.shot ?? "spurs", wire: trigger.shot, reflect: "lurker" }[trigger.do];
  if (material) fireShot(fight.world, material, fight.enemies.a, EAST, { source: "material" });
  (CAUSES[on] ?? fire)(fight, on);
  return fight.until(hasHappened);
}

function measureDamage(label, room = CROWD) {
  return (build, id, trigger) => {
    const fight = afterTrigger(build, id, trigger, (each) => each.count("hit", id) > 0, room);
    return { [label]: fight.all("hit", id)[0].amount / 100 };
  };
}

function measureTargets(label, event) {
  return (build, id, trigger) => {
    const fight = afterTrigger(build, id, trigger, (each) => each.count(event) > 0);
    // A wide weapon may hit a second enemy, and each hit fires the trigger.
    const hits = fight.count("hit", build.weapon.id) + fight.count("crit", build.weapon.id);
    const Targets = fight.count(event) / (trigger.on === "hit" ? hits : 1);
    return { ...measureDamage(label)(build, id, trigger), Targets };
  };
}

/** By verb: the facts that its card must show, as measured. A new verb needs an entry. */
const MEASURES = {
  strike: measureDamage("Strike damage"),
  explode: measureDamage("Blast damage"),
  consume: measureDamage("Each dose"),
  shoot(build, id, trigger) {
    const { lingers, inert, burstPx } = SHOTS.get(trigger.shot);
    const label = inert && burstPx ? "Blast damage" : lingers && !inert ? "Touch damage" : "Shot damage";
    return measureDamage(label)(build, id, trigger);
  },
  write(build, id, trigger) {
    const isOne = (trigger.count ?? SHOTS.get(trigger.shot).glyphs.length) === 1;
    return measureDamage(isOne ? "Blast damage" : "Each glyph", PACK)(build, id, trigger);
  },
  flare: measureDamage("Blast damage"),
  wire: measureDamage("Touch damage"),
  reflect: measureDamage("Shot damage"),
  raise(build, id, trigger) {
    const fight = afterTrigger(build, id, trigger, (each) => each.count("hit", "servant") > 0);
    return { "Each bite": fight.all("hit", "servant")[0].amount / 100 };
  },
  chain: measureTargets("Arc damage", "arc"),
  bolt: measureTargets("Bolt damage", "bolt"),
  afflict(build, id, trigger) {
    const { ailment } = trigger;
    const victim = (fight) =>
      Object.values(fight.enemies).find(({ ailments }) => ailments[ailment].until > 0);
    const fight = afterTrigger(build, id, trigger, victim);
    const enemy = victim(fight);
    const { since, until, doses } = enemy.ailments[ailment];
    const lasts = expect.closeTo((until - since) / 60, 1.9);
    if (!AILMENTS[ailment].harm) return { [{ chill: "Chills", dread: "Dread" }[ailment]]: lasts };
    // Made to last, it takes one second's damage in any second.
    enemy.ailments = { ...enemy.ailments, [ailment]: { since, until: until + 600, doses } };
    const before = enemy.health;
    fight.play(60);
    const perDose = (before - enemy.health) / 100 / doses;
    return {
      [{ poison: "Dose damage", burn: "Burns" }[ailment]]: expect.closeTo(perDose, 1.6),
      Lasts: lasts,
    };
  },
  heal(build, id, trigger) {
    const healed = ({ runState }) => runState.hearts - 1 + runState.mend / 100;
    const [label, room] = trigger.on === "kill" ? ["Kill heals", CROWD] : ["Hit heals", DUEL];
    return { [label]: expect.closeTo(healed(afterTrigger(build, id, trigger, healed, room)), 5) };
  },
};

const VERBS_WITHOUT_FIGURES = [
  "execute",
  "deflect",
  "prime",
  "recharge",
  "stun",
  "ward",
  "surge",
  "quicken",
  "plant",
  "spread",
  "place",
];
const hasFigures = (trigger) => trigger.chance || !VERBS_WITHOUT_FIGURES.includes(trigger.do);

/** The percent of events on which the simulation fires the trigger. */
function measureChance(build, id, trigger) {
  const { world, enemies } = arena(CROWD, { build }).take("boon", id);
  const triggers = new Map([[trigger.on, [{ source: id, trigger: { ...trigger, when: [] } }]]]);
  world.powers = { ...world.powers, triggers };
  for (let nth = 0; nth < 20_000; nth++)
    fireTriggers(world, trigger.on, { at: enemies.a, damage: 0, depth: 0 });
  return world.effects.length / 200;
}

describe.each(BUILDS)("with %s", (_, build) => {
  test.each(BOONS.rows.filter(({ triggers }) => triggers?.some(hasFigures)))(
    "$name does what its facts say",
    ({ id, triggers }) => {
      for (const [nth, trigger] of triggers.entries()) {
        const figures = figuresOf({ kind: "boon", id }, build, nth);
        if (!VERBS_WITHOUT_FIGURES.includes(trigger.do))
          expect(figures).toMatchObject(MEASURES[trigger.do](build, id, trigger));
        if (trigger.chance)
          expect(Math.abs(figures.Chance - measureChance(build, id, trigger))).toBeLessThan(1.2);
      }
    },
  );

  test.each(RELICS.rows)("$name does what its facts say", ({ id, fires, shot, evolvesFrom }) => {
    const card = { kind: evolvesFrom ? "evolution" : "relic", id };
    const before = { ...build, relics: evolvesFrom ? held({ [evolvesFrom.relic]: 9 }) : [] };
    const { Damage, Every } = figuresOf(card, before);
    const fight = arena(CROWD, { build: before, health: STURDY }).take(card.kind, id);
    // A gift's shots and blasts would be counted as volleys.
    fight.world.powers = { ...fight.world.powers, triggers: new Map() };
    const fired = { shot: "shoot", glyphs: "shoot", beam: "beam", pulse: "blast", bolt: "bolt" }[fires];
    for (let volley = 0; volley < 10; volley++) {
      const count = fight.count(fired, shot);
      // On the spot, for the relics that charge only while the hero walks.
      fight.until(
        () => fight.count(fired, shot) > count,
        ({ roomState }) => ({ aim: EAST, move: 128 * (roomState.time % 2) }),
      );
    }
    expect(Every).toBeCloseTo(fight.roomState.time / 600, 1.7);
    // An evolution's card leaves out a figure that stays the same.
    const damage =
      Damage ??
      figuresOf(
        { kind: "relic", id: evolvesFrom.relic },
        { ...build, relics: held({ [evolvesFrom.relic]: 8 }) },
      ).Damage;
    expect(fight.all("hit", id)[0].amount / 100).toBe(damage);
  });

  test.each([
    ["weapon", build.weapon.id],
    ["swap", build.weapon.id === "hammer" ? "daggers" : "hammer"],
    ["boon", "sharpened-blade"],
    ["boon", "deaths-bargain"],
    ["charm", "whetstone"],
    ["boost", "might"],
  ])("the %s %s changes a hit as its facts say", (kind, id) => {
    const duel = () => arena(DUEL, { build });
    const [{ from, to }] = cardTextOf({ kind, id }, promptOf("boon", { build })).facts;
    expect([Number(from), Number(to)]).toEqual([
      duel().attack().play(5).damageTo("a"),
      duel().take(kind, id).attack().play(5).damageTo("a"),
    ]);
  });
});

test.each(SUPPLIES.rows)("$name gives what its facts say, at any health and with any purse", ({ id }) => {
  for (const build of [buildOf(), buildOf({ boons: ["gold-magnet"] })])
    for (const hearts of [1, 2, 3, 4])
      for (const [mend, goldDust] of [
        [0, 0],
        [50, 50],
      ]) {
        const fight = arena(hall("@.a"), { build });
        Object.assign(fight.runState, { hearts, mend, goldDust, gold: 10 });
        const { facts } = cardTextOf({ kind: "supply", id }, promptOf("boon", { build, hearts, gold: 10 }));
        const shown = {
          Health: `${hearts}`,
          Gold: "10",
          ...Object.fromEntries(facts.map(({ label, to }) => [label, to])),
        };
        const { status } = fight.take("supply", id);
        expect(shown.Health).toBe(`${status.hearts}`);
        expect(shown.Gold.split("–")).toContain(`${status.gold}`);
      }
});
